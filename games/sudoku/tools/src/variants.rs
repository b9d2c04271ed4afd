//! Files of puzzles with other rules and their solutions, one JSON object to a line.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use pocketcade_sudoku_solver::{Diagonal, Grid, Rules, RulesError};
use serde::Deserialize;

/// Cells count from 0, row by row.
#[derive(Deserialize)]
struct Line {
    size: u8,
    #[serde(rename = "box")]
    boxes: Option<(u8, u8)>,
    regions: Option<Vec<Vec<u8>>>,
    diagonals: bool,
    extra: Vec<Vec<u8>>,
    cages: Vec<Cage>,
    givens: Vec<u8>,
    solution: Vec<u8>,
}

#[derive(Deserialize)]
struct Cage {
    /// 0 if it is not told.
    sum: u16,
    cells: Vec<u8>,
}

/// Each puzzle of a file, and the cells of its solution.
pub(crate) fn read(path: &Path) -> Result<Vec<(Grid, Vec<u8>)>> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let parse =
        |(number, line)| parse(line).with_context(|| format!("{}:{number}", path.display()));
    (1..).zip(text.lines()).map(parse).collect()
}

fn parse(line: &str) -> Result<(Grid, Vec<u8>)> {
    let line: Line = serde_json::from_str(line)?;
    let mut puzzle = Grid::from(line.rules().map_err(|cause| anyhow!("{cause:?}"))?);
    puzzle.indices().zip(&line.givens).for_each(|(cell, &shape)| puzzle.set(cell, shape));
    Ok((puzzle, line.solution))
}

impl Line {
    fn rules(&self) -> Result<Rules, RulesError> {
        let mut rules = Rules::new(self.size)?;
        if let Some((rows, columns)) = self.boxes {
            rules = rules.with_boxes(rows, columns)?;
        }
        if let Some(regions) = &self.regions {
            let label = |cell| regions.iter().position(|region| region.contains(&(cell as u8)));
            let labels = (0..self.givens.len()).filter_map(label).map(|label| label as u8);
            rules = rules.with_regions(&Vec::from_iter(labels))?;
        }
        if self.diagonals {
            rules = Diagonal::BOTH.into_iter().fold(rules, Rules::with_diagonal);
        }
        rules = self.extra.iter().try_fold(rules, |rules, cells| rules.with_extra(cells))?;
        self.cages.iter().try_fold(rules, |rules, cage| {
            rules.with_cage(&cage.cells, (cage.sum != 0).then_some(cage.sum))
        })
    }
}
