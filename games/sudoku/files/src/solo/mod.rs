//! The game IDs of Simon Tatham's Solo: `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`.

mod runs;

use pocketcade_sudoku_solver::{Diagonal, Grid};
use pocketcade_words::{Message, message};

use crate::cells::is_number;
use crate::shapes::{self, fault};

/// The puzzle of the first game ID in `line`, if there is one.
pub(crate) fn find(line: &str) -> Result<Option<Grid>, Message> {
    if memchr::memchr2(b'x', b'j', line.as_bytes()).is_none() {
        return Ok(None);
    }
    let separates = |letter: char| letter.is_whitespace() || "\"';<>".contains(letter);
    // Solo's web page puts the ID after the `#` of its address.
    let words = line.split(separates).map(|it| it.split_once(".html#").map_or(it, |(_, id)| id));
    let mut parts = words.flat_map(|word| word.split(','));
    while let Some(first) = parts.next() {
        if let Some(grid) = parse(first, &mut parts) {
            return grid.map(Some);
        }
    }
    Ok(None)
}

/// The ID of `grid`, if an ID can hold its rules.
pub(crate) fn write(grid: &Grid) -> Option<String> {
    let (rules, size) = (grid.rules(), grid.size());
    let (is_jigsaw, is_killer) = (grid.boxes().is_none(), !rules.cages().is_empty());
    let mut id = grid.boxes().map_or(format!("{size}j"), |(rows, wide)| format!("{rows}x{wide}"));
    id.extend(rules.has_diagonal(Diagonal::Rising).then_some('x'));
    id.extend(is_killer.then_some('k'));
    id += &format!(":{}", runs::write_numbers(grid.cells()));
    if is_jigsaw {
        let regions = grid.indices().map(|cell| Some(rules.region_of(cell)?.index));
        id += &format!(",{}", runs::write_walls(size, &regions.collect::<Option<Vec<_>>>()?)?);
    }
    if is_killer {
        let cages: Vec<_> =
            grid.indices().map(|cell| rules.cage_of(cell)).collect::<Option<_>>()?;
        let firsts = Vec::from_iter(cages.iter().map(|cage| cage.cells()[0]));
        let sums = grid
            .indices()
            .zip(&cages)
            .map(|(cell, cage)| cage.sum.map(|sum| if cell == cage.cells()[0] { sum } else { 0 }));
        let sums = runs::write_numbers(&sums.collect::<Option<Vec<_>>>()?);
        id += &format!(",{},{sums}", runs::write_walls(size, &firsts)?);
    }
    // It has no way to say one diagonal, an extra region, or a cage in two pieces.
    (rules.is_plain() || find(&id).is_ok_and(|read| read.as_ref() == Some(grid))).then_some(id)
}

/// What stands before the colon.
struct Parameters {
    size: usize,
    boxes: Option<(u8, u8)>,
    is_jigsaw: bool,
    is_x: bool,
    is_killer: bool,
}

/// The puzzle of the ID that starts with `first`, and goes on with `rest` after each comma.
fn parse<'a>(
    first: &str,
    rest: &mut impl Iterator<Item = &'a str>,
) -> Option<Result<Grid, Message>> {
    let (text, givens) = first.split_once([':', '#'])?;
    let parameters = Parameters::parse(text)?;
    if first[text.len()..].starts_with('#') {
        return (givens.len() > 8 && is_number(givens))
            .then_some(Err(message!("puzzles-solo-seed")));
    }
    // Neither `9x9:easy` nor `4x4:1.342.1..14.43.1` is meant as an ID.
    let has_runs = givens.contains(|letter: char| letter.is_ascii_lowercase() && letter != 'x');
    let has_givens = givens.contains(|letter: char| letter.is_ascii_digit());
    let is_full = givens.contains('_') && givens.split(['_', 'x']).all(is_number);
    let is_empty = givens.starts_with('z') || matches!(givens, "p" | "y");
    let is_variant = parameters.is_jigsaw || parameters.is_x || parameters.is_killer;
    (has_runs && has_givens || is_full || is_empty || is_variant && has_givens)
        .then(|| parameters.grid(givens, rest))
}

impl Parameters {
    fn parse(text: &str) -> Option<Self> {
        let (rows, rest) = leading_number(text)?;
        let (columns, options) = match rest.strip_prefix('x').and_then(leading_number) {
            Some(columns_and_options) => columns_and_options,
            None if rest.starts_with('j') => (1, rest),
            None => return None,
        };
        let [is_jigsaw, is_x, is_killer] = ['j', 'x', 'k'].map(|flag| options.contains(flag));
        let boxes = (rows > 1 && columns > 1 && !is_jigsaw).then_some((rows, columns));
        let size = usize::from(rows) * usize::from(columns);
        Some(Self { size, boxes, is_jigsaw, is_x, is_killer })
    }

    fn grid<'a>(
        &self,
        givens: &str,
        rest: &mut impl Iterator<Item = &'a str>,
    ) -> Result<Grid, Message> {
        let mut rules = shapes::lines(self.size)?;
        let size = rules.size();
        let mut part = || rest.next().ok_or(message!("puzzles-solo-cut"));
        // Up to 9×9, givens need no `_` between them.
        let givens = runs::read_numbers(givens, size, if size > 9 { 3 } else { 1 })?;
        if let Some((rows, columns)) = self.boxes {
            rules = rules.with_boxes(rows, columns).map_err(fault)?;
        }
        if self.is_jigsaw {
            rules = rules.with_regions(&runs::read_walls(part()?, size)?).map_err(fault)?;
        }
        if self.is_x {
            rules = shapes::with_diagonals(rules);
        }
        if self.is_killer {
            let cages = runs::read_walls(part()?, size)?;
            rules = shapes::with_cages(rules, &cages, &runs::read_numbers(part()?, size, 3)?)?;
        }
        shapes::filled(rules, &givens)
    }
}

fn leading_number(text: &str) -> Option<(u8, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}
