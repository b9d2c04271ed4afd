//! Finding the column that a user means.

use pocketcade_analysis::{Column, Table};
use pocketcade_words::{Message, message};

use super::compute;

/// How many headings an error lists.
const LISTED: usize = 12;

/// The column with this heading, with or without its unit and in any letter case where that is not
/// ambiguous; or with this number, from 1; or that a formula after `=` computes.
pub(crate) fn column(table: &Table, asked: &str) -> Result<Column, Message> {
    let asked = asked.trim();
    // A number means a place even where a heading is a number, so that every column has a name.
    if let Ok(number) = asked.parse() {
        return numbered(table, number);
    }
    match (named(&table.columns, asked)?, asked.strip_prefix('=')) {
        (Some(index), _) => Ok(table.columns[index].clone()),
        (None, Some(formula)) => compute::column(&table.columns, formula),
        (None, None) => Err(missing(table, asked)),
    }
}

/// The column with this number among those that are not empty, or else the last of them.
pub(super) fn usual(table: &Table, number: usize) -> Result<Column, Message> {
    let filled = table.columns.iter().filter(|it| it.values.iter().any(|it| it.is_finite()));
    let found = filled.take(number).last().cloned();
    found.map_or_else(|| numbered(table, number.min(table.columns.len())), Ok)
}

fn numbered(table: &Table, number: usize) -> Result<Column, Message> {
    let found = table.columns.get(number.wrapping_sub(1));
    found.cloned().ok_or_else(|| missing(table, &number.to_string()))
}

/// The index of the one column that answers to `asked`, if any does.
pub(super) fn named(columns: &[Column], asked: &str) -> Result<Option<usize>, Message> {
    let spellings: [fn(&str) -> String; 2] = [plain, |text| plain(text).to_lowercase()];
    for spelt in spellings {
        for label in [Column::heading, |column: &Column| column.name.clone()] {
            let answers = |index: &usize| spelt(&label(&columns[*index])) == spelt(asked);
            match &Vec::from_iter((0..columns.len()).filter(answers))[..] {
                [] => {}
                [only] => return Ok(Some(*only)),
                several => {
                    let columns = Message::one_of(headings(columns, several));
                    let name = Message::quoted(asked);
                    return Err(message!("study-unclear-column", name = name, columns = columns));
                }
            }
        }
    }
    Ok(None)
}

/// Without what differs between two ways to type one heading.
fn plain(text: &str) -> String {
    let text = crate::formula::typed(text).replace('[', "(").replace(']', ")");
    text.replace(char::is_whitespace, "")
}

fn missing(table: &Table, asked: &str) -> Message {
    if table.columns.is_empty() {
        return message!("study-empty");
    }
    let all = Vec::from_iter(0..table.columns.len());
    let columns = Message::all_of(headings(&table.columns, &all));
    message!("study-no-column", name = Message::quoted(asked), columns = columns)
}

fn headings(columns: &[Column], indices: &[usize]) -> Vec<Message> {
    let listed = indices.iter().take(LISTED).map(|&it| Message::quoted(&columns[it].heading()));
    listed.chain((indices.len() > LISTED).then(|| Message::verbatim("..."))).collect()
}
