//! What the window and the terminal show alike.

use pocketcade_console::Console;
use pocketcade_sudoku_solver::{Rules, Technique};
use pocketcade_words::{Message, message};

use crate::game::{LargeSudoku, PuzzleSource};
use crate::switches::CLASHES;
use crate::wording::{grade_name, heading, kind};

/// Whether clashes are marked. A grid that is being typed in, or is full, shows them in any case.
pub(crate) fn marks_clashes(game: &LargeSudoku, console: &Console) -> bool {
    console.settings().is_on(CLASHES) || game.is_typing() || game.board().cells().is_full()
}

/// The heading, with the grade of a puzzle that was brought in.
pub(crate) fn title(game: &LargeSudoku) -> Message {
    match &game.source {
        PuzzleSource::List { .. } => {
            let givens = game.board().givens();
            let grade = match &givens.rules().names()[..] {
                [] => grade_name(game.grade()),
                rules => kind(givens.size(), rules, game.grade()),
            };
            message!("sudoku-with-grade", puzzle = heading(game), grade = grade)
        }
        _ => heading(game),
    }
}

/// A sentence for each rule beyond rows, columns and boxes.
pub(crate) fn other_rules(rules: &Rules) -> impl Iterator<Item = Message> {
    rules.names().into_iter().map(|rule| message!("sudoku-rule", rule = rule.name()))
}

/// The few lines that teach `technique`.
pub(crate) fn lesson(technique: Technique) -> Message {
    message!("sudoku-lesson", technique = technique.name())
}
