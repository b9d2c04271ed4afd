//! `cargo xtask check-windows`.

mod twins;
mod wine;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use walkdir::WalkDir;

use self::twins::Twins;
use self::wine::Wine;
use super::dist::pack_zip;
use crate::shell::{command, output, root, run, target_dir};
use crate::web::build_native;

/// No one of Windows' older code pages has all these letters.
const ACCENTS: &str = "Școala Müller Ελένη";
const PATIENCE: Duration = Duration::from_secs(90);

/// Runs the zip for Windows under Wine, and compares it with the native program.
///
/// It needs MinGW-w64's gcc, Wine, Xvfb, xdotool and ImageMagick.
#[derive(clap::Args)]
pub(crate) struct CheckWindows {
    /// The zip to check [default: build it]
    zip: Option<PathBuf>,
}

impl CheckWindows {
    pub(crate) fn run(self) -> Result<()> {
        let (archive, stage) = (self.zip.map_or_else(pack_zip, Ok)?, tempfile::tempdir()?);
        let wine = Wine::install(&archive, stage.path().join(ACCENTS))?;
        let folders = [&wine.drive(), &stage.path().join("native")].map(|it| it.join(ACCENTS));
        // `pairs print` comes with the window.
        let twins = Twins { wine: &wine, native: build_native(&["window"])?, folders };
        println!("{} frozen replays end as they do here.", replays(&twins)?);
        println!("{} folders of frozen saves hold what they do here.", saves(&twins)?);
        files(&twins)?;
        println!("Files with accents in their paths are read and written as they are here.");
        println!("The window plays and saves. Look at {}.", window(&wine)?.display());
        Ok(())
    }
}

fn committed(patterns: &[&str]) -> Result<Vec<PathBuf>> {
    let names = output(command("git").arg("ls-files").args(patterns))?;
    ensure!(!names.is_empty(), "git has no {patterns:?}");
    Ok(names.lines().map(|name| root().join(name)).collect())
}

fn replays(twins: &Twins) -> Result<usize> {
    let replays = committed(&["*.replay"])?;
    for replay in &replays {
        twins.put(replay, "înregistrare.replay")?;
        twins.run(&["replay", "înregistrare.replay"]).context(replay.display().to_string())?;
    }
    Ok(replays.len())
}

/// An export is made only of what could be opened, and an import writes it all anew.
fn saves(twins: &Twins) -> Result<usize> {
    let saves = committed(&["*.1.save", "*.1.item", "*/profile.save"])?;
    let folders = BTreeSet::from_iter(saves.iter().filter_map(|save| save.parent()));
    for (number, folder) in folders.iter().enumerate() {
        let [old, new] = ["vechi", "nouă"].map(|name| format!("{name}-{number}"));
        twins.put(folder, &old)?;
        let check = || {
            twins.write(&format!("export --data-dir {old}"), "salvări.json")?;
            twins.run(&["import", "salvări.json", "--data-dir", &new])?;
            twins.write(&format!("export --data-dir {new}"), "salvări.json")
        };
        check().context(folder.display().to_string())?;
    }
    Ok(folders.len())
}

fn files(twins: &Twins) -> Result<()> {
    for (from, name) in [
        ("games/sudoku/tests/pictures/sheet.png", "poză.png"),
        ("games/mechanics/tests/samples/scene-2.json", "scenă.json"),
    ] {
        twins.put(&root().join(from), name)?;
    }
    for (command, file) in [
        ("run shape-sudoku --grade hard --keys h*9 --data-dir Ștefan --png", "început.png"),
        ("run shape-sudoku --grade hard --keys h*9 --data-dir Ștefan --png", "urmare.png"),
        ("run shape-sudoku --puzzle poză.png --keys h*9 --record", "poză.replay"),
        ("run matching-pairs --pairs 4 --keys select --wav", "țiuit.wav"),
        ("run soft-square --on soft,gravity --keys g*200 --plot", "săritură.png"),
        ("run mechanics --scene scenă.json --keys g*301 --trace", "măsurători.csv"),
        ("pairs print words-ro --out", "cărți.pdf"),
        ("firmware uno --out", "plăcuță.hex"),
    ] {
        twins.write(command, file)?;
    }
    Ok(())
}

/// Plays with the saves in their usual place, and returns a screenshot.
fn window(wine: &Wine) -> Result<PathBuf> {
    let xdotool = |words: &str| output(wine.command("xdotool").args(words.split(' ')));
    let mut game = wine.pocketcade().args(["play", "shape-sudoku", "--grade", "easy"]).spawn()?;
    let window = wait_for("a window", || {
        let mut search = wine.command("xdotool");
        let found = search.args(["search", "--onlyvisible", "--name", "Pocketcade"]).output()?;
        Ok(String::from_utf8(found.stdout)?.lines().next().map(str::to_owned))
    })?;
    xdotool(&format!("windowfocus --sync {window} mousemove --window {window} 9 300 click 1"))?;
    xdotool("key h h")?;
    wait_for("the move in the saves", || {
        let Some(saves) = folder_of_saves(&wine.drive()) else { return Ok(None) };
        let mut resume = wine.pocketcade();
        resume.current_dir(saves).args("run shape-sudoku --grade easy --data-dir .".split(' '));
        let state: Value = output(&mut resume)?.parse()?;
        Ok((state["cells"] != state["givens"]).then_some(()))
    })?;
    let screenshot = target_dir().join("windows.png");
    run(wine.command("import").args(["-window", &window]).arg(&screenshot))?;
    game.kill()?;
    game.wait()?;
    Ok(screenshot)
}

fn folder_of_saves(drive: &Path) -> Option<PathBuf> {
    let mut paths = WalkDir::new(drive.join("users")).into_iter().flatten();
    let save = paths.find(|it| it.path().ends_with("Roaming/pocketcade/shape-sudoku.1.save"))?;
    save.path().parent().map(Path::to_owned)
}

fn wait_for<T>(what: &str, mut look: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let start = Instant::now();
    loop {
        if let Some(found) = look()? {
            return Ok(found);
        }
        ensure!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(200));
    }
}
