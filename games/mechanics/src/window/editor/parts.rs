//! The things that one press adds, and where they are put.

use pocketcade_bodies::{Body, Link, Look, Scene, Shape, Vector, World};
use pocketcade_console::program::{Value, json, merged};
use pocketcade_ui::words::text;

use super::course::{Course, Stretch};
use super::grid::Grid;
use super::snap::{bodies_near, onto_surface, outline, pin_of, pulley_sides, rotated};
use super::thing::Thing;
use crate::edit::Edit;
use crate::window::Bench;
use crate::words::body_name;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) enum Part {
    Disc,
    Box,
    Weight,
    Pulley,
    Ramp,
    Wedge,
    Track,
    Cart,
    Jelly,
    Plank,
    Hoop,
    Table,
    Pendulum,
}

/// A body that is yet to be named and placed.
struct Blank {
    /// Its fields in a scene file.
    fields: Value,
    /// A polygon's corners, from its centre.
    corners: Vec<Vector>,
    /// From its centre to a hinge that pins it to the room.
    pin: Option<Vector>,
}

impl Part {
    /// Its key among the words, and the stem of a body's name.
    pub(super) fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Returns what it will be in the scene.
    pub(super) fn add(self, bench: &mut Bench) -> Thing {
        let scene = bench.game.setup.scene();
        let (grid, middle) = (Grid::of(scene), Grid::of(scene).snap(scene.room * 0.5));
        let steps = |x, y| Vector::new(grid.steps(x), grid.steps(y));
        let disc =
            |radius, rest| merged(json!({"shape": "disc", "radius": grid.steps(radius)}), rest);
        let block =
            |x, y, rest| merged(json!({"shape": "box", "size": grid.pair(steps(x, y))}), rest);
        let on_floor = |height| Vector::new(middle.x, grid.steps(height));
        let (mut fields, mut near) = match self {
            Part::Track => return add_track(bench),
            Part::Pendulum => return add_pendulum(bench),
            Part::Disc => (disc(4.0, json!({})), middle),
            Part::Box => (block(8.0, 8.0, json!({})), middle),
            Part::Weight => {
                let (near, mass) =
                    hanging_place(&bench.game.setup.start, grid).unwrap_or((middle, 1.0));
                (block(10.0, 10.0, json!({"mass": mass, "bounce": 0, "look": "weight"})), near)
            }
            // As in a textbook, it is too light to matter.
            Part::Pulley => {
                let near = grid.snap(Vector::new(middle.x, 0.85 * scene.room.y));
                (disc(9.0, json!({"mass": 0.001, "look": "pulley"})), near)
            }
            Part::Ramp => (block(56.0, 2.0, json!({"angle": -20, "fixed": true})), middle),
            Part::Wedge => (json!({"shape": "polygon", "mass": 5, "bounce": 0}), on_floor(8.0)),
            Part::Cart => (block(16.0, 8.0, json!({"look": "cart"})), on_floor(4.0)),
            Part::Jelly => {
                let soft = json!({"stiffness": 3000, "damping": 0.1});
                (block(18.0, 18.0, json!({"mass": 10, "friction": 0.4, "soft": soft})), middle)
            }
            Part::Plank => (block(60.0, 3.0, json!({"mass": 2, "look": "plank"})), middle),
            Part::Hoop => {
                let inertia = grid.steps(6.0) * grid.steps(6.0);
                (disc(6.0, json!({"inertia": inertia, "friction": 0.6, "look": "hoop"})), middle)
            }
            Part::Table => (block(60.0, 40.0, json!({"fixed": true})), on_floor(20.0)),
        };
        let shape = match self {
            Part::Disc => Some(Shape::Disc { radius: grid.steps(4.0) }),
            Part::Hoop => Some(Shape::Disc { radius: grid.steps(6.0) }),
            Part::Box => Some(Shape::Box { size: steps(8.0, 8.0) }),
            Part::Cart => Some(Shape::Box { size: steps(16.0, 8.0) }),
            _ => None,
        };
        let look = (self == Part::Cart).then_some(Look::Cart);
        let body = shape.map(|shape| Body { look, ..Body::new("", shape, near) });
        if let Some(resting) = body.and_then(|body| resting_place(&bench.game.setup.start, body)) {
            (near, fields["angle"]) = (resting.at, resting.angle.into());
        }
        let wedge = [steps(-16.0, -8.0), steps(32.0, -8.0), steps(-16.0, 16.0)];
        let corners = if self == Part::Wedge { wedge.into() } else { Vec::new() };
        let pin = matches!(self, Part::Pulley | Part::Plank).then_some(Vector::ZERO);
        Blank { fields, corners, pin }.add(&text(&body_name(&self.key())), near, bench)
    }
}

