//! Each way that a save can fail. Those of a real disk are tested with the real program.

use std::io;

use pocketcade_console::{Change, MemoryStorage, Storage};
use pocketcade_testing::{launch_round, play};

use crate::{PUZZLE, live, open_with};

const SAVE: &str = "shape-sudoku.1.save";
const BACKUP: &str = "shape-sudoku.1.save.bak";

fn words() -> String {
    format!("shape-sudoku puzzle={PUZZLE}")
}

/// Two moves, so the backup has the first.
fn saved() -> (MemoryStorage, Vec<u8>) {
    let mut storage = MemoryStorage::default();
    play(&mut open_with(&storage, &words()), "1 2");
    let bytes = storage.read(SAVE).unwrap().unwrap();
    (storage, bytes)
}

fn holds(storage: &mut impl Storage, bytes: &[u8]) -> bool {
    storage
        .names()
        .unwrap()
        .iter()
        .any(|name| storage.read(name).unwrap().as_deref() == Some(bytes))
}

/// Puts `bad` under `name`, plays on, and returns the first cell found and what the player was told.
fn after_damage(name: &str, bad: &[u8]) -> (char, String) {
    let (mut storage, _) = saved();
    storage.put(name, bad);
    let mut console = open_with(&storage, &words());
    let first = console.state()["cells"].as_str().unwrap().chars().next().unwrap();
    play(&mut console, "select 3 4 sound:off");
    assert!(holds(&mut storage, bad), "the damaged save is kept");
    assert_eq!(open_with(&storage, &words()).take_notices(), [""; 0], "it is told only once");
    (first, console.take_notices().concat())
}

#[test]
fn a_save_cut_at_any_length_gives_way_to_the_one_before() {
    let (_, bytes) = saved();
    for length in 0..bytes.len() {
        let told =
            format!("The save {SAVE} is damaged, and has been set aside as {SAVE}.damaged-1.");
        assert_eq!(after_damage(SAVE, &bytes[..length]), ('1', told), "{length}");
    }
}

#[test]
fn a_flipped_bit_in_any_byte_is_noticed() {
    let (_, bytes) = saved();
    // Every bit of the header, and one of each byte after it.
    for (offset, bit) in
        (0..30 * 8).map(|bit| (bit / 8, bit % 8)).chain((30..bytes.len()).map(|at| (at, at % 8)))
    {
        let mut flipped = bytes.clone();
        flipped[offset] ^= 1 << bit;
        let (first, told) = after_damage(SAVE, &flipped);
        assert!(first == '1' && told.contains("set aside"), "bit {bit} of {offset}");
    }
}

#[test]
fn a_newer_save_is_set_aside_as_such() {
    let (first, told) = after_damage(SAVE, b"pocketcade save 2 and whatever it may hold");
    assert!(first == '1' && told.contains("from a newer version"), "{told}");
}

#[test]
fn a_damaged_backup_or_profile_is_kept_too() {
    for name in [BACKUP, "profile.save"] {
        let (first, told) = after_damage(name, b"\xff junk");
        assert!(first == '2' && told.contains(name), "{told}");
    }
}

#[test]
fn damage_again_and_again_overwrites_no_earlier_one() {
    let (mut storage, _) = saved();
    for junk in ["a", "b", "c"] {
        storage.put(SAVE, junk.as_bytes());
        play(&mut open_with(&storage, &words()), "select 3");
    }
    assert!(["a", "b", "c"].iter().all(|junk| holds(&mut storage, junk.as_bytes())));
}

/// Refuses to rename, and perhaps to write.
#[derive(Clone)]
struct Stuck(MemoryStorage, bool);

impl Storage for Stuck {
    fn names(&mut self) -> io::Result<Vec<String>> {
        self.0.names()
    }
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }
    fn write(&mut self, name: &str, backup: &str, text: &str) -> io::Result<()> {
        if self.1 {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            self.0.write(name, backup, text)
        }
    }
    fn rename(&mut self, _: &str, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::PermissionDenied.into())
    }
}

#[test]
fn full_storage_warns_once_and_play_goes_on() {
    let (mut storage, bytes) = saved();
    let mut console = open_with(&Stuck(storage.clone(), true), &words());
    assert_eq!(play(&mut console, "select 3 4 sound:off")["cells"], "4.34.4.221.34.2.");
    assert_eq!((console.take_notices().len(), holds(&mut storage, &bytes)), (1, true));
    assert!(console.output().cannot_save(), "the mark stays after the notice");
}

#[test]
fn a_damaged_save_that_cannot_be_moved_is_not_written_over() {
    let (mut storage, _) = saved();
    storage.put(SAVE, b"junk");
    let mut console = open_with(&Stuck(storage.clone(), false), &words());
    play(&mut console, "select 3 4 2");
    assert!(console.take_notices().concat().contains("left as it is"));
    assert_eq!(storage.read(SAVE).unwrap().unwrap(), b"junk");
}

#[test]
fn two_copies_each_keep_their_round_and_their_settings() {
    let (storage, _) = saved();
    let mut copies = [(); 2].map(|()| open_with(&storage, &words()));
    for (copy, script) in [(0, "select 3"), (1, "select 4"), (0, "right 1"), (1, "right 2")] {
        play(&mut copies[copy], script);
    }
    copies[0].change(Change::Switch("digits", true));
    copies[1].change(Change::Switch("colours", false));

    let console = live(&storage);
    assert_eq!(
        ["digits", "colours"].map(|setting| console.settings().is_on(setting)),
        [true, false]
    );
    for (number, copy) in copies.iter().enumerate() {
        let mut console = live(&storage);
        launch_round(&mut console, number);
        assert_eq!(console.state()["cells"], copy.state()["cells"]);
    }
}
