//! The narrow phase: finds where pairs of bodies touch, or soon may.
//!
//! A pair, or a node of a soft body, that was found a distance d away is not tested again until the
//! two bodies have moved by d in all (conservative advancement).

mod polygons;
mod ride;
mod rigid;
mod seams;
mod soft;
mod tracks;

use alloc::vec::Vec;

use pocketcade_vector::{Vector, lesser};

pub(crate) use ride::Ride;
pub(crate) use seams::bury_corners;

use crate::geometry::Aabb;
use crate::model::{BodyKind, BodyModel, Model};
use crate::soft::SKIN;

/// A step or an overlap of faces that is smaller than this is not felt.
const GRAZE: f64 = 2e-4;

/// The `gap` and the `normal` of a [`Contact`].
#[derive(Clone, Copy)]
struct Separation {
    gap: f64,
    normal: Vector,
}

/// A point that moves with a body. Offsets index the lists of coordinates.
#[derive(Clone, Copy)]
pub(crate) enum BodyPoint {
    Fixed,
    /// At `arm` from a rigid body's centre.
    Rigid {
        offset: usize,
        arm: Vector,
    },
    /// This `fraction` of the way along a soft body's edge.
    Edge {
        nodes: [usize; 2],
        fraction: f64,
    },
}

#[derive(Clone, Copy)]
pub(crate) struct Contact {
    /// Identifies it from step to step: a byte for each body, and two for the features that touch.
    pub(crate) key: u32,
    pub(crate) bodies: [usize; 2],
    pub(crate) points: [BodyPoint; 2],
    /// Negative where the bodies overlap.
    pub(crate) gap: f64,
    /// From the second body towards the first.
    pub(crate) normal: Vector,
    pub(crate) is_soft: bool,
    /// Corners that only graze never push, or a block would trip on the seam between two tables.
    pub(crate) is_grazing: bool,
    /// The acceleration with which a hollow closes the gap by itself, which is never positive.
    pub(crate) bias: f64,
    probe: Option<Probe>,
}

/// A disc or a soft body's node, where it meets a polygon or a track.
#[derive(Clone, Copy)]
struct Probe {
    /// Of its coordinates, which tells it from all others.
    offset: usize,
    radius: f64,
    meets_corner: bool,
}

/// What collision detection caches about a body.
#[derive(Clone, Copy, Default)]
pub(crate) struct Proxy {
    rotation: Vector,
    pub(crate) aabb: Aabb,
    /// An upper bound on the speed of its outline.
    pub(crate) speed: f64,
    /// An upper bound on how far its outline has moved in this substep.
    pub(crate) swept: f64,
    pub(crate) ride: Option<Ride>,
}

/// Two bodies that the broad phase found near each other.
pub(crate) struct Pair {
    bodies: [usize; 2],
    /// They cannot touch until their swept distances add up to this.
    clearance: f64,
    /// Where its entries in [`NarrowPhase::vertex_clearances`] start.
    first_vertex: usize,
}

#[derive(Default)]
pub(crate) struct NarrowPhase {
    pub(crate) pairs: Vec<Pair>,
    pub(crate) contacts: Vec<Contact>,
    /// The radians a second at which the fastest body on a track's arc goes round it.
    pub(crate) turn_rate: f64,
    /// Like [`Pair::clearance`], for each vertex of each pair that has a soft body.
    vertex_clearances: Vec<f64>,
}

/// The test of one pair, which appends to `contacts`.
struct PairQuery<'a> {
    model: &'a Model,
    positions: &'a [f64],
    velocities: &'a [f64],
    proxies: &'a [Proxy],
    contacts: &'a mut Vec<Contact>,
    turn_rate: &'a mut f64,
    pair: [usize; 2],
    /// How long ago the step began, of which these positions are the middle.
    half_step: f64,
    /// A wider gap makes no contact.
    max_gap: f64,
}

impl BodyPoint {
    pub(crate) fn on_rigid(body: &BodyModel, positions: &[f64], point: Vector) -> BodyPoint {
        let arm = point - Vector::read(positions, body.offset);
        if body.is_fixed { BodyPoint::Fixed } else { BodyPoint::Rigid { offset: body.offset, arm } }
    }

    fn node(offset: usize) -> BodyPoint {
        BodyPoint::Edge { nodes: [offset; 2], fraction: 0.0 }
    }

    fn velocity(self, velocities: &[f64]) -> Vector {
        let linear = |offset| Vector::read(velocities, offset);
        match self {
            Self::Fixed => Vector::ZERO,
            Self::Rigid { offset, arm } => linear(offset) + arm.perp() * velocities[offset + 2],
            Self::Edge { nodes: [a, b], fraction } => {
                linear(a) * (1.0 - fraction) + linear(b) * fraction
            }
        }
    }
}

impl Contact {
    /// That of the first body's point, as the second's sees it.
    pub(crate) fn velocity(&self, velocities: &[f64]) -> Vector {
        self.points[0].velocity(velocities) - self.points[1].velocity(velocities)
    }

    /// How fast the gap widens.
    pub(crate) fn normal_velocity(&self, velocities: &[f64]) -> f64 {
        self.velocity(velocities).dot(self.normal)
    }

    /// Where it is.
    pub(crate) fn place(&self, positions: &[f64]) -> Option<Vector> {
        self.points.into_iter().find_map(|point| match point {
            BodyPoint::Rigid { offset, arm } => Some(Vector::read(positions, offset) + arm),
            _ => None,
        })
    }
}

