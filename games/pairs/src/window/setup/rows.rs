//! The rows of the choice. A tap on a table deals it.

use egui::accesskit::Role;
use egui::{Align2, Painter, Rect, Response, Ui, vec2};
use pocketcade_pairs_rules::Level;
use pocketcade_ui::theme::{GAP, INK, palette};
use pocketcade_ui::widgets::{Button, Cut, Sketch, Text, fit, group};
use pocketcade_ui::words::{say, text};

use super::Setup;
use super::tile::{option, plus, tile};
use crate::deck::{BuiltIn, Deck, Face};
use crate::game::{LargePairs, Rules, Skill};
use crate::library::Key;
use crate::size::Size;
use crate::window::card::{self, BACK};
use crate::window::front::cover;
use crate::window::symbols::{self, PLAYER_COLOURS};
use crate::window::table::Layout;
use crate::words::{deck_name, label, level_name};

/// The tables that are offered until the player asks for more.
const USUAL_TABLES: [u8; 7] = [2, 3, 4, 6, 9, 12, 18];
const DECKS_IN_A_ROW: usize = 6;
const HEADING: f32 = 16.0;
const TILE: egui::Rangef = egui::Rangef { min: 58.0, max: 92.0 };
const WIDTH_FOR_TWO_COLUMNS: f32 = 660.0;
const HEART: Face = Face::Picture(0);
const SNAIL: Face = Face::Picture(24);

thread_local! {
    static BUILT_IN: Vec<Deck> = BuiltIn::ALL.iter().map(|&deck| deck.into()).collect();
}

impl Setup {
    /// Returns the table that is lit. A tap on a table lights it.
    pub(super) fn rows(
        &mut self,
        ui: &mut Ui,
        game: &LargePairs,
        height: Option<f32>,
    ) -> Option<Response> {
        let (width, decks) = (ui.available_width(), self.offered_decks());
        let deck_rows = (decks.len() + 1).div_ceil(DECKS_IN_A_ROW);
        let is_wide = width >= WIDTH_FOR_TWO_COLUMNS;
        let table_rows = if is_wide { 0.0 } else { 3.0 };
        let headings = (if is_wide { 3.0 } else { 4.0 }) * (HEADING + GAP);
        let rows = deck_rows as f32 + 2.0 + table_rows;
        let step = TILE.clamp((height.unwrap_or(0.0) - headings) / rows - GAP) + GAP;
        let needed = vec2(width, headings + rows * step - GAP);
        let (_, all) = ui.allocate_space(needed.max(vec2(0.0, height.unwrap_or(0.0) - 1.0)));
        let mut room = all.at_most(needed);
        let tables =
            is_wide.then(|| room.cut_right(width * 0.46).with_min_x(room.max.x + 4.0 * GAP));

        let mut cut = |rows: usize| room.cut_top(HEADING + rows as f32 * step);
        let part = &mut section(ui, "deck", cut(deck_rows), Role::Group, say!("pairs-view-deck"));
        self.decks(part, &decks, deck_rows);
        let name = say!("pairs-view-players");
        self.players(&mut section(ui, "players", cut(1), Role::RadioGroup, name));
        self.ways(&mut section(ui, "way", cut(1), Role::Group, say!("pairs-view-way")));
        let (rect, name) = (tables.unwrap_or(room), say!("pairs-view-choose"));
        self.tables(&mut section(ui, "table", rect, Role::Group, name), game)
    }

    /// Of the alphabets only the language's own is offered, and one that is chosen already.
    fn offered_decks(&self) -> Vec<(Deck, Option<Key>)> {
        let (own, chosen) = (say!("pairs-alphabet"), self.choice.rules.deck.as_ref());
        let is_alphabet = |deck: &Deck| deck.built_in.is_some_and(|it| !it.capitals().is_empty());
        let mut decks = BUILT_IN.with(Vec::clone);
        decks.retain(|it| !is_alphabet(it) || it.name == own || chosen == Some(it));
        decks.sort_by_key(|it| (it.built_in != Some(BuiltIn::Pictures), !is_alphabet(it)));
        // A replay's deck is not the player's.
        decks.extend(chosen.filter(|_| self.choice.is_stale()).cloned());
        let own = self
            .own
            .library
            .decks()
            .filter_map(|own| Some((own.deck.clone().ok()?, Some(own.key))));
        decks.into_iter().map(|deck| (deck, None)).chain(own).collect()
    }

