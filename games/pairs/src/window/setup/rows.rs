//! Where the tiles of the choice stand: in as many rows as the width asks for.

use egui::accesskit::Role;
use egui::{Align2, Rect, Response, Ui, vec2};
use pocketcade_ui::theme::GAP;
use pocketcade_ui::widgets::{Cut, Text, fitting, group};
use pocketcade_ui::words::say;

use super::Setup;
use super::tile::{Offer, Tile};
use crate::game::LargePairs;

const MOST_IN_A_ROW: usize = 6;
const HEADING: f32 = 16.0;
const TILE: egui::Rangef = egui::Rangef { min: 58.0, max: 92.0 };
/// How much taller than the others a table's tile is, as it has one more line.
const TALLER: f32 = 1.3;
const WIDTH_FOR_TWO_COLUMNS: f32 = 660.0;

/// What became of the tiles in a frame.
#[derive(Default)]
pub(super) struct Shown {
    pub(super) pressed: Option<Offer>,
    pub(super) lit_table: Option<Response>,
}

impl Setup {
    /// They fill `height`, if it is given and is enough.
    pub(super) fn rows(&self, ui: &mut Ui, game: &LargePairs, height: Option<f32>) -> Shown {
        let (width, height) = (ui.available_width(), height.unwrap_or(0.0));
        let is_wide = width >= WIDTH_FOR_TWO_COLUMNS;
        let [left, right] = if is_wide { [0.52 * width, 0.46 * width] } else { [width; 2] };
        let first = [
            Section::new(ui, left, "deck", say!("pairs-view-deck"), self.decks()),
            Section::new(ui, left, "players", say!("pairs-view-players"), self.players()),
            Section::new(ui, left, "way", say!("pairs-view-way"), self.ways()),
        ];
        let tables = Section::new(ui, right, "table", say!("pairs-view-choose"), self.tables(game));

        // A step is a row of tiles with the gap below it.
        let first_steps = first.iter().map(|it| it.rows as f32).sum::<f32>();
        let table_steps = TALLER * tables.rows as f32;
        let (sections, steps) = match is_wide {
            true => (3.0, first_steps.max(table_steps - 0.5)),
            false => (4.0, first_steps + table_steps),
        };
        let headings = sections * (HEADING + GAP);
        let step = TILE.clamp((height - headings) / steps - GAP) + GAP;
        let needed = vec2(width, headings + steps * step - GAP);
        let mut room = ui.allocate_space(needed.max(vec2(0.0, height - 1.0))).1.at_most(needed);
        let (beside, mut shown) = (room.with_min_x(room.max.x - right), Shown::default());
        room.set_width(left);
        for section in first {
            let place = room.cut_top(HEADING + section.rows as f32 * step);
            section.show(ui, place, &mut shown);
        }
        tables.show(ui, if is_wide { beside } else { room }, &mut shown);
        shown
    }
}

/// Tiles under a heading.
struct Section {
    id: &'static str,
    name: String,
    tiles: Vec<Tile>,
    rows: usize,
}

impl Section {
    fn new(ui: &Ui, width: f32, id: &'static str, name: String, tiles: Vec<Tile>) -> Self {
        let least = tiles.iter().map(|tile| tile.least_width(ui.painter())).fold(0.0, f32::max);
        Self {
            id,
            name,
            rows: tiles.len().div_ceil(fitting(width, least).min(MOST_IN_A_ROW)),
            tiles,
        }
    }

    fn show(self, ui: &mut Ui, mut room: Rect, shown: &mut Shown) {
        Text::new(&self.name, 15.0).dim().line(ui, room.cut_top(HEADING), Align2::LEFT_CENTER);
        let is_one_choice = matches!(self.tiles[0].offer, Offer::Players(_));
        let role = if is_one_choice { Role::RadioGroup } else { Role::Group };
        let ui = &mut group(ui, self.id, room, role, &self.name);
        let (count, columns) = (self.tiles.len(), self.tiles.len().div_ceil(self.rows));
        for (index, tile) in self.tiles.into_iter().enumerate() {
            // A short last row fills the width too.
            let (row, column) = (index / columns, index % columns);
            let line = room.piece(1, self.rows, row);
            let response = tile.show(ui, line.piece(columns.min(count - row * columns), 1, column));
            if tile.is_lit && matches!(tile.offer, Offer::Table(_)) {
                shown.lit_table = Some(response.clone());
            }
            if response.clicked() {
                shown.pressed = Some(tile.offer);
            }
        }
    }
}
