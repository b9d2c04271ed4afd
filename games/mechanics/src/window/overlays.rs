//! The switches for what is laid over the room.

use egui::Ui;
use pocketcade_ui::widgets::{Button, places};
use pocketcade_ui::words::say;

use crate::cartridge::OVERLAYS;
use crate::game::Mechanics;
use crate::homework::Sight;
use crate::quantity::Quantity;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Overlays {
    pub(super) velocity: bool,
    pub(super) forces: bool,
    pub(super) components: bool,
    pub(super) torques: bool,
    pub(super) trail: bool,
    pub(super) areas: bool,
    pub(super) grid: bool,
    pub(super) ruler: bool,
    pub(super) stopwatch: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self::for_scene("")
    }
}

impl Overlays {
    /// Those that teach the ready scene of this name.
    pub(super) fn for_scene(name: &str) -> Self {
        let is_among = |names: &str| names.split(' ').any(|own| own == name);
        Self {
            velocity: is_among("projectile collisions satellite"),
            forces: is_among(
                "second-law ramp spring pendulum friction atwood tackle hooke circle loop",
            ),
            components: false,
            torques: is_among("lever"),
            trail: is_among(
                "free-fall projectile rolling bounce second-law double-pendulum loop satellite kepler",
            ),
            areas: is_among("kepler"),
            grid: !is_among("satellite kepler"),
            ruler: false,
            stopwatch: false,
        }
    }

    /// Those that a value of the option `show` names.
    pub(super) fn named(list: &str) -> Self {
        let mut overlays = Self::default();
        for (is_on, name) in overlays.by_name() {
            *is_on = list.split(',').any(|it| it == name);
        }
        overlays
    }

    /// That value, unless the game's scene opens with these anyway.
    pub(super) fn list(mut self, game: &Mechanics) -> Option<String> {
        if self == Self::for_scene(game.setup.origin().unwrap_or_default()) {
            return None;
        }
        let names = Vec::from_iter(self.by_name().filter(|it| *it.0).map(|it| it.1));
        Some(if names.is_empty() { "none".into() } else { names.join(",") })
    }

    fn by_name(&mut self) -> impl Iterator<Item = (&mut bool, &'static str)> {
        let Self { velocity, forces, components, torques, trail, areas, grid, ruler, stopwatch } =
            self;
        let all = [velocity, forces, components, torques, trail, areas, grid, ruler, stopwatch];
        all.into_iter().zip(OVERLAYS)
    }

    /// Switches off the arrows that are out of `sight`.
    pub(super) fn keep_to(&mut self, sight: Sight) {
        self.velocity &= sight.shows(Quantity::Speed);
        for arrows in [&mut self.forces, &mut self.components, &mut self.torques] {
            *arrows &= sight.shows(Quantity::Normal);
        }
    }

    /// Torques and areas are offered only in a scene that can have them.
    pub(super) fn switches(&mut self, ui: &mut Ui, game: &Mechanics) {
        let scene = game.world().scene();
        let [speeds, forces] = [Quantity::Speed, Quantity::Normal].map(|it| game.sight.shows(it));
        let turns = !scene.hinges.is_empty() || scene.bodies.iter().any(|it| !it.torque.is_idle());
        let switches = [
            speeds.then(|| (&mut self.velocity, say!("mechanics-velocity"))),
            forces.then(|| (&mut self.forces, say!("mechanics-forces"))),
            forces.then(|| (&mut self.components, say!("mechanics-components"))),
            (forces && turns).then(|| (&mut self.torques, say!("mechanics-torques"))),
            Some((&mut self.trail, say!("mechanics-trail"))),
            (scene.attraction > 0.0).then(|| (&mut self.areas, say!("mechanics-areas"))),
            Some((&mut self.grid, say!("mechanics-grid"))),
            Some((&mut self.ruler, say!("mechanics-ruler"))),
            Some((&mut self.stopwatch, say!("mechanics-stopwatch"))),
        ];
        let places = places(ui, switches.iter().flatten().count(), 96.0);
        for ((is_on, label), place) in switches.into_iter().flatten().zip(places) {
            if Button::new(label.clone(), label).on(*is_on).pressed(ui, place) {
                *is_on = !*is_on;
            }
        }
    }

    /// Components come with the forces that they are parts of.
    pub(super) fn has_forces(&self) -> bool {
        self.forces || self.components
    }
}
