//! A menu or a question that the console hands over as data, such as the pause menu.

use egui::{Align2, Painter, Ui, vec2};
use pocketcade_console::program::Prompt;
use pocketcade_kernel::Key;
use pocketcade_ui::Intents;
use pocketcade_ui::theme::{GAP, NARROW, TARGET};
use pocketcade_ui::widgets::{Button, Cut, Poster, Text, follow_choice};
use pocketcade_ui::words::text;

const SIZE: egui::Vec2 = vec2(300.0, 370.0);
const HEADING: f32 = TARGET + GAP;
/// Lower than a finger needs only under large text, which magnifies it.
const LOWEST_ITEM: f32 = 32.0;
const DETAIL_SIZE: f32 = 16.0;
const BETWEEN_DETAILS: &str = "   ·   ";

/// The height that `prompt` needs in `width`.
pub(crate) fn least_height(painter: &Painter, prompt: &Prompt, width: f32) -> f32 {
    match prompt.items.len() {
        0 if width < NARROW => 300.0,
        0 => 160.0,
        count => {
            let details = menu_details(painter, prompt, width).map_or(0.0, |(_, height)| height);
            HEADING + details + count as f32 * (LOWEST_ITEM + GAP)
        }
    }
}

/// What stands between a menu's heading and its items, on one line if it fits, and its height.
fn menu_details(painter: &Painter, prompt: &Prompt, width: f32) -> Option<(Text, f32)> {
    let parts = Vec::from_iter(prompt.details.iter().map(text));
    let joined = |between| Text::new(parts.join(between), DETAIL_SIZE);
    (!parts.is_empty()).then(|| {
        let is_one_line = joined(BETWEEN_DETAILS).width(painter) <= width;
        let details = joined(if is_one_line { BETWEEN_DETAILS } else { "\n" });
        let height = details.height(painter, width).ceil();
        (details, height + GAP)
    })
}

pub(crate) fn show(ui: &mut Ui, prompt: &Prompt, intents: &mut Intents) {
    if prompt.items.is_empty() {
        return poster(prompt).show(ui, ui.max_rect(), intents);
    }
    let width = ui.max_rect().width();
    let details = menu_details(ui.painter(), prompt, width);
    let details_height = details.as_ref().map_or(0.0, |(_, height)| *height);
    let mut room = ui.max_rect().at_most(vec2(width, SIZE.y + details_height));
    let (heading, place) = (Text::new(text(&prompt.heading), 36.0).bold(), room.cut_top(HEADING));
    heading.fitting(ui.painter(), place).wrapped(ui, place, Align2::CENTER_CENTER);
    if let Some((details, height)) = details {
        details.wrapped(ui, room.cut_top(height - GAP), Align2::CENTER_TOP);
    }
    let room = room.at_most(vec2(SIZE.x, room.height()));
    follow_choice(ui, prompt.chosen, room.piece(1, prompt.items.len(), prompt.chosen));
    for (index, item) in prompt.items.iter().enumerate() {
        let button = Button::new(index, text(item)).text_size(20.0).lit(index == prompt.chosen);
        if button.pressed(ui, room.piece(1, prompt.items.len(), index)) {
            intents.walk(prompt.chosen, index);
            intents.input(Key::Enter);
        }
    }
}

pub(crate) fn poster<'a>(prompt: &Prompt) -> Poster<'a> {
    let details: Vec<_> = prompt.details.iter().map(text).collect();
    let poster = Poster::new(text(&prompt.heading), details.join(BETWEEN_DETAILS));
    prompt.answers.iter().fold(poster, |poster, (key, label)| poster.answer(text(label), *key))
}
