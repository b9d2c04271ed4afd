//! The puzzles that have been solved, their times, and the daily streak.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use pocketcade_console::clock;
use pocketcade_console::program::{Message, message};
use pocketcade_sudoku_files::line_of;
use pocketcade_sudoku_levels::Screen;
use pocketcade_sudoku_solver::{Grade, Rule, Variant};
use serde::{Deserialize, Serialize};

use crate::date;
use crate::game::{LargeSudoku, PuzzleSource};

/// The level, the rules, the size and the grade of puzzles whose times are compared.
type Kind<'a> = (Option<u8>, &'a [String], u8, Grade);

/// One solved puzzle, as an entry of the journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Solved {
    /// A checksum of its givens.
    puzzle: u32,
    size: u8,
    grade: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
    /// The day whose daily puzzle it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
    seconds: u32,
    hints: u16,
    /// It was solved with no hint and no restart.
    fair: bool,
}

impl Solved {
    fn of(game: &LargeSudoku) -> Option<Self> {
        let givens = game.board().givens();
        (game.screen() == Screen::Done && game.practised().is_none()).then(|| Self {
            // A killer may have no givens at all.
            puzzle: match givens.rules().is_plain() {
                true => crc32fast::hash(givens.cells()),
                false => crc32fast::hash(line_of(givens).as_bytes()),
            },
            rules: names(&givens.rules().names()),
            size: givens.size(),
            grade: game.grade().to_string(),
            level: game.level(),
            daily: match game.source {
                PuzzleSource::Daily(date, ..) => Some(date.to_string()),
                _ => None,
            },
            seconds: game.seconds(),
            hints: game.hints_taken,
            fair: !game.was_helped,
        })
    }

    fn kind(&self) -> Kind<'_> {
        let grade = self.grade.parse().ok().filter(|_| self.level.is_none());
        (self.level, &self.rules, self.size, grade.unwrap_or(Grade::Easy))
    }
}

fn names(rules: &[Rule]) -> Vec<String> {
    rules.iter().map(Rule::to_string).collect()
}

pub(crate) fn is_entry(entry: &str) -> bool {
    serde_json::from_str::<Solved>(entry).is_ok()
}

/// Every puzzle that has been solved, oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    solved: Vec<(Option<NaiveDate>, Solved)>,
    today: Option<NaiveDate>,
}

impl History {
    /// From the game's journal. A line that this version cannot read is passed over, and stays
    /// in the journal.
    pub(crate) fn new(journal: &str, today: Option<&str>) -> Self {
        let read = |line: &str| {
            let (day, entry) = line.split_once(' ')?;
            Some((date::parse(day), serde_json::from_str(entry).ok()?))
        };
        Self {
            solved: journal.lines().filter_map(read).collect(),
            today: today.and_then(date::parse),
        }
    }

    /// Whether today's daily puzzle has been solved.
    pub(crate) fn has_today(&self) -> bool {
        self.today.is_some_and(|today| self.daily_days().contains(&today))
    }

    /// The seconds in which that day's puzzle was first solved, if it has been.
    pub(crate) fn daily_time(
        &self,
        date: NaiveDate,
        variant: Variant,
        grade: Grade,
    ) -> Option<u32> {
        let (date, rules) = (Some(date.to_string()), names(&variant.rules()));
        let kind = (None, &rules[..], variant.size(), grade);
        let mut solved = self.solved.iter().map(|(_, solved)| solved);
        solved.find(|it| it.daily == date && it.kind() == kind).map(|it| it.seconds)
    }

    /// How many days' daily puzzles in a row have been solved, up to today or yesterday.
    pub(crate) fn streak(&self) -> usize {
        let days = self.daily_days();
        let back = std::iter::successors(self.today, NaiveDate::pred_opt);
        back.skip(usize::from(!self.has_today())).take_while(|day| days.contains(day)).count()
    }

