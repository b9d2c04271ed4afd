//! `pocketcade mechanics`: tables of trials, fits and answer keys.

mod fit;

use clap::{CommandFactory, FromArgMatches};
use pocketcade_command::Subcommand;
use pocketcade_command::failure::{Failure, Result};
use pocketcade_words::{Message, Words};

pub(crate) const COMMAND: Subcommand = Subcommand {
    describe: Command::command,
    run: |matches, _| run(Command::from_arg_matches(matches).map_err(Failure::call)?),
};

/// Run trials of a scene, fit a law to measurements, and print the key to a homework
#[derive(clap::Parser)]
#[command(name = "mechanics")]
enum Command {
    /// Fit a law to two columns of a table, and print its parameters with their uncertainties
    #[command(after_help = fit::HELP)]
    Fit(fit::Arguments),
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Fit(arguments) => fit::run(&arguments),
    }
}

/// Errors on the command line are in English.
fn english(message: impl Into<Message>) -> String {
    Words::new("en").with_locales(crate::LOCALES).text(&message.into())
}
