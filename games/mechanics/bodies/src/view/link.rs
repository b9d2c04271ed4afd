//! A spring, rod, rope or hinge as it is now.

use alloc::vec::Vec;

use pocketcade_vector::{Vector, greater};

use crate::joints::{Anchor, Joint, JointKind, Pose, Rope, Rows};
use crate::scene::{End, Link};
use crate::world::World;

/// One link of a [`World`], as it is now. Its forces are timed as [a body's](super::BodyView::force).
#[derive(Clone, Copy)]
pub struct LinkView<'a> {
    pub(crate) world: &'a World,
    /// Which it is.
    pub link: Link,
}

/// A straight stretch of a link, between its ends or the discs that it goes around.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strand {
    /// Its two ends, the one nearer to the link's start first.
    pub points: [Vector; 2],
    /// The index of the body at each, if there is one.
    pub bodies: [Option<usize>; 2],
    /// The radians through which a rope then turns around the second body, counter-clockwise.
    pub wrap: f64,
    /// Its pull.
    pub tension: f64,
    /// How much longer a rope is here than the distance that it spans.
    pub slack: f64,
}

impl<'a> LinkView<'a> {
    /// Its straight stretches. Only a rope has more than one, and a hinge's has no length.
    pub fn strands(self) -> Vec<Strand> {
        let anchors = match &self.joint().kind {
            JointKind::Rope(rope) => return self.strands_of(rope),
            JointKind::Distance(distance) => &distance.anchors,
            JointKind::Hinge(hinge) => &hinge.anchors,
        };
        let place = |anchor: &Anchor| anchor.pin(self.pose()).point * self.world.model.units.length;
        let (points, bodies) = (anchors.each_ref().map(place), self.bodies());
        let (bodies, tension) = ([bodies[0], bodies[1]], self.force());
        alloc::vec![Strand { points, bodies, wrap: 0.0, tension, slack: 0.0 }]
    }

    /// Its pull, which for a rope is that at its start. For a hinge it is the size of its force.
    pub fn force(self) -> f64 {
        let joint = self.joint();
        match self.link {
            Link::Spring(_) => {
                let (rows, units) = (Rows::of([joint], self.pose()), self.world.model.units);
                let velocity = rows.dot(&rows.all[0], self.pose().velocities);
                rows.all[0].spring_force(velocity) * units.acceleration()
            }
            Link::Hinge(_) => self.reaction().length(),
            Link::Rod(_) | Link::Rope(_) => self.load(0),
        }
    }

    /// The force that it puts on its first end.
    pub fn reaction(self) -> Vector {
        if let Link::Hinge(_) = self.link {
            return Vector::new(self.load(0), self.load(1));
        }
        let Strand { points: [from, to], tension, .. } = self.strands()[0];
        (to - from).direction_and_length().0 * tension
    }

    /// How much longer a spring is than at rest.
    pub fn stretch(self) -> f64 {
        let JointKind::Distance(distance) = &self.joint().kind else { return 0.0 };
        distance.stretch(self.pose()) * self.world.model.units.length
    }

    fn strands_of(self, rope: &Rope) -> Vec<Strand> {
        let (pose, unit, bodies) = (self.pose(), self.world.model.units.length, self.bodies());
        let (straights, rows) = (rope.straights(pose), Rows::of([self.joint()], pose).all);
        let strands = straights.iter().enumerate().map(|(index, straight)| {
            let section = straights.iter().filter(|other| other.section == straight.section);
            let share = straight.length() / greater(section.map(|it| it.length()).sum(), 1e-9);
            Strand {
                points: rope.ends_of(straight).map(|point| point * unit),
                bodies: straight.stops.map(|stop| bodies[stop]),
                wrap: straights.get(index + 1).map_or(0.0, |next| next.heading - straight.heading),
                tension: self.load(straight.section),
                slack: greater(rows[straight.section].error, 0.0) * share * unit,
            }
        });
        strands.collect()
    }

    /// The body at each of its ends, with a rope's discs between them.
    fn bodies(self) -> Vec<Option<usize>> {
        let scene = self.world.scene();
        let ([from, to], around) = match self.link {
            Link::Spring(index) => (scene.springs[index].ends.clone(), &[][..]),
            Link::Rod(index) => (scene.rods[index].ends.clone(), &[][..]),
            Link::Rope(index) => (scene.ropes[index].ends.clone(), &scene.ropes[index].around[..]),
            Link::Hinge(index) => (scene.hinges[index].ends(), &[][..]),
        };
        let find = |end: End| scene.find(end.body()?);
        let discs = around.iter().map(|name| scene.find(name));
        [find(from)].into_iter().chain(discs).chain([find(to)]).collect()
    }

    /// The force of its row with this index.
    fn load(self, row: usize) -> f64 {
        let load = self.world.state.loads[self.joint().slots.start + row];
        load.force() * self.world.model.units.acceleration()
    }

    fn joint(self) -> &'a Joint {
        &self.world.state.joints[self.world.scene().rank_of(self.link)]
    }

    fn pose(self) -> Pose<'a> {
        self.world.pose()
    }
}
