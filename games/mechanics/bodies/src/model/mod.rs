//! What never changes while a scene runs, in the engine's [`Units`].
//!
//! All motion lives in two flat lists, of positions and of velocities. A rigid body has three
//! coordinates in them (x, y and its angle in radians), and a soft one has two for each node.

mod body;
mod course;
mod polygon;

use alloc::vec::Vec;
use core::ops::Range;

use pocketcade_vector::{Vector, greater, lesser};

pub(crate) use body::{BodyKind, BodyModel};
pub(crate) use course::{Course, Pieces, Stretch, is_corner};
pub(crate) use polygon::{Face, Polygon};

use crate::scene::{Body, Scene, Shape, Units};

/// How many ticks make a second on screen.
pub const FRAME_RATE: u32 = 60;
/// Walls are fixed boxes, so thick that nothing in a scene lies beyond them.
const WALL_SIZE: f64 = 1024.0;
/// Unless the scene starts deeper. A soft body's mitred corners reach beyond its contacts.
const MAX_PENETRATION: Penetration = Penetration { rigid: 0.0018, soft: 0.003 };
/// The speed of a body's centre at which the run stops, unless the scene starts near it.
const MAX_SPEED: f64 = 200.0;

#[derive(Debug)]
pub(crate) struct Model {
    /// As it was given, in metres and seconds.
    pub(crate) scene: Scene,
    pub(crate) units: Units,
    /// The scene's bodies, then its tracks, and then any walls.
    pub(crate) bodies: Vec<BodyModel>,
    /// The pairs of bodies that share a hinge, each with the lower index first.
    hinged: Vec<[usize; 2]>,
    /// The mass or the moment of inertia of each coordinate.
    pub(crate) masses: Vec<f64>,
    pub(crate) inverse_masses: Vec<f64>,
    /// The body of each coordinate and the direction in which it moves that, or zero for an angle.
    pub(crate) axes: Vec<(usize, Vector)>,
    /// Where the scene puts each coordinate, and how fast it sets it going.
    pub(crate) start_positions: Vec<f64>,
    pub(crate) start_velocities: Vec<f64>,
    pub(crate) gravity: f64,
    pub(crate) attraction: f64,
    pub(crate) drag: f64,
    /// How long a frame lasts.
    pub(crate) frame: f64,
    pub(crate) max_speed: f64,
    /// The least width or height of any body.
    pub(crate) thinnest: f64,
    pub(crate) max_penetration: Penetration,
}

/// How deep rigid and soft contacts may sink.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Penetration {
    pub(crate) rigid: f64,
    pub(crate) soft: f64,
}

impl Model {
    /// `scene` must have passed its check, and `measured` is the same in these `units`.
    pub(crate) fn new(scene: &Scene, units: Units, measured: &Scene) -> Model {
        let fastest = measured.bodies.iter().map(|it| it.velocity.length()).fold(0.0, greater);
        let sizes = measured.bodies.iter().map(|body| body.shape.size());
        let hinged = scene.hinges.iter().filter_map(|hinge| {
            let (a, b) = (scene.find(&hinge.body)?, scene.find(hinge.other.as_ref()?)?);
            Some([a.min(b), a.max(b)])
        });
        let mut model = Model {
            scene: scene.clone(),
            units,
            bodies: Vec::new(),
            hinged: hinged.collect(),
            masses: Vec::new(),
            inverse_masses: Vec::new(),
            axes: Vec::new(),
            start_positions: Vec::new(),
            start_velocities: Vec::new(),
            gravity: measured.gravity,
            attraction: measured.attraction,
            drag: measured.drag,
            frame: measured.pace / f64::from(FRAME_RATE),
            max_speed: greater(MAX_SPEED / lesser(measured.pace, 1.0), 4.0 * fastest),
            thinnest: sizes.map(|size| lesser(size.x, size.y)).fold(f64::MAX, lesser),
            max_penetration: MAX_PENETRATION,
        };
        measured.bodies.iter().for_each(|body| model.add(body, BodyKind::of(body)));
        for track in &measured.tracks {
            let stand_in = fixed(Shape::Disc { radius: 1.0 }, Vector::ZERO);
            let body = Body { friction: track.friction, bounce: track.bounce, ..stand_in };
            model.add(&body, BodyKind::Track(Course::new(track)));
        }
        for wall in walls(measured.room).iter().filter(|_| scene.walls) {
            model.add(wall, BodyKind::of(wall));
        }
        model.inverse_masses = model.masses.iter().map(|mass| 1.0 / mass).collect();
        model
    }

