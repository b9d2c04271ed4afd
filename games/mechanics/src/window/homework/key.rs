//! The link and the key, once every pupil's scene has been tried.

use egui::accesskit::Role;
use egui::{Align2, Ui};
use pocketcade_analysis::{Column, Table};
use pocketcade_console::Request;
use pocketcade_export as export;
use pocketcade_ui::Intent;
use pocketcade_ui::theme::{GAP, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, group, places, row};
use pocketcade_ui::words::{has_decimal_comma, say};
use pocketcade_words::Message;

use super::paragraph;
use crate::cartridge::NAME;
use crate::homework::{self, Key, proposal};
use crate::window::logbook::stem;
use crate::window::{Bench, form};

const LINE: f32 = 18.0;
/// No more pupils than this are named in a fault.
const MOST_NAMED: usize = 6;

pub(super) fn show(ui: &mut Ui, key: &Key, can_share: bool, bench: &mut Bench) {
    let is_ready = key.is_finished() && key.faults.is_empty();
    let colour = if key.faults.is_empty() { palette().text } else { palette().red };
    paragraph(ui, Text::new(status(key), 16.0).colour(colour));

    let (places, stem) = (places(ui, 3, 110.0), stem(bench.game));
    let request = |pupil| Request::of(NAME, homework::options(&key.set, pupil));
    let link = Button::new("link", say!("homework-link", is_copied = can_share)).icon(Icon::Share);
    if link.lit(is_ready).enabled(is_ready).pressed(ui, places[0]) {
        // Any address will do, as the file is opened in Pocketcade and not in a browser.
        let file = format!("pocketcade://homework{}\n", request(None).link(&[]));
        let file = Intent::SaveFile(format!("{stem}-homework.txt"), file.into());
        bench.intents.push(if can_share { Intent::Share } else { file });
    }
    let table = numbered(key);
    let download = Button::new("key", say!("homework-key-file")).icon(Icon::Download);
    if download.enabled(key.is_finished()).pressed(ui, places[1]) {
        bench.intents.push(Intent::SaveFile(format!("{stem}-key.csv"), csv(&table)));
    }
    let preview = Button::new("preview", say!("homework-preview")).icon(Icon::Play);
    if preview.enabled(is_ready).pressed(ui, places[2]) {
        bench.intents.push(Intent::Open(request(Some(1))));
    }
    paragraph(ui, Text::new(say!("homework-caution", is_copied = can_share), 13.0).dim());
    paragraph(ui, Text::new(say!("homework-key"), 16.0).bold());
    rows(ui, &table);
}

/// Whether the homework can be given, and if not, why.
pub(super) fn status(key: &Key) -> String {
    match key.faults.first() {
        _ if !key.is_finished() => say!("homework-trying"),
        Some((first, cause)) => {
            let named = key.faults.iter().take(MOST_NAMED).map(|&(pupil, _)| pupil);
            let more = key.faults.get(MOST_NAMED).map(|_| Message::verbatim("…"));
            let pupils = Message::list(named.map(Message::verbatim).chain(more));
            say!(
                "homework-faults",
                count = key.faults.len(),
                pupils = pupils,
                first = *first,
                cause = cause.clone()
            )
        }
        None => {
            let apart = |margin| proposal::count_apart(key.answers(), margin);
            // One answer that is within the tolerance of them all would do for the whole class.
            let different = if apart(key.tolerance()) > 1 { apart(proposal::SAME) } else { 1 };
            say!("homework-ready", different = different, pupils = key.pupils)
        }
    }
}

fn numbered(key: &Key) -> Table {
    let values = (1..=key.answers().len() as u32).map(f64::from).collect();
    let numbers = Column { name: say!("homework-pupil"), unit: String::new(), values };
    Table { columns: [numbers].into_iter().chain(key.table.columns.iter().cloned()).collect() }
}

fn csv(table: &Table) -> Vec<u8> {
    let values = table.columns[1..].iter().map(|it| export::Column::new(it.heading(), ""));
    let mut file = export::Table::new(
        [export::Column::count(&table.columns[0].name)].into_iter().chain(values),
    );
    for row in 0..table.rows() {
        file.push(&Vec::from_iter(table.columns.iter().map(|it| it.values[row])));
    }
    file.to_csv(has_decimal_comma())
}

fn rows(ui: &mut Ui, table: &Table) {
    let (width, height) = (table.columns.len(), 1 + table.columns[0].values.len());
    let all = row(ui, height as f32 * (LINE + GAP));
    let ui = &mut group(ui, "key", all, Role::Table, &say!("homework-key"));
    for line in 0..height {
        let place = all.piece(1, height, line);
        if line % 2 == 1 {
            ui.painter().rect_filled(place.expand(GAP / 2.0), 0.0, palette().panel);
        }
        let ui = &mut group(ui, line, place, Role::Row, "");
        for (index, column) in table.columns.iter().enumerate() {
            let (role, cell) = match line.checked_sub(1).map(|pupil| column.values[pupil]) {
                None => (Role::ColumnHeader, Text::new(column.heading(), 14.0).bold()),
                Some(value) if value.is_nan() => (Role::Cell, Text::new("–", 14.0)),
                Some(value) => (Role::Cell, Text::new(form::digits(value), 14.0)),
            };
            let place = place.piece(width, 1, index);
            cell.line(&mut group(ui, index, place, role, ""), place, Align2::RIGHT_CENTER);
        }
    }
}
