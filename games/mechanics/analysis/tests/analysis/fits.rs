use std::f64::consts::TAU;

use pocketcade_analysis::{Answer, Error, Job, Model, fit, work};
use serde::Deserialize;

/// Numbers between -1 and 1 that are the same on every run.
pub(crate) fn noise(mut state: u64) -> impl FnMut() -> f64 {
    move || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 11) as f64 / (1u64 << 52) as f64 - 1.0
    }
}

fn steps(count: u32, step: f64) -> Vec<f64> {
    (0..count).map(|it| f64::from(it) * step).collect()
}

fn along(x: &[f64], law: impl FnMut(f64) -> f64) -> Vec<f64> {
    x.iter().copied().map(law).collect()
}

#[test]
fn values_and_uncertainties_agree_with_an_independent_fit() {
    #[derive(Deserialize)]
    struct Case {
        model: Model,
        x: Vec<f64>,
        y: Vec<f64>,
        values: Vec<f64>,
        uncertainties: Vec<f64>,
    }
    let cases: Vec<Case> = serde_json::from_str(include_str!("reference.json")).unwrap();
    for Case { model, x, y, values, uncertainties } in cases {
        let found = Answer::fit(&work(&Job::fit(model, &x, &y))).unwrap();
        for (index, (name, it)) in found.parameters().into_iter().enumerate() {
            let errors =
                [it.value / values[index] - 1.0, it.uncertainty / uncertainties[index] - 1.0];
            assert!(errors.iter().all(|it| it.abs() < 1e-8), "{name} from {}: {errors:?}", x[0]);
        }
    }
}

#[test]
fn a_period_is_found_with_no_guess() {
    let mut noise = noise(1);
    for case in 0..300 {
        let count = [30, 200, 1500][case % 3];
        let swings = 1.2 + (noise() + 1.0) / 2.0 * f64::from(count) / 6.0;
        let (period, phase) = (1.0 / swings, 3.0 * noise());
        let damping = [0.0, 1.0, 4.0, -1.0][case % 4];
        let mut x = steps(count, 1.0 / f64::from(count));
        match case % 5 {
            0 => x.iter_mut().for_each(|x| *x += 0.4 * noise() / f64::from(count)),
            1 => x.retain(|x| !(0.4..0.6).contains(x)),
            _ => {}
        }
        let swing = |x: f64| (-damping * x).exp() * (TAU * x / period + phase).cos();
        let y = along(&x, |x| 9.8 + swing(x) + 0.03 * noise());
        let found = fit(Model::Oscillation, &x, &y).unwrap_or_else(|it| panic!("{case}: {it:?}"));
        let found = found.parameters()[2].1;
        assert!((found.value - period).abs() < 5.0 * found.uncertainty, "{case}: {found}");
        assert!(found.uncertainty < 0.03 * period, "{case}: {found}");
    }
}

#[test]
fn exact_points_give_their_law() {
    let x = steps(60, 0.25);
    for (model, values, y) in [
        (Model::Line, &[0.0, 3.0][..], along(&x, |_| 3.0)),
        (Model::Power, &[2.0, 0.5], along(&x, |x| 2.0 * x.sqrt())),
        (
            Model::Oscillation,
            &[2.0, 0.0, 3.0, 0.0, 0.0],
            along(&x, |x| 2.0 * (TAU * x / 3.0).cos()),
        ),
    ] {
        let found = fit(model, &x, &y).unwrap();
        assert!(found.values.iter().zip(values).all(|(a, b)| (a - b).abs() < 1e-9), "{found:?}");
        assert!((found.at(x[7]) - y[7]).abs() < 1e-9);
    }
}

#[test]
fn a_parabola_keeps_its_shape_at_the_times_of_a_computers_clock() {
    let x = along(&steps(20, 0.25), |t| 1.7e9 + t);
    let y = along(&x, |x| 4.9 * (x - 1.7e9) * (x - 1.7e9));
    let found = fit(Model::Parabola, &x, &y).unwrap();
    assert!((found.values[0] - 4.9).abs() < 1e-9 && (found.at(x[4]) - 4.9).abs() < 1e-9);
}

#[test]
fn points_that_settle_nothing_are_refused_with_the_cause() {
    let (x, nan) = (steps(100, 0.1), f64::NAN);
    assert_eq!(fit(Model::Line, &[1.0, 2.0, 3.0], &[1.0, nan, 2.0]), Err(Error::FewPoints(3, 2)));
    assert_eq!(fit(Model::Line, &[2.0; 100], &x), Err(Error::FewX(2)));
    assert_eq!(fit(Model::Proportional, &[0.0; 100], &x), Err(Error::Unsettled));
    assert_eq!(fit(Model::Power, &along(&x, |x| x - 1.0), &x), Err(Error::NegativeX));
    assert_eq!(fit(Model::Power, &x, &[0.0; 100]), Err(Error::Unsettled));
    for model in Model::ALL {
        assert!(fit(model, &along(&x, |x| (x - 5.0) * 3e307), &along(&x, |x| x * 1e307)).is_err());
    }
}

#[test]
fn what_does_not_swing_has_no_period() {
    let (x, mut noise) = (steps(100, 0.1), noise(2));
    let laws: [fn(f64) -> f64; 4] = [|_| 0.7, |x| 2.0 * x, |x| x * x, |x| (-x).exp()];
    for (index, law) in laws.into_iter().enumerate() {
        for scatter in [0.0, 0.001, 0.01, 0.03, 0.05] {
            let y = along(&x, |x| law(x) + scatter * noise());
            assert_eq!(
                fit(Model::Oscillation, &x, &y),
                Err(Error::NoOscillation),
                "{index} {scatter}"
            );
        }
    }
}
