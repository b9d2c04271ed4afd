//! Measures the engine of Mechanics beside its peers, and fails if it misses a goal.
//!
//! Its argument is a Python that has MuJoCo.

mod classroom;
mod crowds;
mod four_bar;
mod peer;

use anyhow::{Context, Result, anyhow, ensure};
use pocketcade_bodies::{Scene, World};

/// Whether a goal is met, and what was measured for it.
type Goal = (bool, String);

fn main() -> Result<()> {
    let python =
        std::env::args_os().nth(1).context("run this with `cargo xtask bench mechanics`")?;
    let goals = [crowds::measure()?, four_bar::measure(&python)?, classroom::measure()?].concat();
    println!();
    for (is_met, goal) in &goals {
        println!("{} {goal}", if *is_met { "met:   " } else { "MISSED:" });
    }
    ensure!(goals.iter().all(|(is_met, _)| *is_met), "a goal was missed");
    Ok(())
}

fn start(scene: &Scene) -> Result<World> {
    World::new(scene).map_err(|error| anyhow!("the scene is refused: {error:?}"))
}
