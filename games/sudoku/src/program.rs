//! Shape Sudoku as the console plays it.

use pocketcade_console::program::{
    self, Chord, Input, Kept, Live, Message, Options, Program, Prompt, Reply, Value,
};
use pocketcade_console::{Records, lcd};
use pocketcade_kernel::{Cursor, Game, Key, Pausable, Snapshot};
use pocketcade_sudoku_levels::{LEVELS, Screen, ShapeSudoku};

use crate::action::Action;
use crate::game::{LargeSudoku, Marks, PuzzleSource};
use crate::history::History;
use crate::switches::{TIDY, look_switches};
use crate::{options, records, state, wording};

/// The game, the puzzles that have been solved, and what there is to say of its options.
pub(crate) struct Sudoku(
    pub(crate) Pausable<LargeSudoku>,
    pub(crate) History,
    pub(crate) Vec<Message>,
);

impl Sudoku {
    pub(crate) fn game(&self) -> &LargeSudoku {
        &self.0.game
    }

    pub(crate) fn history(&self) -> &History {
        &self.1
    }

    /// What there is to say of the puzzle that has just been solved.
    pub(crate) fn result(&self) -> Vec<Message> {
        [vec![wording::result(self.game())], self.history().standing(self.game())].concat()
    }

    fn is_in_progress(&self) -> bool {
        let game = self.game();
        let has_next = match &game.source {
            PuzzleSource::List { puzzles, begun } => (*begun as usize) < puzzles.len(),
            _ => game.level().is_some_and(|level| level < LEVELS),
        };
        matches!(game.screen(), Screen::Playing | Screen::Dealing)
            || game.screen() == Screen::Done && has_next
    }
}

/// What `key` means to the handheld's game.
pub fn handheld_key(game: &ShapeSudoku, key: Key) -> Key {
    any_button(game.screen(), key)
}

/// On a screen that waits for any button, every key is one.
fn any_button(screen: Screen, key: Key) -> Key {
    let is_waiting = matches!(screen, Screen::Title | Screen::Thanks);
    if is_waiting && key.button().is_none() { Key::Enter } else { key }
}

impl Program for Sudoku {
    pocketcade_console::pausable_methods!();

    fn input(&mut self, input: &Input) -> Reply {
        let (is_on_board, game) = (self.0.is_on_board(), &mut self.0.game);
        if let Some(is_tidy) = input.switches(TIDY) {
            game.is_tidy = is_tidy;
        }
        match (input, input.action()) {
            (&Input::Key(Key::Char(letter)), _) if is_on_board => game.key(letter),
            (&Input::Point(at), _) if is_on_board => game.point(at),
            (_, Some(Action::Note(shape))) if is_on_board => game.note(shape),
            (_, Some(Action::Corner(shape))) if is_on_board => game.corner(shape),
            (_, Some(Action::Colour { colour, shape })) if is_on_board => {
                game.colour(colour, shape)
            }
            (_, Some(Action::SelectAlso(at))) if is_on_board => game.select_also(at),
            (_, Some(Action::HideHint)) if is_on_board => game.hide_hint(),
            (&Input::Key(key), _) if is_on_board && lcd::is_arrow(key) => {
                _ = lcd::press(&mut self.0, input)
            }
            _ => return lcd::press(&mut self.0, input),
        }
        if lcd::moves_cursor(input) { Reply::Glance } else { Reply::Stay }
    }

    fn state(&self) -> Value {
        state::large(self.game())
    }

    fn spoken(&self) -> Message {
        self.prompt()
            .map_or_else(|| wording::spoken(self.game(), self.history()), |prompt| prompt.spoken())
    }

    fn save(&mut self) -> Vec<u8> {
        lcd::save(&mut self.0)
    }

    fn load(&mut self, bytes: &[u8], version: u32) -> bool {
        if version > 3 {
            return lcd::load(&mut self.0, bytes);
        }
        let is_whole = Snapshot::load(bytes, |tape| self.0.game.transfer_version(version, tape));
        is_whole.then(|| self.0.pause()).is_some()
    }

    fn progress(&self) -> Option<Message> {
        self.is_in_progress().then(|| wording::progress(self.game()))
    }

    fn quiet_ticks(&self, is_large: Option<bool>) -> u8 {
        let in_view = is_large.filter(|_| self.0.menu().is_none());
        in_view.map_or(self.0.quiet_ticks(), |is_large| self.game().quiet_ticks_in_view(is_large))
    }

    fn options(&self) -> Option<Options> {
        let game = self.game();
        match &game.source {
            source if let Some(sent) = &game.sent => options::of_first(source, sent),
            PuzzleSource::Levels => Some(Options::default()),
            // These ask for a board at once, so a save that has left its last one is of no use.
            _ if !state::has_board(game.screen()) && game.screen() != Screen::Dealing => None,
            // What follows is no longer that day's puzzle, or that list.
            PuzzleSource::Daily(..) | PuzzleSource::List { .. } if !self.is_in_progress() => None,
            PuzzleSource::Level(_) => options::of(&PuzzleSource::Level(game.level()?)),
            source => options::of(source),
        }
    }

    fn key_help(&self) -> Option<Message> {
        wording::key_help(self.game())
    }

