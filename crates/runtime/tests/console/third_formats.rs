//! Replays and states of format 3, and saves with a lineage. They are never to be regenerated.

use std::fs;

use pocketcade_console::Console;
use pocketcade_testing::{launch_round, play, stored};
use serde_json::json;

use crate::second_release::sample;
use crate::{live, replay};

fn saved_round(game: &str) -> Console {
    let consoles = (0..3).map(|number| {
        let mut console = live(&stored(&sample("saves-1-lineage")));
        launch_round(&mut console, number);
        console
    });
    consoles.into_iter().find(|console| console.state()["game"] == game).unwrap()
}

#[test]
fn the_replays_of_format_3_play_to_their_hashes() {
    for (name, frames) in [
        ("sudoku-givens", 90),
        ("pairs-names", 90),
        ("mechanics-edit", 90),
        ("pairs-relaxed-computer", 990),
    ] {
        let text = fs::read_to_string(sample(&format!("replays-3/{name}.replay"))).unwrap();
        assert_eq!(replay(&text).map(|state| state["frame"].clone()), Ok(frames.into()), "{name}");
    }
}

#[test]
fn work_that_was_set_aside_names_and_undo_are_all_there() {
    let sudoku = play(&mut saved_round("shape-sudoku"), "select g");
    assert_eq!(
        json!([sudoku["givens"], sudoku["cells"], sudoku["notes"][4]]),
        json!([".4...3....1...42", "24...3....1...42", "1"])
    );
    let mut pairs = saved_round("matching-pairs");
    assert!(play(&mut pairs, "select")["cards"].to_string().contains("pisică"));
    assert!(["Ana", "Radu"].iter().any(|name| pairs.output().spoken().contains(name)));
    let mut mechanics = saved_round("mechanics");
    let edited = mechanics.state()["energy"]["gravity"].as_f64().unwrap();
    let undone = play(&mut mechanics, "do:undo")["energy"]["gravity"].as_f64().unwrap();
    assert!((edited / undone - 1.5).abs() < 1e-9);
}
