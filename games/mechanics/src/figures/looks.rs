//! Bodies, drawn as what they are.

use pocketcade_bodies::{Body, BodyView, Look, Scene, Shape, Vector, World};

use super::colours::{BRASS, DARK, STEEL, WHITE, colour, shade};
use super::sketch::{Sketch, around, block};
use super::{Drawing, Figure, Rgb, arc, is_space};
use crate::words::brief;

const WHOLE: [[f64; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
/// A box this many times as long as it is thick is a plank.
const SLENDER: f64 = 5.0;

/// The look that a body asks for if its shape can have it, or else the likeliest.
pub(crate) fn look(scene: &Scene, body: &Body) -> Look {
    use Look::*;
    let size = body.shape.size();
    match (&body.shape, body.look) {
        (_, Some(look @ (Bullet | Satellite))) => look,
        (Shape::Box { .. }, Some(look @ (Block | Cart | Crate | Plank | Weight))) => look,
        (Shape::Box { .. }, _) if is_slender(size) && (!body.fixed || body.angle != 0.0) => Plank,
        (Shape::Box { .. }, _) if !body.fixed => Crate,
        (Shape::Polygon { .. }, Some(Crate | Plank)) => Plank,
        (Shape::Box { .. } | Shape::Polygon { .. }, _) => Block,
        (_, Some(look)) if !matches!(look, Block | Cart | Crate | Plank) => look,
        _ if scene.ropes.iter().any(|rope| rope.around.contains(&body.name)) && !body.fixed => {
            Pulley
        }
        _ if is_space(scene) => Planet,
        _ if body.fixed => Bead,
        _ => Ball,
    }
}

pub(super) fn is_slender(size: Vector) -> bool {
    size.x.max(size.y) >= SLENDER * size.x.min(size.y)
}

/// In pens. A smaller body is drawn this large, so that it can be seen.
fn least_radius(look: Look) -> f64 {
    match look {
        Look::Satellite | Look::Star => 11.0,
        Look::Earth | Look::Planet | Look::Bullet => 6.0,
        _ => 3.0,
    }
}

impl Drawing {
    pub(super) fn body(&mut self, world: &World, index: usize) {
        let (body, fill) = (world.body(index), colour(world, index));
        let (own, centre) = (body.description(), body.centre());
        let look = look(world.scene(), own);
        let growth = (least_radius(look) * self.pen / own.shape.radius()).max(1.0);
        let (rotation, half) =
            (Vector::from_angle(body.angle().to_radians()), own.shape.size() * (0.5 * growth));
        let is_round = matches!(own.shape, Shape::Disc { .. });
        let mut sketch = Sketch { drawing: self, centre, rotation, half };
        match look {
            _ if own.soft.is_some() => return sketch.jelly(body, index, fill),
            Look::Block | Look::Plank => {
                let grown = body.outline().into_iter().map(|it| centre + (it - centre) * growth);
                sketch.slab(grown.collect(), fill, matches!(own.shape, Shape::Box { .. }));
            }
            Look::Crate => sketch.wooden_crate(fill),
            Look::Cart => sketch.cart(fill, (centre - own.at).dot(rotation)),
            Look::Weight if !is_round => sketch.weight(fill),
            Look::Ball => sketch.ball(fill),
            Look::Bead | Look::Weight => sketch.bead(fill),
            Look::Pulley => sketch.pulley(fill),
            Look::Wheel => sketch.wheel(fill),
            Look::Hoop => sketch.hoop(fill),
            Look::Bullet => sketch.bullet(fill),
            Look::Earth => sketch.earth(fill),
            Look::Moon => sketch.moon(fill),
            Look::Planet => sketch.planet(fill),
            Look::Star => sketch.star(fill),
            Look::Satellite => sketch.satellite(fill),
        }
        if look == Look::Weight {
            let (centre, words) = (sketch.at([0.0, -0.2]), brief(own.mass, "kg"));
            self.figures.push(Figure::Label { centre, width: 2.0 * half.x, words });
        }
    }
}

impl Sketch<'_> {
    /// A plain solid. A long box has a grain.
    fn slab(&mut self, outline: Vec<Vector>, fill: Rgb, is_box: bool) {
        self.drawing.area(outline.clone(), fill);
        if is_box && is_slender(self.half) {
            let is_lying = self.half.x > self.half.y;
            for (from, to, across) in [(-0.92, -0.3, 0.35), (-0.45, 0.4, -0.35), (0.2, 0.9, 0.3)] {
                let ends = [from, to].map(|it| if is_lying { [it, across] } else { [across, it] });
                self.line(&ends, 0.14, shade(fill, -0.16));
            }
        } else if is_box {
            self.patch(&block([-1.0, 0.7], [1.0, 1.0]), shade(fill, 0.25));
        }
        self.drawing.rim(outline, fill);
    }

    fn wooden_crate(&mut self, fill: Rgb) {
        let [x, y] = [self.half.x, self.half.y].map(|half| 1.0 - 0.3 * self.unit() / half);
        let boards = shade(fill, -0.18);
        self.solid(&WHOLE, fill);
        self.patch(&block([-x, -y], [x, y]), boards);
        for height in [-y / 3.0, y / 3.0] {
            self.line(&[[-x, height], [x, height]], 0.05, shade(fill, -0.38));
        }
        let [u, v] = [1.0 - x, 1.0 - y].map(|batten| 0.8 * batten);
        self.solid(&[[-x, -y], [u - x, -y], [x, y - v], [x, y], [x - u, y], [-x, v - y]], fill);
        self.drawing.rim(self.path(&block([-x, -y], [x, y])), fill);
    }

    /// Its wheels have rolled as far as it has `travelled`.
    fn cart(&mut self, fill: Rgb, travelled: f64) {
        let radius = (0.46 * self.half.y).min(0.3 * self.half.x);
        let (axle, bevel) = (radius / self.half.y - 1.0, 0.25 * self.unit() / self.half.x);
        let (side, top) = (1.0 - bevel, 0.75);
        let hull = [[-1.0, axle], [1.0, axle], [1.0, top], [side, 1.0], [-side, 1.0], [-1.0, top]];
        self.solid(&hull, fill);
        self.patch(&block([-0.8, 0.4], [0.8, 0.62]), shade(fill, 0.55));
        for x in [-0.56, 0.56] {
            let (centre, half) = (self.at([x, axle]), Vector::new(radius, radius));
            let rotation = self.rotation.rotate(Vector::from_angle(-travelled / radius));
            Sketch { drawing: self.drawing, centre, rotation, half }.wheel(STEEL);
        }
    }

    fn weight(&mut self, fill: Rgb) {
        self.solid(&block([-0.3, 0.6], [0.3, 1.0]), STEEL);
        let sides =
            [[1.0, -1.0], [1.0, 0.4], [0.75, 0.68], [-0.75, 0.68], [-1.0, 0.4], [-1.0, -1.0]];
        self.solid(&sides, fill);
        self.patch(&block([-0.8, -0.85], [-0.62, 0.35]), shade(fill, 0.35));
    }

    /// Its seams show how it spins.
    fn ball(&mut self, fill: Rgb) {
        self.button([0.0; 2], 1.0, fill);
        for side in [-1.0, 1.0] {
            let seam = arc(self.at([1.25 * side, 0.0]), self.at([0.657 * side, 0.61 * side]), 1.6);
            self.drawing.line(seam, 0.14 * self.unit() / self.drawing.pen, shade(fill, 0.8));
        }
    }

    /// The light comes from the top left, however it turns.
    fn bead(&mut self, fill: Rgb) {
        self.button([0.0; 2], 1.0, fill);
        let gleam = self.centre + Vector::new(-0.34, 0.45) * self.unit();
        self.drawing.disc(gleam, 0.2 * self.unit(), shade(fill, 0.6));
    }

    fn pulley(&mut self, fill: Rgb) {
        self.button([0.0; 2], 1.0, shade(fill, -0.2));
        self.button([0.0; 2], 0.82, shade(fill, 0.25));
        around(5, 0.5).for_each(|hole| self.disc(hole, 0.16, shade(fill, -0.35)));
        self.button([0.0; 2], 0.2, BRASS);
    }

    fn wheel(&mut self, fill: Rgb) {
        self.disc([0.0; 2], 1.0, DARK);
        self.disc([0.0; 2], 0.72, shade(fill, 0.3));
        around(3, 0.72).for_each(|end| self.line(&[[0.0; 2], end], 0.2, shade(fill, -0.45)));
        self.disc([0.0; 2], 0.22, DARK);
    }

    fn hoop(&mut self, fill: Rgb) {
        let ring: Vec<_> = around(48, 0.91).chain([[0.91, 0.0]]).collect();
        self.line(&ring, 0.18, fill);
        around(3, 0.91).for_each(|mark| self.disc(mark, 0.09, DARK));
    }

    fn bullet(&mut self, fill: Rgb) {
        self.half.y = self.half.y.min(0.55 * self.half.x);
        let nose = [[0.1, -1.0], [0.65, -0.65], [1.0, 0.0], [0.65, 0.65], [0.1, 1.0]];
        self.solid(&nose, [204, 112, 64]);
        self.solid(&block([-1.0, -1.0], [0.1, 1.0]), fill);
    }

    /// Its face is squashed with it.
    fn jelly(&mut self, body: BodyView<'_>, index: usize, fill: Rgb) {
        let outline = body.outline();
        let own = outline.iter().map(|&point| (point - self.centre).unrotate(self.rotation));
        let (low, high) =
            own.fold((Vector::ZERO, Vector::ZERO), |(a, b), it| (a.min(it), b.max(it)));
        self.half = (high - low) * 0.5;
        self.drawing.figures.push(Figure::Soft { index, fill });
        self.drawing.rim(outline, fill);
        for x in [-0.28, 0.28] {
            self.disc([x, 0.16], 0.17, WHITE);
            self.disc([x, 0.13], 0.09, DARK);
        }
        let smile = [[-0.2, -0.16], [-0.11, -0.26], [0.0, -0.29], [0.11, -0.26], [0.2, -0.16]];
        self.line(&smile, 0.06, DARK);
    }
}
