//! The ranges of a scene's values, which follow its room and its pace. Overlaps are found once the
//! bodies are placed.

use pocketcade_vector::{Vector, greater, lesser};

use super::{Body, End, Item, Leg, Link, Rope, Scene, SceneError, Shape, Track, Units};
use crate::geometry::{edges, is_convex};

/// In rooms a second, for any point of a body at the start.
const MAX_SPEED: f64 = 30.0;
/// In the engine's units, as are the next two. Without walls, things may lie well outside the room.
const MAX_LENGTH: f64 = 1000.0;
/// A thinner box or polygon could be pushed through.
const MIN_THICKNESS: f64 = 0.004;
const MIN_ROD_LENGTH: f64 = 0.001;
/// The engine has a bit for each.
const MAX_PIECES: usize = 128;

type Checked = Result<(), SceneError>;

/// Checks the parts of a scene whose room and pace have passed.
struct Checker<'a> {
    scene: &'a Scene,
    /// The engine's unit of length.
    unit: f64,
    /// The scene's seconds in which the fastest things may cross the room 30 times.
    moment: f64,
}

impl Scene {
    pub(crate) fn check(&self) -> Checked {
        let soft = self.bodies.iter().filter(|body| body.soft.is_some());
        at_most("bodies", self.bodies.len(), 100)?;
        at_most("soft bodies", soft.count(), 40)?;
        at_most("links", self.links().count(), 200)?;
        at_most("tracks", self.tracks.len(), 50)?;
        let side = greater(self.room.x, self.room.y);
        Item::Scene.both_within("room", self.room, 0.01, 1e14)?;
        Item::Scene.both_within("room", self.room, side / 100.0, side * 100.0)?;
        Item::Scene.within("gravity", self.gravity, 0.0, 30.0)?;
        Item::Scene.within("attraction", self.attraction, 0.0, 1e6)?;
        Item::Scene.within("drag", self.drag, 0.0, 100.0)?;
        Item::Scene.within("pace", self.pace, 1e-6, 1e10)?;
        let Units { length: unit, time } = Units::of(self);
        Item::Scene.within("pace", self.pace, 1e-6, 100.0 * time)?;

        let checker = Checker { scene: self, unit, moment: lesser(time, self.pace) };
        for (index, body) in self.bodies.iter().enumerate() {
            if !is_name(&body.name) {
                return Err(SceneError::Nameless { number: index + 1 });
            }
            if self.find(&body.name) != Some(index) {
                return Err(SceneError::SameName { name: body.name.clone() });
            }
            checker.shape(body)?;
            checker.material(body)?;
            checker.motion(body)?;
        }
        self.links().try_for_each(|link| checker.link(link))?;
        self.tracks.iter().zip(1..).try_for_each(|(it, number)| checker.track(it, number))
    }
}

