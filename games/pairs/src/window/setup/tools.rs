//! What stands under the choice: speech, the players' names, and printing.

use egui::{Context, Ui};
use pocketcade_console::{Change, Console};
use pocketcade_export::file_stem;
use pocketcade_export::pdf::Paper;
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::widgets::{Button, Icon, note, places};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents, Platform};
use pocketcade_words::Message;

use super::choice::Choice;
use crate::deck::Deck;
use crate::game::Rules;
use crate::library::Library;
use crate::print;
use crate::window::speech::{self, SPOKEN};
use crate::window::{form, own};
use crate::words::{deck_name, side_name};

#[derive(Default)]
pub(super) struct Tools {
    pub(super) is_printing: bool,
    has_speech: bool,
    /// The languages of the chosen deck that no voice on the device speaks.
    voiceless: Vec<String>,
    /// The names as they are being typed, while their boxes are unfolded.
    names: Option<Vec<String>>,
}

enum Tool {
    Speech,
    Names,
    Print,
}

impl Tools {
    pub(super) const HEIGHT: f32 = TARGET + 2.0 * GAP;

    pub(super) fn update(
        &mut self,
        ctx: &Context,
        console: &mut Console,
        platform: &mut dyn Platform,
        choice: &Choice,
        intents: &mut Intents,
    ) {
        let Some(deck) = &choice.rules.deck else { return };
        self.has_speech = platform.has_speech();
        let on_screen = deck.built_in.map(|_| console.settings().language().to_owned());
        let languages = deck.languages.iter().filter_map(|it| it.clone().or(on_screen.clone()));
        self.voiceless =
            languages.filter(|it| speech::is_on(console) && !platform.has_voice(it)).collect();
        self.voiceless.dedup();
        if std::mem::take(&mut self.is_printing) {
            intents.push(match pdf(ctx, console, deck) {
                Ok(pdf) => Intent::SaveFile(file_name(deck), pdf),
                Err(cause) => Intent::Refuse(say!("window-not-saved", cause = cause)),
            });
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        choice: &mut Choice,
        library: &mut Library,
        intents: &mut Intents,
    ) {
        let (is_spoken, rules) = (self.has_speech && speech::is_on(console), &mut choice.rules);
        self.names.take_if(|_| !rules.is_match());
        let spoken =
            form::quiet_switch("spoken", say!("pairs-view-spoken"), is_spoken).icon(Icon::SoundOn);
        let names = form::quiet_switch("names", say!("pairs-view-names"), self.names.is_some())
            .icon(Icon::People);
        let print = Button::new("print", say!("pairs-view-print")).icon(Icon::Download);
        let tools = [
            self.has_speech.then_some((spoken, Tool::Speech)),
            rules.is_match().then_some((names, Tool::Names)),
            Some((print, Tool::Print)),
        ];
        let tool = form::buttons(ui, 76.0, tools.into_iter().flatten().collect());
        match tool {
            Some(Tool::Speech) => {
                intents.push(Intent::Change(Change::Preference(
                    SPOKEN,
                    if is_spoken { "off" } else { "on" },
                )));
            }
            Some(Tool::Names) => self.names = self.names.is_none().then(|| rules.names.clone()),
            Some(Tool::Print) => self.is_printing = true,
            None => {}
        }
        if let Some(typed) = &mut self.names {
            name_boxes(ui, typed, rules);
        }
        if let Some(own) = choice.own.and_then(|key| library.get_mut(key)).filter(|_| is_spoken) {
            own::languages(ui, own);
        }
        for code in self.voiceless.iter().filter(|_| is_spoken) {
            note(
                ui,
                say!("pairs-view-no-voice", language = say!("pairs-language", code = &**code)),
            );
        }
        // What has been unfolded lies below the screen of a phone.
        if matches!(tool, Some(Tool::Speech | Tool::Names)) {
            ui.scroll_to_rect(ui.cursor().with_max_y(ui.cursor().min.y + 3.0 * TARGET), None);
        }
    }
}

fn name_boxes(ui: &mut Ui, typed: &mut Vec<String>, rules: &mut Rules) {
    typed.resize(Rules::MOST_PLAYERS.into(), String::new());
    let unnamed = Rules { names: Vec::new(), ..rules.clone() };
    let places = places(ui, rules.players.into(), 140.0);
    for ((side, name), place) in (0..).zip(&mut *typed).zip(places) {
        form::line_box(ui, place, &text(&side_name(&unnamed, side)), name, Rules::LONGEST_NAME);
    }
    rules.names =
        Rules::names_in(&Vec::from_iter(typed.iter().map(|it| it.replace(',', " "))).join(","));
}

fn pdf(ctx: &Context, console: &mut Console, deck: &Deck) -> Result<Vec<u8>, Message> {
    print::pdf(ctx, deck, Paper::A4, &text(&deck_name(deck)), |name| {
        console.shelf().attachment(name)
    })
}

fn file_name(deck: &Deck) -> String {
    let stem = file_stem(&text(&deck_name(deck)));
    if stem.is_empty() { "cards.pdf".into() } else { format!("{stem}-cards.pdf") }
}
