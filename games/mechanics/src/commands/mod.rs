//! `pocketcade mechanics`: tables of trials, fits and answer keys.

mod fit;
mod key;
mod trials;

use clap::{CommandFactory, FromArgMatches};
use pocketcade_command::failure::{Failure, Result};
use pocketcade_command::{Subcommand, files};
use pocketcade_words::{Message, Words};

use crate::cartridge;
use crate::file::Setup;

pub(crate) const COMMAND: Subcommand = Subcommand {
    describe: Command::command,
    run: |matches, _| run(Command::from_arg_matches(matches).map_err(Failure::call)?),
};

/// Run trials of a scene, fit a law to measurements, and print the key to a homework
#[derive(clap::Parser)]
#[command(name = "mechanics")]
enum Command {
    /// Run a scene until it has its measurements, and print the table of trials as CSV
    #[command(after_help = trials::HELP)]
    Trials(trials::Arguments),
    /// Fit a law to two columns of a table, and print its parameters with their uncertainties
    #[command(after_help = fit::HELP)]
    Fit(fit::Arguments),
    /// Print each pupil's drawn values and answer to a homework, as CSV
    #[command(after_help = key::HELP)]
    Key(key::Arguments),
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Trials(arguments) => trials::run(&arguments),
        Command::Fit(arguments) => fit::run(&arguments),
        Command::Key(arguments) => key::run(&arguments),
    }
}

/// The scene that the flag `--scene` names.
fn scene(value: &str) -> Result<Setup> {
    let scene = files::read_flag("scene", cartridge::FILES, value, &words())?;
    cartridge::setup(&scene).map_err(|cause| Failure::call(english(cause)))
}

/// Errors on the command line are in English.
fn words() -> Words {
    Words::new("en").with_locales(crate::LOCALES)
}

fn english(message: impl Into<Message>) -> String {
    words().text(&message.into())
}