impl Checker<'_> {
    fn max_length(&self) -> f64 {
        MAX_LENGTH * self.unit
    }

    fn point(&self, item: &Item, field: &'static str, point: Vector) -> Checked {
        item.both_within(field, point, -self.max_length(), self.max_length())
    }

    fn shape(&self, body: &Body) -> Checked {
        let (item, name) = (Item::Body(body.name.clone()), || body.name.clone());
        // A soft body's mesh lies within a skin.
        let least = self.unit * if body.soft.is_some() { 0.05 } else { MIN_THICKNESS };
        match &body.shape {
            Shape::Disc { radius } => {
                // A real satellite is a speck beside its orbit.
                let least =
                    if body.soft.is_some() { least / 2.0 } else { lesser(least / 8.0, 0.1) };
                item.within("radius", *radius, least, self.max_length() / 2.0)?;
            }
            Shape::Box { size } => item.both_within("size", *size, least, self.max_length())?,
            Shape::Polygon { .. } if body.soft.is_some() => {
                return Err(SceneError::NotRigid { name: name(), field: "points" });
            }
            Shape::Polygon { corners } => {
                if !(3..=12).contains(&corners.len()) || !is_convex(corners) {
                    return Err(SceneError::NotConvex { name: name() });
                }
                let widths = edges(corners).map(|(from, to)| {
                    let along = (to - from).direction_and_length().0;
                    corners.iter().map(|&it| along.cross(it - from)).fold(0.0, greater)
                });
                item.within("size", widths.fold(f64::MAX, lesser), least, self.max_length())?;
            }
        }
        self.point(&item, "at", body.at).map_err(|_| SceneError::Outside { name: name() })?;
        item.within("angle", body.angle, -1e9, 1e9)
    }

    fn material(&self, body: &Body) -> Checked {
        let item = Item::Body(body.name.clone());
        item.within("mass", body.mass, 1e-9, 1e33)?;
        item.within("friction", body.friction, 0.0, 2.0)?;
        let static_friction = body.static_friction.unwrap_or(body.friction);
        item.within("static_friction", static_friction, body.friction, 2.0)?;
        item.within("bounce", body.bounce, 0.0, 1.0)?;
        if let Some(inertia) = body.inertia {
            if body.soft.is_some() {
                return Err(SceneError::NotRigid { name: body.name.clone(), field: "inertia" });
            }
            let (least, most) = (1e-3 * body.shape.radius(), self.max_length());
            item.within("inertia", inertia, body.mass * least * least, body.mass * most * most)?;
        }
        if let Some(soft) = body.soft {
            item.within("stiffness", soft.stiffness, 100.0, 1e6)?;
            item.within("damping", soft.damping, 0.0, 1.0)?;
        }
        Ok(())
    }

    fn motion(&self, body: &Body) -> Checked {
        let (item, side) = (Item::Body(body.name.clone()), self.side());
        let most = MAX_SPEED * side / self.moment;
        let max_force = 100.0 * body.mass * side / (self.moment * self.moment);
        let [x, y] = body.force.each_ref().map(|drive| drive.at(0.0));
        item.within("force", Vector::new(x, y).length(), 0.0, max_force)?;
        item.within("torque", body.torque.at(0.0), -max_force * side, max_force * side)?;
        item.within("velocity", body.velocity.length(), 0.0, most)?;
        self.spin(&item, "spin", body.spin)?;
        if body.fixed && (body.velocity != Vector::ZERO || body.spin != 0.0) {
            return Err(SceneError::FixedYetMoving { name: body.name.clone() });
        }
        match body.max_point_speed() {
            speed if speed <= most * (1.0 + 1e-12) => Ok(()),
            speed => Err(SceneError::TooFast { name: body.name.clone(), speed, most }),
        }
    }

    fn side(&self) -> f64 {
        greater(self.scene.room.x, self.scene.room.y)
    }

    fn spin(&self, item: &Item, field: &'static str, spin: f64) -> Checked {
        item.within(field, spin, -1200.0 / self.moment, 1200.0 / self.moment)
    }

    fn link(&self, link: Link) -> Checked {
        let (scene, item) = (self.scene, Item::from(link));
        if let Some(name) = scene.name_of(link)
            && !(is_name(name) && scene.find_link(name) == Some(link))
        {
            return Err(SceneError::LinkName { item, name: name.into() });
        }
        let length = |ends, length: Option<f64>, least: f64| {
            let distance = self.distance(&item, ends)?;
            item.within("length", length.unwrap_or(distance), least * self.unit, self.max_length())
        };
        match link {
            Link::Spring(index) => {
                let spring = &scene.springs[index];
                length(&spring.ends, spring.length, 0.0)?;
                item.within("stiffness", spring.stiffness, 1e-6, 1e9)?;
                item.within("damping", spring.damping, 0.0, 1e6)
            }
            Link::Rod(index) => {
                length(&scene.rods[index].ends, scene.rods[index].length, MIN_ROD_LENGTH)
            }
            Link::Rope(index) => {
                let rope = &scene.ropes[index];
                if rope.around.is_empty() {
                    length(&rope.ends, rope.length, MIN_ROD_LENGTH)?;
                }
                item.within("bounce", rope.bounce, 0.0, 1.0)?;
                self.pulleys(&item, rope)
            }
            Link::Hinge(index) => {
                let hinge = &scene.hinges[index];
                self.point(&item, "at", hinge.at)?;
                self.distance(&item, &hinge.ends())?;
                item.within("torque", hinge.torque.at(0.0), -1e9, 1e9)?;
                item.within("damping", hinge.damping, 0.0, 1e6)?;
                self.spin(&item, "motor", hinge.motor.unwrap_or_default())
            }
        }
    }

    fn distance(&self, item: &Item, [from, to]: &[End; 2]) -> Result<f64, SceneError> {
        if let Some(name) = from.body().filter(|_| from.body() == to.body()) {
            return Err(SceneError::Loop { item: item.clone(), name: name.into() });
        }
        Ok((self.place(item, "from", from)? - self.place(item, "to", to)?).length())
    }

    fn place(&self, item: &Item, field: &'static str, end: &End) -> Result<Vector, SceneError> {
        let name = end.body().unwrap_or_default().into();
        let place = self.scene.place_of(end);
        let place = place.ok_or(SceneError::NoSuchBody { item: item.clone(), name })?;
        self.point(item, field, place).map(|()| place)
    }

    fn pulleys(&self, item: &Item, rope: &Rope) -> Checked {
        at_most("pulleys", rope.around.len(), 20)?;
        let length = rope.length.unwrap_or(self.unit);
        item.within("length", length, MIN_ROD_LENGTH * self.unit, self.max_length())?;
        let mut stops = alloc::vec![self.place(item, "from", &rope.ends[0])?];
        for name in &rope.around {
            stops.push(self.place(item, "around", &End::Body(name.clone()))?);
        }
        stops.push(self.place(item, "to", &rope.ends[1])?);

        let discs = rope.around.iter().filter_map(|name| self.scene.find(name));
        for (index, &[before, centre, after]) in discs.zip(stops.array_windows()) {
            let (disc, item) = (&self.scene.bodies[index], item.clone());
            let name = disc.name.clone();
            let (Shape::Disc { radius }, None) = (&disc.shape, disc.soft) else {
                return Err(SceneError::NotPulley { item, name });
            };
            let (back, on) = (before - centre, after - centre);
            if lesser(back.length(), on.length()) < radius * (1.0 - 1e-9) {
                return Err(SceneError::InsidePulley { item, name });
            }
            if back.cross(on).abs() <= 1e-9 * back.length() * on.length() {
                return Err(SceneError::NoSide { item, name });
            }
        }
        Ok(())
    }

    fn track(&self, track: &Track, number: usize) -> Checked {
        let item = Item::Track(number);
        item.within("friction", track.friction, 0.0, 2.0)?;
        item.within("bounce", track.bounce, 0.0, 1.0)?;
        at_most("pieces", track.legs.len(), MAX_PIECES)?;
        self.point(&item, "path", track.start)?;
        for &leg in &track.legs {
            match leg {
                Leg::Line(to) => self.point(&item, "path", to)?,
                Leg::Arc { centre, turn } => {
                    self.point(&item, "centre", centre)?;
                    item.within("turn", turn, -720.0, 720.0)?;
                }
            }
        }
        match track.pieces().len() {
            0 => Err(SceneError::EmptyTrack { item }),
            count => at_most("pieces", count, MAX_PIECES),
        }
    }
}

