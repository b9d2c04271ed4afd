//! The waits that a player would feel.

use std::time::{Duration, Instant};

use pocketcade_sudoku_solver::{Candidates, Dealer, Grade, Grid, Rule, Variant};

/// Deals of each variant, at its hardest grade.
const DEALS: u32 = 100;

pub(super) fn classic(puzzles: &[Grid]) {
    report("a hint", puzzles.iter().take(300).flat_map(hints).collect());
    let mut dealer = Dealer::new(Grade::Expert, 1);
    let slice = |_| {
        let wait = time_twice(|| dealer.clone().work()).0;
        dealer.work();
        wait
    };
    report("a slice of dealing", (0..10_000).map(slice).collect());
}

pub(super) fn variants() {
    let alone = Rule::ALL.map(|rule| (9, vec![rule]));
    let together = [(9, Rule::ALL.to_vec()), (16, vec![]), (16, vec![Rule::Jigsaw, Rule::X])];
    let mut puzzles = Vec::new();
    for (size, rules) in alone.into_iter().chain(together) {
        let Ok(variant) = Variant::new(size, &rules) else { continue };
        let deal = |seed| time_twice(|| Dealer::like(variant, Grade::Expert, seed).finish());
        let (waits, dealt): (_, Vec<_>) = (0..DEALS).map(deal).unzip();
        let names: String = rules.iter().map(|rule| format!(" {rule}")).collect();
        report(&format!("a deal of {size}×{size}{names}"), waits);
        puzzles.extend(dealt);
    }
    report("a hint in those", puzzles.iter().flat_map(hints).collect());
}

fn report(work: &str, mut waits: Vec<Duration>) {
    waits.sort();
    let [most, worst] = [99, 100].map(|percent| waits[(waits.len() - 1) * percent / 100]);
    let [most, worst] = [most, worst].map(|wait| wait.as_secs_f64() * 1e3);
    let count = waits.len();
    println!(
        "{work}: 99 in 100 within {most:.2} ms, and the longest of {count} took {worst:.2} ms"
    );
}

/// The shorter of two timings, as other programs may have had the processor during one.
fn time_twice<T>(mut work: impl FnMut() -> T) -> (Duration, T) {
    let mut time = || {
        let start = Instant::now();
        let result = work();
        (start.elapsed(), result)
    };
    let ((first, _), (second, result)) = (time(), time());
    (first.min(second), result)
}

fn hints(puzzle: &Grid) -> Vec<Duration> {
    let (mut board, mut waits) = (Candidates::new(puzzle), Vec::new());
    loop {
        let (wait, step) = time_twice(|| board.next_step());
        waits.push(wait);
        let Some(step) = step else { return waits };
        board.apply(&step);
    }
}
