//! The double four-bar for 10 s, here and in MuJoCo.

use std::ffi::OsStr;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use pocketcade_bodies::FRAME_RATE;
use pocketcade_specimens::double_four_bar;

use crate::{Goal, start};

/// The two take turns, so that a busy machine slows them alike, and the best turn of each counts.
const TURNS: usize = 5;

/// The greatest change of energy in joules, and the seconds of CPU time.
type Outcome = [f64; 2];

pub(crate) fn measure(python: &OsStr) -> Result<Vec<Goal>> {
    let mut best = [[0.0, f64::MAX]; 2];
    for _ in 0..TURNS {
        for (best, outcome) in best.iter_mut().zip([ours()?, mujoco(python)?]) {
            *best = if outcome[1] < best[1] { outcome } else { *best };
        }
    }
    println!("\n| Double four-bar, 10 s | Energy error, J | CPU s |");
    println!("|-----------------------|----------------:|------:|");
    for (method, [error, seconds]) in ["Mechanics", "MuJoCo, RK4 at 1 ms"].into_iter().zip(best) {
        println!("| {method:21} | {error:15.1e} | {seconds:5.3} |");
    }
    let (error, cost) = (best[0][0], best[0][1] / best[1][1]);
    Ok(vec![
        (error < 1e-7, format!("four-bar: {error:.1e} J lost (under 1e-7)")),
        (cost < 0.5, format!("four-bar: {cost:.2} of the cost of MuJoCo (under 0.5)")),
    ])
}

fn ours() -> Result<Outcome> {
    let mut world = start(&double_four_bar(1.0))?;
    let (first, clock, mut error) = (world.energy().total(), ThreadTime::now(), 0.0_f64);
    for _ in 0..10 * FRAME_RATE {
        world.tick();
        error = error.max((world.energy().total() - first).abs());
    }
    ensure!(world.stopped().is_none(), "the four-bar stopped");
    Ok([error, clock.elapsed().as_secs_f64()])
}

fn mujoco(python: &OsStr) -> Result<Outcome> {
    let script = include_str!("four_bar.py");
    let output = Command::new(python).args(["-c", script]).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "MuJoCo failed");
    Ok(serde_json::from_slice(&output.stdout)?)
}