impl Body {
    pub(crate) fn max_point_speed(&self) -> f64 {
        if let Shape::Disc { radius } = self.shape {
            return self.velocity.length() + self.spin.abs() * radius;
        }
        let rotation = Vector::from_angle(self.angle.to_radians());
        let arms = self.shape.corners().into_iter().map(|corner| corner.rotate(rotation));
        arms.map(|arm| (self.velocity + arm.perp() * self.spin).length()).fold(0.0, greater)
    }
}

impl Item {
    fn within(&self, field: &'static str, value: f64, low: f64, high: f64) -> Checked {
        // A computed value may pass its bound by a rounding.
        if (low - 1e-12 * low.abs()..=high + 1e-12 * high.abs()).contains(&value) {
            return Ok(());
        }
        Err(SceneError::Range { item: self.clone(), field, value, low, high })
    }

    fn both_within(&self, field: &'static str, value: Vector, low: f64, high: f64) -> Checked {
        self.within(field, value.x, low, high)?;
        self.within(field, value.y, low, high)
    }
}

fn is_name(name: &str) -> bool {
    (1..=100).contains(&name.chars().count())
}

fn at_most(things: &'static str, count: usize, most: usize) -> Checked {
    if count > most { Err(SceneError::TooMany { things, count, most }) } else { Ok(()) }
}
