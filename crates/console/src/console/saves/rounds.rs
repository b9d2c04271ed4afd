//! Saved rounds. A game has a slot for each, so starting one never costs another.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::vault::ATTEMPTS;
use super::{Claim, Fault, Kind, Removal, Saves, Standing, Vault, Version, fields_of};
use crate::Cartridge;
use crate::console::Session;
use crate::program::{Message, Program};
use crate::wording::date;

/// So many boards of a game that were dealt and never touched are kept, though none is listed.
const UNTOUCHED_KEPT: usize = 8;

/// What a slot holds.
#[derive(Serialize, Deserialize)]
pub(crate) struct Contents {
    /// Only to tell whether `--seed` names this round: the boards are in `state`.
    seed: u32,
    rank: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played: Option<Played>,
    /// The game's bytes, in hex.
    state: String,
    /// Their version, if it is not 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    version: Option<u32>,
    /// So that a save which cannot be loaded still names them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    attachments: Vec<String>,
}

/// When a player last had a round open. A later one is greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Played {
    /// As `YYYY-MM-DD`, if the host had a calendar.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    day: Option<String>,
    /// Counts the openings of all games, as the console knows no time of day.
    turn: u32,
}

/// A game loaded from its slot.
pub(crate) struct Round {
    pub(crate) claim: Claim,
    pub(crate) seed: u32,
    /// Of the rounds that a request fits, the one of the highest rank goes on.
    pub(crate) rank: u32,
    /// `None` if a script or an earlier release saved it.
    pub(crate) played: Option<Played>,
    pub(crate) program: Box<dyn Program>,
    pub(crate) is_in_progress: bool,
    /// Whether the player would miss it.
    pub(crate) is_listed: bool,
}

impl Round {
    pub(crate) fn load(game: &Cartridge, stored: &Version) -> Result<Self, Fault> {
        let Contents { seed, rank, played, state, version, .. } = stored.contents()?;
        let version = version.unwrap_or(1);
        let fault = if version > game.save_version { Fault::Newer } else { Fault::Damaged };
        let program = hex::decode(state).ok().and_then(|bytes| game.resume(seed, &bytes, version));
        let program = program.ok_or(fault)?;
        let is_in_progress = program.progress().is_some();
        let is_listed = is_in_progress && program.kept().has_moves();
        Ok(Self { claim: Claim::default(), seed, rank, played, program, is_in_progress, is_listed })
    }

    pub(crate) fn slot(&self) -> &str {
        self.claim.name.as_deref().unwrap_or_default()
    }

    /// The day on which it was last open.
    pub(crate) fn date(&self, today: Option<&str>) -> Option<Message> {
        date(self.played.as_ref()?.day.as_ref()?, today)
    }

    /// Whether a laboratory is no longer what it was opened as.
    pub(crate) fn is_changed_lab(&self) -> bool {
        self.is_in_progress && self.program.kept().share() != self.program.options()
    }
}

impl Vault {
    /// Every good save of a game: those in progress first, then by rank, then by slot.
    pub(crate) fn rounds(&mut self, game: &Cartridge) -> Vec<Round> {
        let loaded = self.things(&Kind::Round.of(game.name), |stored| Round::load(game, stored));
        let mut rounds =
            Vec::from_iter(loaded.into_iter().map(|(claim, it)| Round { claim, ..it }));
        rounds.sort_by_key(|round| (!round.is_in_progress, Reverse(round.rank)));
        if game.is_lab {
            // What was sent is no loss where the player has a version of their own.
            let changed = rounds.iter().filter(|it| it.is_listed && it.is_changed_lab());
            let sent = Vec::from_iter(changed.map(|round| round.program.options()));
            for round in rounds.iter_mut().filter(|round| !round.is_changed_lab()) {
                round.is_listed &= !sent.contains(&round.program.options());
            }
        }
        rounds
    }

