//! Rows of buttons that keep to the width that they have.

use egui::{AsIdSalt, Rect, Ui};
use pocketcade_ui::theme::{GAP, least_target, palette};
use pocketcade_ui::widgets::{Button, Cut, fitting, row};

/// How much of its padding a button gives up before its row wraps.
const SPARE: f32 = 2.0 * GAP;

/// The next places down `ui`, in as many rows as it takes for every label to fit.
fn places_for<T>(ui: &mut Ui, choices: &[(Button, T)]) -> Vec<Rect> {
    let count = choices.len();
    let widest = choices.iter().map(|it| it.0.width(ui.painter())).fold(0.0, f32::max) - SPARE;
    let rows = count.div_ceil(fitting(ui.available_width(), widest));
    let room = next_rows(ui, rows);
    Vec::from_iter((0..count).map(|index| room.piece(count.div_ceil(rows), rows, index)))
}

/// The room for so many rows of buttons, next down `ui`.
pub(super) fn next_rows(ui: &mut Ui, rows: usize) -> Rect {
    row(ui, rows as f32 * (least_target(ui.ctx()) + GAP) - GAP)
}

/// Shows the buttons side by side in `strip` or, with none, next down `ui`. Returns what goes with
/// the one that was pressed.
pub(super) fn choose<T>(
    ui: &mut Ui,
    strip: Option<Rect>,
    choices: impl IntoIterator<Item = (Button, T)>,
) -> Option<T> {
    let (choices, mut chosen) = (Vec::from_iter(choices), None);
    let count = choices.len();
    let places = match strip {
        Some(strip) => Vec::from_iter((0..count).map(|index| strip.piece(count, 1, index))),
        None => places_for(ui, &choices),
    };
    for ((button, choice), place) in choices.into_iter().zip(places) {
        if button.pressed(ui, place) {
            chosen = Some(choice);
        }
    }
    chosen
}

/// The same for a button that stands alone.
pub(super) fn is_chosen(ui: &mut Ui, strip: Option<Rect>, button: Button) -> bool {
    choose(ui, strip, [(button, ())]).is_some()
}

/// A setting is lit more quietly than a mode, since it is on for good.
pub(super) fn switch(id: impl AsIdSalt, label: String, is_on: bool) -> Button {
    let button = Button::new(id, label).on(is_on);
    if is_on { button.fill(palette().teal) } else { button }
}