    /// A last button leads to the player's own decks.
    fn decks(&mut self, ui: &mut Ui, decks: &[(Deck, Option<Key>)], rows: usize) {
        let (room, columns) = (ui.max_rect(), (decks.len() + 1).div_ceil(rows));
        for (index, (deck, own)) in decks.iter().enumerate() {
            let library = &self.own.library;
            let title = library.decks().find(|it| Some(it.key) == *own).map(|it| library.title(it));
            let (name, face) = (title.unwrap_or_else(|| text(&deck_name(deck))), cover(deck));
            let paint = |painter: &Painter, room| card::paint_square(painter, room, &face);
            let is_on = self.choice.own == *own && self.choice.rules.deck.as_ref() == Some(deck);
            let button = Button::new(("deck", index), &name).role(Role::RadioButton).on(is_on);
            let button = button.value(text(&label(&face)));
            if tile(ui, room.piece(columns, rows, index), button, is_on, &name, paint).clicked() {
                (self.choice.rules.deck, self.choice.own) = (Some(deck.clone()), *own);
            }
        }
        if plus(ui, room.piece(columns, rows, decks.len()), "own", &say!("pairs-own-title")) {
            self.own.open();
        }
    }

    fn players(&mut self, ui: &mut Ui) {
        let room = ui.max_rect();
        let rect = |index: u8| room.piece(usize::from(Rules::MOST_PLAYERS) + 1, 1, index.into());
        for count in 1..=Rules::MOST_PLAYERS {
            let paint =
                |painter: &Painter, room| symbols::people(Sketch::new(painter, room), count);
            let is_on = self.choice.rules.players == count && self.choice.rules.computer.is_none();
            let name = say!("pairs-view-player-count", count = count);
            if option(ui, rect(count - 1), ("players", count.into()), name, is_on, paint) {
                (self.choice.rules.players, self.choice.rules.computer) = (count, None);
            }
        }
        let paint = |painter: &Painter, room| {
            symbols::computer(Sketch::new(painter, room), PLAYER_COLOURS[1])
        };
        let (name, is_on) = (say!("pairs-view-computer"), self.choice.rules.computer.is_some());
        if option(ui, rect(Rules::MOST_PLAYERS), ("computer", 0), name, is_on, paint) {
            (self.choice.rules.players, self.choice.rules.face_up) = (1, false);
            self.choice.rules.computer.get_or_insert(Skill::Easy);
        }
    }

    /// The computer's skills take the place of the face-up way, which it does not play.
    fn ways(&mut self, ui: &mut Ui) {
        let room = ui.max_rect();
        let count = if self.choice.rules.computer.is_some() { 2 + Skill::ALL.len() } else { 3 };
        let rect = |index| room.piece(count, 1, index);
        let clock = |painter: &Painter, room| symbols::stopwatch(Sketch::new(painter, room));
        if option(
            ui,
            rect(0),
            ("way", 0),
            say!("pairs-view-clock"),
            !self.choice.rules.relaxed,
            clock,
        ) {
            self.choice.rules.relaxed = false;
        }
        let snail = |painter: &Painter, room| card::paint_square(painter, room, &SNAIL);
        if option(
            ui,
            rect(1),
            ("way", 1),
            say!("pairs-way-relaxed"),
            self.choice.rules.relaxed,
            snail,
        ) {
            self.choice.rules.relaxed = true;
        }
        if self.choice.rules.computer.is_none() {
            let (name, is_on) = (say!("pairs-view-face-up"), self.choice.rules.face_up);
            let hearts = |painter: &Painter, room| {
                let room = fit(vec2(2.2, 1.0), room);
                (0..2).for_each(|it| card::paint_square(painter, room.piece(2, 1, it), &HEART));
            };
            let button = Button::new("face up", &name).on(is_on);
            self.choice.rules.face_up ^= tile(ui, rect(2), button, is_on, &name, hearts).clicked();
            return;
        }
        for (index, skill) in Skill::ALL.into_iter().enumerate() {
            let stars = |painter: &Painter, room| {
                symbols::stars(Sketch::new(painter, fit(vec2(3.0, 1.0), room)), index as u8 + 1)
            };
            let button =
                Button::new(("skill", index), say!("pairs-way-computer", skill = skill.name()));
            let is_on = self.choice.rules.computer == Some(skill);
            let caption = say!("pairs-view-skill", skill = skill.name());
            let button = button.role(Role::RadioButton).on(is_on);
            if tile(ui, rect(2 + index), button, is_on, &caption, stars).clicked() {
                self.choice.rules.computer = Some(skill);
            }
        }
    }

