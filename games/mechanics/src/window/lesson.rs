//! A scene's sliders, and what its formulas predict beside what is measured.

use egui::accesskit::Role;
use egui::{Align2, Rect, Ui};
use pocketcade_console::Change;
use pocketcade_ui::Intent;
use pocketcade_ui::instruments::Slider;
use pocketcade_ui::theme::{GAP, NARROW, RADIUS, TARGET, palette};
use pocketcade_ui::widgets::{Button, Cut, Text, follow_choice, group, row};
use pocketcade_ui::words::{say, text};
use pocketcade_words::{Message, message};

use super::comparison::Comparison;
use super::{Bench, form, notebook};
use crate::action::Action;
use crate::cartridge::HIDE_ANSWER;
use crate::game::Mechanics;
use crate::words::{figure, setting};

/// After this many seconds on screen, a measurement that has not come is explained.
const PATIENCE: f64 = 10.0;
const SWITCH: egui::Vec2 = egui::vec2(104.0, TARGET);

pub(super) fn show(ui: &mut Ui, bench: &mut Bench) {
    let lesson = &bench.game.setup.lesson;
    for index in 0..lesson.sliders.len() {
        let room = row(ui, TARGET);
        slider(ui, room, index, bench);
        if index == bench.game.chosen_slider && !ui.input(|input| input.has_touch_screen()) {
            follow_choice(ui, index, room);
            let mark = room.with_max_x(room.min.x + 3.0).shrink2(egui::Vec2::Y * RADIUS);
            ui.painter().rect_filled(mark, 1.5, palette().accent);
        }
    }
    if lesson.predictions.is_empty() {
        return form::hint(ui, TARGET, Text::new(say!("mechanics-no-lesson"), 14.0));
    }
    for index in (0..lesson.predictions.len()).filter(|_| !bench.hides_answer) {
        Comparison::row(ui, bench.game, index);
    }
    notebook::new_row(ui, bench.game);
    if bench.game.notebook.has_scatter {
        form::paragraph(ui, Text::new(scatter(bench), 13.0).colour(palette().accent));
    }
    let said = remark(bench, 13.0);
    if ui.available_width() < NARROW {
        form::paragraph(ui, said);
        let room = row(ui, TARGET);
        return answer_switch(ui, room, bench);
    }
    let height = said.height(ui.painter(), ui.available_width() - SWITCH.x - GAP);
    let mut room = row(ui, height.max(TARGET + GAP));
    answer_switch(ui, room.cut_right(SWITCH.x).at_most(SWITCH), bench);
    said.wrapped(ui, room, Align2::LEFT_CENTER);
}

/// The measurements above it are exact, so this says what the notebook has in their place.
fn scatter(bench: &Bench) -> String {
    let entered = bench.game.setup.lesson.measurements().filter_map(|(_, it)| {
        let value = bench.game.notebook.reading(&it.name, &it.unit)?;
        Some(message!("notebook-reading", name = &*it.name, value = figure(value, &it.unit)))
    });
    match Vec::from_iter(entered.filter(|_| !bench.hides_answer)) {
        readings if readings.is_empty() => say!("notebook-scatter-on"),
        readings => say!("notebook-scattered", readings = Message::all_of(readings)),
    }
}

/// What goes under the results: why one is missing, or else the answer or what to do next.
pub(super) fn remark(bench: &Bench, size: f32) -> Text {
    let (game, lesson) = (bench.game, &bench.game.setup.lesson);
    let is_measured = game.run.now().measured(0).is_some();
    let has_run = is_measured || game.earlier_run.is_some();
    let hint = |words: String| Text::new(words, size).dim();
    match (spoilt(game).or_else(|| why_missing(game)), &lesson.answer) {
        _ if bench.hides_answer && is_measured => hint(say!("mechanics-guessed")),
        _ if bench.hides_answer => hint(say!("mechanics-guess")),
        _ if game.setup.has_unchecked_formulas() => Text::new(say!("mechanics-unchecked"), size),
        (Some(reason), _) => Text::new(reason, size),
        (_, Some(answer)) if has_run => Text::new(text(answer), size).colour(palette().accent),
        _ if game.is_running() && is_unmeasured(game) => hint(say!("mechanics-measuring")),
        _ => hint(say!("mechanics-press-go")),
    }
}

