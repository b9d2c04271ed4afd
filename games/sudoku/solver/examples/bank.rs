//! Prints the lines of `src/deal/bank.txt`: a puzzle for each technique, and several for each rare
//! one. It takes some minutes.

use pocketcade_sudoku_solver::{
    Dealer, Exercise, Grade, Grid, Solutions, Technique, Variant, rate, solve,
};

/// Too few random puzzles need these for a dealer to find one while a player waits.
const RARE: [Technique; 11] = [
    Technique::NakedTriple,
    Technique::Swordfish,
    Technique::HiddenTriple,
    Technique::UniqueLoop,
    Technique::NakedQuad,
    Technique::Jellyfish,
    Technique::BivalueGrave,
    Technique::VwxyzWing,
    Technique::UvwxyzWing,
    Technique::XChain,
    Technique::XWing,
];

fn main() {
    let wanted = |technique: Technique| match technique {
        Technique::HiddenQuad => 4,
        _ if RARE.contains(&technique) => 8,
        _ => 1,
    };
    let mut missing: Vec<_> = Technique::all()
        .filter(|it| it.variant() == Variant::CLASSIC)
        .map(|technique| (technique, wanted(technique)))
        .collect();
    for seed in 0.. {
        let grade = Grade::ALL[if seed < 2000 { seed as usize % 4 } else { 3 }];
        let puzzle = Dealer::new(grade, seed).finish();
        for (technique, count) in &mut missing {
            if let Some(puzzle) = needing(&puzzle, *technique) {
                println!("{technique} {puzzle}");
                *count -= 1;
            }
        }
        missing.retain(|&(_, count)| count > 0);
        if missing.is_empty() {
            return;
        }
    }
}

/// `puzzle`, perhaps with one given more or fewer, such that its hardest step is `technique`.
fn needing(puzzle: &Grid, technique: Technique) -> Option<Grid> {
    let is_practised = technique.is_practised();
    let serves = |puzzle: &Grid| {
        (!is_practised || Exercise::find(puzzle, technique).is_some())
            && matches!(solve(puzzle), Solutions::One(_))
            && rate(puzzle).technique == technique
    };
    if serves(puzzle) {
        return Some(puzzle.clone());
    }
    let is_near = if is_practised {
        Exercise::find(puzzle, technique).is_some()
    } else {
        technique.tenths() >= 80
    };
    let solution = solve(puzzle).unique()?;
    let toggled = |cell| {
        let mut other = puzzle.clone();
        other.set(cell, if puzzle.get(cell) == 0 { solution.get(cell) } else { 0 });
        other
    };
    puzzle.indices().filter(|_| is_near).map(toggled).find(serves)
}
