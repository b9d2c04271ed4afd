//! Grids in which only its position tells the column of a given, since nothing marks an empty
//! cell. An editor may have trimmed each row after its last given.

use pocketcade_words::message;

use super::{Block, Line, Match};
use crate::cells::{self, VACANT, is_given};
use crate::layout::SIZES;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// `6   947`
    Tight,
    /// `6       9 4 7`
    Spaced,
    Tabs,
}

pub(super) fn find(lines: &[Line]) -> Match {
    if !is_ragged(&lines[0]) {
        return Ok(None);
    }
    match square(lines) {
        Some((cells, length)) => Ok(Some((Block::Grids(vec![cells::grid(&cells)?]), length))),
        // The first line may be the number of the puzzle.
        None if is_misaligned(lines) && square(&lines[1..]).is_none() => {
            Err(message!("puzzles-misaligned"))
        }
        None if may_be_row_or_title(lines) => Err(message!("puzzles-empty-rows")),
        None => Ok(None),
    }
}

/// Rows in a frame, `| 5 3   |`, can be read one at a time.
fn is_ragged(line: &Line) -> bool {
    // With no frame, a row starts with a bar if its first box is empty.
    let has_empty_box = line.text.starts_with("    ") && line.text.matches('|').count() <= 2;
    line.text.bytes().all(|byte| is_given(byte) || b" \t|".contains(&byte))
        && (has_empty_box || !line.text.trim_start().starts_with("| "))
}

fn square(lines: &[Line]) -> Option<(Vec<u8>, usize)> {
    let tries = SIZES.rev().flat_map(|size| [(size, true), (size, false)]);
    tries.into_iter().find_map(|(size, skips_blanks)| {
        let (rows, length) = texts(lines, size, skips_blanks)?;
        let styles = [Style::Tabs, Style::Tight, Style::Spaced];
        Some((styles.into_iter().find_map(|style| cells_of(&rows, style))?, length))
    })
}

/// The first `size` rows. A blank line is an empty row, or with `skips_blanks` it parts two bands.
fn texts(lines: &[Line], size: usize, skips_blanks: bool) -> Option<(Vec<&str>, usize)> {
    let mut rows = Vec::new();
    for (length, line) in (1..).zip(lines) {
        let ends_band = rows.len() % if size == 9 { 3 } else { 2 } == 0;
        if line.is_rule() || line.is_blank() && skips_blanks && ends_band {
            continue;
        }
        if !is_ragged(line) || line.is_blank() && skips_blanks {
            return None;
        }
        rows.push(line.text.as_str());
        if rows.len() == size {
            let goes_on = lines.get(length).is_some_and(|next| !next.is_gap() && is_ragged(next));
            return (!goes_on && !line.is_blank()).then_some((rows, length));
        }
    }
    None
}

fn cells_of(texts: &[&str], style: Style) -> Option<Vec<u8>> {
    let size = texts.len();
    let mut rows: Vec<Vec<u8>> =
        texts.iter().map(|text| row(text, style)).collect::<Option<_>>()?;
    let used = |row: &Vec<u8>| row.iter().rposition(|&cell| cell != VACANT).map_or(0, |at| at + 1);
    let width = rows.iter().map(used).max()?;
    let indent = width.saturating_sub(size);
    let has_indent = rows.iter().all(|row| row.iter().take(indent).all(|&cell| cell == VACANT));
    let highest = usize::from(rows.iter().flatten().max()?.saturating_sub(b'0'));
    let givens = rows.iter().flatten().filter(|&&cell| cell != VACANT).count();
    let lacks_one_column = width + 1 == size && highest == size;
    let has_no_tab = |text: &&str| !text.contains('\t');
    let (is_ragged, is_wide_enough) = match style {
        // Whole rows of tabs are read as any other sheet's, and a lone number above is a title.
        Style::Tabs => (
            (texts.iter().any(has_no_tab)
                || lacks_one_column && rows.iter().any(|row| row.len() < width))
                && indent == 0
                && !texts.iter().any(|text| text.ends_with('\t')),
            width + 1 == size && texts[1..].iter().any(|text| has_no_tab(text) && !text.is_empty()),
        ),
        // With fewer gaps it may be a full grid that has lost a digit.
        _ => (givens + 2 < size * size || rows.iter().all(|row| row.len() == size), false),
    };
    let is_wide_enough = is_wide_enough || width >= size || lacks_one_column;
    if !(is_ragged && has_indent && is_wide_enough && givens < size * size && highest <= size) {
        return None;
    }
    rows.iter_mut().for_each(|row| row.resize(indent + size, VACANT));
    Some(rows.iter().flat_map(|row| &row[indent..]).copied().collect())
}

fn row(text: &str, style: Style) -> Option<Vec<u8>> {
    let cell = |field: &str| match *field.trim().as_bytes() {
        [] => Some(VACANT),
        [given] if is_given(given) => Some(given),
        _ => None,
    };
    match style {
        Style::Tabs => text.split('\t').map(cell).collect(),
        _ if text.contains('\t') => None,
        Style::Tight => Some(text.replace('|', "").into()),
        Style::Spaced => {
            let text = text.replace("| ", "").replace('|', "");
            let offset = text.find(|letter| letter != ' ').unwrap_or(0) % 2;
            let pairs = text.as_bytes()[offset..].chunks(2);
            pairs
                .map(|pair| pair.get(1).is_none_or(|&gap| gap == b' ').then_some(pair[0]))
                .collect()
        }
    }
}

/// Whether a lone digit stands above trimmed rows with a blank line among them. Then either the
/// digit is a title, or the blank line is no row.
fn may_be_row_or_title(lines: &[Line]) -> bool {
    let is_trimmed = |line: &Line| {
        line.text.contains('\t') && !line.text.trim().is_empty() && !line.text.ends_with('\t')
    };
    let rows: Vec<&Line> = lines[1..].iter().take_while(|line| is_ragged(line)).collect();
    let width = rows.iter().map(|line| line.text.split('\t').count()).max().unwrap_or(0);
    let Some([first, inner @ .., last]) = rows.get(..width) else { return false };
    lines[0].text.len() == 1
        && is_trimmed(first)
        && !last.is_gap()
        && inner.iter().any(|line| line.is_gap())
        && inner.iter().any(|line| is_trimmed(line) && line.text.split('\t').count() < width)
}

/// Whether the lines are short rows of givens and spaces, with too unequal counts for a full grid.
fn is_misaligned(lines: &[Line]) -> bool {
    let is_row = |line: &&Line| {
        is_ragged(line) && !line.is_blank() && line.text.len() <= 24 && !line.text.contains('\t')
    };
    let rows = lines.iter().filter(|line| !line.is_rule()).take_while(is_row);
    let givens = |line: &Line| line.text.bytes().filter(|&byte| is_given(byte)).count();
    let counts = rows.clone().fold(0_u32, |counts, line| counts | 1 << givens(line));
    counts.count_ones() >= 3 && rows.filter(|line| line.text.contains("  ")).count() >= 3
}
