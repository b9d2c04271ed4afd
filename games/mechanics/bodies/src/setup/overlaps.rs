//! Refuses bodies that overlap or lie outside the room.

use pocketcade_vector::{Vector, greater, lesser};

use crate::collision::{NarrowPhase, Proxy, Ride};
use crate::geometry::{Aabb, edges, signed_distance};
use crate::model::{BodyKind, Model, Penetration};
use crate::scene::{Item, SceneError};
use crate::state::State;

/// How far bodies may overlap at the start.
const MAX_AT_START: Penetration = Penetration { rigid: 0.002, soft: 0.005 };
/// A piece of track is tested at this many points for running through a body.
const TRACK_SAMPLES: u32 = 200;

/// Sets each body on the part of a loop that it fits, and returns how deep contacts may get.
pub(super) fn check_overlaps(model: &Model, state: &mut State) -> Result<Penetration, SceneError> {
    let (mut proxies, bodies) = (Proxy::of_all(model, &state.positions), &model.scene.bodies);
    let name = |index: usize| bodies[index].name.clone();
    let room = Aabb { low: Vector::ZERO, high: model.scene.room * (1.0 / model.units.length) };
    let is_walled = |index: &usize| model.scene.walls && model.bodies[*index].collides;
    if let Some(index) =
        (0..bodies.len()).filter(is_walled).find(|&it| room.gap(proxies[it].aabb) > 1e-9)
    {
        return Err(SceneError::Outside { name: name(index) });
    }

    for index in model.moving() {
        let choices = Ride::choices(model, &model.bodies[index], &state.positions).map(|ride| {
            proxies[index].ride = Some(ride);
            let depths = model.tracks().map(|track| depth(model, state, &proxies, [index, track]));
            (ride, greater(depths.fold(0.0, greater), MAX_AT_START.rigid))
        });
        let best = choices.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(ride, _)| ride);
        state.bodies[index].ride = state.bodies[index].ride.or(best);
    }
    proxies.iter_mut().zip(&state.bodies).for_each(|(proxy, body)| proxy.ride = body.ride);

    let pairs = (0..bodies.len())
        .flat_map(|a| (a + 1..model.bodies.len()).map(move |b| [a, b]))
        .filter(|&pair| model.may_touch(pair) && !state.is_one_clump(pair));
    let mut limits = model.max_penetration;
    for [a, b] in pairs {
        let depth = depth(model, state, &proxies, [a, b]);
        let (allowed, limit) = match model.any_soft(&[a, b]) {
            true => (MAX_AT_START.soft, &mut limits.soft),
            false => (MAX_AT_START.rigid, &mut limits.rigid),
        };
        *limit = greater(*limit, depth + 1e-4);
        if depth > allowed + 1e-9 {
            let depth = depth * model.units.length;
            return Err(if b < bodies.len() {
                SceneError::Overlap { first: name(a), second: name(b), depth }
            } else if model.tracks().contains(&b) {
                SceneError::OnTrack {
                    name: name(a),
                    item: Item::Track(b - bodies.len() + 1),
                    depth,
                }
            } else {
                SceneError::Outside { name: name(a) }
            });
        }
    }
    Ok(limits)
}

/// How deep two bodies overlap.
fn depth(model: &Model, state: &State, proxies: &[Proxy], pair @ [a, b]: [usize; 2]) -> f64 {
    if proxies[a].aabb.gap(proxies[b].aabb) > 0.0 {
        return 0.0;
    }
    let (positions, mut narrow_phase) = (&state.positions[..], NarrowPhase::default());
    narrow_phase.set_pairs(model, core::iter::once((pair, f64::MIN)));
    narrow_phase.find_contacts(model, [positions, &state.velocities], proxies, 0.0, 0.0);
    let contacts = narrow_phase.contacts.iter().filter(|contact| !contact.is_grazing);
    let depth = contacts.map(|contact| -contact.gap).fold(0.0, greater);
    match &model.bodies[b].kind {
        // Contacts alone miss a track that runs through a body between its corners.
        BodyKind::Track(course) => {
            let passed = proxies[a].ride.map_or(0, |ride| ride.passed_of(b));
            let near = course.without(passed).filter(|(_, it)| it.aabb.gap(proxies[a].aabb) <= 0.0);
            let (outline, centre) =
                (model.bodies[a].outline(positions), model.bodies[a].mean(positions));
            let points = near.flat_map(|(_, stretch)| {
                let fractions =
                    (0..=TRACK_SAMPLES).map(|it| f64::from(it) / f64::from(TRACK_SAMPLES));
                fractions.map(|it| stretch.piece.at(it)).chain([stretch.piece.nearest(centre)])
            });
            points.map(|point| -signed_distance(&outline, point)).fold(depth, greater)
        }
        _ if model.any_soft(&pair) => greater(depth, outline_overlap(model, positions, pair)),
        _ => depth,
    }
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
