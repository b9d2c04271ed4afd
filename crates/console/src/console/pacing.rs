//! Sixty ticks a second at any display rate, sleep while nothing changes, and keys that are held.

use std::collections::VecDeque;
use std::time::Duration;

use pocketcade_kernel::{Button, Key, Keypad, TICKS_PER_SECOND};

use super::Console;
use crate::program::{Chord, Input};

/// After a stall this many ticks are caught up, and the rest dropped.
const CATCH_UP_TICKS: u64 = 8;
/// A running clock is saved this often.
const SAVE_TICKS: u64 = 600;
/// Slices of dealing between two pictures. Each takes a few milliseconds at most.
const DEALING_SLICES: u8 = 4;

/// Time is counted in nanoseconds times 60, in which a tick is a whole number.
const TICK: u128 = Duration::from_secs(1).as_nanos();
const RATE: u128 = TICKS_PER_SECOND as u128;

/// Something that happens in a host with a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A key of the keyboard went down.
    Press(Key),
    /// The keyboard repeats a key. It counts only if the key went down where repeats are of use,
    /// such as on a board, and the screen has not changed since.
    Repeat(Key),
    /// Keys were pressed together. A game that has no use for that gets the single key, if any.
    Chord(Chord, Option<Key>),
    /// A drawn button or a gamepad's went down (`true`) or came up. It acts as the handheld's does:
    /// arrows repeat on a board, and `Select` fires on release or, held, is `Menu`.
    Button(Button, bool),
    /// The player chooses this entry of the launcher, and does not open it yet.
    ChooseEntry(usize),
    /// The player removes the saved round that is this entry of the launcher.
    RemoveRound(usize),
    /// The player asks for their own version of the laboratory that was sent.
    OwnVersion,
    /// The host draws the game large (`true`) or as its LCD, and can sleep through what only the
    /// other view would show.
    DrawnLarge(bool),
    /// The player is back, and another copy may have changed the saves meanwhile.
    Focused,
    /// The keys go elsewhere now, so none counts as held.
    Unfocused,
    /// The host is out of sight and may be closed, so a running clock is saved.
    Hidden,
}

impl From<Key> for Event {
    fn from(key: Key) -> Self {
        Self::Press(key)
    }
}

#[derive(Default)]
pub(super) struct Pacing {
    /// Since the last tick.
    owed: u128,
    /// Which view of an LCD game the host draws, if it has said.
    is_large: Option<bool>,
    /// What the player did while a board was being dealt.
    pub(super) waiting: VecDeque<Input>,
    /// The key whose repeats count.
    pub(super) held: Option<Key>,
    keypad: Keypad,
}

impl Pacing {
    fn ticks_in(&mut self, elapsed: Duration) -> u64 {
        self.owed += elapsed.as_nanos() * RATE;
        let ticks = self.owed / TICK;
        self.owed %= TICK;
        ticks.try_into().unwrap_or(u64::MAX)
    }

    pub(super) fn time_to(&self, ticks: u8) -> Duration {
        Duration::from_nanos((u128::from(ticks) * TICK - self.owed).div_ceil(RATE) as u64)
    }
}

impl Console {
    /// Runs the ticks that are due after `elapsed` more time in view. A host calls it before it
    /// passes on input, and leaves out the time for which it was hidden.
    pub fn advance(&mut self, elapsed: Duration) {
        self.follow_calendar();
        if self.is_dealing() {
            return self.go_on_dealing();
        }
        // Ticks that the host was allowed to sleep through are no stall.
        let allowed = u64::from(self.quiet_ticks()) + CATCH_UP_TICKS;
        for _ in 0..self.pacing.ticks_in(elapsed).min(allowed) {
            self.tick();
            self.reach_replay_tick();
            let fired = self.pacing.keypad.tick(self.repeats(Key::Up));
            self.fire(fired);
            if self.frame().is_multiple_of(SAVE_TICKS) {
                self.save();
            }
        }
    }

    /// Takes what has happened in a host with a player.
    pub fn input(&mut self, event: impl Into<Event>) {
        let program = self.session.as_ref().map(|session| &session.program);
        match event.into() {
            Event::Press(key) => self.send(program.map_or(key, |it| it.live().meant_by(key))),
            Event::Repeat(key) if self.pacing.held == Some(key) && self.repeats(key) => {
                self.send(key)
            }
            Event::Repeat(_) => {}
            Event::Chord(chord, plain) => match program.and_then(|it| it.meant_by_chord(chord)) {
                Some(input) => self.send(input),
                None => plain.into_iter().for_each(|key| self.input(key)),
            },
            Event::Button(button, is_down) => {
                let (repeats, keypad) = (self.repeats(Key::Up), &mut self.pacing.keypad);
                let fired = if is_down { keypad.down(button, repeats) } else { keypad.up(button) };
                self.fire(fired);
            }
            Event::ChooseEntry(entry) => _ = self.navigation.launcher.choose(entry, 0),
            Event::RemoveRound(entry) => self.remove_round(entry),
            Event::DrawnLarge(is_large) => self.pacing.is_large = Some(is_large),
            Event::OwnVersion => self.open_own_version(),
            Event::Focused => {
                self.save();
                self.open_journal();
                self.refresh();
            }
            Event::Unfocused => self.release_all(),
            Event::Hidden => {
                self.release_all();
                self.save();
            }
        }
    }

    pub(super) fn release_all(&mut self) {
        (self.pacing.keypad, self.pacing.held) = (Keypad::new(), None);
    }

    /// How many ticks will surely change nothing that is seen or heard. 255 is until a key.
    pub(crate) fn quiet_ticks(&self) -> u8 {
        match &self.session {
            _ if self.recording.has_ended() => u8::MAX,
            _ if self.playback().is_some() || self.pacing.keypad.is_waiting() => 0,
            Some(session) => session.program.quiet_ticks(self.pacing.is_large),
            None => u8::MAX,
        }
    }

    fn repeats(&self, key: Key) -> bool {
        self.session.as_ref().is_some_and(|session| session.program.live().repeats(key))
    }

    fn fire(&mut self, button: Option<Button>) {
        button.into_iter().for_each(|button| self.send(Key::from(button)));
    }

    fn go_on_dealing(&mut self) {
        (0..DEALING_SLICES).for_each(|_| self.follow_change());
        std::mem::take(&mut self.pacing.waiting).into_iter().for_each(|input| self.send(input));
    }
}
