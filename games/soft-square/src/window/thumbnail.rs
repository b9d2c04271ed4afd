//! A saved experiment's picture in the launcher: the square where it was left.

use std::any::Any;

use egui::{Vec2, vec2};
use pocketcade_ui::Thumbnail;
use pocketcade_ui::theme::{TEAL, rgb};
use pocketcade_ui::widgets::Sketch;

use crate::game::SoftSquare;
use crate::picture::{HEIGHT, WIDTH, marks};

pub(crate) const THUMBNAIL: Thumbnail = Thumbnail(paint);

fn paint(sketch: Sketch<'_>, round: &dyn Any) {
    let Some(game) = round.downcast_ref::<SoftSquare>() else { return };
    let [border, field, corners @ ..] = marks(&game.world);
    sketch.block([-1.0, -1.0], [1.0, 1.0], 0.14, rgb(border.rgb));
    sketch.block([-0.86, -0.86], [0.86, 0.86], 0.05, rgb(field.rgb));
    let size = vec2(WIDTH.into(), HEIGHT.into());
    let corners = corners.map(|mark| Vec2::from(mark.corner) - size / 2.0);
    let middle = corners.iter().fold(Vec2::ZERO, |sum, &corner| sum + corner / 4.0);
    // At its true size it would be a speck.
    let reach = corners.iter().map(|&corner| (corner - middle).length()).fold(1.0, f32::max);
    let corners = corners.map(|it| <[f32; 2]>::from(middle / size + (it - middle) * 0.34 / reach));
    for (index, &from) in corners.iter().enumerate() {
        for &to in &corners[..index] {
            sketch.line(&[from, to], 0.07, TEAL);
        }
    }
}
