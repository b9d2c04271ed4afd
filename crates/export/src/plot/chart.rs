//! Draws a plot, alike on every backend.

use std::io;

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::register_font;
use pocketcade_vector::Vector;

use super::{Drawing, Plot};
use crate::scene::{Figure, Scene};
use crate::table::Column;

const FONT: &str = "sans-serif";
pub(super) const INK: RGBColor = RGBColor(24, 28, 40);
const GRID: RGBColor = RGBColor(226, 229, 236);
/// Okabe and Ito's colours, which stay apart for colour-blind readers.
pub(super) const CURVES: [RGBColor; 5] = [
    RGBColor(0, 158, 115),
    RGBColor(230, 159, 0),
    RGBColor(0, 114, 178),
    RGBColor(204, 121, 167),
    INK,
];

pub(super) type Area<B> = DrawingArea<B, Shift>;
pub(super) type Drawn<B, T = ()> =
    Result<T, DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;
type Chart<'a, B> = ChartContext<'a, B, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

pub(super) fn render<B: DrawingBackend>(drawing: &impl Drawing, area: Area<B>) -> io::Result<()> {
    register_font(FONT, FontStyle::Normal, epaint_default_fonts::UBUNTU_LIGHT)
        .map_err(|_| io::Error::other("the plot's font is damaged"))?;
    area.fill(&WHITE)
        .and_then(|()| drawing.draw(&area))
        .and_then(|()| area.present())
        .map_err(|error| io::Error::other(error.to_string()))
}

impl Drawing for Plot {
    fn draw<B: DrawingBackend>(&self, area: &Area<B>) -> Drawn<B> {
        let (left, right) = area.split_horizontally(688);
        if let Some((last, _)) = &self.last {
            draw_scene((last.draw)(&self.paths), &left)?;
        }
        if !self.energies.spans.is_empty() {
            self.draw_energies(&right)?;
        }
        Ok(())
    }
}

impl Plot {
    fn draw_energies<B: DrawingBackend>(&self, area: &Area<B>) -> Drawn<B> {
        let (spans, stride) = (&self.energies.spans, self.energies.stride());
        let title = match stride {
            1 => "Energy".into(),
            _ => format!("Energy: the mean and the range of every {stride} frames"),
        };
        let end = spans.last().map_or(0.0, |span| span.last).max(self.frame_time);
        let peak = spans.iter().flat_map(|span| span.greatest).fold(1e-3, f64::max);
        let columns = [&self.time, &Column::new("energy", self.curves[0].1.unit)];
        // The room above the peak is the legend's.
        let mut chart = axes(area, &title, columns, [Vector::ZERO, Vector::new(end, 1.15 * peak)])?;
        for (i, colour) in CURVES.into_iter().enumerate().filter(|_| stride > 1) {
            let top = spans.iter().map(|span| (span.middle(), span.greatest[i]));
            let bottom = spans.iter().rev().map(|span| (span.middle(), span.least[i]));
            chart
                .draw_series([Polygon::new(Vec::from_iter(top.chain(bottom)), colour.mix(0.2))])?;
        }
        let canvas = chart.plotting_area().strip_coord_spec();
        for (i, colour) in CURVES.into_iter().enumerate() {
            let means: Vec<_> = spans.iter().map(|span| (span.middle(), span.mean(i))).collect();
            chart.draw_series([PathElement::new(means, colour)])?;
            let x = 30 + 115 * i as i32;
            canvas.draw(&Rectangle::new([(x, 16), (x + 22, 22)], colour.filled()))?;
            canvas.draw(&Text::new(&*self.curves[i].1.name, (x + 28, 10), text(19)))?;
        }
        Ok(())
    }
}

fn draw_scene<B: DrawingBackend>(scene: Scene, area: &Area<B>) -> Drawn<B> {
    let columns = ["x", "y"].map(|name| Column::new(name, scene.unit));
    let chart = axes(area, &scene.title, columns.each_ref(), scene.view)?;
    let (area, pair) = (chart.plotting_area(), |Vector { x, y }| (x, y));
    let pairs = |points: Vec<Vector>| Vec::from_iter(points.into_iter().map(pair));
    let colour = |[red, green, blue]: [u8; 3]| RGBColor(red, green, blue);
    area.draw(&Rectangle::new(scene.walls.map(pair), INK.mix(0.5)))?;
    scene.figures.into_iter().try_for_each(|figure| match figure {
        Figure::Line(points, rgb) => area.draw(&PathElement::new(pairs(points), colour(rgb))),
        Figure::Specks(points, rgb) => points
            .into_iter()
            .try_for_each(|at| area.draw(&Circle::new(pair(at), 1, colour(rgb).mix(0.5).filled()))),
        Figure::Dot(at, rgb) => area.draw(&Circle::new(pair(at), 3, colour(rgb).filled())),
        Figure::Polygon(edge, rgb) => area.draw(&Polygon::new(pairs(edge), colour(rgb).mix(0.6))),
        Figure::Label(at, name) => area.draw(&Text::new(name, pair(at), text(17))),
    })
}

/// An empty chart, from the coordinates of its bottom left to those of its top right.
pub(super) fn axes<'a, B: DrawingBackend>(
    area: &'a Area<B>,
    title: &str,
    [x, y]: [&Column; 2],
    [from, to]: [Vector; 2],
) -> Drawn<B, Chart<'a, B>> {
    let mut chart = ChartBuilder::on(area)
        .caption(title, text(24))
        .margin(12)
        .margin_right(36)
        .x_label_area_size(52)
        .y_label_area_size(72)
        .build_cartesian_2d(from.x..to.x, from.y..to.y)?;
    let [x_label, y_label] =
        [to.x - from.x, to.y - from.y].map(|span| move |at: &f64| tick(*at, span));
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(text(18))
        .x_labels(8)
        .x_desc(x.label())
        .y_desc(y.label())
        .x_label_formatter(&x_label)
        .y_label_formatter(&y_label)
        .draw()?;
    Ok(chart)
}

/// Ticks are sums of steps, so they carry rounding errors, which the axis's `span` tells from figures.
fn tick(value: f64, span: f64) -> String {
    let places = (4.0 - span.log10()).clamp(0.0, 300.0) as usize;
    let value = format!("{value:.places$}").parse().unwrap_or(value) + 0.0;
    if value != 0.0 && value.abs() < 1e-4 { format!("{value:e}") } else { value.to_string() }
}

fn text(size: u32) -> TextStyle<'static> {
    (FONT, size).into_font().color(&INK)
}
