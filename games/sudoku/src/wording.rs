//! What every large view of Shape Sudoku says.

use chrono::NaiveDate;
use pocketcade_console::program::{Message, Prompt, message};
use pocketcade_console::{clock, lcd};
use pocketcade_kernel::{Cursor, Key};
use pocketcade_sudoku_levels::Screen;
use pocketcade_sudoku_solver::{Grade, HouseKind, Rule, Variant, as_digit, letter};

use crate::advice::remark;
use crate::game::{LargeSudoku, PuzzleSource};
use crate::history::History;
use crate::puzzle_list::place;
use crate::state::digits;

/// The name of the puzzle being played, such as "Level 3" or "9×9 hard".
pub(crate) fn heading(game: &LargeSudoku) -> Message {
    if let Some(level) = game.level() {
        return message!("sudoku-level", level = level);
    }
    match &game.source {
        &PuzzleSource::Graded(variant, grade) => kind(variant.size(), &variant.rules(), grade),
        PuzzleSource::Sized(model, grade) => kind(model.size(), &[], *grade),
        &PuzzleSource::Daily(date, variant, grade) => {
            let name = match variant == Variant::CLASSIC {
                true => grade_name(grade),
                false => kind(variant.size(), &variant.rules(), grade),
            };
            message!("sudoku-daily", date = day(date), grade = name)
        }
        PuzzleSource::Practice(it) => message!("sudoku-practice", technique = it.heading()),
        PuzzleSource::Typing(_) => message!("sudoku-typing"),
        PuzzleSource::List { puzzles, begun } if puzzles.len() > 1 => {
            message!("sudoku-listed", place = *begun, count = puzzles.len())
        }
        _ => message!("sudoku-own"),
    }
}

/// Such as "9×9 hard".
pub(crate) fn graded(grade: Grade) -> Message {
    kind(9, &[], grade)
}

/// Such as "6×6 easy" or "Killer 9×9 hard".
pub(crate) fn kind(size: u8, rules: &[Rule], grade: Grade) -> Message {
    let sized = message!("sudoku-sized", size = size, grade = grade_name(grade));
    let names = Message::list(rules.iter().map(|&rule| rule_name(rule)));
    if rules.is_empty() { sized } else { message!("sudoku-ruled", rules = names, sized = sized) }
}

pub(crate) fn rule_name(rule: Rule) -> Message {
    message!("sudoku-rule-name", rule = rule.name())
}

pub(crate) fn grade_name(grade: Grade) -> Message {
    message!("sudoku-grade", grade = grade.to_string())
}

pub(crate) fn result(game: &LargeSudoku) -> Message {
    let time = clock(game.seconds());
    match (game.practised(), game.level()) {
        (Some(technique), _) => message!("sudoku-practice-done", technique = technique.heading()),
        (_, Some(_)) => message!("sudoku-solved", time = time),
        _ => message!("sudoku-solved-graded", time = time, grade = grade_name(game.grade())),
    }
}

pub(crate) fn progress(game: &LargeSudoku) -> Message {
    let empty = game.board().cells().area() - game.board().cells().count_filled();
    message!("sudoku-progress", puzzle = heading(game), empty = empty, time = clock(game.seconds()))
}

/// What the cell with this index holds.
pub(crate) fn cell(game: &LargeSudoku, cell: u8) -> Message {
    match (game.board().cells().get(cell), digits(game.notes(cell))) {
        (0, notes) if notes.is_empty() => message!("sudoku-cell-empty"),
        (0, notes) => message!("sudoku-cell-notes", notes = notes.replace("", " ").trim()),
        (shape, _) => {
            message!(
                "sudoku-cell-shape",
                shape = letter(shape).to_string(),
                own = game.board().is_entry(cell)
            )
        }
    }
}

