//! Work that would hold up frames, and that the first frame does not need.

use std::sync::Arc;

use egui::Context;
use egui::mutex::Mutex;

/// Code that the desktop runs on a thread, and that the page loads into a worker when it is needed.
#[derive(Clone, Copy)]
pub struct Module {
    /// The page's module that exports `work`.
    pub name: &'static str,
    #[cfg(not(target_arch = "wasm32"))]
    pub work: fn(&[u8]) -> Vec<u8>,
}

/// A result that is on its way. Dropping the job forgets it.
pub struct Job<T>(Arc<Mutex<Option<T>>>);

impl<T> Job<T> {
    /// A job, and what gives it its result and wakes the app.
    pub fn new(ctx: &Context) -> (Self, impl FnOnce(T) + use<T>) {
        let (ctx, result) = (ctx.clone(), Arc::new(Mutex::new(None)));
        (Self(result.clone()), move |value| {
            *result.lock() = Some(value);
            ctx.request_repaint();
        })
    }

    /// A job that is done already.
    pub fn done(result: T) -> Self {
        Self(Arc::new(Mutex::new(Some(result))))
    }

    /// The result, once, as soon as it has come.
    pub fn take(&mut self) -> Option<T> {
        self.0.lock().take()
    }
}
