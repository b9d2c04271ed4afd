//! `cargo xtask dist`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::VERSION;
use super::notices::NOTICES;
use crate::files::copy;
use crate::rust_src;
use crate::shell::{command, root, run, target_dir};

/// MinGW's linker runs on any system, and its programs need nothing that Windows lacks.
const WINDOWS: &str = "x86_64-pc-windows-gnu";
const HEX_FILES: &str = "crates/flasher/hex";
const DOCUMENTS: [&str; 6] =
    ["README.md", "ARCHITECTURE.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE", "docs"];
const DESKTOP_ENTRY: &str = "\
[Desktop Entry]
Type=Application
Name=Pocketcade
Comment=Soft Square, Shape Sudoku, Matching Pairs and Mechanics
Exec=pocketcade
Icon=pocketcade
Terminal=false
Categories=Game;LogicGame;
";

/// Packs the program, its manual, the firmware and the site into dist/, laid out like /usr/local.
#[derive(clap::Args)]
pub(crate) struct Dist {
    /// Pack a zip for Windows instead, without the site; it needs MinGW-w64's gcc
    #[arg(long)]
    windows: bool,
}

impl Dist {
    pub(crate) fn run(self) -> Result<()> {
        let archive = if self.windows { pack_zip()? } else { pack_tarball()? };
        println!("{}", archive.strip_prefix(root())?.display());
        Ok(())
    }
}

fn pack_tarball() -> Result<PathBuf> {
    run(command("cargo").args(["xtask", "web"]))?;
    run(command("cargo").args(["build", "--release", "--locked"]))?;

    let (stage, name) = (tempfile::tempdir()?, format!("pocketcade-{VERSION}-{ARCH}-{OS}"));
    let top = stage.path().join(&name);
    let (share, program) = (top.join("share"), format!("pocketcade{EXE_SUFFIX}"));
    copy(&target_dir().join("release").join(&program), &top.join("bin").join(program))?;
    copy_documents(&share.join("doc/pocketcade"))?;
    for (from, to) in [
        (HEX_FILES, "pocketcade/firmware"),
        ("dist/web", "pocketcade/web"),
        ("dist/web/icon-512.png", "icons/hicolor/512x512/apps/pocketcade.png"),
    ] {
        copy(&root().join(from), &share.join(to))?;
    }
    fs::create_dir_all(share.join("applications"))?;
    fs::write(share.join("applications/pocketcade.desktop"), DESKTOP_ENTRY)?;
    run(command("cargo").args(["run", "--quiet", "--example", "manual", "--"]).arg(share))?;

    let archive = root().join(format!("dist/{name}.tar.gz"));
    run(command("tar").arg("-czf").arg(&archive).arg("-C").arg(stage.path()).arg(name))?;
    Ok(archive)
}

/// The program is at the top, as Explorer makes a folder for what it unpacks.
pub(super) fn pack_zip() -> Result<PathBuf> {
    run(rust_src::cargo_for("build", WINDOWS)?.args(["--release", "--locked"]))?;

    let stage = tempfile::tempdir()?;
    let top = stage.path();
    copy(&target_dir().join(WINDOWS).join("release/pocketcade.exe"), &top.join("pocketcade.exe"))?;
    copy(&root().join(HEX_FILES), &top.join("firmware"))?;
    copy_documents(top)?;

    fs::create_dir_all(root().join("dist"))?;
    let archive = root().join(format!("dist/pocketcade-{VERSION}-x86_64-windows.zip"));
    let mut zip = ZipWriter::new(File::create(&archive)?);
    for entry in WalkDir::new(top).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            zip.start_file_from_path(path.strip_prefix(top)?, SimpleFileOptions::default())?;
            std::io::copy(&mut File::open(path)?, &mut zip)?;
        }
    }
    zip.finish()?;
    Ok(archive)
}

fn copy_documents(folder: &Path) -> Result<()> {
    copy(&root().join(NOTICES), &folder.join("NOTICES.txt"))?;
    DOCUMENTS.into_iter().try_for_each(|name| copy(&root().join(name), &folder.join(name)))
}
