//! The buttons that a game's options give.

use egui::{Response, Ui};
use pocketcade_console::program::GameOption;
use pocketcade_console::screen::Session;
use pocketcade_console::{Console, Request};

use crate::intent::{Intent, Intents};
use crate::theme::{GAP, TARGET};
use crate::widgets::{Button, note, places};
use crate::words::text;

/// A row for each option that asks for one, or else the game's ways to play. Returns the first
/// button.
pub fn derived_choices(ui: &mut Ui, console: &Console, intents: &mut Intents) -> Option<Response> {
    let game = console.game()?;
    let options = game.cartridge().options.iter();
    let firsts: Vec<_> = options.filter_map(|option| values(ui, game, option, intents)).collect();
    firsts.into_iter().next().or_else(|| ways(ui, game, intents))
}

/// Each button deals a new round.
fn values(
    ui: &mut Ui,
    game: &Session,
    option: &GameOption,
    intents: &mut Intents,
) -> Option<Response> {
    let (heading, label) = option.row.as_ref()?;
    note(ui, text(heading));
    let choice = |(index, value): (usize, &String)| {
        let button = Button::new((option.name, index), text(&label(value))).value(text(heading));
        (button, Intent::Deal(Request::new(game.cartridge().name).with(option.name, value)))
    };
    show(ui, option.values().iter().enumerate().map(choice).collect(), intents)
}

/// The ways to play, with the present one lit.
fn ways(ui: &mut Ui, game: &Session, intents: &mut Intents) -> Option<Response> {
    let current = game.way();
    let choice = |(index, (label, way))| {
        (Button::new(index, text(&label)).on(Some(&way) == current.as_ref()), Intent::Open(way))
    };
    show(ui, game.cartridge().ways().into_iter().enumerate().map(choice).collect(), intents)
}

/// Shows the buttons in as many rows as their labels need, and returns the first.
fn show(ui: &mut Ui, choices: Vec<(Button, Intent)>, intents: &mut Intents) -> Option<Response> {
    let widest = choices.iter().map(|(button, _)| button.width(ui.painter())).fold(0.0, f32::max);
    // A button can do with less of a margin than it would like.
    let (places, mut first) = (places(ui, choices.len(), TARGET.max(widest - 2.0 * GAP)), None);
    for ((button, intent), place) in choices.into_iter().zip(places) {
        let response = button.at(ui, place);
        if response.clicked() {
            intents.push(intent);
        }
        first.get_or_insert(response);
    }
    first
}
