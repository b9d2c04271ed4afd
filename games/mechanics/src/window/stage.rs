//! The presentation view.

use egui::{Align2, Rect, Ui, UiBuilder};
use pocketcade_ui::instruments::presentation::{self, Stage, TEXT_SIZE};
use pocketcade_ui::theme::{INK, TARGET};
use pocketcade_ui::widgets::{Cut, Text, fit};
use pocketcade_ui::words::text;

use super::{Bench, Lab, controls, lesson, room};

/// The least width of a slider and its field in which its name can be read.
const SLIDER_WIDTH: f32 = 240.0;
/// The least width of a bar of buttons under a wide room.
const BAR_WIDTH: f32 = 480.0;
/// About the width of one result in the caption.
const RESULT_WIDTH: f32 = 500.0;

impl Lab {
    /// Returns whether the presentation is on.
    pub(super) fn present(&mut self, ui: &mut Ui, bench: &mut Bench) -> bool {
        let (mut all, shape) = (ui.max_rect(), self.overlays.shape(bench.game.world()));
        let sliders = bench.game.setup.lesson.sliders.len().min(3);
        let said = Text::new(caption(bench), TEXT_SIZE);
        if shape.x < 1.5 * shape.y || all.width() < BAR_WIDTH {
            let Some(Stage { scene, mut side }) = presentation::stage(ui, shape, false) else {
                return false;
            };
            self.field(ui, scene, bench, TEXT_SIZE.min(scene.width() / 24.0));
            let mut buttons = side.cut_top(TARGET);
            let answer = buttons.cut_right(buttons.width() / 3.0);
            controls::start(ui, buttons, bench);
            lesson::answer_switch(ui, answer, bench);
            (0..sliders).for_each(|index| lesson::slider(ui, side.cut_top(TARGET), index, bench));
            said.wrapped(ui, side, Align2::LEFT_TOP);
            return true;
        }
        // A wide room leaves no side, so the stage is given only the corner for its way out.
        let mut bar = all.cut_bottom(TARGET);
        let corner = &mut ui.new_child(UiBuilder::new().max_rect(bar.cut_right(130.0)));
        if presentation::stage(corner, shape, false).is_none() {
            return false;
        }
        let (start, answer) = (bar.cut_left(200.0), bar.cut_right(130.0));
        if bar.width() < sliders as f32 * SLIDER_WIDTH {
            bar = all.cut_bottom(TARGET);
        }
        // The results have their lines from the start, so that the room does not jump when they come.
        let results = bench.game.setup.lesson.predictions.len() as f32;
        let lines = (results * RESULT_WIDTH / all.width()).ceil().clamp(1.0, 3.0);
        let (whole, line) = (fit(shape, all), all.cut_bottom(lines * (TEXT_SIZE + 6.0)));
        // Where height is short, a floor under the room also carries the caption.
        if lines == 1.0 && shape != room::shape(bench.game.world()) && whole.height() > all.height()
        {
            self.field(ui, whole, bench, TEXT_SIZE);
            said.colour(INK).centred(ui, whole.with_min_y(whole.max.y - line.height()));
        } else {
            said.fitting(ui.painter(), line).wrapped(ui, line, Align2::CENTER_CENTER);
            self.field(ui, fit(shape, all), bench, TEXT_SIZE);
        }
        controls::start(ui, start, bench);
        lesson::answer_switch(ui, answer, bench);
        let place = |index| -> Rect { bar.piece(sliders, 1, index) };
        (0..sliders).for_each(|index| lesson::slider(ui, place(index), index, bench));
        true
    }
}

/// The question, until there is something measured to put beside the formula.
fn caption(bench: &Bench) -> String {
    let lesson = &bench.game.setup.lesson;
    let results = lesson::results(bench.game).filter(|_| !bench.hides_answer);
    text(results.as_ref().or(lesson.question.as_ref()).unwrap_or(&lesson.title))
}
