//! The solver and the reader, on other people's puzzles.

mod counts;
mod formats;
mod photos;
mod rated;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pocketcade_sudoku_files::Boxes;
use pocketcade_sudoku_solver::Grid;

/// Checks one folder, prints its figures, and returns its faults.
type Check = fn(&Path) -> Result<Vec<String>>;

pub(crate) fn run(folder: &Path) -> Result<()> {
    let checks: [(_, Check); 4] = [
        ("counts", counts::check),
        ("formats", formats::check),
        ("photos", photos::check),
        ("rated", rated::check),
    ];
    let (present, absent): (Vec<_>, Vec<_>) =
        checks.into_iter().partition(|(name, _)| folder.join(name).is_dir());
    ensure!(!present.is_empty(), "{} has no counts, formats, photos or rated", folder.display());
    absent.iter().for_each(|(name, _)| println!("{name}: no such folder, so not checked"));
    let mut faults = Vec::new();
    for (name, check) in present {
        faults.extend(check(&folder.join(name))?);
    }
    ensure!(faults.is_empty(), "not all is right:\n{}", faults.join("\n"));
    Ok(())
}

/// What `parse` makes of each line of each file in `folder`, but for blank lines and comments.
fn parse_lines<T>(folder: &Path, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let entries = fs::read_dir(folder).with_context(|| cannot_read(folder))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    let mut items = Vec::new();
    for path in paths {
        let text = fs::read_to_string(&path).with_context(|| cannot_read(&path))?;
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            if !line.is_empty() && !line.starts_with('#') {
                items.push(parse(line).with_context(|| format!("{}:{number}", path.display()))?);
            }
        }
    }
    ensure!(!items.is_empty(), "{} holds no puzzle", folder.display());
    Ok(items)
}

fn parse_grid(text: &str) -> Result<Grid> {
    crate::puzzles::read(text.as_bytes(), Boxes::Usual)?.into_iter().next().context("no puzzle")
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
