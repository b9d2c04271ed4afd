//! The tasks whose code is in `games/sudoku/tools`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use clap::Args;

use crate::shell;

/// Debian 12's packages of the openly licensed fonts that the photo reader is trained on. The tests
/// use Ubuntu and Hack, so those must stay out.
const FONTS: &str = "adf-gillius b612 cabin comic-neue crosextra-caladea crosextra-carlito \
    dejavu-core dosis firacode freefont-ttf inter jetbrains-mono lato league-spartan liberation \
    mononoki open-sans opendin paratype roboto-unhinted sil-charis texgyre yanone-kaffeesatz";

/// Checks solution counts, file and photo reading, ratings and hints against a folder of known answers.
#[derive(Args)]
pub(crate) struct SudokuCheck {
    /// A folder with any of the subfolders that docs/sudoku-solver.md lists.
    folder: PathBuf,
}

impl SudokuCheck {
    pub(crate) fn run(self) -> Result<()> {
        shell::run(tool("check").arg(self.folder))
    }
}

/// Trains the photo reader's network again, on digits that it draws, and writes its weights.
#[derive(Args)]
pub(crate) struct SudokuTrain {
    /// A folder of fonts [default: some of Debian's, which apt-get downloads]
    fonts: Option<PathBuf>,
}

impl SudokuTrain {
    pub(crate) fn run(self) -> Result<()> {
        let fonts = self.fonts.map_or_else(download_fonts, Ok)?;
        shell::run(
            tool("train").arg(fonts).arg(shell::root().join("games/sudoku/photo/weights.bin")),
        )
    }
}

/// It installs nothing.
fn download_fonts() -> Result<PathBuf> {
    let folder = shell::target_dir().join("training-fonts");
    std::fs::create_dir_all(&folder)?;
    let packages = FONTS.split_whitespace().map(|name| format!("fonts-{name}"));
    shell::run(Command::new("apt-get").arg("download").args(packages).current_dir(&folder))?;
    for entry in folder.read_dir()? {
        let package = entry?.path();
        if package.extension().is_some_and(|it| it == "deb") {
            shell::run(Command::new("dpkg-deb").arg("--extract").args([&package, &folder]))?;
        }
    }
    Ok(folder)
}

#[derive(Args, Default)]
pub(crate) struct SudokuBench {
    /// 9×9 puzzles to solve and to take hints from [default: 1,000 new expert puzzles]
    list: Option<PathBuf>,
    /// Files of killers, as in `sudoku-check`, to time against qqwing's time for that list
    killers: Vec<PathBuf>,
}

impl SudokuBench {
    pub(crate) fn run(self, binary: &Path) -> Result<()> {
        shell::run(tool("bench").arg(binary).args(self.list).args(self.killers))
    }
}

/// It runs in the current folder, which the user's paths start from.
fn tool(name: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args([
        "run",
        "--release",
        "--quiet",
        "--package",
        "pocketcade-sudoku-tools",
        "--",
        name,
        "--",
    ]);
    command
}
