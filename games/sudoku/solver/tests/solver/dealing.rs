use std::collections::HashSet;

use pocketcade_sudoku_solver::{
    Candidates, Dealer, Exercise, Grade, Grid, Solutions, Technique, Variant, rate, solve,
};

use crate::puzzles::{layouts, variants};
use crate::rules::saved;

#[test]
fn every_grade_is_harder_than_the_one_before() {
    let mut hardest_before = 0;
    for grade in Grade::ALL {
        let mut ratings = Vec::new();
        for seed in 0..100 {
            let puzzle = Dealer::new(grade, seed).finish();
            assert!(matches!(solve(&puzzle), Solutions::One(_)), "{puzzle}");
            let (mut board, mut hardest) = (Candidates::new(&puzzle), 0);
            while let Some(step) = board.next_step() {
                hardest = hardest.max(step.rating.tenths);
                board.apply(&step);
            }
            assert!(board.is_solved(), "{puzzle}");
            assert_eq!((rate(&puzzle).grade(), rate(&puzzle).tenths), (grade, hardest), "{puzzle}");
            assert!(hardest > hardest_before, "{puzzle}");
            ratings.push(hardest);
        }
        hardest_before = ratings.into_iter().max().unwrap();
    }
}

#[test]
fn seeds_and_further_deals_give_different_puzzles() {
    let mut puzzles = HashSet::new();
    for seed in 0..100 {
        let mut dealer = Dealer::new(Grade::Medium, seed);
        puzzles.extend([dealer.finish().to_string(), dealer.finish().to_string()]);
    }
    assert_eq!(puzzles.len(), 200);
}

#[test]
fn a_copy_of_a_dealer_at_work_makes_the_same_puzzle() {
    let mut dealer = Dealer::new(Grade::Expert, 5);
    assert_eq!([dealer.work(), dealer.work()], [None, None]);
    assert_eq!(dealer.clone().finish(), dealer.finish());
}

#[test]
fn grades_have_names_and_bounds() {
    assert_eq!(Grade::ALL.map(|grade| grade.to_string()), ["easy", "medium", "hard", "expert"]);
    assert_eq!(Grade::ALL.map(|grade| grade.to_string().parse()), Grade::ALL.map(Ok));
    assert!("tricky".parse::<Grade>().is_err());
    assert_eq!([14, 24, 49, 255].map(Grade::of), Grade::ALL);
    assert_eq!([0, 15, 25, 50].map(Grade::of), Grade::ALL);
}

#[test]
fn every_other_grid_is_dealt_with_one_solution() {
    for model in layouts().filter(|model| model.boxes() != Some((3, 3))) {
        let puzzle = Dealer::like(&model, Grade::Expert, 1).finish();
        assert_eq!((puzzle.size(), puzzle.boxes()), (model.size(), model.boxes()));
        assert!(matches!(solve(&puzzle), Solutions::One(_)), "{puzzle}");
        assert_eq!(rate(&puzzle).grade(), Grade::hardest_for(&model), "{puzzle}");
    }
}

#[test]
fn every_variant_is_dealt_at_each_of_its_grades() {
    assert_eq!(variants().count(), 15 + 7 + 4 + 4);
    for (seed, variant) in (0..).zip(variants()) {
        for grade in Grade::ALL.into_iter().filter(|&grade| grade <= Grade::hardest_for(variant)) {
            let puzzle = Dealer::like(variant, grade, seed).finish();
            assert_eq!(Variant::from(&puzzle), variant);
            assert!(matches!(solve(&puzzle), Solutions::One(_)), "{puzzle:?}");
            let rating = rate(&puzzle);
            assert!(rating.grade() == grade && rating.tenths <= 73, "{puzzle:?}");
            let is_caged =
                |cell| puzzle.rules().cage_of(cell).is_some_and(|cage| cage.sum.is_some());
            assert!(puzzle.rules().cages().is_empty() || puzzle.indices().all(is_caged));
        }
    }
}

#[test]
fn a_puzzle_that_needs_a_technique_is_rated_by_it() {
    for technique in Technique::all() {
        let puzzle = Dealer::needing(technique, 1).finish();
        assert!(matches!(solve(&puzzle), Solutions::One(_)), "{puzzle}");
        assert!(rate(&puzzle).to_string().ends_with(&format!(" {technique}")), "{puzzle}");
    }
}

#[test]
fn every_exercise_has_its_technique_as_the_easiest_step() {
    assert_eq!(Technique::practised().count(), 31);
    for technique in Technique::practised() {
        let mut dealer = Dealer::practising(technique, 2);
        let exercises = [(); 3].map(|()| Exercise::find(&dealer.finish(), technique).unwrap());
        for exercise in &exercises {
            assert!(matches!(solve(&exercise.grid), Solutions::One(_)));
            assert_eq!(exercise.candidates.next_step().as_ref(), Some(&exercise.step));
            assert!(exercise.step.rating.technique == technique);
        }
        assert!(exercises[0] != exercises[1] && exercises[1] != exercises[2]);
    }
}

/// A live console does four slices a frame, so 60 take a quarter of a second, and 480 take two.
#[test]
fn an_exercise_takes_few_slices() {
    for technique in Technique::practised() {
        for seed in 0..5 {
            let mut dealer = Dealer::practising(technique, seed);
            let most = if technique.variant() == Variant::CLASSIC { 60 } else { 480 };
            assert!((0..most).any(|_| dealer.work().is_some()), "{technique}");
        }
    }
}

#[test]
fn the_arrows_of_a_chain_lead_on_from_the_supposed_shape() {
    for name in ["x-chain", "chain", "forcing-net"] {
        let puzzle = Dealer::needing(name.parse().unwrap(), 3).finish();
        let (mut board, mut chains) = (Candidates::new(&puzzle), 0);
        while let Some(step) = board.next_step() {
            assert_eq!(step.arrows.is_empty(), step.rating.tenths < 65);
            let mut reached = step.remove.clone();
            for arrow in &step.arrows {
                let (from, to) = (arrow.from, arrow.to);
                assert!(reached.contains(&from) && board.of(to.cell) >> (to.shape - 1) & 1 == 1);
                let is_along_unit = from.shape == to.shape && puzzle.are_peers(from.cell, to.cell);
                assert!(is_along_unit || from.cell == to.cell && from.shape != to.shape);
                reached.push(to);
                chains += 1;
            }
            board.apply(&step);
        }
        assert!(chains > 0);
    }
}

/// Links, dailies and replays hold only a seed. Each number is a hash of the saved puzzles.
#[test]
fn the_puzzles_of_seeds_never_change() {
    let hash = |puzzles: &mut dyn Iterator<Item = Grid>| {
        let bytes = puzzles.flat_map(|mut puzzle| saved(|tape| puzzle.transfer(tape)));
        bytes.fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let plain = layouts().map(|model| Variant::from(&model));
    let daily = |(variant, grade)| Dealer::daily(740_000, variant, grade).finish();
    let grades = || Grade::ALL.into_iter().cycle();
    let plain = hash(&mut plain.zip(grades()).map(daily));
    assert_eq!(
        [plain, hash(&mut variants().zip(grades()).map(daily))],
        [1_021_435_769, 2_817_733_044]
    );
}
