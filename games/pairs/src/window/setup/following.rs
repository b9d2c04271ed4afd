//! Keeps the choice in step with a game that a link, the launcher or the keys have changed.

use pocketcade_console::Console;
use pocketcade_console::screen::Arrival;
use pocketcade_kernel::{Game, Phase};
use pocketcade_pairs_rules::Screen;
use pocketcade_ui::{Intent, Intents};

use super::Setup;
use super::choice::Choice;
use crate::game::{LargePairs, Rules};
use crate::library::Key;
use crate::program::Pairs;
use crate::size::Size;

/// The open game as of the last frame.
#[derive(Clone, Copy)]
pub(super) struct Followed {
    number: u64,
    screen: Screen,
    size: Size,
}

impl Setup {
    pub(super) fn follow(
        &mut self,
        console: &mut Console,
        was_in_view: bool,
        intents: &mut Intents,
    ) {
        let Some((session, game)) = console.game().zip(console.playing().map(Pairs::game)) else {
            return;
        };
        let now =
            Followed { number: session.number(), screen: game.round.screen(), size: game.size() };
        match self.followed.replace(now) {
            Some(before) if before.number != now.number && session.arrival() == Arrival::Dealt => {}
            before if before.is_none_or(|it| it.number != now.number) => {
                let (game, arrival) = (game.clone(), session.arrival());
                let edited = self.meet(console, &game, arrival);
                // A reload goes on with the page that was open.
                let is_reload = arrival == Arrival::Resumed || game.rules.deck.is_none();
                if let Some(key) = edited.filter(|_| before.is_none() && is_reload) {
                    self.own.edit(key);
                    if now.screen != Screen::Levels {
                        intents.push(Intent::Chooser);
                    }
                }
            }
            Some(Followed { screen: Screen::Levels, size, .. })
                if size != now.size && now.screen == Screen::Levels =>
            {
                self.choice.rules.table = Some(now.size);
            }
            // Enter dealt by the game's rules, and the screen showed others.
            Some(Followed { screen: Screen::Levels, .. })
                if was_in_view
                    && game.phase() == Phase::Untouched
                    && Choice::of(game, &self.own.library).rules != self.choice.rules =>
            {
                self.deal(game, console, intents);
            }
            _ => {}
        }
    }

    /// Takes the choice from a game that has just been opened. Returns the deck that was being
    /// changed when the choice was last remembered.
    fn meet(&mut self, console: &mut Console, game: &LargePairs, arrival: Arrival) -> Option<Key> {
        let library = &mut self.own.library;
        library.refresh(console);
        if let Some(deck) = game
            .rules
            .deck
            .as_ref()
            .filter(|it| it.built_in.is_none() && arrival == Arrival::Brought)
        {
            library.bring(console, deck);
        }
        let ((last, edited), mut choice) =
            (Choice::recall(console, library), Choice::of(game, library));
        let is_undealt = game.round.screen() == Screen::Levels;
        if is_undealt && arrival == Arrival::Resumed {
            choice = last.clone();
        } else if choice.is_stale() || is_undealt && game.rules.deck.is_none() {
            let Rules { deck, table, .. } = last.rules.clone();
            choice = Choice { rules: Rules { deck, table, ..choice.rules }, own: last.own };
        }
        if choice.rules.names.is_empty() {
            choice.rules.names = last.rules.names;
        }
        choice.complete(library);
        (self.noted, self.tools) = (choice.note(library, None), Default::default());
        self.choice = choice;
        edited
    }
}
