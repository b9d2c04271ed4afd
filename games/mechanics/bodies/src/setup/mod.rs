//! Puts a scene's bodies in their places, and checks that they fit there.

mod fit;
mod overlaps;

use alloc::vec::Vec;

use crate::collision::bury_corners;
use crate::joints::{Distance, Hinge, JointKind, Rope};
use crate::model::Model;
use crate::scene::{Link, Scene, SceneError, Units};
use crate::state::{BodyState, State};

/// The model of a scene, and its first state. `adjust` may move bodies before they are checked.
pub(crate) fn build(
    scene: &Scene,
    adjust: impl FnOnce(&Model, &mut State),
) -> Result<(Model, State), SceneError> {
    scene.check()?;
    let units = Units::of(scene);
    let measured = units.measure(scene);
    let mut model = Model::new(scene, units, &measured);
    bury_corners(&mut model);
    let mut state = initial_state(&model, &measured);
    adjust(&model, &mut state);
    fit::fit_joints(&model, &mut state)?;
    model.max_penetration = overlaps::check_overlaps(&model, &mut state)?;
    Ok((model, state))
}

fn initial_state(model: &Model, measured: &Scene) -> State {
    let angle = |index: usize| measured.bodies.get(index).map_or(0.0, |it| it.angle.to_radians());
    let mut state = State {
        positions: model.start_positions.clone(),
        velocities: model.start_velocities.clone(),
        bodies: (0..model.bodies.len()).map(|index| BodyState::new(index, angle(index))).collect(),
        ..State::default()
    };
    let mut headings = Vec::new();
    let kinds = measured.links().map(|link| match link {
        Link::Spring(it) => {
            JointKind::Distance(Distance::spring(model, measured, &measured.springs[it]))
        }
        Link::Rod(it) => JointKind::Distance(Distance::rod(model, measured, &measured.rods[it])),
        Link::Rope(it) => JointKind::Rope(Rope::new(
            measured,
            &measured.ropes[it],
            state.pose(model, 0.0),
            &mut headings,
        )),
        Link::Hinge(it) => JointKind::Hinge(Hinge::new(model, measured, &measured.hinges[it])),
    });
    let kinds: Vec<_> = kinds.collect();
    state.headings = headings;
    kinds.into_iter().for_each(|kind| state.add_joint(model, kind));
    state
}
