//! The link and the key, once every pupil's scene has been tried.

use egui::Ui;
use pocketcade_analysis::{Column, Table};
use pocketcade_console::Request;
use pocketcade_ui::Intent;
use pocketcade_ui::theme::palette;
use pocketcade_ui::widgets::{Button, Icon, Text, places};
use pocketcade_ui::words::{has_decimal_comma, say};
use pocketcade_words::Message;

use super::preview::Preview;
use super::{Assignment, paragraph};
use crate::cartridge::NAME;
use crate::homework::{self, Key, proposal};
use crate::window::Bench;
use crate::window::logbook::stem;

/// No more pupils than this are named in a fault.
const MOST_NAMED: usize = 6;

impl Assignment {
    pub(super) fn link_and_key(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let (Some(key), can_share) = (&self.key, self.can_share) else { return };
        let is_ready = key.is_finished() && key.faults.is_empty();
        let colour = if key.faults.is_empty() { palette().text } else { palette().red };
        paragraph(ui, Text::new(status(key), 16.0).colour(colour));

        let (places, stem) = (places(ui, 3, 110.0), stem(bench.game));
        let request = |pupil| Request::of(NAME, homework::options(&key.set, pupil));
        let link =
            Button::new("link", say!("homework-link", is_copied = can_share)).icon(Icon::Share);
        if link.lit(is_ready).enabled(is_ready).pressed(ui, places[0]) {
            // Any address will do, as the file is opened in Pocketcade and not in a browser.
            let file = format!("pocketcade://homework{}\n", request(None).link(&[]));
            let file = Intent::SaveFile(format!("{stem}-homework.txt"), file.into());
            bench.intents.push(if can_share { Intent::Share } else { file });
        }
        let table = numbered(key);
        let download = Button::new("key", say!("homework-key-file")).icon(Icon::Download);
        if download.enabled(key.is_finished()).pressed(ui, places[1]) {
            let bytes = table.for_export().with_count(0).to_download(has_decimal_comma());
            bench.intents.push(Intent::SaveFile(format!("{stem}-key.csv"), bytes));
        }
        let preview = Button::new("preview", say!("homework-preview")).icon(Icon::Play);
        if preview.enabled(is_ready).pressed(ui, places[2]) {
            bench.intents.push(Intent::Open(request(Some(1))));
            self.preview = Preview::On;
        }
        paragraph(ui, Text::new(say!("homework-caution", is_copied = can_share), 13.0).dim());
        paragraph(ui, Text::new(say!("homework-key"), 16.0).bold());
        self.rows.show(ui, &table, Some(0), table.columns.len() - 1, false);
    }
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