    fn prompt(&self) -> Option<Prompt> {
        wording::prompt(self.game(), || self.result())
    }

    fn meant_by_chord(&self, chord: Chord) -> Option<Input> {
        let board = self.0.is_on_board().then(|| self.game().board())?;
        let act = |action| Input::Action(program::Action::new(action));
        Some(match chord {
            Chord::Undo => Key::Char('u').into(),
            Chord::Redo => Key::Char('r').into(),
            Chord::Shift(Key::Char(digit @ '1'..='9')) => act(Action::Note(digit as u8 - b'0')),
            Chord::Shift(arrow) => {
                let (mut at, size) = (board.cursor(), board.cells().size());
                at.step(arrow.button().filter(|_| lcd::is_arrow(arrow))?, size, size);
                act(Action::SelectAlso(at))
            }
            _ => return None,
        })
    }

    fn replay_format(&mut self, format: usize) {
        self.0.game.replay_format = Some(format);
    }

    fn journal_entry(&self) -> Option<String> {
        self.history().new_entry(self.game())
    }

    fn recall_journal(&mut self, journal: &str, today: Option<&str>) {
        self.1 = History::new(journal, today);
    }

    fn report_records(&self, records: &mut Records) {
        let game = self.game();
        let key = match (&game.source, game.level()) {
            _ if game.screen() != Screen::Done || game.was_helped => return,
            (_, Some(level)) => records::level_key(level),
            (&PuzzleSource::Graded(variant, grade), _) => records::key(variant, grade),
            (&PuzzleSource::Daily(_, variant, grade), _) if !self.1.is_repeat(game) => {
                records::key(variant, grade)
            }
            _ => return,
        };
        records.add_time(key, game.seconds());
    }

    fn live(&self) -> &dyn Live {
        self
    }

    fn kept(&self) -> &dyn Kept {
        self
    }
}

impl Live for Sudoku {
    /// A second tap on Hint would apply it.
    fn stage(&self) -> u32 {
        self.game().hint().is_some().into()
    }

    fn notes(&self) -> Vec<Message> {
        self.2.clone()
    }

    fn cell(&self, at: Cursor) -> Option<Message> {
        let size = self.game().board().cells().size();
        (at.row < size && at.column < size).then(|| wording::cell(self.game(), at.index(size)))
    }

    /// The LCD can show neither a hint nor notes, and a 9×9 only in tiny digits.
    fn needs_large_view(&self) -> bool {
        let game = self.game();
        let is_marked = |cell| game.notes(cell) != 0 || game.marks(cell) != Marks::default();
        let has_notes = game.board().cells().indices().any(is_marked);
        game.level().is_none() || game.nudge() > 0 || game.writes_notes() || has_notes
    }

    fn meant_by(&self, key: Key) -> Key {
        if key == Key::Erase { Key::Char('0') } else { any_button(self.game().screen(), key) }
    }

    fn repeats(&self, key: Key) -> bool {
        lcd::is_arrow(key) && self.0.is_on_board()
    }

    fn buzzer_hz(&self) -> u16 {
        self.0.buzzer_hz()
    }
}

impl Kept for Sudoku {
    /// Having reached a later level or puzzle counts too.
    fn has_moves(&self) -> bool {
        let game = self.game();
        let is_further = match &game.source {
            PuzzleSource::Levels => game.level() > Some(1),
            PuzzleSource::Level(first) => game.level() > Some(*first),
            PuzzleSource::List { begun, .. } => *begun > 1 || game.was_typed(),
            _ => {
                game.is_retyping()
                    || game.is_typing() && game.board().cells() != game.board().givens()
            }
        };
        is_further || game.can_undo() || game.can_redo() || game.screen() == Screen::Done
    }

    fn share(&self) -> Option<Options> {
        let game = self.game();
        let (board, source) =
            (game.board(), game.level().map_or(game.source.clone(), PuzzleSource::Level));
        let has_board = state::has_board(game.screen());
        match source {
            _ if game.screen() == Screen::Dealing => None,
            PuzzleSource::Level(_) if game.source == PuzzleSource::Levels && !has_board => None,
            _ if !has_board => Some(Options::default()),
            PuzzleSource::Daily(..) => options::of(&source),
            PuzzleSource::Level(_) => options::of_first(&source, board.givens()),
            PuzzleSource::Practice(_) => options::of_first(&source, &game.exercise_origin),
            PuzzleSource::Typing(_) => options::of_first(&source, board.cells()),
            _ => Some(options::of_list(std::slice::from_ref(board.givens()))),
        }
    }

    fn has_grown_from(&self, link: &Options) -> bool {
        let (game, board) = (self.game(), self.game().board());
        let typed = if game.is_typing() {
            Some(board.cells())
        } else {
            game.was_typed().then(|| board.givens())
        };
        let sent = link.get::<String>("givens").and_then(|_| options::read(link).ok()?.first);
        typed.zip(sent).is_some_and(|(typed, sent)| {
            typed.emptied() == sent.emptied() && sent.count_filled() > 0 && typed.extends(&sent)
        })
    }

    fn looks(&self) -> Vec<&'static str> {
        look_switches(self.game()).into()
    }

    fn save_trigger(&self) -> u32 {
        self.game().screen() as u32
    }
}
