//! The rows in which the launcher's entries stand, and where the arrows lead among them.

use std::ops::Range;

use pocketcade_console::screen::{Entry, EntryKind};
use pocketcade_kernel::Button;

/// How much width the page has.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) enum Breadth {
    /// A phone under large text.
    Narrow,
    #[default]
    Phone,
    Tablet,
    Wide,
}

impl Breadth {
    pub(super) fn of(width: f32) -> Self {
        match width {
            ..280.0 => Self::Narrow,
            ..560.0 => Self::Phone,
            ..780.0 => Self::Tablet,
            _ => Self::Wide,
        }
    }
}

/// A run of entries that look alike.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Section {
    /// The latest round, and what is offered today.
    Top,
    Games,
    /// Entries that are only a label.
    Extras,
    Rounds,
}

impl Section {
    fn of((index, entry): (usize, &Entry)) -> Self {
        match entry.kind {
            EntryKind::SavedRound(_) | EntryKind::Removed(_) if index > 0 => Self::Rounds,
            EntryKind::SavedRound(_) | EntryKind::Removed(_) | EntryKind::Daily(_) => Self::Top,
            EntryKind::Game(_) => Self::Games,
            EntryKind::Extra(_) | EntryKind::Guide(_) | EntryKind::Scores => Self::Extras,
        }
    }

    fn most_columns(self, breadth: Breadth) -> usize {
        let by_breadth = match self {
            Self::Top => [1, 1, 2, 2],
            Self::Games => [1, 1, 2, 4],
            Self::Extras => [1, 2, 3, 3],
            Self::Rounds => [1, 1, 2, 3],
        };
        by_breadth[breadth as usize]
    }
}

pub(super) struct Row {
    pub(super) section: Section,
    pub(super) entries: Range<usize>,
    /// At least as many as its entries.
    pub(super) columns: usize,
}

pub(super) fn rows(entries: &[Entry], breadth: Breadth) -> Vec<Row> {
    let sections = Vec::from_iter(entries.iter().enumerate().map(Section::of));
    let (mut rows, mut start) = (Vec::new(), 0);
    for run in sections.chunk_by(PartialEq::eq) {
        let (section, most) = (run[0], run[0].most_columns(breadth));
        for count in run.chunks(most).map(<[_]>::len) {
            let columns = match section {
                Section::Top | Section::Extras => count,
                Section::Games | Section::Rounds => most,
            };
            rows.push(Row { section, entries: start..start + count, columns });
            start += count;
        }
    }
    rows
}

/// The entry that `arrow` leads to from `chosen`. Left and right go in the order of reading.
pub(super) fn neighbour(rows: &[Row], chosen: usize, arrow: Button) -> Option<usize> {
    let last = rows.last()?.entries.end - 1;
    let place = rows.iter().position(|row| row.entries.contains(&chosen))?;
    let in_line = |other: &Row| {
        let column = (chosen - rows[place].entries.start) * other.columns / rows[place].columns;
        other.entries.start + column.min(other.entries.len() - 1)
    };
    Some(match arrow {
        Button::Left => chosen.checked_sub(1).unwrap_or(last),
        Button::Right => (chosen + 1) % (last + 1),
        Button::Up => rows[..place].last().map_or(last, in_line),
        Button::Down => rows.get(place + 1).map_or(0, in_line),
        Button::Select | Button::Menu => return None,
    })
}
