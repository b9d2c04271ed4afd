//! What a host shows, sounds and says around the screen.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::discriminant;
use std::time::Duration;

use super::Console;
use super::screen::{EntryKind, Screen, Session};
use crate::program::{Message, Switch, message};

/// What a host asks of a console in each frame, besides its [`screen`](Console::screen).
#[derive(Clone, Copy)]
pub struct Output<'a> {
    pub(super) console: &'a Console,
}

impl Console {
    /// What to show, sound and say around the screen.
    pub fn output(&self) -> Output<'_> {
        Output { console: self }
    }
}

impl Output<'_> {
    /// The name of the open game, or of the console.
    pub fn heading(self) -> Message {
        self.console
            .game()
            .map_or(message!("pocketcade"), |session| session.cartridge.title.clone())
    }

    /// Whether a host that has a large view of the open game shows that, and not its LCD.
    pub fn wants_large_view(self) -> bool {
        let needs_it =
            |it: &Session| it.cartridge.canvas.is_some() || it.program.live().needs_large_view();
        self.console.game().is_some_and(needs_it)
            || self.console.settings().is_on(Switch::LARGE_VIEW)
    }

    /// The buzzer's pitch, or 0 in silence.
    pub fn buzzer_hz(self) -> u16 {
        let Console { recording, saves, .. } = self.console;
        let is_muted = saves.profile.get(Switch::SOUND) == Some(false);
        let is_silent = recording.has_ended() || self.console.playback().is_some() && is_muted;
        self.console.game().filter(|_| !is_silent).map_or(0, |it| it.program.live().buzzer_hz())
    }

    /// The keys of the current screen, as text for [`key_lines`](super::screen::key_lines).
    pub fn keys(self) -> String {
        self.keys_message().map(|keys| self.console.words().text(&keys)).unwrap_or_default()
    }

    fn keys_message(self) -> Option<Message> {
        match self.console.screen() {
            _ if self.console.playback().is_some() => None,
            Screen::Launcher(list) => {
                Some(match list.entries.get(list.chosen).map(|it| &it.kind) {
                    Some(EntryKind::SavedRound(_)) => message!("keys-saved-round"),
                    Some(EntryKind::Removed(_)) => message!("keys-removed-round"),
                    _ => message!("keys-launcher"),
                })
            }
            Screen::Scores(_) => Some(message!("keys-scores")),
            Screen::Game(session) => match session.pause_prompt() {
                Some(prompt) if prompt.items.is_empty() => Some(message!("keys-question")),
                Some(_) => Some(message!("keys-pause")),
                None => session.program.key_help(),
            },
        }
    }

    /// The screen's text, and the cell or card under the cursor, for a screen reader.
    pub fn spoken(self) -> String {
        self.console.words().text(&match self.console.screen() {
            Screen::Launcher(launcher) => launcher.spoken(),
            Screen::Scores(scores) => scores.spoken(),
            Screen::Game(session) => match session.pause_prompt() {
                Some(menu) if !menu.items.is_empty() => {
                    message!("spoken-pause", item = menu.items[menu.chosen].clone())
                }
                Some(question) => question.spoken(),
                None => session.program.spoken(),
            },
        })
    }

    /// Whether Tab goes to the game now, and not to the buttons around it.
    pub fn takes_tab(self) -> bool {
        self.console.game().is_some_and(|session| session.program.takes_tab())
            && self.console.playback().is_none()
    }

    /// Whether a paste or a file could be opened here: in the launcher, or in a game that has files.
    pub fn takes_files(self) -> bool {
        let is_taker = |game: &Session| game.cartridge.file_option().is_some();
        self.console.playback().is_none() && self.console.session.as_ref().is_none_or(is_taker)
    }

    /// Whether saving has failed, and has not worked since.
    pub fn cannot_save(self) -> bool {
        self.console.saves.vault.as_ref().is_some_and(|vault| vault.is_failing)
    }

    /// Today's date as `YYYY-MM-DD`, if the host has a calendar.
    pub fn today(self) -> Option<String> {
        self.console.catalog.today()
    }

    /// A number that changes when a tap would come to mean something else: with the screen, a
    /// prompt or the turn.
    pub fn stage(self) -> u64 {
        let mut hasher = DefaultHasher::new();
        match self.console.screen() {
            Screen::Launcher(launcher) => {
                launcher
                    .entries
                    .iter()
                    .for_each(|entry| discriminant(&entry.kind).hash(&mut hasher));
            }
            Screen::Scores(_) => {}
            Screen::Game(session) => {
                let prompt = session.pause_prompt().or_else(|| session.program.prompt());
                let round =
                    (session.cartridge.name, session.request.seed, session.program.live().stage());
                (round, prompt.map(|it| it.heading), self.wants_large_view()).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// How long the host may wait for input before it must advance and draw. `None` is for ever.
    pub fn sleep_for(self) -> Option<Duration> {
        if self.console.is_dealing() {
            return Some(Duration::ZERO);
        }
        self.console.quiet_ticks().checked_add(1).map(|ticks| self.console.pacing.time_to(ticks))
    }
}
