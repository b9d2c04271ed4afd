//! How a scene looks, in metres, for every host to draw in its own way.

mod colours;
mod extent;
mod links;
mod looks;
mod sketch;
mod sky;
mod slopes;

use std::f64::consts::TAU;

use pocketcade_bodies::{BodyView, Scene, Vector, World};
use pocketcade_words::Message;

pub(crate) use self::colours::{Rgb, SPACE, colour};
pub(crate) use self::sky::stars;
#[cfg(feature = "window")]
pub(crate) use self::{colours::is_painted, colours::turn, extent::Extent, looks::look};

/// One shape of a drawing. Later ones cover earlier ones.
pub(crate) enum Figure {
    /// A convex polygon, counter-clockwise.
    Area {
        corners: Vec<Vector>,
        fill: Rgb,
    },
    Disc {
        centre: Vector,
        radius: f64,
        fill: Rgb,
    },
    /// It is a ring if it ends where it starts.
    Line {
        points: Vec<Vector>,
        width: f64,
        colour: Rgb,
    },
    /// The inside of the soft body with this index.
    Soft {
        index: usize,
        fill: Rgb,
    },
    /// Words that stand at `centre` if they are narrower than `width`, and else beside that.
    Label {
        centre: Vector,
        width: f64,
        words: Message,
    },
}

/// A drawing in the making.
struct Drawing {
    figures: Vec<Figure>,
    /// The width of a thin line, in metres.
    pen: f64,
}

/// All that the room holds. `pen` is the width of a thin line in metres.
pub(crate) fn drawing(world: &World, pen: f64) -> Vec<Figure> {
    let mut drawing = Drawing { figures: Vec::new(), pen };
    drawing.stands(world);
    drawing.tracks(world.scene());
    for are_fixed in [true, false] {
        let chosen = world.bodies().enumerate().filter(|it| it.1.description().fixed == are_fixed);
        chosen.for_each(|(index, _)| drawing.body(world, index));
        if are_fixed {
            drawing.links(world);
        }
    }
    drawing.slopes(world);
    drawing.pins(world);
    drawing.figures
}

/// The tracks, links and hinges as bare lines.
#[cfg(feature = "command-line")]
pub(crate) fn rigging(world: &World, pen: f64) -> impl Iterator<Item = Vec<Vector>> {
    let mut drawing = Drawing { figures: Vec::new(), pen };
    drawing.tracks(world.scene());
    drawing.links(world);
    let pins = world.scene().hinges.iter().filter_map(|hinge| world.place_of(&hinge.ends()[0]));
    let lines = drawing.figures.into_iter().filter_map(|figure| match figure {
        Figure::Line { points, .. } => Some(points),
        _ => None,
    });
    lines.chain(pins.map(move |at| arc(at, at + Vector::X * (2.0 * pen), TAU)))
}

/// Whether its bodies float among the stars.
pub(crate) fn is_space(scene: &Scene) -> bool {
    scene.attraction > 0.0 && scene.gravity == 0.0
}

/// A body's edge as a polygon, even if it is a rigid disc.
pub(crate) fn edge(body: BodyView<'_>) -> Vec<Vector> {
    let outline = body.outline();
    if outline.is_empty() {
        circle(body.centre(), body.description().shape.radius())
    } else {
        outline
    }
}

pub(crate) fn circle(centre: Vector, radius: f64) -> Vec<Vector> {
    let mut points = arc(centre, centre + Vector::X * radius, TAU);
    points.pop();
    points
}

/// From a point around `centre`, through `turn` radians counter-clockwise.
pub(crate) fn arc(centre: Vector, from: Vector, turn: f64) -> Vec<Vector> {
    let steps = (turn.abs() / TAU * 64.0).clamp(1.0, 128.0) as u8;
    let rotation = |step| Vector::from_angle(turn * f64::from(step) / f64::from(steps));
    (0..=steps).map(|step| centre + (from - centre).rotate(rotation(step))).collect()
}

impl Drawing {
    fn area(&mut self, corners: Vec<Vector>, fill: Rgb) {
        self.figures.push(Figure::Area { corners, fill });
    }

    fn disc(&mut self, centre: Vector, radius: f64, fill: Rgb) {
        self.figures.push(Figure::Disc { centre, radius, fill });
    }

    fn line(&mut self, points: Vec<Vector>, pens: f64, colour: Rgb) {
        self.figures.push(Figure::Line { points, width: pens * self.pen, colour });
    }

    /// The darker edge of something that is filled with `fill`.
    fn rim(&mut self, mut corners: Vec<Vector>, fill: Rgb) {
        corners.extend(corners.first().copied());
        self.line(corners, 0.8, colours::shade(fill, -0.45));
    }

    /// A disc with such an edge.
    fn button(&mut self, centre: Vector, radius: f64, fill: Rgb) {
        self.disc(centre, radius, colours::shade(fill, -0.45));
        self.disc(centre, (radius - 0.8 * self.pen).max(0.7 * radius), fill);
    }
}
