//! Which pieces of a looping track a body passes through.

use crate::model::{BodyKind, BodyModel, Course, Model, Pieces};

/// A body rides on a track while its centre is within this many of its radii.
const REACH: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ride {
    /// The track's index among the model's bodies.
    track: usize,
    passed: Pieces,
}

impl Ride {
    /// The ride of a body that may have moved since its `last` one.
    pub(crate) fn follow(
        last: Option<Ride>,
        model: &Model,
        body: &BodyModel,
        positions: &[f64],
    ) -> Option<Ride> {
        let centre = body.mean(positions);
        let on = |(track, course): (usize, &Course), passed: Pieces| {
            course.nearest(centre, 0).filter(|it| it.1 < REACH * body.radius)?;
            let (piece, _) = course.nearest(centre, passed)?;
            // A piece that it is halfway through does not turn solid.
            let within =
                course.without(!passed).filter(|(_, it)| it.distance(centre) < body.radius - 0.001);
            let within: Pieces = within.map(|(index, _)| 1 << index).sum();
            Some(Ride { track, passed: course.pieces[piece].crossing | within })
        };
        let same =
            last.and_then(|last| on(loops(model).find(|it| it.0 == last.track)?, last.passed));
        same.or_else(|| loops(model).find_map(|track| on(track, 0)))
    }

    /// The rides that a body could start with: on each piece that is near it.
    pub(crate) fn choices(
        model: &Model,
        body: &BodyModel,
        positions: &[f64],
    ) -> impl Iterator<Item = Ride> {
        let centre = body.mean(positions);
        loops(model).flat_map(move |(track, course)| {
            let near =
                course.pieces.iter().filter(move |it| it.distance(centre) < REACH * body.radius);
            near.map(move |piece| Ride { track, passed: piece.crossing })
        })
    }

    /// The pieces of the track with this index that the body passes through.
    pub(crate) fn passed_of(self, track: usize) -> Pieces {
        if track == self.track { self.passed } else { 0 }
    }
}

fn loops(model: &Model) -> impl Iterator<Item = (usize, &Course)> {
    model.tracks().filter_map(|index| match &model.bodies[index].kind {
        BodyKind::Track(course) if course.has_loop => Some((index, course)),
        _ => None,
    })
}
