//! The presentation view.

use egui::{Align2, Ui};
use pocketcade_ui::instruments::presentation::{self, TEXT_SIZE};
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::widgets::{Cut, Text};

use super::comparison::Comparison;
use super::{Bench, Lab, controls, lesson};

/// The least width of a slider and its field in which its name can be read.
const SLIDER_WIDTH: f32 = 240.0;
/// About the width of a formula with its two values.
const RESULT_WIDTH: f32 = 380.0;
/// A lower window has the controls at its side.
const LOW: f32 = 520.0;

impl Lab {
    /// Returns whether the presentation is on.
    pub(super) fn present(&mut self, ui: &mut Ui, bench: &mut Bench) -> bool {
        if !presentation::is_on(ui.ctx()) {
            return false;
        }
        if bench.is_cramped {
            self.column(ui, bench);
            return true;
        }
        let (game, mut all) = (bench.game, ui.max_rect());
        let (own, size) =
            (&game.setup.lesson, (all.size().min_elem() / 30.0).clamp(15.0, TEXT_SIZE));
        let is_low = all.height() < LOW && all.width() > all.height();
        let mut side = is_low.then(|| all.cut_right((0.45 * all.width()).max(SLIDER_WIDTH)));
        let heading = all.cut_top(if all.width() < 700.0 { 2.4 } else { 1.35 } * size);
        let question = Text::new(bench.question(), 1.15 * size);
        question.fitting(ui.painter(), heading).wrapped(ui, heading, Align2::CENTER_CENTER);

        let rest = side.as_mut().unwrap_or(&mut all);
        let mut bar = rest.cut_bottom(TARGET);
        let width = (bar.width() / 4.0 - GAP).min(130.0);
        presentation::way_out(ui, bar.cut_right(width));
        controls::start(ui, bar.cut_left(1.7 * width), bench);
        lesson::answer_switch(ui, bar.cut_right(width), bench);
        let sliders = own.sliders.len().min(3);
        let mut rows = |count: usize, width: f32, height: f32| {
            let columns = ((rest.width() / width) as usize).clamp(1, count.max(1));
            let rows = count.div_ceil(columns);
            let room = rest.cut_bottom(rows as f32 * (height + GAP) - GAP);
            move |index| room.piece(columns, rows, index)
        };
        let wrapped = (bar.width() < sliders as f32 * SLIDER_WIDTH)
            .then(|| rows(sliders, SLIDER_WIDTH, TARGET));
        for index in 0..sliders {
            let place = wrapped.map_or(bar.piece(sliders, 1, index), |place| place(index));
            lesson::slider(ui, place, index, bench);
        }
        // The results have their lines while they are hidden too, so that the room does not jump.
        let results = own.predictions.len().min(3);
        if results > 0 {
            let line = rows(1, 1.0, if size < TEXT_SIZE { 2.2 } else { 1.15 } * size)(0);
            let remark = lesson::remark(bench, size);
            remark.fitting(ui.painter(), line).wrapped(ui, line, Align2::CENTER_CENTER);
            let place = rows(results, RESULT_WIDTH, (2.4 * size).max(TARGET));
            for index in (0..results).filter(|_| !bench.hides_answer) {
                Comparison::at(ui, place(index), game, index);
            }
        }
        self.field(ui, all, bench, size);
        true
    }
}
