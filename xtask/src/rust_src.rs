//! The standard library's source, for targets that have no ready-built standard library.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::shell::{command, output, root};

/// Where the source lies, under a toolchain and under conda-forge's package alike.
const LIBRARY: &str = "lib/rustlib/src/rust/library";
/// With no route to its server, rustup may wait for ever.
const RUSTUP_PATIENCE: Duration = Duration::from_secs(45);

/// A `cargo` that accepts `-Zbuild-std`. The source is fetched first if it is missing.
pub(crate) fn cargo() -> Result<Command> {
    let mut cargo = command("cargo");
    cargo.env("RUSTC_BOOTSTRAP", "1").env("__CARGO_TESTS_ONLY_SRC_ROOT", library()?);
    Ok(cargo)
}

/// `cargo VERB --target TARGET`. Where the toolchain has no standard library for the target, one
/// is built from source.
pub(crate) fn cargo_for(verb: &str, target: &str) -> Result<Command> {
    let libraries =
        output(command("rustc").args(["--print", "target-libdir", "--target", target]))?;
    let is_installed = Path::new(libraries.trim()).is_dir();
    let mut cargo = if is_installed { command("cargo") } else { cargo()? };
    cargo.args([verb, "--target", target]);
    if !is_installed {
        eprintln!("Building the standard library too; `rustup target add {target}` spares that");
        cargo.arg("-Zbuild-std=std,panic_abort");
    }
    Ok(cargo)
}

fn library() -> Result<PathBuf> {
    let toolchain = PathBuf::from(output(command("rustc").args(["--print", "sysroot"]))?.trim());
    let version = output(command("rustc").arg("--version"))?;
    let version = version.split_whitespace().nth(1).context("rustc names no version")?;
    let cache = root().join(format!("target/rust-src-{version}"));
    let find =
        || [&toolchain, &cache].map(|top| top.join(LIBRARY)).into_iter().find(|it| is_whole(it));

    if find().is_none() {
        eprintln!("Fetching the source of Rust {version}'s standard library");
        if let Err(rustup) = add_with_rustup() {
            eprintln!("{rustup:#}; trying conda-forge");
            if let Err(micromamba) = add_with_micromamba(&cache, version) {
                eprintln!("{micromamba:#}");
            }
        }
    }
    find().context("the standard library's source is missing: run `rustup component add rust-src`")
}

fn is_whole(library: &Path) -> bool {
    library.join("Cargo.lock").is_file()
}

fn add_with_rustup() -> Result<()> {
    let mut rustup = command("rustup");
    rustup.args(["component", "add", "rust-src"]).stdout(Stdio::null()).stderr(Stdio::null());
    let mut rustup = rustup.spawn().context("cannot start `rustup`")?;
    let start = Instant::now();
    while rustup.try_wait()?.is_none() && start.elapsed() < RUSTUP_PATIENCE {
        sleep(Duration::from_millis(100));
    }
    rustup.kill()?;
    ensure!(rustup.wait()?.success(), "rustup cannot download it");
    Ok(())
}

fn add_with_micromamba(cache: &Path, version: &str) -> Result<()> {
    let mut micromamba = command("micromamba");
    micromamba.args(["create", "--yes", "--quiet", "--no-deps", "--channel", "conda-forge"]);
    output(micromamba.arg("--prefix").arg(cache).arg(format!("rust-src={version}"))).map(drop)
}