impl Proxy {
    pub(crate) fn of_all(model: &Model, positions: &[f64]) -> Vec<Proxy> {
        let mut proxies = alloc::vec![Proxy::default(); model.bodies.len()];
        proxies.iter_mut().zip(&model.bodies).for_each(|(it, body)| it.update(body, positions));
        proxies
    }

    pub(crate) fn restart_sweep(&mut self, body: &BodyModel, velocities: &[f64]) {
        (self.swept, self.speed) = (0.0, body.outline_speed(velocities));
    }

    /// Updates the rotation and the bounding box.
    pub(crate) fn update(&mut self, body: &BodyModel, positions: &[f64]) {
        let origin = Vector::read(positions, body.offset);
        self.aabb = match &body.kind {
            BodyKind::Disc => Aabb::around(origin, Vector::new(body.radius, body.radius)),
            BodyKind::Polygon(polygon) => {
                self.rotation = body.rotation(positions);
                let reach = |x, y| polygon.reach(Vector::new(x, y).unrotate(self.rotation));
                let (low, high) = (
                    Vector::new(reach(-1.0, 0.0), reach(0.0, -1.0)),
                    Vector::new(reach(1.0, 0.0), reach(0.0, 1.0)),
                );
                Aabb { low: origin - low, high: origin + high }
            }
            BodyKind::Track(course) => course.aabb,
            BodyKind::Soft(soft) => {
                let own = &positions[body.offset..];
                let nodes = soft.boundary.iter().map(|&node| Vector::read(own, node));
                nodes.fold(Aabb::around(origin, Vector::ZERO), Aabb::including).grown(SKIN)
            }
        };
    }
}

impl NarrowPhase {
    /// Replaces the pairs, each of which comes with a lower bound on its distance.
    pub(crate) fn set_pairs(
        &mut self,
        model: &Model,
        pairs: impl Iterator<Item = ([usize; 2], f64)>,
    ) {
        let vertices = |index: usize| soft::vertex_count(&model.bodies[index]);
        let mut count = 0;
        self.turn_rate = 0.0;
        self.pairs.clear();
        for (bodies, clearance) in pairs {
            self.pairs.push(Pair { bodies, clearance, first_vertex: count });
            count += vertices(bodies[0]) + vertices(bodies[1]);
        }
        self.vertex_clearances.clear();
        self.vertex_clearances.resize(count, f64::MIN);
    }

    /// Drops the pairs that `keeps` refuses.
    pub(crate) fn retain(&mut self, keeps: impl Fn([usize; 2]) -> bool) {
        self.pairs.retain(|pair| keeps(pair.bodies));
    }

    /// Lists the gaps that could come within `margin` in the time `dt`.
    pub(crate) fn find_contacts(
        &mut self,
        model: &Model,
        [positions, velocities]: [&[f64]; 2],
        proxies: &[Proxy],
        dt: f64,
        margin: f64,
    ) {
        let NarrowPhase { pairs, contacts, turn_rate, vertex_clearances } = self;
        contacts.clear();
        *turn_rate = 0.0;
        for &mut Pair { bodies: pair, ref mut clearance, first_vertex } in pairs {
            let [a, b] = pair.map(|index| &proxies[index]);
            let (swept, max_gap) = (a.swept + b.swept, (a.speed + b.speed) * dt + margin);
            if *clearance > swept + max_gap {
                continue;
            }
            let mut query = PairQuery {
                model,
                positions,
                velocities,
                proxies,
                contacts,
                turn_rate,
                pair,
                half_step: dt / 2.0,
                max_gap,
            };
            *clearance = match &model.bodies[pair[1]].kind {
                BodyKind::Track(course) => swept + query.collide_track(course),
                _ if model.any_soft(&pair) => {
                    query.collide_soft(&mut vertex_clearances[first_vertex..], swept)
                }
                _ => swept + query.collide_rigid(),
            };
        }
        seams::ignore_sunken_corners(contacts);
    }

    /// For how long all pairs stay more than `margin` apart at their present speeds. It is negative
    /// if one may be nearer already.
    pub(crate) fn time_apart(&self, proxies: &[Proxy], margin: f64) -> f64 {
        let times = self.pairs.iter().map(|pair| {
            let [a, b] = pair.bodies.map(|index| &proxies[index]);
            (pair.clearance - a.swept - b.swept - margin) / (a.speed + b.speed + 1e-9)
        });
        times.fold(f64::MAX, lesser)
    }
}

impl PairQuery<'_> {
    /// Adds a contact if its gap is narrow enough. `feature` tells it from the pair's others.
    #[inline]
    fn add(
        &mut self,
        bodies: [usize; 2],
        points: [BodyPoint; 2],
        Separation { gap, normal }: Separation,
        feature: usize,
    ) -> Option<&mut Contact> {
        let key = (self.pair[0] << 24 | self.pair[1] << 16 | feature) as u32;
        (gap <= self.max_gap).then(|| {
            let (is_soft, is_grazing) = (self.model.any_soft(&bodies), false);
            let (bias, probe) = (0.0, None);
            self.contacts.push_mut(Contact {
                key,
                bodies,
                points,
                gap,
                normal,
                is_soft,
                is_grazing,
                bias,
                probe,
            })
        })
    }
}
