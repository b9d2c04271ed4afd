//! The crates that are built into the program or the page, and their licence files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Deserialize;

use crate::shell::{command, output};

const PRODUCTS: [&str; 3] = ["pocketcade-cli", "pocketcade-web", "pocketcade-web-flasher"];
const TARGETS: [&str; 5] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "wasm32-unknown-unknown",
];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
pub(super) struct Crate {
    pub(super) name: String,
    pub(super) version: String,
    pub(super) license: String,
    pub(super) authors: Vec<String>,
    source: Option<String>,
    manifest_path: PathBuf,
}

/// All but Pocketcade's own, by name. Macros and build scripts leave none of their code behind.
pub(super) fn shipped() -> Result<Vec<Crate>> {
    let mut tree = command("cargo");
    tree.args(["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"]);
    tree.args(PRODUCTS.map(|name| format!("--package={name}")));
    let tree = output(tree.args(TARGETS.map(|name| format!("--target={name}"))))?;
    let linked: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();

    let metadata = output(command("cargo").args(["metadata", "--locked", "--format-version=1"]))?;
    let mut crates = serde_json::from_str::<Metadata>(&metadata)?.packages;
    crates.retain(|it| {
        it.source.is_some() && linked.contains(&*format!("{} v{}", it.name, it.version))
    });
    crates.sort_by_key(|it| (it.name.clone(), it.version.clone()));
    Ok(crates)
}

impl Crate {
    pub(super) fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }

    /// The files that must be passed on with it, besides the Apache License.
    pub(super) fn files(&self) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for entry in self.folder().read_dir()? {
            let entry = entry?;
            if is_needed(&entry.file_name().to_string_lossy(), &self.license) {
                files.push(entry.path());
            }
        }
        files.sort();
        Ok(files)
    }

    pub(super) fn offers_apache(&self) -> bool {
        self.license.contains("Apache-2.0")
    }
}

fn is_needed(file: &str, licence: &str) -> bool {
    let file = file.to_uppercase();
    let is_apache_enough = licence.contains("Apache-2.0") && !licence.contains(" AND ");
    let is_licence = ["LICEN", "UNLICEN", "COPY"].iter().any(|start| file.starts_with(start));
    file.starts_with("NOTICE")
        || file.contains("THIRD-PARTY")
        || is_licence && !is_apache_enough && !file.contains("APACHE")
}

#[test]
fn the_apache_license_stands_in_only_for_its_alternatives() {
    for (file, licence, needed) in [
        ("LICENSE-MIT", "MIT OR Apache-2.0", false),
        ("LICENSE-THIRD-PARTY", "MIT OR Apache-2.0", true),
        ("NOTICE", "Apache-2.0", true),
        ("LICENSE-WHATWG", "(Apache-2.0 OR MIT) AND BSD-3-Clause", true),
        ("license.txt", "MIT", true),
        ("README.md", "MIT", false),
    ] {
        assert_eq!(is_needed(file, licence), needed, "{file} under {licence}");
    }
}