fn is_unmeasured(game: &Mechanics) -> bool {
    (0..game.setup.lesson.predictions.len()).any(|index| game.run.now().measured(index).is_none())
}

/// Says so if a result will not come because a body was moved by hand.
pub(super) fn spoilt(game: &Mechanics) -> Option<String> {
    (game.run.now().is_disturbed && is_unmeasured(game)).then(|| say!("mechanics-spoilt"))
}

/// Why else a result is missing, unless it is simply too early for it.
fn why_missing(game: &Mechanics) -> Option<String> {
    let (now, lesson) = (game.run.now(), &game.setup.lesson);
    let usual = lesson.graph.as_ref().map_or(0.0, |graph| graph.seconds);
    let is_overdue = now.world.time() > (1.5 * usual).max(PATIENCE * now.world.scene().pace);
    match is_unmeasured(game) {
        true if now.world.stopped().is_some() => Some(say!("mechanics-stopped-early")),
        _ if lesson.predictions.iter().any(|it| it.has_formula && !it.value.is_finite()) => {
            Some(say!("mechanics-no-formula"))
        }
        true if is_overdue => Some(say!("mechanics-overdue")),
        _ => None,
    }
}

pub(super) fn answer_switch(ui: &mut Ui, rect: Rect, bench: &mut Bench) {
    let button = Button::new("answer", say!("mechanics-hide-answer")).on(bench.hides_answer);
    if button.text_size(14.0).pressed(ui, rect) {
        bench.intents.push(Intent::Change(Change::Toggle(HIDE_ANSWER)));
    }
}

/// A slider, and beside it a field for typing its value.
pub(super) fn slider(ui: &mut Ui, mut room: Rect, index: usize, bench: &mut Bench) {
    let own = &bench.game.setup.lesson.sliders[index];
    let (label, low, span) =
        (text(&own.label), *own.range.start(), own.range.end() - own.range.start());
    let ui = &mut group(ui, ("slider", index), room, Role::GenericContainer, "");
    let place = room.cut_right((0.3 * room.width()).min(62.0));
    let slider = Slider {
        id: "value",
        label: label.clone(),
        value: own.value,
        reading: text(&setting(own.value, &own.unit)),
        scale: &|position| own.notch(low + position * span),
        position: (own.value - low) / span.max(f64::MIN_POSITIVE),
        step: own.step / span.max(f64::MIN_POSITIVE),
        is_live: true,
    };
    let slid = slider.at(ui, room);
    if let Some(value) =
        slid.or(form::number(ui, "typed", place, &say!("mechanics-type", name = label), own.value))
    {
        bench.act(Action::Set(own.name.clone(), value));
    }
}

/// A sentence for each prediction that has been measured, if any has.
pub(super) fn results(game: &Mechanics) -> Option<Message> {
    let predictions = 0..game.setup.lesson.predictions.len();
    let mut results = predictions.filter_map(|index| result(game, index)).peekable();
    let caveat = game.setup.has_unchecked_formulas().then(|| message!("mechanics-unchecked"));
    results.peek().is_some().then(|| Message::sentences(results.chain(caveat)))
}

fn result(game: &Mechanics, index: usize) -> Option<Message> {
    let own = &game.setup.lesson.predictions[index];
    let [measured, predicted] =
        [game.run.now().measured(index)?, own.value].map(|it| figure(it, &own.unit));
    let label = own.label.clone();
    Some(match own.has_formula {
        true => {
            message!("mechanics-result", label = label, measured = measured, predicted = predicted)
        }
        false => message!("mechanics-only-measured", label = label, measured = measured),
    })
}
