//! The table of trials in the game.

use pocketcade_console::program::Kept;

use super::*;
use crate::action::Action;
use crate::notebook::MOST_ROWS;

fn csv(game: &Mechanics) -> String {
    String::from_utf8(game.notebook.table().to_csv(false)).unwrap()
}

fn column(game: &Mechanics, name: &str) -> Vec<f64> {
    crate::study::column(&game.notebook.table(), name).unwrap().values
}

fn swept() -> Mechanics {
    play(ready("pendulum"), "sweep:L=1:2:0.5 wait:30")
}

fn reloaded(game: &mut Mechanics) -> Mechanics {
    let mut loaded = ready("jelly");
    assert!(loaded.load(&game.save(), 2));
    loaded
}

#[test]
fn a_run_adds_one_row_however_often_it_is_rewound() {
    let game = play(ready("pendulum"), "scatter:on g wait:100");
    assert_eq!(csv(&game), "L (m),a (°),m (kg),T (s)\n");
    let game = play(game, "wait:100");
    let once = csv(&game);
    let game = play(game, "rewind:200 g wait:250 rewind:100 g wait:200");
    assert_eq!((game.notebook.len(), csv(&game)), (1, once));
    let game = play(game, "table:remove=1 rewind:400 g wait:300");
    assert_eq!(game.notebook.len(), 0);
    let game = play(game, "scatter:off n g wait:200 set:L=1 g wait:200");
    assert_eq!(column(&game, "L"), [2.5, 1.0]);
    assert_eq!(Some(column(&game, "T")[1]), game.run.now().measured(0));
}

#[test]
fn later_measurements_of_a_run_join_its_row() {
    let game = play(ready("bounce"), "g wait:100");
    assert!(column(&game, "h1")[0] > 0.0 && column(&game, "h2")[0].is_nan());
    let game = play(game, "table:stopwatch=1.5 wait:200 table:ruler=0.25 table:stopwatch=2");
    assert!(column(&game, "h2")[0] > 0.0);
    assert_eq!((column(&game, "stopwatch"), column(&game, "ruler")[0]), (vec![1.5, 2.0], 0.25));
}

