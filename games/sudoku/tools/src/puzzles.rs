//! Reading puzzles, with errors in English.

use std::io::Read;

use anyhow::{Result, anyhow};
use pocketcade_sudoku_files::Boxes;
use pocketcade_sudoku_solver::Grid;
use pocketcade_words::Words;

pub(crate) fn read(input: impl Read, boxes: Boxes) -> Result<Vec<Grid>> {
    let grids = pocketcade_sudoku_files::read(input, boxes).map(|puzzle| Ok(puzzle?.grid));
    grids.collect::<Result<_, _>>().map_err(|cause| {
        let words = Words::new("en").with(include_str!("../../locales/en/puzzle-files.ftl"));
        anyhow!(words.text(&cause))
    })
}
