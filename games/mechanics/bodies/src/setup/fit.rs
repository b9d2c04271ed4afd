//! Moves bodies onto the joints that they nearly fit, by the least that will do.

use alloc::vec::Vec;

use pocketcade_vector::{Vector, greater};

use crate::joints::{JointKind, Reactions, Role, Row, Rows};
use crate::model::Model;
use crate::scene::SceneError;
use crate::state::State;

/// The relative error of a length that is corrected rather than refused, and what may be left.
const MAX_MISFIT: f64 = 0.05;
const MAX_LEFT: f64 = 1e-4;
/// The length that a hinge's misfit is relative to.
const HINGE_SCALE: f64 = 0.2;

/// Projects the positions onto the joints, and the velocities onto all but the ropes.
pub(super) fn fit_joints(model: &Model, state: &mut State) -> Result<(), SceneError> {
    check(model, state, MAX_MISFIT)?;
    let rows_of = |state: &State| Rows::of(state.joints.iter(), state.pose(model, 0.0));
    let (mut reactions, mut tightened) = (Reactions::default(), Vec::new());
    for _ in 0..50 {
        let rows = rows_of(state);
        tightened.extend(
            rows.all.iter().filter(|row| row.is_limit() && row.error < -1e-12).map(|it| it.slot),
        );
        let holds =
            |row: &Row| matches!(row.role, Role::Hold { .. }) || tightened.contains(&row.slot);
        if rows.all.iter().filter(|row| holds(row)).all(|row| row.error.abs() <= 1e-12) {
            break;
        }
        reactions.choose(model, &rows, holds);
        reactions.factorise(model, &rows);
        let mut shift = alloc::vec![0.0; state.positions.len()];
        reactions.correct(model, &rows, &mut shift, |row| -row.error);
        state.positions.iter_mut().zip(shift).for_each(|(position, shift)| *position += shift);
    }
    check(model, state, MAX_LEFT)?;

    let rows = rows_of(state);
    let miss = |row: &Row, velocities: &[f64]| (rows.dot(row, velocities) - row.speed()).abs();
    if rows.all.iter().any(|row| row.is_equality() && miss(row, &state.velocities) > 1e-12) {
        reactions.choose(model, &rows, Row::is_equality);
        reactions.factorise(model, &rows);
        reactions.correct(model, &rows, &mut state.velocities, Row::speed);
    }
    let is_jammed =
        |row: &Row| row.speed() != 0.0 && miss(row, &state.velocities) > 1e-6 * row.speed().abs();
    let mut links = model.scene.links().zip(state.joints.iter());
    let jammed = links.find(|(_, joint)| rows.all[joint.slots.clone()].iter().any(is_jammed));
    jammed.map_or(Ok(()), |(link, _)| Err(SceneError::Jammed { item: link.into() }))
}

fn check(model: &Model, state: &State, tolerance: f64) -> Result<(), SceneError> {
    for (link, joint) in model.scene.links().zip(state.joints.iter()) {
        let rows = Rows::of([joint], state.pose(model, 0.0)).all;
        let slack: f64 = rows.iter().map(|row| row.error).sum();
        let (length, distance, misfit) = match &joint.kind {
            JointKind::Distance(_) if !rows[0].is_equality() => continue,
            JointKind::Distance(rod) => (rod.length, rod.length - slack, slack.abs() / rod.length),
            JointKind::Rope(rope) => {
                let stretch = rows.iter().map(|row| -row.error).fold(-slack, greater);
                (rope.length, rope.length + stretch, stretch / rope.length)
            }
            JointKind::Hinge(_) => {
                let distance = Vector::new(rows[0].error, rows[1].error).length();
                (0.0, distance, distance / HINGE_SCALE)
            }
        };
        if misfit > tolerance || misfit.is_nan() {
            let (length, distance) = (length * model.units.length, distance * model.units.length);
            return Err(SceneError::Misfit { item: link.into(), length, distance });
        }
    }
    Ok(())
}
