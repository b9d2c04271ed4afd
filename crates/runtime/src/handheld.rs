//! What the chip runs, with its own launcher.

use pocketcade_console::program::{
    Front, Guide, Input, Kept, LcdFace, Live, Message, Picture, Program, Reply, Value, json,
    message,
};
use pocketcade_console::{Cartridge, lcd};
use pocketcade_handheld::Handheld;
use pocketcade_kernel::{Button, Key, Lcd, Snapshot};

pub(super) fn cartridge() -> Cartridge {
    let guide = Guide {
        title: message!("handheld-guide"),
        page: message!("handheld-guide-page"),
        whereabouts: message!("handheld-guide-whereabouts"),
    };
    let invitation = Some(message!("handheld-play"));
    Cartridge {
        front: Front { invitation, guide: Some(guide), ..Front::default() },
        hashed_by_format: &["game screen level size rows cols cursor givens cells cards.state \
            cards.face leds buzzer_hz seconds attempts score best contrast frame"],
        ..Cartridge::new("handheld", message!("handheld-title"), |seed, _| {
            Ok(Emulator(Handheld::new(seed)))
        })
    }
}

/// The handheld as a game of the console.
struct Emulator(Handheld);

impl Program for Emulator {
    fn input(&mut self, input: &Input) -> Reply {
        let Input::Key(key) = input else { return Reply::Stay };
        match key.button() {
            // The chip has no use for it there, and a terminal or a gamepad has no other way out.
            Some(Button::Menu) if !self.0.is_open() => return Reply::Leave,
            Some(button) => self.0.press(button),
            None => {}
        }
        Reply::Stay
    }

    fn picture(&self) -> Picture {
        let mut lcd = Lcd::new();
        self.0.draw(&mut lcd);
        let (leds, menu, has_sound) = (self.0.leds(), self.0.menu(), self.0.has_sound());
        Picture::Lcd(Box::new(LcdFace { lcd, leds, menu, has_sound }))
    }

    fn state(&self) -> Value {
        let games = [
            self.0.game().map(pocketcade_sudoku::handheld_state),
            self.0.game().map(pocketcade_pairs::handheld_state),
        ];
        let launcher = || json!({"game": "launcher", "contrast": self.0.contrast()});
        games.into_iter().flatten().next().unwrap_or_else(launcher)
    }

    fn spoken(&self) -> Message {
        lcd::read_aloud(&self.picture())
    }

    fn save(&mut self) -> Vec<u8> {
        Snapshot::save(|tape| self.0.transfer(tape))
    }

    fn load(&mut self, bytes: &[u8], _version: u32) -> bool {
        Snapshot::load(bytes, |tape| self.0.transfer(tape))
    }

    /// It holds its best scores too, so there is always something to go on with.
    fn progress(&self) -> Option<Message> {
        Some(Message::verbatim(""))
    }

    fn tick(&mut self) {
        self.0.tick();
    }

    fn quiet_ticks(&self, _is_large: Option<bool>) -> u8 {
        self.0.quiet_ticks()
    }

    fn key_help(&self) -> Option<Message> {
        Some(message!("keys-buttons"))
    }

    fn is_dealing(&self) -> bool {
        self.0.is_dealing()
    }

    fn deal(&mut self) {
        self.0.deal();
    }

    fn live(&self) -> &dyn Live {
        self
    }

    fn kept(&self) -> &dyn Kept {
        self
    }
}

impl Live for Emulator {
    fn repeats(&self, key: Key) -> bool {
        lcd::is_arrow(key) && self.0.is_on_board()
    }

    fn meant_by(&self, key: Key) -> Key {
        self.0.game().map_or(key, |game| pocketcade_sudoku::handheld_key(game, key))
    }

    fn buzzer_hz(&self) -> u16 {
        self.0.buzzer_hz()
    }
}

impl Kept for Emulator {
    fn save_trigger(&self) -> u32 {
        self.0.is_on_board().into()
    }
}
