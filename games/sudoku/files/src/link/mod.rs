//! Links that carry their puzzle in the query, the path or the fragment. Nothing is fetched.

mod own;
mod packed;
mod sudokuwiki;

use std::ops::Range;

use fluent_uri::UriRef;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};

pub(crate) use self::packed::unpack;
use crate::{field, region_map};

/// What browsers show as it is, though a strict link may not hold it.
const UNESCAPED: &AsciiSet =
    &CONTROLS.add(b'[').add(b']').add(b'{').add(b'}').add(b'|').add(b'\\').add(b'^');

/// Where the first link of `line` is, without its scheme.
pub(crate) fn locate(line: &str) -> Option<Range<usize>> {
    let start = line.char_indices().find_map(|(at, letter)| match letter {
        ':' => line[at..].starts_with("://").then_some(at + 1),
        'w' => line[at..].starts_with("www.").then_some(at),
        _ => None,
    })?;
    let rest = &line[start..];
    // In Markdown, `](` parts the text of a link from its address.
    let length = rest.char_indices().find(|&(at, letter)| {
        letter.is_whitespace() || "\"<>`".contains(letter) || rest[at..].starts_with("](")
    });
    Some(start..start + length.map_or(rest.len(), |(at, _)| at))
}

/// The grids that `link` carries. A damaged link carries none.
pub(crate) fn grids(link: &str) -> Result<Vec<Grid>, Message> {
    let link = link.trim_end_matches([',', ';', ':', '!', '?', ')', ']', '\'']);
    let escaped = utf8_percent_encode(link, UNESCAPED).to_string();
    let Ok(parsed) = UriRef::parse(escaped.as_str()) else { return Ok(Vec::new()) };
    let (path, query) = (parsed.path().as_str(), parsed.query().map_or("", |it| it.as_str()));
    let fragment = parsed.fragment().map_or("", |it| it.as_str());
    if let Some(grids) = own::grids(query, fragment)? {
        return Ok(grids);
    }
    if packed::is_drawing(link) {
        return Ok(Vec::new());
    }
    let is_wiki = link.to_ascii_lowercase().contains("sudokuwiki.org/");
    let parts = [path, query, fragment].into_iter();
    let pieces = parts.flat_map(|part| part.split(['/', '?', '&', '=', ';']));
    let mut grids = Vec::new();
    for piece in pieces {
        let piece = piece.replace('+', " ");
        for text in percent_decode_str(&piece).decode_utf8_lossy().lines() {
            let killer = if is_wiki { sudokuwiki::killer(text)? } else { None };
            let stated = killer.or_else(|| region_map::written(text.as_bytes()));
            grids.extend(stated.map_or_else(|| without_ending(text), |grid| Ok(Some(grid)))?);
        }
    }
    // Beside a larger grid, 16 digits are an ID.
    let largest = grids.iter().map(Grid::size).max();
    grids.retain(|grid| Some(grid.size()) == largest);
    if let Some(at) = grids.iter().position(|grid| region_map::is_map(grid.cells())) {
        let map = grids.remove(at);
        grids = grids.iter().map(|it| region_map::join(it, &map)).collect::<Result<_, _>>()?;
    }
    let with_rules = |grid| if is_wiki { sudokuwiki::with_rules(grid, path) } else { Ok(grid) };
    grids.into_iter().map(with_rules).collect()
}

/// Why `link` carries no grid.
pub(crate) fn lack(link: &str) -> Message {
    packed::lack(link).unwrap_or(message!("puzzles-bare-link"))
}

/// The grid in `text`, which may end in a file's extension or a sentence's full stop.
fn without_ending(text: &str) -> Result<Option<Grid>, Message> {
    let is_extension = |end: &str| end.len() > 2 && end.bytes().all(|b| b.is_ascii_lowercase());
    let text = text.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(text, |(a, _)| a);
    let bare = text.trim_end_matches(['.', ')', ']', '!', '\'']);
    if !bare.contains('.') && bare.contains(|c: char| !matches!(c, '1'..='9')) {
        return field::grid(bare);
    }
    // Dots are its empty cells, so only their count tells whether the last is a full stop.
    let shorter = text.strip_suffix('.').and_then(|text| field::grid(text).ok().flatten());
    shorter.map_or_else(|| field::grid(text), |grid| Ok(Some(grid)))
}
