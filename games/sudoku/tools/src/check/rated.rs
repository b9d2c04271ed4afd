//! Lines that end in a puzzle and its public rating.

use std::path::Path;

use anyhow::{Context, Result, bail};
use pocketcade_sudoku_solver::{Grade, rate, solve};

use super::{hints_finish, parse_grid, parse_lines};

const LEAST_CORRELATION: f64 = 0.95;
const LEAST_AGREEMENT: f64 = 0.9;
/// Hints must finish every puzzle rated below this many tenths.
const WITHIN_HINTS: u8 = 70;

pub(super) fn check(folder: &Path) -> Result<Vec<String>> {
    let cases = parse_lines(folder, |line| {
        let [.., puzzle, rating] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            bail!("expected PUZZLE RATING");
        };
        let rating: f64 = rating.parse().context("the rating is not a number")?;
        Ok((parse_grid(puzzle)?, (rating * 10.0).round() as u8))
    })?;
    let (mut faults, mut unfinished) = (Vec::new(), Vec::new());
    for (puzzle, public) in &cases {
        let solution = solve(puzzle).unique().context("it has not exactly one solution");
        match solution.and_then(|solution| hints_finish(puzzle, &solution)) {
            Ok(true) => {}
            Ok(false) if *public >= WITHIN_HINTS => unfinished.push(*public),
            Ok(false) => faults.push(format!("{puzzle}: hints do not finish it")),
            Err(error) => faults.push(format!("{puzzle}: {error}")),
        }
    }
    let finished = cases.len() - unfinished.len() - faults.len();

    let (public, ours): (Vec<_>, Vec<_>) =
        cases.iter().map(|(puzzle, public)| (*public, rate(puzzle).tenths)).unzip();
    let share = |agree: fn(u8, u8) -> bool| {
        public.iter().zip(&ours).filter(|&(&a, &b)| agree(a, b)).count() as f64 / cases.len() as f64
    };
    let (same_grade, same_rating) =
        (share(|a, b| Grade::of(a) == Grade::of(b)), share(|a, b| a == b));
    let correlation = spearman(&public, &ours);
    println!(
        "rated: Spearman {correlation:.3}, same grade {:.1}%, same rating {:.1}%",
        same_grade * 100.0,
        same_rating * 100.0,
    );
    println!("rated: hints finish {finished} of {} with no wrong step", cases.len());
    if let Some(&easiest) = unfinished.iter().min() {
        println!(
            "rated: the easiest that is beyond hints is rated {:.1}",
            f64::from(easiest) / 10.0
        );
    }
    if correlation.is_nan() || correlation < LEAST_CORRELATION {
        faults.push(format!("the correlation is not at least {LEAST_CORRELATION}"));
    }
    if same_grade < LEAST_AGREEMENT {
        faults.push(format!("the share of equal grades is below {LEAST_AGREEMENT}"));
    }
    Ok(faults)
}

fn spearman(a: &[u8], b: &[u8]) -> f64 {
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// The rank of each value less the mean rank. Equal values share the mean of their ranks.
fn centred_ranks(values: &[u8]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    let rank = |value: &u8| {
        let below = sorted.partition_point(|other| other < value);
        let above = sorted.len() - sorted.partition_point(|other| other <= value);
        (below as f64 - above as f64) / 2.0
    };
    values.iter().map(rank).collect()
}

#[cfg(test)]
mod tests {
    use super::spearman;

    #[test]
    fn spearman_looks_only_at_order_and_shares_tied_ranks() {
        assert_eq!(spearman(&[1, 2, 3], &[10, 11, 99]), 1.0);
        assert_eq!(spearman(&[1, 2, 3], &[9, 5, 4]), -1.0);
        assert!((spearman(&[1, 2, 3], &[7, 7, 8]) - 0.75f64.sqrt()).abs() < 1e-12);
    }
}
