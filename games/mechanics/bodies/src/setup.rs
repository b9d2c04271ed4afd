//! Puts a scene's bodies in their places, and checks that they fit there.

use pocketcade_vector::{Vector, greater, lesser};

use crate::collision::{NarrowPhase, Proxy};
use crate::geometry::{Aabb, edges, signed_distance};
use crate::model::{JointKind, Model, Penetration, bodies_and_walls};
use crate::scene::{Item, SceneError};
use crate::state::{BodyState, State};

/// How far bodies may overlap at the start.
const MAX_AT_START: Penetration = Penetration { rigid: 0.002, soft: 0.005 };
/// The relative error of a rod's length that is corrected rather than refused.
const MAX_ROD_MISFIT: f64 = 0.05;

pub(crate) fn initial_state(model: &Model) -> State {
    let mut state = State::default();
    for (index, body) in bodies_and_walls(&model.scene).enumerate() {
        let angle = body.angle.to_radians();
        if let Some(soft) = model.bodies[index].soft() {
            for arm in soft.rest_shape.iter().map(|rest| rest.rotate(Vector::from_angle(angle))) {
                let (position, velocity) = (body.at + arm, body.velocity + arm.perp() * body.spin);
                state.positions.extend([position.x, position.y]);
                state.velocities.extend([velocity.x, velocity.y]);
            }
        } else {
            state.positions.extend([body.at.x, body.at.y, angle]);
            state.velocities.extend([body.velocity.x, body.velocity.y, body.spin]);
        }
        state.bodies.push(BodyState::new(angle));
    }
    state
}

/// Projects the positions and the velocities onto the rods' constraints, one rod at a time.
pub(crate) fn fit_rods(model: &Model, state: &mut State) -> Result<(), SceneError> {
    let rods = || model.joints.iter().filter(|joint| joint.kind == JointKind::Rod);
    let check = |state: &State, tolerance: f64| {
        rods().zip(1..).try_for_each(|(rod, number)| {
            let (length, distance) = (rod.rest_length, model.span(rod, &state.positions).length());
            let misfit = SceneError::Misfit { item: Item::Rod(number), length, distance };
            if (distance - length).abs() <= tolerance * length { Ok(()) } else { Err(misfit) }
        })
    };
    check(state, MAX_ROD_MISFIT)?;
    for _ in 0..10_000 {
        let mut worst_error = 0.0;
        for rod in rods() {
            let ends = || rod.bodies().map(|(index, sign)| (&model.bodies[index], sign));
            let (direction, distance) = model.span(rod, &state.positions).direction_and_length();
            let stretch = distance - rod.rest_length;
            let speed: f64 =
                ends().map(|(body, sign)| sign * body.mean(&state.velocities).dot(direction)).sum();
            let error = greater(stretch.abs(), speed.abs());
            for (body, sign) in ends().filter(|_| error > 1e-12) {
                let correction = direction * (-sign / (body.mass * model.inverse_mass(rod)));
                for (node, _) in body.nodes() {
                    (correction * stretch).add_to(&mut state.positions, node);
                    (correction * speed).add_to(&mut state.velocities, node);
                }
                worst_error = greater(worst_error, error);
            }
        }
        if worst_error <= 1e-10 {
            break;
        }
    }
    check(state, 1e-4)
}

/// Refuses bodies that overlap or lie outside the room, and returns how deep contacts may get.
pub(crate) fn check_overlaps(model: &Model, positions: &[f64]) -> Result<Penetration, SceneError> {
    let (proxies, bodies) = (Proxy::of_all(model, positions), &model.scene.bodies);
    let outside = |index: usize| SceneError::Outside { name: bodies[index].name.clone() };
    let room = Aabb { low: Vector::ZERO, high: model.scene.room };
    if let Some(index) = (0..bodies.len()).find(|&index| room.gap(proxies[index].aabb) > 1e-9) {
        return Err(outside(index));
    }

    let pairs = (0..bodies.len())
        .flat_map(|a| (a + 1..proxies.len()).map(move |b| [a, b]))
        .filter(|pair| pair.iter().any(|&index| !model.bodies[index].is_fixed))
        .filter(|&[a, b]| proxies[a].aabb.gap(proxies[b].aabb) <= 0.0);
    let mut limits = model.max_penetration;
    let mut narrow_phase = NarrowPhase::default();
    for [a, b] in pairs {
        narrow_phase.set_pairs(model, core::iter::once([a, b]));
        narrow_phase.find_contacts(model, positions, &proxies, 0.0, 0.0);
        let contacts = narrow_phase.contacts.iter().filter(|contact| !contact.is_grazing);
        let mut depth = contacts.map(|contact| -contact.gap).fold(0.0, greater);
        let (allowed, limit) = if model.any_soft(&[a, b]) {
            depth = greater(depth, outline_overlap(model, positions, [a, b]));
            (MAX_AT_START.soft, &mut limits.soft)
        } else {
            (MAX_AT_START.rigid, &mut limits.rigid)
        };
        if depth > allowed + 1e-9 {
            let Some(other) = bodies.get(b) else { return Err(outside(a)) };
            let (first, second) = (bodies[a].name.clone(), other.name.clone());
            return Err(SceneError::Overlap { first, second, depth });
        }
        *limit = greater(*limit, depth + 1e-4);
    }
    Ok(limits)
}

/// How deep two outlines overlap. Contacts alone miss thin bodies that cross and equal bodies that
/// coincide, where no node of either is inside the other.
fn outline_overlap(model: &Model, positions: &[f64], pair: [usize; 2]) -> f64 {
    let [a, b] = pair.map(|index| model.bodies[index].outline(positions));
    let centre = model.bodies[pair[0]].mean(positions);
    let centre_depth =
        if signed_distance(&a, centre) < 0.0 { -signed_distance(&b, centre) } else { 0.0 };
    greater(centre_depth, greater(chord_depth(&a, &b), chord_depth(&b, &a)))
}

/// Clips each edge of `other` to `polygon`, and returns the greatest depth of a chord's midpoint.
fn chord_depth(polygon: &[Vector], other: &[Vector]) -> f64 {
    let mut deepest = 0.0;
    for (start, end) in edges(other) {
        let side = end - start;
        let (mut entry, mut exit) = (1.0, 0.0);
        for (from, to) in edges(polygon) {
            // start + t·side = from + u·(to − from)
            let determinant = side.cross(to - from);
            let t = (from - start).cross(to - from) / determinant;
            let u = (from - start).cross(side) / determinant;
            if (0.0..=1.0).contains(&t) && (0.0..=1.0).contains(&u) {
                (entry, exit) = (lesser(entry, t), greater(exit, t));
            }
        }
        let midpoint = start + side * ((entry + exit) / 2.0);
        deepest = greater(deepest, -signed_distance(polygon, midpoint));
    }
    deepest
}
