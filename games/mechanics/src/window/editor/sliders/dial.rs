//! The numbers of a scene that a slider can set.

use pocketcade_bodies::{Body, End, Link, Look, Scene, Shape, Vector};

use crate::edit::ends_of;
use crate::figures;
use crate::window::editor::course::{Course, within_half_turn};
use crate::window::editor::snap::heading;
use crate::window::editor::thing::Thing;

/// Bodies and tracks go by their indices, and an axis is 0 for x and 1 for y. An angle with a
/// sign of −1 counts clockwise.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::window::editor) enum Dial {
    /// The number at this JSON pointer, which takes nothing else along.
    Field(String),
    /// Of a body, or of a track's start, along an axis.
    Place(Thing, usize),
    /// Of a body along an axis, or its radius.
    Size(usize, usize),
    Angle(usize, f64),
    /// Of a pendulum.
    Length(Link),
    /// A pendulum's angle from straight down.
    Swing(Link, f64),
    Speed(usize),
    /// The direction of a body's velocity.
    Heading(usize),
    /// The length or the radius of a track's stretch.
    Reach(usize, usize),
    /// The direction of a track's line, or how far its arc turns.
    Bend(usize, usize),
}

impl Dial {
    /// All but the fields. What carries other things comes before those.
    pub(super) fn all(scene: &Scene) -> Vec<Dial> {
        let mut all = Vec::new();
        for link in scene.links() {
            all.extend([Dial::Length(link), Dial::Swing(link, 1.0), Dial::Swing(link, -1.0)]);
        }
        for (index, track) in scene.tracks.iter().enumerate() {
            all.extend([0, 1].map(|axis| Dial::Place(Thing::Track(index), axis)));
            let legs = 0..track.legs.len();
            all.extend(legs.flat_map(|leg| [Dial::Reach(index, leg), Dial::Bend(index, leg)]));
        }
        for are_fixed in [true, false] {
            for index in (0..scene.bodies.len()).filter(|&it| scene.bodies[it].fixed == are_fixed) {
                all.extend([0, 1].map(|axis| Dial::Size(index, axis)));
                all.extend([0, 1].map(|axis| Dial::Place(Thing::Body(index), axis)));
                all.extend([1.0, -1.0].map(|sign| Dial::Angle(index, sign)));
                all.extend([Dial::Speed(index), Dial::Heading(index)]);
            }
        }
        all
    }

    /// The angle of a pendulum, counted towards the side that it starts on.
    pub(in crate::window::editor) fn swing(scene: &Scene, link: Link) -> Dial {
        let is_left = Dial::Swing(link, 1.0).value(scene).is_some_and(|it| it < 0.0);
        Dial::Swing(link, if is_left { -1.0 } else { 1.0 })
    }

    /// The angle of a body. A ramp's is its slope, whichever way it faces.
    pub(in crate::window::editor) fn angle(scene: &Scene, index: usize) -> Dial {
        let body = &scene.bodies[index];
        Dial::Angle(index, if is_ramp(scene, body) && body.angle < 0.0 { -1.0 } else { 1.0 })
    }

    /// It is `None` for a field, and for what the scene does not have.
    pub(in crate::window::editor) fn value(&self, scene: &Scene) -> Option<f64> {
        let along = |way: Vector, axis: usize| [way.x, way.y][axis];
        let body = |index: usize| scene.bodies.get(index);
        let velocity = |index| body(index).filter(|it| !it.fixed).map(|it| it.velocity);
        let arm = |link| {
            let [pivot, bob] = pendulum(scene, link)?.map(|end| scene.place_of(&end));
            Some(bob? - pivot?)
        };
        let stretch = |track: usize, leg: usize| {
            Course::of(scene.tracks.get(track)?).stretches.get(leg).copied()
        };
        Some(match *self {
            Dial::Field(_) | Dial::Place(Thing::Link(_), _) => return None,
            Dial::Place(Thing::Body(index), axis) => along(body(index)?.at, axis),
            Dial::Place(Thing::Track(index), axis) => along(scene.tracks.get(index)?.start, axis),
            Dial::Size(index, axis) => match body(index)?.shape {
                Shape::Disc { radius } if axis == 0 => radius,
                Shape::Box { size } => along(size, axis),
                _ => return None,
            },
            Dial::Angle(index, sign) => sign * body(index)?.angle + 0.0,
            Dial::Length(link) => arm(link)?.length(),
            Dial::Swing(link, sign) => sign * heading(arm(link)?.perp()) + 0.0,
            Dial::Speed(index) => velocity(index)?.length(),
            Dial::Heading(index) => heading(velocity(index)?),
            Dial::Reach(track, leg) => stretch(track, leg)?.size,
            Dial::Bend(track, leg) => {
                let own = stretch(track, leg)?;
                if own.turn == 0.0 { within_half_turn(own.heading) } else { own.turn }
            }
        })
    }

    /// Counts an angle the other way, if the scene has been turned round to one below the `least`.
    pub(super) fn face(&mut self, scene: &Scene, least: f64) {
        if self.value(scene).is_some_and(|it| it < least.min(0.0)) {
            match *self {
                Dial::Swing(link, _) => *self = Dial::swing(scene, link),
                Dial::Angle(index, _) => *self = Dial::angle(scene, index),
                _ => {}
            }
        }
    }

    /// Whether it is the `new` dial after an edit, and not that of a body which only rode on its own.
    pub(super) fn lives_on_as(&self, new: &Dial, before: &Scene, after: &Scene) -> bool {
        let has_body = match *self {
            Dial::Place(Thing::Body(index), _) | Dial::Angle(index, _) => {
                let is_renamed = after.bodies.len() >= before.bodies.len();
                is_renamed || after.find(&before.bodies[index].name).is_some()
            }
            _ => true,
        };
        has_body && std::mem::discriminant(self) == std::mem::discriminant(new)
    }

    pub(super) fn turns(&self) -> bool {
        matches!(self, Dial::Angle(..) | Dial::Swing(..) | Dial::Heading(_) | Dial::Bend(..))
    }
}

pub(in crate::window::editor) fn is_ramp(scene: &Scene, body: &Body) -> bool {
    body.fixed && figures::look(scene, body) == Look::Plank
}

/// The pivot of a rod or of a straight, taut rope, and the end that swings.
pub(in crate::window::editor) fn pendulum(scene: &Scene, link: Link) -> Option<[End; 2]> {
    match link {
        Link::Rod(index) => scene.rods.get(index).map(drop)?,
        Link::Rope(index) => {
            let rope = scene.ropes.get(index)?;
            (rope.around.is_empty() && rope.length.is_none()).then_some(())?
        }
        _ => return None,
    }
    let moves = |end: &End| moving_body(scene, end).is_some();
    let height = |end: &End| scene.place_of(end).unwrap_or_default().y;
    let [from, to] = ends_of(scene, link);
    match (moves(&from), moves(&to)) {
        (false, false) => None,
        (true, true) if height(&from) < height(&to) => Some([to, from]),
        (true, false) => Some([to, from]),
        _ => Some([from, to]),
    }
}

/// The index of the body that an end is on, unless that is fixed.
pub(in crate::window::editor) fn moving_body(scene: &Scene, end: &End) -> Option<usize> {
    scene.find(end.body()?).filter(|&index| !scene.bodies[index].fixed)
}
