//! The three ways back to what is on screen: a link for others, the address, and a bookmark.

use serde::{Deserialize, Serialize};

use super::launcher::EntryKind;
use super::screen::Screen;
use super::{Console, Output};
use crate::program::{Message, Refusal, json, message};
use crate::{Cartridge, Request};

/// The bookmark of the scores and settings.
const SCORES: &str = "scores";

#[derive(Serialize, Deserialize)]
struct Bookmark {
    slot: String,
    id: String,
    looks: Vec<(String, bool)>,
}

impl Output<'_> {
    /// What opens the screen elsewhere. A puzzle or a table then starts from its beginning.
    pub fn share(self) -> Option<Request> {
        let (session, settings) = (self.console.game()?, self.console.settings());
        let own = session.program.kept().share().map(|it| Request::of(session.cartridge.name, it));
        let way =
            || session.way().unwrap_or_else(|| session.request.clone()).seeded(session.seed());
        let looks = session.program.kept().looks();
        let switches = session.cartridge.switches.iter().filter(|it| looks.contains(&it.key));
        let unusual = switches.filter(|it| settings.is_on(it.key) != it.is_on_at_first);
        Some(unusual.fold(own.unwrap_or_else(way), |request, switch| {
            request.with(switch.key, if switch.is_on_at_first { "off" } else { "on" })
        }))
    }

    /// What comes back to this very round where it is saved. Elsewhere a laboratory opens as it is
    /// now, and any other game starts as it did.
    pub fn address(self) -> Option<Request> {
        let session = self.console.game()?;
        if session.cartridge.is_lab {
            return self.share();
        }
        // Only a game with a card has several rounds for a seed to tell apart.
        let is_listed = session.cartridge.blurb.is_some() && session.program.progress().is_some();
        let is_round = session.is_seed_named || is_listed;
        let way = session.way().unwrap_or_else(|| session.request.clone());
        Some(Request { seed: session.request.seed.filter(|_| is_round), ..way })
    }

    /// What [`Console::reopen`] takes to come back to the scores, or to a game once it is saved.
    pub fn bookmark(self) -> Option<String> {
        if matches!(self.console.screen(), Screen::Scores(_)) {
            return Some(SCORES.into());
        }
        let (claim, looks) = (&self.console.saves.open, self.console.game()?.looks.clone());
        let (slot, id) = (claim.name.clone()?, claim.lineage.id().into());
        Some(json!(Bookmark { slot, id, looks }).to_string())
    }
}

impl Console {
    /// Goes back to a [`bookmark`](Output::bookmark), and tells whether that is still there. A round
    /// opens on whatever screen it was.
    pub fn reopen(&mut self, bookmark: &str) -> bool {
        if bookmark == SCORES {
            let mut entries = self.navigation.launcher.entries.iter();
            let scores = entries.position(|entry| matches!(entry.kind, EntryKind::Scores));
            return scores.map(|index| self.launch(index, 0)).is_some();
        }
        let Ok(Bookmark { slot, id, looks }) = serde_json::from_str(bookmark) else { return false };
        let is_there = self.go_on(&slot, |round| round.claim.lineage.id() == id);
        self.session.iter_mut().for_each(|session| session.looks.clone_from(&looks));
        is_there
    }
}

/// Takes the switches of `game` out of the options of `request`.
pub(super) fn take_looks(
    request: &mut Request,
    game: &Cartridge,
) -> Result<Vec<(String, bool)>, Refusal> {
    let is_look = |(name, _): &mut (String, _)| game.looks().any(|key| key == name);
    let look = |(name, value): (String, String)| match value.as_str() {
        "" | "on" | "off" => Ok((name, value != "off")),
        _ => {
            let (name, value) = (Message::quoted(&name), Message::quoted(&value));
            let wanted = Message::one_of(["on", "off"]);
            Err(message!("refused-value", name = name, wanted = wanted, value = value).into())
        }
    };
    request.options.extract_if(.., is_look).map(look).collect()
}
