//! The room with its panel of tabs, as they share the screen.

use egui::{Align2, Rect, Ui};
use pocketcade_ui::instruments;
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::widgets::{Cut, Text};
use pocketcade_ui::words::say;

use super::column::{MOST_WIDTH, scrolling};
use super::{Bench, Lab, Tab, controls, graphs, lesson, outputs};
use crate::game::Mechanics;

const PANEL_WIDTH: f32 = 340.0;
const LEAST_TAB: f32 = 52.0;
/// Under the room, the panel takes no more height than this.
const UPRIGHT_PANEL: f32 = 380.0;
/// A page at least this high has room for the graph under the lesson.
const TALL_PAGE: f32 = 430.0;

impl Lab {
    pub(super) fn workbench(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let mut left = ui.max_rect();
        let is_wide = left.width() > 1.15 * left.height();
        let needs_page = self.tab == Tab::Notebook && (!is_wide || left.height() < TALL_PAGE);
        if bench.is_cramped || needs_page {
            return self.column(ui, bench);
        }
        let most_heading = (0.12 * left.height()).max(TARGET);
        let mut panel = if is_wide {
            let most = if self.tab == Tab::Notebook { MOST_WIDTH } else { PANEL_WIDTH };
            left.cut_right(most.min(0.42 * left.width()))
        } else {
            let shared = left.height() - TARGET - controls::height(left.width()) - 3.0 * GAP;
            let share = match self.tab {
                Tab::Edit if self.editor.shows_lesson => 0.72,
                Tab::Graphs => 0.62,
                _ => 0.5,
            };
            left.cut_bottom((share * shared).min(UPRIGHT_PANEL))
        };
        let question = Text::new(bench.question(), if left.width() < 600.0 { 16.0 } else { 24.0 });
        let needed = question.height(ui.painter(), left.width());
        let heading = left.cut_top(needed.clamp(TARGET, most_heading));
        question.fitting(ui.painter(), heading).wrapped(ui, heading, Align2::CENTER_CENTER);
        controls::show(ui, left.cut_bottom(controls::height(left.width())), bench);
        self.field(ui, left, bench, (left.width() / 34.0).clamp(11.0, 16.0));

        if !bench.is_embedded {
            self.tabs(ui, panel.cut_top(Self::tabs_height(panel.width(), bench)), bench);
        }
        scrolling(ui, (self.tab, bench.run.0), panel, |ui| {
            self.tab_page(ui, panel.height(), bench)
        });
    }

    /// What is under the tabs, of which this `height` is in view.
    pub(super) fn tab_page(&mut self, ui: &mut Ui, height: f32, bench: &mut Bench) {
        let bottom = ui.cursor().min.y + height - 1.0;
        match self.tab {
            Tab::Try if bench.game.homework.is_some() => {
                self.assignment.way_back(ui);
                self.pupil.task_page(ui, bench);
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
                    (Some(_), Some(_)) => self.pupil.task_page(ui, bench),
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

    /// They go into more rows where one would make their names too small.
    pub(super) fn tabs_height(width: f32, bench: &Bench) -> f32 {
        instruments::tabs_height(offered_tabs(bench.game).len(), LEAST_TAB, width)
    }

    pub(super) fn tabs(&mut self, ui: &mut Ui, room: Rect, bench: &mut Bench) {
        let tabs = offered_tabs(bench.game);
        let pressed = instruments::tabs(ui, room, &say!("mechanics-tabs"), &tabs, self.tab, 14.0);
        self.tab = pressed.unwrap_or(self.tab);
        // What is edited is the start.
        if pressed == Some(Tab::Edit) {
            bench.press('n');
        }
    }
}

fn offered_tabs(game: &Mechanics) -> Vec<(Tab, String)> {
    let is_pupil = game.homework.is_some();
    let tabs = [
        Some((Tab::Try, if is_pupil { say!("homework-tab") } else { say!("mechanics-try") })),
        graphs::Graphs::has_any(game).then(|| (Tab::Graphs, say!("mechanics-graphs"))),
        Some((Tab::Notebook, say!("notebook-tab"))),
        Some((Tab::Show, say!("mechanics-show"))),
        (!is_pupil).then(|| (Tab::Edit, say!("mechanics-edit"))),
    ];
    tabs.into_iter().flatten().collect()
}
