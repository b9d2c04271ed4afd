//! One open game.

use crate::program::{Picture, Program, Prompt, Value, json, merged};
use crate::{Cartridge, Request};

/// An open game.
pub struct Session {
    pub(crate) cartridge: Cartridge,
    /// What opened it, with the seed that it was given.
    pub(crate) request: Request,
    pub(crate) program: Box<dyn Program>,
    pub(crate) frame: u64,
    pub(super) arrival: Arrival,
    pub(super) is_seed_named: bool,
    pub(super) number: u64,
    /// The date that the game was last told.
    pub(super) day: Option<String>,
    /// The switches that its link has set, for this game alone.
    pub(super) looks: Vec<(String, bool)>,
    /// In a laboratory that is as it was sent, the slot of the player's own version.
    pub(super) own_version: Option<String>,
    /// What it would have saved before the inputs that are not saved yet.
    pub(super) before_inputs: Option<Vec<u8>>,
}

/// How a game came to be open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrival {
    /// A link, a file, a flag or the launcher asked for it, and no saved round fitted.
    #[default]
    Brought,
    /// The player chose a new round on screen.
    Dealt,
    /// It goes on from its save.
    Resumed,
}

impl Session {
    pub(super) fn new(cartridge: &Cartridge, request: Request, program: Box<dyn Program>) -> Self {
        Self {
            cartridge: cartridge.clone(),
            request,
            program,
            frame: 0,
            arrival: Arrival::default(),
            is_seed_named: false,
            number: 0,
            day: None,
            looks: Vec::new(),
            own_version: None,
            before_inputs: None,
        }
    }

    /// How it came to be open.
    pub fn arrival(&self) -> Arrival {
        self.arrival
    }

    /// Its seed, if it was asked for by that. It must then deal the same for everyone.
    pub fn named_seed(&self) -> Option<u32> {
        self.request.seed.filter(|_| self.is_seed_named)
    }

    /// What tells it from the games that this console opened before it.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Whether it is a laboratory as it was sent, of which the player has a version of their own.
    pub fn has_own_version(&self) -> bool {
        self.own_version.is_some()
    }

    /// What opened it. It has no options if the round was chosen from a list.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// Its description.
    pub fn cartridge(&self) -> &Cartridge {
        &self.cartridge
    }

    /// The game, as every host knows it.
    pub fn program(&self) -> &dyn Program {
        &*self.program
    }

    /// The seed that it began with.
    pub fn seed(&self) -> u32 {
        self.request.seed.unwrap_or_default()
    }

    /// What asks for the way in which it is being played.
    pub fn way(&self) -> Option<Request> {
        self.program.options().map(|options| Request::of(self.cartridge.name, options))
    }

    /// The pause menu or its question, while it is open.
    pub fn pause_prompt(&self) -> Option<Prompt> {
        let Picture::Lcd(face) = self.program.picture() else { return None };
        face.pause_prompt()
    }

    pub(super) fn is_underway(&self) -> bool {
        self.program.progress().is_some() && self.program.kept().has_moves()
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.cartridge.save_version > 0
    }

    pub(super) fn finish_dealing(&mut self) {
        while self.program.is_dealing() {
            self.program.deal();
        }
    }

    /// The game's own state, and for an LCD game what the pause menu and the sound make of it.
    pub(super) fn state(&self) -> Value {
        let own = self.program.state();
        let mut state = merged(json!({"game": self.request.game, "frame": self.frame}), own);
        if let Picture::Lcd(face) = self.program.picture() {
            if face.menu.is_some() {
                state["screen"] = "paused".into();
            }
            if let Some(field) = state.get_mut("buzzer_hz") {
                *field = self.program.live().buzzer_hz().into();
            }
            state["text"] = face.lcd.messages().collect();
        }
        state
    }
}
