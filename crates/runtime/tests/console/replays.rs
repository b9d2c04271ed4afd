use pocketcade_console::{Change, Console, MemoryStorage, Replay, ReplayError};
use pocketcade_runtime::Catalog;
use pocketcade_testing::{play, record, request};
use proptest::prelude::*;

use crate::{clear_table, games, live, open, open_with, replay, seeded};

fn recorded(words: &str, script: &str) -> String {
    let mut console = Console::headless(Catalog::default());
    let recording = record(&mut console);
    console.open(&request(words)).unwrap();
    play(&mut console, script);
    console.close().unwrap();
    recording.text()
}

#[test]
fn pointer_actions_and_lab_settings_are_replayed() {
    let script = "R 1 g wait:50 grab:2 pull:300.25,200 wait:40 grab:none set:gravity=0.3 wait:700 rewind:100 p wait:9";
    let text = recorded("soft-square tilt=20 start=200,120", script);
    assert_eq!(replay(&text), Ok(play(&mut open("soft-square tilt=20 start=200,120"), script)));
    let marks: Vec<_> =
        text.lines().filter(|line| line.starts_with(['h', 'e'])).map(|line| &line[..8]).collect();
    assert_eq!(marks, ["hash 600", "end 799 "]);
}

#[test]
fn a_game_that_was_open_before_the_recording_is_left_out_of_it() {
    let mut console = open("soft-square");
    let recording = record(&mut console);
    play(&mut console, "g wait:700");
    console.open(&request("matching-pairs")).unwrap();
    let state = play(&mut console, "select wait:5");
    console.close().unwrap();
    assert_eq!(replay(&recording.text()), Ok(state));
}

#[test]
fn a_difference_names_its_tick() {
    let text = recorded("soft-square", "g wait:700 left wait:900");
    assert_eq!(replay(&text.replace("left", "right")), Err(ReplayError::Differs(1200)));
    assert_eq!(replay(&text.replace("wait:400", "wait:401")), Err(ReplayError::Differs(1600)));
}

#[test]
fn a_recording_holds_the_save_the_scores_and_the_sound_that_it_began_with() {
    let storage = MemoryStorage::default();
    play(&mut open_with(&storage, "matching-pairs seed=1"), "select select");
    play(&mut open_with(&storage, "matching-pairs seed=2"), &format!("select {}", clear_table()));
    let mut console = live(&storage);
    console.change(Change::Switch("sound", false));
    let recording = record(&mut console);
    let state = play(&mut console, "select g wait:5 esc down down select select right select");
    assert_eq!([&state["best"], &state["attempts"], &state["buzzer_hz"]], [1000, 1, 0]);
    console.close().unwrap();
    assert_eq!(replay(&recording.text()), Ok(state));
}

#[test]
fn a_recording_cut_at_any_byte_plays_as_far_as_it_goes() {
    let text = recorded("matching-pairs", "select select wait:650 right select wait:25");
    let (start, mut furthest) = (text.find("script\n").unwrap() + 7, 0);
    assert!((0..start).all(|length| Replay::check(&text.as_bytes()[..length], &games()).is_err()));
    for length in start..=text.len() {
        let frame = replay(&text[..length]).unwrap()["frame"].as_u64().unwrap();
        assert!([0, 600, 650, 675].contains(&frame) && frame >= furthest, "{length}");
        assert_eq!(
            Replay::check(&text.as_bytes()[..length], &games()).unwrap().is_cut_short(),
            length < text.len() - 1
        );
        furthest = frame;
    }
    assert_eq!(replay(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap()["frame"], 675);
}

#[test]
fn a_wrong_file_names_its_line() {
    let text = recorded("shape-sudoku", "select");
    for (changed, message) in [
        (text.replace("replay 4", "replay 5"), "line 1: format 5 needs a newer version"),
        (text.replace("seed 0", "seed x"), "line 3: `x` is not a seed"),
        (text.replace("enter", "wait:10000001"), "line 5: more than the limit"),
        (text.clone() + "up\n", "line 7: `up` does not belong here"),
    ] {
        let error = Replay::check(changed.as_bytes(), &games()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_changed_byte_gives_an_error_or_the_same_board(offset in 0..90usize, byte in 0..128u8) {
        let mut text = recorded("shape-sudoku level=3", "h h wait:9 down").into_bytes();
        let expected = replay(str::from_utf8(&text).unwrap()).unwrap();
        let offset = offset % text.len();
        text[offset] = byte;
        if Replay::check(&text[..], &games()).is_ok_and(|read| !read.is_cut_short())
            && let Ok(state) = replay(str::from_utf8(&text).unwrap())
        {
            prop_assert_eq!(&state["cells"], &expected["cells"]);
        }
    }
}

#[test]
fn a_replay_plays_the_same_however_its_lines_are_laid_out() {
    let mut console = Console::headless(Catalog::default());
    let recording = record(&mut console);
    console.open(&request("soft-square")).unwrap();
    let state = play(&mut console, "g wait:5 left left wait:700 R wait:3");
    console.close().unwrap();
    let text = recording.text();
    let joined = text.replace("\nleft\nleft\n", "\u{a0}left\t left#right\n\n");
    assert_ne!(joined, text);
    for line_end in ["\n", "\r\n", "\r"] {
        let laid_out = joined.replace('\n', line_end);
        assert_eq!(replay(&laid_out).as_ref(), Ok(&state));
        assert_eq!(replay(laid_out.trim_end()).as_ref(), Ok(&state));
        let wrong = laid_out.replace("seed 0", "seed x");
        let error = Replay::check(wrong.as_bytes(), &games());
        assert_eq!(error.unwrap_err().to_string(), "line 3: `x` is not a seed");
    }
}

#[test]
fn a_header_cannot_grow_without_end() {
    let text = format!("pocketcade replay 1\ngame handheld\n{}", "option a \"\"\n".repeat(1001));
    let error = Replay::check(text.as_bytes(), &games());
    assert_eq!(error.unwrap_err().to_string(), "line 1003: more than the limit of 1,000 options");
}
