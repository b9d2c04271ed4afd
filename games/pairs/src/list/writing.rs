//! Writing rows in the way of a list, so that they read back as they were meant.

use super::rows::{self, REMOVED};
use super::{Entry, Layout, Separator, WordList};

impl WordList {
    /// A new list of `pairs`, and what must be said of its layout to read just those from it.
    pub(crate) fn write(pairs: &[[String; 2]]) -> (String, Layout) {
        let plain = Self { columns: [0, 1], ..Self::default() };
        let are_lone =
            pairs.iter().all(|[first, second]| first == second && !first.starts_with('#'));
        let line = |pair: &[String; 2]| plain.line(&pair[..if are_lone { 1 } else { 2 }]) + "\n";
        let text: String = pairs.iter().map(line).collect();
        let is_plain = Self::read(&text, Layout::default()).is_ok_and(|it| it.pairs().eq(pairs));
        let layout = if is_plain { Layout::default() } else { plain.layout() };
        (text, layout)
    }

    /// How it was read, so that a change to one row changes no other.
    pub(crate) fn layout(&self) -> Layout {
        let separator = Some(self.separator.unwrap_or(Separator::Equals));
        Layout { separator, columns: Some(self.columns), has_heading: Some(self.has_heading) }
    }

    /// The text of a row that has these `labels` in the two columns, and the `others` beside them.
    pub(crate) fn row(&self, labels: &[String; 2], others: &[String]) -> String {
        let mut cells = if others.len() > 1 { others.to_vec() } else { Vec::new() };
        cells.resize(cells.len().max(self.columns[0].max(self.columns[1]) + 1), String::new());
        self.columns
            .iter()
            .zip(labels)
            .for_each(|(&column, label)| cells[column].clone_from(label));
        self.line(&cells)
    }

    /// The text that removes `entry`, or brings it back if it is removed.
    pub(crate) fn toggled(&self, entry: &Entry) -> String {
        let mark = if entry.row.is_removed { "" } else { REMOVED };
        mark.to_owned() + &self.line(&entry.row.cells)
    }

    fn line(&self, cells: &[String]) -> String {
        let separator = self.separator.unwrap_or(Separator::Equals);
        let cell = |label: &String| {
            let text = match self.header.is_html {
                true => label.replace('&', "&amp;").replace('<', "&lt;"),
                false => label.clone(),
            };
            let is_plain = separator.find(&format!(" {text} ")).is_none()
                && !text.starts_with(['"', '>'])
                && !rows::is_remark(&text)
                && !text.starts_with(['•', '-', '*'])
                && rows::after_number(&format!("{text} x")).is_none();
            if is_plain || text.is_empty() {
                text
            } else {
                format!("\"{}\"", text.replace('"', "\"\""))
            }
        };
        Vec::from_iter(cells.iter().map(cell)).join(separator.text())
    }
}
