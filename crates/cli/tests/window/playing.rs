//! Keys and clicks.

use std::process::Command;

use serde_json::Value;

use crate::{Desktop, Running, wait_for};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_and_clicks_in_the_window_are_played_saved_and_recorded() {
    let desktop = Desktop::new();
    let (pocketcade, xdotool) = (|it: &str| desktop.pocketcade(it), |it: &str| desktop.xdotool(it));
    let state = |words: &str| -> Value {
        serde_json::from_slice(&pocketcade(words).output().unwrap().stdout).unwrap_or_default()
    };

    let mut game = Running(
        pocketcade("play shape-sudoku --size 9 --seed 7 --data-dir data --record replay")
            .spawn()
            .unwrap(),
    );
    let window = desktop.focus_window();
    xdotool("key h h").unwrap();
    wait_for("a move on the board", || {
        Some(state("replay replay")).filter(|state| state["cells"] != state["givens"])
    });
    xdotool(&format!("mousemove --window {window} 320 340 click 1 key Tab m")).unwrap();
    wait_for("the last key", || (state("replay replay")["noting"] == true).then_some(()));

    assert!(Command::new("kill").arg(game.0.id().to_string()).status().unwrap().success());
    assert!(wait_for("the window to close", || game.0.try_wait().unwrap()).success());

    let (replayed, saved) =
        (state("replay replay"), state("run shape-sudoku --size 9 --data-dir data"));
    let empty = |field: &str| replayed[field].as_str().unwrap().matches('.').count();
    assert_eq!(empty("cells") + 1, empty("givens"), "the hint was applied");
    assert_eq!(replayed["cursor"], serde_json::json!([4, 4]), "the middle cell was clicked");
    for field in ["cells", "cursor", "noting", "seconds"] {
        assert_eq!(saved[field], replayed[field], "{field}");
    }
}