    fn tables(&mut self, ui: &mut Ui, game: &LargePairs) -> Option<Response> {
        let room = ui.max_rect();
        let is_usual = |size: &Size| USUAL_TABLES.contains(&size.pairs());
        let shows_all =
            self.shows_all_tables || !self.choice.rules.table.as_ref().is_none_or(is_usual);
        let sizes =
            (0..=Size::LARGEST.pairs()).filter_map(Size::of).filter(|it| shows_all || is_usual(it));
        let (columns, rows) = if shows_all { (6, 3) } else { (4, 2) };
        let mut lit = None;
        for (index, size) in sizes.enumerate() {
            let response = self.table(ui, room.piece(columns, rows, index), size, game);
            if response.clicked() {
                self.choice.rules.table = Some(size);
            }
            lit = Some(response).filter(|_| self.choice.rules.table == Some(size)).or(lit);
        }
        let last = room.piece(columns, rows, USUAL_TABLES.len());
        if !shows_all && plus(ui, last, "more", &say!("pairs-view-more")) {
            self.shows_all_tables = true;
        }
        lit
    }

    fn table(&self, ui: &mut Ui, rect: Rect, size: Size, game: &LargePairs) -> Response {
        let level = Level::ALL.into_iter().find(|&level| size == level.into());
        let is_scored = self.choice.rules.is_scored() && !self.choice.rules.face_up;
        let pairs = say!("pairs-view-size", pairs = size.pairs());
        let name = level.map_or(pairs.clone(), |level| text(&level_name(level)));
        let best = level.and_then(|level| game.round.best(level)).filter(|_| is_scored);
        let detail = best.map(|best| say!("pairs-best", score = best)).or(level.and(Some(pairs)));
        let button =
            Button::new(("table", size.pairs()), &name).enabled(self.choice.rules.can_fill(size));
        let button = detail.iter().fold(button, Button::value);
        let is_lit = self.choice.rules.table == Some(size);
        let paint = |painter: &Painter, mut room: Rect| {
            if let Some(detail) = detail.filter(|_| room.height() > 50.0) {
                let ink = if is_lit { INK } else { palette().dim_text };
                let detail = Text::new(detail, 12.0).colour(ink);
                detail.inscribe_centred(painter, room.cut_bottom(10.0));
            }
            let layout = Layout::new(room.at_most(vec2(room.width(), 0.8 * room.width())), size);
            for spot in (0..size.cards()).map(|place| layout.spot(place)) {
                painter.rect_filled(spot.scale_from_center(0.82), card::radius(spot), BACK);
            }
        };
        tile(ui, rect, button, is_lit, &name, paint)
    }
}

/// Writes `name` at the top of `room`. The rest is a group of that name.
fn section(ui: &mut Ui, id: &str, mut room: Rect, role: Role, name: String) -> Ui {
    let heading = Text::new(&name, 15.0).dim();
    heading.line(ui, room.cut_top(HEADING), Align2::LEFT_CENTER);
    group(ui, id, room, role, &name)
}
