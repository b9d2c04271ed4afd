//! From metres to the screen.

use egui::{Pos2, Rect, Vec2, vec2};
use pocketcade_bodies::Vector;

use crate::figures::Extent;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Camera {
    /// The part of the screen that it fills.
    pub(super) rect: Rect,
    /// What is in the middle of that.
    pub(super) centre: Vector,
    /// Points a metre.
    pub(super) scale: f32,
}

impl Camera {
    /// Shows `extent` as large as it can.
    pub(super) fn fitting(rect: Rect, extent: Extent) -> Self {
        let (room, size) = (rect.size().max(Vec2::splat(1.0)), extent.size());
        let scale = (room / vec2(size.x as f32, size.y as f32)).min_elem();
        Self { rect, centre: extent.centre(), scale }
    }

    pub(super) fn at(self, point: Vector) -> Pos2 {
        self.rect.center() + on_screen((point - self.centre) * f64::from(self.scale))
    }

    pub(super) fn metres(self, points: f32) -> f64 {
        f64::from(points) / f64::from(self.scale)
    }

    /// A way across the screen, in metres.
    pub(super) fn way(self, points: Vec2) -> Vector {
        Vector::new(self.metres(points.x), -self.metres(points.y))
    }

    /// With no more decimals than a pointer can tell apart, which keeps replays short.
    pub(super) fn point(self, at: Pos2) -> Vector {
        self.rounded(self.centre + self.way(at - self.rect.center()))
    }

    pub(super) fn rounded(self, point: Vector) -> Vector {
        let per_metre = 10f64.powf(f64::from(self.scale).log10().ceil().max(0.0));
        Vector::new(
            (point.x * per_metre).round() / per_metre,
            (point.y * per_metre).round() / per_metre,
        )
    }

    pub(super) fn path(self, points: &[Vector]) -> Vec<Pos2> {
        points.iter().map(|&point| self.at(point)).collect()
    }

    /// What is in view.
    pub(super) fn extent(self) -> Extent {
        let half = self.rect.size() / 2.0;
        Extent::around(self.centre, Vector::new(self.metres(half.x), self.metres(half.y)))
    }

    /// How thick a line is, in a view this large.
    pub(super) fn line(self) -> f32 {
        (self.rect.size().length() / 520.0).clamp(1.0, 3.0)
    }
}

/// The same way with y down.
pub(super) fn on_screen(way: Vector) -> Vec2 {
    vec2(way.x as f32, -way.y as f32)
}
