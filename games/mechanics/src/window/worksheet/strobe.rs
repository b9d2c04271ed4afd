//! The scene at its start and to scale, with dots where its bodies will be at equal times.

use std::f64::consts::TAU;

use pocketcade_bodies::{FRAME_RATE, Vector, World};
use pocketcade_export::drawing::{Mark, Point};
use pocketcade_ui::words::{say, text};

use super::page::{Area, BLACK, CM, GREY, Page};
use crate::figures::{self, Extent, Figure, Rgb};
use crate::file::Setup;
use crate::words::brief;

/// The frames between two dots and the most dots: in a room, along an orbit, and in a crowd, whose
/// motion takes long to work out.
const FLASHES: [(u32, u32); 3] = [(6, 40), (30, 50), (6, 8)];
const CROWD: usize = 24;
/// A slower body, in rooms a second on screen, is going in no direction.
const STILL: f64 = 1e-4;
/// The most centimetres across and up, within a border of this many.
const LARGEST: Vector = Vector::new(17.0, 9.0);
const BORDER: f32 = 0.5;
/// The width of a thin line, in centimetres on paper.
const PEN: f64 = 0.035;

pub(super) struct Strobe {
    start: World,
    dots: Vec<Vector>,
    /// The seconds between two dots.
    interval: f64,
    /// Whether masses and angles are written on the drawing.
    has_labels: bool,
}

impl Strobe {
    /// A body's dots end where it turns back or has gone round, as later ones would fall among them.
    pub(super) fn of(setup: &Setup, has_labels: bool) -> Strobe {
        let (scene, mut world) = (setup.scene(), setup.start.clone());
        let is_crowd =
            scene.bodies.len() > CROWD || scene.bodies.iter().any(|it| it.soft.is_some());
        let (frames, most) =
            FLASHES[if is_crowd { 2 } else { usize::from(figures::is_space(scene)) }];
        let mut going =
            Vec::from_iter(world.moving_bodies().map(|(it, body)| (it, body.velocity(), 0.0)));
        let mut dots = Vec::from_iter(going.iter().map(|it| world.body(it.0).centre()));
        // A body that has left an open room far behind would shrink the rest to nothing.
        let near = Extent::around(scene.room * 0.5, scene.room * 1.5);
        let still = STILL * scene.room.x / scene.pace;
        for frame in 1..=frames * most {
            world.tick();
            going.retain_mut(|(index, before, turned)| {
                let body = world.body(*index);
                let (now, mut turn) = (body.velocity(), 0.0);
                if now.length() > still {
                    let before = std::mem::replace(before, now);
                    if before.length() > still {
                        turn = libm::atan2(before.cross(now), before.dot(now));
                    }
                }
                *turned += turn;
                f64::abs(turn) < TAU / 4.0
                    && f64::abs(*turned) < TAU
                    && near.contains(body.centre())
            });
            if world.stopped().is_some() || going.is_empty() {
                break;
            }
            let flashed = going.iter().filter(|_| frame % frames == 0);
            dots.extend(flashed.map(|it| world.body(it.0).centre()));
        }
        let interval = f64::from(frames) * scene.pace / f64::from(FRAME_RATE);
        Strobe { start: setup.start.clone(), dots, interval, has_labels }
    }

    /// Returns the sentences that state its scale and its interval.
    pub(super) fn draw(&self, page: &mut Page) -> String {
        let contents = Extent::of_contents(&self.start);
        let extent = self.dots.iter().copied().fold(contents, Extent::including);
        let scale = round_scale((extent.size().x / LARGEST.x).max(extent.size().y / LARGEST.y));
        let [left, top, width, _] = page.rest();
        let area =
            [left, top, width, ((extent.size().y / scale) as f32 + 2.0 * BORDER).max(3.0) * CM];
        let on_paper = |at: &Vector| {
            let Vector { x, y } = (*at - extent.centre()) * (1.0 / scale);
            [left + width / 2.0 + x as f32 * CM, top + area[3] / 2.0 - y as f32 * CM]
        };
        let path = |points: &[Vector]| Vec::from_iter(points.iter().map(on_paper));
        let area_of = |corners: &[Vector], grey| (Mark::Polygon(path(corners)), grey);
        let line = |points: &[Vector], width: f64, grey| {
            (
                Mark::Line { points: path(points), width: (width / scale) as f32 * CM, dash: None },
                grey,
            )
        };

        let (scene, mut marks) = (self.start.scene(), Vec::new());
        let Vector { x, y } = scene.room;
        let walls =
            [Vector::ZERO, Vector::new(x, 0.0), scene.room, Vector::new(0.0, y), Vector::ZERO];
        marks.extend(scene.walls.then(|| line(&walls, PEN * scale, GREY)));
        for figure in figures::drawing(&self.start, PEN * scale) {
            match figure {
                Figure::Area { corners, fill } => marks.push(area_of(&corners, grey(fill))),
                Figure::Disc { centre, radius, fill } => {
                    marks.push(area_of(&figures::circle(centre, radius), grey(fill)))
                }
                Figure::Line { points, width, colour } => {
                    marks.push(line(&points, width, grey(colour) - 0.3))
                }
                Figure::Soft { index, fill } => {
                    marks.push(area_of(&self.start.body(index).outline(), grey(fill)))
                }
                Figure::Label { centre, words, .. } if self.has_labels => {
                    let [x, y] = on_paper(&centre);
                    // The first dot is at a body's centre.
                    page.centred(&text(&words), [x, y + 7.0], 7.0, width)
                }
                Figure::Label { .. } => {}
            }
        }
        marks.extend(self.dots.iter().map(|&it| area_of(&figures::circle(it, PEN * scale), BLACK)));
        // It goes under all that is on the page, and what reaches out of its frame is covered.
        marks.extend(surround(area, page.drawing.size).map(|it| (Mark::Polygon(it.into()), 1.0)));
        page.drawing.marks.splice(..0, marks);
        let [right, bottom] = [left + width, top + area[3]];
        page.line(
            vec![[left, top], [right, top], [right, bottom], [left, bottom], [left, top]],
            0.3,
            0.7,
        );
        page.top = bottom + 4.0;

        let interval = say!("worksheet-strobe", interval = brief(self.interval, "s"));
        format!("{} {interval}", say!("worksheet-scale", length = brief(scale, "m")))
    }
}

/// The metres for a centimetre: a number that is easy to multiply by, and at least `least`.
fn round_scale(least: f64) -> f64 {
    let power = libm::pow(10.0, libm::floor(libm::log10(least.max(1e-6))));
    let mut scales = [1.0, 2.0, 2.5, 4.0, 5.0].into_iter().map(|factor| factor * power);
    scales.find(|scale| *scale >= least).unwrap_or(10.0 * power)
}

/// Light enough for a dot to show on it.
fn grey([red, green, blue]: Rgb) -> f32 {
    let light = 0.3 * f32::from(red) + 0.6 * f32::from(green) + 0.1 * f32::from(blue);
    0.5 + 0.5 * light / 255.0
}

/// The four strips of a page around an area.
fn surround([left, top, width, height]: Area, [across, down]: [f32; 2]) -> [[Point; 4]; 4] {
    let strips = [
        [0.0, 0.0, across, top],
        [0.0, top + height, across, down],
        [0.0, 0.0, left, down],
        [left + width, 0.0, across, down],
    ];
    strips.map(|[x0, y0, x1, y1]| [[x0, y0], [x1, y0], [x1, y1], [x0, y1]])
}
