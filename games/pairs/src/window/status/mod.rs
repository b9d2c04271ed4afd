//! The status of the round: the piles, the clock and what has just happened.

mod counts;
mod news;

use egui::{Rect, Ui, vec2};
use pocketcade_ui::theme::{GAP, NARROW, TARGET};
use pocketcade_ui::widgets::{Cut, fitting};

use self::news::WrittenOut;
use super::table::Layout;
use crate::game::LargePairs;

const WIDTH: f32 = 700.0;
const HEADING: f32 = 28.0;
const SIDE_PANEL: f32 = 152.0;
/// In a room this much wider than tall, the status goes beside the cards.
const SIDEWAYS: f32 = 1.75;

/// The height in which the status and the whole table are seen, one above or beside the other.
pub(super) fn least_height(game: &LargePairs, width: f32) -> f32 {
    let table = Layout::least_height(game.size(), width - SIDE_PANEL - GAP);
    let beside = if width < NARROW { f32::INFINITY } else { table };
    beside.max(Stack::new(game, SIDE_PANEL).height()).min(height_above(game, width))
}

fn height_above(game: &LargePairs, width: f32) -> f32 {
    Stack::new(game, width.min(WIDTH)).height() + GAP + Layout::least_height(game.size(), width)
}

/// Cuts a place for itself from `room`.
pub(super) fn show(ui: &mut Ui, room: &mut Rect, game: &LargePairs) {
    let is_low = room.height() < height_above(game, room.width()).floor();
    if room.width() >= NARROW && (is_low || room.aspect_ratio() > SIDEWAYS) {
        show_beside(ui, room.cut_right(SIDE_PANEL), game);
    } else {
        let stack = Stack::new(game, room.width().min(WIDTH));
        stack.show(ui, room.cut_top(stack.height()), game);
    }
}

/// The heading, each count and the news in a column, if `room` is tall enough for that.
fn show_beside(ui: &mut Ui, room: Rect, game: &LargePairs) {
    let (count, words) = (counts::count(game), WrittenOut::for_large_cards(game, SIDE_PANEL));
    let news_height = words.height().max(2.0 * HEADING);
    let height = HEADING + GAP + count as f32 * (counts::TALL + GAP) + news_height;
    if height > room.height() {
        return Stack::new(game, SIDE_PANEL).show(ui, room, game);
    }
    let mut room = room.at_most(vec2(SIDE_PANEL, height));
    news::heading(ui, room.cut_top(HEADING), game);
    let place = room.cut_bottom(news_height);
    if !words.show(ui, place, game)
        && let Some(text) = news::verdict(game).or_else(|| news::clock(game))
    {
        text.centred(ui, place);
    }
    counts::show(ui, room, 1, game);
}

/// A line for the heading and the news, above the counts in as many rows as they need.
struct Stack {
    width: f32,
    words: WrittenOut,
    columns: usize,
    counts_height: f32,
}

impl Stack {
    fn new(game: &LargePairs, width: f32) -> Self {
        let count = counts::count(game);
        let rows = count.div_ceil(fitting(width, counts::LEAST_WIDTH));
        let (words, row) = match (width < NARROW, game.rules.is_match()) {
            (true, _) => (WrittenOut::for_small_cards(game, width), counts::LOW),
            (false, true) => (WrittenOut::for_large_cards(game, width), counts::TALL),
            (false, false) => (WrittenOut::for_large_cards(game, width), TARGET),
        };
        let counts_height = rows as f32 * (row + GAP) - GAP;
        Self { width, words, columns: count.div_ceil(rows), counts_height }
    }

    fn height(&self) -> f32 {
        self.words.height().max(HEADING) + GAP + self.counts_height
    }

    fn show(&self, ui: &mut Ui, room: Rect, game: &LargePairs) {
        let mut line = room.at_most(vec2(self.width, self.height()));
        let below = line.cut_bottom(self.counts_height);
        if !self.words.show(ui, line, game) {
            self.show_line(ui, line, game);
        }
        counts::show(ui, below, self.columns, game);
    }

    /// Where it is narrow, the verdict takes the place of the heading.
    fn show_line(&self, ui: &mut Ui, mut line: Rect, game: &LargePairs) {
        let (verdict, clock) = (news::verdict(game), news::clock(game));
        let width = match (&verdict, &clock) {
            _ if self.width >= NARROW => self.width / 2.0,
            (Some(_), _) => self.width,
            (None, Some(_)) => TARGET,
            (None, None) => 0.0,
        };
        let place = line.cut_right(width);
        if line.is_positive() {
            news::heading(ui, line, game);
        }
        if let Some(text) = verdict.or(clock) {
            text.centred(ui, place);
        }
    }
}
