//! The game as the console plays it.

use std::any::Any;

use pocketcade_console::lcd;
use pocketcade_console::program::{
    self, Chord, Input, Kept, Live, Message, Options, Picture, Program, Reply, Value, message,
};
use pocketcade_kernel::Key;

use crate::action::Action;
use crate::cartridge::HIDE_ANSWER;
use crate::game::Mechanics;
use crate::{picture, save, spoken, state};

fn with_table(options: Options, table: Option<String>) -> Options {
    table.into_iter().fold(options, |options, table| options.with("table", table))
}

impl Program for Mechanics {
    fn input(&mut self, input: &Input) -> Reply {
        match (input, input.action()) {
            (Input::Key(key), _) => self.key(*key),
            (_, Some(action)) => self.act(action),
            // It is another game's token, or a switch.
            _ => {
                self.refusal = None;
                Reply::Stay
            }
        }
    }

    fn meant_by_chord(&self, chord: Chord) -> Option<Input> {
        let action = match chord {
            Chord::Undo => Action::Undo,
            Chord::Redo => Action::Redo,
            _ => return None,
        };
        Some(Input::Action(program::Action::new(action)))
    }

    fn picture(&self) -> Picture {
        Picture::Drawing(picture::marks(self.world()))
    }

    fn state(&self) -> Value {
        state::state(self)
    }

    fn spoken(&self) -> Message {
        spoken::spoken(self)
    }

    fn save(&mut self) -> Vec<u8> {
        save::write(self)
    }

    fn load(&mut self, bytes: &[u8], _version: u32) -> bool {
        save::read(bytes, self.notebook.seed).map(|loaded| *self = loaded).is_some()
    }

    /// A ready scene that is as it was made needs no keeping, unless it has a table.
    fn progress(&self) -> Option<Message> {
        if let Some(homework) = &self.homework {
            return homework.pupil.map(|_| homework.title());
        }
        let is_as_made = self.setup.ready_name().is_some() && self.notebook.is_blank(&self.setup);
        (!is_as_made).then(|| match self.notebook.len() {
            0 => self.own_title(),
            rows => {
                let rows = message!("mechanics-own-rows", rows = rows);
                message!("mechanics-own-with-rows", title = self.own_title(), rows = rows)
            }
        })
    }

    fn tick(&mut self) {
        if self.is_running() {
            self.waited = (self.waited + 1) % self.slowness;
            if self.waited == 0 {
                self.advance();
            }
        }
        self.notebook.tick();
    }

    fn quiet_ticks(&self, _is_large: Option<bool>) -> u8 {
        if self.is_running() || self.notebook.progress().is_some() { 0 } else { u8::MAX }
    }

    fn options(&self) -> Option<Options> {
        if let Some(homework) = &self.homework {
            return Some(homework.options(homework.pupil));
        }
        Some(with_table(
            Options::default().with("scene", &self.opened_as),
            self.notebook.opened_as.clone(),
        ))
    }

    fn replay_format(&mut self, format: usize) {
        self.replay_format = Some(format);
    }

    fn key_help(&self) -> Option<Message> {
        Some(
            self.homework
                .as_ref()
                .map_or(message!("mechanics-keys"), |_| message!("mechanics-run-keys")),
        )
    }

    fn live(&self) -> &dyn Live {
        self
    }

    fn kept(&self) -> &dyn Kept {
        self
    }
}

impl Live for Mechanics {
    fn notes(&self) -> Vec<Message> {
        self.setup.notes().filter(|_| self.homework.is_none()).collect()
    }

    fn refusal(&self) -> Option<Message> {
        self.refusal.clone()
    }

    fn needs_large_view(&self) -> bool {
        true
    }

    fn repeats(&self, key: Key) -> bool {
        lcd::is_arrow(key) || matches!(key, Key::Char('.' | ','))
    }
}

impl Kept for Mechanics {
    fn has_moves(&self) -> bool {
        let is_blank = self.setup.scene().bodies.is_empty() && self.undos.is_empty();
        let is_own = self.homework.is_some() || self.setup.lesson_name().is_none() && !is_blank;
        is_own || self.notebook.len() > 0
    }

    fn looks(&self) -> Vec<&'static str> {
        vec![HIDE_ANSWER]
    }

    fn share(&self) -> Option<Options> {
        if let Some(homework) = &self.homework {
            return Some(homework.options(homework.pupil));
        }
        let table = self.kept_notebook().map(|it| it.write());
        Some(with_table(Options::default().with("scene", self.setup.option_value()), table))
    }

    fn edition(&self) -> u32 {
        self.notebook.edition()
    }

    fn taking_over(&self, saved: &dyn Program) -> Option<Input> {
        let action = self.notebook_from((saved as &dyn Any).downcast_ref()?)?;
        Some(Input::Action(program::Action::new(action)))
    }
}
