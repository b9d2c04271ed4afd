//! The dialog that starts another puzzle, with its pages.

mod calendar;
mod history;
mod variants;

use chrono::NaiveDate;
use egui::{Response, Ui};
use pocketcade_console::{Console, Request};
use pocketcade_sudoku_solver::{Grade, Rule, Technique, Variant};
use pocketcade_ui::theme::TARGET;
use pocketcade_ui::widgets::{Button, Cut, Icon, note, places, row};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents, derived_choices};

use self::variants::Wish;
use crate::history::History;
use crate::program::Sudoku;
use crate::wording::{kind, rule_name};
use crate::{NAME, date};

/// In less, a page scrolls sideways.
const LEAST_WIDTH: f32 = 270.0;

#[derive(Default)]
pub(super) struct Choices {
    pub(super) page: Page,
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
    /// What a screen reader is told of it, unless it is the first.
    pub(super) fn name(self) -> Option<String> {
        Some(match self {
            Self::Puzzles => return None,
            Self::Variants => say!("sudoku-view-variants"),
            Self::Practice => say!("sudoku-view-practice"),
            Self::Calendar(_) => say!("sudoku-view-calendar"),
            Self::History { .. } => say!("sudoku-view-history"),
        })
    }

    /// The page of variants only makes a new puzzle, and so keeps the dialog's title.
    pub(super) fn title(self) -> Option<String> {
        self.name().filter(|_| self != Self::Variants)
    }
}

impl Choices {
    /// Returns the button to focus first.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        intents: &mut Intents,
    ) -> Option<Response> {
        let (history, before) = (console.playing::<Sudoku>()?.history(), self.page);
        let today = console.output().today().and_then(|today| date::parse(&today));
        ui.set_width(ui.available_width().max(LEAST_WIDTH));
        let mut first = (before != Page::Puzzles).then(|| self.back(ui));
        match &mut self.page {
            Page::Puzzles => {
                self.top_row(ui, history, today, intents);
                first = derived_choices(ui, console, intents);
                self.variant_row(ui);
                others(ui, intents);
            }
            Page::Variants => self.variant.show(ui, intents),
            Page::Practice => practice(ui, intents),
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

    fn top_row(
        &mut self,
        ui: &mut Ui,
        history: &History,
        today: Option<NaiveDate>,
        intents: &mut Intents,
    ) {
        let mut top = row(ui, TARGET);
        let time =
            today.and_then(|today| history.daily_time(today, Variant::CLASSIC, Grade::Medium));
        let daily = Button::new("daily", say!("sudoku-way-daily")).lit(!history.has_today());
        let daily = if time.is_some() {
            daily.icon(Icon::Tick).value(say!("sudoku-view-day-solved"))
        } else {
            daily
        };
        if daily.pressed(ui, top.cut_left(0.33 * top.width())) {
            intents.push(Intent::Open(Request::new(NAME).with("daily", "")));
        }
        let pages = [
            (say!("sudoku-view-calendar"), today.map(Page::Calendar)),
            (say!("sudoku-view-practice"), Some(Page::Practice)),
            (say!("sudoku-view-history"), Some(Page::History { lines: history::LINES_AT_A_TIME })),
        ];
        for (index, (label, page)) in pages.into_iter().enumerate() {
            if Button::new(("page", index), label)
                .text_size(15.0)
                .enabled(page.is_some())
                .pressed(ui, top.piece(3, 1, index))
            {
                self.page = page.unwrap_or_default();
            }
        }
    }

    /// Each button opens the page of variants, with its own chosen.
    fn variant_row(&mut self, ui: &mut Ui) {
        note(ui, say!("sudoku-view-variants"));
        let ruled = variants::RULES.map(|rule| (text(&rule_name(rule)), 9, Some(rule)));
        let kinds = ruled.into_iter().chain([("16×16".into(), 16, None::<Rule>)]);
        for ((label, size, rule), rect) in kinds.zip(places(ui, 5, 56.0)) {
            if Button::new(&label, &label).pressed(ui, rect) {
                (self.variant.size, self.variant.rules) = (size, Vec::from_iter(rule));
                self.page = Page::Variants;
            }
        }
    }

    fn back(&mut self, ui: &mut Ui) -> Response {
        let rect = row(ui, TARGET).piece(3, 1, 0);
        let response = Button::new("back", say!("sudoku-view-back")).icon(Icon::Back).at(ui, rect);
        if response.clicked() {
            self.page = Page::Puzzles;
        }
        response
    }
}

fn others(ui: &mut Ui, intents: &mut Intents) {
    note(ui, say!("sudoku-view-small"));
    let (small, kinds) =
        (row(ui, TARGET), [(4, Grade::Easy), (6, Grade::Easy), (6, Grade::Medium)]);
    for (index, (size, grade)) in kinds.into_iter().enumerate() {
        let button = Button::new(("small", index), text(&kind(size, &[], grade)));
        if button.pressed(ui, small.piece(3, 1, index)) {
            let request = Request::new(NAME).with("size", &size.to_string());
            intents.push(Intent::Deal(request.with("grade", grade.into())));
        }
    }
    let last = row(ui, TARGET);
    if Button::new("photo", say!("sudoku-photo"))
        .icon(Icon::Camera)
        .pressed(ui, last.piece(2, 1, 1))
    {
        intents.push(Intent::ChoosePicture);
    }
    if Button::new("enter", say!("sudoku-way-enter"))
        .icon(Icon::Pencil)
        .pressed(ui, last.piece(2, 1, 0))
    {
        intents.push(Intent::Open(Request::new(NAME).with("enter", "")));
    }
}

fn practice(ui: &mut Ui, intents: &mut Intents) {
    let (classic, others): (Vec<_>, _) =
        Technique::practised().partition(|it| it.variant() == Variant::CLASSIC);
    for (heading, techniques) in [
        (say!("sudoku-view-techniques"), classic),
        (say!("sudoku-view-variant-techniques"), others),
    ] {
        note(ui, heading);
        for three in techniques.chunks(3) {
            let line = row(ui, TARGET);
            for (index, technique) in three.iter().enumerate() {
                let button =
                    Button::new(technique.name(), text(&technique.heading())).text_size(14.0);
                if button.pressed(ui, line.piece(3, 1, index)) {
                    intents
                        .push(Intent::Deal(Request::new(NAME).with("practice", technique.name())));
                }
            }
        }
    }
}
