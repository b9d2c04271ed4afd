//! The rows of a word list as they were read. Each can be changed or removed.

use egui::accesskit::Role;
use egui::{Align2, Rect, Stroke, Ui, vec2};
use pocketcade_ui::theme::{GAP, TARGET, least_target, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, group, row};
use pocketcade_ui::words::{say, text};

use crate::deck::label::{LONGEST_LABEL, shortened};
use crate::library::Own;
use crate::list::{Entry, Note, WordList};
use crate::window::form;
use crate::window::script::masked;

/// In less width, a pair's two labels stand one above the other.
const FOR_TWO_COLUMNS: f32 = 216.0;
const LABEL: f32 = 16.0;
const NOTE: f32 = 13.0;
/// The most characters in what is said of a row.
const LONGEST_NOTE: usize = 90;

#[derive(Default)]
pub(super) struct Table {
    /// The line that is being changed, and what has been typed for it.
    editing: Option<(usize, [String; 2])>,
    shows_only_notes: bool,
}

/// What was done to a row.
enum Edit {
    Labels([String; 2]),
    Removal,
}

impl Table {
    /// Only the rows near the screen are laid out, as there may be thousands.
    pub(super) fn show(&mut self, ui: &mut Ui, own: &mut Own) {
        let notes = own.list.notes().count();
        self.shows_only_notes &= notes > 0;
        if notes > 0 {
            let label = say!("pairs-own-only-notes", count = notes);
            self.shows_only_notes ^= form::switch(ui, "notes", label, self.shows_only_notes);
        }
        let is_shown = |entry: &&Entry| {
            !self.shows_only_notes || entry.note.is_some() || self.is_editing(entry)
        };
        let entries = own.list.entries.iter().filter(is_shown);
        let entries = Vec::from_iter(entries.map(|entry| (entry, self.height(ui, entry))));
        if entries.is_empty() {
            return;
        }
        let mut room = row(ui, entries.iter().map(|(_, height)| height + GAP).sum::<f32>() - GAP);
        let near = form::near(ui);
        let ui =
            &mut group(ui, "rows", room.intersect(near), Role::Group, &say!("pairs-own-table"));
        let mut edited = None;
        for (entry, height) in entries {
            let place = room.cut_top(height);
            if place.intersects(near) || self.is_editing(entry) {
                edited =
                    self.entry(ui, place, entry, &own.list).map(|edit| (entry, edit)).or(edited);
            }
        }
        let Some((entry, edit)) = edited else { return };
        let (span, text) = match edit {
            Edit::Labels(labels) => {
                (entry.row.span.clone(), own.list.row(&labels, &entry.row.cells))
            }
            Edit::Removal => (entry.row.span.clone(), own.list.toggled(entry)),
        };
        own.change_rows(|list| list.replace_range(span, &text));
    }

    fn is_editing(&self, entry: &Entry) -> bool {
        self.editing.as_ref().is_some_and(|(line, _)| *line == entry.row.line)
    }

    fn height(&self, ui: &Ui, entry: &Entry) -> f32 {
        let width = ui.available_width() - least_target(ui.ctx()) - GAP;
        let own = match self.editing.as_ref().filter(|_| self.is_editing(entry)) {
            Some((_, labels)) => {
                labels.iter().map(|it| form::box_height(ui, it, width)).sum::<f32>() + GAP
            }
            None => (label_heights(entry, width - 2.0 * GAP).1 + GAP).max(TARGET),
        };
        own + entry.note.map_or(0.0, |_| note_height(ui.available_width()) + GAP)
    }