/// Returns what the copy of the body with this index will be in the scene.
pub(super) fn copy(index: usize, bench: &mut Bench) -> Thing {
    let setup = &bench.game.setup;
    let (scene, own) = (setup.scene(), &setup.scene().bodies[index]);
    let is_polygon = matches!(own.shape, Shape::Polygon { .. });
    let blank = Blank {
        fields: setup.source["bodies"][index].clone(),
        corners: if is_polygon { own.shape.corners() } else { Vec::new() },
        pin: pin_of(scene, own).map(|hinge| scene.hinges[hinge].at - own.at),
    };
    blank.add(&own.name, own.at, bench)
}

impl Blank {
    /// Puts it in the free place that is nearest to `near`, under a name of its own.
    fn add(mut self, stem: &str, near: Vector, bench: &mut Bench) -> Thing {
        let (world, scene) = (&bench.game.setup.start, bench.game.setup.scene());
        let (grid, index) = (Grid::of(scene), scene.bodies.len());
        self.fields["name"] = free_body_name(scene, stem).into();

        // A place on the same level comes before one above or below.
        let grid_ways = (-6..=6_i32).flat_map(|x| (-4..=4_i32).map(move |y| (x, y)));
        let ways = (0..=18)
            .flat_map(|far| grid_ways.clone().filter(move |(x, y)| x.abs() + 3 * y.abs() == far));
        let places = ways
            .map(|(x, y)| Vector::new(x.into(), y.into()))
            .map(|way| near + way * grid.steps(16.0));
        let is_open = |at: &Vector| {
            let is_inside = at.within([Vector::ZERO, scene.room]) == *at;
            is_inside && world.bodies().all(|other| other.distance(*at) > 0.0)
        };
        let mut edits = places.filter(is_open).map(|at| self.placed(at, grid));
        let fitting = edits.find(|edit| bench.game.edited(edit).is_ok());
        // Where nothing fits, the refusal says why.
        bench.edit(fitting.unwrap_or_else(|| self.placed(near, grid)));
        Thing::Body(index)
    }

    fn placed(&self, at: Vector, grid: Grid) -> Edit {
        let mut body = self.fields.clone();
        match &self.corners[..] {
            [] => body["at"] = grid.pair(at),
            corners => body["points"] = corners.iter().map(|&it| grid.pair(at + it)).collect(),
        }
        let hinge =
            self.pin.map(|pin| json!({"bodies": [body["name"]], "at": grid.pair(at + pin)}));
        let edit = Edit::default().set("/bodies/-", body);
        hinge.into_iter().fold(edit, |edit, hinge| edit.set("/hinges/-", hinge))
    }
}

/// A place under a side of a pulley where nothing is yet, and a mass for it. One on the right is
/// the heavier, so that a first machine moves.
fn hanging_place(world: &World, grid: Grid) -> Option<(Vector, f64)> {
    let scene = world.scene();
    let is_under = |body: &Body, side: Vector| {
        let xs = || outline(body).into_iter().map(|corner| corner.x);
        body.at.y < side.y && xs().any(|x| x < side.x) && xs().any(|x| x > side.x)
    };
    let place = |side: Vector| Vector::new(side.x, grid.size(0.4 * side.y));
    let is_free = |side| {
        !scene.bodies.iter().any(|body| is_under(body, side))
            && bodies_near(world, place(side), grid.steps(5.0)).is_empty()
    };
    let mut sides = pulley_sides(scene).zip([1.0, 1.5].into_iter().cycle());
    sides.find(|&(side, _)| is_free(side)).map(|(side, mass)| (place(side), mass))
}

