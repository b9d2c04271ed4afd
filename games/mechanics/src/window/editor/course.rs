//! A track as it is driven: each stretch starts where the last one ends, so that changing one
//! moves the later ones and keeps their joins smooth.

use pocketcade_bodies::{Leg, Track, Vector};
use pocketcade_console::program::{Value, json};

use super::grid::{Grid, rounded};
use super::snap::{heading, rotated};

/// In degrees. A dragged line that is this near to going straight on does so.
const STRAIGHT_ON: f64 = 8.0;

#[derive(Clone)]
pub(super) struct Course {
    pub(super) start: Vector,
    pub(super) stretches: Vec<Stretch>,
}

#[derive(Clone, Copy)]
pub(super) struct Stretch {
    /// The degrees in which it sets out.
    pub(super) heading: f64,
    /// A line's length, or an arc's radius.
    pub(super) size: f64,
    /// The degrees that an arc turns counter-clockwise, which are 0 for a line.
    pub(super) turn: f64,
}

impl Stretch {
    fn exit(self) -> f64 {
        self.heading + self.turn
    }

    fn is_loop(self) -> bool {
        self.turn.abs() >= 360.0
    }

    /// From its start to an arc's centre.
    pub(super) fn inward(self) -> Vector {
        rotated(Vector::new(0.0, self.size * self.turn.signum()), self.heading)
    }

    /// From its start to the point after this share of it.
    pub(super) fn way(self, share: f64) -> Vector {
        match self.turn {
            0.0 => rotated(Vector::new(self.size * share, 0.0), self.heading),
            turn => self.inward() - rotated(self.inward(), turn * share),
        }
    }
}

impl Course {
    pub(super) fn of(track: &Track) -> Course {
        let mut from = track.start;
        let stretches = track.legs.iter().map(|&leg| {
            let stretch = match leg {
                Leg::Line(to) => {
                    Stretch { heading: heading(to - from), size: (to - from).length(), turn: 0.0 }
                }
                Leg::Arc { centre, turn } => {
                    let heading = heading(centre - from) - 90.0 * turn.signum();
                    let size = if turn == 0.0 { 0.0 } else { (centre - from).length() };
                    Stretch { heading, size, turn }
                }
            };
            from += stretch.way(1.0);
            stretch
        });
        Course { start: track.start, stretches: stretches.collect() }
    }

    /// Each stretch, with the point where it starts.
    pub(super) fn placed(&self) -> impl Iterator<Item = (Vector, Stretch)> {
        self.stretches.iter().scan(self.start, |from, &stretch| {
            Some((std::mem::replace(from, *from + stretch.way(1.0)), stretch))
        })
    }

    /// As a scene file has it.
    pub(super) fn path(&self, grid: Grid) -> Value {
        let legs = self.placed().map(|(from, stretch)| match stretch.turn {
            0.0 => grid.pair(from + stretch.way(1.0)),
            turn => {
                json!({"centre": grid.pair(from + stretch.inward()), "turn": rounded(turn, 1e-9)})
            }
        });
        [grid.pair(self.start)].into_iter().chain(legs).collect()
    }

    pub(super) fn line(&self) -> Vec<Vector> {
        let points = |(from, stretch): (Vector, Stretch)| {
            (0..=36).map(move |step| from + stretch.way(f64::from(step) / 36.0))
        };
        self.placed().flat_map(points).collect()
    }

    /// Its start, and then the end of each stretch or the far side of a loop.
    pub(super) fn grips(&self) -> Vec<Vector> {
        let grip = |(from, it): (Vector, Stretch)| {
            from + if it.is_loop() { it.inward() * 2.0 } else { it.way(1.0) }
        };
        [self.start].into_iter().chain(self.placed().map(grip)).collect()
    }

    /// Goes straight on from its end, into a line or an arc.
    pub(super) fn extend(&mut self, size: f64, turn: f64) {
        let heading = self.stretches.last().map_or(0.0, |last| last.exit());
        self.stretches.push(Stretch { heading, size, turn });
    }

    /// The next arc that joins smoothly takes up any change of direction.
    pub(super) fn change(&mut self, index: usize, new: Stretch) {
        let mut exit = std::mem::replace(&mut self.stretches[index], new).exit();
        let veer = within_half_turn(new.exit() - exit);
        for later in &mut self.stretches[index + 1..] {
            if within_half_turn(later.heading - exit).abs() > 1e-3 {
                break;
            }
            exit = later.exit();
            later.heading += veer;
            if later.turn != 0.0 && !later.is_loop() && (later.turn - veer).abs() > 1.0 {
                later.turn -= veer;
                break;
            }
        }
    }

    /// Drags one of its [`grips`](Self::grips).
    pub(super) fn drag(&mut self, grip: usize, to: Vector, grid: Grid) {
        let Some((from, mut stretch)) = self.placed().nth(grip.saturating_sub(1)) else { return };
        let (way, end) = (grid.snap(to) - from, from + stretch.way(1.0));
        if grip == 0 && stretch.turn != 0.0 {
            self.start = grid.snap(to);
            return;
        }
        if grip == 0 {
            self.start = grid.snap(to);
            (stretch.heading, stretch.size) =
                (heading(end - self.start), (end - self.start).length());
        } else if stretch.turn == 0.0 {
            let onward = grip.checked_sub(2).map(|before| self.stretches[before].exit());
            let onward =
                onward.filter(|it| within_half_turn(heading(way) - it).abs() < STRAIGHT_ON);
            (stretch.heading, stretch.size) = (onward.unwrap_or(heading(way)), way.length());
        } else if stretch.is_loop() {
            let across = rotated(way, -stretch.heading).y;
            (stretch.size, stretch.turn) =
                (grid.size(across.abs() / 2.0), stretch.turn.copysign(across));
        } else {
            // An arc turns twice as far as its chord leans from its first direction.
            let lean = within_half_turn(heading(way) - stretch.heading);
            stretch.turn = rounded(2.0 * lean.abs(), 5.0).clamp(5.0, 355.0).copysign(lean);
            let sine = (stretch.turn / 2.0).to_radians().sin().abs();
            stretch.size = grid.size(way.length() / (2.0 * sine));
        }
        self.change(grip.saturating_sub(1), stretch);
    }
}

pub(super) fn within_half_turn(degrees: f64) -> f64 {
    degrees - 360.0 * (degrees / 360.0).round()
}
