//! The solver and the reader, on other people's puzzles.

mod counts;
mod formats;
mod photos;
mod rated;
mod variants;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use pocketcade_sudoku_files::Boxes;
use pocketcade_sudoku_solver::{Candidate, Candidates, Grid};

/// Checks one folder, prints its figures, and returns its faults.
type Check = fn(&Path) -> Result<Vec<String>>;

pub(crate) fn run(folder: &Path) -> Result<()> {
    let checks: [(_, Check); 6] = [
        ("counts", counts::check),
        ("formats", formats::check),
        ("photos", photos::check),
        ("rated", rated::check),
        ("solo", variants::solo),
        ("variants", variants::published),
    ];
    let (present, absent): (Vec<_>, Vec<_>) =
        checks.into_iter().partition(|(name, _)| folder.join(name).is_dir());
    ensure!(!present.is_empty(), "{} has no folder that is checked", folder.display());
    absent.iter().for_each(|(name, _)| println!("{name}: no such folder, so not checked"));
    let mut faults = Vec::new();
    for (name, check) in present {
        faults.extend(check(&folder.join(name))?);
    }
    ensure!(faults.is_empty(), "not all is right:\n{}", faults.join("\n"));
    Ok(())
}

fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| cannot_read(folder))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// What `parse` makes of each line of each file in `folder`, but for blank lines and comments.
fn parse_lines<T>(folder: &Path, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let mut items = Vec::new();
    for path in files(folder)? {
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

/// Whether hints finish `puzzle`. A wrong step is an error.
fn hints_finish(puzzle: &Grid, solution: &Grid) -> Result<bool> {
    let is_right = |candidate: &Candidate| solution.get(candidate.cell) == candidate.shape;
    let mut board = Candidates::new(puzzle);
    while let Some(step) = board.next_step() {
        if !step.place.iter().all(is_right) || step.remove.iter().any(is_right) {
            bail!("wrong step: {}", step.rating);
        }
        board.apply(&step);
    }
    Ok(board.is_solved())
}

fn parse_grid(text: &str) -> Result<Grid> {
    crate::puzzles::read(text.as_bytes(), Boxes::Usual)?.into_iter().next().context("no puzzle")
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
