//! What a teacher is offered before choosing anything.

use serde_json::Value;

use super::draw;
use crate::edit::Edit;
use crate::file::Setup;
use crate::lesson::Ask;
use crate::words::to_figures;

/// The size of a class, until the teacher gives another.
pub(crate) const PUPILS: u32 = 30;
/// More drawn sliders would make the question hard to read.
const MOST_DRAWN: usize = 3;

/// The edit that makes homework of a scene, unless it is that already or has nothing to ask.
pub(crate) fn first(setup: &Setup) -> Option<Edit> {
    let is_set = setup.source.get("ask").is_some()
        || setup.lesson.sliders.iter().any(|it| it.draw || it.secret);
    Some(asking(setup, setup.lesson.ask.filter(|_| !is_set)?))
}

/// The edit that asks for this, and draws the sliders that give each pupil another answer.
pub(crate) fn asking(setup: &Setup, ask: Ask) -> Edit {
    let lesson = &setup.lesson;
    let drawn = match ask {
        Ask::Prediction(index) => telling_sliders(setup, index),
        Ask::Slider(index) => vec![index],
    };
    let mut edit = Edit::default().set("/ask", lesson.sought(ask).name);
    for (index, slider) in lesson.sliders.iter().enumerate() {
        let own = Ask::Slider(index);
        let is_secret = ask == own || slider.secret && lesson.ask != Some(own);
        edit = flag(flag(edit, index, "draw", drawn.contains(&index)), index, "secret", is_secret);
    }
    edit
}

/// The same `edit`, which also sets a slider's flag or takes it away.
pub(crate) fn flag(edit: Edit, slider: usize, field: &str, is_on: bool) -> Edit {
    edit.set(format!("/sliders/{slider}/{field}"), if is_on { true.into() } else { Value::Null })
}

/// How many of the `answers` differ in their first figures.
pub(crate) fn count_different(answers: &[f64]) -> usize {
    let rounded: Vec<_> = answers.iter().map(|&it| to_figures(it, 4)).collect();
    (0..rounded.len()).filter(|&at| !rounded[..at].contains(&rounded[at])).count()
}

/// Takes the slider that adds the most different answers, for as long as one adds any.
fn telling_sliders(setup: &Setup, prediction: usize) -> Vec<usize> {
    let (mut drawn, mut most) = (Vec::new(), 1);
    while drawn.len() < MOST_DRAWN {
        let mut best = None;
        for index in (0..setup.lesson.sliders.len()).filter(|it| !drawn.contains(it)) {
            if most == PUPILS as usize {
                break;
            }
            let answers = foreseen(setup, prediction, &[&drawn[..], &[index]].concat());
            let count = answers.map_or(0, |answers| count_different(&answers));
            // A few more are not worth another slider.
            if count > most + if drawn.is_empty() { 0 } else { 3 } {
                (best, most) = (Some(index), count);
            }
        }
        let Some(best) = best else { break };
        drawn.push(best);
    }
    drawn
}

/// What the formula gives each pupil, if each has a scene that it applies to. Where there is no
/// formula, a number that differs as their values do stands in for it.
fn foreseen(setup: &Setup, prediction: usize, drawn: &[usize]) -> Option<Vec<f64>> {
    let mut sliders = setup.lesson.sliders.clone();
    sliders.iter_mut().enumerate().for_each(|(index, it)| it.draw = drawn.contains(&index));
    let has_formula = setup.lesson.predictions[prediction].value.is_finite();
    let answer = |pupil| {
        let values = draw::values(&sliders, pupil);
        let value = draw::with_values(setup, &values).ok()?.lesson.predictions[prediction].value;
        let stand_in = drawn.iter().map(|&at| values[at] / sliders[at].step);
        let stand_in = stand_in.fold(0.0, |sum, steps| 31.0 * sum + steps);
        Some(if has_formula { value } else { stand_in }).filter(|it| it.is_finite())
    };
    (1..=PUPILS).map(answer).collect()
}
