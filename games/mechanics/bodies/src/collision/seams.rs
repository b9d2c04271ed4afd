//! Keeps the seam between two surfaces that continue each other from being felt.

use alloc::vec::Vec;

use pocketcade_vector::Vector;

use super::{Contact, GRAZE};
use crate::model::{BodyKind, BodyModel, Model, Stretch};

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

/// Finds the corners of fixed bodies and the ends of tracks past which something else that is
/// fixed carries the surface on.
pub(crate) fn bury_corners(model: &mut Model) {
    for index in 0..model.bodies.len() {
        let goes_on = |corner: Vector, onward: Vector| {
            let point = corner + onward.direction_and_length().0 * CONTINUATION;
            let others = model.bodies.iter().enumerate().filter(|(other, _)| *other != index);
            let mut solid = others.map(|it| it.1).filter(|it| it.is_fixed && it.collides);
            solid.any(|body| body.distance(&model.start_positions, point) < GRAZE)
        };
        let buried: Vec<_> = match &model.bodies[index] {
            BodyModel { kind: BodyKind::Track(course), .. } => {
                let ends = course.pieces.iter().flat_map(|&Stretch { piece, kinks, .. }| {
                    [(piece.from, -1.0, kinks[0]), (piece.to, 1.0, kinks[1])].map(
                        |(end, sign, kink)| {
                            kink.is_none() && goes_on(end, piece.tangent(end) * sign)
                        },
                    )
                });
                ends.collect()
            }
            body if body.is_fixed => {
                let outline = body.outline(&model.start_positions);
                let corner = |at: usize| outline[at % outline.len()];
                let corners = (0..outline.len()).map(|at| {
                    let neighbours = [corner(at + 1), corner(at + outline.len() - 1)];
                    neighbours.into_iter().any(|it| goes_on(corner(at), corner(at) - it))
                });
                corners.collect()
            }
            _ => continue,
        };
        match &mut model.bodies[index].kind {
            BodyKind::Polygon(polygon) => polygon.is_buried = buried,
            BodyKind::Track(course) => {
                let pieces = course.pieces.iter_mut().zip(buried.as_chunks().0);
                pieces.for_each(|(stretch, ends)| stretch.is_buried = *ends);
            }
            _ => {}
        }
    }
}
