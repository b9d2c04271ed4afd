//! The page on which rules, a size and a grade are put together.

use egui::{Response, Ui};
use pocketcade_console::Request;
use pocketcade_sudoku_solver::{Grade, Rule, Variant};
use pocketcade_ui::widgets::{Button, Icon, note};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents};

use crate::game::PuzzleSource;
use crate::window::buttons::{choose, next_rows, switch};
use crate::wording::{grade_name, rule_name};
use crate::{NAME, options};

/// The best known comes first.
const RULES: [Rule; 4] = [Rule::Killer, Rule::Jigsaw, Rule::X, Rule::Windoku];
const SIZES: [u8; 5] = [4, 6, 9, 12, 16];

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

    /// Returns the button that plays it.
    pub(super) fn show(&mut self, ui: &mut Ui, intents: &mut Intents) -> Response {
        self.rule_row(ui);
        let sizes = SIZES.map(|size| {
            let button = switch(("size", size), format!("{size}×{size}"), size == self.size);
            (button.enabled(Variant::new(size, &self.rules).is_ok()), size)
        });
        self.size = choose(ui, None, sizes).unwrap_or(self.size);
        self.grade_row(ui);
        let play = Button::new("deal", say!("sudoku-view-play")).icon(Icon::Play).lit(true);
        let place = next_rows(ui, 1);
        let play = play.at(ui, place);
        if play.clicked() {
            intents
                .push(Intent::Deal(request(&PuzzleSource::Graded(self.variant(), self.grade()))));
        }
        // These come last, so that they push no button away.
        for rule in RULES.iter().filter(|rule| self.rules.contains(rule)) {
            note(ui, say!("sudoku-rule", rule = rule.name()));
        }
        play
    }

    /// A rule that the size cannot have takes the size back to 9×9.
    pub(super) fn rule_row(&mut self, ui: &mut Ui) {
        let rules = RULES.map(|rule| {
            (
                switch(("rule", rule.name()), text(&rule_name(rule)), self.rules.contains(&rule)),
                rule,
            )
        });
        if let Some(rule) = choose(ui, None, rules) {
            let was_on = self.rules.contains(&rule);
            self.rules.retain(|&other| other != rule);
            self.rules.extend((!was_on).then_some(rule));
            self.size = Variant::new(self.size, &self.rules).map_or(9, Variant::size);
        }
    }

    pub(super) fn grade_row(&mut self, ui: &mut Ui) {
        let hardest = Grade::hardest_for(self.variant());
        let grades = Grade::ALL.map(|grade| {
            let button =
                switch(("grade", grade as u8), text(&grade_name(grade)), grade == self.grade());
            (button.enabled(grade <= hardest), grade)
        });
        self.grade = choose(ui, None, grades).unwrap_or(self.grade);
    }
}

pub(super) fn request(source: &PuzzleSource) -> Request {
    Request::of(NAME, options::of(source).unwrap_or_default())
}
