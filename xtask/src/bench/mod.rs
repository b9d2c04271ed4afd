//! `cargo xtask bench`: each part beside its peers, in one run.

mod console;
mod rig;

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, Subcommand};

use crate::shell;
use crate::sudoku::SudokuBench;

/// Measures one part beside its peers, or every part.
#[derive(Args)]
pub(crate) struct Bench {
    #[command(subcommand)]
    part: Option<Part>,
}

#[derive(Subcommand)]
enum Part {
    /// Soft Square's error against cost, beside rapier and Verlet.
    Physics,
    /// The error against cost of Mechanics, beside rapier and MuJoCo. It needs Python with pip.
    Mechanics,
    /// Solving and generating Sudoku beside qqwing and Solo, and the wait for a hint.
    Sudoku(SudokuBench),
    /// The cost of saving, of long replays and of long runs.
    Console,
}

impl Bench {
    pub(crate) fn run(self) -> Result<()> {
        let all = || {
            vec![
                Part::Physics,
                Part::Mechanics,
                Part::Sudoku(SudokuBench::default()),
                Part::Console,
            ]
        };
        let parts = self.part.map_or_else(all, |part| vec![part]);
        parts.into_iter().try_for_each(|part| match part {
            Part::Physics => shell::run(&mut beside_peers("pocketcade-bench")),
            Part::Mechanics => shell::run(beside_peers("mechanics").arg(install_mujoco()?)),
            Part::Sudoku(part) => part.run(&rig::Rig::new()?.binary),
            Part::Console => console::run(),
        })
    }
}

fn beside_peers(program: &str) -> Command {
    let mut cargo = shell::command(env!("CARGO"));
    cargo.args(["run", "--release", "--manifest-path", "bench/Cargo.toml", "--bin", program]);
    cargo
}

/// Returns a Python that has it.
fn install_mujoco() -> Result<PathBuf> {
    let folder = shell::target_dir().join("mujoco");
    shell::run(shell::command("python3").args(["-m", "venv"]).arg(&folder))?;
    let python = folder.join("bin/python");
    shell::run(shell::command(&python).args(["-m", "pip", "install", "--quiet", "mujoco==4.2.0"]))?;
    Ok(python)
}

fn report_waits(work: &str, mut waits: Vec<Duration>) {
    waits.sort();
    let milliseconds =
        |percent: usize| waits[(waits.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    let (count, most, worst) = (waits.len(), milliseconds(99), milliseconds(100));
    println!(
        "{work}: 99 in 100 within {most:.2} ms, and the longest of {count} took {worst:.2} ms"
    );
}
