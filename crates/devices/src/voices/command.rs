//! Speech through a command: `say` on macOS, and elsewhere Speech Dispatcher's, whose library needs
//! headers to build.

use std::collections::BTreeMap;
use std::process::{Command, Stdio};
use std::sync::{Arc, OnceLock};
use std::thread;

const IS_MAC: bool = cfg!(target_os = "macos");

/// The voices on this device.
pub struct Voices {
    /// What the command calls a voice for each language's tag, once they have been listed.
    names: Arc<OnceLock<BTreeMap<String, String>>>,
    /// Listing them starts the speech server, so it waits until a voice is wanted.
    wake: Option<Box<dyn Fn() + Send>>,
}

impl Voices {
    /// `None` without speech. It calls `wake` when the voices have been listed.
    pub fn open(wake: impl Fn() + Send + 'static) -> Option<Self> {
        let has_command = IS_MAC || run(&["--version"]).is_some();
        has_command.then(|| Self { names: Arc::default(), wake: Some(Box::new(wake)) })
    }

    /// Whether there is one for the language with this code. Until that is known, there may be.
    pub fn has(&mut self, language: &str) -> bool {
        self.find(language).is_some() || self.names.get().is_none()
    }

    /// Says `text`, if there is a voice for it.
    pub fn say(&mut self, text: &str, language: &str) {
        let Some(name) = self.find(language) else { return };
        let text = text.to_owned();
        let options: &[&str] =
            if IS_MAC { &["-v"] } else { &["--priority", "message", "--language"] };
        thread::spawn(move || run(&[options, &[&name, "--", &text]].concat()));
    }

    fn find(&mut self, language: &str) -> Option<String> {
        if let Some(wake) = self.wake.take() {
            let names = Arc::clone(&self.names);
            thread::spawn(move || {
                let list = run(if IS_MAC { &["-v", "?"] } else { &["--list-synthesis-voices"] });
                let voice = if IS_MAC { mac_voice } else { dispatcher_voice };
                names.get_or_init(|| {
                    list.unwrap_or_default().lines().rev().filter_map(voice).collect()
                });
                wake();
            });
        }
        let mut names = self.names.get()?.iter();
        names.find(|(tag, _)| super::speaks(tag, language)).map(|(_, name)| name.clone())
    }
}

/// The columns are a name of any number of words, a language and a variant.
fn dispatcher_voice(line: &str) -> Option<(String, String)> {
    line.split_whitespace().nth_back(1).map(|tag| (tag.into(), tag.into()))
}

/// The columns are a name of any number of words, a language, and a sample after `#`.
fn mac_voice(line: &str) -> Option<(String, String)> {
    let (name, tag) = line.split_once('#')?.0.trim().rsplit_once(' ')?;
    Some((tag.into(), name.trim().into()))
}

/// What the command prints, if it can be run.
fn run(arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(if IS_MAC { "say" } else { "spd-say" });
    let output = command.args(arguments).stdin(Stdio::null()).output().ok()?;
    Some(String::from_utf8_lossy(&output.stdout).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voice_whose_name_has_several_words_is_read_from_either_list() {
        let voice = |tag: &str, name: &str| Some((tag.into(), name.into()));
        assert_eq!(
            dispatcher_voice("  English (Great Britain)   en-GB   none"),
            voice("en-GB", "en-GB")
        );
        assert_eq!(
            mac_voice("Ioana (Enhanced)    ro_RO    # Bună."),
            voice("ro_RO", "Ioana (Enhanced)")
        );
    }
}
