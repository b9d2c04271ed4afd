//! Replays: a header, a script, and hashes of the state along the way.

mod format;
mod memory;
mod playback;
mod reader;
mod recorder;
mod spool;

use std::io::{self, Write};

pub use self::memory::MemoryRecording;
pub use self::playback::{Playback, ReplayError};
pub use self::reader::Replay;
use self::recorder::Recorder;
use super::session::Arrival;
use super::{Console, Session};
use crate::Records;
use crate::program::{Input, Message, message};

/// The replay that is being written, or the one that is being played.
#[derive(Default)]
pub(super) struct Recording {
    recorder: Option<Recorder>,
    error: Option<io::Error>,
    notice: Option<Message>,
    playback: Option<Playback>,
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

    pub(super) fn has_ended(&self) -> bool {
        self.playback.as_ref().is_some_and(|playback| playback.outcome().is_some())
    }

    /// A script learns of an error from [`stop`](Self::stop), and a player at once.
    pub(super) fn take_notice(&mut self, is_live: bool) -> Option<Message> {
        self.notice.take().filter(|notice| is_live || *notice == message!("recording-full"))
    }

    pub(super) fn begin(&mut self, session: &mut Session, records: &Records) {
        let is_resumed = session.arrival == Arrival::Resumed;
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
        self.saves.vault = None;
        self.recording.playback = Some(Playback::new(replay));
        self.reach_replay_tick();
        self.playback().and_then(Playback::outcome).cloned().unwrap_or(Ok(()))
    }

    /// How the replay stands, while one is shown. The player's input then does nothing.
    pub fn playback(&self) -> Option<&Playback> {
        self.recording.playback.as_ref()
    }

    /// Plays the replay's inputs and checks its hashes, up to its next tick. A host that calls
    /// [`tick`](Self::tick) itself calls this after each.
    pub fn reach_replay_tick(&mut self) {
        if let Some(playback) = &mut self.recording.playback {
            playback.advance(&self.catalog, &mut self.session);
        }
    }
}
