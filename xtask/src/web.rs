//! The web page: building, serving and checking it.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::rust_src;
use crate::shell::{command, root, run, target_dir};

const TARGET: &str = "wasm32-unknown-unknown";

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
        let (profile, folder) = if self.quick { ("dev", "debug") } else { ("web", "web") };
        run(cargo_for_the_page("build")?.args(["--profile", profile]))?;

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
    run(cargo_for_the_page("clippy")?.args(["--", "--deny", "warnings"]))?;
    run(&mut npm(&["ci", "--no-audit", "--no-fund"]))
        .context("the checks need Node.js 20 and npm")?;
    run(&mut npm(&["run", "lint"]))?;
    // The tests compare the page with the native program.
    run(npm(&["test"]).env("POCKETCADE", build_native()?))
}

/// The program that `POCKETCADE` names, or else one that is built without its window.
pub(crate) fn build_native() -> Result<PathBuf> {
    if let Some(program) = std::env::var_os("POCKETCADE") {
        return Ok(std::path::absolute(program)?);
    }
    let mut native = command("cargo");
    native.args(["build", "--package", "pocketcade-cli", "--no-default-features"]);
    run(native.arg("--target-dir").arg(target_dir()))?;
    Ok(target_dir().join("debug/pocketcade"))
}

pub(crate) fn npm(arguments: &[&str]) -> Command {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(root().join("web")).args(arguments);
    npm
}

fn cargo_for_the_page(verb: &str) -> Result<Command> {
    let mut cargo = rust_src::cargo_for(verb, TARGET)?;
    cargo.args(["--package", "pocketcade-web", "--package", "pocketcade-web-flasher"]);
    cargo.args(["--package", "pocketcade-sudoku-photo-module"]);
    cargo.arg("--target-dir").arg(target_dir());
    Ok(cargo)
}
