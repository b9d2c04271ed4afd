//! Builds, checks and measures Pocketcade: `cargo xtask --help`.

mod bench;
mod files;
mod firmware;
mod new_game;
mod release;
mod rust_src;
mod shell;
mod sudoku;
mod web;

use std::process::ExitCode;

use clap::Parser;

/// Builds, checks and measures Pocketcade.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Bench(bench::Bench),
    CheckExamples(release::CheckExamples),
    CheckInstall(release::CheckInstall),
    CheckPlatforms(release::CheckPlatforms),
    CheckWindows(release::CheckWindows),
    Dist(release::Dist),
    Firmware(firmware::Firmware),
    Flash(firmware::Flash),
    NewGame(new_game::NewGame),
    Notices(release::Notices),
    Simulate(firmware::Simulate),
    SudokuCheck(sudoku::SudokuCheck),
    SudokuTrain(sudoku::SudokuTrain),
    Web(web::Web),
}

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        // Without the backtrace that returning it might print, which would bury the cause.
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run() -> anyhow::Result<ExitCode> {
    if let Some(status) = firmware::compile_if_asked()? {
        return Ok(status);
    }
    match Task::parse() {
        Task::Bench(task) => task.run(),
        Task::CheckExamples(task) => task.run(),
        Task::CheckInstall(task) => task.run(),
        Task::CheckPlatforms(task) => task.run(),
        Task::CheckWindows(task) => task.run(),
        Task::Dist(task) => task.run(),
        Task::Firmware(task) => task.run(),
        Task::Flash(task) => task.run(),
        Task::NewGame(task) => task.run(),
        Task::Notices(task) => task.run(),
        Task::Simulate(task) => task.run(),
        Task::SudokuCheck(task) => task.run(),
        Task::SudokuTrain(task) => task.run(),
        Task::Web(task) => task.run(),
    }?;
    Ok(ExitCode::SUCCESS)
}
