//! Keeps the seam between two surfaces that continue each other from being felt.

use alloc::vec::Vec;

use pocketcade_vector::Vector;

use super::{Contact, GRAZE};
use crate::model::{BodyKind, Model};

/// How far past a corner another body must carry a surface on.
const CONTINUATION: f64 = 0.002;

/// Marks as grazing each contact of a probe with a corner that does not rise above a face which
/// the same probe is over.
pub(super) fn ignore_sunken_corners(contacts: &mut [Contact]) {
    for index in 0..contacts.len() {
        let corner = &contacts[index];
        let Some(probe) = corner.probe.filter(|probe| probe.meets_corner) else { continue };
        let covers = |face: &Contact| {
            let depth = (probe.radius + corner.gap) * corner.normal.dot(face.normal);
            face.probe.is_some_and(|it| it.offset == probe.offset && !it.meets_corner)
                && probe.radius + face.gap - depth <= GRAZE
        };
        contacts[index].is_grazing = contacts.iter().any(covers);
    }
}

/// Finds the corners of fixed bodies past which another fixed body carries a face on.
pub(crate) fn bury_corners(model: &mut Model) {
    let solid = |index: &usize| model.bodies[*index].is_fixed && model.bodies[*index].collides;
    let fixed: Vec<_> = (0..model.bodies.len()).filter(solid).collect();
    for &index in &fixed {
        let outline = model.bodies[index].outline(&model.start_positions);
        let is_covered = |point: Vector| {
            let others = fixed.iter().filter(|&&other| other != index);
            others
                .map(|&it| model.bodies[it].distance(&model.start_positions, point))
                .any(|it| it < GRAZE)
        };
        let buried = (0..outline.len()).map(|corner| {
            [corner + 1, corner + outline.len() - 1].into_iter().any(|neighbour| {
                let onward = outline[corner] - outline[neighbour % outline.len()];
                is_covered(outline[corner] + onward.direction_and_length().0 * CONTINUATION)
            })
        });
        let buried = buried.collect();
        if let BodyKind::Polygon(polygon) = &mut model.bodies[index].kind {
            polygon.is_buried = buried;
        }
    }
}
