//! `cargo xtask notices`.

mod crates;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use self::crates::Crate;
use crate::shell::root;

/// Inside the crate that shows it, as a published crate can include no other file.
pub(super) const NOTICES: &str = "crates/gui/NOTICES.txt";
const FONT_CRATE: &str = "epaint_default_fonts";
/// The fonts of that crate that are built in, and their licence files.
const FONTS: [(&str, &str); 3] = [
    ("The font Ubuntu Light", "fonts/UFL.txt"),
    ("The font Hack", "fonts/Hack-Regular.txt"),
    ("The icons of emoji-icon-font", "fonts/emoji-icon-font-mit-license.txt"),
];

/// Gathers the licences of all that is shipped into crates/gui/NOTICES.txt, which is committed.
#[derive(clap::Args)]
pub(crate) struct Notices {
    /// Write nothing, and fail unless the file is up to date.
    #[arg(long)]
    check: bool,
}

impl Notices {
    pub(crate) fn run(self) -> Result<()> {
        let (path, notices) = (root().join(NOTICES), gather()?);
        if read(&path).is_ok_and(|old| old == notices) {
            return Ok(());
        }
        ensure!(!self.check, "{NOTICES} is out of date: run `cargo xtask notices`, and commit it");
        Ok(fs::write(path, notices)?)
    }
}

fn gather() -> Result<String> {
    let crates = crates::shipped()?;
    let apache = read(&root().join("LICENSE-APACHE"))?;
    let mut texts = Texts::default();
    texts.add("Pocketcade", &read(&root().join("LICENSE-MIT"))?);
    let fonts = crates.iter().find(|it| it.name == FONT_CRATE).context("the fonts have moved")?;
    for (font, file) in FONTS {
        texts.add(font, &read(&fonts.folder().join(file))?);
    }
    texts.add("avr-libc", include_str!("avr-libc.txt"));
    texts.add("MinGW-w64", include_str!("mingw-w64.txt"));
    texts.add("Pocketcade", &apache);
    texts.add("Rust's standard library", &apache);

    for it in &crates {
        let (name, files) = (format!("{} {}", it.name, it.version), it.files()?);
        if it.offers_apache() {
            texts.add(&name, &apache);
        } else if files.is_empty() {
            texts.add(&with_authors(&name, it), &without_file(it, &crates)?);
        }
        for file in files {
            texts.add(&name, &read(&file)?);
        }
    }
    Ok(include_str!("preface.txt").replace("\r\n", "\n") + &texts.to_text())
}

fn with_authors(name: &str, it: &Crate) -> String {
    let authors = it.authors.iter().filter_map(|author| author.split(" <").next());
    match authors.collect::<Vec<_>>().join(" and ") {
        authors if authors.is_empty() => name.into(),
        authors => format!("{name} by {authors}"),
    }
}

fn without_file(it: &Crate, all: &[Crate]) -> Result<String> {
    let has_text = |other: &Crate| other.files().is_ok_and(|files| !files.is_empty());
    let alike = all.iter().find(|other| other.license == it.license && has_text(other));
    let alike = alike.with_context(|| format!("no crate has the text of {}", it.license))?;
    Ok(format!(
        "Published with no licence file, under {}. Copyright its authors.\n\
         The terms are those given in this file for {}.",
        it.license, alike.name
    ))
}

fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()));
    Ok(text?.replace("\r\n", "\n"))
}

/// Each text once, with the names of all that it covers.
#[derive(Default)]
struct Texts(Vec<(String, Vec<String>)>);

impl Texts {
    fn add(&mut self, name: &str, text: &str) {
        let is_same = |known: &str| known.split_whitespace().eq(text.split_whitespace());
        match self.0.iter_mut().find(|(known, _)| is_same(known)) {
            Some((_, names)) if names.last().is_some_and(|last| last == name) => {}
            Some((_, names)) => names.push(name.into()),
            None => self.0.push((text.into(), vec![name.into()])),
        }
    }

    fn to_text(&self) -> String {
        let rule = "=".repeat(40);
        let sections = self.0.iter().map(|(text, names)| {
            let lines: Vec<_> = text.trim_matches('\n').lines().map(str::trim_end).collect();
            format!("\n{rule}\n{}\n{rule}\n\n{}\n", names.join("\n"), lines.join("\n"))
        });
        sections.collect()
    }
}
