//! Gathers the rows of a large grid, or of a region map in letters. Other lines pass through.

use pocketcade_words::{Message, message};

use super::{SMALLEST, Symbol, counts, grid, is_small_puzzle, split};
use crate::blocks::Line;
use crate::cells::{excerpt, words};
use crate::comment::uncommented;
use crate::error::{AtLine, not_a_cell, not_square};
use crate::{Puzzle, region_map};

const WIDEST: usize = 64;
/// Enough for the widest grid with a rule below every row. It bounds the memory.
const MOST_LINES: usize = 3 * WIDEST;

/// What some lines turn out to be.
pub(crate) enum Gathered {
    Puzzle(Puzzle),
    Lines(Vec<Line>),
}

#[derive(Default)]
pub(crate) struct Rows {
    lines: Vec<Line>,
    /// Each with the number of its line.
    rows: Vec<(u64, Vec<Symbol>)>,
    /// The size of the grid directly above, and the line of its last row.
    above: Option<(usize, u64)>,
}

impl Rows {
    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Takes `line`, and returns what is now known of it and of the lines above.
    pub(crate) fn push(&mut self, line: Line) -> Result<[Option<Gathered>; 2], Message> {
        let text = uncommented(&line.text).filter(|it| it.len() <= 8 * WIDEST && !line.is_drawn());
        let (width, height) = (self.rows.first().map_or(0, |row| row.1.len()), self.rows.len());
        let cells = text.and_then(split).filter(|it| is_wide(it) || is_lettered(it, height == 0));
        let goes_on = match &cells {
            _ if self.lines.len() >= MOST_LINES => false,
            Some(cells) if cells.len() == width => height < width || self.drop_heading(cells)?,
            Some(cells) if self.is_surely_large() && height + 1 < width => {
                let (found, other) = (cells.len(), self.rows[0].0);
                let cause =
                    message!("puzzles-width", found = found, expected = width, other = other);
                return Err(cause.at(line.number));
            }
            Some(_) => false,
            None if height < width
                && self.is_surely_large()
                && let Some(word) = text.and_then(|it| stray(it, width)) =>
            {
                return Err(not_a_cell(excerpt(word)).at(line.number));
            }
            // Unless each row has a rule below it, no grid has one just above its last row.
            None => {
                let last_gap = height + 1 == width && self.lines.len() < 2 * height - 1;
                line.is_drawn() && height < width && !last_gap
            }
        };
        let ended = if goes_on { None } else { self.finish()? };
        // The answer to a small puzzle must not wait for the lines below.
        match cells.filter(|cells| goes_on || !is_small_puzzle(cells)) {
            Some(cells) => self.rows.push((line.number, cells)),
            None if goes_on => {}
            None => return Ok([ended, Some(Gathered::Lines(vec![line]))]),
        }
        self.lines.push(line);
        Ok([ended, None])
    }

    /// What the lines so far are, now that no more rows follow.
    pub(crate) fn finish(&mut self) -> Result<Option<Gathered>, Message> {
        if self.is_empty() {
            return Ok(None);
        }
        let is_surely_large = self.is_surely_large();
        let (lines, rows) = (std::mem::take(&mut self.lines), std::mem::take(&mut self.rows));
        let ((line, ref first), last) = (rows[0].clone(), rows[rows.len() - 1].0);
        let (width, height, above) = (first.len(), rows.len(), self.above.take());
        let is_high = |cells: &Vec<Symbol>| cells.iter().any(|cell| cell.value() > 9);
        let is_left_over = above == Some((width, line - 1)) && is_high(first);
        let cells = square(rows.into_iter().map(|row| row.1).collect());
        let found = match cells {
            Some(cells) if width < SMALLEST => {
                let labels = Vec::from_iter(cells.iter().map(|cell| cell.value()));
                region_map::of_labels(&labels).map(|map| Ok((map, None)))
            }
            Some(cells) if is_surely_large => Some(grid(&cells)),
            Some(cells) if cells.len() >= SMALLEST * SMALLEST && is_high(&cells) => {
                Some(grid(&cells)).filter(Result::is_ok)
            }
            _ if is_surely_large || is_left_over => Some(Err(not_square(height, width))),
            _ => None,
        };
        let Some(found) = found else { return Ok(Some(Gathered::Lines(lines))) };
        let (grid, guess) = found.map_err(|cause| cause.at(line))?;
        self.above = Some((width, last));
        Ok(Some(Gathered::Puzzle(Puzzle { grid, line, guess })))
    }