    /// The entry for the puzzle that `game` has solved, unless it is here already.
    pub(crate) fn new_entry(&self, game: &LargeSudoku) -> Option<String> {
        let solved =
            Solved::of(game).filter(|new| self.solved.iter().all(|(_, old)| old != new))?;
        serde_json::to_string(&solved).ok()
    }

    /// Whether the puzzle that `game` has solved had been solved before.
    pub(crate) fn is_repeat(&self, game: &LargeSudoku) -> bool {
        let Some(new) = Solved::of(game) else { return false };
        let first = self.solved.iter().find(|(_, old)| old.puzzle == new.puzzle);
        first.is_some_and(|(_, old)| *old != new)
    }

    /// How the puzzle that `game` has solved stands among the others.
    pub(crate) fn standing(&self, game: &LargeSudoku) -> Vec<Message> {
        let Some(solved) = Solved::of(game) else { return Vec::new() };
        let streak =
            solved.daily.as_ref().filter(|_| self.streak() > 0).map(|_| self.streak_line());
        self.times(solved.kind()).into_iter().chain(streak).collect()
    }

    fn streak_line(&self) -> Message {
        message!("sudoku-streak", days = self.streak())
    }

    /// Only the first time that a puzzle is solved counts, and only if that was fair.
    fn fair_times(&self, kind: Kind<'_>) -> Vec<u32> {
        let mut seen = BTreeSet::new();
        let alike = self.solved.iter().map(|(_, it)| it).filter(|it| it.kind() == kind);
        alike.filter(|it| seen.insert(it.puzzle) && it.fair).map(|it| it.seconds).collect()
    }

    fn times(&self, kind: Kind<'_>) -> Option<Message> {
        let mut times = self.fair_times(kind);
        times.sort_unstable();
        let best = *times.first()?;
        let median = times[(times.len() - 1) / 2].midpoint(times[times.len() / 2]);
        Some(message!("sudoku-times", best = clock(best), median = clock(median)))
    }

    /// The days of which some daily puzzle has been solved.
    pub(crate) fn daily_days(&self) -> BTreeSet<NaiveDate> {
        self.solved.iter().filter_map(|(_, solved)| date::parse(solved.daily.as_ref()?)).collect()
    }
}

#[cfg(feature = "views")]
impl History {
    /// A line for the streak, and one for each kind of puzzle with its times, oldest first.
    pub(crate) fn summary(&self) -> Vec<(Message, Vec<u32>)> {
        if self.solved.is_empty() {
            return vec![(message!("sudoku-history-empty"), Vec::new())];
        }
        let kinds: BTreeSet<_> = self.solved.iter().map(|(_, solved)| solved.kind()).collect();
        let line = |kind| {
            let count = self.solved.iter().filter(|(_, solved)| solved.kind() == kind).count();
            let solved = message!("sudoku-history-kind", kind = kind_name(kind), count = count);
            (
                Message::sentences([solved].into_iter().chain(self.times(kind))),
                self.fair_times(kind),
            )
        };
        [(self.streak_line(), Vec::new())].into_iter().chain(kinds.into_iter().map(line)).collect()
    }

    /// A line for each puzzle, newest first.
    pub(crate) fn lines(&self) -> impl ExactSizeIterator<Item = Message> {
        self.solved.iter().rev().map(|(date, solved)| {
            message!(
                "sudoku-history-line",
                date = date.map_or(Message::verbatim("-"), crate::wording::day),
                kind = kind_name(solved.kind()),
                daily = solved.daily.is_some(),
                time = clock(solved.seconds),
                hints = solved.hints,
                restarted = !solved.fair && solved.hints == 0,
            )
        })
    }
}

#[cfg(feature = "views")]
fn kind_name((level, rules, size, grade): Kind<'_>) -> Message {
    let rules = Vec::from_iter(rules.iter().filter_map(|name| name.parse().ok()));
    let free = || crate::wording::kind(size, &rules, grade);
    level.map_or_else(free, |level| message!("sudoku-level", level = level))
}
