//! The room with its panel of tabs, as they share the screen.

use egui::{Align2, Rect, ScrollArea, Ui, UiBuilder};
use pocketcade_ui::instruments;
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::widgets::{Cut, Text, follow_page_keys, reveal_focus, row};
use pocketcade_ui::words::{say, text};

use super::{Bench, Lab, Tab, controls, graphs, lesson, outputs};

const PANEL_WIDTH: f32 = 340.0;
const NOTEBOOK_WIDTH: f32 = 620.0;
/// Under the room, the panel takes no more height than this.
const UPRIGHT_PANEL: f32 = 380.0;
/// A page at least this high has room for the graph under the lesson.
const TALL_PAGE: f32 = 430.0;

impl Lab {
    pub(super) fn workbench(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let mut left = ui.max_rect();
        let is_wide = left.width() > 1.15 * left.height();
        if self.tab == Tab::Notebook && (!is_wide || left.height() < TALL_PAGE) {
            return self.notebook_alone(ui, bench);
        }
        let mut panel = if is_wide {
            let most = if self.tab == Tab::Notebook { NOTEBOOK_WIDTH } else { PANEL_WIDTH };
            left.cut_right(most.min(0.42 * left.width()))
        } else {
            let shared = left.height() - 2.0 * TARGET - 3.0 * GAP;
            let share = match self.tab {
                Tab::Edit if self.editor.shows_lesson => 0.72,
                Tab::Graphs => 0.62,
                _ => 0.5,
            };
            left.cut_bottom((share * shared).min(UPRIGHT_PANEL))
        };
        let heading = left.cut_top(TARGET);
        let lesson = &bench.game.setup.lesson;
        let said = text(lesson.question.as_ref().unwrap_or(&lesson.title));
        let size = if heading.width() < 600.0 { 16.0 } else { 24.0 };
        Text::new(said, size).fitting(ui.painter(), heading).wrapped(
            ui,
            heading,
            Align2::CENTER_CENTER,
        );
        controls::show(ui, left.cut_bottom(TARGET), bench);
        self.field(ui, left, bench, (left.width() / 34.0).clamp(11.0, 16.0));

        if !bench.is_embedded {
            self.tabs(ui, panel.cut_top(TARGET), bench);
        }
        let ui =
            &mut ui.new_child(UiBuilder::new().max_rect(panel).id_salt((self.tab, bench.run.0)));
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            follow_page_keys(ui);
            self.tab_page(ui, panel.height(), bench);
            reveal_focus(ui, panel);
        });
    }

    /// What is under the tabs, of which this `height` is in view.
    pub(super) fn tab_page(&mut self, ui: &mut Ui, height: f32, bench: &mut Bench) {
        let bottom = ui.cursor().min.y + height - 1.0;
        match self.tab {
            Tab::Try if bench.game.homework.is_some() => {
                self.assignment.way_back(ui);
                self.desk.task_page(ui, bench);
                self.note_readings(ui, bench);
            }
            Tab::Try => {
                self.note_readings(ui, bench);
                lesson::show(ui, bench);
                if height >= TALL_PAGE || bench.is_embedded {
                    self.graphs.show_lesson(ui, bottom, bench, &mut self.measurements.overlay);
                }
            }
            Tab::Graphs => {
                let speeds = self.survey.as_ref().map(|it| it.speeds).unwrap_or_default();
                self.graphs.show(ui, bottom, bench, speeds, &mut self.measurements.overlay);
                match (&self.measurements.overlay, &bench.game.homework) {
                    (Some(_), Some(_)) => self.desk.task_page(ui, bench),
                    (Some(_), None) => lesson::show(ui, bench),
                    (None, _) => {}
                }
            }
            Tab::Notebook => self.notebook_tab(ui, bench),
            Tab::Show => {
                self.overlays.switches(ui, bench.game);
                self.note_readings(ui, bench);
                outputs::show(ui, bench, &self.logbook);
                if bench.game.homework.is_none() {
                    self.assignment.button(ui, bench);
                }
            }
            Tab::Edit => {
                self.editor.page(ui, bench);
                if self.editor.shows_lesson {
                    self.assignment.button(ui, bench);
                }
            }
        }
    }

    fn notebook_tab(&mut self, ui: &mut Ui, bench: &mut Bench) {
        if let Some(overlay) = self.measurements.show(ui, &mut self.notebook, bench) {
            self.graphs.turn_to(overlay, bench.game);
            self.tab = Tab::Graphs;
            ui.ctx().request_repaint();
        }
    }

    /// On a phone the notebook has the whole screen, and the tabs scroll away with it.
    fn notebook_alone(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let (scope, page) = (ui.scope_id(), ui.max_rect());
        let page = page.at_most(egui::vec2(NOTEBOOK_WIDTH, page.height()));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(page).id_salt(bench.run.0));
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            follow_page_keys(ui);
            let room = row(ui, if page.width() < 280.0 { 2.0 * TARGET + GAP } else { TARGET });
            // They keep their ids, and so the focus, as they come to the top.
            self.tabs(&mut ui.new_child(UiBuilder::new().scope_id(scope)), room, bench);
            self.notebook_tab(ui, bench);
        });
    }

    pub(super) fn tabs(&mut self, ui: &mut Ui, room: Rect, bench: &mut Bench) {
        let is_pupil = bench.game.homework.is_some();
        let mut tabs = vec![
            (Tab::Try, if is_pupil { say!("homework-tab") } else { say!("mechanics-try") }),
            (Tab::Graphs, say!("mechanics-graphs")),
            (Tab::Notebook, say!("notebook-tab")),
            (Tab::Show, say!("mechanics-show")),
            (Tab::Edit, say!("mechanics-edit")),
        ];
        tabs.retain(|(tab, _)| match tab {
            Tab::Edit => !is_pupil,
            Tab::Graphs => graphs::Graphs::has_any(bench.game),
            _ => true,
        });
        let pressed = instruments::tabs(ui, room, &say!("mechanics-tabs"), &tabs, self.tab, 14.0);
        self.tab = pressed.unwrap_or(self.tab);
        // What is edited is the start.
        if pressed == Some(Tab::Edit) {
            bench.press('n');
        }
    }
}
