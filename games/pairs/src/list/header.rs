//! The lines in which Anki and Excel say how a file is written.

use super::Separator;
use super::rows::is_remark;
use crate::deck::label::tidy;

#[derive(Clone, Debug, Default)]
pub(super) struct Header {
    pub(super) separator: Option<Separator>,
    pub(super) is_html: bool,
    /// Those that hold a note's id, type, deck or tags, from 0.
    pub(super) other_columns: Vec<usize>,
}

impl Header {
    pub(super) fn of(text: &str) -> Self {
        let mut header = Self::default();
        for line in text.lines().take_while(|line| line.trim().is_empty() || is_remark(line)) {
            let anki = line.strip_prefix('#').and_then(|line| line.split_once(':'));
            let Some((key, value)) = anki.or(line.split_once('=')) else { continue };
            match &*key.trim().to_lowercase() {
                "separator" | "sep" => {
                    header.separator = Separator::named(value).or(Separator::named(value.trim()));
                }
                "html" => header.is_html = value.trim().eq_ignore_ascii_case("true"),
                "guid column" | "notetype column" | "deck column" | "tags column" => {
                    let column = value.trim().parse().ok().and_then(|it: usize| it.checked_sub(1));
                    header.other_columns.extend(column);
                }
                _ => {}
            }
        }
        header
    }

    /// What a card shows of `cell`.
    pub(super) fn label(&self, cell: &str) -> String {
        let mut pieces = cell.split("[sound:");
        let first = pieces.next().unwrap_or_default();
        let rest = pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after));
        let silent: String = [first].into_iter().chain(rest).collect();
        tidy(&if self.is_html { nanohtml2text::html2text(&silent) } else { silent })
    }
}
