//! `pocketcade mechanics key`: each pupil's values and answer.

use std::io::{self, Write};

use pocketcade_command::failure::{Failure, Result, warn};

use super::english;
use crate::homework::{Key, MOST_PUPILS};

pub(super) const HELP: &str = "\
The first row under the headings is pupil 1. Its columns are the sliders with \"draw\", and then
what the scene asks for.

Example:
  pocketcade mechanics key --scene homework.json --pupils 28";

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A scene file, or the name of a ready scene
    #[arg(long, value_name = "NAME|FILE")]
    scene: String,
    /// How many pupils the class has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_PUPILS)))]
    pupils: u32,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let setup = super::scene(&arguments.scene)?;
    let mut key = Key::new(&setup, arguments.pupils).map_err(|it| Failure::call(english(it)))?;
    while key.advance() {}
    for (pupil, cause) in key.faults {
        warn(&format!("pupil {pupil} has no answer: {}", english(cause)));
    }
    io::stdout().write_all(&key.table.to_csv(false)).map_err(Failure::stdout)
}
