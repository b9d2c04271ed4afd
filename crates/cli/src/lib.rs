//! The `pocketcade` program: its arguments, and its terminal, window and headless hosts.
//!
//! It is a library so that a program with more games needs only to call [`main`].

mod args;
mod failure;
mod files;
mod firmware;
mod folder;
mod game_args;
mod headless;
mod interrupt;
mod play;
mod progress;
mod recording;
mod sudoku;
mod terminal;
mod transfer;
mod window;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};
use pocketcade_runtime::Catalog;
use pocketcade_words::Words;

use crate::args::{Cli, Command};
use crate::game_args::GameArgs;

/// Does what `arguments` ask, with the games of `catalog`. The first is the program's name.
pub fn main(catalog: Catalog, arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    interrupt::survive_size_limit();
    let Cli { command, language } = parse(&catalog, arguments);
    let outcome = match command.unwrap_or(Command::Play(Box::default())) {
        Command::Play(args) => play::play(catalog, &args, language),
        Command::Run(args) => headless::run(catalog, &args),
        Command::Replay(args) if args.watch => play::watch(catalog, &args, language),
        Command::Replay(args) => headless::replay(catalog, &args),
        Command::Export(args) => transfer::export(catalog, &args),
        Command::Import(args) => transfer::import(catalog, &args),
        Command::Sudoku(command) => sudoku::run(command, language.unwrap_or(Words::ENGLISH)),
        Command::Flash(args) => args.run(),
        Command::Firmware(args) => args.run(),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}

/// The command line, for making completions and manual pages.
pub fn command() -> clap::Command {
    command_for(&Catalog::default())
}

fn command_for(catalog: &Catalog) -> clap::Command {
    let with_games = |command| game_args::add_to(command, catalog);
    Cli::command().mut_subcommands(|command| match command.get_name() {
        "play" | "run" => with_games(command),
        _ => command,
    })
}

fn parse(catalog: &Catalog, arguments: impl IntoIterator<Item = OsString>) -> Cli {
    let matches = args::matches(|| command_for(catalog), &Vec::from_iter(arguments));
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match (&mut cli.command, matches.subcommand()) {
        (Some(Command::Play(play)), Some((_, own))) => play.options = GameArgs::read(own, catalog),
        (Some(Command::Run(run)), Some((_, own))) => run.options = GameArgs::read(own, catalog),
        _ => {}
    }
    cli
}
