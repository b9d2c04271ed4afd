//! Pocketcade's own links to a daily puzzle, and to puzzles that are too long for a query.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use chrono::{Datelike, NaiveDate};
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use percent_encoding::percent_decode_str;
use pocketcade_sudoku_solver::{Dealer, Grade, Grid, Rule, Variant};
use pocketcade_words::{Message, message};

use crate::{field, fpuzzles};

/// The puzzles that the link with this `query` and `fragment` names or has packed.
pub(super) fn grids(query: &str, fragment: &str) -> Result<Option<Vec<Grid>>, Message> {
    if value(query, "game").is_none_or(|game| game != "shape-sudoku") {
        return Ok(None);
    }
    let packed = value(fragment, "puzzle").and_then(|packed| BASE64.decode(packed).ok());
    let Some(text) = packed.and_then(|it| decompress_to_vec_with_limit(&it, 1 << 20).ok()) else {
        return Ok(daily(query).map(|grid| vec![grid]));
    };
    let read = |line: &str| match serde_json::from_str(line) {
        Ok(file) if fpuzzles::is_meant(&file) => fpuzzles::read(&file),
        _ => field::grid(line)?.ok_or(message!("puzzles-damaged-link")),
    };
    let text = String::from_utf8_lossy(&text);
    text.lines().filter(|line| !line.starts_with('#')).map(read).collect::<Result<_, _>>().map(Some)
}

fn daily(query: &str) -> Option<Grid> {
    let date: NaiveDate = value(query, "daily")?.parse().ok()?;
    let grade = value(query, "grade").map_or(Ok(Grade::Medium), |it| it.parse()).ok()?;
    let size = value(query, "size").map_or(Ok(9), |it| it.parse()).ok()?;
    let rules = value(query, "rules").unwrap_or_default();
    let rules: Result<Vec<Rule>, _> = rules.split_terminator(',').map(str::parse).collect();
    let variant = Variant::new(size, &rules.ok()?).ok()?;
    (1..=9999)
        .contains(&date.year())
        .then(|| Dealer::daily(date.num_days_from_ce(), variant, grade).finish())
}

fn value(pairs: &str, name: &str) -> Option<String> {
    let value = pairs.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    Some(percent_decode_str(value.trim_end_matches('.')).decode_utf8_lossy().into())
}
