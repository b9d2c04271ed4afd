//! The game's first screen, which shows what there is to play.

use egui::{Align2, Ui, UiBuilder, Vec2};
use pocketcade_console::Console;
use pocketcade_kernel::Key;
use pocketcade_ui::theme::GAP;
use pocketcade_ui::widgets::{Button, Cut, Icon, Sketch, Text, picture, row};
use pocketcade_ui::words::say;
use pocketcade_ui::{Intent, Intents};

use super::{Choices, Page, are_offered};
use crate::window::buttons::is_chosen;
use crate::window::layout::is_narrow;
use crate::window::posters::wheel;
use crate::window::shapes::Shapes;

const WIDTH: f32 = 420.0;
const WHEEL: f32 = 96.0;

impl Choices {
    /// Returns the height that it took.
    pub(in crate::window) fn front_page(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        shapes: Shapes,
        intents: &mut Intents,
    ) -> f32 {
        let room = ui.max_rect().at_most(Vec2::new(WIDTH, f32::INFINITY));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
        let has_choice = are_offered(console);
        Text::new(say!("sudoku-title"), 24.0).bold().paragraph(ui, Align2::CENTER_CENTER);
        let first = has_choice.then(|| self.usual(ui, console, intents)).flatten();
        let wants_focus = std::mem::take(&mut self.wants_focus);
        if let Some(first) = first.filter(|_| wants_focus) {
            first.request_focus();
            first.scroll_to_me(None);
        }
        shapes_rule(ui, shapes);
        if is_chosen(ui, None, Button::new("start", say!("sudoku-view-start")).icon(Icon::Play)) {
            intents.input(Key::Enter);
        }
        if has_choice {
            self.unfinished.show(ui, intents);
            ui.separator();
            let more = Button::new("more", say!("sudoku-view-more-puzzles"));
            if is_chosen(ui, None, more) || self.page != Page::Puzzles {
                intents.push(Intent::Chooser);
            }
        }
        ui.cursor().top() - room.top()
    }
}

/// What the levels are, with their picture where there is room.
fn shapes_rule(ui: &mut Ui, shapes: Shapes) {
    let rule = say!("sudoku-view-first-rule");
    if is_narrow(ui) {
        ui.label(rule);
        return;
    }
    let mut room = row(ui, WHEEL);
    let square = room.cut_left(WHEEL);
    wheel(Sketch::new(ui.painter(), square), shapes);
    picture(ui, square, &say!("sudoku-view-wheel"));
    room.min.x += GAP;
    Text::new(rule, 15.0).wrapped(ui, room, Align2::LEFT_CENTER);
}
