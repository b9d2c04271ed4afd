//! A strip across the window, with words, a button or both. It never lies over the view.

use egui::{Align2, Color32, Id, Rect, Ui, UiBuilder, Vec2, vec2};
use pocketcade_ui::theme::{GAP, INK, MIST, NARROW, PAPER, RADIUS, least_target};
use pocketcade_ui::widgets::{
    Button, Icon, Text, follow_page_keys, scroll_if_low, width_beside_bar,
};
use pocketcade_ui::words::say;

const TEXT_SIZE: f32 = 15.0;
const MARGIN: Vec2 = vec2(1.5 * GAP, GAP);
/// The most of the room's height that its words take. Longer ones scroll.
const LARGEST_SHARE: f32 = 0.45;

#[derive(Clone)]
pub(super) struct Banner {
    words: Option<String>,
    button: Option<Button>,
    fill: Color32,
    has_cross: bool,
}

pub(super) enum Answer {
    Taken,
    Dismissed,
}

impl Banner {
    /// It stays for as long as its words hold.
    pub(super) fn status(words: String, fill: Color32) -> Self {
        Self { words: Some(words), button: None, fill, has_cross: false }
    }

    /// It stays until it is dismissed.
    pub(super) fn notice(words: String) -> Self {
        Self { has_cross: true, ..Self::status(words, PAPER) }
    }

    pub(super) fn offer(words: Option<String>, button: Button) -> Self {
        // Beside words, it must look like a button.
        let button =
            Some(button.fill(if words.is_some() { MIST } else { PAPER }).text_size(TEXT_SIZE));
        Self { words, button, fill: PAPER, has_cross: true }
    }

    /// Shows it in the strip that `cut` takes from `room`.
    pub(super) fn show(
        self,
        ui: &mut Ui,
        room: &mut Rect,
        cut: fn(&mut Rect, f32) -> Rect,
    ) -> Option<Answer> {
        let (side, painter) = (least_target(ui.ctx()), ui.painter().clone());
        let cross_width = if self.has_cross { side } else { 0.0 };
        let width = room.width() - cross_width;
        let is_row = self.words.is_some() && room.width() >= NARROW;
        let button_size = self.button.as_ref().map_or(Vec2::ZERO, |button| {
            let width = if is_row { button.width(&painter) } else { width };
            vec2(width, button.height(&painter, width))
        });
        let taken = button_size * if is_row { Vec2::X } else { Vec2::Y };
        let words = self.words.map(|words| Text::new(words, TEXT_SIZE).colour(INK));
        let words_height = words.as_ref().map_or(0.0, |words| {
            let height = words.height(&painter, width - taken.x - 2.0 * MARGIN.x);
            height.min(LARGEST_SHARE * room.height()).ceil() + 2.0 * MARGIN.y
        });

        let strip = cut(room, (words_height + taken.y).max(button_size.y).max(cross_width));
        painter.rect_filled(strip, RADIUS, self.fill);
        let inside = strip.with_max_x(strip.max.x - cross_width);
        if let Some(words) = words {
            show_words(ui, Rect::from_min_max(inside.min, inside.max - taken), words);
        }
        let at = |size, within| Align2::RIGHT_CENTER.align_size_within_rect(size, within);
        let lowest = if is_row { inside } else { inside.with_min_y(inside.max.y - taken.y) };
        let is_taken = self.button.is_some_and(|it| it.pressed(ui, at(button_size, lowest)));
        let cross = Button::new("dismiss", say!("window-dismiss")).only_icon(Icon::Close);
        if self.has_cross && cross.fill(PAPER).pressed(ui, at(Vec2::splat(side), strip)) {
            return Some(Answer::Dismissed);
        }
        is_taken.then_some(Answer::Taken)
    }
}

fn show_words(ui: &mut Ui, room: Rect, words: Text) {
    let room = room.shrink2(MARGIN);
    let height = match words.height(ui.painter(), room.width()).floor() {
        height if height <= room.height() => height,
        _ => words.height(ui.painter(), width_beside_bar(room.width())),
    };
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("banner").max_rect(room));
    scroll_if_low(ui, Id::unique("banner"), height, |ui| {
        if height > room.height() {
            follow_page_keys(ui);
        }
        let place = ui.max_rect();
        words.wrapped(ui, place, Align2::LEFT_CENTER);
    });
}
