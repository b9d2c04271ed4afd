//! A picture of one channel.

use nalgebra::Vector2;

/// A place in a plane, whose first pixel covers the square from 0 to 1.
pub type Point = Vector2<f32>;

/// Levels from 0 for black to 1 for white, row by row.
#[derive(Clone, Debug)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub levels: Vec<f32>,
}

impl Plane {
    /// One whose pixels have the `level` at their centres.
    pub fn from_fn(width: usize, height: usize, mut level: impl FnMut(Point) -> f32) -> Self {
        let centres = (0..height)
            .flat_map(|y| (0..width).map(move |x| Point::new(x as f32 + 0.5, y as f32 + 0.5)));
        Self { width, height, levels: centres.map(&mut level).collect() }
    }

    /// From `levels` up to 255, in rows of this `width`.
    pub fn of_bytes(width: usize, levels: &[u8]) -> Self {
        Self {
            width,
            height: levels.len() / width.max(1),
            levels: levels.iter().map(|&it| f32::from(it) / 255.0).collect(),
        }
    }

    pub fn map(mut self, change: impl Fn(f32) -> f32) -> Self {
        self.levels.iter_mut().for_each(|level| *level = change(*level));
        self
    }

    pub fn size(&self) -> Point {
        Point::new(self.width as f32, self.height as f32)
    }

    pub fn contains(&self, at: Point) -> bool {
        (0.0..self.width as f32).contains(&at.x) && (0.0..self.height as f32).contains(&at.y)
    }

    /// The level between pixels. Outside, it is that of the nearest edge.
    pub fn at(&self, at: Point) -> f32 {
        let split = |place: f32, length: usize| {
            let place = (place - 0.5).max(0.0).min((length - 1) as f32);
            (place as usize, (place as usize + 1).min(length - 1), place - (place as usize) as f32)
        };
        let ((left, right, across), (top, bottom, down)) =
            (split(at.x, self.width), split(at.y, self.height));
        let row = |y: usize| {
            (1.0 - across) * self.levels[y * self.width + left]
                + across * self.levels[y * self.width + right]
        };
        (1.0 - down) * row(top) + down * row(bottom)
    }

    /// `factor` times smaller, with each pixel the mean of the square that it covers.
    pub fn shrunk(&self, factor: f32) -> Self {
        let weights = |index: usize| {
            let (from, to) = (index as f32 * factor, (index + 1) as f32 * factor);
            let share =
                move |pixel: usize| (to.min(pixel as f32 + 1.0) - from.max(pixel as f32)) / factor;
            (from as usize..to.ceil() as usize).map(move |pixel| (pixel as isize, share(pixel)))
        };
        let length = |own: usize| ((own as f32 / factor) as usize).max(1);
        self.mixed(length(self.height), weights).mixed(length(self.width), weights)
    }

    /// With a Gaussian blur of these deviations, across and down.
    pub fn blurred(&self, [across, down]: [f32; 2]) -> Self {
        let pass = |plane: &Self, deviation: f32| {
            let reach = (2.5 * deviation).ceil() as isize;
            let bell = |step: isize| (-0.5 * (step as f32 / deviation.max(0.01)).powi(2)).exp();
            let sum: f32 = (-reach..=reach).map(bell).sum();
            let kernel = Vec::from_iter((-reach..=reach).map(|step| (step, bell(step) / sum)));
            plane.mixed(plane.height, |row| {
                kernel.iter().map(move |&(step, weight)| (row as isize + step, weight))
            })
        };
        pass(&pass(self, down), across)
    }

    /// With every dark stroke of up to twice this `reach` taken out: a morphological closing.
    pub(crate) fn closed(&self, reach: isize) -> Self {
        let pass = |plane: &Self, sign: f32| {
            let rows = |row: usize| (-reach..=reach).map(move |step| (row as isize + step, sign));
            plane.folded(
                plane.height,
                rows,
                f32::MIN,
                |most, level| if level > most { level } else { most },
            )
        };
        pass(&pass(&pass(&pass(self, 1.0), 1.0), -1.0), 1.0).map(|level| -level)
    }

    fn mixed<W: Iterator<Item = (isize, f32)>>(
        &self,
        count: usize,
        weights: impl Fn(usize) -> W,
    ) -> Self {
        self.folded(count, weights, 0.0, |sum, level| sum + level)
    }

    /// Makes `count` rows, each by folding the rows that `weights` gives for it, and turns them into
    /// columns. So two passes go over both axes.
    fn folded<W: Iterator<Item = (isize, f32)>>(
        &self,
        count: usize,
        weights: impl Fn(usize) -> W,
        start: f32,
        fold: impl Fn(f32, f32) -> f32,
    ) -> Self {
        let (mut levels, mut own) = (vec![0.0; count * self.width], vec![0.0; self.width]);
        for index in 0..count {
            own.fill(start);
            for (row, weight) in weights(index) {
                let row =
                    &self.levels[row.clamp(0, self.height as isize - 1) as usize * self.width..];
                own.iter_mut().zip(row).for_each(|(own, level)| *own = fold(*own, weight * level));
            }
            levels[index..]
                .iter_mut()
                .step_by(count)
                .zip(&own)
                .for_each(|(level, own)| *level = *own);
        }
        Self { width: count, height: self.width, levels }
    }
}

/// The one of `values` that this `share` of them lie below, or 0 if there is none.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    // Numbering them breaks ties. A screenshot is mostly one shade, and the selection of a standard
    // library that is built for size takes quadratic time on equal values.
    let mut values = Vec::from_iter(values.into_iter().zip(0_u32..));
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let order = |a: &(f32, u32), b: &(f32, u32)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1));
    values.select_nth_unstable_by((last as f32 * share).round() as usize, order).1.0
}
