//! The curves of a graph: their span of time, their points and their colours.

use std::ops::RangeInclusive;

use egui::Color32;
use pocketcade_bodies::FRAME_RATE;
use pocketcade_ui::instruments::Curve;
use pocketcade_ui::theme::palette;

use super::choice::Choice;
use super::lines::{Kind, Line};
use crate::game::Mechanics;
use crate::run::Moment;
use crate::window::Bench;
use crate::{figures, lesson};

/// How many seconds on screen a graph spans, unless it is the lesson's.
const SECONDS: f64 = 5.0;
const MOST_POINTS: f64 = 900.0;

pub(super) fn times(
    choice: &Choice,
    lines: &[Line<'_>],
    game: &Mechanics,
    moments: &[&Moment],
) -> RangeInclusive<f64> {
    let own = game.setup.lesson.graph.as_ref().filter(|_| choice.kind == Kind::Lesson);
    let seconds = own.map_or(SECONDS * game.world().scene().pace, |graph| graph.seconds);
    if choice.is_whole_run {
        return 0.0..=moments.last().map_or(0.0, |last| last.world.time()).max(seconds);
    }
    // Where a formula ends, what matters is over, so the graph stays at the start.
    let ends =
        |curve: &lesson::Curve| curve.predicted(0.0).is_some() && curve.until < 200.0 * seconds;
    let has_end = lines.iter().filter_map(|line| line.formula).any(ends);
    let first = if has_end { 0.0 } else { (game.world().time() - seconds).max(0.0) };
    first..=first + seconds
}

/// For each line: the run before, this run, and the formula.
pub(super) fn curves(
    lines: &[Line<'_>],
    moments: &[&Moment],
    times: &RangeInclusive<f64>,
    bench: &Bench,
) -> Vec<Curve> {
    let (game, span, mut curves) = (bench.game, times.end() - times.start(), Vec::new());
    let frames = span / game.world().scene().pace * f64::from(FRAME_RATE);
    let stride = ((frames / MOST_POINTS).ceil() as u64).next_power_of_two();
    let is_drawn =
        |it: &&Moment| it.world.frame().is_multiple_of(stride) && times.contains(&it.world.time());
    let earlier: Vec<_> =
        game.earlier_run.iter().flat_map(|run| run.moments()).filter(is_drawn).collect();
    let moments: Vec<_> = moments.iter().copied().filter(is_drawn).collect();
    for (line, colour) in lines.iter().zip(colours(lines, game)) {
        let points = |moments: &[&Moment]| {
            let all = moments.iter().map(|it| [it.world.time(), (line.read)(it)]);
            all.filter(|point| point[1].is_finite()).collect()
        };
        curves.push(Curve::new(points(&earlier), colour.gamma_multiply(0.25)));
        // Broad and a little soft, so that the formula's dashes show on it.
        let soft = colour.lerp_to_gamma(palette().background, 0.2);
        let width = if line.formula.is_some() { 4.0 } else { 2.5 };
        curves.push(Curve { width, ..Curve::new(points(&moments), soft) });
        if let Some(formula) = line.formula.filter(|_| !bench.hides_answer) {
            let times = (0..=240).map(|step| times.start() + span * f64::from(step) / 240.0);
            let points = times.filter_map(|time| Some([time, formula.predicted(time)?])).collect();
            curves.push(Curve {
                is_dashed: true,
                width: 1.5,
                ..Curve::new(points, palette().text)
            });
        }
    }
    curves
}

/// The first line of each painted body has its colour, and the other lines take what is left.
pub(super) fn colours(lines: &[Line<'_>], game: &Mechanics) -> Vec<Color32> {
    let (it, scene) = (palette(), game.world().scene());
    // In the order in which bodies are painted.
    let all = [it.red, it.blue, it.accent, it.teal, it.violet, it.text];
    let mut own = Vec::new();
    for line in lines {
        let painted = line.body.filter(|&body| figures::is_painted(scene, &scene.bodies[body]));
        let colour = painted.and_then(|body| all[..5].get(figures::turn(scene, body) % all.len()));
        own.push(colour.copied().filter(|&colour| !own.contains(&Some(colour))));
    }
    let mut spare: Vec<_> =
        all.into_iter().filter(|&colour| !own.contains(&Some(colour))).collect();
    if spare.len() < all.len() {
        // The last colours are the least likely to be another body's.
        spare.reverse();
        spare.rotate_left(1);
    }
    let mut spare = spare.into_iter().cycle();
    own.into_iter().filter_map(|colour| colour.or_else(|| spare.next())).collect()
}
