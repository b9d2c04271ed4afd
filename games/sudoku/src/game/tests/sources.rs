//! The daily puzzle, practice, small grids and typing a puzzle in.

use expect_test::expect;
use pocketcade_kernel::{Game, Pausable, Snapshot};
use pocketcade_sudoku_levels::Screen;
use pocketcade_sudoku_solver::Grid;
use pocketcade_sudoku_solver::Variant;
use pocketcade_sudoku_solver::{Grade, Solutions, Technique};

use super::{Player, grid};
use crate::game::{Hint, LargeSudoku, PuzzleSource};

fn daily(seed: u32, date: &str, grade: Grade) -> Player {
    Player::new(seed, PuzzleSource::Daily(date.parse().unwrap(), Variant::CLASSIC, grade))
}

fn typing() -> Player {
    Player::new(0, PuzzleSource::Typing(grid(&".".repeat(16)).with_boxes(2, 2).unwrap()))
}

fn type_in(player: &mut Player, cells: &str) {
    for (cell, shape) in (0..).zip(cells.chars()).filter(|&(_, shape)| shape != '.') {
        player.at(cell).keys(&shape.to_string());
    }
}

/// Players compare their times, so these must never be regenerated.
#[test]
fn a_days_puzzle_is_frozen() {
    let days = ["2026-12-25", "2027-01-01", "2028-02-29", "2040-07-04"];
    let puzzles = days.into_iter().zip(Grade::ALL).map(|(date, grade)| {
        assert_eq!(daily(1, date, grade).cells(), daily(2, date, grade).cells());
        format!("{date} {grade} {}\n", daily(0, date, grade).cells())
    });
    expect![[r#"
        2026-12-25 easy ...7.1.9.16....2.55.832.4...15....23..2...5..38....17...3.958.18.6....59.5.4.3...
        2027-01-01 medium 4....7.6....9.32...2561......9.7.51....4.2....86.5.7......3418...47.1....6.8....3
        2028-02-29 hard .8.6134....9............28..5..6.7..943.7.612..1.2..3..35............1....6158.2.
        2040-07-04 expert ......6...69.8.34.....95..76...1.42....4.8....74.6...88..97.....16.5.79...3......
    "#]].assert_eq(&puzzles.collect::<String>());
}

#[test]
fn the_daily_puzzle_is_followed_by_others_of_its_grade() {
    let mut player = daily(0, "2027-01-01", Grade::Easy).reloaded();
    let first = player.cells();
    assert_ne!(player.solve().wait(30).keys(">").cells(), first);
    assert_eq!(
        (&player.source, player.grade()),
        (&PuzzleSource::Graded(Variant::CLASSIC, Grade::Easy), Grade::Easy)
    );
}

#[test]
fn practice_ends_when_the_step_is_made_and_brings_another() {
    for technique in Technique::practised() {
        let mut player = Player::new(5, PuzzleSource::Practice(technique)).reloaded();
        let (first, notes) = (player.cells(), player.all_notes());
        assert!(player.has_complete_notes() && !player.can_undo());
        let Some(Hint::Step(step)) = player.keys("ah").hint().cloned() else { panic!() };
        assert!(step.rating.technique == technique);
        for gone in &step.remove {
            assert_eq!(player.screen(), Screen::Playing);
            player.at(gone.cell).0.game.note(gone.shape);
        }
        for placed in step.place.iter() {
            player.at(placed.cell).keys(&placed.shape.to_string());
        }
        assert_eq!(player.screen(), Screen::Done);
        assert_eq!(player.wait(30).reloaded().keys("<").all_notes(), notes);
        assert_ne!(player.keys(">").cells(), first);
    }
}

#[test]
fn clearing_too_much_is_not_the_step() {
    let mut player = Player::new(1, PuzzleSource::Practice("x-wing".parse().unwrap()));
    let Some(Hint::Step(step)) = player.keys("h").hint().cloned() else { panic!() };
    step.remove.iter().for_each(|gone| _ = player.at(gone.cell).keys("0"));
    assert!(player.screen() == Screen::Playing && player.first_mistake().is_some());
}

#[test]
fn next_keeps_to_the_size_of_a_shared_puzzle() {
    let levels =
        (1..=5).map(|level| Player::new(3, PuzzleSource::Level(level)).board().givens().clone());
    let boxed = grid("123.....2..343.1").with_boxes(2, 2).unwrap();
    for puzzle in levels.chain([boxed]) {
        let mut player =
            Player::new(0, PuzzleSource::List { puzzles: vec![puzzle.clone()], begun: 0 });
        for _ in 0..2 {
            player = player.solve().wait(30).keys(">").reloaded();
            let next = player.board().givens();
            assert_eq!((next.size(), next.boxes()), (puzzle.size(), puzzle.boxes()));
            assert!(*next != puzzle && player.level().is_none());
        }
    }
    let mut released = Player::small();
    released.0.game.replay_format = Some(1);
    assert_eq!(released.solve().wait(30).keys(">").board().givens().size(), 9);
}

#[test]
fn a_restarted_round_is_no_fair_one() {
    let mut player = Player::small();
    assert!(!player.keys("1").was_helped);
    assert!(player.keys("MvS<").was_helped);
    assert!(!player.solve().wait(30).keys(">").was_helped);
}

#[test]
fn a_typed_puzzle_is_judged_at_each_digit_and_played_when_the_player_says() {
    let mut player = typing();
    assert_eq!(player.keys("1").typed_solutions(), Some(&Solutions::Multiple));
    assert_eq!(player.keys(">1").reloaded().typed_solutions(), Some(&Solutions::None));
    type_in(player.keys("uu"), ".4...3....1...4.");
    assert!(matches!(player.typed_solutions(), Some(Solutions::One(_))));
    assert_eq!(player.keys("g").board().givens().to_string(), ".4...3....1...4.");
    assert!(player.was_typed() && !player.was_helped);

    player.at(0).keys("2").keys("g");
    assert!(matches!(player.at(2).keys("3").typed_solutions(), Some(Solutions::One(_))));
    player.keys("g");
    assert_eq!(player.board().givens().to_string(), ".43..3....1...4.");
    assert_eq!(player.board().cells().to_string(), "243..3....1...4.", "an answer stays an answer");
    let mut player = typing();
    type_in(&mut player, "2431132442133142");
    assert!(player.is_typing() && !player.board().cells().is_full());
}

#[test]
fn whatever_loads_of_a_whole_save_can_be_played() {
    let mut practice = Player::new(1, PuzzleSource::Practice("pointing".parse().unwrap()));
    for player in [Player::small().keys("a1v?"), typing().keys("12"), practice.keys("?")] {
        let bytes = Snapshot::save(|tape| player.0.game.clone().transfer(tape));
        let mut loaded = 0;
        for (offset, value) in (0..bytes.len()).flat_map(|at| [(at, 1), (at, 3), (at, 255)]) {
            let (mut changed, mut game) =
                (bytes.clone(), LargeSudoku::new(0, PuzzleSource::Levels));
            changed[offset] = value;
            if Snapshot::load(&changed, |tape| game.transfer(tape)) {
                let mut player = Player(Pausable::new(game));
                player.deal();
                player.keys("?ua1rhhS>").wait(3).lcd();
                loaded += 1;
            }
        }
        assert!(loaded > bytes.len() / 2);
    }
}

#[test]
fn loading_leaves_the_solver_alone() {
    let mut player = Player::new(1, PuzzleSource::Practice(Technique::XWing));
    let loaded = player.keys("?").reloaded();
    let analysis = &loaded.analysis;
    assert!(analysis.grade.get().is_none() && analysis.solution.get().is_none());
    assert!(analysis.exercise.get().is_none() && loaded.round.hint.get().is_none());
    assert_eq!((loaded.grade(), loaded.nudged()), (player.grade(), player.nudged()));
    assert!(loaded.exercise().is_some() && loaded.exercise() == player.exercise());
}

#[test]
fn a_save_with_a_wrong_exercise_is_refused_or_played_as_a_puzzle() {
    let mut player = Player::new(1, PuzzleSource::Practice(Technique::XWing));
    player.0.game.exercise_origin = player.exercise_origin.emptied();
    let mut loaded = player.reloaded();
    assert!(loaded.exercise().is_none());
    assert_eq!(loaded.solve().screen(), Screen::Done);

    player.0.game.exercise_origin = Grid::default();
    let bytes = Snapshot::save(|tape| player.0.game.transfer(tape));
    assert!(
        !Snapshot::load(&bytes, |tape| LargeSudoku::new(0, PuzzleSource::Levels).transfer(tape))
    );
}
