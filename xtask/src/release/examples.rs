//! `cargo xtask check-examples`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::shell::{command, output, root, run, target_dir};

/// The commits at which the example games were released.
const RELEASES: [&str; 3] = ["1016310", "812e142", "54a68ae"];

/// Builds and tests the example games as each release had them, against today's crates.
#[derive(clap::Args)]
pub(crate) struct CheckExamples {}

impl CheckExamples {
    pub(crate) fn run(self) -> Result<()> {
        for release in RELEASES {
            let workspace = target_dir().join("released").join(release);
            copy_examples(release, &workspace)
                .with_context(|| format!("release {release} must be in this clone's history"))?;
            fs::write(workspace.join("Cargo.toml"), manifest()?)?;
            fs::copy(root().join("Cargo.lock"), workspace.join("Cargo.lock"))?;
            let mut test = command(env!("CARGO"));
            test.args(["test", "--workspace", "--no-default-features", "--target-dir"]);
            run(test.arg(target_dir()).current_dir(workspace))?;
            println!("The examples of {release} build, and pass their tests.");
        }
        Ok(())
    }
}

fn copy_examples(release: &str, workspace: &Path) -> Result<()> {
    let listing =
        output(command("git").args(["ls-tree", "-r", "--name-only", release, "examples"]))?;
    for file in listing.lines() {
        let (text, path) = (
            output(command("git").args(["show", &format!("{release}:{file}")]))?,
            workspace.join(file),
        );
        fs::create_dir_all(path.parent().unwrap_or(workspace))?;
        fs::write(path, without_deprecated_test(&text))?;
    }
    Ok(())
}

/// A release may have tested a name that it had already withdrawn, and that its manual did not show.
fn without_deprecated_test(source: &str) -> String {
    let parts = source.split_once("    #[test]\n    #[expect(deprecated)]\n");
    let rest =
        |(before, test): (&str, &str)| Some([before, test.split_once("\n    }\n")?.1].concat());
    parts.and_then(rest).unwrap_or_else(|| source.to_owned())
}

/// Today's manifest, with the examples as its only members.
fn manifest() -> Result<String> {
    let today = fs::read_to_string(root().join("Cargo.toml"))?;
    let (_, shared) = today.split_once("[workspace.package]").context("no [workspace.package]")?;
    let top = root().display().to_string().replace('\\', "/");
    let shared = shared.replace("path = \"", &format!("path = \"{top}/"));
    Ok(format!(
        "[workspace]\nresolver = \"3\"\nmembers = [\"examples/*\"]\n[workspace.package]{shared}"
    ))
}
