//! The player's six colours. Each has a pattern, so that none needs to be told by its hue.

use egui::{Color32, Painter, Rect, Stroke, Vec2, vec2};
use pocketcade_ui::theme::shade;
use pocketcade_words::{Message, message};

use crate::game::COLOURS;

/// Each tint, and the ways in which its lines run. The last has dots.
const LOOKS: [(Color32, &[Vec2]); COLOURS as usize] = [
    (Color32::from_rgb(255, 190, 140), &[vec2(1.0, 0.0)]),
    (Color32::from_rgb(160, 212, 250), &[vec2(0.0, 1.0)]),
    (Color32::from_rgb(160, 226, 160), &[vec2(1.0, -1.0)]),
    (Color32::from_rgb(246, 176, 218), &[vec2(1.0, 1.0)]),
    (Color32::from_rgb(208, 208, 214), &[vec2(1.0, 0.0), vec2(0.0, 1.0)]),
    (Color32::from_rgb(248, 238, 120), &[]),
];

pub(super) fn name(colour: u8) -> Message {
    message!("sudoku-view-colour", colour = colour)
}

/// Fills `rect` with `colour`, unless that is 0.
pub(super) fn paint(painter: &Painter, rect: Rect, colour: u8) {
    let Some(&(tint, ways)) = LOOKS.get(usize::from(colour).wrapping_sub(1)) else { return };
    let (painter, ink) = (painter.with_clip_rect(rect), shade(tint, -0.22));
    painter.rect_filled(rect, 0.0, tint);
    let step = (rect.width() / 5.0).max(3.5);
    let offsets = || (-3..=3i8).map(move |line| f32::from(line) * step);
    for way in ways.iter().map(|way| way.normalized()) {
        for middle in offsets().map(|offset| rect.center() + way.rot90() * offset) {
            let reach = way * rect.width();
            painter.line_segment(
                [middle - reach, middle + reach],
                Stroke::new((step / 6.0).max(0.8), ink),
            );
        }
    }
    if ways.is_empty() {
        for offset in offsets().flat_map(|x| offsets().map(move |y| vec2(x, y))) {
            painter.circle_filled(
                rect.center() + offset,
                (step / 6.0).max(0.8),
                shade(tint, -0.32),
            );
        }
    }
}
