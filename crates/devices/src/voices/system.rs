//! The speech of Windows.

use tts::{Tts, Voice};

/// The voices on this device.
pub struct Voices {
    speech: Tts,
    voices: Vec<Voice>,
}

impl Voices {
    /// `None` without speech. They are listed at once, so nothing needs to be woken.
    pub fn open(_wake: impl Fn() + Send + 'static) -> Option<Self> {
        let speech = Tts::default().ok()?;
        Some(Self { voices: speech.voices().ok()?, speech })
    }

    /// Whether there is one for the language with this code.
    pub fn has(&mut self, language: &str) -> bool {
        self.find(language).is_some()
    }

    /// Says `text` after what is being said, if there is a voice for it.
    pub fn say(&mut self, text: &str, language: &str) {
        if self.find(language).is_some_and(|voice| self.speech.set_voice(&voice).is_ok()) {
            // The game goes on without it.
            let _ = self.speech.speak(text, false);
        }
    }

    fn find(&self, language: &str) -> Option<Voice> {
        self.voices.iter().find(|voice| super::speaks(voice.language().as_str(), language)).cloned()
    }
}
