//! Measured points with the law that was fitted to them, and its residuals.

use std::io;

use plotters::prelude::*;
use pocketcade_vector::Vector;

use super::chart::{Area, CURVES, Drawn, INK, axes};
use super::{Drawing, png, svg};
use crate::points::{bounds, thinned};
use crate::table::Column;

/// More points than this would only cover each other, and make the file large.
const MOST_POINTS: usize = 4000;
/// Of more, one is drawn in each cell of a grid with so many columns and rows.
const CELLS: [usize; 2] = [300, 60];

pub struct FitPlot<'a> {
    pub title: String,
    /// The headings of x and y.
    pub axes: [String; 2],
    pub points: &'a [[f64; 2]],
    pub law: &'a dyn Fn(f64) -> f64,
}

impl FitPlot<'_> {
    pub fn svg(&self) -> io::Result<Vec<u8>> {
        svg(self)
    }

    pub fn png(&self) -> io::Result<Vec<u8>> {
        png(self)
    }

    /// Draws the points at these `heights`, and the `curve` through them.
    fn chart<B: DrawingBackend>(
        &self,
        area: &Area<B>,
        title: &str,
        heights: &dyn Fn([f64; 2]) -> f64,
        curve: &dyn Fn(f64) -> f64,
    ) -> Drawn<B> {
        let points = Vec::from_iter(self.points.iter().map(|&it| [it[0], heights(it)]));
        let points =
            Vec::from_iter(thinned(points, MOST_POINTS, CELLS).into_iter().map(<(_, _)>::from));
        let [left, right] = bounds(self.points.iter().map(|it| it[0]));
        let steps = (0..=MOST_POINTS).map(|it| it as f64 / MOST_POINTS as f64);
        let line =
            Vec::from_iter(steps.map(|it| left + it * (right - left)).map(|x| (x, curve(x))));
        let [[left, right], [low, high]] =
            [[left, right], bounds(points.iter().chain(&line).map(|it| it.1))].map(widened);
        let columns = self.axes.each_ref().map(|it| Column::new(printable(it), ""));
        let view = [Vector::new(left, low), Vector::new(right, high)];
        let mut chart = axes(area, &printable(title), columns.each_ref(), view)?;
        let radius = if points.len() > 200 { 1 } else { 4 };
        chart.draw_series([PathElement::new(line, CURVES[1].stroke_width(2))])?;
        chart.draw_series(points.iter().map(|&it| Circle::new(it, radius, INK.filled())))?;
        Ok(())
    }
}

impl Drawing for FitPlot<'_> {
    fn draw<B: DrawingBackend>(&self, area: &Area<B>) -> Drawn<B> {
        let (top, bottom) = area.split_vertically(350);
        self.chart(&top, &self.title, &|[_, y]| y, self.law)?;
        self.chart(&bottom, "Residuals", &|[x, y]| y - (self.law)(x), &|_| 0.0)
    }
}

fn widened([low, high]: [f64; 2]) -> [f64; 2] {
    let margin = (0.04 * (high - low)).max(1e-9 * high.abs()).max(1e-30);
    [low - margin, high + margin]
}

/// XML has no way to write most control characters.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
