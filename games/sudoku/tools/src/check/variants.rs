//! Puzzles with other rules: published ones with their solutions, and Solo's game IDs.

use std::path::Path;

use anyhow::Result;
use pocketcade_sudoku_solver::solve;

use super::{files, hints_finish, parse_grid, parse_lines};

pub(super) fn published(folder: &Path) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    for path in files(folder)?.iter().filter(|path| path.extension() == Some("jsonl".as_ref())) {
        let (cases, name) = (crate::variants::read(path)?, path.display());
        let (mut right, mut finished) = (0, 0);
        for (number, (puzzle, expected)) in (1..).zip(&cases) {
            let Some(solution) = solve(puzzle).unique().filter(|it| it.cells() == expected) else {
                faults.push(format!("{name}:{number}: it is not solved as listed"));
                continue;
            };
            right += 1;
            match hints_finish(puzzle, &solution) {
                Ok(is_finished) => finished += usize::from(is_finished),
                Err(error) => faults.push(format!("{name}:{number}: {error}")),
            }
        }
        let (name, count) = (path.file_stem().unwrap_or_default().display(), cases.len());
        println!("variants: {name}: {right} of {count} solved as listed, hints finish {finished}");
    }
    Ok(faults)
}

pub(super) fn solo(folder: &Path) -> Result<Vec<String>> {
    let cases = parse_lines(folder, |line| Ok((line.to_owned(), parse_grid(line)?)))?;
    let mut faults = Vec::new();
    for (id, puzzle) in &cases {
        match solve(puzzle).unique().map(|solution| hints_finish(puzzle, &solution)) {
            Some(Ok(true)) => {}
            Some(Ok(false)) => faults.push(format!("{id}: hints do not finish it")),
            Some(Err(error)) => faults.push(format!("{id}: {error}")),
            None => faults.push(format!("{id}: it has not exactly one solution")),
        }
    }
    let (count, good) = (cases.len(), cases.len() - faults.len());
    println!("solo: {good} of {count} have one solution, which hints reach");
    Ok(faults)
}
