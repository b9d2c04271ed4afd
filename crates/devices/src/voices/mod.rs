//! The device's own speech. No voice is used that would send its text away.

#[cfg_attr(unix, path = "command.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod system;

pub use self::system::Voices;

/// Whether a voice with this BCP 47 `tag` speaks the language with this ISO 639-1 `code`.
fn speaks(tag: &str, code: &str) -> bool {
    let tag = tag.to_lowercase().replace('_', "-");
    match (tag.split('-').next().unwrap_or_default(), code) {
        // That of Hong Kong is Cantonese.
        ("zh" | "cmn", "zh") => !tag.ends_with("-hk"),
        ("no", "nb") => true,
        (own, _) => own == code,
    }
}

#[cfg(test)]
mod tests {
    use super::speaks;

    #[test]
    fn a_voice_is_known_by_the_language_in_its_tag() {
        for (tag, code) in [("en-GB", "en"), ("ro_RO", "ro"), ("cmn", "zh"), ("no-NO", "nb")] {
            assert!(speaks(tag, code), "{tag}");
        }
        for (tag, code) in [("fil-PH", "fi"), ("zh-HK", "zh"), ("", "en")] {
            assert!(!speaks(tag, code), "{tag}");
        }
    }
}
