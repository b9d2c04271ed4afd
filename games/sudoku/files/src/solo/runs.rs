//! The parts of a game ID, in which a letter stands for a run of cells or of edges.

use std::iter::repeat_n;

use pocketcade_words::{Message, message};

use crate::error::not_a_cell;
use crate::shapes::{connect, neighbours};

/// The most open edges that a letter can put before a wall. `z` is as many with no wall.
const LONGEST_RUN: usize = 25;

/// A number for each cell. A letter is a run of zeros, and `_` parts two numbers.
pub(super) fn read_numbers(text: &str, size: u8, most_digits: usize) -> Result<Vec<u16>, Message> {
    let (mut numbers, mut digits) = (Vec::new(), 0);
    for letter in text.chars() {
        match (letter, numbers.last_mut()) {
            ('0'..='9', Some(last)) if (1..most_digits).contains(&digits) => {
                *last = 10 * *last + u16::from(letter as u8 - b'0');
            }
            ('1'..='9', _) => {
                numbers.push(u16::from(letter as u8 - b'0'));
                digits = 0;
            }
            ('a'..='z', _) => numbers.extend(repeat_n(0, run(letter))),
            ('_', _) => {}
            _ => return Err(not_a_cell(letter)),
        }
        digits = if letter.is_ascii_digit() { digits + 1 } else { 0 };
    }
    let (found, expected) = (numbers.len(), usize::from(size).pow(2));
    if found != expected {
        return Err(message!("puzzles-solo-cells", found = found, expected = expected));
    }
    Ok(numbers)
}

pub(super) fn write_numbers(numbers: &[u8]) -> String {
    let mut text = String::new();
    for run in numbers.chunk_by(|first, next| (*first == 0) == (*next == 0)) {
        if run[0] == 0 {
            text.extend(run.chunks(26).map(|zeros| letter(zeros.len())));
        } else {
            text += &Vec::from_iter(run.iter().map(u8::to_string)).join("_");
        }
    }
    text
}

/// A label for each cell, which it shares with those on its side of the walls.
pub(super) fn read_walls(text: &str, size: u8) -> Result<Vec<u8>, Message> {
    let mut is_open = Vec::new();
    for letter in text.chars() {
        match letter {
            '_' => {}
            'a'..='z' => is_open.extend(repeat_n(true, run(letter).min(LONGEST_RUN))),
            _ => return Err(message!("puzzles-solo-walls")),
        }
        is_open.extend((letter != 'z').then_some(false));
    }
    if is_open.pop() != Some(false) || is_open.len() != neighbours(size).count() {
        return Err(message!("puzzles-solo-walls"));
    }
    let joined = neighbours(size).zip(is_open).filter_map(|(pair, open)| open.then_some(pair));
    Ok(connect(size, joined))
}

/// There is none for a run that needs `z`, which Solo writes as one length and reads as another.
pub(super) fn write_walls(size: u8, labels: &[u8]) -> Option<String> {
    let is_open = |[a, b]: [u8; 2]| labels[usize::from(a)] == labels[usize::from(b)];
    let edges = Vec::from_iter(neighbours(size).map(is_open));
    let write = |open: &[bool]| match open.len() {
        0 => Some('_'),
        length => (length < LONGEST_RUN).then(|| letter(length)),
    };
    edges.split(|&is_open| !is_open).map(write).collect()
}

fn run(letter: char) -> usize {
    usize::from(letter as u8 - b'a') + 1
}

fn letter(run: usize) -> char {
    char::from(b'a' - 1 + run as u8)
}
