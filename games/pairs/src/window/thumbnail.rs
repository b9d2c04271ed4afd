//! A saved round's picture in the launcher: the cards that are left on its table.

use std::any::Any;

use pocketcade_pairs_rules::Card;
use pocketcade_ui::Thumbnail;
use pocketcade_ui::theme::{PAPER, TEAL, shade};
use pocketcade_ui::widgets::Sketch;

use super::card::BACK;
use crate::program::Pairs;

pub(crate) const THUMBNAIL: Thumbnail = Thumbnail(paint);

fn paint(sketch: Sketch<'_>, round: &dyn Any) {
    let Some(game) = round.downcast_ref::<Pairs>().map(Pairs::game) else { return };
    let (rows, columns) = (game.size().rows(), game.size().columns());
    let step = 1.8 / f32::from(rows.max(columns));
    let along = |line: u8, of: u8| (f32::from(line) - f32::from(of) / 2.0 + 0.08) * step;
    sketch.block([-1.0, -1.0], [1.0, 1.0], 0.14, shade(TEAL, -0.5));
    for place in 0..game.size().cards() {
        let colour = match game.card(place) {
            Card::Down => BACK,
            Card::Up(_) => PAPER,
            Card::Gone => shade(TEAL, -0.62),
        };
        let corner = [along(place % columns, columns), along(place / columns, rows)];
        sketch.block(corner, corner.map(|it| it + 0.84 * step), 0.15 * step, colour);
    }
}
