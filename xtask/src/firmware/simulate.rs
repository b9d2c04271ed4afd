//! `cargo xtask simulate`.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use clap::Args;

use super::build::build_all;
use super::games::{GameChoice, Games};
use super::{DIST, require};
use crate::new_game;
use crate::shell::{command, root, run};
use crate::web::{build_native, npm};

const SIMULATOR: &str = "firmware/simulator";
/// Among the checks, this stands for all those of a firmware with the example games.
const EXAMPLES: &str = "examples";

/// Builds the firmware, plays it in simavr, and checks its budgets.
#[derive(Args)]
pub(crate) struct Simulate {
    /// Run only these checks, such as `dealing` or `examples`, or builds, such as `uno-oled`.
    checks: Vec<String>,
    #[command(flatten)]
    games: GameChoice,
    /// Run rustfmt, clippy and cppcheck on the simulator instead, with warnings denied.
    #[arg(long, conflicts_with_all = ["with", "without"])]
    lint: bool,
    /// Flash the simulated board from the page instead, once `cargo xtask web --check` has run.
    #[arg(long, conflicts_with_all = ["checks", "lint", "with", "without"])]
    page: bool,
}

impl Simulate {
    pub(crate) fn run(self) -> Result<()> {
        let games = self.games.prepare()?;
        if self.lint {
            return lint(&games);
        }
        if self.page {
            build_all(&games, &root().join(DIST))?;
            run(&mut cargo("build", &games)?)?;
            let simulator = root().join("target/simulator/release/pocketcade-simulator");
            return run(npm(&["run", "test:flashing"]).env("SIMULATOR", simulator));
        }
        if !games.are_ready_ones() {
            return check(&games, tempfile::tempdir()?.path(), &self.checks);
        }
        let (examples, others): (Vec<_>, Vec<_>) =
            self.checks.into_iter().partition(|name| name == EXAMPLES);
        if examples.is_empty() || !others.is_empty() {
            run(&mut cargo("test", &games)?)?;
            check(&games, &root().join(DIST), &others)?;
        }
        if !examples.is_empty() || others.is_empty() { check_examples() } else { Ok(()) }
    }
}

/// Goes the manual's way from an empty folder outside the checkout to a flashed board.
fn check_examples() -> Result<()> {
    let place = tempfile::tempdir()?;
    let fresh = place.path().join("my-game");
    new_game::write(&fresh)?;
    let with = vec![fresh, root().join("examples/lights-out")];
    println!("With a new game and Lights Out:");
    check(&GameChoice { with, ..GameChoice::default() }.prepare()?, place.path(), &[])
}

fn check(games: &Games, folder: &Path, checks: &[String]) -> Result<()> {
    build_all(games, folder)?;
    let mut simulator = cargo("run", games)?;
    simulator.env("POCKETCADE", build_native(&[])?).env("POCKETCADE_FIRMWARE", folder);
    let outcome = run(simulator.args(["--", "check"]).args(checks));
    if games.are_ready_ones() {
        return outcome;
    }
    outcome.context(
        "a check failed. If the chip shows another picture than the host, look in your game for a \
         field that `transfer` leaves out, a `still_ticks` that is too long, or a `usize` that \
         passes 65,535",
    )
}

fn lint(games: &Games) -> Result<()> {
    run(command("cargo")
        .args(["fmt", "--check", "--manifest-path"])
        .arg(games.manifest(SIMULATOR)?))?;
    run(cargo("clippy", games)?.args(["--all-targets", "--", "-D", "warnings"]))?;
    require("cppcheck", "cppcheck")?;
    let checks = "--enable=warning,style,performance,portability";
    run(command("cppcheck").args(["-q", "--error-exitcode=1", checks, "firmware/simulator/src"]))
}

fn cargo(task: &str, games: &Games) -> Result<Command> {
    let mut cargo = command("cargo");
    cargo.args([task, "--quiet", "--release", "--manifest-path"]).arg(games.manifest(SIMULATOR)?);
    cargo.args(["--target-dir", "target/simulator"]);
    Ok(cargo)
}
