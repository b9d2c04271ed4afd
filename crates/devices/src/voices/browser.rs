//! The Web Speech API.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

/// The voices on this device.
pub struct Voices {
    speech: SpeechSynthesis,
    _listed: EventListener,
}

impl Voices {
    /// `None` without speech. It calls `wake` when the voices have been listed.
    pub fn open(wake: impl Fn() + Send + 'static) -> Option<Self> {
        let speech = web_sys::window()?.speech_synthesis().ok().filter(|it| it.is_object())?;
        Some(Self {
            _listed: EventListener::new(&speech, "voiceschanged", move |_| wake()),
            speech,
        })
    }

    /// Whether there is one for the language with this code.
    pub fn has(&mut self, language: &str) -> bool {
        self.find(language).is_some()
    }

    /// Says `text` after what is being said, if there is a voice for it.
    pub fn say(&mut self, text: &str, language: &str) {
        // With no voice named, the browser may choose one on its maker's servers.
        let Some(voice) = self.find(language) else { return };
        let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(text) else { return };
        utterance.set_lang(&voice.lang());
        utterance.set_voice(Some(&voice));
        // A quick player would leave the voice ever further behind.
        if self.speech.pending() {
            self.speech.cancel();
        }
        self.speech.speak(&utterance);
    }

    fn find(&self, language: &str) -> Option<SpeechSynthesisVoice> {
        let voices =
            self.speech.get_voices().into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
        let fitting = voices.filter(|it| it.local_service() && super::speaks(&it.lang(), language));
        fitting.min_by_key(|voice| !voice.default())
    }
}
