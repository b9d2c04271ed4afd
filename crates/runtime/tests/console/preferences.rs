//! Choices that are more than on or off.

use pocketcade_runtime::{MemoryStorage, Storage};

use crate::live;

const SAMPLE: &[u8] = include_bytes!("../samples/saves-1-preferences/profile.save");

#[test]
fn the_frozen_profile_opens_whole() {
    let storage = MemoryStorage::default();
    storage.put("profile.save", SAMPLE);
    let mut console = live(&storage);
    let found = ["language", "text-size", "theme"].map(|key| console.preference(key));
    assert_eq!(found, [Some("ro"), Some("150"), Some("light")]);
    assert!(!console.is_on("sound") && console.take_notices().is_empty());
}

#[test]
fn two_copies_keep_each_others_choices() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (live(&storage), live(&storage));
    first.prefer("theme", "dark");
    first.prefer("text-size", "150");
    second.prefer("theme", "light");
    first.turn("sound", false);
    let later = live(&storage);
    assert_eq!(
        ["theme", "text-size"].map(|key| later.preference(key)),
        [Some("light"), Some("150")]
    );
}

#[test]
fn a_profile_without_choices_is_written_as_earlier_releases_wrote_it() {
    let mut storage = MemoryStorage::default();
    live(&storage).turn("sound", false);
    let text = String::from_utf8(storage.read("profile.save").unwrap().unwrap()).unwrap();
    assert!(text.contains("sound") && !text.contains("preferences"), "{text}");
}
