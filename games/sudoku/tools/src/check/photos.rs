//! Photos of printed puzzles, with their givens in `expected.tsv`.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use pocketcade_photos::Grey;
use pocketcade_sudoku_photo::{LONGEST_SIDE, Plane, read};

use super::cannot_read;

const LEAST_RIGHT: f64 = 0.95;
const MOST_SURE_BUT_WRONG: usize = 1;

struct Outcome {
    is_right: bool,
    is_sure: bool,
    seconds: f64,
}

pub(super) fn check(folder: &Path) -> Result<Vec<String>> {
    let table = folder.join("expected.tsv");
    let table = fs::read_to_string(&table).with_context(|| cannot_read(&table))?;
    let rows = table.lines().skip(1).filter_map(|line| line.split_once('\t'));
    let outcomes = rows
        .map(|(file, givens)| outcome(&folder.join(file), givens))
        .collect::<Result<Vec<_>>>()?;
    // Every fourth photo was kept aside while the reader was made.
    let those = |is_aside| {
        outcomes
            .iter()
            .zip(1..)
            .filter(move |(_, number)| (number % 4 == 0) == is_aside)
            .map(|it| it.0)
    };
    report("photos, three of every four", Vec::from_iter(those(false)));
    report("photos, every fourth", Vec::from_iter(those(true)));
    let (right, sure_but_wrong) = report("photos, all", Vec::from_iter(&outcomes));
    let faults = [
        (right < LEAST_RIGHT)
            .then(|| format!("under {}% of the photos are wholly right", 100.0 * LEAST_RIGHT)),
        (sure_but_wrong > MOST_SURE_BUT_WRONG)
            .then(|| format!("{sure_but_wrong} wrong puzzles are given as sure")),
    ];
    Ok(faults.into_iter().flatten().collect())
}

fn outcome(path: &Path, givens: &str) -> Result<Outcome> {
    let (file, start) = (fs::read(path).with_context(|| cannot_read(path))?, Instant::now());
    let grey = Grey::decode(&file, LONGEST_SIDE)
        .map_err(|error| anyhow!("{}: {error:?}", path.display()))?;
    let reading = read(&Plane::of_bytes(grey.width, &grey.levels));
    let (is_right, is_sure) =
        reading.as_ref().map_or((false, false), |it| (it.line() == givens, it.is_sure()));
    if !(is_right && is_sure) {
        let wrong = reading.map(|it| {
            it.line().chars().zip(givens.chars()).filter(|(own, right)| own != right).count()
        });
        let fault = wrong.map_or("no grid found".into(), |count| format!("{count} cells wrong"));
        println!(
            "{}: {fault}, {}",
            path.display(),
            if is_sure { "given as sure" } else { "not sure" }
        );
    }
    Ok(Outcome { is_right, is_sure, seconds: start.elapsed().as_secs_f64() })
}

/// Returns the share that is right, and how many are sure but wrong.
fn report(name: &str, outcomes: Vec<&Outcome>) -> (f64, usize) {
    let count = |is_right, is_sure| {
        outcomes.iter().filter(|it| (it.is_right, it.is_sure) == (is_right, is_sure)).count()
    };
    let (all, sure, wrong) = (outcomes.len(), count(true, true), count(false, true));
    let (right, slowest) =
        (sure + count(true, false), outcomes.iter().map(|it| it.seconds).fold(0.0, f64::max));
    println!(
        "{name}: {right} of {all} wholly right, {sure} of them sure; {wrong} wrong but sure; slowest {slowest:.2} s"
    );
    (right as f64 / all as f64, wrong)
}
