//! Names that players chose, which may be of any length, in places that are not.

use egui::Painter;
use pocketcade_ui::widgets::Text;

use super::script::masked;
use crate::deck::label::shortened;

/// A caption is cut short rather than written smaller than this.
pub(super) const SMALLEST: f32 = 11.0;

/// `text` in one line of `width`, at `size` or as near it as fits. If that would be too small to
/// read, it takes up to `lines` lines, and loses its end if those are too few.
pub(super) fn caption(painter: &Painter, text: &str, size: f32, width: f32, lines: usize) -> Text {
    let text = masked(painter.ctx(), text);
    let sizes = std::iter::successors(Some(size), |size| Some(size - 0.5));
    let mut whole = sizes.take_while(|&size| size > SMALLEST).map(|size| Text::new(&text, size));
    let cuts = (1..text.chars().count()).rev().map(|length| shortened(&text, length) + "…");
    let fits = |text: &String| {
        widest_word(painter, text) <= width
            && Text::new(text, SMALLEST).galley(painter, width).rows.len() <= lines
    };
    whole.find(|it| it.width(painter) <= width).unwrap_or_else(|| {
        Text::new([text.clone()].into_iter().chain(cuts).find(fits).unwrap_or_default(), SMALLEST)
    })
}

/// The least width in which no word of a caption is cut.
pub(super) fn widest_word(painter: &Painter, text: &str) -> f32 {
    text.split(' ').map(|word| Text::new(word, SMALLEST).width(painter)).fold(0.0, f32::max)
}
