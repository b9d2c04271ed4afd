//! Real measurements laid over the graph of the run.

use std::ops::RangeInclusive;

use egui::{Color32, Ui};
use pocketcade_ui::instruments::{Curve, Slider};
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::widgets::{Button, places};
use pocketcade_ui::words::{say, text};

use crate::study::Points;
use crate::words::{brief, to_figures};

/// Units that measurements come in, each with its size in one of the scene's.
const UNITS: [(&str, f64, &str); 11] = [
    ("mm", 1e-3, "m"),
    ("cm", 1e-2, "m"),
    ("km", 1e3, "m"),
    ("ms", 1e-3, "s"),
    ("min", 60.0, "s"),
    ("cm/s", 1e-2, "m/s"),
    ("km/h", 1.0 / 3.6, "m/s"),
    ("m/s^2", 1.0, "m/s²"),
    ("m/s2", 1.0, "m/s²"),
    ("deg", 1.0, "°"),
    ("rad", 180.0 / std::f64::consts::PI, "°"),
];
/// How many points are drawn, and how many shifts are tried to line them up.
const MOST_POINTS: usize = 900;
const SHIFTS: i32 = 250;
/// The height of the controls.
pub(super) const CONTROLS: f32 = 2.0 * (TARGET + GAP);

pub(in crate::window) struct Overlay {
    /// What is added to the time and to the height of each point.
    pub(in crate::window) alignment: [f64; 2],
    pub(super) name: String,
    /// It is empty where the file has none.
    pub(super) unit: String,
    /// With the time from the first.
    points: Vec<[f64; 2]>,
    /// The middle of each slider, and how far it reaches to either side.
    middles: [f64; 2],
    reaches: [f64; 2],
    /// It waits until there is enough of the run to line up with.
    wants_lining_up: bool,
}

impl Overlay {
    pub(in crate::window) fn new(points: &Points, alignment: [f64; 2]) -> Self {
        let [(seconds, _), (size, unit)] = [&points.x.unit, &points.y.unit].map(|unit| {
            let known = UNITS.iter().find(|it| it.0 == unit);
            known.map_or((1.0, unit.as_str()), |it| (it.1, it.2))
        });
        let ends = |values: &[f64]| {
            [f64::min, f64::max].map(|pick| values.iter().copied().reduce(pick).unwrap_or(0.0))
        };
        let ([first, _], [low, high]) = (ends(&points.x.values), ends(&points.y.values));
        Self {
            alignment,
            name: points.y.name.clone(),
            unit: unit.into(),
            points: points.pairs().map(|[x, y]| [(x - first) * seconds, y * size]).collect(),
            middles: alignment,
            reaches: [1.0, if high > low { to_figures((high - low) * size, 1) } else { 1.0 }],
            wants_lining_up: alignment == [0.0; 2],
        }
    }

    /// Its curve in these `times`. `run` is the curve that it is lined up with.
    pub(super) fn curve(
        &mut self,
        times: &RangeInclusive<f64>,
        run: &[[f64; 2]],
        colour: Color32,
    ) -> Curve {
        let span = times.end() - times.start();
        self.reaches[0] = span / 2.0;
        let has_run = run.first().zip(run.last()).is_some_and(|(a, b)| b[0] - a[0] >= span / 4.0);
        if has_run
            && std::mem::take(&mut self.wants_lining_up)
            && let Some(best) = self.lined_up(run, span)
        {
            (self.alignment, self.middles) = (best, best);
        }
        let [shift, offset] = self.alignment;
        let shown = self.between(times.start() - shift, times.end() - shift);
        Curve {
            width: 2.0,
            ..Curve::new(shown.map(|[x, y]| [x + shift, y + offset]).collect(), colour)
        }
    }

    /// Its height at a time of the run.
    pub(super) fn at(&self, time: f64) -> Option<f64> {
        Some(height_at(&self.points, time - self.alignment[0])? + self.alignment[1])
    }

    fn between(&self, from: f64, to: f64) -> impl Iterator<Item = [f64; 2]> {
        let inside = self.points.iter().copied().filter(move |it| (from..=to).contains(&it[0]));
        let stride = inside.clone().count().div_ceil(MOST_POINTS).max(1);
        inside.step_by(stride)
    }

