//! The Windows program under Wine, on a display of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use zip::ZipArchive;

use crate::shell::run;

/// Wine 8 lacks the library from which Rust takes random numbers. This one passes the call on.
const STAND_IN: &str = "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n";

pub(super) struct Wine {
    folder: PathBuf,
    server: Child,
    display: String,
}

impl Wine {
    /// Unpacks `archive` into `folder`, which also gets a new Windows.
    pub(super) fn install(archive: &Path, folder: PathBuf) -> Result<Self> {
        ZipArchive::new(File::open(archive)?)?.extract(&folder)?;
        fs::write(folder.join("stand-in.def"), STAND_IN)?;
        let link = "-shared -nostdlib -Wl,--entry=0 -o bcryptprimitives.dll stand-in.def";
        run(Command::new("x86_64-w64-mingw32-gcc").current_dir(&folder).args(link.split(' ')))?;

        // Wine shows no window unless the display was there before its first process.
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -noreset -screen 0 1280x800x24".split(' ')).stdout(Stdio::piped());
        let mut server = xvfb.spawn().context("cannot start `Xvfb`")?;
        let mut number = String::new();
        BufReader::new(server.stdout.take().context("Xvfb is silent")?).read_line(&mut number)?;
        let wine = Self { folder, server, display: format!(":{}", number.trim()) };
        run(wine.command("wine").args(["wineboot", "--init"]))?;
        Ok(wine)
    }

    pub(super) fn pocketcade(&self) -> Command {
        let mut wine = self.command("wine");
        wine.arg(self.folder.join("pocketcade.exe"));
        wine
    }

    /// Where Windows has `C:\`.
    pub(super) fn drive(&self) -> PathBuf {
        self.folder.join("wine/drive_c")
    }

    /// A command that sees this Windows and its display.
    pub(super) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("WINEPREFIX", self.folder.join("wine"));
        // Without the second, Wine would offer to download .NET and a browser.
        command.env("WINEDEBUG", "-all").env("WINEDLLOVERRIDES", "mscoree,mshtml=");
        command.env("LC_ALL", "C.UTF-8");
        command
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        drop(self.command("wineserver").arg("--kill").status());
        drop(self.server.kill().and_then(|()| self.server.wait()));
    }
}
