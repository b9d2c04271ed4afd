//! The page on which rules, a size and a grade are put together.

use egui::Ui;
use pocketcade_console::Request;
use pocketcade_sudoku_solver::{Grade, Rule, Variant};
use pocketcade_ui::theme::TARGET;
use pocketcade_ui::widgets::{Button, Cut, Icon, note, row};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents};

use crate::game::PuzzleSource;
use crate::window::more::switch;
use crate::wording::{grade_name, rule_name};
use crate::{NAME, options};

/// The best known comes first.
pub(super) const RULES: [Rule; 4] = [Rule::Killer, Rule::Jigsaw, Rule::X, Rule::Windoku];
const SIZES: [u8; 4] = [6, 9, 12, 16];

/// The kind of puzzle that the player has chosen so far.
pub(super) struct Wish {
    pub(super) size: u8,
    pub(super) rules: Vec<Rule>,
    grade: Grade,
}

impl Default for Wish {
    fn default() -> Self {
        Self { size: 9, rules: Vec::new(), grade: Grade::Medium }
    }
}

impl Wish {
    pub(super) fn variant(&self) -> Variant {
        Variant::new(self.size, &self.rules).unwrap_or(Variant::CLASSIC)
    }

    pub(super) fn grade(&self) -> Grade {
        self.grade.min(Grade::hardest_for(self.variant()))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, intents: &mut Intents) {
        self.rule_row(ui);
        for rule in RULES.iter().filter(|rule| self.rules.contains(rule)) {
            note(ui, say!("sudoku-rule", rule = rule.name()));
        }
        let room = row(ui, TARGET);
        for (index, size) in SIZES.into_iter().enumerate() {
            let button = switch(("size", size), format!("{size}×{size}"), size == self.size);
            if button
                .enabled(Variant::new(size, &self.rules).is_ok())
                .pressed(ui, room.piece(SIZES.len(), 1, index))
            {
                self.size = size;
            }
        }
        self.grade_row(ui);
        let play = Button::new("deal", say!("sudoku-view-play")).icon(Icon::Play).lit(true);
        let rect = row(ui, TARGET);
        if play.pressed(ui, rect) {
            intents
                .push(Intent::Deal(request(&PuzzleSource::Graded(self.variant(), self.grade()))));
        }
    }

    /// A rule that the size cannot have takes the size back to 9×9.
    pub(super) fn rule_row(&mut self, ui: &mut Ui) {
        let room = row(ui, TARGET);
        for (index, rule) in RULES.into_iter().enumerate() {
            let is_on = self.rules.contains(&rule);
            if switch(("rule", index), text(&rule_name(rule)), is_on)
                .pressed(ui, room.piece(RULES.len(), 1, index))
            {
                self.rules.retain(|&other| other != rule);
                self.rules.extend((!is_on).then_some(rule));
                self.size = Variant::new(self.size, &self.rules).map_or(9, Variant::size);
            }
        }
    }

    pub(super) fn grade_row(&mut self, ui: &mut Ui) {
        let (room, hardest) = (row(ui, TARGET), Grade::hardest_for(self.variant()));
        for (index, grade) in Grade::ALL.into_iter().enumerate() {
            let button = switch(("grade", index), text(&grade_name(grade)), grade == self.grade());
            if button.enabled(grade <= hardest).pressed(ui, room.piece(Grade::ALL.len(), 1, index))
            {
                self.grade = grade;
            }
        }
    }
}

pub(super) fn request(source: &PuzzleSource) -> Request {
    Request::of(NAME, options::of(source).unwrap_or_default())
}
