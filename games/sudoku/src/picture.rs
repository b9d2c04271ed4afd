//! A file that is a picture of a puzzle.

use pocketcade_photos::{Photo, PhotoError};
use pocketcade_words::{Message, message};

/// `file` itself if it is text. Of a picture it is the puzzle as text, if that is sure.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn as_text<'a>(
    file: impl std::io::Read + 'a,
) -> Result<Box<dyn std::io::Read + 'a>, Message> {
    use std::io::{BufRead, BufReader, Cursor, Read};

    let (mut file, mut bytes) = (BufReader::new(file), Vec::new());
    if !file.fill_buf().is_ok_and(pocketcade_photos::is_picture) {
        return Ok(Box::new(file));
    }
    let whole = file.take((Photo::LARGEST_FILE_MIB << 20) + 1).read_to_end(&mut bytes);
    whole.map_err(PhotoError::Io).map_err(fault)?;
    Ok(Box::new(Cursor::new(sure_line(&bytes)?)))
}

/// The puzzle in `picture`, or else what was read and which cells to check.
#[cfg(not(target_arch = "wasm32"))]
fn sure_line(picture: &[u8]) -> Result<String, Message> {
    use pocketcade_sudoku_photo::{LONGEST_SIDE, Plane, Verdict, read};

    let grey = pocketcade_photos::Grey::decode(picture, LONGEST_SIDE).map_err(fault)?;
    let reading = read(&Plane::of_bytes(grey.width, &grey.levels))
        .ok_or(message!("sudoku-picture-no-grid"))?;
    if reading.is_sure() {
        return Ok(reading.line());
    }
    let verdict = Verdict::of(&reading.cells);
    let cells = reading.doubtful().chain(verdict.typos(&reading.cells));
    let cells = std::collections::BTreeSet::from_iter(cells);
    Err(message!(
        "sudoku-picture-unsure",
        line = reading.line(),
        solutions = verdict.name(),
        count = cells.len(),
        places = Message::all_of(cells.iter().map(|&cell| crate::puzzle_list::place(cell, 9)))
    ))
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