/// The body at the top of a track, a ramp or a table where nothing lies yet.
fn resting_place(world: &World, mut body: Body) -> Option<Body> {
    let (scene, reach) = (world.scene(), body.shape.radius());
    let tracks = scene.tracks.iter().filter_map(|track| {
        let piece = track.pieces().into_iter().next()?;
        let across = piece.tangent(piece.at(0.15)).perp();
        Some((piece.at(0.15), across * across.y.signum()))
    });
    let slabs = scene.bodies.iter().filter(|it| it.fixed && matches!(it.shape, Shape::Box { .. }));
    let slabs = slabs.map(|slab| {
        let (size, uphill) = (slab.shape.size(), if slab.angle > 0.0 { 0.35 } else { -0.35 });
        (
            slab.at + rotated(Vector::new(uphill * size.x, 0.5 * size.y), slab.angle),
            rotated(Vector::Y, slab.angle),
        )
    });
    let is_free = |at: Vector| world.moving_bodies().all(|(_, it)| it.distance(at) > 2.0 * reach);
    let (top, up) = tracks.chain(slabs).find(|&(top, _)| is_free(top))?;
    body.at = top + up * reach;
    onto_surface(&mut body, scene, reach, true);
    Some(body)
}

/// A disc on a rod from the ceiling, drawn aside.
fn add_pendulum(bench: &mut Bench) -> Thing {
    let scene = bench.game.setup.scene();
    let (grid, name) = (Grid::of(scene), free_body_name(scene, &text(&body_name("bob"))));
    let arm = rotated(Vector::new(0.0, -grid.size(scene.room.y / 2.25)), 10.0);
    let placed = |shift: f64| {
        let pivot = grid.snap(Vector::new(scene.room.x * (0.5 + shift / 8.0), scene.room.y));
        let bob = json!({"name": name, "shape": "disc", "radius": grid.steps(3.0), "at": grid.pair(pivot + arm)});
        Edit::default()
            .set("/bodies/-", bob)
            .set("/rods/-", json!({"from": grid.pair(pivot), "to": name}))
    };
    let mut edits = [0.0, 2.0, -2.0, 1.0, -1.0, 3.0, -3.0].into_iter().map(placed);
    bench.edit(edits.find(|it| bench.game.edited(it).is_ok()).unwrap_or_else(|| placed(0.0)));
    Thing::Link(Link::Rod(scene.rods.len()))
}

fn free_body_name(scene: &Scene, stem: &str) -> Option<String> {
    let stem = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (1..).map(|number| format!("{stem}{number}")).find(|name| scene.find(name).is_none())
}

/// A slope that curves into a level run.
fn add_track(bench: &mut Bench) -> Thing {
    let scene = bench.game.setup.scene();
    let (grid, index) = (Grid::of(scene), scene.tracks.len());
    let unit = grid.size(scene.room.y.min(0.6 * scene.room.x) / 4.5);
    let slope = Stretch { heading: -60.0, size: 3.0 * unit, turn: 0.0 };
    let placed = |shift: u8| {
        let start = Vector::new(0.5 + 0.4 * f64::from(shift), 3.6) * unit;
        let mut course = Course { start: grid.snap(start), stretches: vec![slope] };
        course.extend(1.5 * unit, 60.0);
        course.extend(2.0 * unit, 0.0);
        Edit::default().set("/tracks/-", json!({"path": course.path(grid), "bounce": 0.3}))
    };
    let fitting =
        (index as u8..index as u8 + 12).map(placed).find(|it| bench.game.edited(it).is_ok());
    bench.edit(fitting.unwrap_or_else(|| placed(0)));
    Thing::Track(index)
}
