//! The real program in a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use pocketcade_kernel::{Button, Game, Lcd, Phase, Tape};
use pocketcade_runtime::{Cartridge, Catalog};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{Desk, PROGRAM};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const CTRL_C: &str = "\x03";
/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
    modes_before: String,
}

impl Terminal {
    fn start(desk: &Desk, program: &str, arguments: &str, (cols, rows): (u16, u16)) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        command.env_clear();
        command.env("HOME", desk.path("."));
        command.cwd(desk.path("."));
        let child = pair.slave.spawn_command(command).unwrap();

        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let (keyboard, screen) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(rows, cols, 0));
        Self { pty: pair.master, keyboard, output, screen, child, modes_before }
    }

    #[track_caller]
    fn after(&mut self, keys: &str, expected: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        let deadline = Instant::now() + PATIENCE;
        while !self.screen.screen().contents().contains(expected) {
            let output =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let output = output.unwrap_or_else(|_| {
                panic!("no {expected:?} in\n{}", self.screen.screen().contents())
            });
            self.screen.process(&output);
        }
        self
    }

    /// Waits for the end, checks that the terminal is as it was, and returns the exit status.
    #[track_caller]
    fn ends_restored(&mut self, keys: &str) -> u32 {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        while let Ok(output) = self.output.recv_timeout(PATIENCE) {
            self.screen.process(&output);
        }
        let screen = self.screen.screen();
        assert_eq!(
            [screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste()],
            [false; 3]
        );
        assert_eq!(format!("{:?}", self.pty.get_termios()), self.modes_before);
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn with_no_display_all_three_games_play_at_80_by_24_and_are_saved_and_recorded() {
    let desk = Desk::new();
    let mut terminal = Terminal::start(&desk, PROGRAM, "play --record all.replay", (80, 24));
    terminal
        .after("", "Matching Pairs")
        .after(&format!("{DOWN}\r"), "Rigid, waiting")
        .after("R1g", "Soft, running");
    terminal.after("\x1b", "Scores and settings").after(&format!("{DOWN}\r"), "SHAPE SUDOKU");
    terminal.after(" h", "Hint: ").after(&"h".repeat(11), "DONE!").after("", "replay");
    terminal.after("\x1b[200~1..4\x1b[201~", "cannot be played");
    terminal.after("\x1b[200~..34.4.221.34.2.\x1b[201~", "Your puzzle").after("3", "!");
    terminal
        .after("\x1b", "Resume")
        .after(&format!("{UP}\r"), "Go on: Shape Sudoku, Your puzzle, 6 to fill");
    terminal.after(&format!("{DOWN}\r"), "Medium").after(&format!("  {DOWN} "), "Attempts 1");
    assert_eq!(terminal.ends_restored(CTRL_C), 0);

    assert_eq!(desk.state("pocketcade replay all.replay")["attempts"], 1);
    let mut terminal = Terminal::start(&desk, PROGRAM, "play matching-pairs", (80, 24));
    assert_eq!(terminal.after("", "Resume").after("\r", "Attempts 1").ends_restored(CTRL_C), 0);
}

#[test]
fn mechanics_measures_a_scene_at_80_by_24() {
    let desk = Desk::new();
    let mut terminal =
        Terminal::start(&desk, PROGRAM, "play mechanics --scene ramp --terminal", (80, 24));
    terminal
        .after("", "At which slope")
        .after("\x1b[C", "26°")
        .after("g", "Lost")
        .after("]", "Hooke's law");
}

#[test]
fn the_language_is_the_systems_until_a_key_or_a_flag_chooses() {
    let desk = Desk::new();
    let start = |line: &str| {
        let arguments = format!("LANG=ro_RO.UTF-8 {}", line.replace("pocketcade", PROGRAM));
        Terminal::start(&desk, "/usr/bin/env", &arguments, (80, 24))
    };
    start("LC_ALL=C pocketcade").after("", "l Română").ends_restored("q");
    start("pocketcade").after("", "l English").after("l", "Matching Pairs").ends_restored("q");
    start("pocketcade play").after("", "Matching Pairs").ends_restored("q");
    start("pocketcade --language ro").after("", "Sudoku cu forme").ends_restored("q");
    desk.state("pocketcade run shape-sudoku --record r");
    start("pocketcade replay r --watch --language ro").after("", "Ieși cu q").ends_restored("q");
}

#[test]
fn with_more_room_it_shows_the_lcd_itself() {
    let desk = Desk::new();
    let row = "█".repeat(2 * 84);
    Terminal::start(&desk, PROGRAM, "play matching-pairs --terminal", (180, 55)).after("", &row);
}

#[test]
fn a_recording_of_no_game_replaces_nothing() {
    let desk = Desk::new();
    desk.sh("echo precious > r");
    let mut terminal = Terminal::start(&desk, PROGRAM, "play --record r", (80, 24));
    assert_eq!(terminal.after("", "Soft Square").ends_restored("q"), 0);
    assert_eq!(desk.read("r"), b"precious\n");
}

#[test]
fn a_replay_can_be_watched() {
    let desk = Desk::new();
    desk.state("pocketcade run shape-sudoku --keys 'wait:5 select wait:5' --record r");
    let mut terminal = Terminal::start(&desk, PROGRAM, "replay r --watch", (80, 24));
    assert_eq!(
        terminal.after("", "The replay has ended").after("", "Level 1").ends_restored("q"),
        0
    );
}

#[test]
fn a_signal_restores_the_terminal() {
    let desk = Desk::new();
    for signal in ["TERM", "HUP", "INT", "QUIT"] {
        let mut terminal = Terminal::start(&desk, PROGRAM, "", (80, 24));
        desk.sh(&format!(
            "kill -{signal} {}",
            terminal.after("", "Soft Square").child.process_id().unwrap()
        ));
        assert_eq!(terminal.ends_restored(""), 0, "{signal}");
    }
}

struct Faulty;

impl Game for Faulty {
    fn phase(&self) -> Phase {
        Phase::Outside
    }
    fn press(&mut self, _: Button) {
        panic!("a fault in a game");
    }
    fn draw(&self, _: &mut Lcd) {}
    fn restart(&mut self) {}
    fn new_game(&mut self) {}
    fn transfer(&mut self, _: &mut impl Tape) {}
}

/// The test starts itself again in the terminal, where it plays a game that panics.
#[test]
fn a_panic_restores_the_terminal_and_can_be_read() {
    const INSIDE: &str = "inside-the-terminal";
    if std::env::args().any(|argument| argument == INSIDE) {
        let catalog = Catalog::default().with(Cartridge::lcd("faulty", "Faulty", "", |_| Faulty));
        pocketcade_cli::main(catalog, ["pocketcade", "play", "faulty"].map(Into::into));
        return;
    }
    let (desk, tests) = (Desk::new(), std::env::current_exe().unwrap());
    let arguments = format!("a_panic_restores_the_terminal {INSIDE} --nocapture");
    let mut terminal = Terminal::start(&desk, tests.to_str().unwrap(), &arguments, (80, 40));
    assert_eq!(terminal.after("", "Faulty").ends_restored("\r"), 101);
    assert!(terminal.screen.screen().contents().contains("a fault in a game"));
}

/// Only characters are compared, which is all that is left with `NO_COLOR`.
#[test]
fn sudokus_cursor_lines_and_dots_need_no_colour_or_more_than_80_by_24() {
    let desk = Desk::new();
    let small = "play shape-sudoku --puzzle ..34.4.221.34.2.";
    let mut terminal = Terminal::start(&desk, PROGRAM, small, (80, 24));
    terminal.after("", "[ · ]").after("", "─┼─").after("m12", "[12]").after("m3", "[!3.]");
    terminal.after("\x1a", "[12]").after("\x1b[1;2C", "{12}");

    let classic = "play shape-sudoku --daily 2026-12-25 --grade easy";
    let mut terminal = Terminal::start(&desk, PROGRAM, classic, (80, 24));
    terminal.after("", "─┼─").after("", "Daily 2026-12-25").after("a?", "Look in");
    terminal.after(&"h".repeat(2 * 47), "Grade: easy");
    assert_eq!(terminal.ends_restored(CTRL_C), 0);
    let mut terminal = Terminal::start(&desk, PROGRAM, "sudoku history", (80, 24));
    terminal.after("", "9×9 easy: 1 solved.").after("", " hints");
}

#[test]
fn the_largest_table_of_pairs_fits_and_a_long_label_is_shown_whole() {
    let desk = Desk::new();
    let list: String = (10..28).map(|n| format!("o pisică foarte mare și blândă {n}\n")).collect();
    std::fs::write(desk.path("words"), list).unwrap();
    let arguments = "play matching-pairs --pairs 18 --players 4 --deck words";
    let mut terminal = Terminal::start(&desk, PROGRAM, arguments, (80, 24));
    terminal.after("", "Pairs 0 - 0 - 0 - 0").after(" ", "o pisică foarte mare și blândă");
    assert_eq!(terminal.ends_restored(CTRL_C), 0);
}
