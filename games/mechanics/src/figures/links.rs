//! Springs, rods, ropes, hinges and tracks.

use pocketcade_bodies::{BodyView, End, Link, Scene, Strand, Track, Vector, World};

use super::colours::{BRASS, DARK, HEMP, STAND, STEEL, STONE, shade};
use super::{Drawing, arc};

impl Drawing {
    pub(super) fn tracks(&mut self, scene: &Scene) {
        for points in scene.tracks.iter().map(course) {
            self.line(points.clone(), 2.6, [48, 92, 150]);
            self.line(points, 0.9, [150, 196, 240]);
        }
    }

    pub(super) fn links(&mut self, world: &World) {
        for view in world.links() {
            let strands = view.strands();
            let Some(&Strand { points: ends, .. }) = strands.first() else { continue };
            match view.link {
                // One with no length at rest is a piece of an elastic string.
                Link::Spring(index) if world.scene().springs[index].length == Some(0.0) => {
                    self.line(ends.into(), 1.5, HEMP)
                }
                Link::Spring(_) => {
                    let length = (ends[1] - ends[0]).length() - view.stretch();
                    self.line(coil(ends, length, self.pen), 1.2, shade(STONE, -0.3));
                }
                Link::Rod(_) => {
                    self.line(ends.into(), 2.2, shade(STONE, -0.3));
                    self.line(ends.into(), 0.9, shade(STEEL, 0.3));
                }
                Link::Rope(_) => self.line(rope(world, &strands, self.pen), 1.5, HEMP),
                Link::Hinge(_) => {}
            }
        }
    }

    /// What holds up each hinge that is pinned to the room: a strap from above, or a trestle.
    pub(super) fn stands(&mut self, world: &World) {
        let scene = world.scene();
        let is_indoors = scene.walls && scene.gravity > 0.0;
        for hinge in scene.hinges.iter().filter(|hinge| is_indoors && hinge.other.is_none()) {
            let Vector { x, y } = hinge.at;
            let is_mount =
                |body: BodyView<'_>| body.description().fixed && body.distance(hinge.at) < self.pen;
            if world.bodies().any(is_mount) {
                continue;
            }
            if y > 0.55 * scene.room.y {
                self.line(vec![hinge.at, Vector::new(x, scene.room.y)], 5.0, STAND);
            } else {
                let [left, right] = [-1.0, 1.0]
                    .map(|side| Vector::new(x + side * (0.3 * y).min(14.0 * self.pen), 0.0));
                self.area(vec![left, right, hinge.at], STAND);
            }
        }
    }

    /// A pin for each hinge, and for each end of a link that is not hidden in a body's centre.
    pub(super) fn pins(&mut self, world: &World) {
        let scene = world.scene();
        let ends = (scene.springs.iter().map(|it| &it.ends))
            .chain(scene.rods.iter().map(|it| &it.ends))
            .chain(scene.ropes.iter().map(|it| &it.ends));
        for end in ends.flatten() {
            match (end, world.place_of(end)) {
                (End::Point(_), Some(at)) => self.pin(at, 3.6, STEEL),
                (End::On { .. }, Some(at)) => self.pin(at, 2.2, STEEL),
                _ => {}
            }
        }
        for hinge in &scene.hinges {
            let at = world.place_of(&hinge.ends()[0]).unwrap_or(hinge.at);
            self.pin(at, if hinge.motor.is_some() { 5.0 } else { 3.4 }, BRASS);
        }
    }

    fn pin(&mut self, at: Vector, pens: f64, fill: super::Rgb) {
        self.button(at, pens * self.pen, fill);
        self.disc(at, 0.3 * pens * self.pen, DARK);
    }
}

/// The points along a track.
pub(super) fn course(track: &Track) -> Vec<Vector> {
    let mut points = vec![track.start];
    for piece in track.pieces() {
        match piece.is_arc() {
            true => points.extend(&arc(piece.centre, piece.from, piece.turn)[1..]),
            false => points.push(piece.to),
        }
    }
    points
}

/// A spring's wire. Its width and its turns depend on its `length` at rest alone.
fn coil([from, to]: [Vector; 2], length: f64, pen: f64) -> Vec<Vector> {
    let (way, width) = (to - from, (0.12 * length).clamp(1.5 * pen, 7.0 * pen));
    let aside = way.direction_and_length().0.perp() * width;
    let corners = 2 * (0.4 * length / width).clamp(3.0, 10.0) as u8;
    let corner = |number: u8| {
        let along = 0.1 + 0.7 * (f64::from(number) + 0.5) / f64::from(corners);
        from + way * along + if number.is_multiple_of(2) { aside } else { -aside }
    };
    let wire = [from, from + way * 0.1].into_iter().chain((0..corners).map(corner));
    wire.chain([from + way * 0.8, to]).collect()
}

/// A rope along its strands, and around the discs between them.
fn rope(world: &World, strands: &[Strand], pen: f64) -> Vec<Vector> {
    let mut points = Vec::new();
    for strand in strands {
        points.extend(sagging(strand, world.scene().walls));
        if let Some(disc) = strand.bodies[1].filter(|_| strand.wrap != 0.0) {
            // It lies on the rim, where the disc does not hide it.
            let (centre, touch) = (world.body(disc).centre(), strand.points[1]);
            let outward = (touch - centre).direction_and_length().0;
            let around = arc(centre, touch + outward * (0.4 * pen), strand.wrap);
            points.pop();
            points.extend(&around[..around.len() - 1]);
        }
    }
    points
}

/// A parabola of about the strand's length, which lies on the floor if it reaches that.
fn sagging(strand: &Strand, has_floor: bool) -> Vec<Vector> {
    const STEPS: u8 = 24;
    let [from, to] = strand.points;
    let (along, span) = (to - from).direction_and_length();
    if strand.slack <= 1e-5 * span {
        return vec![from, to];
    }
    let below = if along.perp().y > 1e-3 { -along.perp() } else { along.perp() };
    let sag = below * (0.375 * span * strand.slack).sqrt() - Vector::Y * (0.3 * strand.slack);
    let floor = if has_floor { 0.0 } else { f64::MIN };
    let point = |share: f64| from + (to - from) * share + sag * (4.0 * share * (1.0 - share));
    let points = (0..=STEPS).map(|step| point(f64::from(step) / f64::from(STEPS)));
    points.map(|it| Vector::new(it.x, it.y.max(floor))).collect()
}