    /// Whether several rows have a high value in a place where no label or note stands.
    fn is_surely_large(&self) -> bool {
        let is_high = |(_, cells): &&(u64, Vec<Symbol>)| {
            let written = || cells.iter().filter(|&&cell| cell != Symbol::Vacant);
            let inner = written().take(written().count().saturating_sub(1)).skip(1);
            cells.len() >= SMALLEST && inner.into_iter().any(|cell| cell.value() > 9)
        };
        self.rows.iter().filter(is_high).count() >= 4
    }

    /// Makes room for the row `next`, if the first row is a heading or a margin.
    fn drop_heading(&mut self, next: &[Symbol]) -> Result<bool, Message> {
        let (line, first) = &self.rows[0];
        let is_vacant = |cells: &[Symbol]| cells.iter().all(|&cell| cell == Symbol::Vacant);
        if is_vacant(first) && is_vacant(next) && self.is_surely_large() {
            return Err(message!("puzzles-empty-rows").at(*line));
        }
        // A solution or a map may start with a row that counts up.
        let has_gaps = self.rows.iter().any(|row| row.1.iter().any(|cell| cell.value() == 0));
        let is_dropped = is_heading(first) && has_gaps && !is_vacant(next);
        if is_dropped {
            self.rows.remove(0);
        }
        Ok(is_dropped)
    }
}

/// The word that keeps `line` from being a row of this `width`.
fn stray(line: &str, width: usize) -> Option<&str> {
    words(line).find(|word| Symbol::parse(word).is_none()).filter(|_| words(line).count() == width)
}

fn is_wide(cells: &[Symbol]) -> bool {
    (SMALLEST..=WIDEST).contains(&cells.len())
}

fn is_lettered(cells: &[Symbol], is_first: bool) -> bool {
    // In a title such as `regions` no letter is doubled, and it does not count from A.
    let is_like_map = cells.windows(2).any(|pair| pair[0] == pair[1]) || is_heading(cells);
    let is_lettered = (4..SMALLEST).contains(&cells.len()) && cells.iter().all(|it| it.is_letter());
    is_lettered && (is_like_map || !is_first)
}

fn is_heading(cells: &[Symbol]) -> bool {
    counts(cells.iter().copied().filter(|&cell| cell != Symbol::Vacant))
}

/// The cells of `rows` without a heading, the rows' names and a sheet's margins, if they are square.
fn square(mut rows: Vec<Vec<Symbol>>) -> Option<Vec<Symbol>> {
    let width = rows.first()?.len();
    let column = |rows: &[Vec<Symbol>], at: usize| Vec::from_iter(rows.iter().map(|row| row[at]));
    let has_corner = rows[0][0] == Symbol::Vacant && !matches!(width, 12 | 16);
    if has_corner && is_heading(&rows[0]) && is_heading(&column(&rows, 0)) {
        rows.remove(0);
    }
    let mut columns = 0..width;
    while columns.len() > rows.len() && width >= SMALLEST {
        let is_margin = |at: usize| column(&rows, at).iter().all(|&cell| cell == Symbol::Vacant);
        if is_margin(columns.end - 1) {
            columns.end -= 1;
        } else if is_heading(&column(&rows, columns.start)) {
            columns.start += 1;
        } else {
            return None;
        }
    }
    let is_square = columns.len() == rows.len() && (width < SMALLEST || rows.len() >= SMALLEST);
    is_square.then(|| rows.iter().flat_map(|row| &row[columns.clone()]).copied().collect())
}
