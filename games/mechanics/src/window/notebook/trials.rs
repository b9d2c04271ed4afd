//! The scene's own table, which runs and sweeps fill.

use egui::{Key, Modifiers, Ui};
use pocketcade_analysis::Column;
use pocketcade_ui::theme::{TARGET, palette};
use pocketcade_ui::widgets::{Button, Icon, Text, places, row};
use pocketcade_ui::words::{say, text};
use pocketcade_words::Message;

use super::sweep::Sweep;
use super::{Desk, Page};
use crate::action::Action;
use crate::game::Mechanics;
use crate::notebook::{Change, explanation};
use crate::study::{self, Study};
use crate::window::logbook::stem;
use crate::window::{Bench, form};

#[derive(Default)]
pub(super) struct Trials {
    pub(super) desk: Desk,
    /// The edition of the table and the study that the desk last followed.
    followed: Option<(u64, Study)>,
    sweep: Sweep,
}

impl Trials {
    pub(super) fn show(&mut self, ui: &mut Ui, page: Page, bench: &mut Bench) {
        let (game, notebook) = (bench.game, &bench.game.notebook);
        // A scene that is opened again counts its editions afresh.
        let edition = u64::from(game.run_number) << 32 | u64::from(notebook.edition());
        if self.followed.as_ref().is_none_or(|it| (it.0, &it.1) != (edition, &notebook.study)) {
            self.desk.follow(edition, &with_axes(game), &|| notebook.table());
            self.followed = Some((edition, notebook.study.clone()));
        }
        let stem =
            format!("{} {}", stem(game), say!("notebook-file", scatter = notebook.is_scattered()));
        let study = if page == Page::Table || notebook.len() == 0 {
            self.sweep(ui, bench);
            scatter_notice(ui, game, page);
            self.table(ui, &stem, bench)
        } else {
            scatter_notice(ui, game, page);
            self.unfair_notice(ui, game);
            let title = game.setup.lesson.title.clone();
            let title = say!("notebook-title", title = title, scatter = notebook.is_scattered());
            self.desk.graph(ui, [&title, &stem], bench)
        };
        if let Some(explanation) = explanation(&notebook.study).filter(|_| notebook.len() > 0) {
            form::paragraph(ui, Text::new(text(&explanation), 13.0).dim());
        }
        if let Some(study) = study {
            change(bench, Change::Study(study));
        }
    }

    /// Names the sliders that differ between the rows, but are no part of the graph.
    fn unfair_notice(&self, ui: &mut Ui, game: &Mechanics) {
        let sliders = game.setup.lesson.sliders.iter().zip(&self.desk.table.columns).enumerate();
        let hidden = sliders.filter(|&(index, (_, it))| varies(it) && !self.desk.draws(index));
        let labels = Vec::from_iter(hidden.map(|(_, (slider, _))| slider.label.clone()));
        if !labels.is_empty() {
            let notice = say!("notebook-unfair", sliders = Message::all_of(labels));
            form::paragraph(ui, Text::new(notice, 14.0).colour(palette().red));
        }
    }

    fn sweep(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let (lesson, notebook) = (&bench.game.setup.lesson, &bench.game.notebook);
        if lesson.predictions.is_empty() {
            return;
        }
        let mut room = Vec::new();
        if !lesson.sliders.is_empty() {
            room.push(row(ui, TARGET));
        }
        room.extend(places(ui, room.len() + 1, 70.0));
        if let Some([done, total]) = notebook.progress() {
            let label = say!("notebook-stop", done = done, total = total);
            if Button::new("sweep", label).icon(Icon::Pause).pressed(ui, room[0]) {
                change(bench, Change::Stop);
            }
        } else if let Some(range) =
            self.sweep.buttons(ui, &room, &bench.game.setup, notebook.len() == 0)
        {
            // A graph against a slider that stays put would be one upright line.
            let across = self.desk.column_on(0).map(|index| &self.desk.table.columns[index].name);
            let is_other = |name: &String| {
                *name != range.slider && lesson.sliders.iter().any(|it| it.name == *name)
            };
            if across.is_some_and(is_other) {
                let study = self.desk.with_axis(notebook.study.clone(), 0, range.slider.clone());
                change(bench, Change::Study(study));
            }
            notebook.sweeping(range, &bench.game.setup).for_each(|it| change(bench, it));
        }
        let scatter = Button::new("scatter", say!("notebook-scatter")).on(notebook.has_scatter);
        if scatter.text_size(14.0).pressed(ui, room[room.len() - 1]) {
            change(bench, Change::Scatter(!notebook.has_scatter));
        }
        self.sweep.fields(ui, &bench.game.setup);
    }

