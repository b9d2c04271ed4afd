//! Word lists as people have them: a pair to a line.

mod columns;
mod header;
mod heading;
mod note;
pub(crate) mod rows;
mod separator;
mod writing;

use std::collections::BTreeSet;
use std::io::Read;

use pocketcade_text::TextError;
use pocketcade_words::{Message, message};
use serde::{Deserialize, Serialize};

use self::columns::filled;
use self::header::Header;
pub(crate) use self::note::Note;
use self::rows::Row;
pub(crate) use self::separator::Separator;
use crate::deck::label::LONGEST_LABEL;
use crate::deck::{Deck, Languages};
use crate::languages::Language;

const LIMIT_MIB: u64 = 4;
/// A list with more rows is refused unread, though many of them may be no pairs.
const MOST_ROWS: usize = 4 * Deck::MOST_PAIRS;

/// What a person has said of how a list is laid out. The rest is worked out from its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub(crate) separator: Option<Separator>,
    /// From 0.
    pub(crate) columns: Option<[usize; 2]>,
    pub(crate) has_heading: Option<bool>,
}

/// A list as it was read.
#[derive(Clone, Debug, Default)]
pub(crate) struct WordList {
    header: Header,
    /// `None` if no line is parted.
    pub(crate) separator: Option<Separator>,
    pub(crate) columns: [usize; 2],
    pub(crate) has_heading: bool,
    /// Those that its heading names.
    pub(crate) languages: Languages,
    pub(crate) entries: Vec<Entry>,
}

/// A row, and what became of it.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) row: Row,
    /// What it has in the two columns.
    pub(crate) labels: [String; 2],
    pub(crate) note: Option<Note>,
}

impl Entry {
    pub(crate) fn is_pair(&self) -> bool {
        !self.row.is_removed && matches!(self.note, None | Some(Note::Lone | Note::Extra))
    }
}

impl WordList {
    /// `text` has `\n` for line ends, as [`read_text`] gives it.
    pub(crate) fn read(text: &str, layout: Layout) -> Result<Self, Message> {
        if let Some(line) = text
            .lines()
            .position(|it| it.contains(char::REPLACEMENT_CHARACTER) && !rows::is_remark(it))
        {
            return Err(message!("pairs-words-encoding", line = line + 1));
        } else if text.len() as u64 > LIMIT_MIB << 20 {
            return Err(message!("pairs-words-too-large", most = LIMIT_MIB));
        }
        let (header, is_numbered) = (Header::of(text), rows::is_numbered(text));
        let guess = || Separator::guess(rows::lines(text, is_numbered).take(MOST_ROWS));
        // A spreadsheet that saves the file again keeps Anki's header, and not its separator.
        let is_used = |it: &Separator| rows::lines(text, false).any(|line| it.find(line).is_some());
        let separator = layout.separator.or(header.separator.filter(is_used)).or_else(guess);
        let mut rows =
            Vec::from_iter(rows::split(text, separator, is_numbered).take(MOST_ROWS + 1));
        Deck::check_count(if rows.len() > MOST_ROWS { usize::MAX } else { 0 })?;
        rows.iter_mut().flat_map(|row| &mut row.cells).for_each(|cell| *cell = header.label(cell));
        rows.retain(|row| filled(row) > 0);
        if separator == Some(Separator::Tab) && header.separator.is_none() {
            columns::close_gaps(&mut rows);
        }
        let columns =
            layout.columns.unwrap_or_else(|| columns::choose(&rows, &header.other_columns));
        let mut list = Self { header, separator, columns, ..Self::default() };
        list.sort(rows, layout.has_heading);
        Deck::check_count(list.pairs().count()).map(|()| list)
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = &[String; 2]> {
        self.entries.iter().filter(|entry| entry.is_pair()).map(|entry| &entry.labels)
    }

    /// Each with its line.
    pub(crate) fn notes(&self) -> impl Iterator<Item = (usize, Note)> {
        self.entries.iter().filter_map(|entry| Some((entry.row.line, entry.note?)))
    }

    /// A sentence about `entry`, if it has a note. It names the separator that a lone word lacks.
    pub(crate) fn remark_on(&self, entry: &Entry) -> Option<Message> {
        let sign = self.separator.map(|it| it.text().trim()).filter(|it| !it.is_empty());
        Some(match (entry.note?, sign) {
            (Note::Lone, Some(sign)) if entry.row.cells.len() == 1 => {
                let cause = message!("pairs-note-without", sign = sign);
                message!("pairs-note", line = entry.row.line, cause = cause)
            }
            (note, _) => note.on(entry.row.line),
        })
    }

    pub(crate) fn title(&self) -> Option<String> {
        let first = self.entries.first().filter(|entry| entry.note == Some(Note::Title))?;
        Some(
            Vec::from_iter(
                first.row.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()),
            )
            .join(" "),
        )
    }

