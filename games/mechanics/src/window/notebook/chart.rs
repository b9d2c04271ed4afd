//! Points and a curve between two axes, laid out once for the screen and for paper.

use egui::accesskit::Role;
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use pocketcade_export::drawing::{self, Mark};
use pocketcade_ui::theme::palette;
use pocketcade_ui::widgets::{Text, describe, row};
use pocketcade_ui::words::{say, text};
use pocketcade_words::Message;

use super::plotted::FEW;
use super::scale::Scale;
use crate::words::exact;

/// The greys of paper. On screen each stands for a colour.
pub(super) const WORDS: f32 = 0.0;
const CURVE: f32 = 0.1;
const POINTS: f32 = 0.35;
const AXES: f32 = 0.5;
const GRID: f32 = 0.88;

const TEXT_SIZE: f32 = 12.0;
const LINE: f32 = 17.0;

/// Gives the width of a text in ems.
pub(super) type Measure<'a> = &'a dyn Fn(&str) -> f32;
pub(super) type Marks = Vec<(Mark, f32)>;

pub(super) struct Chart<'a> {
    /// Across, and up.
    pub(super) titles: [String; 2],
    pub(super) points: &'a [[f64; 2]],
    pub(super) curve: &'a [[f64; 2]],
}

/// Where a chart has put its values.
#[derive(Clone, Copy)]
pub(super) struct Axes {
    pub(super) plot: Rect,
    pub(super) scales: [Scale; 2],
}

impl Axes {
    pub(super) fn at(&self, [x, y]: [f64; 2]) -> Pos2 {
        self.plot.lerp_inside(vec2(self.scales[0].share(x), 1.0 - self.scales[1].share(y)))
    }
}

impl Chart<'_> {
    /// Takes the next row of a page.
    pub(super) fn show(&self, ui: &mut Ui, height: f32) -> Axes {
        let (room, [across, up]) = (row(ui, height), &self.titles);
        describe(
            ui,
            room,
            Role::Image,
            &say!("mechanics-graph-name", up = &**up, across = &**across),
            "",
        );
        let painter = ui.painter();
        let measure = |words: &str| Text::new(words, TEXT_SIZE).width(painter) / TEXT_SIZE;
        let mut marks = Vec::new();
        let axes = self.draw(room, &measure, &mut marks);
        marks.into_iter().for_each(|(mark, grey)| paint(painter, mark, colour(grey)));
        axes
    }

    pub(super) fn draw(&self, room: Rect, measure: Measure<'_>, marks: &mut Marks) -> Axes {
        let up = self.curve.iter().fold(Scale::of(self.points, 1), |it, at| it.including(at[1]));
        let scales = [Scale::of(self.points, 0), up].map(Scale::padded);
        let plot = grid(room, scales, measure, marks);
        let axes = Axes { plot, scales };

        let [across, up] = self.titles.each_ref().map(|it| words(it, 13.0, room.width(), measure));
        let start = room.max.x - measure(&across.text) * across.size - 1.0;
        for (title, at) in
            [(up, room.min + vec2(0.0, 13.0)), (across, pos2(start, room.max.y - 4.0))]
        {
            marks
                .push((Mark::Text(drawing::Text { at: at.into(), is_bold: true, ..title }), WORDS));
        }

        let (radius, sides) = if self.points.len() > FEW / 5 { (1.6, 4) } else { (4.0, 12) };
        let turn = std::f32::consts::TAU / sides as f32;
        let dot = Vec::from_iter((0..sides).map(|side| radius * Vec2::angled(turn * side as f32)));
        for &point in self.points {
            let centre = axes.at(point);
            marks.push((
                Mark::Polygon(dot.iter().map(|&it| (centre + it).into()).collect()),
                POINTS,
            ));
        }
        if !self.curve.is_empty() {
            let points = self.curve.iter().map(|&point| axes.at(point).into()).collect();
            marks.push((Mark::Line { points, width: 1.5, dash: None }, CURVE));
        }
        axes
    }
}

/// A line of text at the origin, smaller than `size` if it would be wider than `width`.
pub(super) fn words(text: &str, size: f32, width: f32, measure: Measure<'_>) -> drawing::Text {
    let size = size.min(width / measure(text));
    drawing::Text { text: text.into(), at: [0.0; 2], is_centred: false, size, is_bold: false }
}

/// Draws the grid and its figures, and returns the part of `room` that the grid covers.
fn grid(room: Rect, scales: [Scale; 2], measure: Measure<'_>, marks: &mut Marks) -> Rect {
    let figure = |value| text(&Message::verbatim(exact(value)));
    let width = |value| measure(&figure(value)) * TEXT_SIZE;
    let widest = |ticks: &[f64]| ticks.iter().fold(0.0, |most, &tick| width(tick).max(most));
    let count = |length: f32, each: f32| f64::from((length / each).clamp(2.5, 8.0));

    let mut plot = room.with_min_y(room.min.y + LINE + 8.0).with_max_y(room.max.y - 2.0 * LINE);
    let heights = scales[1].ticks(count(plot.height(), 24.0));
    plot.min.x += widest(&heights).max(20.0) + 5.0;
    let places = scales[0].ticks(count(plot.width(), widest(&scales[0].ticks(8.0)) + 14.0));

    let axes = Axes { plot, scales };
    let mut rule = |value: f64, ends: [Pos2; 2], start: Pos2| {
        let line = Mark::Line { points: ends.map(Into::into).into(), width: 1.0, dash: None };
        let label = words(&figure(value), TEXT_SIZE, f32::INFINITY, measure);
        marks.push((line, if value == 0.0 { AXES } else { GRID }));
        marks.push((Mark::Text(drawing::Text { at: start.into(), ..label }), WORDS));
    };
    for value in places {
        let x = axes.at([value, 0.0]).x;
        let start = (x - width(value) / 2.0).min(room.max.x - width(value));
        rule(value, [pos2(x, plot.min.y), pos2(x, plot.max.y)], pos2(start, plot.max.y + 14.0));
    }
    for value in heights {
        let y = axes.at([0.0, value]).y;
        let start = pos2(plot.min.x - 5.0 - width(value), y + 4.0);
        rule(value, [pos2(plot.min.x, y), pos2(plot.max.x, y)], start);
    }
    let points = [plot.left_top(), plot.left_bottom(), plot.right_bottom()].map(Into::into).into();
    marks.push((Mark::Line { points, width: 1.0, dash: None }, AXES));
    plot
}

fn colour(grey: f32) -> Color32 {
    match grey {
        CURVE => palette().accent,
        POINTS => palette().teal,
        AXES => palette().grey,
        GRID => palette().button,
        _ => palette().text,
    }
}

fn paint(painter: &Painter, mark: Mark, colour: Color32) {
    let path = |points: Vec<drawing::Point>| points.into_iter().map(Pos2::from).collect();
    match mark {
        Mark::Polygon(corners) => {
            painter.add(Shape::convex_polygon(path(corners), colour, Stroke::NONE));
        }
        Mark::Line { points, width, .. } => {
            painter.line(path(points), Stroke::new(width, colour));
        }
        Mark::Text(drawing::Text { text, at, size, is_bold, .. }) => {
            // A line of text reaches this far under its baseline.
            let corner = Pos2::from(at) + vec2(0.0, 0.22 * size);
            let room = Align2::LEFT_BOTTOM.anchor_size(corner, vec2(1e4, 2.0 * size));
            let text = Text::new(text, size).colour(colour);
            (if is_bold { text.bold() } else { text }).inscribe(painter, room, Align2::LEFT_BOTTOM);
        }
    }
}
