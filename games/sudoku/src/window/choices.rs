//! The dialog that starts another puzzle, with its pages for practice and the history.

use egui::{Response, Ui};
use pocketcade_console::{Console, Request};
use pocketcade_sudoku_solver::{Grade, Technique};
use pocketcade_ui::theme::TARGET;
use pocketcade_ui::widgets::{Button, Cut, Icon, note, row};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents, derived_choices};

use crate::NAME;
use crate::history::History;
use crate::program::Sudoku;
use crate::wording::sized;

/// So many more puzzles of the history are listed at each press.
const LINES_AT_A_TIME: usize = 30;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Page {
    #[default]
    Puzzles,
    Practice,
    History {
        lines: usize,
    },
}

impl Page {
    /// Returns the button to focus first.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        intents: &mut Intents,
    ) -> Option<Response> {
        let (history, before) = (console.playing::<Sudoku>()?.history(), *self);
        let mut first = (before != Page::Puzzles).then(|| self.back(ui));
        match before {
            Page::Puzzles => {
                self.top_row(ui, history, intents);
                first = puzzles(ui, console, intents);
            }
            Page::Practice => practice(ui, intents),
            Page::History { lines } => self.history(ui, history, lines),
        }
        if *self != before {
            ui.ctx().request_repaint();
        }
        first
    }

    fn top_row(&mut self, ui: &mut Ui, history: &History, intents: &mut Intents) {
        let top = row(ui, TARGET);
        let mut is_pressed = |button: Button, index| button.pressed(ui, top.piece(3, 1, index));
        if is_pressed(Button::new("daily", say!("sudoku-way-daily")).lit(!history.has_today()), 0) {
            intents.push(Intent::Open(Request::new(NAME).with("daily", "")));
        }
        if is_pressed(Button::new("practice", say!("sudoku-view-practice")), 1) {
            *self = Page::Practice;
        }
        if is_pressed(Button::new("history", say!("sudoku-view-history")), 2) {
            *self = Page::History { lines: LINES_AT_A_TIME };
        }
    }

    fn back(&mut self, ui: &mut Ui) -> Response {
        let rect = row(ui, TARGET).piece(3, 1, 0);
        let response = Button::new("back", say!("sudoku-view-back")).icon(Icon::Back).at(ui, rect);
        if response.clicked() {
            *self = Page::Puzzles;
        }
        response
    }

    fn history(&mut self, ui: &mut Ui, history: &History, lines: usize) {
        for line in history.summary() {
            ui.label(text(&line));
        }
        ui.separator();
        for line in history.lines().take(lines) {
            note(ui, text(&line));
        }
        if history.lines().len() > lines {
            let rect = row(ui, TARGET);
            if Button::new("earlier", say!("sudoku-view-earlier")).pressed(ui, rect) {
                *self = Page::History { lines: lines + LINES_AT_A_TIME };
            }
        }
    }
}

fn puzzles(ui: &mut Ui, console: &Console, intents: &mut Intents) -> Option<Response> {
    let first = derived_choices(ui, console, intents);
    note(ui, say!("sudoku-view-small"));
    let (small, kinds) =
        (row(ui, TARGET), [(4, Grade::Easy), (6, Grade::Easy), (6, Grade::Medium)]);
    for (index, (size, grade)) in kinds.into_iter().enumerate() {
        let button = Button::new(("small", index), text(&sized(size, grade)));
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
    first
}

fn practice(ui: &mut Ui, intents: &mut Intents) {
    note(ui, say!("sudoku-view-techniques"));
    let techniques: Vec<_> = Technique::practised().collect();
    for three in techniques.chunks(3) {
        let line = row(ui, TARGET);
        for (index, technique) in three.iter().enumerate() {
            let button = Button::new(technique.name(), text(&technique.heading())).text_size(14.0);
            if button.pressed(ui, line.piece(3, 1, index)) {
                intents.push(Intent::Deal(Request::new(NAME).with("practice", technique.name())));
            }
        }
    }
}
