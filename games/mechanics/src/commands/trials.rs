//! `pocketcade mechanics trials`: a scene's table of trials, with no screen.

use std::io::{self, Write};

use pocketcade_command::failure::{Failure, Result, warn};
use pocketcade_words::Message;

use super::{english, scene};
use crate::notebook::{Notebook, Outcome, Range, Sweep};
use crate::trial::Trial;

const MOST_ROWS: u32 = 100_000;
/// Further trials with an empty cell are only counted.
const MOST_NOTES: usize = 10;

pub(super) const HELP: &str = "\
Each row has the sliders' values and what was measured. A measurement that a minute of play does
not give is left empty. One with no `when` is read after a second of play.

Examples:
  pocketcade mechanics trials --scene pendulum --set a=5 --vary L=0.5:2:0.25
  pocketcade mechanics trials --scene own.json --repeat 10 --scatter --seed 7";

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A scene file, or the name of a ready scene
    #[arg(long)]
    scene: String,
    /// Move a slider first; may be given for several
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    set: Vec<(String, f64)>,
    /// Make a trial for each of these values of a slider
    #[arg(long, value_name = "NAME=FROM:TO:STEP")]
    vary: Option<Range>,
    /// Take each trial's readings this many times
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_ROWS)))]
    repeat: u32,
    /// Add the error of a real instrument to each reading
    #[arg(long)]
    scatter: bool,
    /// What those errors are drawn from
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
}

fn setting(text: &str) -> std::result::Result<(String, f64), &'static str> {
    let pair = text.split_once('=');
    pair.and_then(|(name, value)| Some((name.trim().into(), value.trim().parse().ok()?)))
        .ok_or("give a slider's name and a number with a decimal point, such as L=1.5")
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let refused = |flag: &str, cause: Message| Failure::call(format!("{flag}: {}", english(cause)));
    let mut setup = scene(&arguments.scene)?;
    setup.lesson.check_measurements().map_err(|cause| refused("--scene", cause))?;
    for (name, value) in &arguments.set {
        let slid = setup.lesson.slider_for(name, *value).and_then(|it| setup.slid(it, *value));
        setup = slid.map_err(|cause| refused("--set", cause))?;
    }
    let most = (MOST_ROWS / arguments.repeat) as usize;
    let sweep = arguments.vary.as_ref().map(|range| Sweep::new(&setup, range, most));
    let sweep = sweep.transpose().map_err(|cause| refused("--vary", cause))?;

    setup.notes().for_each(|note| warn(&english(note)));
    let mut notebook = Notebook::new(&setup, arguments.seed);
    notebook.has_scatter = arguments.scatter;
    if arguments.scatter {
        warn(&format!("scatter is on, so each reading has an error (seed {})", arguments.seed));
    }
    let mut notes = 0;
    let mut enter = |outcome: Outcome| {
        // The motion is exact, so a repeat differs only in its errors.
        (0..arguments.repeat).for_each(|_| notebook.add(&outcome));
        notes += usize::from(outcome.note.is_some());
        outcome.note.filter(|_| notes <= MOST_NOTES).into_iter().for_each(|it| warn(&english(it)));
    };
    match sweep {
        Some(mut sweep) => {
            while !sweep.is_finished() {
                sweep.slice().into_iter().for_each(&mut enter);
            }
        }
        None => enter(Outcome::new(setup.lesson.clone(), &Trial::run(&setup))),
    }
    if notes > MOST_NOTES {
        warn(&format!("{notes} trials in all have an empty cell"));
    }
    io::stdout().write_all(&notebook.table().to_csv(false)).map_err(Failure::stdout)
}
