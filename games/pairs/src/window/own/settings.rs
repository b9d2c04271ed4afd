//! How a deck's list is read, and the languages that its sides are spoken in.

use egui::Ui;
use pocketcade_ui::words::say;

use crate::deck::label::shortened;
use crate::languages::Language;
use crate::library::Own;
use crate::list::Separator;
use crate::window::form::{picker, switch};

/// More columns than these are not offered.
const MOST_COLUMNS: usize = 12;

pub(super) fn layout(ui: &mut Ui, own: &mut Own) {
    if own.sheet().list.trim().is_empty() {
        return;
    }
    let names =
        (0..=Separator::USUAL.len()).map(|index| say!("pairs-own-separator-name", index = index));
    let chosen = Separator::USUAL.iter().position(|&it| Some(it) == own.list.separator);
    let name = say!("pairs-own-separator");
    if let Some(index) =
        picker(ui, &name, &Vec::from_iter(names), chosen.unwrap_or(Separator::USUAL.len()))
    {
        own.change(|sheet| {
            (sheet.layout.separator, sheet.layout.columns) =
                (Separator::USUAL.get(index).copied(), None)
        });
    }

    let example = own
        .list
        .entries
        .iter()
        .find(|entry| entry.row.cells.len() > 1)
        .map(|entry| &entry.row.cells);
    let column = |index: usize| {
        let example = example.and_then(|cells| cells.get(index)).map(|cell| shortened(cell, 12));
        format!("{} {}", index + 1, example.unwrap_or_default())
    };
    let columns = Vec::from_iter((0..own.list.width().min(MOST_COLUMNS)).map(column));
    for side in [0, 1] {
        let mut chosen = own.list.columns;
        if let Some(column) =
            picker(ui, &say!("pairs-own-column", side = side), &columns, chosen[side])
        {
            // Choosing the other side's column swaps the two.
            if chosen[1 - side] == column {
                chosen.reverse();
            }
            chosen[side] = column;
            own.change(|sheet| sheet.layout.columns = Some(chosen));
        }
    }

    let has_heading = own.list.has_heading;
    if switch(ui, "heading", say!("pairs-own-heading"), has_heading) {
        own.change(|sheet| sheet.layout.has_heading = Some(!has_heading));
    }
}

pub(crate) fn languages(ui: &mut Ui, own: &mut Own) {
    let codes = Language::ALL.iter().map(|language| language.code);
    let mut named =
        Vec::from_iter(codes.map(|code| (say!("pairs-language", code = code), Some(code))));
    named.sort_unstable();
    named.insert(0, (say!("pairs-own-no-language"), None));
    let (names, codes): (Vec<_>, Vec<_>) = named.into_iter().unzip();
    for (side, language) in own.sheet().languages(&own.list).into_iter().enumerate() {
        let chosen = codes.iter().position(|&code| code == language.as_deref()).unwrap_or(0);
        if let Some(index) = picker(ui, &say!("pairs-own-language", side = side), &names, chosen) {
            own.change(|sheet| sheet.languages[side] = codes[index].map(String::from));
        }
    }
}
