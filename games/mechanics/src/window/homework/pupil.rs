//! A pupil's number, task and answer.

use egui::Ui;
use pocketcade_console::{Console, Request};
use pocketcade_ui::theme::{TARGET, palette};
use pocketcade_ui::widgets::{Button, Icon, Text, drop_focus, places, row};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents};
use pocketcade_words::{Message, message};

use super::saved::resuming;
use super::{count_field, decimal, page, paragraph, work};
use crate::action::Action;
use crate::cartridge::NAME;
use crate::game::Mechanics;
use crate::homework::{Homework, MOST_PUPILS, Solution};
use crate::window::{Bench, form, lesson, notebook};
use crate::words::{exact, figure, setting};

/// What is remembered of the open homework.
#[derive(Default)]
pub(in crate::window) struct Pupil {
    /// The console's number for the open game.
    game: u64,
    /// Whether the pupil is correcting their number.
    is_renumbering: bool,
    /// Whether they have ended that, and what they typed is still to be taken.
    is_leaving: bool,
    solution: Option<Solution>,
    verdict: Option<Message>,
}

impl Pupil {
    /// The link of a class leads a pupil who has been here before to their own work.
    pub(in crate::window) fn update(&mut self, console: &mut Console, intents: &mut Intents) {
        let Some(game) = console.game().map(|it| it.number()).filter(|&it| it != self.game) else {
            return;
        };
        *self = Pupil { game, ..Pupil::default() };
        let open = console.playing::<Mechanics>().and_then(|game| game.homework.as_ref());
        let Some(link) = open.filter(|it| it.pupil.is_none()).map(|it| it.options(None)) else {
            return;
        };
        let is_own =
            |it: &Mechanics| it.homework.as_ref().is_some_and(|it| it.options(None) == link);
        resuming(console, is_own).into_iter().for_each(|resume| intents.push(resume));
    }

    pub(in crate::window) fn asks_for_number(&self, homework: &Homework) -> bool {
        self.is_renumbering || homework.pupil.is_none()
    }

    /// Each number has a save of its own, so a slip loses nothing.
    pub(in crate::window) fn number_page(
        &mut self,
        ui: &mut Ui,
        homework: &Homework,
        bench: &mut Bench,
    ) {
        page(ui, "number", &mut |ui| {
            paragraph(ui, Text::new(say!("homework-heading"), 16.0).dim());
            paragraph(ui, Text::new(text(&bench.game.setup.lesson.title), 24.0).bold());
            paragraph(ui, Text::new(say!("homework-ask-number"), 16.0));
            let (places, name) = (places(ui, 2, 100.0), say!("homework-number"));
            if let Some(pupil) = count_field(ui, places[0], &name, homework.pupil, MOST_PUPILS) {
                bench.intents.push(Intent::Open(Request::of(NAME, homework.options(Some(pupil)))));
            }
            self.is_renumbering &= !std::mem::take(&mut self.is_leaving);
            let start = Button::new("start", say!("homework-start")).icon(Icon::Forward).lit(true);
            if start.pressed(ui, places[1]) {
                drop_focus(ui.ctx());
                self.is_leaving = true;
            }
        });
    }

    /// What takes the place of the Try page.
    pub(in crate::window) fn task_page(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let Some(homework) = &bench.game.homework else { return };
        for (index, sentence) in homework.task().iter().enumerate() {
            let sentence = Text::new(text(sentence), 16.0);
            paragraph(ui, if index == 0 { sentence.bold() } else { sentence });
        }
        if let Some(sought) = homework.sought() {
            answer_box(ui, homework.answer, sought.unit, bench);
            self.mark(ui, homework, sought.unit);
        }
        let (game, own) = (bench.game, &bench.game.setup.lesson);
        for (index, it) in own.measurements() {
            let reading = game.run.now().measured(index).unwrap_or(f64::NAN);
            let (label, value) = (it.label.clone(), figure(reading, &it.unit));
            paragraph(ui, Text::new(say!("homework-measured", label = label, value = value), 16.0));
        }
        notebook::new_row(ui, game);
        for index in 0..own.sliders.len() {
            let room = row(ui, TARGET);
            lesson::slider(ui, room, index, bench);
        }
        let number = say!("homework-renumber", pupil = homework.pupil.unwrap_or(0));
        let room = form::row_for(ui, &number);
        self.is_renumbering = Button::new("number", number).text_size(14.0).pressed(ui, room);
    }

    /// Whether the answer is right, once that is known.
    pub(in crate::window) fn verdict(&self) -> Option<Message> {
        self.verdict.clone()
    }

    fn mark(&mut self, ui: &mut Ui, homework: &Homework, unit: &str) {
        let Some(answer) = homework.answer else { return self.verdict = None };
        self.solution = self.solution.take().or_else(|| homework.solution());
        let is_finished = work(ui, &mut || self.solution.as_mut().is_some_and(Solution::advance));
        let is_right = self.solution.as_ref().and_then(|it| it.accepts(answer));
        self.verdict = is_finished.then(|| match is_right {
            Some(right) => {
                message!("homework-verdict", right = right, answer = setting(answer, unit))
            }
            None => message!("homework-unmarked"),
        });
        let said = Text::new(self.verdict.as_ref().map_or(say!("homework-marking"), text), 16.0);
        paragraph(
            ui,
            if is_right == Some(true) { said.colour(palette().teal).bold() } else { said },
        );
    }
}

fn answer_box(ui: &mut Ui, answer: Option<f64>, unit: &str, bench: &mut Bench) {
    let shown = answer.map(|it| text(&Message::verbatim(exact(it)))).unwrap_or_default();
    let (places, name) = (places(ui, 2, 100.0), say!("homework-answer"));
    let fault = |typed: &str| decimal(typed, unit).err().filter(|_| !typed.trim().is_empty());
    if let Some(typed) = form::field(ui, "answer", places[0], &name, &shown, &fault) {
        bench.act(Action::Answer(decimal(&typed, unit).ok()));
    }
    // The field gives up its text when it is left.
    if Button::new("check", say!("homework-check")).icon(Icon::Tick).pressed(ui, places[1]) {
        drop_focus(ui.ctx());
    }
}
