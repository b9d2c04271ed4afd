//! The workbench as one column that scrolls, for large text on a small screen.

use egui::{Align, Align2, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use pocketcade_ui::instruments::presentation;
use pocketcade_ui::theme::{NARROW, least_target};
use pocketcade_ui::widgets::{Cut, Text, follow_page_keys, row};

use super::news::News;
use super::{Bench, Lab, Tab, controls, form, lesson};

/// The least room for the scene with its panel below it, and with its panel beside it.
const ROOMY: [Vec2; 2] = [vec2(NARROW, 420.0), vec2(500.0, 280.0)];
/// A presentation has more controls side by side.
const ROOMY_STAGE: f32 = 340.0;
/// In this width, a low window keeps the scene beside the column.
const TWO_COLUMNS: f32 = 340.0;
pub(super) const MOST_WIDTH: f32 = 620.0;
const SCENE_TEXT: f32 = 11.0;

pub(super) fn is_needed(ui: &Ui) -> bool {
    let size = ui.max_rect().size();
    ROOMY.iter().all(|least| size.x < least.x || size.y < least.y)
        || presentation::is_on(ui.ctx()) && size.x < ROOMY_STAGE
}

impl Lab {
    /// The notebook has the column to itself, under the tabs.
    pub(super) fn column(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let (scope, mut page) = (ui.scope_id(), ui.max_rect());
        let is_presented = presentation::is_on(ui.ctx());
        let has_scene = is_presented || self.tab != Tab::Notebook;
        let is_beside = has_scene && page.width() >= TWO_COLUMNS.max(page.height());
        if is_beside {
            self.field(ui, page.cut_left(0.5 * page.width()), bench, SCENE_TEXT);
        }
        let mut page = page.at_most(vec2(MOST_WIDTH, page.height()));
        // It leaves some of the screen to scroll by.
        let scene_height = (0.85 * page.width()).min(0.7 * page.height());
        let height = page.height();
        if let Some(said) = self.news(bench).filter(|_| has_scene) {
            let news = News::new(ui.painter(), said, 12.0, page, Align2::CENTER_BOTTOM);
            page.cut_bottom(news.place.height());
            news.show(ui);
        }
        let id = (bench.run.0, has_scene, is_presented);
        scrolling(ui, id, page, |ui| {
            if is_presented {
                let room = row(ui, least_target(ui.ctx()));
                presentation::way_out(ui, room);
            }
            if has_scene {
                form::paragraph(ui, Text::new(bench.question(), 15.0));
                if !is_beside {
                    let room = row(ui, scene_height);
                    self.field(ui, room, bench, SCENE_TEXT);
                }
                let room = row(ui, controls::height(ui.available_width()));
                controls::show(ui, room, bench);
            }
            if is_presented {
                return lesson::show(ui, bench);
            }
            let top = ui.cursor().min.y;
            if !bench.is_embedded {
                let (room, open) =
                    (row(ui, Self::tabs_height(ui.available_width(), bench)), self.tab);
                // They keep their ids, and so the focus, as the scene above them comes and goes.
                self.tabs(&mut ui.new_child(UiBuilder::new().scope_id(scope)), room, bench);
                if self.tab != open {
                    ui.scroll_to_rect(room, Some(Align::TOP));
                }
            }
            let left = (height + top - ui.cursor().min.y).min(page.width());
            ui.push_id(self.tab, |ui| self.tab_page(ui, left, bench));
        });
    }
}

/// Lets what `fill` shows scroll in `room`. Each `id` keeps its own place.
pub(super) fn scrolling(
    ui: &mut Ui,
    id: impl egui::AsIdSalt,
    room: Rect,
    fill: impl FnOnce(&mut Ui),
) {
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room).id_salt(id));
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        follow_page_keys(ui);
        fill(ui);
        // The room's handles and rulers do not bring themselves into view, as buttons do.
        let focused = ui.memory(|it| it.focused()).and_then(|id| ui.ctx().read_response(id));
        let hidden = focused.filter(|it| it.gained_focus() && it.interact_rect != it.rect);
        if let Some(widget) = hidden.filter(|it| ui.min_rect().intersects(it.rect)) {
            ui.scroll_to_rect(widget.rect, None);
        }
    });
}
