//! Narrows the ranges of sliders to the values at which the scene can start.

use pocketcade_console::program::{Value, json};

use crate::file::Setup;
use crate::words::to_figures;

/// A range with more steps than this is tried at every second or third, and so on.
const MOST_TRIES: f64 = 90.0;
/// Each value is tried with both ends of the ranges of this many other sliders.
const MOST_PARTNERS: usize = 3;

/// The scene with the sliders of these indices at these values, whatever their ranges.
pub(super) fn moved(source: &Value, values: &[(usize, f64)]) -> Option<Setup> {
    let mut source = source.clone();
    for &(index, value) in values {
        let slider = &mut source["sliders"][index];
        (slider["value"], slider["range"]) = (value.into(), json!([value, value + 1.0]));
    }
    Setup::from_source(source).ok()
}

/// The scene's JSON with the ranges of these sliders narrowed. They grow in turn from where they
/// stand, as a long pendulum fits only at some angles, and neither should take all the room.
pub(super) fn fitted(setup: &Setup, indices: &[usize]) -> Value {
    let slider = |at: usize| &setup.lesson.sliders[indices[at]];
    let mut ranges: Vec<_> = (0..indices.len()).map(|at| [slider(at).value; 2]).collect();
    let mut open: Vec<_> = (0..indices.len()).flat_map(|at| [(at, 0), (at, 1)]).collect();
    while !open.is_empty() {
        open.retain(|&(at, side)| {
            let (own, now) = (slider(at), ranges[at][side]);
            let (low, high) = (*own.range.start(), *own.range.end());
            let stride =
                own.step * ((high - low) / own.step / MOST_TRIES).ceil() * [-1.0, 1.0][side];
            let next =
                to_figures(((now / stride + 1e-6).floor() + 1.0) * stride, 12).clamp(low, high);
            let others = (0..indices.len()).filter(|&it| it != at).take(MOST_PARTNERS);
            let starts = |corner: usize| {
                let ends = others.clone().zip(0..);
                let ends = ends.map(|(it, bit)| (indices[it], ranges[it][corner >> bit & 1]));
                moved(&setup.source, &Vec::from_iter(ends.chain([(indices[at], next)]))).is_some()
            };
            let grows = (next - now).abs() > 0.0 && (0..1 << others.clone().count()).all(starts);
            if grows {
                ranges[at][side] = next;
            }
            grows
        });
    }
    let mut source = setup.source.clone();
    for (at, [low, high]) in ranges.into_iter().enumerate() {
        if slider(at).range != (low..=high) {
            let entry = &mut source["sliders"][indices[at]];
            (entry["range"], entry["step"]) = (json!([low, high]), slider(at).step.into());
        }
    }
    source
}
