//! Buttons with a picture on them.

use egui::accesskit::Role;
use egui::{Align2, Painter, Rect, Response, Ui, Vec2, vec2};
use pocketcade_ui::theme::{INK, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Sketch, Text, fit};

use crate::deck::{Deck, Face};
use crate::game::Skill;
use crate::library::Key;
use crate::size::Size;
use crate::window::caption::{SMALLEST, caption, widest_word};
use crate::window::card::{self, BACK};
use crate::window::front::cover;
use crate::window::symbols::{self, PLAYER_COLOURS};
use crate::window::table::Layout;

const MARGIN: Vec2 = vec2(3.0, 4.0);
const LEAST_WIDTH: f32 = 50.0;
const HEART: Face = Face::Picture(0);
const SNAIL: Face = Face::Picture(24);

/// What a tile stands for.
pub(super) enum Offer {
    /// With its key, if it is the player's.
    Deck(Deck, Option<Key>),
    NewDeck {
        has_photos: bool,
    },
    OwnDecks,
    Players(u8),
    Computer,
    Timed,
    Relaxed,
    FaceUp,
    Skill(Skill),
    Table(Size),
    MoreTables,
}

pub(super) struct Tile {
    pub(super) offer: Offer,
    pub(super) button: Button,
    pub(super) caption: String,
    /// A smaller line above the caption.
    pub(super) detail: Option<String>,
    pub(super) is_lit: bool,
}

impl Tile {
    pub(super) fn new(offer: Offer, name: String) -> Self {
        // The focus stays on it whatever comes before it, and in any language.
        let which = match offer {
            Offer::Deck(ref deck, own) => (deck.built_in.map(|it| it.name()), own, 0),
            Offer::NewDeck { has_photos } => (None, None, has_photos.into()),
            Offer::Players(count) => (None, None, count),
            Offer::Skill(skill) => (None, None, skill as u8),
            Offer::Table(size) => (None, None, size.pairs()),
            _ => (None, None, 0),
        };
        let button = Button::new((std::mem::discriminant(&offer), which), &name);
        Self { offer, button, caption: name, detail: None, is_lit: false }
    }

    /// One of several, of which one is on.
    pub(super) fn option(offer: Offer, name: String, is_on: bool) -> Self {
        let tile = Self::new(offer, name);
        Self { button: tile.button.role(Role::RadioButton).on(is_on), is_lit: is_on, ..tile }
    }

    /// In less, its words would be cut short. Only a name that the player chose may be.
    pub(super) fn least_width(&self, painter: &Painter) -> f32 {
        let is_own = matches!(&self.offer, Offer::Deck(deck, _) if deck.built_in.is_none());
        let caption = if is_own { 0.0 } else { widest_word(painter, &self.caption) };
        let detail = self.detail.as_ref().map_or(0.0, |it| Text::new(it, SMALLEST).width(painter));
        (caption.max(detail) + 2.0 * MARGIN.x).max(LEAST_WIDTH)
    }

    pub(super) fn show(&self, ui: &mut Ui, rect: Rect) -> Response {
        let response = self.button.clone().blank().lit(self.is_lit).at(ui, rect);
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(if response.enabled() { 1.0 } else { 0.3 });
        let mut room = rect.shrink2(MARGIN);
        let mut write = |words: &str, size: f32, lines: usize, colour| {
            let text = caption(&painter, words, size, room.width(), lines);
            let top = room.max.y - text.height(&painter, room.width());
            let text = text.colour(if self.is_lit { INK } else { colour });
            text.inscribe_lines(&painter, room.with_min_y(top - 1.0), Align2::CENTER_BOTTOM);
            room.max.y = top;
        };
        write(&self.caption, (rect.size().min_elem() / 6.0).clamp(13.0, 20.0), 2, palette().text);
        self.detail.iter().for_each(|detail| write(detail, 12.0, 1, palette().dim_text));
        self.show_picture(ui, &painter, room.shrink2(vec2(3.0, 1.0)));
        response
    }

    fn show_picture(&self, ui: &mut Ui, painter: &Painter, room: Rect) {
        let sketch = Sketch::new(painter, room);
        match self.offer {
            Offer::Deck(ref deck, _) => card::show_square(ui, room, &cover(deck)),
            Offer::NewDeck { has_photos: false } | Offer::OwnDecks => {
                icon(painter, room, Icon::Pencil)
            }
            Offer::NewDeck { has_photos: true } | Offer::MoreTables => {
                icon(painter, room, Icon::Plus)
            }
            Offer::Players(count) => symbols::people(sketch, count),
            Offer::Computer => symbols::computer(sketch, PLAYER_COLOURS[1]),
            Offer::Timed => symbols::stopwatch(sketch),
            Offer::Relaxed => card::paint_square(painter, room, &SNAIL),
            Offer::FaceUp => {
                let room = fit(vec2(2.2, 1.0), room);
                (0..2).for_each(|it| card::paint_square(painter, room.piece(2, 1, it), &HEART));
            }
            Offer::Skill(skill) => {
                symbols::stars(Sketch::new(painter, fit(vec2(3.0, 1.0), room)), skill as u8 + 1);
            }
            Offer::Table(size) => {
                let room = room.at_most(vec2(room.width(), 0.8 * room.width()));
                let layout = Layout::new(room, size);
                for spot in (0..size.cards()).map(|place| layout.spot(place)) {
                    painter.rect_filled(spot.scale_from_center(0.82), card::radius(spot), BACK);
                }
            }
        }
    }
}

fn icon(painter: &Painter, room: Rect, icon: Icon) {
    icon.paint(painter, room.at_most(Vec2::splat(28.0)), palette().teal);
}
