//! A table on a page that scrolls. Only the rows in view are laid out.

use egui::accesskit::Role;
use egui::{Align2, Rect, Ui, vec2};
use pocketcade_analysis::{Column, Table};
use pocketcade_ui::theme::{GAP, TARGET, least_target, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, describe, group, row};
use pocketcade_ui::words::{say, text};
use pocketcade_words::Message;

use crate::words::{exact, to_figures};

const HEADING: f32 = 40.0;
/// The height of a row that has no button.
const LINE: f32 = 26.0;
/// The least width of a column, if all names are short and if they are not.
const WIDTHS: [f32; 2] = [48.0, 84.0];

/// Columns that do not fit are turned to like pages, so that nothing scrolls sideways.
#[derive(Default)]
pub(in crate::window) struct Rows {
    /// How often the page has been turned.
    turns: usize,
}

impl Rows {
    /// The `pinned` column is on every page, and it opens on the page of the `main` one. Returns
    /// the row whose button for removal was pressed.
    pub(in crate::window) fn show(
        &mut self,
        ui: &mut Ui,
        table: &Table,
        pinned: Option<usize>,
        main: usize,
        can_remove: bool,
    ) -> Option<usize> {
        let button = if can_remove { least_target(ui.ctx()) } else { 0.0 };
        let height = button.max(LINE);
        let columns = self.turn(ui, table, pinned, main, ui.available_width() - button);
        let room = row(ui, HEADING + table.rows() as f32 * height);
        let (view, width) = (ui.clip_rect(), (room.width() - button) / columns.len() as f32);
        let ui =
            &mut group(ui, "table", room, Role::Table, &say!("notebook-rows", rows = table.rows()));
        let cell = |line: Rect, index: usize| {
            let corner = line.min + vec2(index as f32 * width, 0.0);
            Rect::from_min_size(corner, vec2(width, line.height())).shrink2(vec2(3.0, 0.0))
        };

        // The headings stay in view.
        let top = view.min.y.min(room.max.y - HEADING).max(room.min.y);
        let head = room.with_min_y(top).with_max_y(top + HEADING);
        let headings = &mut group(ui, "headings", head, Role::Row, "");
        headings.painter().rect_filled(head, 4.0, palette().button);
        for (index, column) in columns.iter().enumerate() {
            heading(headings, cell(head, index), column);
        }

        // One more is laid out at each end, for the Tab key to reach.
        let at = |y: f32| ((y - room.min.y - HEADING) / height) as usize;
        let shown = at(head.max.y).saturating_sub(1)..(at(view.max.y) + 2).min(table.rows());
        ui.shrink_clip_rect(view.with_min_y(head.max.y));
        let mut removed = None;
        for number in shown {
            let top = room.min.y + HEADING + number as f32 * height;
            let mut line = room.with_min_y(top).with_max_y(top + height);
            let ui = &mut group(ui, number, line, Role::Row, "");
            if number % 2 == 1 {
                ui.painter().rect_filled(line, 4.0, palette().panel);
            }
            for (index, column) in columns.iter().enumerate() {
                value(ui, cell(line, index), column.values[number]);
            }
            if can_remove && remove(ui, line.cut_right(button), number) {
                removed = Some(number);
            }
        }
        removed
    }

    /// The columns that fit `width`, and a button for the others.
    fn turn<'a>(
        &mut self,
        ui: &mut Ui,
        table: &'a Table,
        pinned: Option<usize>,
        main: usize,
        width: f32,
    ) -> Vec<&'a Column> {
        let is_long = table.columns.iter().any(|it| it.name.chars().count() > 6);
        let fitting = (width / WIDTHS[usize::from(is_long)]) as usize;
        let turned = Vec::from_iter((0..table.columns.len()).filter(|&it| Some(it) != pinned));
        let (count, main) = (turned.len(), turned.iter().position(|&it| it == main).unwrap_or(0));
        let pages = count.div_ceil(fitting.saturating_sub(usize::from(pinned.is_some())).max(1));
        if pages <= 1 {
            return table.columns.iter().collect();
        }
        let each = count.div_ceil(pages);
        let last = count.min(((main / each + self.turns) % pages + 1) * each);
        let first = last - each;
        let place = say!(
            "notebook-columns",
            is_one = each == 1,
            first = first + 1,
            last = last,
            count = count
        );
        let others = Button::new("columns", place).icon(Icon::Forward).text_size(14.0);
        let room = row(ui, TARGET);
        self.turns += usize::from(others.pressed(ui, room));
        pinned.iter().chain(&turned[first..last]).map(|&index| &table.columns[index]).collect()
    }
}

fn heading(ui: &mut Ui, mut cell: Rect, column: &Column) {
    describe(ui, cell, Role::ColumnHeader, &column.heading(), "");
    if !column.unit.is_empty() {
        let place = cell.shrink2(vec2(0.0, 2.0)).cut_bottom(14.0);
        Text::new(format!("({})", column.unit), 12.0).inscribe(
            ui.painter(),
            place,
            Align2::RIGHT_CENTER,
        );
        cell.max.y = place.min.y;
    }
    let name = Text::new(&column.name, 14.0).bold();
    if name.width(ui.painter()) < 1.3 * cell.width() {
        name.inscribe(ui.painter(), cell, Align2::RIGHT_CENTER);
    } else {
        name.inscribe_lines(&ui.painter_at(cell), cell, Align2::LEFT_CENTER);
    }
}

fn value(ui: &mut Ui, cell: Rect, value: f64) {
    if !value.is_finite() {
        Text::new("–", 14.0).dim().inscribe(ui.painter(), cell, Align2::RIGHT_CENTER);
        return describe(ui, cell, Role::Cell, &say!("notebook-no-value"), "");
    }
    let figures = if cell.width() > WIDTHS[1] - GAP { 6 } else { 4 };
    let digits = text(&Message::verbatim(exact(to_figures(value, figures))));
    describe(ui, cell, Role::Cell, &digits, "");
    Text::new(digits, 14.0).inscribe(ui.painter(), cell, Align2::RIGHT_CENTER);
}

fn remove(ui: &mut Ui, place: Rect, number: usize) -> bool {
    let ui = &mut group(ui, "remove", place, Role::Cell, "");
    let button = Button::new("remove", say!("notebook-remove-row", number = number + 1));
    let response = button.only_icon(Icon::Close).fill(palette().panel).at(ui, place);
    if response.gained_focus() {
        ui.scroll_to_rect(place.with_min_y(place.min.y - HEADING), None);
    }
    response.clicked()
}
