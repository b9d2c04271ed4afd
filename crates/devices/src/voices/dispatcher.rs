//! Speech Dispatcher, through its command, as its library needs headers to build.

use std::collections::BTreeSet;
use std::process::{Command, Stdio};
use std::sync::{Arc, OnceLock};
use std::thread;

/// The voices on this device.
pub struct Voices {
    /// The tags of their languages, once those have been listed.
    tags: Arc<OnceLock<BTreeSet<String>>>,
    /// Listing them starts the speech server, so it waits until a voice is wanted.
    wake: Option<Box<dyn Fn() + Send>>,
}

impl Voices {
    /// `None` without speech. It calls `wake` when the voices have been listed.
    pub fn open(wake: impl Fn() + Send + 'static) -> Option<Self> {
        spd_say(&["--version"])?;
        Some(Self { tags: Arc::default(), wake: Some(Box::new(wake)) })
    }

    /// Whether there is one for the language with this code. Until that is known, there may be.
    pub fn has(&mut self, language: &str) -> bool {
        self.find(language).is_some()
    }

    /// Says `text` after what is being said, if there is a voice for it.
    pub fn say(&mut self, text: &str, language: &str) {
        let Some(tag) = self.find(language) else { return };
        let text = text.to_owned();
        thread::spawn(move || spd_say(&["--priority", "message", "--language", &tag, "--", &text]));
    }

    fn find(&mut self, language: &str) -> Option<String> {
        if let Some(wake) = self.wake.take() {
            let tags = Arc::clone(&self.tags);
            thread::spawn(move || {
                // The columns are a name of any number of words, a language and a variant.
                let list = spd_say(&["--list-synthesis-voices"]).unwrap_or_default();
                let tag = |line: &str| line.split_whitespace().nth_back(1).map(String::from);
                tags.get_or_init(|| list.lines().filter_map(tag).collect());
                wake();
            });
        }
        let Some(tags) = self.tags.get() else { return Some(language.into()) };
        tags.iter().find(|tag| super::speaks(tag, language)).cloned()
    }
}

/// What the command prints, if it can be run.
fn spd_say(arguments: &[&str]) -> Option<String> {
    let output = Command::new("spd-say").args(arguments).stdin(Stdio::null()).output().ok()?;
    Some(String::from_utf8_lossy(&output.stdout).into())
}