    /// How many columns there are to choose from.
    pub(crate) fn width(&self) -> usize {
        self.entries.iter().map(|entry| entry.row.cells.len()).fold(2, usize::max)
    }

    /// Makes an entry of each of the `rows`.
    fn sort(&mut self, rows: Vec<Row>, has_heading: Option<bool>) {
        let (width, first) = (columns::usual_width(&rows), usize::from(has_title(&rows)));
        // Where most lines have several words and none is parted, the separator may be an unknown one.
        let has_words = |row: &&Row| row.cells.concat().contains([' ', '，', '،', '；', '/']);
        let is_unparted = width == 0 && 2 * rows.iter().filter(has_words).count() > rows.len();
        let mut seen = BTreeSet::new();
        for (index, row) in rows.into_iter().enumerate() {
            let (labels, mut note) = self.read_row(&row, width);
            note = note.or((is_unparted && has_words(&&row)).then_some(Note::Lone));
            if row.is_removed {
                note = None;
            } else if index < first {
                note = Some(Note::Title);
            } else if index == first {
                let languages = heading::languages(labels.each_ref().map(String::as_str));
                let languages = languages.filter(|_| filled(&row) > 1);
                self.has_heading = has_heading.unwrap_or(languages.is_some());
                if self.has_heading {
                    self.languages = languages.unwrap_or_default().map(|it| Some(it?.code.into()));
                    note = Some(Note::Heading);
                }
            }
            let mut entry = Entry { row, labels, note };
            if entry.is_pair() && !seen.insert(entry.labels.clone()) {
                entry.note = Some(Note::Repeated);
            }
            self.entries.push(entry);
        }
    }

    /// Most rows have `width` cells, which is 0 in a list of lone words.
    fn read_row(&self, row: &Row, width: usize) -> ([String; 2], Option<Note>) {
        let mut labels =
            self.columns.map(|column| row.cells.get(column).cloned().unwrap_or_default());
        let is_padded = self.separator.is_some_and(Separator::pads_rows)
            && (width == 0 || !labels[0].is_empty());
        let is_lone = filled(row) == 1 && (row.cells.len() == 1 || is_padded);
        if is_lone {
            labels = [row.cells.concat(), row.cells.concat()];
        }
        let any = |test: fn(&String) -> bool| labels.iter().any(test);
        let notes = [
            (row.has_open_quote, Note::OpenQuote),
            (any(String::is_empty), Note::Half),
            (any(|label| label.chars().count() > LONGEST_LABEL), Note::TooLong),
            (any(|label| label.contains(char::is_control)), Note::Control),
            (is_lone && width > 0, Note::Lone),
            (
                !is_lone
                    && row
                        .cells
                        .iter()
                        .skip(width.max(self.columns[0].max(self.columns[1]) + 1))
                        .any(|it| !it.is_empty()),
                Note::Extra,
            ),
        ];
        let note = notes.into_iter().find_map(|(applies, note)| applies.then_some(note));
        (labels, note)
    }
}

/// Whether the first row names a lesson, stands above the names of two languages, or is no pair and stands above an
/// empty row. Where every lone word does, the list is only widely spaced.
fn has_title(rows: &[Row]) -> bool {
    let [first, second, rest @ ..] = rows else { return false };
    let is_spaced = filled(second) == 1 && rest.iter().all(|row| row.follows_gap);
    let names_languages = |row: &Row| {
        let named = row.cells.iter().filter_map(|cell| Language::named(&cell.to_lowercase()));
        BTreeSet::from_iter(named.map(|language| language.code)).len() > 1
    };
    let lessons = |row: &Row| row.cells.iter().filter(|cell| heading::names_lesson(cell)).count();
    filled(first) == 1 && second.follows_gap && !is_spaced
        || lessons(first) == 1 && lessons(second) == 0 && filled(first) > 1
        || names_languages(second) && !names_languages(first)
}

/// The text of a word list.
pub(crate) fn read_text(mut input: impl Read) -> Result<String, Message> {
    let read = |input: &mut dyn Read| pocketcade_text::read(input, LIMIT_MIB);
    // A photo or a workbook is told by its start, and so is called what it is however large it is.
    let mut start = Vec::new();
    input.by_ref().take(4096).read_to_end(&mut start).map_err(|error| Message::from(&error))?;
    let text = read(&mut &start[..]).and_then(|_| read(&mut start.as_slice().chain(input)));
    text.map_err(|error| match error {
        TextError::NotPlain => message!("pairs-words-not-text"),
        TextError::TooLarge(most) => message!("pairs-words-too-large", most = most),
        error => error.into(),
    })
}
