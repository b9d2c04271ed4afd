//! The page that lists the player's decks.

use egui::{Align2, Ui};
use pocketcade_ui::theme::{GAP, NARROW, TARGET, least_target, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, note, row};
use pocketcade_ui::words::say;

use crate::library::{Key, Library, Own};
use crate::window::front::cover;
use crate::window::script::masked;
use crate::window::{card, form};

const PENCIL: f32 = 24.0;
/// The height of the line under a deck's name.
const SUMMARY: f32 = 20.0;

pub(super) enum Chosen {
    New { has_photos: bool },
    Deck(Key),
}

pub(super) fn show(ui: &mut Ui, library: &Library) -> Option<Chosen> {
    let words = Button::new("words", say!("pairs-own-add-words")).icon(Icon::Pencil);
    let photos = Button::new("photos", say!("pairs-own-add-photos")).icon(Icon::Plus);
    let new = form::buttons(ui, 140.0, vec![(words, false), (photos, true)]);
    let mut chosen = new.map(|has_photos| Chosen::New { has_photos });
    for own in library.decks() {
        if deck(ui, own, &library.title(own)) {
            chosen = Some(Chosen::Deck(own.key));
        }
    }
    note(ui, say!("pairs-own-private"));
    chosen
}

/// A button as tall as the deck's name needs. Tells whether it was pressed.
fn deck(ui: &mut Ui, own: &Own, name: &str) -> bool {
    let (width, side) = (ui.available_width(), least_target(ui.ctx()));
    let pencil = if width < NARROW { 0.0 } else { PENCIL + GAP };
    let title = Text::new(masked(ui.ctx(), name), 18.0);
    let lines = title.height(ui.painter(), width - side - pencil - 3.0 * GAP);
    let rect = row(ui, (lines + SUMMARY).max(TARGET) + 2.0 * GAP);
    let size = own.deck.as_ref().map(|deck| say!("pairs-view-size", pairs = deck.pairs.len()));
    let size = size.unwrap_or_else(|_| say!("pairs-own-unfinished"));
    let button = Button::new(own.key, say!("pairs-own-edit", name = name));
    let is_pressed = button.value(&size).blank().pressed(ui, rect);

    let mut inside = rect.shrink(GAP);
    let place = inside.cut_left(side);
    own.deck.iter().for_each(|deck| card::show_square(ui, place, &cover(deck)));
    if pencil > 0.0 {
        Icon::Pencil.paint(ui.painter(), inside.cut_right(PENCIL).shrink(2.0), palette().text);
    }
    title.inscribe_lines(ui.painter(), inside, Align2::LEFT_TOP);
    Text::new(size, 14.0).dim().inscribe(ui.painter(), inside, Align2::LEFT_BOTTOM);
    is_pressed
}