    /// Frees the slot of a round that has ended, or of the oldest of many untouched ones.
    fn make_room(&mut self, game: &Cartridge) {
        let rounds = self.rounds(game);
        let untouched = rounds.iter().filter(|round| !round.is_listed).count();
        let is_spare =
            |it: &&Round| !it.is_in_progress || !it.is_listed && untouched >= UNTOUCHED_KEPT;
        let Some(spare) = rounds.iter().rfind(is_spare) else { return };
        let removal = Removal::of(Kind::Round.of(game.name), &spare.claim);
        if !spare.is_in_progress && spare.claim.lineage.has_changes() {
            self.take_out(spare.slot(), Removal { had_ended: true, ..removal });
        } else {
            self.remove(spare.slot());
        }
    }
}

impl Saves {
    /// The vault, if it keeps the rounds of `game`.
    fn vault_for(&mut self, game: &Cartridge) -> Option<&mut Vault> {
        let is_kept = game.save_version > 0 && (self.is_live || game.is_kept_by_scripts);
        self.vault.as_mut().filter(|_| is_kept)
    }

    pub(crate) fn keeps(&mut self, game: &Cartridge) -> bool {
        self.vault_for(game).is_some()
    }

    pub(crate) fn rounds(&mut self, game: &Cartridge) -> Vec<Round> {
        let rounds = self.vault_for(game).map(|vault| vault.rounds(game)).unwrap_or_default();
        let turns = rounds.iter().filter_map(|round| Some(round.played.as_ref()?.turn));
        self.turn = turns.fold(self.turn, u32::max);
        rounds
    }

    /// Gives the open game the slot of `round`, or a new one. If it `comes_first`, its rank rises
    /// above that of the `others`.
    pub(crate) fn occupy(
        &mut self,
        game: &Cartridge,
        round: Option<&Round>,
        others: &[Round],
        comes_first: bool,
    ) {
        let above = others.iter().map(|other| other.rank.saturating_add(1)).fold(1, u32::max);
        let rank = round.map_or(0, |round| round.rank);
        self.rank = if comes_first { rank.max(above) } else { rank };
        self.turn = self.turn.saturating_add(1);
        self.open = round.map(|round| round.claim.clone()).unwrap_or_default();
        if let Some(vault) = self.vault_for(game).filter(|_| round.is_none() && !others.is_empty())
        {
            vault.locked(|vault| vault.make_room(game));
        }
    }

    /// Removes the round in `slot`, and returns what brings it back.
    pub(crate) fn remove_round(&mut self, game: &Cartridge, slot: &str) -> Option<Version> {
        self.vault_for(game)?.locked(|vault| {
            let kept: Version = vault.load(slot)?;
            let (family, lineage) = (Kind::Round.of(game.name), kept.lineage.clone());
            let removal = Removal { family, lineage, had_ended: false, kept: Some(kept.clone()) };
            vault.take_out(slot, removal).then_some(kept)
        })
    }

    /// Whether a tick has done something that is not saved yet, or the last write was beaten.
    pub(crate) fn is_due(&self, session: &Session) -> bool {
        self.vault.as_ref().is_some_and(|vault| {
            session.program.kept().save_trigger() != self.trigger
                || self.open.name.as_ref().is_some_and(|slot| vault.is_beaten(slot))
        })
    }

    /// Saves the open game, unless another copy has gone further with it.
    pub(crate) fn store_round(&mut self, session: &mut Session) -> Standing {
        self.trigger = session.program.kept().save_trigger();
        let is_kept = self.keeps(&session.cartridge);
        let Some(vault) = self.vault.as_mut().filter(|_| is_kept) else { return Standing::Current };
        let contents = Contents {
            seed: session.seed(),
            rank: self.rank,
            played: self.is_live.then(|| Played { day: session.day.clone(), turn: self.turn }),
            state: hex::encode(session.program.save()),
            version: Some(session.cartridge.save_version).filter(|&version| version > 1),
            attachments: session.program.kept().attachments(),
        };
        vault.store(&Kind::Round.of(session.cartridge.name), &mut self.open, fields_of(&contents))
    }

    /// Makes sure of the last write, which another copy may have beaten in the background.
    pub(crate) fn leave_round(&mut self, session: &mut Session) {
        for _ in 0..ATTEMPTS {
            self.wait();
            if !self.is_due(session) || self.store_round(session) != Standing::Current {
                break;
            }
        }
        self.open = Claim::default();
    }
}