    /// The shift that leaves the steadiest difference from `run`, with the offset that removes it.
    fn lined_up(&self, run: &[[f64; 2]], span: f64) -> Option<[f64; 2]> {
        let (start, end) = (run.first()?[0], run.last()?[0]);
        let points = Vec::from_iter(self.between(start - span, end + span));
        // Where they hardly overlap, any two curves agree.
        let least =
            (self.between(0.0, end - start).count().min(points.len() / 3) / 2).max(3) as f64;
        let mut best = (f64::INFINITY, None);
        for step in -SHIFTS..=SHIFTS {
            let shift = span / 2.0 * f64::from(step) / f64::from(SHIFTS);
            let gaps = points.iter().filter_map(|&[x, y]| Some(height_at(run, x + shift)? - y));
            let [count, sum, squares] =
                gaps.fold([0.0; 3], |[n, a, b], it| [n + 1.0, a + it, b + it * it]);
            let cost = (squares - sum * sum / count) / (count * count);
            if count >= least && cost < best.0 {
                best = (cost, Some([shift, sum / count]));
            }
        }
        best.1
    }

    /// Tells whether it is to be taken off the graph.
    pub(super) fn controls(&mut self, ui: &mut Ui) -> bool {
        let (sliders, buttons) = (places(ui, 2, 140.0), places(ui, 2, 100.0));
        let labels = [
            ("shift", say!("measured-shift"), "s"),
            ("offset", say!("measured-offset"), &*self.unit),
        ];
        for (axis, (id, label, unit)) in labels.into_iter().enumerate() {
            let (value, middle, reach) =
                (self.alignment[axis], self.middles[axis], self.reaches[axis]);
            let slider = Slider {
                id,
                label,
                value,
                reading: text(&brief(value, unit)),
                scale: &|position| middle + reach * (2.0 * position - 1.0),
                position: (0.5 + 0.5 * (value - middle) / reach).clamp(0.0, 1.0),
                step: 0.002,
                is_live: true,
            };
            if let Some(moved) = slider.at(ui, sliders[axis]) {
                (self.alignment[axis], self.wants_lining_up) = (moved, false);
            }
        }
        let [line_up, take_off] = [(0, say!("measured-line-up")), (1, say!("measured-take-off"))]
            .map(|(index, label)| {
                Button::new(("overlay", index), label).text_size(14.0).pressed(ui, buttons[index])
            });
        if line_up {
            self.wants_lining_up = true;
            ui.ctx().request_repaint();
        }
        take_off
    }
}

/// Between the two nearest of `points`, which are in order.
fn height_at(points: &[[f64; 2]], time: f64) -> Option<f64> {
    let after = points.partition_point(|it| it[0] <= time);
    let ([x, y], [next_x, next_y]) = (*points.get(after.checked_sub(1)?)?, *points.get(after)?);
    Some(y + (next_y - y) * (time - x) / (next_x - x))
}

#[cfg(test)]
mod tests {
    use pocketcade_analysis::Column;

    use super::*;

    #[test]
    fn a_recording_in_other_units_is_brought_onto_the_run() {
        let height = |time: f64| 3.0 + libm::exp(-time) * libm::cos(4.0 * time);
        let times = || (0..500).map(|it| f64::from(it) / 100.0);
        let column = |unit: &str, values| Column { name: String::new(), unit: unit.into(), values };
        let points = Points {
            x: column("ms", times().map(|it| 18e3 + 1e3 * it).collect()),
            y: column("cm", times().map(|it| 100.0 * (height(it + 0.3) - 2.5)).collect()),
        };
        let mut overlay = Overlay::new(&points, [0.0; 2]);
        let run = Vec::from_iter(times().map(|it| [it, height(it)]));
        let drawn = overlay.curve(&(0.0..=5.0), &run, Color32::RED).points;
        assert!(drawn.len() > 400 && drawn.iter().all(|&[x, y]| (y - height(x)).abs() < 1e-6));
        assert!((overlay.at(1.0).unwrap() - height(1.0)).abs() < 1e-6);
    }
}
