//! The one screen that chooses the deck, the players, the way and the table.

mod choice;
mod following;
mod offers;
mod rows;
mod tile;
mod tools;

use egui::{Context, Event, InputState, Response, Ui};
use pocketcade_console::{Console, Request};
use pocketcade_kernel::Key;
use pocketcade_pairs_rules::{Level, Screen};
use pocketcade_ui::{Intent, Intents, Link, Platform};

use self::choice::{Choice, options_with_names};
use self::following::Followed;
use self::rows::Shown;
use self::tile::Offer;
use self::tools::Tools;
use super::album;
use super::own::OwnDecks;
use crate::NAME;
use crate::game::{LargePairs, Rules};
use crate::options::options_of;
use crate::program::Pairs;

pub(super) const WIDTH: f32 = 900.0;
const PAUSE_SECONDS: f64 = 1.0;

#[derive(Default)]
pub(super) struct Setup {
    /// What is lit on screen.
    choice: Choice,
    /// The choice as it was last remembered, or as the game brought it.
    noted: String,
    followed: Option<Followed>,
    pub(super) own: OwnDecks,
    tools: Tools,
    shows_all_tables: bool,
    /// Whether it has been drawn since the last update.
    is_in_view: bool,
    was_in_view: bool,
    /// When the player last touched the screen or typed.
    acted_at: f64,
}

impl Setup {
    /// Stores what has changed, and takes in files and photos.
    pub(super) fn update(
        &mut self,
        ctx: &Context,
        console: &mut Console,
        platform: &mut dyn Platform,
        intents: &mut Intents,
    ) {
        let is_in_view = std::mem::take(&mut self.is_in_view);
        let was_in_view = std::mem::replace(&mut self.was_in_view, is_in_view);
        // Another tab or window may have changed the decks meanwhile.
        let has_returned = ctx.input(|input| self.has_returned(input, is_in_view));
        if has_returned || is_in_view && !was_in_view {
            self.own.library.refresh(console);
        }
        self.follow(console, was_in_view, intents);
        if self.own.take_in(ctx, console, platform, intents) {
            album::forget_missing(ctx);
            if !is_in_view {
                intents.push(Intent::Chooser);
            }
        }
        let to_print = self.own.update(console, platform);
        self.complete_choice();
        self.tools.is_printing |= to_print.is_some();
        self.tools.update(ctx, console, platform, &self.choice, intents);
        let note = self.choice.note(&self.own.library, self.own.edited());
        if note != self.noted {
            Choice::remember(console, &note);
            self.noted = note;
        }
    }

    /// Not every browser says when a tab comes back, so a touch or a key after a pause counts too.
    fn has_returned(&mut self, input: &InputState, is_in_view: bool) -> bool {
        let is_act = |it: &Event| {
            matches!(
                it,
                Event::PointerButton { pressed: true, .. } | Event::Text(_) | Event::Paste(_)
            )
        };
        let acted_before = input
            .events
            .iter()
            .any(is_act)
            .then(|| std::mem::replace(&mut self.acted_at, input.time));
        input.events.contains(&Event::WindowFocused(true))
            || is_in_view && acted_before.is_some_and(|it| input.time - it > PAUSE_SECONDS)
    }

    pub(super) fn stage(&self) -> u8 {
        2 * self.own.stage() + u8::from(self.shows_all_tables)
    }

    /// The deck that is being made is chosen as soon as it can be played.
    fn complete_choice(&mut self) {
        let edited = self
            .own
            .edited()
            .and_then(|key| self.own.library.get(key))
            .filter(|own| own.deck.is_ok());
        self.choice.own = edited.map(|own| own.key).or(self.choice.own);
        self.choice.complete(&self.own.library);
    }

    /// Lays itself out down `ui`, in the middle of `height` if given. Returns what to focus first.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        height: Option<f32>,
        intents: &mut Intents,
    ) -> Option<Response> {
        let game = console.playing::<Pairs>()?.game();
        self.is_in_view = true;
        if let Some(first) = self.own.show(ui, intents) {
            self.complete_choice();
            return Some(first);
        }
        if console.playback().is_some() {
            self.choice = Choice::of(game, &self.own.library);
            ui.disable();
        }
        let before = self.choice.clone();
        let Shown { pressed, lit_table } =
            self.rows(ui, game, height.map(|height| height - Tools::HEIGHT));
        self.tools.show(ui, console, &mut self.choice, &mut self.own.library, intents);
        if pressed.is_some() || self.choice != before {
            ui.ctx().request_repaint();
        }
        let deals = matches!(pressed, Some(Offer::Table(_)));
        pressed.into_iter().for_each(|offer| self.take(offer));
        self.complete_choice();
        if deals {
            self.deal(game, console, intents);
        }
        lit_table
    }

    /// What opens this screen elsewhere with the same choice, while it is in view.
    pub(super) fn link(&self, console: &Console) -> Option<Link> {
        let game =
            console.playing::<Pairs>().filter(|_| self.is_in_view || self.was_in_view)?.game();
        let without_photos = self.choice.rules.without_photos();
        let has_photos = without_photos.is_some();
        let mut rules = without_photos.unwrap_or_else(|| self.choice.rules.clone());
        // A deck too small for the first level cannot open on the choice of levels.
        let is_small = !rules.can_fill(Level::ALL[0].into());
        rules.table.take_if(|_| !is_small);
        let request =
            Request { seed: first_seed(game, console), ..Request::of(NAME, options_of(&rules)) };
        Some(Link::new(request, has_photos))
    }

    /// The game's own address would bring back a deck that has been changed or removed, or a choice
    /// that has been left. This one names no deck, so the one that is remembered is taken.
    pub(super) fn address(&self, console: &Console) -> Option<Request> {
        let game = console.playing::<Pairs>().filter(|_| console.playback().is_none())?.game();
        let own = Choice::of(game, &self.own.library);
        let way = |rules: &Rules| Rules { table: None, names: Vec::new(), ..rules.clone() };
        let is_left =
            game.round.screen() == Screen::Levels && way(&own.rules) != way(&self.choice.rules);
        let options = || options_of(&Rules { deck: None, ..way(&self.choice.rules) });
        (own.is_stale() || is_left)
            .then(|| Request { seed: first_seed(game, console), ..Request::of(NAME, options()) })
    }

    /// A table as large as a level is played as that level, if it can then set a best score.
    fn deal(&mut self, game: &LargePairs, console: &Console, intents: &mut Intents) {
        let mut by_level = self.choice.rules.clone();
        let table = by_level.table.take();
        let level = Level::ALL.into_iter().position(|level| Some(level.into()) == table);
        let level = level.filter(|_| by_level.keeps_best());
        let rules = if level.is_some() { &by_level } else { &self.choice.rules };
        let request = Request::of(NAME, options_with_names(rules));
        intents.push(Intent::Deal(Request { seed: first_seed(game, console), ..request }));
        if let Some(level) = level {
            intents.walk(0, level);
            intents.input(Key::Enter);
        }
        self.noted.clear();
    }
}

/// A seed that a link or a flag gave is for the first round.
fn first_seed(game: &LargePairs, console: &Console) -> Option<u32> {
    console.game()?.named_seed().filter(|_| game.round.table.is_blank())
}
