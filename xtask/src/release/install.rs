//! `cargo xtask check-install`.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::VERSION;
use crate::shell::{command, output, root, run, target_dir};

/// Installs the program as a user would, and plays three games outside the checkout.
#[derive(clap::Args)]
pub(crate) struct CheckInstall {
    #[arg(value_enum)]
    from: Origin,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Origin {
    /// The last commit, through a file:// address.
    Git,
    /// What `cargo package` builds, with the sibling packages unpacked and patched in.
    Packages,
}

impl CheckInstall {
    pub(crate) fn run(self) -> Result<()> {
        let elsewhere = tempfile::tempdir()?;
        let mut install = Command::new("cargo");
        install.current_dir(&elsewhere).args(["install", "--root", "."]);
        // Apart from the usual builds, which would take what is built here for the checkout's own.
        install.arg("--target-dir").arg(target_dir().join("install"));
        match self.from {
            Origin::Git => install.args([
                "--locked",
                "--git",
                &format!("file://{}", root().display()),
                "pocketcade-cli",
            ]),
            Origin::Packages => install.args(unpack(elsewhere.path())?),
        };
        run(&mut install)?;

        for (game, keys, sign) in [
            ("soft-square", "R X g wait:600", r#""soft":true"#),
            ("shape-sudoku", "select h*99", r#""screen":"done""#),
            ("matching-pairs", "select select right select", r#""attempts":1"#),
        ] {
            let mut program = Command::new(elsewhere.path().join("bin/pocketcade"));
            let state =
                output(program.current_dir(&elsewhere).args(["run", game, "--keys", keys]))?;
            ensure!(state.contains(sign), "the installed {game} ended in {state}");
        }
        println!("The installed program plays three games.");
        Ok(())
    }
}

/// Unpacks every package into `folder`, and returns the arguments that install from them.
fn unpack(folder: &Path) -> Result<Vec<String>> {
    let tree =
        ["tree", "--package=pocketcade-cli", "--edges=no-dev", "--target=all", "--prefix=none"];
    let tree = output(command("cargo").args(tree))?;
    let names = tree.lines().filter_map(|line| line.split(' ').next());
    let names: BTreeSet<_> = names.filter(|name| name.starts_with("pocketcade-")).collect();
    let selection = names.iter().map(|name| format!("--package={name}"));
    run(command("cargo").args(["package", "--no-verify", "--allow-dirty"]).args(selection))?;

    let mut arguments = vec![format!("--path=pocketcade-cli-{VERSION}")];
    for name in names {
        let package = format!("{name}-{VERSION}");
        run(command("tar")
            .arg("-xzf")
            .arg(target_dir().join(format!("package/{package}.crate")))
            .arg("-C")
            .arg(folder))?;
        if name != "pocketcade-cli" {
            arguments.push(format!(
                "--config=patch.crates-io.{name}.path='{}'",
                folder.join(package).display()
            ));
        }
    }
    Ok(arguments)
}
