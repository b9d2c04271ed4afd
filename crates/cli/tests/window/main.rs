//! The real program in a real window. It needs Xvfb, xdotool and AT-SPI, so it runs only when
//! asked for: `cargo test -p pocketcade-cli --test window -- --ignored`.

#![cfg(all(feature = "window", target_os = "linux"))]

mod playing;
mod screen_reader;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// A process that ends with the test, however that ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Running {
    /// Starts a server that prints its address, and returns that too.
    fn server(program: &str, arguments: &str) -> (Self, String) {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).stdout(Stdio::piped());
        let mut server = Self(command.spawn().unwrap_or_else(|_| panic!("{program} is needed")));
        let mut address = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        (server, address.trim().to_owned())
    }
}

/// A display and a folder of the test's own.
struct Desktop {
    _server: Running,
    display: String,
    folder: TempDir,
}

impl Desktop {
    fn new() -> Self {
        let (_server, number) =
            Running::server("Xvfb", "-displayfd 1 -noreset -screen 0 1280x800x24");
        Self { _server, display: format!(":{number}"), folder: tempfile::tempdir().unwrap() }
    }

    fn pocketcade(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pocketcade"));
        command.args(words.split(' ')).current_dir(&self.folder).env("DISPLAY", &self.display);
        command
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("LANGUAGE", "en");
        command
    }

    fn xdotool(&self, words: &str) -> Option<String> {
        let mut command = Command::new("xdotool");
        let output = command.args(words.split(' ')).env("DISPLAY", &self.display).output();
        let output = output.expect("xdotool is installed");
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap().trim().to_owned())
    }

    /// Waits for the window, gives it the keyboard, and returns its number.
    fn focus_window(&self) -> String {
        let find = || self.xdotool("search --onlyvisible --name ^Pocketcade$");
        let window = wait_for("the window", find);
        self.xdotool(&format!("windowfocus --sync {window}")).unwrap();
        window
    }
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
