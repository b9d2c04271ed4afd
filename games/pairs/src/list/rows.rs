//! A word list as rows of cells.
//!
//! Its quotes are those of CSV. A reader of CSV takes only a separator of one byte, and lets a
//! stray quote swallow the lines below, so the rows are split here.

use std::ops::Range;

use super::Separator;

/// A pair that was removed in the table stays in the text behind this, so that it can come back.
pub(super) const REMOVED: &str = "#removed: ";
/// Cells after so many are passed over, which bounds the memory.
const MOST_CELLS: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    /// Where it starts, counted from 1.
    pub(crate) line: usize,
    /// Its bytes in the text, without the last line end.
    pub(crate) span: Range<usize>,
    pub(crate) cells: Vec<String>,
    pub(crate) is_removed: bool,
    pub(super) has_open_quote: bool,
    /// Whether an empty row stands above it.
    pub(super) follows_gap: bool,
}

/// The lines that may hold cards, each without its list number if the list `is_numbered`.
pub(super) fn lines(text: &str, is_numbered: bool) -> impl Iterator<Item = &str> {
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !is_remark(line));
    lines.map(move |line| after_number(line).filter(|_| is_numbered).unwrap_or(line))
}

/// One line that starts with a number and a stop is more likely a date.
pub(super) fn is_numbered(text: &str) -> bool {
    lines(text, false).filter_map(after_number).nth(1).is_some()
}

/// The rows that hold anything.
pub(crate) fn split(
    text: &str,
    separator: Option<Separator>,
    is_numbered: bool,
) -> impl Iterator<Item = Row> {
    let (mut at, mut line, mut follows_gap) = (0, 1, false);
    std::iter::from_fn(move || {
        loop {
            let rest = text.get(at..).filter(|rest| !rest.is_empty())?;
            let is_removed = rest.starts_with(REMOVED);
            let mut row = Row { line, is_removed, follows_gap, ..Row::default() };
            let is_remark = !is_removed && is_remark(first_line(rest));
            let own = rest.strip_prefix(REMOVED).unwrap_or(rest);
            let left = match after_number(own).filter(|_| is_numbered) {
                _ if is_remark => &rest[first_line(rest).len()..],
                after => read_cells(after.unwrap_or(own), separator, &mut row),
            };
            row.span = at..text.len() - left.len();
            (at, line) =
                (row.span.end + 1, line + 1 + text[row.span.clone()].matches('\n').count());
            let mut filled = row.cells.iter().filter(|cell| !cell.trim().is_empty());
            match (filled.next(), filled.next()) {
                (None, _) => follows_gap |= !is_remark,
                // A spreadsheet puts quotes around a comment that holds its separator.
                (Some(comment), None) if comment.starts_with("# ") => {}
                _ => {
                    follows_gap = false;
                    return Some(row);
                }
            }
        }
    })
}

/// Returns what is left of `text`, from the end of the row on.
fn read_cells<'a>(mut text: &'a str, separator: Option<Separator>, row: &mut Row) -> &'a str {
    let mut line = first_line(text);
    loop {
        let start = skip_padding(text, separator);
        let (cell, rest) = quoted(start, separator).unwrap_or_else(|| {
            let cell = &line[..separator.and_then(|it| it.find(line)).unwrap_or(line.len())];
            row.has_open_quote |= start.starts_with('"') && !line.trim_start()[1..].contains('"');
            (cell.into(), &text[cell.len()..])
        });
        row.cells.extend((row.cells.len() < MOST_CELLS).then_some(cell));
        let Some(next) = separator.and_then(|it| it.strip(rest)) else { return rest };
        line = line.get(text.len() - next.len()..).unwrap_or_else(|| first_line(next));
        text = next;
    }
}

/// The cell in quotes that `text` starts with, and what follows it.
fn quoted(text: &str, separator: Option<Separator>) -> Option<(String, &str)> {
    let inside = text.strip_prefix('"')?;
    let mut length = inside.find('"')?;
    while let Some(later) = inside[length..].strip_prefix("\"\"") {
        length += 2 + later.find('"')?;
    }
    let rest = skip_padding(&inside[length + 1..], separator);
    let ends = rest.is_empty() || rest.starts_with('\n') || separator?.strip(rest).is_some();
    // Only a spreadsheet breaks a line inside quotes, and then not into several that are rows.
    let broken = inside[..length].rsplit('\n').skip(1);
    let rows = broken.filter(|line| separator.is_some_and(|it| it.find(line).is_some())).count();
    let swallows_rows = rows > usize::from(separator.is_some_and(Separator::pads_rows));
    (ends && !swallows_rows).then(|| (inside[..length].replace("\"\"", "\""), rest))
}

fn skip_padding(mut text: &str, separator: Option<Separator>) -> &str {
    let is_padding = |letter: char| letter.is_whitespace() && letter != '\n';
    while let Some(rest) = text.strip_prefix(is_padding)
        && separator.is_none_or(|it| it.strip(text).is_none())
    {
        text = rest;
    }
    text
}

fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default()
}

/// Whether `line` is a comment, a header, a rule or the fence of a pasted block.
pub(super) fn is_remark(line: &str) -> bool {
    let line = line.trim();
    let is_rule =
        (line.contains("---") || line.contains("===")) && !line.contains(char::is_alphanumeric);
    line.starts_with('#')
        || line.starts_with("```")
        || is_rule
        || line.len() <= 5 && line.starts_with("sep=")
}

/// What follows a `1.`, a `1)` or a bullet at the start of `text`.
pub(super) fn after_number(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '\t']);
    let bare = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = match text.len() - bare.len() {
        0 => bare.strip_prefix(['•', '-', '*']).filter(|rest| rest.starts_with([' ', '\t'])),
        1..=4 => bare.strip_prefix(['.', ')']).filter(|it| !it.starts_with(char::is_numeric)),
        _ => None,
    };
    // In `1. = first` the number is a card.
    let is_card = |rest: &&str| {
        !rest.is_empty() && !rest.starts_with(['=', ';', '|', '-', '–', ':', ',', '\n'])
    };
    Some(rest?.trim_start_matches([' ', '\t'])).filter(is_card)
}
