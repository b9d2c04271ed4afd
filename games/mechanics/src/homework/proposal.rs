//! What a teacher is offered before choosing anything.

use serde_json::Value;

use super::draw;
use crate::edit::Edit;
use crate::file::Setup;
use crate::lesson::{Ask, Margin};

/// The size of a class, until the teacher gives another.
pub(crate) const PUPILS: u32 = 30;
/// Answers that are no farther apart than this are the same.
pub(crate) const SAME: Margin = Margin::Percent(0.01);
/// More drawn sliders would make the question hard to read.
const MOST_DRAWN: usize = 3;

/// The edit that makes homework of a scene, unless it is that already or has nothing to ask.
pub(crate) fn first(setup: &Setup) -> Option<Edit> {
    let is_set = setup.source.get("ask").is_some()
        || setup.lesson.sliders.iter().any(|it| it.draw || it.secret);
    Some(asking(setup, first_ask(setup).filter(|_| !is_set)?))
}

/// The first measurement, unless its number is that of another quantity which is given.
pub(crate) fn first_ask(setup: &Setup) -> Option<Ask> {
    let is_same = |setup: &Setup, slider: usize, prediction: usize| {
        let (given, own) = (&setup.lesson.sliders[slider], &setup.lesson.predictions[prediction]);
        given.value == own.value && given.unit != own.unit
    };
    let is_given = |prediction| {
        let mut same = (0..setup.lesson.sliders.len()).filter(|&it| is_same(setup, it, prediction));
        same.any(|it| draw::moved(setup, it).is_some_and(|moved| is_same(&moved, it, prediction)))
    };
    let worthy = setup.lesson.measurements().find(|&(index, _)| !is_given(index));
    worthy.map(|(index, _)| Ask::Prediction(index)).or(setup.lesson.ask)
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

/// How many of the `answers` are more than this `margin` apart.
pub(crate) fn count_apart(answers: &[f64], margin: Margin) -> usize {
    let mut apart = Vec::<f64>::new();
    for &answer in answers {
        if apart.iter().all(|&other| (answer - other).abs() > margin.of(other)) {
            apart.push(answer);
        }
    }
    apart.len()
}

/// Adds the slider that spreads the answers most, until nearly every pupil has their own.
fn telling_sliders(setup: &Setup, prediction: usize) -> Vec<usize> {
    let (mut drawn, mut most) = (Vec::new(), 1);
    while drawn.len() < MOST_DRAWN {
        let mut best = None;
        for index in (0..setup.lesson.sliders.len()).filter(|it| !drawn.contains(it)) {
            let answers = foreseen(setup, prediction, &[&drawn[..], &[index]].concat());
            let answers = answers.unwrap_or_default();
            let spread = count_apart(&answers, Margin::TOLERANCE);
            if spread > most {
                (best, most) = (Some((index, count_apart(&answers, SAME))), spread);
            }
        }
        let Some((index, different)) = best else { break };
        drawn.push(index);
        if 10 * different >= 9 * PUPILS as usize {
            break;
        }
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
