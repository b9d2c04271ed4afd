//! Works out the formulas by which sliders move things, with what lies or hangs on those.

use pocketcade_bodies::{End, Link, Scene, Shape, Vector, World};

use super::dial::{Dial, is_ramp, moving_body, pendulum};
use super::points::{Owner, Point, points, track_riders};
use super::sum::{Pair, Sum, minus, pair, turning};
use crate::window::editor::carry::{pivot, riders};
use crate::window::editor::course::Course;
use crate::window::editor::grid::{Grid, rounded};
use crate::window::editor::snap::{lies_on_surface, onto_surface, rotated};
use crate::window::editor::thing::Thing;

struct Motion<'a> {
    world: &'a World,
    scene: &'a Scene,
    points: Vec<Point>,
    /// Angles and sizes, by their pointers.
    numbers: Vec<(String, Sum)>,
}

/// The pointer and the formula of each number that these dials change, given their sliders' names.
pub(super) fn formulas(world: &World, dials: &[(&Dial, &str)]) -> Vec<(String, Sum)> {
    let scene = world.scene();
    let mut motion = Motion { world, scene, points: points(scene), numbers: Vec::new() };
    // A pivot goes along with whatever moves its owner, and so is a point like any other.
    let first_pivot = motion.points.len();
    for (dial, _) in dials {
        let ends = motion.pivot_and_tip(dial).unwrap_or([(Owner::Room, Vector::ZERO); 2]);
        let point = |(owner, at)| Point { pointer: String::new(), owner, at: pair(at) };
        motion.points.extend(ends.map(point));
    }
    for turns in [false, true] {
        for (index, (dial, name)) in dials.iter().enumerate().filter(|it| it.1.0.turns() == turns) {
            let ends = [0, 1].map(|end| motion.points[first_pivot + 2 * index + end].at.clone());
            motion.apply(dial, name, ends);
        }
    }
    for Point { pointer, at, .. } in motion.points.drain(..first_pivot) {
        let halves = at.into_iter().zip(0..);
        motion.numbers.extend(halves.map(|(sum, axis)| (format!("{pointer}/{axis}"), sum)));
    }
    motion.numbers
}

