//! The rows of a page, and fields into which words and numbers are typed.

use egui::accesskit::{Invalid, Role};
use egui::{AsIdSalt, Key, Popup, Rect, RectAlign, TextEdit, Ui};
use pocketcade_console::program::Value;
use pocketcade_ui::theme::{GAP, NARROW, least_target, palette};
use pocketcade_ui::widgets::{Cut, Text, fitting, row};
use pocketcade_ui::words::{has_decimal_comma, say, text};
use pocketcade_words::{Argument, Message};

use crate::words::to_figures;

/// What a button leaves free beside its label.
const PADDING: f32 = 12.0;
/// The size of what a field holds.
const TYPED: f32 = 15.0;

/// Whether what stands side by side on a phone must be stacked.
pub(super) fn is_narrow(ui: &Ui) -> bool {
    ui.available_width() < NARROW + 2.0 * GAP
}

/// Places for buttons, each at least so wide, in which these `labels` need not shrink.
pub(super) fn places_for(ui: &mut Ui, labels: &[String], least: f32) -> Vec<Rect> {
    let size = |label: &str, width| Text::new(label, 14.0).galley(ui.painter(), width).size();
    let words = labels.iter().flat_map(|label| label.split_whitespace());
    let least = words.map(|word| size(word, f32::INFINITY).x + PADDING).fold(least, f32::max);
    let width = ui.available_width() + GAP;
    let rows = labels.len().div_ceil(fitting(ui.available_width(), least)).max(1);
    let columns = labels.len().div_ceil(rows).max(1);
    let heights = labels.iter().map(|it| size(it, width / columns as f32 - GAP - PADDING).y + GAP);
    let height = heights.fold(least_target(ui.ctx()), f32::max);
    let room = row(ui, rows as f32 * (height + GAP) - GAP);
    (0..labels.len()).map(|index| room.piece(columns, rows, index)).collect()
}

/// A whole row for a button with this `label`.
pub(super) fn row_for(ui: &mut Ui, label: &str) -> Rect {
    places_for(ui, &[label.into()], 0.0)[0]
}

/// A row for a field that shows all of `value`, when this much of the width is `taken`.
pub(super) fn row_to_type(ui: &mut Ui, value: &str, taken: f32) -> Rect {
    row(ui, height_to_show(ui, value, ui.available_width() - taken).max(least_target(ui.ctx())))
}

fn height_to_show(ui: &Ui, value: &str, width: f32) -> f32 {
    Text::new(value, TYPED).height(ui.painter(), width - 2.0 * GAP) + 2.0 * GAP
}

/// A row of dim text, at least so high, in place of what is not there.
pub(super) fn hint(ui: &mut Ui, least: f32, text: Text) {
    let room = row(ui, text.height(ui.painter(), ui.available_width()).max(least));
    text.dim().wrapped(ui, room, egui::Align2::CENTER_CENTER);
}

/// A row as high as its text.
pub(super) fn paragraph(ui: &mut Ui, text: Text) {
    text.paragraph(ui, egui::Align2::LEFT_TOP);
}

/// A field for words. Returns what was typed, on Enter or once the field is left.
pub(super) fn words(
    ui: &mut Ui,
    id: impl AsIdSalt,
    rect: Rect,
    name: &str,
    value: &str,
) -> Option<String> {
    field(ui, id, rect, name, value, &|_| None)
}

/// A field for a number, with a decimal point or comma. What is no number stays there in red, with
/// the reason above it.
pub(super) fn number(
    ui: &mut Ui,
    id: impl AsIdSalt,
    rect: Rect,
    name: &str,
    value: f64,
) -> Option<f64> {
    parse(&field(ui, id, rect, name, &digits(value), &|typed| parse(typed).err())?).ok()
}

/// A field for a number or a formula, which it returns as a scene file has it. What has a `refusal`
/// stays there in red.
pub(super) fn formula(
    ui: &mut Ui,
    id: impl AsIdSalt,
    rect: Rect,
    name: &str,
    shown: &str,
    refusal: &dyn Fn(Value) -> Option<String>,
) -> Option<Value> {
    let read = |typed: &str| match parse(typed) {
        Err(_) if typed.contains(|it: char| it.is_alphabetic() || "=*/(".contains(it)) => {
            Ok(format!("={}", typed.trim().trim_start_matches('=')).into())
        }
        number => number.map(Value::from),
    };
    read(&field(ui, id, rect, name, shown, &|typed| read(typed).map_or_else(Some, refusal))?).ok()
}

/// A number as a field shows it, to five figures.
pub(super) fn digits(value: f64) -> String {
    let value = to_figures(value, 5);
    let is_plain = value == 0.0 || (1e-4..1e6).contains(&value.abs());
    let digits = if is_plain { value.to_string() } else { format!("{value:e}") };
    text(&Message::verbatim(Argument::Decimal(digits)))
}

