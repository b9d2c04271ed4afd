//! Switches and sliders for the effects, the springs and the tilt.

use egui::{Rect, Ui};
use pocketcade_ui::instruments::Slider;
use pocketcade_ui::widgets::{Button, Cut};
use pocketcade_ui::words::{say, text};
use pocketcade_words::{Argument, Message};

use super::Bench;
use super::layout::Grid;
use crate::action::Action;
use crate::command::Command;
use crate::options::{Options, Setting};
use crate::switches::Effect;
use crate::world::World;

/// A row for each law, and one for the tilt.
pub(super) const PAGE: Grid = Grid { count: 5, columns: 1, least: 0.0 };
pub(super) const SWITCHES: Grid = Grid { count: 4, columns: 4, least: 64.0 };
const STEP: f64 = 0.025;
const MOST_TILT: f64 = 90.0;

/// The switch and the slider of an effect, or of the springs.
struct Control {
    id: &'static str,
    switch: String,
    command: Command,
    is_on: bool,
    slider: String,
    strength: f64,
    setting: fn(f64) -> Setting,
}

pub(super) fn show(ui: &mut Ui, room: Rect, bench: &mut Bench) {
    let laws = laws(bench);
    let mut cells = PAGE.cells(room);
    for (law, cell) in laws.iter().zip(&mut cells) {
        law.show(ui, cell, bench);
    }
    if let Some(cell) = cells.next() {
        tilt(ui, cell, bench);
    }
}

/// The switches alone.
pub(super) fn switches(ui: &mut Ui, room: Rect, bench: &mut Bench) {
    for (law, cell) in laws(bench).iter().zip(SWITCHES.cells(room)) {
        law.show_switch(ui, cell, bench);
    }
}

fn laws(bench: &Bench) -> [Control; 4] {
    let World { options, effects, .. } = bench.game.world;
    let effect = |effect: Effect, [switch, slider]: [String; 2], strength, setting| Control {
        id: effect.name(),
        switch,
        command: Command::Toggle(effect),
        is_on: effects[effect as usize],
        slider,
        strength,
        setting,
    };
    let gravity = [say!("lab-gravity"), say!("lab-gravity-strength")];
    let loss = [say!("lab-loss"), say!("lab-loss-strength")];
    let drag = [say!("lab-drag"), say!("lab-drag-strength")];
    [
        effect(Effect::Gravity, gravity, options.gravity, Setting::Gravity as fn(_) -> _),
        effect(Effect::Loss, loss, options.loss, Setting::Loss),
        effect(Effect::Drag, drag, options.drag, Setting::Drag),
        Control {
            id: "soft",
            switch: say!("lab-soft"),
            command: Command::Soften,
            is_on: bench.game.world.body.soft,
            slider: say!("lab-stiffness"),
            strength: options.stiffness,
            setting: Setting::Stiffness,
        },
    ]
}

impl Control {
    fn show_switch(&self, ui: &mut Ui, rect: Rect, bench: &mut Bench) {
        let size = if rect.width() < 70.0 { 14.0 } else { 16.0 };
        if Button::new(self.id, &self.switch).on(self.is_on).text_size(size).pressed(ui, rect) {
            bench.act(Action::Do(self.command));
        }
    }

    fn show(&self, ui: &mut Ui, mut room: Rect, bench: &mut Bench) {
        self.show_switch(ui, room.cut_left((0.3 * room.width()).clamp(56.0, 96.0)), bench);
        let slider = Slider {
            id: self.id,
            label: self.slider.clone(),
            value: self.strength,
            reading: text(&Message::verbatim(Argument::Decimal(
                two_figures(self.strength).to_string(),
            ))),
            scale: &|position| two_figures(self.strength_at(position)),
            position: self.position(),
            step: STEP,
            is_live: self.is_on,
        };
        if let Some(strength) = slider.at(ui, room) {
            bench.act(Action::Set((self.setting)(strength)));
            // Whoever moves a slider expects to see it act.
            if !self.is_on {
                bench.act(Action::Do(self.command));
            }
        }
    }

    /// Both scales give most of their travel to the small values, where the defaults are.
    fn position(&self) -> f64 {
        let (least, most) = Options::STIFFNESS.into_inner();
        match self.command {
            Command::Soften => (self.strength / least).log(most / least),
            _ => self.strength.cbrt(),
        }
    }

    fn strength_at(&self, position: f64) -> f64 {
        let (least, most) = Options::STIFFNESS.into_inner();
        match self.command {
            Command::Soften => least * (most / least).powf(position),
            _ if position < STEP / 2.0 => 0.0,
            _ => position.powi(3),
        }
    }
}

fn tilt(ui: &mut Ui, room: Rect, bench: &mut Bench) {
    let tilt = bench.game.world.options.tilt;
    let slider = Slider {
        id: "tilt",
        label: say!("lab-tilt"),
        value: tilt,
        reading: say!("lab-degrees", degrees = Argument::decimal(tilt % 360.0, 0)),
        // Steps of 5° make upright easy to find again.
        scale: &|to| (to * 2.0 * MOST_TILT / 5.0).round() * 5.0 - MOST_TILT,
        position: (0.5 + tilt / (2.0 * MOST_TILT)).clamp(0.0, 1.0),
        step: STEP,
        is_live: true,
    };
    if let Some(degrees) = slider.at(ui, room) {
        bench.act(Action::Set(Setting::Tilt(degrees)));
    }
}

fn two_figures(value: f64) -> f64 {
    format!("{value:.1e}").parse().unwrap_or(value)
}
