//! Homework on screen: the teacher's page, and the pupil's.

mod key;
mod preview;
mod pupil;
mod saved;
mod teacher;
#[cfg(test)]
mod tests;

use std::time::Duration;

use egui::{Rect, Ui, vec2};
use pocketcade_ui::widgets::Cut;
use pocketcade_ui::words::say;
use web_time::Instant;

pub(super) use self::pupil::Pupil;
pub(super) use self::teacher::Assignment;
use super::column;
use super::form::{self, paragraph};

const PAGE_WIDTH: f32 = 520.0;
/// How much of a frame goes to trials.
const SLICE: Duration = Duration::from_millis(8);

/// Takes steps for a slice of this frame, and tells whether they have come to an end.
fn work(ui: &Ui, step: &mut dyn FnMut() -> bool) -> bool {
    let start = Instant::now();
    while step() {
        if start.elapsed() > SLICE {
            ui.ctx().request_repaint();
            return false;
        }
    }
    true
}

/// One column down the middle of the whole view.
fn page(ui: &mut Ui, id: &str, fill: &mut dyn FnMut(&mut Ui)) {
    let room = ui.max_rect().at_most(vec2(PAGE_WIDTH, f32::INFINITY));
    column::scrolling(ui, id, room, fill);
}

/// A field for a whole number from 1 to `most`.
fn count_field(ui: &mut Ui, rect: Rect, name: &str, value: Option<u32>, most: u32) -> Option<u32> {
    let read = |typed: &str| {
        let number = typed.trim().trim_end_matches('.').parse().ok();
        number
            .filter(|it| (1..=most).contains(it))
            .ok_or_else(|| say!("homework-no-count", most = most))
    };
    let shown = value.map(|it| it.to_string()).unwrap_or_default();
    read(&form::field(ui, "count", rect, name, &shown, &|typed| read(typed).err())?).ok()
}

/// A number with a decimal point or comma, which its `unit` may follow. Results such as 3,196
/// are common and thousands are not, so neither sign groups digits here.
fn decimal(typed: &str, unit: &str) -> Result<f64, String> {
    let typed = typed.trim();
    let digits = typed.strip_suffix(unit).unwrap_or(typed).trim_end();
    let number = digits.replace('−', "-").replace(',', ".").parse().ok();
    number.filter(|it: &f64| it.is_finite()).ok_or_else(|| say!("mechanics-no-number"))
}
