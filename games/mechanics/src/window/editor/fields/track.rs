//! The fields of a track.

use pocketcade_ui::widgets::{Button, places};
use pocketcade_ui::words::say;

use super::sheet::Sheet;
use crate::window::editor::course::{Course, Stretch, within_half_turn};
use crate::window::editor::grid::rounded;
use crate::window::editor::sliders::Dial;
use crate::window::editor::thing::Thing;

/// The buttons that make a track longer: each one's words, size in steps, and turn.
const STRETCHES: [(&str, f64, f64); 4] =
    [("line", 24.0, 0.0), ("left", 20.0, 45.0), ("right", 20.0, -45.0), ("loop", 16.0, 360.0)];

impl Sheet<'_, '_> {
    pub(super) fn track(&mut self, index: usize) {
        let track = &self.scene.tracks[index];
        let (mut course, places) = (Course::of(track), places(self.ui, 5, 58.0));
        let mut button = |kind: &str, place: usize, is_enabled| {
            let button = Button::new(kind, say!("mechanics-stretch", kind = kind)).text_size(14.0);
            button.enabled(is_enabled).pressed(self.ui, places[place])
        };
        let mut is_changed = false;
        for (place, (kind, size, turn)) in STRETCHES.into_iter().enumerate() {
            if button(kind, place, true) {
                course.extend(self.grid.steps(size), turn);
                is_changed = true;
            }
        }
        if button("shorten", 4, course.stretches.len() > 1) {
            is_changed = course.stretches.pop().is_some();
        }
        self.number("friction", "", track.friction);
        self.number("bounce", "", track.bounce);
        let dials = [0, 1].map(|axis| Dial::Place(Thing::Track(index), axis));
        if let Some(start) = self.typed_pair(dials, ["x", "y"], "m", course.start) {
            (course.start, is_changed) = (start, true);
        }
        for (leg, stretch) in course.stretches.clone().into_iter().enumerate() {
            if let Some(typed) = self.stretch(index, leg, stretch) {
                course.change(leg, typed);
                is_changed = true;
            }
        }
        if is_changed {
            self.set("path", course.path(self.grid));
        }
    }

    fn stretch(&mut self, track: usize, index: usize, own: Stretch) -> Option<Stretch> {
        let (bend, is_line) = (Dial::Bend(track, index), own.turn == 0.0);
        self.note(say!("mechanics-leg", line = is_line, number = index + 1));
        let size = self.typed(
            Dial::Reach(track, index),
            if is_line { "length" } else { "radius" },
            "m",
            own.size,
        );
        let degrees = match is_line {
            true => self
                .typed(bend, "angle", "°", rounded(within_half_turn(own.heading), 1e-5))
                .map(|heading| Stretch { heading, ..own }),
            false => self.typed(bend, "turn", "°", own.turn).map(|turn| Stretch { turn, ..own }),
        };
        size.map(|size| Stretch { size: size.abs(), ..own }).or(degrees)
    }
}
