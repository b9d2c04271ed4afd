//! What a teacher does with the notebook.

use egui::accesskit::{Action, Role};
use egui::{Event, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use pocketcade_analysis::{Column, Table};
use pocketcade_testing::{DESKTOP, Rig, SIDEWAYS, UPRIGHT, pointer};

use super::Desk;
use crate::study::Study;
use crate::window::tests::{game, open, type_into};

fn sweep(rig: &mut Rig, label: &str) {
    rig.press(&[label]);
    finish_sweep(rig);
}

fn finish_sweep(rig: &mut Rig) {
    for _ in 0..200 {
        if game(rig).notebook.progress().is_none() {
            return rig.send([]);
        }
        rig.wait(0.1, 1);
    }
    panic!("the sweep never ends");
}

fn swept_pendulum(size: Vec2) -> Rig {
    let mut rig = open("pendulum", size);
    rig.press(&["Notebook", "Scatter"]);
    sweep(&mut rig, "Sweep: Length");
    rig
}

/// The value and the uncertainty in the line that reads `name = value ± uncertainty unit`.
fn found(rig: &Rig, name: &str, unit: &str) -> [f64; 2] {
    let start = format!("{name} = ");
    let nodes = rig.harness.query_all_by_role(Role::Label);
    let mut lines = nodes.filter_map(|it| it.accesskit_node().value());
    let line = lines.find(|it| it.starts_with(&start) && it.contains('±')).expect(name);
    let numbers = line[start.len()..].strip_suffix(unit).expect(&line).split_once('±').unwrap();
    [numbers.0, numbers.1].map(|it| it.trim().parse().unwrap())
}

#[test]
fn four_taps_on_a_phone_give_g_with_its_uncertainty() {
    let mut rig = open("pendulum", UPRIGHT);
    rig.click("Notebook");
    assert!(rig.shows("The table is empty. Sweep fills it"));
    rig.click("Scatter");
    rig.click("Sweep: Length");
    finish_sweep(&mut rig);
    rig.click("Graph");
    let [g, uncertainty] = found(&rig, "g", "m/s²");
    assert!((0.01..0.3).contains(&uncertainty) && (g - 9.81).abs() < 4.0 * uncertainty, "{g}");
    let line = rig.harness.get_all_by_label_contains("g = ").next().unwrap().rect();
    assert!(line.max.y < UPRIGHT.y, "{line}");
    assert!(rig.shows("Scatter is on") && rig.says(&format!("g = {g}")));
}

#[test]
fn the_column_that_goes_across_is_on_every_page_and_first_with_the_one_that_goes_up() {
    let mut rig = swept_pendulum(Vec2::new(390.0, 1600.0));
    rig.change(pocketcade_console::Change::Preference("text-size", "200"));
    rig.send([]);
    let headings = |rig: &Rig| {
        let nodes = rig.harness.query_all_by_role(Role::ColumnHeader);
        Vec::from_iter(nodes.filter_map(|it| it.accesskit_node().label()))
    };
    assert_eq!(headings(&rig), ["L (m)", "T (s)", "T₀² (s²)"]);
    rig.press(&["Columns 3–4 of 4"]);
    assert_eq!(headings(&rig), ["L (m)", "a (°)", "m (kg)"]);
}

#[test]
fn a_sweep_of_another_slider_gives_no_g_and_names_what_else_differs() {
    let mut rig = swept_pendulum(UPRIGHT);
    rig.press(&["Graph"]);
    assert!(rig.shows("g = ") && rig.shows("T₀ is the period") && !rig.shows("also differ"));
    rig.press(&["Table", "What to sweep", "Mass"]);
    sweep(&mut rig, "Sweep: Mass");
    rig.press(&["Graph"]);
    assert!(rig.shows("the graph does not show: Length") && !rig.shows("g = "));
}

#[test]
fn exact_and_scattered_rows_are_not_mixed_in_silence() {
    let mut rig = open("pendulum", UPRIGHT);
    rig.press(&["Notebook"]);
    sweep(&mut rig, "Sweep: Length");
    rig.press(&["Graph"]);
    assert!(rig.shows("g = 9.8100 ± 0 m/s²") && rig.shows("intercept = 0 ± 0"));
    rig.press(&["Table", "Scatter"]);
    sweep(&mut rig, "Sweep: Length");
    assert_eq!(game(&rig).notebook.len(), 16);
    rig.press(&["Undo"]);
    assert!(game(&rig).notebook.len() == 32 && rig.shows("Only some rows have scatter"));
}

#[test]
fn a_law_is_found_from_the_lists_alone() {
    let mut rig = open("pendulum", UPRIGHT);
    type_into(&mut rig, "Type: Amplitude", "2");
    rig.press(&["Notebook"]);
    sweep(&mut rig, "Sweep: Length");
    rig.press(&["Graph", "Up: T₀² (s²)", "T (s)", "Fit", "Power"]);
    assert!((found(&rig, "exponent", "")[0] - 0.5).abs() < 1e-4);
    rig.press(&["Up: T (s)", "T^2", "Fit", "Proportional", "Work out", "4 * pi^2 / slope"]);
    assert!((found(&rig, "4 * pi^2 / slope", "m/s²")[0] - 9.81).abs() < 3e-3);
    assert!(rig.shows("Graph of Residuals of T^2 (s²) against L (m)"));
}

#[test]
fn a_typed_formula_that_fails_stays_with_its_cause() {
    let mut rig = swept_pendulum(DESKTOP);
    rig.press(&["Compute"]);
    type_into(&mut rig, "Type a formula", "f = 1 / Q");
    assert!(rig.shows("“Q”") && rig.value("Type a formula") == "f = 1 / Q");
    type_into(&mut rig, "Type a formula", "f = 1 / T");
    assert!(rig.shows("f (1/s)") && rig.has_focus("Compute"));
    rig.press(&["Compute", "Remove f = 1 / T"]);
    assert!(!rig.shows("f (1/s)"));
}

#[test]
fn rows_are_removed_and_brought_back() {
    let mut rig = swept_pendulum(UPRIGHT);
    let whole = game(&rig).notebook.table();
    rig.press(&["Remove row 2"]);
    assert_eq!(game(&rig).notebook.table().columns[0].values[..2], [0.5, 0.9]);
    rig.press(&["Clear"]);
    assert!(rig.shows("The table is empty."));
    rig.press(&["Undo", "Undo"]);
    assert_eq!(game(&rig).notebook.table(), whole);
}

#[test]
fn another_slider_is_swept_over_a_typed_range_and_goes_across() {
    let mut rig = open("pendulum", UPRIGHT);
    rig.press(&["Notebook", "What to sweep", "Mass"]);
    type_into(&mut rig, "Type: To (kg)", "99");
    rig.press(&["Sweep: Mass"]);
    assert!(rig.shows("Mass goes from 0.5 to 10"));
    rig.press(&["What to sweep"]);
    type_into(&mut rig, "Type: To (kg)", "2,5");
    sweep(&mut rig, "Sweep: Mass");
    assert_eq!(game(&rig).notebook.table().columns[2].values, [0.5, 1.5, 2.5]);
    rig.press(&["Graph"]);
    assert!(rig.shows("Across: m (kg)"));
}

#[test]
fn a_refused_sweep_with_scatter_leaves_the_exact_rows() {
    let mut rig = swept_pendulum(UPRIGHT);
    let whole = game(&rig).notebook.table();
    rig.press(&["Scatter", "What to sweep", "Mass"]);
    type_into(&mut rig, "Type: To (kg)", "99");
    rig.press(&["Sweep: Mass"]);
    assert!(rig.shows("Mass goes from 0.5 to 10"));
    assert_eq!(game(&rig).notebook.table(), whole);
}

#[test]
fn a_range_is_dragged_keyed_and_typed() {
    let mut rig = swept_pendulum(UPRIGHT);
    rig.press(&["Graph", "Range"]);
    assert!(rig.shows("Fitted to 16 points."));
    let grip = |rig: &Rig, name| rig.harness.get_by_role_and_label(Role::Slider, name).rect();
    assert!(grip(&rig, "To").max.x <= UPRIGHT.x, "the grip at the edge is whole");
    type_into(&mut rig, "Type: From", "2");
    let middle = grip(&rig, "From").center();
    rig.press(&["All points"]);
    let from = grip(&rig, "From").center();
    rig.send(pointer(from, true));
    rig.send([Event::PointerMoved(middle)]);
    rig.send(pointer(middle, false));
    assert_eq!(game(&rig).notebook.study.between, Some([2.0, 3.5]));
    assert!(rig.shows("Fitted to 8 points."));
    rig.harness.get_by_role_and_label(Role::Slider, "To").focus();
    rig.send([]);
    rig.keys("ArrowLeft ArrowLeft");
    assert_eq!(game(&rig).notebook.study.between, Some([2.0, 3.4]));
    type_into(&mut rig, "Type: From", "3.2");
    assert!(rig.shows("at least 3 points") && !rig.shows("slope = "));
    rig.press(&["All points"]);
    assert!(rig.shows("Fitted to 16 points."));
}

#[test]
fn the_table_and_the_graph_are_downloaded() {
    let mut rig = swept_pendulum(SIDEWAYS);
    // The switch is off, yet the rows keep their errors.
    rig.press(&["Scatter"]);
    assert!(rig.shows("some of these readings have it"));
    rig.press(&["CSV", "Graph", "Graph as PDF"]);
    let [(table, csv), (graph, pdf)] = &rig.outside.borrow().saved[..] else { panic!() };
    assert_eq!(
        [table, graph],
        ["pendulum trials with scatter.csv", "pendulum trials with scatter.pdf"]
    );
    let csv = str::from_utf8(csv).unwrap();
    assert!(csv.starts_with("\u{FEFF}L (m),a (°),m (kg),T (s),T₀² (s²)"), "{csv}");
    assert_eq!(csv.lines().count(), 17);
    assert!(pdf.starts_with(b"%PDF"));
}

#[test]
fn the_stopwatch_and_the_ruler_are_noted() {
    let mut rig = open("pendulum", DESKTOP);
    rig.press(&["Show", "Stopwatch", "Ruler"]);
    let press = |rig: &mut Rig, words: &str| {
        let label = rig.harness.get_by_label_contains(words).accesskit_node().label().unwrap();
        rig.press(&[&label]);
    };
    press(&mut rig, "Note ");
    press(&mut rig, "0.000 s");
    rig.press(&["Go"]);
    rig.wait(1.0, 20);
    rig.press(&["Pause"]);
    press(&mut rig, "Stop ");
    press(&mut rig, "Note ");
    let table = game(&rig).notebook.table();
    let [.., ruler, stopwatch] = &table.columns[..] else { panic!() };
    assert_eq!([ruler.heading(), stopwatch.heading()], ["ruler (m)", "stopwatch (s)"]);
    assert_eq!(stopwatch.values, [game(&rig).world().time()]);
}

#[test]
fn the_try_tab_gives_the_reading_with_its_scatter() {
    let mut rig = open("pendulum", DESKTOP);
    rig.press(&["Notebook", "Scatter", "Try", "Go"]);
    assert!(rig.shows("Scatter is on: "));
    rig.wait(3.5, 35);
    let period = game(&rig).notebook.table().columns[3].values[0];
    assert!(rig.shows("Measured 3.196 s") && (period - 3.196).abs() > 1e-3);
    assert!(rig.shows(&format!("the notebook has T = {period:.3} s")));
}

#[test]
fn a_run_says_which_row_it_has_added() {
    let mut rig = open("ramp", DESKTOP);
    for row in ["Row 1 has been added", "Row 2 has been added"] {
        assert!(!rig.shows("has been added"));
        rig.press(&["Go"]);
        rig.wait(0.6, 12);
        assert!(rig.shows(row));
        rig.keys("n");
    }
}

#[test]
fn the_last_of_300_000_rows_is_reached_with_few_laid_out() {
    // It gives the views their words.
    drop(open("pendulum", UPRIGHT));
    let values = (0..300_000).map(f64::from).collect();
    let table = Table { columns: vec![Column { name: "n".into(), unit: String::new(), values }] };
    let show = |ui: &mut egui::Ui, desk: &mut Desk| {
        desk.follow(0, &Study::default(), &|| table.clone());
        egui::ScrollArea::vertical().stick_to_bottom(true).show(ui, |ui| desk.rows(ui, false));
    };
    let builder = egui_kittest::Harness::builder().with_size(UPRIGHT);
    let mut harness = builder.build_ui_state(show, Desk::default());
    harness.run_steps(3);
    assert!(harness.query_all_by_role(Role::Cell).count() < 30);
    for label in ["n", "299999"] {
        assert!(harness.ctx.content_rect().contains_rect(harness.get_by_label(label).rect()));
    }
}

#[test]
fn the_keyboard_keeps_its_place() {
    let mut rig = open("pendulum", UPRIGHT);
    rig.enter_on("Notebook");
    assert!(rig.has_focus("Notebook"));
    sweep(&mut rig, "Sweep: Length");
    rig.ask("Remove row 1", Action::Focus, None);
    (1..16).for_each(|_| rig.keys("Tab"));
    assert!(rig.has_focus("Remove row 16") && rig.rect("Remove row 16").max.y < UPRIGHT.y + 16.0);
    assert!(!rig.shows("Remove row 2"), "a row out of sight is laid out");
    ["Graph", "Fit", "Parabola"].into_iter().for_each(|label| rig.enter_on(label));
    assert!(rig.has_focus("Fit") && rig.value("Fit") == "Parabola");
    let top = rig.rect("Fit").min.y;
    rig.keys("PageDown");
    assert!(rig.rect("Fit").min.y < top);
}
