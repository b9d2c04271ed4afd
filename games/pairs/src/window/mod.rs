//! Matching Pairs on a large screen.

mod album;
mod caption;
mod card;
mod deck_pictures;
mod form;
pub(crate) mod front;
mod level_pictures;
mod over;
mod own;
pub(crate) mod script;
mod setup;
mod speech;
mod status;
mod symbols;
mod table;
pub(crate) mod thumbnail;

use egui::{Context, Response, ScrollArea, Ui, UiBuilder, vec2};
use pocketcade_console::screen::Arrival;
use pocketcade_console::{Console, Request};
use pocketcade_pairs_rules::Screen;
use pocketcade_ui::widgets::{Cut, follow_page_keys};
use pocketcade_ui::{GameView, Intents, Link, Platform, View};
use pocketcade_words::{Message, message};

pub(crate) use self::card::BACK;
use self::setup::Setup;
use self::speech::Speech;
use self::table::Table;
use crate::action::Favour;
use crate::game::LargePairs;
use crate::program::Pairs;

pub(super) const VIEW: View =
    View { new: || Box::new(PairsView::default()), art: card::art, dialog: Default::default };

/// What a page needs that scrolls by itself.
const LEAST_PAGE: f32 = 100.0;

#[derive(Default)]
struct PairsView {
    table: Table,
    setup: Setup,
    speech: Speech,
    /// When the result of the round came into view.
    ended_at: Option<f64>,
    reduces_motion: bool,
}

impl GameView for PairsView {
    fn update(
        &mut self,
        ctx: &Context,
        console: &mut Console,
        platform: &mut dyn Platform,
        intents: &mut Intents,
    ) {
        if console.playback().is_none() {
            self.setup.update(ctx, console, platform, intents);
            favour(console).into_iter().for_each(|favour| intents.act(favour));
        }
        console
            .playing()
            .map(Pairs::game)
            .inspect(|game| self.speech.follow(console, game, platform));
        self.reduces_motion = platform.reduces_motion();
        album::load(ctx, console, platform);
    }

    fn show(&mut self, ui: &mut Ui, console: &Console, intents: &mut Intents) {
        let Some(pairs) = console.playing::<Pairs>() else { return };
        let (screen, mut room) = (pairs.game().round.screen(), ui.max_rect());
        if screen != Screen::Playing {
            self.table = Table::default();
        } else if self.reduces_motion {
            self.table.skip_motion();
        }
        if screen != Screen::Levels {
            self.setup.own.close();
        }
        let now = ui.input(|input| input.time);
        self.ended_at = (screen == Screen::Over).then(|| self.ended_at.unwrap_or(now));
        match screen {
            Screen::Levels => {
                let room = room.at_most(vec2(setup::WIDTH, f32::INFINITY));
                let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
                let height = Some(room.height());
                ScrollArea::vertical().id_salt(self.setup.own.stage()).show(ui, |ui| {
                    follow_page_keys(ui);
                    self.setup.show(ui, console, height, intents);
                });
            }
            Screen::Playing => {
                status::show(ui, &mut room, pairs.game());
                self.table.show(ui, room, pairs, intents);
            }
            Screen::Over => {
                let ended_at = self.ended_at.filter(|_| !self.reduces_motion);
                over::show(ui, pairs, ended_at.map(|ended_at| (now - ended_at) as f32), intents);
            }
        }
    }

    /// A table that is seen whole is easier to remember.
    fn least_height(&self, console: &Console, width: f32) -> f32 {
        on_table(console).map_or(LEAST_PAGE, |game| status::least_height(game, width))
    }

    fn hide(&mut self) {
        (self.table, self.ended_at) = Default::default();
        self.setup.own.close();
    }

    fn choices(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        intents: &mut Intents,
    ) -> Option<Response> {
        self.setup.show(ui, console, None, intents)
    }

    fn link(&self, console: &Console) -> Option<Link> {
        self.setup.link(console)
    }

    fn address(&self, console: &Console) -> Option<Request> {
        self.setup.address(console)
    }

    fn opens_files(&self) -> bool {
        true
    }

    fn stage(&self) -> u8 {
        self.setup.stage()
    }

    fn page(&self) -> Option<Vec<String>> {
        self.setup.own.spoken()
    }

    fn spoken(&self, console: &Console) -> Vec<Message> {
        let Some(game) = on_table(console) else { return Vec::new() };
        let (size, found) = (game.size(), game.pairs_found());
        vec![
            message!("access-table", rows = size.rows(), columns = size.columns()),
            message!("access-pairs-found", found = found, count = size.pairs()),
        ]
    }

    fn is_turned(&self) -> bool {
        self.table.is_turned
    }
}

/// The open game, while its cards are being played.
fn on_table(console: &Console) -> Option<&LargePairs> {
    console.playing().map(Pairs::game).filter(|game| game.round.screen() == Screen::Playing)
}

/// The pairs that are not known yet, for a table that has just been dealt. One that was asked for by
/// its seed is the same for everyone.
fn favour(console: &Console) -> Option<Favour> {
    let session =
        console.game().filter(|it| it.named_seed().is_none() || it.arrival() == Arrival::Resumed);
    let pairs = session.and(console.playing::<Pairs>()).filter(|it| it.game().is_open_to_favour)?;
    Some(Favour(pairs.memory().owed_in(pairs.game().studied_deck()?))).filter(|it| !it.0.is_empty())
}
