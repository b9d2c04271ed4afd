//! Each ready practical finds what its page says, with the study that its notebook starts with.

use pocketcade_analysis::{Estimate, Model, fit};

use super::*;
use crate::notebook::{Notebook, Outcome, Sweep, usual_sweep};
use crate::study::{Points, Study};

fn outcomes(setup: &Setup) -> Vec<Outcome> {
    let mut sweep = Sweep::new(setup, &usual_sweep(setup).unwrap(), 100).unwrap();
    std::iter::from_fn(|| (!sweep.is_finished()).then(|| sweep.slice())).flatten().collect()
}

/// With a `seed`, the readings have scatter.
fn notebook(setup: &Setup, outcomes: &[Outcome], seed: Option<u32>) -> Notebook {
    let mut notebook = Notebook::new(setup, seed.unwrap_or(0));
    notebook.has_scatter = seed.is_some();
    outcomes.iter().for_each(|outcome| notebook.add(outcome));
    notebook
}

fn points(notebook: &Notebook) -> Points {
    notebook.study.points(&notebook.study.extended(notebook.table())).unwrap()
}

fn found(notebook: &Notebook) -> (Estimate, String) {
    let (points, Study { model, derived, .. }) = (points(notebook), &notebook.study);
    let fit = fit(model.unwrap(), &points.x.values, &points.y.values).unwrap();
    let finding = points.derived(&fit, derived).unwrap();
    (finding.estimate, finding.unit)
}

const RESULTS: [(&str, f64, &str); 5] = [
    ("pendulum", 9.81, "m/s²"),
    ("hooke", 25.0, "N/m"),
    ("spring", 40.0, "kg/s²"),
    ("friction", 0.35, ""),
    ("atwood", 9.81, "m/s²"),
];

#[test]
fn exact_readings_give_the_scenes_own_constants() {
    for (name, value, unit) in RESULTS {
        let setup = Setup::ready(name).unwrap();
        let (estimate, own_unit) = found(&notebook(&setup, &outcomes(&setup), None));
        assert!((estimate.value / value - 1.0).abs() < 2e-4, "{name}: {estimate:?}");
        assert_eq!(own_unit, unit);
    }
}

#[test]
fn the_true_g_is_within_one_uncertainty_about_two_times_in_three() {
    let setup = Setup::ready("pendulum").unwrap();
    let outcomes = outcomes(&setup);
    let is_within = |&seed: &u32| {
        let (estimate, _) = found(&notebook(&setup, &outcomes, Some(seed)));
        (estimate.value - 9.81).abs() <= estimate.uncertainty
    };
    let within = (0..1000).filter(is_within).count();
    assert!((600..730).contains(&within), "{within}");
}

#[test]
fn the_static_coefficient_comes_from_the_other_column() {
    let setup = Setup::ready("friction").unwrap();
    let mut notebook = notebook(&setup, &outcomes(&setup), None);
    notebook.study.y = "Fs".into();
    assert!((found(&notebook).0.value - 0.6).abs() < 1e-3);
}

#[test]
fn the_resonance_curve_peaks_at_the_natural_frequency() {
    let setup = Setup::ready("resonance").unwrap();
    let mut notebook = notebook(&setup, &outcomes(&setup), None);
    for (y, expected) in [("A1", 0.5), ("A2", 1.0), ("A3", 1.5)] {
        notebook.study.y = y.into();
        let peak = points(&notebook).pairs().max_by(|a, b| a[1].total_cmp(&b[1])).unwrap();
        assert_eq!(peak[0], expected);
    }
    notebook.study = Study {
        computed: vec!["f^2".into(), "1 / A2^2".into()],
        x: "f^2".into(),
        y: "1 / A2^2".into(),
        model: Some(Model::Parabola),
        between: None,
        derived: "f0 = (c / a)^0.25".into(),
    };
    let (estimate, unit) = found(&notebook);
    let natural = (80.0f64 / 2.0).sqrt() / std::f64::consts::TAU;
    assert!((estimate.value - natural).abs() < 0.005 && unit == "Hz", "{estimate:?} {unit}");
}
