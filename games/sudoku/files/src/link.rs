//! Links that carry their puzzle in the query, the path or the fragment. Nothing is fetched.

use std::ops::Range;

use chrono::{Datelike, NaiveDate};
use fluent_uri::UriRef;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use pocketcade_sudoku_solver::Grid;
use pocketcade_sudoku_solver::{Dealer, Grade, Variant};
use pocketcade_words::Message;

use crate::field;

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
    if let Some(grid) = parsed.query().and_then(|query| daily(query.as_str())) {
        return Ok(vec![grid]);
    }
    let parts = [Some(parsed.path().as_str()), parsed.query().map(|query| query.as_str())];
    let parts = parts.into_iter().chain([parsed.fragment().map(|fragment| fragment.as_str())]);
    let pieces = parts.flatten().flat_map(|part| part.split(['/', '?', '&', '=', ';']));
    let mut grids = Vec::new();
    for piece in pieces {
        let piece = piece.replace('+', " ");
        for text in percent_decode_str(&piece).decode_utf8_lossy().lines() {
            grids.extend(without_ending(text)?);
        }
    }
    // Beside a larger grid, 16 digits are an ID.
    let largest = grids.iter().map(Grid::size).max();
    grids.retain(|grid| Some(grid.size()) == largest);
    Ok(grids)
}

/// The puzzle of the day that the `query` of one of Pocketcade's own links names.
fn daily(query: &str) -> Option<Grid> {
    let value = |name| query.split('&').find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
    let value = |name| value(name).map(|value| value.trim_end_matches('.'));
    value("game").filter(|&game| game == "shape-sudoku")?;
    let grade = value("grade").map_or(Ok(Grade::Medium), str::parse).ok()?;
    let date: NaiveDate = value("daily")?.parse().ok()?;
    (1..=9999)
        .contains(&date.year())
        .then(|| Dealer::daily(date.num_days_from_ce(), Variant::CLASSIC, grade).finish())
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
