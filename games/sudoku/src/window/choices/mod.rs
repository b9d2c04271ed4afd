//! The choice of another puzzle: the dialog with its pages, and the game's first screen.

mod calendar;
mod front;
mod history;
mod practice;
mod unfinished;
mod variants;

use chrono::NaiveDate;
use egui::{Response, Ui};
use pocketcade_console::program::{Kept, Program};
use pocketcade_console::{Console, Request};
use pocketcade_sudoku_solver::{Grade, Rule, Variant};
use pocketcade_ui::widgets::{Button, Cut, Icon, note};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents, derived_choices};

use self::unfinished::Unfinished;
use self::variants::Wish;
use super::buttons::{choose, next_rows};
use crate::program::Sudoku;
use crate::wording::rule_name;
use crate::{NAME, date};

#[derive(Default)]
pub(super) struct Choices {
    pub(super) page: Page,
    pub(super) unfinished: Unfinished,
    /// An arrow was pressed on the first screen, whose buttons are to take the keys.
    pub(super) wants_focus: bool,
    variant: Wish,
    daily: Wish,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Page {
    #[default]
    Puzzles,
    Variants,
    Practice,
    /// With some day of the month that is shown.
    Calendar(NaiveDate),
    History {
        lines: usize,
    },
}

impl Page {
    /// The first has the dialog's own.
    pub(super) fn title(self) -> Option<String> {
        Some(match self {
            Self::Puzzles => return None,
            Self::Variants => say!("sudoku-view-variants"),
            Self::Practice => say!("sudoku-view-practice"),
            Self::Calendar(_) => say!("sudoku-view-calendar"),
            Self::History { .. } => say!("sudoku-view-history"),
        })
    }
}

impl Choices {
    /// Fills the dialog, and returns the button to focus first.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        intents: &mut Intents,
    ) -> Option<Response> {
        let (sudoku, before) = (console.playing::<Sudoku>()?, self.page);
        let (history, today) = (sudoku.history(), today(console));
        let mut first = (before != Page::Puzzles).then(|| self.back(ui));
        match &mut self.page {
            Page::Puzzles => {
                if sudoku.progress().is_some() && sudoku.has_moves() {
                    ui.label(say!("sudoku-view-kept"));
                }
                first = self.usual(ui, console, intents);
                self.unfinished.show(ui, intents);
                self.rarer(ui, today, intents);
            }
            Page::Variants => {
                // A page opens at its top, so Play takes the focus only if it is seen from there.
                let play = self.variant.show(ui, intents);
                if play.rect.bottom() - ui.min_rect().top() <= ui.clip_rect().height() {
                    first = Some(play);
                }
            }
            Page::Practice => practice::show(ui, intents),
            Page::Calendar(month) => {
                calendar::show(ui, month, today?, &mut self.daily, history, intents)
            }
            Page::History { lines } => history::show(ui, history, lines),
        }
        if self.page != before {
            ui.ctx().request_repaint();
        }
        first
    }

    /// Today's puzzle, a killer, the grades and the levels. Returns the first grade.
    fn usual(&mut self, ui: &mut Ui, console: &Console, intents: &mut Intents) -> Option<Response> {
        let history = console.playing::<Sudoku>()?.history();
        let time =
            today(console).and_then(|it| history.daily_time(it, Variant::CLASSIC, Grade::Medium));
        let mut daily = Button::new("daily", say!("sudoku-way-daily")).lit(!history.has_today());
        if time.is_some() {
            daily = daily.icon(Icon::Tick).value(say!("sudoku-view-day-solved"));
        }
        let killer = Button::new("killer", text(&rule_name(Rule::Killer)));
        match choose(ui, None, [(daily, None), (killer, Some(Rule::Killer))]) {
            Some(None) => intents.push(Intent::Open(Request::new(NAME).with("daily", ""))),
            Some(Some(rule)) => {
                (self.variant.size, self.variant.rules) = (9, vec![rule]);
                self.page = Page::Variants;
            }
            None => {}
        }
        derived_choices(ui, console, intents)
    }

    /// The other pages, and the ways to bring a printed puzzle.
    fn rarer(&mut self, ui: &mut Ui, today: Option<NaiveDate>, intents: &mut Intents) {
        note(ui, say!("sudoku-view-rarer"));
        let pages = [
            Some(Page::Variants),
            today.map(Page::Calendar),
            Some(Page::Practice),
            Some(Page::History { lines: history::LINES_AT_A_TIME }),
        ];
        let button = |(index, page): (usize, Option<Page>)| {
            Some((Button::new(("page", index), page?.title()?).text_size(14.0), page?))
        };
        let chosen = choose(ui, None, pages.into_iter().enumerate().filter_map(button));
        if chosen == Some(Page::Variants) {
            self.variant.rules.clear();
        }
        self.page = chosen.unwrap_or(self.page);
        let enter = Button::new("enter", say!("sudoku-way-enter")).icon(Icon::Pencil);
        let photo = Button::new("photo", say!("sudoku-photo")).icon(Icon::Camera);
        let typing = Intent::Open(Request::new(NAME).with("enter", ""));
        let own = [(enter, typing), (photo, Intent::ChoosePicture)];
        let own = own.map(|(button, intent)| (button.text_size(14.0), intent));
        choose(ui, None, own).into_iter().for_each(|intent| intents.push(intent));
    }

    fn back(&mut self, ui: &mut Ui) -> Response {
        let back = Button::new("back", say!("sudoku-view-back")).icon(Icon::Back);
        let rect = next_rows(ui, 1).cut_left(back.width(ui.painter()));
        let response = back.at(ui, rect);
        if response.clicked() {
            self.page = Page::Puzzles;
        }
        response
    }
}

/// A replay, or a frame on another site, plays only what it was given.
pub(super) fn are_offered(console: &Console) -> bool {
    console.playback().is_none() && !console.is_embedded()
}

fn today(console: &Console) -> Option<NaiveDate> {
    date::parse(&console.output().today()?)
}
