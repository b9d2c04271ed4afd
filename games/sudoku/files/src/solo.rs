//! The game IDs of Simon Tatham's Solo, such as `2x2:b1a4f2a3b`.

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};

use crate::cells::{self, is_number};
use crate::error::not_a_cell;

/// The puzzle of the first game ID in `line`, if there is one.
pub(crate) fn find(line: &str) -> Result<Option<Grid>, Message> {
    if memchr::memchr2(b'x', b'j', line.as_bytes()).is_none() {
        return Ok(None);
    }
    let separates = |letter: char| letter.is_whitespace() || "\"',;<>".contains(letter);
    // Solo's web page puts the ID after the `#` of its address.
    let ids = line.split(separates).map(|id| id.split_once(".html#").map_or(id, |(_, id)| id));
    ids.filter_map(parse).next().transpose()
}

/// `grid` on one line. A small one with boxes is a game ID, as bare cells cannot say that it has any.
pub fn line_of(grid: &Grid) -> String {
    let Some((rows, columns)) = grid.boxes().filter(|_| grid.size() < 9) else {
        return grid.to_string();
    };
    let mut id = format!("{rows}x{columns}:");
    for run in grid.cells().chunk_by(|first, next| (*first == 0) == (*next == 0)) {
        if run[0] == 0 {
            id.extend(run.chunks(26).map(|empty| char::from(b'a' - 1 + empty.len() as u8)));
        } else {
            id += &Vec::from_iter(run.iter().map(u8::to_string)).join("_");
        }
    }
    id
}

fn parse(id: &str) -> Option<Result<Grid, Message>> {
    let (parameters, description) = id.split_once([':', '#'])?;
    let (rows, rest) = leading_number(parameters)?;
    let (columns, options) = match rest.strip_prefix('x').and_then(leading_number) {
        Some(columns_and_options) => columns_and_options,
        None if rest.starts_with('j') => (1, rest),
        None => return None,
    };
    if id[parameters.len()..].starts_with('#') {
        return (description.len() > 8 && is_number(description))
            .then_some(Err(message!("puzzles-solo-seed")));
    }
    // Neither `9x9:easy` nor `4x4:1.342.1..14.43.1` is meant as an ID.
    let has_runs =
        description.contains(|letter: char| letter.is_ascii_lowercase() && letter != 'x');
    let has_givens = description.contains(|letter: char| letter.is_ascii_digit());
    let is_full = description.contains('_') && description.split('_').all(is_number);
    let is_empty = description.starts_with('z') || description == "p";
    if !(has_runs && has_givens || is_full || is_empty) {
        return None;
    }
    let variants = [('j', "jigsaw"), ('k', "killer"), ('x', "X")];
    Some(match variants.into_iter().find(|&(flag, _)| options.contains(flag)) {
        Some((_, name)) => Err(message!("puzzles-solo-variant", kind = name)),
        None => grid(rows, columns, description),
    })
}

fn leading_number(text: &str) -> Option<(u8, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// A digit is a given, a letter is a run of empty cells, and `_` parts two givens.
fn grid(rows: u8, columns: u8, description: &str) -> Result<Grid, Message> {
    let size = usize::from(rows) * usize::from(columns);
    if !(4..=9).contains(&size) {
        return Err(message!("puzzles-size"));
    }
    let mut cells = Vec::new();
    for letter in description.chars() {
        match letter {
            '1'..='9' => cells.push(letter as u8),
            'a'..='z' => cells.extend((b'a'..=letter as u8).map(|_| b'.')),
            '_' => {}
            _ => return Err(not_a_cell(letter)),
        }
    }
    if cells.len() != size * size {
        return Err(message!("puzzles-solo-cells", found = cells.len(), expected = size * size));
    }
    let grid = cells::grid(&cells)?;
    Ok(grid.clone().with_boxes(rows, columns).unwrap_or(grid))
}
