//! The cards on the table, and what a tap on one does.

use egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use pocketcade_console::program::{Input, Live};
use pocketcade_kernel::{Cursor, Key};
use pocketcade_pairs_rules::Card;
use pocketcade_ui::Intents;
use pocketcade_ui::theme::palette;
use pocketcade_ui::widgets::{Cut, Grid, Touch};
use pocketcade_ui::words::{say, text};

use super::card::{CHANGE_SECONDS, Place, Side, radius};
use crate::game::LargePairs;
use crate::program::Pairs;
use crate::size::Size;

/// A card's longer side is at most this many of its shorter.
const OBLONG: f32 = 1.4;
/// The table scrolls rather than have smaller places. Under the largest text this fits a finger.
const LEAST_PLACE: f32 = 22.0;
/// The table is turned only if that makes the cards this much larger.
const WORTH_TURNING: f32 = 1.1;
/// In the relaxed way no tap hides a miss for this long, once its second card has turned.
const MISS_SECONDS: f64 = 1.0;

/// Where the places lie, with no gaps between them.
pub(super) struct Layout {
    size: Size,
    rect: Rect,
    place: Vec2,
    /// Whether the rows run down the screen.
    is_turned: bool,
}

impl Layout {
    pub(super) fn new(room: Rect, size: Size) -> Self {
        let [upright, turned] = [false, true].map(|is_turned| {
            let counts = vec2(size.columns().into(), size.rows().into());
            let counts = if is_turned { counts.yx() } else { counts };
            let most = (room.size() / counts).max(Vec2::ZERO);
            let place = most.min(most.yx() * OBLONG);
            Self { size, rect: room.at_most(place * counts), place, is_turned }
        });
        let gains = turned.place.min_elem() > WORTH_TURNING * upright.place.min_elem();
        if gains { turned } else { upright }
    }

    /// The least height in which a table of `size` is seen whole in `width`.
    pub(super) fn least_height(size: Size, width: f32) -> f32 {
        let [rows, columns] = [size.rows(), size.columns()].map(|it| f32::from(it) * LEAST_PLACE);
        if columns <= width { rows } else { columns }
    }

    /// The place with this number, or nothing where a short last row lacks it.
    pub(super) fn spot(&self, place: u8) -> Rect {
        let at = Cursor::of(place, self.size.columns());
        let steps = vec2(at.column.into(), at.row.into());
        let steps = if self.is_turned { steps.yx() } else { steps };
        let spot = Rect::from_min_size(self.rect.min + self.place * steps, self.place);
        if place < self.size.cards() { spot } else { Rect::NOTHING }
    }
}

#[derive(Default)]
pub(super) struct Table {
    places: Vec<Place>,
    /// The attempt whose miss is in view, and since when.
    miss: Option<(u16, f64)>,
    pub(super) is_turned: bool,
}

impl Table {
    /// Lets the cards jump to how they lie, without turning.
    pub(super) fn skip_motion(&mut self) {
        self.places.clear();
    }

    pub(super) fn show(&mut self, ui: &mut Ui, room: Rect, pairs: &Pairs, intents: &mut Intents) {
        let (game, now) = (pairs.game(), ui.input(|input| input.time));
        let (size, layout) = (game.size(), Layout::new(room, game.size()));
        self.is_turned = layout.is_turned;
        let since = self.miss.filter(|&(attempt, _)| attempt == game.round.attempts());
        self.miss = (game.round.verdict() == Some(false))
            .then(|| since.unwrap_or((game.round.attempts(), now)));
        self.paint(ui, &layout, game);

        let value_of = |place| pairs.cell(Cursor::of(place, size.columns())).as_ref().map(text);
        let grid = Grid {
            name: say!("pairs-view-table"),
            rect: layout.rect,
            rows: size.rows(),
            columns: size.columns(),
            cursor: game.round.cursor(),
            rect_of: &|place| layout.spot(place),
            value_of: &|place| value_of(place).unwrap_or_default(),
        };
        match grid.show(ui) {
            Some((at, Touch::Focus)) => intents.input(Input::Point(at)),
            Some((at, _)) if let Some(at) = self.meant_by_tap(game, at, now) => {
                intents.input(Input::Point(at));
                intents.input(Key::Enter);
            }
            _ => {}
        }
    }

    /// The place that a tap on `at` selects, if any.
    fn meant_by_tap(&self, game: &LargePairs, at: Cursor, now: f64) -> Option<Cursor> {
        let (is_relaxed, is_match) = (game.rules.relaxed, game.rules.is_match());
        match self.miss {
            Some((_, since)) if is_relaxed && now - since < CHANGE_SECONDS + MISS_SECONDS => None,
            // Selecting one of the two only turns them back, and makes no move for the next player.
            Some(_) if is_relaxed && is_match => {
                let up = game.places_up().next()?;
                Some(Cursor::of(up, game.size().columns()))
            }
            _ if is_match && game.round.verdict().is_some() => None,
            _ => Some(at),
        }
    }

    fn paint(&mut self, ui: &Ui, layout: &Layout, game: &LargePairs) {
        let (cards, now) = (game.size().cards(), ui.input(|input| input.time));
        if self.places.len() != usize::from(cards) {
            self.places = (0..cards).map(|place| Place::new(side(game, place))).collect();
        }
        let margin = (layout.place.min_elem() * 0.05).max(1.5);
        for (index, place) in (0..).zip(&mut self.places) {
            // Face up, nothing turns, so a card that is picked is marked by its size as well.
            let is_picked = game.is_picked(index);
            let rect = layout.spot(index).shrink(if is_picked { 2.2 * margin } else { margin });
            place.follow(side(game, index), now);
            place.paint(ui.painter(), rect, now);

            let is_under_cursor = index == game.round.cursor_place();
            let colour = match game.round.verdict() {
                Some(true) if game.is_up(index) => palette().teal,
                Some(false) if is_picked => palette().red,
                _ if is_picked => palette().accent,
                _ if is_under_cursor && game.rules.face_up => palette().grey,
                _ if is_under_cursor => palette().accent,
                _ => continue,
            };
            let stroke =
                Stroke::new(if is_picked { 1.9 * margin } else { 0.7 * margin + 0.5 }, colour);
            let ring = rect.expand(0.3 * margin);
            ui.painter().rect_stroke(ring, 1.15 * radius(rect), stroke, StrokeKind::Outside);
        }
    }
}

fn side(game: &LargePairs, place: u8) -> Side {
    let hidden = if game.card(place) == Card::Gone { Side::Gone } else { Side::Back };
    game.face(place).map_or(hidden, Side::Front)
}
