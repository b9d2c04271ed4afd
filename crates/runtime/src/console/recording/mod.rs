//! Replays: a header, a script, and hashes of the state along the way.

mod format;
mod memory;
mod player;
mod reader;
mod recorder;
mod spool;

use std::io::{self, Write};

pub use self::memory::MemoryRecording;
use self::player::Player;
pub use self::player::ReplayError;
pub use self::reader::Replay;
use self::recorder::Recorder;
use super::{Console, Session};
use crate::Records;
use crate::program::{Input, Message, message};

/// The replay that is being written, or the one that is being played.
#[derive(Default)]
pub(super) struct Recording {
    recorder: Option<Recorder>,
    error: Option<io::Error>,
    notice: Option<Message>,
    player: Option<Player>,
    pub(super) outcome: Option<Result<(), ReplayError>>,
}

impl Recording {
    pub(super) fn start(&mut self, out: Box<dyn Write>) {
        self.recorder = Some(Recorder::new(out));
    }

    pub(super) fn stop(&mut self) -> io::Result<()> {
        self.recorder = None;
        self.error.take().map_or(Ok(()), Err)
    }

    pub(super) fn is_writing(&self) -> bool {
        self.recorder.is_some()
    }

    pub(super) fn is_playing(&self) -> bool {
        self.player.is_some()
    }

    /// A script learns of an error from [`stop`](Self::stop), and a player at once.
    pub(super) fn take_notice(&mut self, is_live: bool) -> Option<Message> {
        self.notice.take().filter(|notice| is_live || *notice == message!("recording-full"))
    }

    pub(super) fn begin(&mut self, session: &mut Session, records: &Records, is_resumed: bool) {
        self.write(|recorder| recorder.begin(session, records, is_resumed));
    }

    pub(super) fn input(&mut self, session: &Session, input: &Input) {
        self.make_room(session, 1, 0);
        self.write(|recorder| recorder.input(input));
    }

    pub(super) fn tick(&mut self, session: &Session) {
        self.write(|recorder| recorder.tick(session));
    }

    pub(super) fn end(&mut self, session: &Session) {
        self.write(|recorder| recorder.end(session));
    }

    /// Ends the recording before it would hold more than a replay may.
    pub(super) fn make_room(&mut self, session: &Session, keys: u64, ticks: u64) {
        if self.recorder.as_ref().is_some_and(|recorder| recorder.is_past_limit(keys, ticks)) {
            self.end(session);
            (self.recorder, self.notice) = (None, Some(message!("recording-full")));
        }
    }

    fn write(&mut self, write: impl FnOnce(&mut Recorder) -> io::Result<()>) {
        if let Some(Err(error)) = self.recorder.as_mut().map(write) {
            self.notice = Some(message!("recording-failed", cause = Message::from(&error)));
            (self.recorder, self.error) = (None, Some(error));
        }
    }
}

impl Console {
    /// Plays `replay` as ticks pass, and ignores the player from now on.
    pub fn watch(&mut self, replay: Replay) -> Result<(), ReplayError> {
        self.end_session();
        (self.navigation, self.recording.recorder) = Default::default();
        self.saves.stop_storing();
        (self.recording.player, self.recording.outcome) = (Some(Player::new(replay)), None);
        self.reach_replay_tick();
        self.recording.outcome.clone().unwrap_or(Ok(()))
    }

    /// Whether a replay is being shown, so that the player's input does nothing.
    pub fn is_watching(&self) -> bool {
        self.recording.is_playing()
    }

    /// How the replay ended, once it has.
    pub fn replay_outcome(&self) -> Option<&Result<(), ReplayError>> {
        self.recording.outcome.as_ref()
    }

    /// How the replay that is being shown stands.
    pub fn replay_news(&self) -> Option<Message> {
        self.is_watching().then(|| match self.replay_outcome() {
            None => message!("replay-watching"),
            Some(Ok(())) => message!("replay-ended"),
            Some(Err(ReplayError::Differs(tick))) => message!("replay-differs", tick = *tick),
            Some(Err(cause)) => message!("replay-stopped", cause = cause.to_string()),
        })
    }

    /// Plays the replay's inputs and checks its hashes, up to its next tick. A host that calls
    /// [`tick`](Self::tick) itself calls this after each.
    pub fn reach_replay_tick(&mut self) {
        if let Recording { player: Some(player), outcome: outcome @ None, .. } = &mut self.recording
        {
            match player.reach_tick(&self.catalog, &mut self.session) {
                Ok(true) => {}
                ended => *outcome = Some(ended.map(drop)),
            }
        }
    }
}
