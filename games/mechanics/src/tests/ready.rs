//! The ready scenes against their own formulas, wherever their sliders stand.

use pocketcade_kernel::Chance;

use super::*;
use crate::action::Action;

/// Every corner of the sliders' ranges.
fn corners(name: &str) -> Vec<Mechanics> {
    let sliders = ready(name).setup.lesson.sliders.clone();
    let corner = |bits: usize| {
        let mut game = ready(name);
        for (index, slider) in sliders.iter().enumerate() {
            let value =
                if bits >> index & 1 == 0 { slider.range.start() } else { slider.range.end() };
            game.act(Action::Set(slider.name.clone(), *value));
            assert_eq!(
                game.refusal.as_ref().map(english),
                None,
                "{name}: {} = {value}",
                slider.name
            );
        }
        game
    };
    (0..1 << sliders.len()).map(corner).collect()
}

fn inside(name: &str, seed: u32) -> Mechanics {
    let (mut game, mut chance) = (ready(name), Chance::new(seed));
    for slider in game.setup.lesson.sliders.clone() {
        let (low, high) = (slider.range.start(), slider.range.end());
        let value = slider.notch(low + (high - low) * f64::from(chance.below(101)) / 100.0);
        game.act(Action::Set(slider.name, value));
    }
    game
}

/// The game once all that its formulas predict has been measured, and its graph is full.
fn measured(game: Mechanics) -> Mechanics {
    let mut game = play(game, "g");
    let lesson = game.setup.lesson.clone();
    let curves = || lesson.graph.iter().flat_map(|graph| &graph.curves);
    for frame in 0..3600 {
        let mut predictions = lesson.predictions.iter().enumerate();
        let is_open = predictions
            .any(|(at, it)| it.value.is_finite() && game.run.now().measured(at).is_none());
        let is_drawn =
            frame < 300 && curves().any(|it| it.predicted(game.world().time()).is_some());
        if is_open || is_drawn {
            game.tick();
        }
    }
    game
}

#[test]
fn each_has_a_question_sliders_and_a_formula_in_words() {
    for name in Setup::ready_names() {
        let setup = Setup::ready(name).unwrap();
        let lesson = &setup.lesson;
        assert_eq!(setup.ready_name(), Some(name));
        assert!((2..=3).contains(&lesson.sliders.len()) && !lesson.predictions.is_empty());
        let curves = lesson.graph.iter().flat_map(|graph| &graph.curves).map(|it| &it.label);
        let labels = lesson
            .sliders
            .iter()
            .map(|it| &it.label)
            .chain(lesson.predictions.iter().map(|it| &it.label));
        let texts =
            [&lesson.title, lesson.question.as_ref().unwrap(), lesson.answer.as_ref().unwrap()];
        for text in labels.chain(curves).chain(texts).map(english) {
            assert!(!text.contains('@'), "{name}: {text}");
        }
        corners(name);
    }
}

#[test]
fn what_is_measured_is_what_the_formula_predicts() {
    for name in Setup::ready_names().into_iter().filter(|name| !["jelly", "pile"].contains(name)) {
        for game in corners(name)
            .into_iter()
            .chain((0..3).map(|seed| inside(name, seed)))
            .chain([ready(name)])
        {
            let game = measured(game);
            let (lesson, sliders) = (&game.setup.lesson, &game.setup.source["sliders"]);
            // The pendulum's first formula and its curve are meant to fail in a wide swing.
            let is_rough = name == "pendulum";
            for (index, prediction) in lesson.predictions.iter().enumerate().skip(is_rough.into()) {
                if !prediction.value.is_finite() {
                    continue;
                }
                let miss = game.run.now().measured(index).map(|it| (it - prediction.value).abs());
                let bound = 2e-3 * prediction.value.abs() + 5e-4;
                assert!(
                    miss.is_some_and(|miss| miss <= bound),
                    "{name}: {} misses by {miss:?} with {sliders}",
                    prediction.law
                );
            }
            for curve in lesson.graph.iter().flat_map(|graph| &graph.curves).filter(|_| !is_rough) {
                for moment in game.run.moments() {
                    let Some(predicted) = curve.predicted(moment.world.time()) else { continue };
                    let (miss, time) =
                        ((moment.evaluate(&curve.measure) - predicted).abs(), moment.world.time());
                    assert!(
                        miss <= 2e-3,
                        "{name}: {} misses by {miss} at {time} s with {sliders}",
                        english(&curve.label)
                    );
                }
            }
        }
    }
}

#[test]
fn each_keeps_its_total_and_its_measurements_for_a_minute() {
    for name in Setup::ready_names() {
        let mut game = play(ready(name), "g");
        let (first, mut stake, mut drift) = (game.run.now().energy, 0.0, 0.0);
        for _ in 0..3600 {
            game.tick();
            let now = game.run.now().energy;
            stake = now.kinetic.max(now.lost).max(stake);
            drift = (now.total() - first.total()).abs().max(drift);
        }
        assert_eq!((game.world().stopped(), game.world().frame()), (None, 3600), "{name}");
        assert!(drift <= 1e-3 * stake, "{name} drifts by {drift} of {stake}");
        let predictions = &game.setup.lesson.predictions;
        assert!(
            !["jelly", "pile"].contains(&name)
                || (first.total() - predictions[0].value).abs() < 1e-6,
            "{name}"
        );
        for (index, prediction) in predictions.iter().enumerate().skip((name == "pendulum").into())
        {
            let share = game.run.now().measured(index).map(|it| it / prediction.value);
            assert!(share.is_some_and(|it| (it - 1.0).abs() < 5e-3), "{name}: {}", prediction.law);
        }
    }
}
