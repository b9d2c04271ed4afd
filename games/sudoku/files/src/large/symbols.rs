//! The cells of a large grid, whose values depend on the alphabet of the whole.

use pocketcade_sudoku_solver::{Grid, Solutions, solve};
use pocketcade_words::{Message, message};

use crate::cells::{is_cell, words};
use crate::{Guess, shapes, sheet};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Symbol {
    /// A spreadsheet's field with nothing in it.
    Vacant,
    Blank,
    Number(u8),
    /// From 1 for A.
    Letter(u8),
}

impl Symbol {
    pub(crate) fn of(byte: u8) -> Option<Self> {
        Some(match byte {
            b'0'..=b'9' => Self::Number(byte - b'0'),
            _ if is_cell(byte) => Self::Blank,
            b'A'..=b'Z' | b'a'..=b'z' => Self::Letter(byte.to_ascii_uppercase() - b'A' + 1),
            _ => return None,
        })
    }

    /// The cell that has a word or a field to itself.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim().trim_matches(['"', '\'']);
        // A column with gaps in it is often stored as decimals.
        let whole = text.split_once(['.', ',']).filter(|(_, rest)| matches!(*rest, "0" | "00"));
        match *whole.map_or(text, |(whole, _)| whole).as_bytes() {
            [] | [b'N', b'A'] | [b'N', b'a', b'N'] => Some(Self::Vacant),
            [byte] => Self::of(byte),
            [b'-', b'1'] => Some(Self::Blank),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
                Some(Self::Number(10 * (tens - b'0') + (ones - b'0')))
            }
            [first, second] if first == second => Self::of(first).filter(|&it| it == Self::Blank),
            _ => None,
        }
    }

    /// What it is where A follows 9.
    pub(crate) fn value(self) -> u8 {
        match self {
            Self::Vacant | Self::Blank => 0,
            Self::Number(number) => number,
            Self::Letter(letter) => letter + 9,
        }
    }

    pub(crate) fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_))
    }
}

/// The cells of `line`, if it is nothing else: fields, words, or characters in equal groups.
pub(crate) fn split(line: &str) -> Option<Vec<Symbol>> {
    let has = |test: fn(&char) -> bool| line.chars().any(|it| test(&it) && !"xX".contains(it));
    if has(char::is_ascii_lowercase) && has(char::is_ascii_uppercase) && !line.contains("NaN") {
        return None;
    }
    let in_fields = || -> Option<Vec<Symbol>> {
        let is_sheet = line.matches([',', ';', '\t']).nth(2).is_some();
        let fields = is_sheet.then(|| sheet::columns(line))?;
        fields.iter().map(|text| Symbol::parse(text)).collect()
    };
    let in_table = || {
        let inner = line.trim().strip_prefix('|')?.strip_suffix('|')?;
        inner.split('|').map(Symbol::parse).collect::<Option<Vec<_>>>().filter(|it| it.len() > 9)
    };
    let in_words = || words(line).map(Symbol::parse).collect();
    let in_groups = || {
        let length = words(line).next()?.len();
        let bytes = words(line).flat_map(str::bytes);
        words(line).all(|word| word.len() == length).then(|| bytes.map(Symbol::of).collect())?
    };
    in_fields().or_else(in_table).or_else(in_words).or_else(in_groups)
}

/// The grid of a square number of `symbols`, which count from 1, from 0 or from A.
pub(crate) fn grid(symbols: &[Symbol]) -> Result<(Grid, Option<Guess>), Message> {
    let rules = shapes::with_usual_boxes(shapes::lines(symbols.len().isqrt())?)?;
    let size = rules.size();
    let count = |test: fn(&Symbol) -> bool| symbols.iter().copied().filter(test).count();
    let zeros = count(|&it| it == Symbol::Number(0));
    let blanks = count(|it| matches!(it, Symbol::Blank | Symbol::Vacant));
    let letters = count(|it| it.is_letter());
    let highest = symbols.iter().map(|it| it.value()).max().unwrap_or(0);
    let is_lettered = letters > 0 && letters + zeros + blanks == symbols.len();
    if is_lettered && highest <= size {
        return Err(message!("puzzles-alphabet"));
    }
    let has_room_for_zero = highest < size && zeros <= size.into();
    let is_from_zero = has_room_for_zero && zeros > 0 && (blanks > 0 || zeros == usize::from(size));
    let shape = |symbol: &Symbol| match *symbol {
        Symbol::Letter(letter) if is_lettered => letter,
        Symbol::Number(_) | Symbol::Letter(_) => symbol.value() + u8::from(is_from_zero),
        Symbol::Vacant | Symbol::Blank => 0,
    };
    if !is_lettered && highest > size && letters > 0 {
        let letter = char::from(b'A' + highest.min(35) - 10);
        return Err(message!("puzzles-shape", shape = letter.to_string(), size = size));
    }
    let grid = shapes::filled(rules, &Vec::from_iter(symbols.iter().map(shape).map(u16::from)))?;
    let is_guessed = letters > 0 && has_room_for_zero && zeros == 0;
    Ok((with_fitting_boxes(grid), is_guessed.then_some(Guess::Alphabet)))
}

/// Boxes stand upright if the givens fit only so.
fn with_fitting_boxes(grid: Grid) -> Grid {
    let fits = |grid: &Grid| !grid.has_clash() && solve(grid) != Solutions::None;
    let oblong = grid.boxes().filter(|(rows, columns)| rows != columns);
    let upright = oblong.and_then(|(rows, columns)| grid.clone().with_boxes(columns, rows));
    upright.filter(|it| !it.has_clash() && !fits(&grid) && fits(it)).unwrap_or(grid)
}
