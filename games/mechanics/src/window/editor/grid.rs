//! The steps in which things are placed and sized, which follow the room's scale.

use pocketcade_bodies::{End, Scene, Vector};
use pocketcade_console::program::{Value, json};

use crate::words::to_figures;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// It is 5 cm in an ordinary room.
    pub(super) step: f64,
}

impl Grid {
    pub(super) fn of(scene: &Scene) -> Grid {
        Grid { step: round_step(scene.room.x.max(scene.room.y) / 160.0) }
    }

    /// The length of so many steps.
    pub(super) fn steps(self, count: f64) -> f64 {
        to_figures(count * self.step, 12)
    }

    pub(super) fn snap(self, point: Vector) -> Vector {
        Vector::new(rounded(point.x, self.step), rounded(point.y, self.step))
    }

    /// A size of at least one step.
    pub(super) fn size(self, length: f64) -> f64 {
        rounded(length, self.step).max(self.step)
    }

    /// A point without the noise of arithmetic.
    pub(super) fn clean(self, Vector { x, y }: Vector) -> Vector {
        Vector::new(rounded(x, self.step / 5e7), rounded(y, self.step / 5e7))
    }

    /// A point as a scene file has it.
    pub(super) fn pair(self, point: Vector) -> Value {
        let Vector { x, y } = self.clean(point);
        json!([x, y])
    }

    pub(super) fn end(self, end: &End) -> Value {
        match end {
            End::Point(at) => self.pair(*at),
            End::Body(name) => json!(name),
            End::On { body, at } => json!({"body": body, "at": self.pair(*at)}),
        }
    }
}

/// 1, 2 or 5 times a power of ten, near to `rough`.
pub(super) fn round_step(rough: f64) -> f64 {
    let power = 10f64.powf(rough.log10().floor());
    let factor = [1.0, 2.0, 5.0].into_iter().find(|factor| rough < 1.5 * factor * power);
    to_figures(factor.unwrap_or(10.0) * power, 1)
}

pub(super) fn rounded(value: f64, step: f64) -> f64 {
    to_figures((value / step).round() * step, 12)
}
