//! A file that is a picture of a puzzle.

use pocketcade_photos::{Photo, PhotoError};
use pocketcade_sudoku_photo::grid_of;
use pocketcade_sudoku_solver::{Solutions, likely_typos, solve};
use pocketcade_words::{Message, message};

/// `file` itself if it is text. Of a picture it is the puzzle as text, if that is sure.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn as_text<'a>(
    file: impl std::io::Read + 'a,
) -> Result<Box<dyn std::io::Read + 'a>, Message> {
    use std::io::{BufRead, BufReader, Cursor, Read};

    use pocketcade_photos::{Grey, is_picture};
    use pocketcade_sudoku_photo::{LONGEST_SIDE, Plane, read};

    let (mut file, mut bytes) = (BufReader::new(file), Vec::new());
    if !file.fill_buf().is_ok_and(is_picture) {
        return Ok(Box::new(file));
    }
    let whole = file.take((Photo::LARGEST_FILE_MIB << 20) + 1).read_to_end(&mut bytes);
    let grey = whole
        .map_err(PhotoError::Io)
        .and_then(|_| Grey::decode(&bytes, LONGEST_SIDE))
        .map_err(fault)?;
    let reading = read(&Plane::of_bytes(grey.width, &grey.levels))
        .ok_or(message!("sudoku-picture-no-grid"))?;
    if reading.is_sure() {
        return Ok(Box::new(Cursor::new(reading.line())));
    }
    let (line, doubtful) = (reading.line(), Vec::from_iter(reading.doubtful()));
    let verdict = Verdict::of(&reading.cells);
    let cells = Vec::from_iter(std::collections::BTreeSet::from_iter(
        doubtful.into_iter().chain(verdict.typos.clone()),
    ));
    let (count, places) = (
        cells.len(),
        Message::all_of(cells.into_iter().map(|cell| crate::puzzle_list::place(cell, 9))),
    );
    Err(message!(
        "sudoku-picture-unsure",
        line = line,
        solutions = verdict.solutions,
        count = count,
        places = places
    ))
}

/// What the rules say of the cells that were read.
pub(crate) struct Verdict {
    /// `one`, `none`, `multiple`, or `full` if there is nothing to solve.
    pub(crate) solutions: &'static str,
    /// The cells that most likely keep it from having a solution.
    pub(crate) typos: Vec<u8>,
}

impl Verdict {
    pub(crate) fn of(cells: &[u8]) -> Self {
        let grid = grid_of(cells);
        let (solutions, typos) = match grid.as_ref().map(|grid| (grid, solve(grid))) {
            Some((grid, Solutions::One(_))) => {
                (if grid.is_full() { "full" } else { "one" }, Vec::new())
            }
            Some((grid, Solutions::None)) => ("none", likely_typos(grid)),
            _ => ("multiple", Vec::new()),
        };
        Self { solutions, typos }
    }
}

/// Why a file gives no picture.
pub(crate) fn fault(error: PhotoError) -> Message {
    match error {
        PhotoError::Io(error) => Message::from(&error),
        PhotoError::Damaged => message!("sudoku-picture-damaged"),
        PhotoError::Heic => message!("sudoku-picture-heic"),
        PhotoError::TooManyPixels(_) => {
            message!("sudoku-picture-pixels", most = Photo::MOST_PIXELS / 1_000_000)
        }
        PhotoError::TooLarge => {
            message!("sudoku-picture-too-large", most = Photo::LARGEST_FILE_MIB)
        }
    }
}