    fn entry(
        &mut self,
        ui: &mut Ui,
        mut place: Rect,
        entry: &Entry,
        list: &WordList,
    ) -> Option<Edit> {
        let line = entry.row.line;
        if let Some((note, remark)) = entry.note.zip(list.remark_on(entry)) {
            let colour = if entry.is_pair() || note.is_harmless() {
                palette().dim_text
            } else {
                palette().red
            };
            let (room, note) =
                (place.cut_bottom(note_height(place.width())), Text::new(text(&remark), NOTE));
            note.colour(colour).fitting(ui.painter(), room).wrapped(ui, room, Align2::LEFT_TOP);
        }
        let end = place.cut_right(least_target(ui.ctx()));
        if let Some((_, labels)) = self.editing.as_mut().filter(|(own, _)| *own == line) {
            let mut is_changed = false;
            for (side, label) in labels.iter_mut().enumerate() {
                let place = place.cut_top(form::box_height(ui, label, place.width()));
                let name = say!("pairs-own-card", side = side);
                // One that is too long must be seen whole to be shortened.
                let limit = label.chars().count().max(LONGEST_LABEL);
                is_changed |= form::line_box(ui, place, &name, label, limit).changed();
            }
            // A row with no text would vanish from under the player's hands.
            let edit = (is_changed && !labels.concat().trim().is_empty())
                .then(|| Edit::Labels(labels.clone()));
            let done = Button::new((line, "end"), say!("pairs-own-row-done")).only_icon(Icon::Tick);
            self.editing.take_if(|_| done.lit(true).pressed(ui, end));
            return edit;
        }

        let [first, second] =
            entry.labels.each_ref().map(|label| shortened(label, LONGEST_LABEL + 1));
        let pair = say!("pairs-pair", first = &*first, second = &*second);
        let button = Button::new(line, say!("pairs-own-edit", name = &*pair)).blank();
        if button.enabled(!entry.row.is_removed).pressed(ui, place) {
            self.editing = Some((line, entry.labels.clone()));
            ui.scroll_to_rect(place.with_max_y(place.min.y + 2.0 * (TARGET + GAP)), None);
        }
        paint(ui, place.shrink2(vec2(GAP, 2.0)), [&first, &second], entry);
        let button = match entry.row.is_removed {
            true => Button::new((line, "end"), say!("pairs-own-bring-back", name = pair))
                .only_icon(Icon::Undo),
            false => Button::new((line, "end"), say!("pairs-own-remove-one", name = pair))
                .only_icon(Icon::Close),
        };
        button.pressed(ui, end).then_some(Edit::Removal)
    }
}

/// A guess at the height of so many `characters`, as thousands of rows cannot all be measured.
fn height_of(characters: usize, size: f32, width: f32) -> f32 {
    (characters as f32 * size / 2.0 / width).ceil().max(1.0) * 1.2 * size
}

fn note_height(width: f32) -> f32 {
    height_of(LONGEST_NOTE, NOTE, width)
}

/// The height of the first label of `entry`, and of both together.
fn label_heights(entry: &Entry, width: f32) -> (f32, f32) {
    let is_stacked = width < FOR_TWO_COLUMNS;
    let column = if is_stacked { width } else { (width - GAP) / 2.0 };
    let height =
        |label: &String| height_of(label.chars().take(LONGEST_LABEL).count() + 1, LABEL, column);
    let [first, second] = entry.labels.each_ref().map(height);
    (first, if is_stacked { first + second } else { first.max(second) })
}

fn paint(ui: &Ui, room: Rect, labels: [&str; 2], entry: &Entry) {
    let colour = if entry.is_pair() { palette().text } else { palette().dim_text };
    let is_lone_title = entry.note == Some(Note::Title) && labels[0] == labels[1];
    let is_stacked = room.width() < FOR_TWO_COLUMNS;
    // Lines that wrap would not show where the second label begins.
    let labels = [labels[0].into(), format!("{}{}", if is_stacked { "= " } else { "" }, labels[1])];
    let cells = if is_stacked {
        let (first, both) = label_heights(entry, room.width());
        room.split_top_bottom_at_fraction(first / both).into()
    } else {
        [0, 1].map(|side| room.piece(2, 1, side))
    };
    for (label, cell) in labels.iter().zip(cells).take(if is_lone_title { 1 } else { 2 }) {
        let painter = ui.painter().with_clip_rect(cell.expand(2.0));
        let label = Text::new(masked(ui.ctx(), label), LABEL).colour(colour);
        label.inscribe_lines(&painter, cell, Align2::LEFT_CENTER);
    }
    if entry.row.is_removed {
        ui.painter().hline(room.x_range(), room.center().y, Stroke::new(1.0, colour));
    }
}
