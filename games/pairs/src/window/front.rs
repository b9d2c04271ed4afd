//! What the front of a card shows: a picture, words, dots or a photo.

use std::task::Poll;

use egui::epaint::RectShape;
use egui::{Color32, Painter, Rect, Vec2, pos2, vec2};
use pocketcade_ui::theme::{INK, PAPER};
use pocketcade_ui::widgets::{Sketch, Text};
use pocketcade_ui::words::say;

use super::deck_pictures::DECK_PICTURES;
use super::level_pictures::{BLUE, LEVEL_PICTURES, Picture, RED};
use super::{album, script};
use crate::deck::face::PICTURES;
use crate::deck::{BuiltIn, Deck, Face};

const _: () = assert!(LEVEL_PICTURES.len() + DECK_PICTURES.len() == PICTURES.len());

pub(super) const FISH: Face = Face::Picture(8);
/// A word is broken across lines rather than written smaller than this. On a large card that is an
/// eighth of it, and on one of few points, as large text makes it, a fifth.
const SMALLEST_WHOLE_WORD: f32 = 10.0;
/// Text cannot be squeezed, so it shows only on a card that is turned at least this far.
const BREADTH_FOR_TEXT: f32 = 0.85;

fn picture(index: u8) -> &'static Picture {
    let index = usize::from(index);
    LEVEL_PICTURES.get(index).unwrap_or_else(|| &DECK_PICTURES[index - LEVEL_PICTURES.len()])
}

pub(crate) fn ground(face: &Face) -> Color32 {
    if let Face::Picture(index) = *face { picture(index).ground } else { PAPER }
}

/// Paints `face` within the edge of a card.
pub(crate) fn paint(painter: &Painter, room: Rect, face: &Face, breadth: f32) {
    let sketch = |share| Sketch::new(painter, room.scale_from_center(share)).narrowed(breadth);
    let written = || (breadth > BREADTH_FOR_TEXT).then(|| words(painter, room, &face.label()));
    match *face {
        Face::Picture(index) => (picture(index).paint)(sketch(0.82)),
        Face::Dots(count) => dots(sketch(0.94), count),
        Face::Photo { id, .. } => match album::texture(painter.ctx(), id) {
            Poll::Ready(Some(texture)) => {
                let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                let (square, radius) =
                    (sketch(1.0).square([0.0; 2], 1.0), room.size().min_elem() * 0.08);
                let shape = RectShape::filled(square, radius, Color32::WHITE);
                painter.add(shape.with_texture(texture, whole));
            }
            Poll::Ready(None) => _ = written(),
            Poll::Pending => {}
        },
        _ => _ = written(),
    }
}

/// Up to six as on a die, and more in rows of five, with another colour for the second ten.
fn dots(sketch: Sketch<'_>, count: u8) {
    const DIE: [&[[f32; 2]]; 6] = [
        &[[0.0, 0.0]],
        &[[-1.0, -1.0], [1.0, 1.0]],
        &[[-1.0, -1.0], [0.0, 0.0], [1.0, 1.0]],
        &[[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]],
        &[[-1.0, -1.0], [1.0, -1.0], [0.0, 0.0], [-1.0, 1.0], [1.0, 1.0]],
        &[[-1.0, -1.0], [1.0, -1.0], [-1.0, 0.0], [1.0, 0.0], [-1.0, 1.0], [1.0, 1.0]],
    ];
    if let Some(pips) = DIE.get(usize::from(count).wrapping_sub(1)) {
        return pips.iter().for_each(|pip| sketch.disc(pip.map(|it| 0.58 * it), 0.24, BLUE));
    }
    let middle = vec2(2.0, f32::from(count.div_ceil(5)) / 2.0 - 0.5);
    for dot in 0..count {
        let centre = (vec2((dot % 5).into(), (dot / 5).into()) - middle) * vec2(0.4, 0.46);
        sketch.disc(centre.into(), 0.16, if dot < 10 { BLUE } else { RED });
    }
}

/// As large as fits, wrapped between words where it can be.
fn words(painter: &Painter, room: Rect, label: &str) {
    const MEASURED_AT: f32 = 20.0;
    let room = room.scale_from_center(0.94);
    let undrawn =
        script::undrawn(painter.ctx(), label).map(|it| say!("pairs-script-card", script = it));
    let label = undrawn.as_deref().unwrap_or(label);
    let widths =
        label.split_inclusive([' ', '-']).map(|it| Text::new(it, MEASURED_AT).width(painter));
    let whole = 0.94 * MEASURED_AT * room.width() / widths.fold(1.0, f32::max);
    let side = room.size().min_elem();
    let largest = whole.max(SMALLEST_WHOLE_WORD.min(side / 5.0).max(side / 8.0)).min(0.7 * side);
    // Few sizes keep the font atlas small while a card shrinks away.
    let sizes = (0..32).rev().map(|step| (5.0 * 1.13f32.powi(step)).floor()).chain([4.0, 3.0, 2.0]);
    let laid_out = |size| (size, Text::new(label, size).galley(painter, room.width()));
    let mut layouts = sizes.filter(|&size| size <= largest).map(laid_out);
    let Some((size, galley)) = layouts.find(|(_, it)| it.size().y <= room.height()) else { return };
    let top = room.center().y - galley.size().y / 2.0;
    for row in &galley.rows {
        let centre = pos2(room.center().x, top + row.rect().center().y);
        let line = Rect::from_center_size(centre, Vec2::X * room.width());
        Text::new(row.text().trim(), size).colour(INK).bold().inscribe_centred(painter, line);
    }
}

/// The card that stands for `deck`.
pub(super) fn cover(deck: &Deck) -> Face {
    let words = |text: &str| Face::Words(text.into());
    match deck.built_in {
        Some(BuiltIn::Pictures) => FISH,
        Some(BuiltIn::Letters) => words("Aa"),
        Some(BuiltIn::RomanianLetters) => words("Ăă"),
        Some(BuiltIn::Counting) => Face::Dots(3),
        Some(BuiltIn::Sums) => words("1+2"),
        Some(BuiltIn::Times) => words("2×3"),
        Some(BuiltIn::Words) => words("cat"),
        Some(BuiltIn::RomanianWords) => words("pisică"),
        None => deck.pairs.first().map_or(words(""), |[first, _]| first.clone()),
    }
}
