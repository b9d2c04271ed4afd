//! How far things reach.

use pocketcade_bodies::{Scene, Vector, World};

use super::links::course;

/// A rectangle of the room, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Extent {
    pub(crate) low: Vector,
    pub(crate) high: Vector,
}

impl Extent {
    pub(crate) fn room(scene: &Scene) -> Self {
        Self { low: Vector::ZERO, high: scene.room }
    }

    pub(crate) fn around(centre: Vector, half: Vector) -> Self {
        Self { low: centre - half, high: centre + half }
    }

    /// The bodies, links and tracks. A fixed body as wide as the room is only its ground.
    pub(crate) fn of_contents(world: &World) -> Self {
        let (scene, mut points) = (world.scene(), Vec::new());
        for body in world.bodies() {
            let own = body.description();
            if !own.fixed || own.angle != 0.0 || own.shape.size().x < 0.9 * scene.room.x {
                points.extend(super::edge(body));
            }
        }
        points.extend(world.links().flat_map(|link| link.strands()).flat_map(|it| it.points));
        points.extend(scene.tracks.iter().flat_map(course));
        let all = points.into_iter().map(|it| Self { low: it, high: it }).reduce(Self::union);
        let room = Self::room(scene);
        all.map_or(room, |all| if scene.walls { all.within(room) } else { all })
    }

    pub(crate) fn including(self, point: Vector) -> Self {
        self.union(Self { low: point, high: point })
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub(crate) fn within(self, other: Self) -> Self {
        let bounds = [other.low, other.high];
        Self { low: self.low.within(bounds), high: self.high.within(bounds) }
    }

    pub(crate) fn contains(self, point: Vector) -> bool {
        point.within([self.low, self.high]) == point
    }

    pub(crate) fn centre(self) -> Vector {
        (self.low + self.high) * 0.5
    }

    pub(crate) fn size(self) -> Vector {
        self.high - self.low
    }
}
