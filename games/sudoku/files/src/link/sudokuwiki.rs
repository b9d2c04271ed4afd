//! The links of SudokuWiki, where the page names the rules and `bd` holds the puzzle.

use pocketcade_sudoku_solver::{Grid, Rule};
use pocketcade_words::{Message, message};

use crate::cells::{self, is_number};
use crate::error::lacked;
use crate::rule_names::foreign_in_prose;
use crate::shapes;

/// The killer of 81 colours, a comma and 81 sums of two digits, if `board` has a comma there.
pub(super) fn killer(board: &str) -> Result<Option<Grid>, Message> {
    let Some((colours, sums)) = board.split_once(',').filter(|(_, sums)| sums.len() > 100) else {
        return Ok(None);
    };
    let sums = sums.trim_end_matches('.');
    if !(is_number(colours) && is_number(sums) && [colours.len(), sums.len()] == [81, 162]) {
        return Err(message!("puzzles-damaged-link"));
    }
    let sum = |digits: &[u8]| u16::from(10 * (digits[0] - b'0') + (digits[1] - b'0'));
    let sums = Vec::from_iter(sums.as_bytes().chunks(2).map(sum));
    let rules = shapes::with_usual_boxes(shapes::lines(9)?)?;
    Ok(Some(shapes::with_cages(rules, &shapes::patches(9, colours.as_bytes()), &sums)?.into()))
}

/// `grid` with the rules of the solver at `path`.
pub(super) fn with_rules(grid: Grid, path: &str) -> Result<Grid, Message> {
    let (page, rules) = (path.to_ascii_lowercase(), grid.rules().clone());
    let is_unstated =
        |rule: &Rule| page.contains(&rule.to_string()) && !grid.rules().names().contains(rule);
    let rules = if let Some(rule) = [Rule::Jigsaw, Rule::Killer].into_iter().find(is_unstated) {
        return Err(message!("puzzles-rule-unstated", rule = rule.to_string()));
    } else if foreign_in_prose(&page).is_some()
        || page.contains("colour") && page.contains("sudoku")
    {
        return Err(lacked(&[cells::excerpt(path.trim_start_matches('/'))]));
    } else if page.contains("sudokux") {
        shapes::with_diagonals(rules)
    } else if page.contains("windoku") {
        rules.with_windows().map_err(shapes::fault)?
    } else {
        rules
    };
    Ok(grid.clone().with_rules(rules).unwrap_or(grid))
}