    fn table(&mut self, ui: &mut Ui, stem: &str, bench: &mut Bench) -> Option<Study> {
        let (lesson, notebook) = (&bench.game.setup.lesson, &bench.game.notebook);
        let (has_rows, mut study) = (notebook.len() > 0, None);
        if has_rows || notebook.can_undo() {
            let places = places(ui, if has_rows { 4 } else { 2 }, 68.0);
            let undo = Button::new("undo", say!("mechanics-undo")).enabled(notebook.can_undo());
            let is_keyed = !ui.ctx().text_edit_focused()
                && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z));
            if undo.text_size(14.0).pressed(ui, places[0]) || is_keyed && notebook.can_undo() {
                change(bench, Change::Undo);
            }
            let clear = Button::new("clear", say!("notebook-clear")).enabled(has_rows);
            if clear.text_size(14.0).pressed(ui, places[1]) {
                change(bench, Change::Clear);
            }
            if has_rows {
                study = self.desk.table_tools(ui, &places[2..], stem, bench);
            }
        }
        if !has_rows {
            let (measures, sweeps) = (!lesson.predictions.is_empty(), !lesson.sliders.is_empty());
            let hint = say!("notebook-empty", measures = measures, sweeps = sweeps);
            form::paragraph(ui, Text::new(hint, 15.0).dim());
        } else if let Some(row) = self.desk.rows(ui, true) {
            change(bench, Change::Remove(row));
        }
        study
    }
}

fn change(bench: &mut Bench, change: Change) {
    bench.act(Action::Notebook(change));
}

/// Why something was not done, or why a trial has left a cell empty. The room may be out of sight.
pub(super) fn remarks(ui: &mut Ui, game: &Mechanics) {
    let refusal = game.status().filter(|_| game.refusal.is_some());
    for remark in refusal.into_iter().chain(game.notebook.note()) {
        form::paragraph(ui, Text::new(text(&remark), 14.0).colour(palette().red));
    }
}

/// Tells that the run on screen has gone into the table, which is on another tab.
pub(in crate::window) fn new_row(ui: &mut Ui, game: &Mechanics) {
    if let Some(number) = game.notebook.new_row() {
        let said = Text::new(say!("notebook-new-row", number = number), 13.0);
        form::paragraph(ui, said.colour(palette().teal));
    }
}

/// Says where readings have scatter. Without it a fit has next to no uncertainty, so the graph
/// says how to get one.
fn scatter_notice(ui: &mut Ui, game: &Mechanics, page: Page) {
    let (notebook, lesson) = (&game.notebook, &game.setup.lesson);
    let notice = |words| Text::new(words, 13.0).colour(palette().accent);
    if notebook.has_scatter {
        form::paragraph(ui, notice(say!("notebook-scatter-on")));
    } else if notebook.is_scattered() {
        form::paragraph(ui, notice(say!("notebook-scatter-kept")));
    }
    if notebook.is_replaced_by_sweep(lesson) {
        form::paragraph(ui, notice(say!("notebook-replaced")).dim());
    } else if notebook.is_mixed() {
        form::paragraph(ui, notice(say!("notebook-mixed")).colour(palette().red));
    } else if notebook.is_exact() && page == Page::Graph && !lesson.predictions.is_empty() {
        form::paragraph(ui, notice(say!("notebook-exact")).dim());
    }
}

fn varies(column: &Column) -> bool {
    let mut values = column.values.iter().filter(|it| !it.is_nan());
    values.next().is_some_and(|first| values.any(|value| value != first))
}

/// The study. An axis that names no column gets the first slider that varies, or the first reading.
fn with_axes(game: &Mechanics) -> Study {
    let (mut study, sliders) = (game.notebook.study.clone(), game.setup.lesson.sliders.len());
    let table = study.extended(game.notebook.table());
    let is_filled = |it: &&Column| it.values.iter().any(|it| it.is_finite());
    let across = table.columns.iter().take(sliders).find(|it| varies(it));
    let up = table.columns.iter().skip(sliders).find(is_filled);
    for (axis, usual) in [(&mut study.x, across), (&mut study.y, up)] {
        if axis.is_empty() || study::column(&table, axis).is_err() {
            *axis = usual.map(|it| it.heading()).unwrap_or_default();
        }
    }
    study
}
