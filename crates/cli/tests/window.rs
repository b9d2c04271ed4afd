//! The real program in a real window. It needs Xvfb and xdotool, so it runs only when asked for:
//! `cargo test -p pocketcade-cli --test window -- --ignored`.

#![cfg(all(feature = "window", target_os = "linux"))]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pocketcade");

/// A process that ends with the test, however that ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A display of the test's own, and its name.
fn display() -> (Running, String) {
    let mut server = Command::new("Xvfb");
    server
        .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"])
        .stdout(Stdio::piped());
    let mut server = Running(server.spawn().expect("Xvfb is installed"));
    let mut number = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
    (server, format!(":{}", number.trim()))
}

fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(100));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_and_clicks_in_the_window_are_played_saved_and_recorded() {
    let ((_server, display), folder) = (display(), tempfile::tempdir().unwrap());
    let pocketcade = |words: &str| {
        let mut command = Command::new(PROGRAM);
        command.args(words.split(' ')).current_dir(&folder).env("DISPLAY", &display);
        command
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("LANGUAGE", "en");
        command
    };
    let xdotool = |words: &str| {
        let output =
            Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &display).output();
        let output = output.expect("xdotool is installed");
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap().trim().to_owned())
    };
    let state = |words: &str| -> Value {
        serde_json::from_slice(&pocketcade(words).output().unwrap().stdout).unwrap_or_default()
    };

    let mut game =
        Running(pocketcade("play --seed 7 --data-dir data --record replay").spawn().unwrap());
    let window = wait_for("the window", || xdotool("search --onlyvisible --name ^Pocketcade$"));
    xdotool(&format!("windowfocus --sync {window}")).unwrap();
    // The launcher's second game, in its second way to play, is a 9×9 Sudoku.
    xdotool("key Down Right Return h h").unwrap();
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
