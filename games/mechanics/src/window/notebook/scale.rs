//! The stretch of values that an axis shows.

use crate::words::to_figures;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Scale {
    pub(super) low: f64,
    pub(super) high: f64,
}

impl Scale {
    /// From the least to the greatest coordinate of `points` along an `axis`.
    pub(super) fn of(points: &[[f64; 2]], axis: usize) -> Self {
        let first = points.first().map_or(0.0, |point| point[axis]);
        let start = Self { low: first, high: first };
        points.iter().fold(start, |scale, point| scale.including(point[axis]))
    }

    pub(super) fn including(self, value: f64) -> Self {
        Self { low: self.low.min(value), high: self.high.max(value) }
    }

    /// With a margin, and from zero if that is near. Values that differ only by rounding errors
    /// lie on one line.
    pub(super) fn padded(self) -> Self {
        let (span, size) = (self.span(), self.high.abs().max(self.low.abs()));
        let margin = match span > 1e-9 * size {
            true => 0.05 * span,
            false if size > 0.0 => 0.1 * size,
            false => 1.0,
        };
        let starts_at_zero = self.low > 0.0 && self.low < 0.7 * span;
        Self { low: if starts_at_zero { 0.0 } else { self.low - margin }, high: self.high + margin }
    }

    pub(super) fn span(self) -> f64 {
        self.high - self.low
    }

    /// How far along it `value` lies, from 0 to 1.
    pub(super) fn share(self, value: f64) -> f32 {
        let share = ((value - self.low) / self.span()) as f32;
        if share.is_finite() { share } else { 0.0 }
    }

    pub(super) fn value(self, share: f32) -> f64 {
        self.low + f64::from(share) * self.span()
    }

    /// The least of 1, 2 or 5 times a power of ten that cuts it into at most `count` parts.
    pub(super) fn step(self, count: f64) -> f64 {
        let finest = self.span() / count;
        let power = libm::pow(10.0, libm::floor(libm::log10(finest)));
        let steps = [1.0, 2.0, 5.0].map(|digit| digit * power);
        steps.into_iter().find(|&step| step >= finest).unwrap_or(10.0 * power)
    }

    /// The multiples of that step.
    pub(super) fn ticks(self, count: f64) -> Vec<f64> {
        let step = self.step(count);
        let first = (self.low / step).ceil();
        let ticks = (0..=count as u8).map(|at| to_figures((first + f64::from(at)) * step, 13));
        ticks.filter(|&tick| tick <= self.high).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_at_any_size() {
        let ticks = |low, high| Scale { low, high }.padded().ticks(5.0);
        assert_eq!(ticks(0.5, 3.5), [0.0, 1.0, 2.0, 3.0]);
        assert_eq!(ticks(1000.0, 1030.0), [1000.0, 1010.0, 1020.0, 1030.0]);
        assert_eq!(ticks(-3e-12, 3e-12), [-2e-12, 0.0, 2e-12]);
        assert_eq!(ticks(2.0, 2.0 + 1e-13), [1.8, 1.9, 2.0, 2.1, 2.2]);
        assert_eq!(ticks(0.0, 0.0), [-1.0, -0.5, 0.0, 0.5, 1.0]);
    }
}