    fn add(&mut self, body: &Body, kind: BodyKind) {
        let (index, offset, angle) =
            (self.bodies.len(), self.masses.len(), body.angle.to_radians());
        let mut add_coordinate = |axis, mass, position, velocity| {
            self.axes.push((index, axis));
            self.masses.push(mass);
            self.start_positions.push(position);
            self.start_velocities.push(velocity);
        };
        let mut add_node = |mass, at: Vector, velocity: Vector| {
            add_coordinate(Vector::X, mass, at.x, velocity.x);
            add_coordinate(Vector::Y, mass, at.y, velocity.y);
        };
        if let BodyKind::Soft(soft) = &kind {
            for (rest, weight) in soft.rest_shape.iter().zip(&soft.weights) {
                let arm = rest.rotate(Vector::from_angle(angle));
                add_node(weight * body.mass, body.at + arm, body.velocity + arm.perp() * body.spin);
            }
        } else {
            add_node(body.mass, body.at, body.velocity);
            add_coordinate(Vector::ZERO, body.moment_of_inertia(), angle, body.spin);
        }
        self.bodies.push(BodyModel::new(body, kind, offset..self.masses.len()));
    }

    /// The indices of the bodies that are not fixed.
    pub(crate) fn moving(&self) -> impl Iterator<Item = usize> {
        (0..self.scene.bodies.len()).filter(|&index| !self.bodies[index].is_fixed)
    }

    /// The indices of the tracks among its bodies.
    pub(crate) fn tracks(&self) -> Range<usize> {
        self.scene.bodies.len()..self.scene.bodies.len() + self.scene.tracks.len()
    }

    pub(crate) fn any_soft(&self, bodies: &[usize]) -> bool {
        bodies.iter().any(|&index| self.bodies[index].soft().is_some())
    }

    /// Whether two bodies can touch. The lower index comes first.
    pub(crate) fn may_touch(&self, pair: [usize; 2]) -> bool {
        let [a, b] = pair.map(|index| &self.bodies[index]);
        a.collides && b.collides && !(a.is_fixed && b.is_fixed) && !self.hinged.contains(&pair)
    }

    /// Whether drag or internal damping takes energy from a body.
    pub(crate) fn is_damped(&self, body: &BodyModel) -> bool {
        self.drag > 0.0 || body.soft().is_some_and(|soft| soft.damping.is_some())
    }

    /// The pull of gravity and of the other bodies on a body.
    #[inline]
    pub(crate) fn weight(&self, index: usize, positions: &[f64]) -> Vector {
        let weight = Vector::Y * (-self.gravity * self.bodies[index].mass);
        if self.attraction == 0.0 {
            return weight;
        }
        let pulls = self.attractors(index, positions).map(|(other, offset)| {
            let (direction, distance) = offset.direction_and_length();
            direction * (self.attraction * other.mass / (distance * distance))
        });
        weight + pulls.sum::<Vector>() * self.bodies[index].mass
    }

    /// A moving body's energy of position. Two that attract each other hold half of theirs each.
    pub(crate) fn potential(&self, index: usize, positions: &[f64]) -> f64 {
        let (body, others) = (&self.bodies[index], self.attractors(index, positions));
        let share = |other: &BodyModel| if other.is_fixed { 1.0 } else { 0.5 };
        let well: f64 = others.map(|(it, offset)| share(it) * it.mass / offset.length()).sum();
        body.mass * self.gravity * body.mean(positions).y - self.attraction * body.mass * well
    }

    pub(crate) fn attractor_count(&self) -> usize {
        if self.attraction > 0.0 { self.scene.bodies.len() } else { 0 }
    }

    /// Each body that attracts the one with this index, and the way to it.
    pub(crate) fn attractors(
        &self,
        index: usize,
        positions: &[f64],
    ) -> impl Iterator<Item = (&BodyModel, Vector)> {
        let count = self.attractor_count();
        let centre = if count > 0 { self.bodies[index].mean(positions) } else { Vector::ZERO };
        let others = (0..count).filter(move |&other| other != index).map(|it| &self.bodies[it]);
        others.map(move |other| (other, other.mean(positions) - centre))
    }
}

fn fixed(shape: Shape, at: Vector) -> Body {
    Body { fixed: true, ..Body::new("", shape, at) }
}

fn walls(room: Vector) -> [Body; 4] {
    let (Vector { x, y }, out) = (room * 0.5, WALL_SIZE / 2.0);
    let size = Vector::new(WALL_SIZE, WALL_SIZE);
    [(x, -out), (room.x + out, y), (x, room.y + out), (-out, y)]
        .map(|(x, y)| fixed(Shape::Box { size }, Vector::new(x, y)))
}
