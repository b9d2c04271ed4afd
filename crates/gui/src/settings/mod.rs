//! The dialog of the settings that belong to no game.

pub(crate) mod look;

use egui::accesskit::Role;
use egui::{Align2, Context, Response, Ui};
use pocketcade_console::{Change, Console};
use pocketcade_ui::theme::{GAP, least_target};
use pocketcade_ui::widgets::{Button, Cut, Text, fitting, group, row};
use pocketcade_ui::words::say;
use pocketcade_ui::{Intent, Intents};

use self::look::{Choice, TEXT_SIZE, THEME};
use crate::chrome::Toolbar;
use crate::dialog;

pub(crate) fn show(
    ctx: &Context,
    console: &Console,
    toolbar: &Toolbar,
    has_keyboard: bool,
    intents: &mut Intents,
) {
    let is_closed = dialog::show(ctx, "settings", &say!("window-settings"), has_keyboard, |ui| {
        // First, so that the way back from the largest text never needs scrolling.
        let percent = |size: &str| say!("window-percent", size = size);
        let sizes = options(&TEXT_SIZE, console, percent);
        let first = radio_group(ui, "size", &say!("window-text-size"), sizes, intents);
        for (index, (button, intent)) in toolbar.folded().enumerate() {
            ui.add_space(if index == 0 { 2.0 * GAP } else { 0.0 });
            if button.in_row(ui).clicked() {
                intents.push(Intent::Settings);
                intents.push(intent);
            }
        }
        let themes = options(&THEME, console, |theme| say!("window-theme-name", theme = theme));
        radio_group(ui, "theme", &say!("window-theme"), themes, intents);
        let language = |(code, name)| {
            (name, code == console.settings().language(), Intent::Change(Change::Language(code)))
        };
        let languages = console.settings().languages().into_iter().map(language).collect();
        radio_group(ui, "language", &say!("window-language"), languages, intents);

        ui.add_space(GAP);
        ui.separator();
        if Button::new("licences", say!("window-licences")).in_row(ui).clicked() {
            intents.push(Intent::Licences);
        }
        first
    });
    if is_closed {
        intents.push(Intent::Settings);
    }
}

/// The name of each, whether it is the chosen one, and what chooses it.
type Options = Vec<(String, bool, Intent)>;

fn options<T>(choice: &Choice<T>, console: &Console, name: impl Fn(&str) -> String) -> Options {
    let (chosen, values) = (choice.index(console), choice.values.iter().enumerate());
    values.map(|(index, it)| (name(it.0), index == chosen, choice.choosing(index))).collect()
}

/// Returns the chosen button.
fn radio_group(
    ui: &mut Ui,
    id: &str,
    name: &str,
    options: Options,
    intents: &mut Intents,
) -> Option<Response> {
    ui.add_space(GAP);
    Text::new(name, 16.0).dim().paragraph(ui, Align2::LEFT_TOP);
    let side = least_target(ui.ctx());
    let widths = options.iter().map(|(name, ..)| Text::new(name, 16.0).width(ui.painter()));
    let rows =
        options.len().div_ceil(fitting(ui.available_width(), widths.fold(side, f32::max) + GAP));
    let (columns, room) = (options.len().div_ceil(rows), row(ui, rows as f32 * (side + GAP) - GAP));
    let (ui, mut chosen) = (&mut group(ui, id, room, Role::RadioGroup, name), None);
    for (index, (name, is_on, intent)) in options.into_iter().enumerate() {
        let button = Button::new(index, name).role(Role::RadioButton).on(is_on);
        let response = button.at(ui, room.piece(columns, rows, index));
        if response.clicked() {
            intents.push(intent);
        }
        chosen = is_on.then_some(response).or(chosen);
    }
    chosen
}
