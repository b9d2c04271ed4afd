//! Carries a run's motion over to an edited scene.

use crate::joints::JointKind;
use crate::model::Model;
use crate::scene::{Body, Link};
use crate::state::{BodyState, State};
use crate::world::World;

/// Gives the `state` of an edited scene's `model` what goes on from the `old` world.
pub(crate) fn carry_over(old: &World, model: &Model, state: &mut State) {
    let start = |it: &Body| {
        (it.shape.clone(), it.at, it.angle, it.velocity, it.spin, it.fixed, it.soft.is_some())
    };
    let kept = |from: usize| {
        let body = old.scene().bodies.get(from)?;
        model.scene.find(&body.name).filter(|&to| start(&model.scene.bodies[to]) == start(body))
    };
    let (old_units, units) = (old.model.units, model.units);
    for (from, to) in (0..old.scene().bodies.len()).filter_map(|from| Some((from, kept(from)?))) {
        for (own, was) in model.bodies[to].coordinates().zip(old.model.bodies[from].coordinates()) {
            let is_angle = model.axes[own].1.length_squared() == 0.0;
            let scale = if is_angle { 1.0 } else { old_units.length / units.length };
            state.positions[own] = old.state.positions[was] * scale;
            state.velocities[own] = old.state.velocities[was] * scale * units.time / old_units.time;
        }
        state.bodies[to] = BodyState::new(to, old.state.bodies[from].angle);
        state.bodies[to].ride = old.state.bodies[from].ride.filter(|_| {
            model.tracks() == old.model.tracks() && model.scene.tracks == old.scene().tracks
        });
    }

    for (index, rope) in model.scene.ropes.iter().enumerate() {
        let mut bodies = rope
            .ends
            .iter()
            .filter_map(|end| end.body())
            .chain(rope.around.iter().map(|it| &it[..]));
        let is_carried = bodies.all(|name| old.scene().find(name).and_then(kept).is_some());
        let same = old
            .scene()
            .ropes
            .iter()
            .position(|it| it.ends == rope.ends && it.around == rope.around);
        let Some(same) = same.filter(|_| is_carried) else { continue };
        let own = &state.joints[model.scene.rank_of(Link::Rope(index))].kind;
        let was = &old.state.joints[old.scene().rank_of(Link::Rope(same))].kind;
        if let (JointKind::Rope(own), JointKind::Rope(was)) = (own, was) {
            state.headings[own.headings()].copy_from_slice(&old.state.headings[was.headings()]);
        }
    }

    for &[a, b] in &old.state.welds {
        let Some((a, b)) = kept(a).zip(kept(b)) else { continue };
        let (first, second) = (&model.bodies[a], &model.bodies[b]);
        if first.catches(second) || second.catches(first) {
            let at = if first.catches(second) { second } else { first }.mean(&state.positions);
            state.weld(model, [a, b], at);
        }
    }
}