impl Motion<'_> {
    /// What a dial turns about, and for a pendulum the end that swings.
    fn pivot_and_tip(&self, dial: &Dial) -> Option<[(Owner, Vector); 2]> {
        let scene = self.scene;
        match *dial {
            Dial::Swing(link, _) => {
                let end = |end: End| (Owner::of(scene, &end), scene.place_of(&end));
                Some(pendulum(scene, link)?.map(end).map(|it| (it.0, it.1.unwrap_or_default())))
            }
            Dial::Angle(index, sign) => {
                let body = &scene.bodies[index];
                // A ramp is lifted by its upper end, as in a classroom.
                let foot = Vector::new(-sign * body.shape.size().x, body.shape.size().y) * 0.5;
                let at = match is_ramp(scene, body) {
                    true => body.at + rotated(foot, body.angle),
                    false => pivot(self.world, body),
                };
                Some([(Owner::Body(index), at); 2])
            }
            Dial::Bend(track, leg) => {
                let course = Course::of(&scene.tracks[track]);
                let (own, arc) = (course.placed().nth(leg)?, arc_for(&course, leg));
                let (from, stretch) = arc.map_or(Some(own), |it| course.placed().nth(it))?;
                let at = arc.map_or(from, |_| from + stretch.inward());
                Some([(Owner::Path(track, arc.map_or(leg, |it| it + 1)), at); 2])
            }
            _ => None,
        }
    }

    fn apply(&mut self, dial: &Dial, name: &str, [pivot, tip]: [Pair; 2]) -> Option<()> {
        let (scene, now) = (self.scene, dial.value(self.scene)?);
        let change = Sum::name(name) - Sum::number(now);
        let along = |way: Vector| [way.x, way.y].map(|it| change.clone() * it);
        let unit = |way: Vector| way.direction_and_length().0;
        let turn = |at: &Pair, sign| turning(minus(at.clone(), pivot.clone()), now, name, sign);
        match *dial {
            Dial::Field(_) | Dial::Place(Thing::Link(_), _) => {}
            Dial::Place(Thing::Body(index), axis) => {
                self.shift(&self.laden(index), &|_| along([Vector::X, Vector::Y][axis]))
            }
            Dial::Place(Thing::Track(track), axis) => {
                let all = self.path(track, 0..scene.tracks[track].legs.len() + 1);
                self.shift(&all, &|_| along([Vector::X, Vector::Y][axis]))
            }
            Dial::Size(index, axis) => {
                let (field, way) = self.growth(index, axis);
                self.numbers.push((format!("/bodies/{index}/{field}"), Sum::name(name)));
                self.shift(&self.laden(index), &|_| along(way))
            }
            Dial::Angle(index, sign) => {
                let moved = self.laden(index);
                self.shift(&moved, &|at| turn(at, sign));
                self.spin(&moved, change.clone() * sign)
            }
            Dial::Length(link) => {
                let [from, to] = pendulum(scene, link)?.map(|end| scene.place_of(&end));
                let way = unit(to? - from?);
                self.shift(&hanging(scene, link), &|_| along(way))
            }
            Dial::Swing(link, sign) => self.shift(&hanging(scene, link), &|_| turn(&tip, sign)),
            Dial::Speed(index) => {
                let way = unit(scene.bodies[index].velocity);
                self.shift(&[Owner::Velocity(index)], &|_| along(way))
            }
            Dial::Heading(index) => self.shift(&[Owner::Velocity(index)], &|at| turn(at, 1.0)),
            Dial::Reach(track, leg) => {
                let course = Course::of(&scene.tracks[track]);
                let own = course.stretches[leg];
                let first = if own.turn == 0.0 { own.way(1.0) } else { own.inward() };
                self.shift(&[Owner::Path(track, leg + 1)], &|_| along(first * (1.0 / now)));
                let later = self.path(track, leg + 2..course.stretches.len() + 1);
                self.shift(&later, &|_| along(own.way(1.0) * (1.0 / now)))
            }
            Dial::Bend(track, leg) => {
                let course = Course::of(&scene.tracks[track]);
                let (arc, end) = (arc_for(&course, leg), course.stretches.len() + 1);
                // The arc after a line takes up its turn, so that the rest stays where it is.
                let (moved, share) = match arc {
                    Some(arc) if arc > leg => (self.path(track, 0..leg + 2), -1.0),
                    Some(_) => (self.path(track, leg + 2..end), 1.0),
                    None => (self.path(track, leg + 1..end), 0.0),
                };
                self.shift(&moved, &|at| turn(at, 1.0));
                self.spin(&moved, change.clone());
                let pointer = format!("/tracks/{track}/path/{}/turn", arc? + 1);
                self.add(pointer, course.stretches[arc?].turn, change * share)
            }
        }
        Some(())
    }

    fn shift(&mut self, moved: &[Owner], way: &dyn Fn(&Pair) -> Pair) {
        for point in self.points.iter_mut().filter(|point| moved.contains(&point.owner)) {
            let ([x, y], [across, up]) = (point.at.clone(), way(&point.at));
            point.at = [x + across, y + up];
        }
    }

    /// A polygon has no angle but in its points.
    fn spin(&mut self, moved: &[Owner], by: Sum) {
        for (index, body) in self.scene.bodies.iter().enumerate() {
            if moved.contains(&Owner::Body(index)) && !matches!(body.shape, Shape::Polygon { .. }) {
                self.add(format!("/bodies/{index}/angle"), body.angle, by.clone());
            }
        }
    }

    fn add(&mut self, pointer: String, now: f64, change: Sum) {
        match self.numbers.iter_mut().find(|(own, _)| *own == pointer) {
            Some((_, sum)) => *sum = sum.clone() + change,
            None => self.numbers.push((pointer, Sum::number(now) + change)),
        }
    }

    /// A body and what rides on it.
    fn laden(&self, index: usize) -> Vec<Owner> {
        riders(self.world, index).into_iter().chain([index]).map(Owner::Body).collect()
    }

    /// These entries of a track's path, and the bodies on the stretches that end with them.
    fn path(&self, track: usize, entries: std::ops::Range<usize>) -> Vec<Owner> {
        let riders =
            track_riders(self.scene, track).filter(|(_, leg)| entries.contains(&(leg + 1)));
        let riders = riders.map(|(index, _)| Owner::Body(index));
        entries.clone().map(|entry| Owner::Path(track, entry)).chain(riders).collect()
    }

    /// The field of a body's size, and how far a metre more of that lifts it from what it lies on.
    fn growth(&self, index: usize, axis: usize) -> (String, Vector) {
        let (body, step) = (&self.scene.bodies[index], Grid::of(self.scene).step);
        let mut grown = body.clone();
        let field = match &mut grown.shape {
            Shape::Disc { radius } => {
                *radius += step;
                "radius".into()
            }
            Shape::Box { size } => {
                *size += [Vector::X, Vector::Y][axis] * step;
                format!("size/{axis}")
            }
            Shape::Polygon { .. } => String::new(),
        };
        if lies_on_surface(body, self.scene) {
            onto_surface(&mut grown, self.scene, 2.0 * step, false);
        }
        let Vector { x, y } = (grown.at - body.at) * (1.0 / step);
        (field, Vector::new(rounded(x, 1e-6), rounded(y, 1e-6)))
    }
}

/// The stretch with this index if it is an arc, or else the next if that is one and no loop.
fn arc_for(course: &Course, leg: usize) -> Option<usize> {
    let turn = |at: usize| course.stretches.get(at).map_or(0.0, |it| it.turn.abs());
    [leg, leg + 1].into_iter().find(|&at| turn(at) > 0.0 && (at == leg || turn(at) < 360.0))
}

/// A pendulum's bob, and the bobs of those that hang from it.
fn hanging(scene: &Scene, link: Link) -> Vec<Owner> {
    let bodies = |link| Some(pendulum(scene, link)?.map(|end| moving_body(scene, &end)));
    let mut found = Vec::from_iter(bodies(link).and_then(|[_, bob]| bob));
    let mut next = 0;
    while let Some(&upper) = found.get(next) {
        for [pivot, bob] in scene.links().filter_map(bodies) {
            found.extend(bob.filter(|bob| pivot == Some(upper) && !found.contains(bob)));
        }
        next += 1;
    }
    found.into_iter().map(Owner::Body).collect()
}
