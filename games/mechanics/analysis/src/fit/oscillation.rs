//! A damped cosine. Its cost has a minimum near every frequency, so the spectrum picks the starts.

use std::f64::consts::TAU;

use nalgebra::DMatrix;

use super::solve::{Curve, heights, linear};
use super::{Point, mean, spectrum};
use crate::{Error, Fit, Model};

/// How many points the starts are compared on.
const SAMPLE: usize = 8192;
/// The dampings to start from, as the number of times that the swing shrinks by e over all points.
const DECAYS: [f64; 7] = [0.0, -3.0, 2.0, 6.0, 20.0, 60.0, 200.0];
/// How often mere noise may pass for an oscillation.
const FALSE_ALARM: f64 = 0.01;

pub(super) fn fit(points: &[Point]) -> Result<Fit, Error> {
    let origin = points[0][0];
    let points = Vec::from_iter(points.iter().map(|&[x, y]| [x - origin, y]));
    let (sample, span) = (sample(&points), points[points.len() - 1][0]);
    let tries = spectrum::peaks(&points).into_iter().filter_map(|frequency| {
        let starts = DECAYS.iter().filter_map(|decay| start(&sample, frequency, decay / span));
        cheapest(starts).map(Curve::descend)
    });
    // Evenly spaced points fit each alias of a frequency just as well.
    let gap = spectrum::usual_gap(&points);
    let best = cheapest(tries.filter(|it| it.values[2].abs() > 2.0 * gap));
    let mut curve = Curve { points: &points, ..best.ok_or(Error::NoOscillation)? };
    if !swings(&curve, span) {
        return Err(Error::NoOscillation);
    }
    curve = curve.descend();
    make_positive(curve.values.as_mut_slice());
    let is_real = swings(&curve, span) && stands_out(&curve);
    let found = curve.solution().filter(|_| is_real).ok_or(Error::NoOscillation)?;
    let values: Vec<f64> = found.values.data.into();
    Ok(Fit {
        model: Model::Oscillation,
        points: points.len() as u32,
        local: values.clone(),
        values,
        origin,
        spread: found.spread.data.into(),
    })
}

fn law(p: &[f64], x: f64, gradient: &mut [f64]) -> f64 {
    let (decay, turns) = (libm::exp(-p[1] * x), TAU * x / p[2]);
    let (sin, cos) = libm::sincos(turns + p[3]);
    let (along, across) = (p[0] * decay * cos, p[0] * decay * sin);
    gradient.copy_from_slice(&[decay * cos, -x * along, across * turns / p[2], -across, 1.0]);
    along + p[4]
}

/// Some of the points. They are picked by the golden ratio, which keeps step with no period.
fn sample(points: &[Point]) -> Vec<Point> {
    let share = SAMPLE as f64 / points.len() as f64;
    let is_picked = |index: &usize| (*index as f64 * 0.618_033_988_749_895).fract() < share;
    (0..points.len()).filter(is_picked).map(|index| points[index]).collect()
}

/// The best curve with this frequency and damping, which is a linear problem.
fn start(points: &[Point], frequency: f64, damping: f64) -> Option<Curve<'_>> {
    let design = DMatrix::from_fn(points.len(), 3, |row, column| {
        let x = points[row][0];
        let wave = [libm::cos, libm::sin].get(column).map(|wave| wave(TAU * frequency * x));
        wave.map_or(1.0, |wave| wave * libm::exp(-damping * x))
    });
    let found = linear(design, heights(points))?.values;
    let (amplitude, phase) = (libm::hypot(found[0], found[1]), libm::atan2(-found[1], found[0]));
    let values = vec![amplitude, damping, 1.0 / frequency, phase, found[2]].into();
    Some(Curve { law, points, values })
}

fn cheapest<'a>(curves: impl Iterator<Item = Curve<'a>>) -> Option<Curve<'a>> {
    curves.map(|it| (it.cost(), it)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

/// The same curve with a positive amplitude and period, and a phase between −π and π.
fn make_positive(p: &mut [f64]) {
    let phase = p[3] * p[2].signum() + if p[0] < 0.0 { TAU / 2.0 } else { 0.0 };
    (p[0], p[2], p[3]) = (p[0].abs(), p[2].abs(), libm::remainder(phase, TAU));
}

/// Whether half a swing is in view, and is more than a decay.
fn swings(curve: &Curve<'_>, span: f64) -> bool {
    let (damping, period) = (curve.values[1], curve.values[2].abs());
    period <= 2.0 * span && (damping * period).abs() < 2.0 * TAU
}

/// Whether it explains more than the best of all frequencies would in noise, by Fisher's test.
fn stands_out(curve: &Curve<'_>) -> bool {
    let (count, level) = (curve.points.len() as f64, mean(curve.points.iter().map(|it| it[1])));
    let variance = mean(curve.points.iter().map(|it| (it[1] - level) * (it[1] - level)));
    let is_flat = libm::sqrt(variance) <= 1e-13 * level.abs();
    let left = curve.cost() / (count * variance);
    // The damping is searched too, which gives noise about ten tries at each frequency.
    !is_flat && 10.0 * count * libm::pow(left, (count - 4.0) / 2.0) < FALSE_ALARM
}
