//! The links of f-puzzles and SudokuPad, which hold their JSON compressed by lz-string.

use percent_encoding::percent_decode_str;
use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};

use crate::fpuzzles;

/// What is unpacked can grow with the square of this, which keeps it below 64 MiB.
const LONGEST: usize = 10_000;
/// How `{"` starts once it is compressed.
const START: &str = "N4";

/// The puzzle of the first such link in `line`, and what follows it.
pub(crate) fn unpack(line: &str) -> Result<Option<(Grid, &str)>, Message> {
    let is_marked = |&at: &usize| {
        ["?load=", "&load=", "fpuzzles", "fpuz"].iter().any(|mark| line[..at].ends_with(mark))
    };
    let Some(start) = memchr::memmem::find_iter(line.as_bytes(), START).find(is_marked) else {
        return Ok(None);
    };
    let is_data = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/=%".contains(byte);
    let (data, rest) = line[start..].split_at(line[start..].bytes().take_while(is_data).count());
    // A form turns `+` into a space, and the decoder looks one character past the end.
    let data = percent_decode_str(data).decode_utf8_lossy().replace(' ', "+") + "A";
    if data.len() > LONGEST {
        return Err(message!("puzzles-long-link"));
    }
    let json = lz_str::decompress_from_base64(&data).filter(|json| json.len() <= 1 << 20);
    let file = json.and_then(|json| serde_json::from_str(&String::from_utf16_lossy(&json)).ok());
    Ok(Some((fpuzzles::read(&file.ok_or(message!("puzzles-damaged-link"))?)?, rest)))
}

/// Whether `link` holds SudokuPad's own format, which only says what to draw.
pub(super) fn is_drawing(link: &str) -> bool {
    let is_packed = |piece: &str| piece.len() > 20 || piece.get(3..5) == Some(START);
    let is_marked = |piece: &&str| piece.starts_with("scl") || piece.starts_with("ctc");
    is_on_site(link) && link.split(['/', '=']).filter(is_marked).any(is_packed)
}

fn is_on_site(link: &str) -> bool {
    let sites = ["sudokupad", "crackingthecryptic.", "cracking-the-cryptic.", "f-puzzles.com"];
    let host = link.trim_start_matches('/').split(['/', '?']).next().unwrap_or_default();
    sites.iter().any(|site| host.contains(site))
}

/// Why a `link` to one of these sites has no puzzle that can be read.
pub(super) fn lack(link: &str) -> Option<Message> {
    if is_drawing(link) {
        Some(message!("puzzles-scl-link"))
    } else {
        is_on_site(link).then(|| message!("puzzles-short-link"))
    }
}
