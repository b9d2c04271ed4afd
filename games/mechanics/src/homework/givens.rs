//! The values that a pupil is told.

use pocketcade_words::{Message, message};

use super::draw;
use super::sight::is_near;
use crate::file::Setup;
use crate::lesson::{Ask, Margin, Slider};
use crate::words::{body_name, setting, to_figures};

/// No more masses or springs than this are listed.
const FEW: usize = 4;

/// A label, a value and its unit.
type Given<'a> = (Message, f64, &'a str);

/// Makes a secret of any slider that is itself the answer, such as the speed of a bullet.
pub(super) fn withhold_answer(whole: &mut Setup) {
    let Some(Ask::Prediction(asked)) = whole.lesson.ask else { return };
    for index in 0..whole.lesson.sliders.len() {
        let is_answer = |setup: &Setup| {
            let (slider, it) = (&setup.lesson.sliders[index], &setup.lesson.predictions[asked]);
            slider.unit == it.unit && is_near(slider.value, it.value, Margin::EXACT)
        };
        let is_answer =
            is_answer(whole) && draw::moved(whole, index).is_none_or(|it| is_answer(&it));
        whole.lesson.sliders[index].secret |= is_answer;
    }
}

/// The sliders that the question is about, and the scene's constants that tell no secret.
pub(super) fn givens(whole: &Setup) -> Vec<Message> {
    let (lesson, sliders) = (&whole.lesson, &whole.lesson.sliders);
    let asked = lesson.asked_prediction();
    let secrets = (0..sliders.len()).filter(|&index| sliders[index].secret);
    let others: Vec<_> =
        secrets.map(|it| draw::moved(whole, it).map(|it| constants(&it))).collect();
    let is_told = |constant: &Given<'_>| {
        let is_it =
            |unit: &str, value| unit == constant.2 && is_near(constant.1, value, Margin::EXACT);
        others.iter().all(|other| other.as_ref().is_some_and(|all| all.contains(constant)))
            && !sliders.iter().any(|it| !it.secret && is_it(&it.unit, it.value))
            && !asked.is_some_and(|it| is_it(&it.unit, it.value))
    };
    // A secret is the same wherever the free sliders stand, but a measurement is not.
    let is_given = |it: &&Slider| !it.secret && (it.draw || asked.is_some());
    let given = sliders.iter().filter(is_given).map(|it| (it.label.clone(), it.value, &*it.unit));
    let words = |(label, value, unit): Given<'_>| {
        message!("homework-value", label = label, value = setting(value, unit))
    };
    given.map(words).chain(constants(whole).into_iter().filter(is_told).map(words)).collect()
}

/// What a pupil has no editor to look up in.
fn constants(setup: &Setup) -> Vec<Given<'static>> {
    let scene = setup.scene();
    let gravity = (scene.gravity != 0.0).then(|| (Message::verbatim("g"), scene.gravity, "m/s²"));
    let masses: Vec<_> = scene
        .bodies
        .iter()
        .filter(|it| !it.fixed)
        .map(|it| (message!("homework-mass", name = body_name(&it.name)), it.mass, "kg"))
        .collect();
    let springs: Vec<_> = scene
        .springs
        .iter()
        .zip(1u32..)
        .map(|(it, number)| (message!("homework-stiffness", number = number), it.stiffness, "N/m"))
        .collect();
    let lists = [masses, springs].into_iter().filter(|list| list.len() <= FEW).flatten();
    let rounded = |(label, value, unit)| (label, to_figures(value, 9), unit);
    gravity.into_iter().chain(lists).map(rounded).collect()
}
