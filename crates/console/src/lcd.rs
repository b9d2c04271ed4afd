//! What all games for the LCD and five buttons have in common.

use pocketcade_kernel::{Cursor, Game, Key, Lcd, Pausable, Snapshot};

use crate::Cartridge;
use crate::program::{
    Input, Kept, LcdFace, Live, Message, Picture, Program, Reply, Switch, Value, json, message,
};

/// The methods of [`Program`] that are the same for every type whose field 0 is a `Pausable` game.
#[macro_export]
macro_rules! pausable_methods {
    () => {
        fn tick(&mut self) {
            self.0.tick();
        }
        fn picture(&self) -> $crate::program::Picture {
            $crate::lcd::face(&self.0)
        }
        fn is_dealing(&self) -> bool {
            self.0.game.phase() == pocketcade_kernel::Phase::Dealing
        }
        fn deal(&mut self) {
            self.0.game.deal();
        }
    };
}

/// Takes the buttons and the sound switch.
pub fn press<G: Game>(shell: &mut Pausable<G>, input: &Input) -> Reply {
    let had_sound = input.switches(Switch::SOUND).unwrap_or(shell.sound);
    shell.sound = had_sound;
    let button = if let Input::Key(key) = input { key.button() } else { None };
    let reply = button.map_or(Reply::Stay, |button| shell.press(button).into());
    if shell.sound == had_sound { reply } else { Reply::Switched(Switch::SOUND, shell.sound) }
}

/// Its LCD, its LEDs and its pause menu.
pub fn face<G: Game>(shell: &Pausable<G>) -> Picture {
    let mut lcd = Lcd::new();
    shell.draw(&mut lcd);
    let (leds, menu, has_sound) = (shell.game.leds(), shell.menu(), shell.sound);
    Picture::Lcd(Box::new(LcdFace { lcd, leds, menu, has_sound }))
}

/// Its bytes.
pub fn save<G: Game>(shell: &mut Pausable<G>) -> Vec<u8> {
    Snapshot::save(|tape| shell.game.transfer(tape))
}

/// A round that is loaded waits on its pause menu.
pub fn load<G: Game>(shell: &mut Pausable<G>, bytes: &[u8]) -> bool {
    Snapshot::load(bytes, |tape| shell.game.transfer(tape)).then(|| shell.pause()).is_some()
}

/// Whether `input` is an arrow or a pointer, which on most boards only moves the cursor.
pub fn moves_cursor(input: &Input) -> bool {
    matches!(*input, Input::Point(_)) || matches!(*input, Input::Key(key) if is_arrow(key))
}

/// Whether `key` is one of the four arrows.
pub fn is_arrow(key: Key) -> bool {
    matches!(key, Key::Up | Key::Down | Key::Left | Key::Right)
}

/// The place under the cursor, and what it `holds`.
pub fn spoken_place(at: Cursor, holds: Message) -> Message {
    message!("spoken-place", row = at.row + 1, column = at.column + 1, holds = holds)
}

/// What is written on an LCD, for a game that has no messages of its own.
pub fn read_aloud(picture: &Picture) -> Message {
    let Picture::Lcd(face) = picture else { return Message::verbatim("") };
    let stop = |text: &str| if text.ends_with(['.', '!', '?']) { "" } else { "." };
    Message::sentences(face.lcd.messages().map(|text| format!("{text}{}", stop(text))))
}

impl Cartridge {
    /// An LCD game. It gets every host, the pause menu, saves and replays.
    ///
    /// `name` is for the command line and for its saves, so it is lower-case words joined by
    /// dashes. The launcher shows `title` and `blurb`. `new` makes the game from a seed.
    pub fn lcd<G: Game + 'static>(
        name: &'static str,
        title: &'static str,
        blurb: &'static str,
        new: fn(u32) -> G,
    ) -> Self {
        let start = move |seed, _: &_| Ok(Plain(Pausable::new(new(seed))));
        Self {
            blurb: Some(Message::verbatim(blurb)),
            hashed_by_format: &["game screen leds buzzer_hz frame picture"],
            ..Self::new(name, Message::verbatim(title), start)
        }
    }
}

/// A game that has the LCD and five buttons, and nothing more.
struct Plain<G>(Pausable<G>);

impl<G: Game + 'static> Program for Plain<G> {
    pausable_methods!();

    fn input(&mut self, input: &Input) -> Reply {
        press(&mut self.0, input)
    }

    /// With no fields of its own, a checksum of its picture is what a replay can compare.
    fn state(&self) -> Value {
        let mut lcd = Lcd::new();
        self.0.game.draw(&mut lcd);
        let screen = if self.0.game.phase().is_round() { "playing" } else { "idle" };
        let picture = crc32fast::hash(lcd.bytes());
        json!({"screen": screen, "picture": picture, "leds": self.0.game.leds(), "buzzer_hz": 0})
    }

    fn spoken(&self) -> Message {
        read_aloud(&self.picture())
    }

    fn save(&mut self) -> Vec<u8> {
        save(&mut self.0)
    }

    fn load(&mut self, bytes: &[u8], _version: u32) -> bool {
        load(&mut self.0, bytes)
    }

    fn progress(&self) -> Option<Message> {
        self.0.game.phase().is_round().then(|| Message::verbatim(""))
    }

    fn quiet_ticks(&self, _is_large: Option<bool>) -> u8 {
        self.0.quiet_ticks()
    }

    fn key_help(&self) -> Option<Message> {
        Some(message!("keys-buttons"))
    }

    fn live(&self) -> &dyn Live {
        self
    }

    fn kept(&self) -> &dyn Kept {
        self
    }
}

impl<G: Game + 'static> Live for Plain<G> {
    fn stage(&self) -> u32 {
        self.0.game.phase().is_round().into()
    }

    fn repeats(&self, key: Key) -> bool {
        is_arrow(key) && self.0.is_on_board()
    }

    fn buzzer_hz(&self) -> u16 {
        self.0.buzzer_hz()
    }
}

impl<G: Game + 'static> Kept for Plain<G> {
    fn has_moves(&self) -> bool {
        self.0.game.phase() == pocketcade_kernel::Phase::Underway
    }

    fn save_trigger(&self) -> u32 {
        self.0.game.phase().is_round().into()
    }
}
