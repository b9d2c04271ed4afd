//! The web page: building, serving and checking it.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::rust_src;
use crate::shell::{command, root, run, target_dir};

const TARGET: &str = "wasm32-unknown-unknown";
const MODULES: &[&str] = &[
    "pocketcade-web",
    "pocketcade-web-decoder",
    "pocketcade-web-flasher",
    "pocketcade-analysis-module",
    "pocketcade-sudoku-photo-module",
];

/// Builds the web page into dist/web/
#[derive(clap::Args)]
pub(crate) struct Web {
    /// Then serve it on 127.0.0.1
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes any free one
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,
    /// Leave the module unoptimised: quick to build, but large and slow
    #[arg(long)]
    quick: bool,
    /// Then run clippy, tsc and eslint, and play it in Chromium, Firefox and WebKit
    #[arg(long, conflicts_with_all = ["serve", "quick"])]
    check: bool,
}

impl Web {
    pub(crate) fn run(self) -> Result<()> {
        let (cargo, folder) = match self.quick {
            true => (rust_src::cargo_for("build", TARGET)?, "debug"),
            false => (small_build()?, "web"),
        };
        run(&mut of_modules(cargo))?;

        let mut packer = command("cargo");
        packer.args(["run", "--package", "pocketcade-web-packer", "--"]);
        packer.arg(target_dir().join(TARGET).join(folder));
        packer.arg("dist/web");
        if self.serve {
            packer.args(["--serve", &self.port.to_string()]);
        }
        run(&mut packer)?;
        if self.check { check() } else { Ok(()) }
    }
}

fn check() -> Result<()> {
    run(of_modules(rust_src::cargo_for("clippy", TARGET)?).args(["--", "--deny", "warnings"]))?;
    run(&mut npm(&["ci", "--no-audit", "--no-fund"]))
        .context("the checks need Node.js 20 and npm")?;
    run(&mut npm(&["run", "lint"]))?;
    // The tests compare the page with the native program.
    run(npm(&["test"]).env("POCKETCADE", build_native(&[])?))
}

/// The program that `POCKETCADE` names, or else one that is built with only these features.
pub(crate) fn build_native(features: &[&str]) -> Result<PathBuf> {
    if let Some(program) = std::env::var_os("POCKETCADE") {
        return Ok(std::path::absolute(program)?);
    }
    let mut native = command("cargo");
    native.args(["build", "--package", "pocketcade-cli", "--no-default-features"]);
    native.args(["--features", &features.join(",")]);
    run(native.arg("--target-dir").arg(target_dir()))?;
    Ok(target_dir().join("debug/pocketcade"))
}

pub(crate) fn npm(arguments: &[&str]) -> Command {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(root().join("web")).args(arguments);
    npm
}

/// The standard library is built too, for size and with no messages for panics, which only a
/// developer would read.
fn small_build() -> Result<Command> {
    let mut cargo = rust_src::cargo()?;
    cargo.args(["build", "--target", TARGET, "--profile", "web"]);
    cargo.args(["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"]);
    cargo.args(["-Zpanic-immediate-abort", "--config", "profile.web.panic='immediate-abort'"]);
    Ok(cargo)
}

fn of_modules(mut cargo: Command) -> Command {
    cargo.args(MODULES.iter().flat_map(|module| ["--package", module]));
    cargo.arg("--target-dir").arg(target_dir());
    cargo
}