#[test]
fn a_run_that_is_no_trial_of_the_sliders_adds_no_row() {
    for (scene, script) in [
        ("pendulum", "g wait:9 grab:4.8,1.8 wait:9 do:release wait:400"),
        ("pendulum", r#"g wait:9 edit:{"/gravity":3} wait:600"#),
        ("jelly", "g wait:70"),
    ] {
        assert_eq!(play(ready(scene), script).notebook.len(), 0, "{script}");
    }
}

#[test]
fn a_sweep_reads_what_playing_would_and_leaves_the_scene_alone() {
    let script = "set:L=1 g wait:200 set:L=1.5 g wait:200 set:L=2 g wait:200";
    let game = swept();
    assert_eq!(csv(&game), csv(&play(ready("pendulum"), script)));
    assert_eq!((game.setup.ready_name(), game.world().frame()), (Some("pendulum"), 0));
}

#[test]
fn twenty_trials_of_a_pendulum_take_at_most_half_a_second_of_ticks() {
    let game = play(ready("pendulum"), "sweep:L=1.6:3.5:0.1 wait:1");
    assert_eq!((game.notebook.progress().unwrap()[1], game.quiet_ticks(None)), (20, 0));
    let game = play(game, "wait:29");
    assert_eq!((game.notebook.progress(), game.notebook.len()), (None, 20));
    assert_eq!(column(&game, "L")[..3], [1.6, 1.7, 1.8]);
}

#[test]
fn a_trial_with_no_reading_leaves_its_cell_empty_and_says_so() {
    let edit =
        r#"edit:{"/predictions/1":null,"/predictions/0/count":1,"/predictions/0/when":"=L*40-t"}"#;
    let game = play(ready("pendulum"), &format!("{edit} sweep:L=2:1:1 wait:60"));
    assert!(csv(&game).contains("\n2.0,20.0,1.0,\n1.0,20.0,1.0,40."), "{}", csv(&game));
    let said = english(&game.status().unwrap());
    assert!(said.starts_with("At L = 2: A minute of play gave no reading of “T”"), "{said}");
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    for (token, expected) in [
        ("sweep:x=1:2:1", "no slider “x”"),
        ("sweep:L=1:9:1", "goes from 0.5 to 3.5"),
        ("sweep:L=1:2:0", "more than 0"),
        ("sweep:L=1:2:-1", "more than 0"),
        ("sweep:L=1:2:1e-300", "at most 1"),
        ("sweep:L=1:1.999:0.001", "remove some rows"),
        ("table:remove=4", "no row 4"),
        (r#"table:{"columns":[["x",""]],"rows":[[1,2]]}"#, "damaged"),
    ] {
        let game = play(swept(), token);
        let said = english(game.refusal.as_ref().expect(token));
        assert!(said.contains(expected), "{said}");
        assert_eq!(csv(&game), csv(&swept()));
    }
}

#[test]
fn a_full_table_says_so() {
    let game = play(ready("pendulum"), &"table:ruler=1 ".repeat(MOST_ROWS));
    let mut game = play(game, "n g wait:200");
    assert!(english(&game.status().unwrap()).contains("remove some rows"));
    assert_eq!(reloaded(&mut game).notebook.len(), MOST_ROWS);
}

#[test]
fn removals_are_undone_in_turn() {
    let game = play(swept(), "table:remove=2 table:clear table:ruler=1 table:undo");
    assert_eq!(column(&game, "L"), [1.0, 2.0, 2.5]);
    let game = play(game, "table:undo");
    assert_eq!((column(&game, "L"), game.notebook.can_undo()), (vec![1.0, 1.5, 2.0, 2.5], false));
}

#[test]
fn columns_outlast_edits_of_their_sliders() {
    let rename = r#"edit:{"/sliders/0/name":"len","/let":{"L":"=len","g":9.81,"small":1}}"#;
    let game = play(swept(), rename);
    assert_eq!((column(&game, "len"), &*game.notebook.study.x), (vec![1.0, 1.5, 2.0], "len"));
    assert!(csv(&game).starts_with("len (m),a (°),m (kg),T (s)\n"));
    let game = play(game, "do:undo");
    assert_eq!(game.notebook.stored(), swept().notebook.stored());

    let swap = r#"edit:{"/sliders/2":{"name":"q","value":3,"range":[0,5]},"/let/m":1}"#;
    let mut game = play(game, &format!("{swap} table:ruler=7"));
    let text = csv(&reloaded(&mut game));
    assert!(text.starts_with("L (m),a (°),q,T (s),m (kg),ruler (m)\n1.0,20.0,,2.02"), "{text}");
    assert!(text.ends_with(",1.0,\n2.5,20.0,3.0,,,7.0\n"), "{text}");
}

#[test]
fn each_scene_has_its_own_table() {
    let away = play(swept(), "set:a=5 ] g wait:300");
    assert_eq!((away.setup.ready_name(), away.notebook.len()), (Some("plank"), 1));
    for back in ["[", "do:undo", "scene:spring scene:pendulum"] {
        assert_eq!(csv(&play(away.clone(), back)), csv(&swept()), "{back}");
    }
}

#[test]
fn a_ready_scene_is_kept_once_it_has_a_table() {
    let (fresh, game) = (ready("pendulum"), swept());
    assert_eq!(
        (fresh.progress(), fresh.has_moves(), fresh.share()),
        (None, false, fresh.options())
    );
    assert!(game.progress().is_some() && game.has_moves());
}

#[test]
fn scatter_has_the_stated_size_and_goes_on_after_a_reload() {
    let mut game = play(ready("pendulum"), &format!("scatter:on {}", "table:ruler=2 ".repeat(900)));
    let errors: Vec<_> = column(&game, "ruler").iter().map(|it| (it - 2.0) / 0.02).collect();
    let mean = |of: &dyn Fn(usize) -> f64| (1..900).map(of).sum::<f64>() / 899.0;
    assert!(mean(&|at| errors[at]).abs() < 0.1);
    assert!((mean(&|at| errors[at] * errors[at]) - 1.0).abs() < 0.15);
    assert!(mean(&|at| errors[at] * errors[at - 1]).abs() < 0.1);
    let loaded = reloaded(&mut game);
    assert!(play(loaded.clone(), "scatter:off").notebook.is_scattered());
    assert!(!play(loaded.clone(), "table:clear").notebook.is_scattered());
    assert_eq!(csv(&play(loaded, "table:ruler=2")), csv(&play(game, "table:ruler=2")));
}

#[test]
fn the_frozen_save_of_version_2_opens_whole() {
    let mut game = ready("jelly");
    assert!(game.load(include_bytes!("../../tests/samples/state-2.json"), 2));
    assert_eq!(csv(&game), "h (m),fall (s),ruler (m)\n1.0,0.4301,\n2.0,,1.98\n");
    let notebook = &game.notebook;
    assert!(notebook.has_scatter && notebook.is_scattered() && notebook.opened_as.is_some());
    assert_eq!((&*notebook.study.y, &*notebook.study.derived), ("fall^2", "g = 2 / slope"));
}

#[test]
fn tokens_read_back() {
    let stored = swept().notebook.stored().write();
    let stored = format!("table:{}", stored.replace(' ', "\\u0020").replace('*', "\\u002a"));
    let plain = "sweep:L=0.5:2:0.25 table:stop table:remove=3 table:clear table:undo \
        table:stopwatch=1.25 table:ruler=0.5 scatter:on scatter:off";
    for token in plain.split(' ').chain([&*stored]) {
        assert_eq!(token.parse::<Action>().unwrap().to_string(), token);
    }
    let study: Action = r#"study:{"y":"T\u0020(s)","model":"power"}"#.parse().unwrap();
    assert_eq!(study.to_string().parse(), Ok(study));
    for bad in ["sweep:L=1:2", "table:remove=0", "table:ruler=nan", "scatter:1", "study:3"] {
        assert!(bad.parse::<Action>().is_err(), "{bad}");
    }
}
