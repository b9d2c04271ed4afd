//! The measurements on the page of the lesson.

use std::time::Duration;

use pocketcade_console::program::Value;
use pocketcade_ui::widgets::Icon;
use pocketcade_ui::words::{say, text};
use web_time::Instant;

use super::Opener;
use crate::edit::Edit;
use crate::file::forget_lost_ask;
use crate::trial::Trial;
use crate::window::editor::fields::sheet::Sheet;
use crate::window::editor::measuring::{Measurement, WHATS};
use crate::window::form;
use crate::words::figure;

/// How long one frame on screen may spend on the unseen run.
const SLICE: Duration = Duration::from_millis(10);

impl Sheet<'_, '_> {
    pub(super) fn measurements(&mut self) {
        let game = self.bench.game;
        let all = &game.setup.lesson.predictions;
        self.heading(say!("mechanics-measurements"));
        for (index, own) in all.iter().enumerate() {
            self.base = format!("/predictions/{index}");
            let label = own.label.clone();
            if self.entry(say!("mechanics-measurement-entry", label = label, name = &*own.name)) {
                self.measurement(index);
            }
        }
        let opener = Opener::new("add-measurement", say!("mechanics-add-measurement"));
        if let Some(new) = self.choose_what(opener.icon(Icon::Plus)) {
            self.bench.edit(new.write(game, all.len(), None));
            self.unfold(format!("/predictions/{}", all.len()));
        }
    }

    fn choose_what(&mut self, opener: Opener) -> Option<Measurement> {
        let game = self.bench.game;
        let whats =
            WHATS.iter().filter(|it| !Measurement::subjects(game.setup.scene(), it).is_empty());
        let whats = Vec::from_iter(whats);
        let labels = Vec::from_iter(whats.iter().map(|it| say!("mechanics-what", what = it.key)));
        Measurement::first(game, whats[self.choose(opener, &labels, 100.0)?])
    }

    fn measurement(&mut self, index: usize) {
        let setup = &self.bench.game.setup;
        self.reading(index);
        let listed = Measurement::read(self.scene, &setup.source["predictions"][index]);
        if let Some(own) = listed {
            self.choices(index, own);
        }
        self.spare = None;
        let shows_all = listed.is_none() || self.unfolds();
        if self.removes() {
            let mut source = setup.source.clone();
            source["predictions"].as_array_mut().map(|all| all.remove(index));
            forget_lost_ask(&mut source);
            self.bench.send(Edit::default().towards(&setup.source, &source));
        }
        if shows_all {
            self.typed_parts(index, listed.is_some());
        }
    }

    /// What a run would measure, beside what the formula gives.
    fn reading(&mut self, index: usize) {
        let (setup, began) = (&self.bench.game.setup, Instant::now());
        let trial = self.memory.lesson.trial.get_or_insert_with(|| Trial::new(setup));
        while trial.reading(index).is_none() && began.elapsed() < SLICE && trial.advance(1) > 0 {}
        let own = &setup.lesson.predictions[index];
        let said = match trial.reading(index) {
            _ if self.bench.hides_answer => return,
            Some(value) => say!(
                "mechanics-would-read",
                measured = figure(value, &own.unit),
                has_formula = own.value.is_finite(),
                predicted = figure(own.value, &own.unit)
            ),
            None if trial.is_finished() => say!("mechanics-never-happens"),
            None => {
                self.ui.ctx().request_repaint();
                say!("mechanics-measuring")
            }
        };
        self.note(said);
    }

    fn choices(&mut self, index: usize, own: Measurement) {
        let (game, scene) = (self.bench.game, self.scene);
        let opener = |part: &'static str, choice: String| {
            Opener::new(part, say!("mechanics-choice", part = part, choice = choice))
        };
        let mut new = own;
        let subjects = Measurement::subjects(scene, own.what);
        if subjects.len() > 1 {
            let labels = Vec::from_iter(subjects.iter().map(|it| text(&it.name(scene))));
            let opener = opener("of", text(&own.subject().name(scene)));
            let chosen = self.choose(opener, &labels, 100.0);
            new = chosen.and_then(|it| own.about(scene, subjects[it])).unwrap_or(new);
        }
        let moments = Vec::from_iter(Measurement::moments(own.what));
        let labels = Vec::from_iter(moments.iter().map(|it| say!("mechanics-when", when = it.key)));
        let moment = opener("when", say!("mechanics-when", when = own.when.key));
        new = self.choose(moment, &labels, 150.0).map_or(new, |it| own.at(scene, moments[it]));
        if let Some(unit) = own.when.unit {
            new.number = self.plain("number", own.when.key, unit, own.number).unwrap_or(new.number);
        }

        let written = &game.setup.lesson.predictions[index];
        let laws = own.laws(game);
        let mut labels = Vec::from_iter(laws.iter().map(|law| law.written.to_owned()));
        labels.extend([say!("mechanics-type-formula"), say!("mechanics-no-law")]);
        let shown =
            if written.has_formula { written.law.clone() } else { say!("mechanics-no-law") };
        match self.choose(opener("law", shown), &labels, f32::MAX) {
            Some(at) if at < laws.len() => self.bench.send(own.write(game, index, Some(laws[at]))),
            Some(at) if at == laws.len() => self.memory.shows_all = true,
            Some(_) => self
                .bench
                .send(self.edit("law", Value::Null).set(self.pointer("value"), Value::Null)),
            None if new != own => self.rewrite(index, new),
            None => {}
        }
    }

    /// A formula from the list stays for as long as it applies.
    fn rewrite(&mut self, index: usize, new: Measurement) {
        let game = self.bench.game;
        let written = &game.setup.lesson.predictions[index].law;
        let law = new.laws(game).into_iter().find(|law| law.written == written);
        self.bench.send(new.write(game, index, law));
    }

    fn typed_parts(&mut self, index: usize, is_listed: bool) {
        let game = self.bench.game;
        let own = &game.setup.lesson.predictions[index];
        let shown = match self.written("value") {
            Some(Value::String(formula)) => formula.trim_start_matches('=').to_owned(),
            Some(_) => form::digits(own.value),
            None => String::new(),
        };
        let (row, base) = (form::row_to_type(self.ui, &shown, 0.0), self.base.clone());
        self.spare = None;
        let edit = |typed: Value| {
            let formula = typed.as_str().map_or(typed.to_string(), |it| it[1..].to_owned());
            let law = format!("{} = {formula}", own.name);
            Edit::default().set(format!("{base}/value"), typed).set(format!("{base}/law"), law)
        };
        let refusal = |typed| game.edited(&edit(typed)).err().map(|cause| text(&cause));
        let label = say!("mechanics-type", name = say!("mechanics-field", name = "formula"));
        if let Some(typed) = form::formula(self.ui, (&base, "value"), row, &label, &shown, &refusal)
        {
            self.bench.send(edit(typed));
        }
        let names = game.setup.lesson.sliders.iter().map(|slider| slider.name.as_str());
        self.note(say!(
            "mechanics-law-hint",
            names = Vec::from_iter(names.chain(["pi"])).join(", ")
        ));

        self.label(&own.label);
        if let Some(name) = self.word("name", &own.name) {
            let edit = self.edit("name", name.trim());
            let is_asked = game.setup.source["ask"] == *own.name;
            self.bench.send(if is_asked { edit.set("/ask", name.trim()) } else { edit });
        }
        self.unit(&own.unit);
        if is_listed
            && let Some(new) = self.choose_what(Opener::new("what", say!("mechanics-other-what")))
        {
            self.rewrite(index, new);
        }
    }
}