/// The houses and the cage of `cell`, which its row and column do not tell in a variant.
pub(crate) fn surroundings(game: &LargeSudoku, cell: u8) -> Vec<Message> {
    let (rules, size) = (game.board().cells().rules(), game.board().cells().size());
    let is_line = |kind| matches!(kind, HouseKind::Row | HouseKind::Column);
    let houses = rules.houses().iter().filter(|it| it.has(cell) && !is_line(it.kind));
    let houses = houses
        .filter(|_| !rules.is_plain())
        .map(|it| message!("sudoku-spoken-house", house = it.name()));
    let cage = rules.cage_of(cell).map(|cage| {
        let (count, first) = (cage.cells().len(), place(cage.cells()[0], size));
        message!("sudoku-spoken-cage", sum = cage.sum.unwrap_or(0), count = count, first = first)
    });
    houses.chain(cage).collect()
}

pub(crate) fn spoken(game: &LargeSudoku, history: &History) -> Message {
    let (board, current) = (game.board(), game.board().current());
    let clash = board.cells().clash(current).map(|other| Cursor::of(other, board.cells().size()));
    let sentences = [
        Some(message!("sudoku-spoken-level", level = game.level().unwrap_or(0))),
        board.is_full_but_wrong().then(|| message!("sudoku-spoken-wrong")),
        Some(lcd::spoken_place(board.cursor(), cell(game, current))),
        Some(surroundings(game, current)).filter(|it| !it.is_empty()).map(Message::sentences),
        clash.map(|at| match at == board.cursor() {
            true => message!("sudoku-spoken-wrong-sum"),
            false => message!("sudoku-spoken-clash", row = at.row + 1, column = at.column + 1),
        }),
        remark(game, history),
        game.is_noting().then_some(message!("sudoku-spoken-noting")),
        game.hint().map(|hint| message!("sudoku-spoken-hint", hint = hint.message())),
    ];
    Message::sentences(sentences.into_iter().flatten()).map_letters(as_digit)
}

pub(crate) fn key_help(game: &LargeSudoku) -> Option<Message> {
    let keys = match game.board().cells().size() {
        size @ ..=9 => format!("1-{size}"),
        size => format!("1-9/A-{}", letter(size)),
    };
    Some(match game.screen() {
        Screen::Title => message!("sudoku-keys-title"),
        Screen::Dealing | Screen::WellDone => return None,
        Screen::Playing if game.is_typing() => {
            message!("sudoku-keys-typing", keys = keys.as_str())
        }
        Screen::Playing => message!(
            "sudoku-keys-playing",
            keys = keys.as_str(),
            noting = game.is_noting(),
            hinting = game.hint().is_some(),
        ),
        Screen::Done => message!("sudoku-keys-done"),
        Screen::Again => message!("sudoku-keys-again"),
        Screen::Thanks => message!("sudoku-keys-thanks"),
    })
}

pub(crate) fn prompt(game: &LargeSudoku, result: impl FnOnce() -> Vec<Message>) -> Option<Prompt> {
    Some(match game.screen() {
        Screen::Playing => return None,
        Screen::Title => Prompt {
            details: vec![message!("sudoku-prompt-start")],
            ..Prompt::new(message!("sudoku-prompt-title"))
        },
        Screen::Dealing => Prompt::new(message!("sudoku-prompt-dealing")),
        Screen::Done => Prompt {
            details: result(),
            answers: vec![
                (Key::Left, message!("sudoku-prompt-replay")),
                (Key::Right, message!("sudoku-prompt-next")),
            ],
            ..Prompt::new(message!("sudoku-prompt-done"))
        },
        Screen::Again => Prompt::yes_or_no(message!("sudoku-prompt-again")),
        Screen::WellDone => Prompt::new(message!("sudoku-prompt-well-done")),
        Screen::Thanks => Prompt::new(message!("sudoku-prompt-thanks")),
    })
}

/// `date` as the language writes it.
pub(crate) fn day(date: NaiveDate) -> Message {
    let text = date.to_string();
    message!("date", year = &text[..4], month = &text[5..7], day = &text[8..])
}
