//! Work that would keep the window waiting, such as a file chooser.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use egui::Context;
use pocketcade_ui::Job;
use pocketcade_words::Message;

/// rfd reports a chooser that failed to open as one that was cancelled. Nobody cancels this fast.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// Runs one job at a time on a thread, and wakes the app when that is done.
pub(super) struct Background<T> {
    ctx: Context,
    job: Option<JoinHandle<()>>,
    pub(super) sender: Sender<T>,
    pub(super) results: Receiver<T>,
}

impl<T: Send + 'static> Background<T> {
    pub(super) fn new(ctx: &Context) -> Self {
        let (sender, results) = mpsc::channel();
        Self { ctx: ctx.clone(), job: None, sender, results }
    }

    /// Starts `job`, unless the last is still under way.
    pub(super) fn start(&mut self, job: impl FnOnce() -> Option<T> + Send + 'static) {
        if self.job.as_ref().is_none_or(JoinHandle::is_finished) {
            let (ctx, sender) = (self.ctx.clone(), self.sender.clone());
            let run = move || {
                job().into_iter().for_each(|result| drop(sender.send(result)));
                ctx.request_repaint();
            };
            self.job = thread::Builder::new().spawn(run).ok();
        }
    }
}

/// Does `work` on a thread of its own.
pub(super) fn spawn<T: Send + 'static>(
    ctx: &Context,
    work: impl FnOnce() -> T + Send + 'static,
) -> Job<T> {
    let (job, finish) = Job::new(ctx);
    thread::spawn(|| finish(work()));
    job
}

/// What `chooser` gives, `failure` if it could not open, or `None` if it was cancelled.
pub(super) fn ask<T>(
    chooser: impl FnOnce() -> Option<T>,
    failure: Message,
) -> Option<Result<T, Message>> {
    let opened = Instant::now();
    chooser().map(Ok).or_else(|| (opened.elapsed() < QUICKEST_CANCEL).then_some(Err(failure)))
}