pub(super) fn with_unit(name: String, unit: &str) -> String {
    if unit.is_empty() { name } else { say!("mechanics-with-unit", name = name, unit = unit) }
}

/// Writes a field's name and unit on the left of `cell`, and returns the field's label and place.
pub(super) fn caption(ui: &mut Ui, mut cell: Rect, name: String, unit: &str) -> (String, Rect) {
    let name = with_unit(name, unit);
    let place = cell.cut_right(0.45 * cell.width());
    let caption = Text::new(&name, 13.0).dim().fitting(ui.painter(), cell);
    caption.wrapped(ui, cell, egui::Align2::RIGHT_CENTER);
    (say!("mechanics-type", name = name), place)
}

/// Either sign marks decimals, except where this language could be grouping thousands with it.
fn parse(typed: &str) -> Result<f64, String> {
    let (typed, grouping) =
        (typed.trim().replace('−', "-"), if has_decimal_comma() { '.' } else { ',' });
    let number = typed.replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite());
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let groups = typed.trim_start_matches(['-', '+']).split_once(grouping);
    match (number, groups) {
        (None, _) => Err(say!("mechanics-no-number")),
        (Some(number), Some((lead, rest)))
            if (1..=3).contains(&lead.len())
                && !lead.starts_with('0')
                && rest.len() == 3
                && is_digits(rest) =>
        {
            let (large, small) =
                (typed.replace(grouping, ""), Argument::Decimal(number.to_string()));
            Err(say!("mechanics-which-number", large = large, small = small))
        }
        (Some(number), _) => Ok(number),
    }
}

/// A field for words, in which what has a `fault` stays in red.
pub(super) fn field(
    ui: &mut Ui,
    id: impl AsIdSalt,
    rect: Rect,
    name: &str,
    value: &str,
    fault: &dyn Fn(&str) -> Option<String>,
) -> Option<String> {
    let id = ui.scope_id().with(id);
    // What is being typed is dropped if the value changes by other means.
    let draft = ui.data(|data| data.get_temp::<(String, String)>(id)).filter(|(of, _)| of == value);
    let mut typed = draft.map_or_else(|| value.to_owned(), |(_, typed)| typed);
    // Esc has taken the focus away already, and takes back what was typed.
    if ui.input(|input| input.key_pressed(Key::Escape)) {
        typed = value.to_owned();
    }
    let fault = |typed: &str| if typed == value { None } else { fault(typed) };
    let ink = if fault(&typed).is_none() { palette().text } else { palette().red };
    // It is one line while it is typed into, so that Enter ends that.
    let wraps = !ui.memory(|memory| memory.has_focus(id))
        && (2.0 * (TYPED + GAP)..rect.height() + 1.0).contains(&height_to_show(
            ui,
            &typed,
            rect.width(),
        ));
    let edit = if wraps { TextEdit::multiline } else { TextEdit::singleline }(&mut typed);
    let edit = edit.desired_rows(1).hint_text(name).id(id).text_color(ink).char_limit(400);
    let edit = edit.background_color(palette().panel).margin(GAP).align(egui::Align2::LEFT_CENTER);
    let response = ui.place(rect, edit.min_size(rect.size()).desired_width(rect.width()));
    let fault = fault(&typed);
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(Role::TextInput);
        node.set_label(name);
        if fault.is_some() {
            node.set_invalid(Invalid::True);
        }
    });
    // A fault is told once the typing has ended, and until it goes on.
    let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let is_ended = ui.data_mut(|data| {
        let is_ended = data.get_temp_mut_or_default::<bool>(id);
        *is_ended = is_entered || *is_ended && !response.changed();
        *is_ended
    });
    if let Some(fault) = fault.as_ref().filter(|_| is_ended || !response.has_focus()) {
        Popup::from_response(&response).align(RectAlign::TOP_END).show(|ui| ui.label(fault));
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
        select_all(ui, id, &typed);
    }
    // Only a focused field, or one in red, may show anything but the value that is in force.
    let is_left = fault.is_none() && !ui.memory(|memory| memory.has_focus(id));
    ui.data_mut(|data| match is_left {
        true => data.remove::<(String, String)>(id),
        false => drop(data.insert_temp(id, (value.to_owned(), typed.clone()))),
    });
    let is_done = is_left && (response.lost_focus() || response.changed());
    // The keyboard keeps its place, but a phone's must go away.
    if is_entered && !ui.input(|input| input.has_touch_screen()) {
        response.request_focus();
        select_all(ui, id, &typed);
    }
    (is_done && typed != value).then_some(typed)
}

fn select_all(ui: &Ui, id: egui::Id, typed: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let [start, end] = [0, typed.chars().count()].map(egui::text::CCursor::new);
    state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
    state.store(ui.ctx(), id);
}
