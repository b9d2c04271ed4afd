//! A rope: one row for each section between its ends and the pulleys that it grips.
//!
//! C = the section's length of rope − the way that it must go. That way is made of straight spans
//! and of arcs. With a signed radius r, which is positive where the rope turns counter-clockwise,
//! an arc on a peg is r · (heading out − heading in). A pulley's own angle stands for the heading
//! at the point that it grips, so its turning pays rope from one section to the next.

use alloc::vec::Vec;
use core::f64::consts::{FRAC_PI_4, TAU};

use pocketcade_vector::Vector;

use super::span::Span;
use super::{Anchor, Force, Pose, Role, Rows};
use crate::model::Model;
use crate::scene::{self, End, Scene};

#[derive(Clone, Debug)]
pub(crate) struct Rope {
    /// Its start, its discs and its end.
    stops: Vec<Stop>,
    /// What C is measured from, for each section.
    sections: Vec<f64>,
    pub(crate) length: f64,
    restitution: f64,
    /// Where its spans' entries start among all headings.
    first_heading: usize,
}

#[derive(Clone, Debug)]
struct Stop {
    anchor: Anchor,
    /// Zero at an end.
    radius: f64,
}

/// A straight part of a rope.
#[derive(Clone, Copy)]
pub(crate) struct Straight {
    span: Span,
    /// The indices of the stops at its ends, which are neighbours unless it has left a peg.
    pub(crate) stops: [usize; 2],
    /// Its direction in radians, whole turns included.
    pub(crate) heading: f64,
    pub(crate) section: usize,
}

impl Straight {
    pub(crate) fn length(&self) -> f64 {
        self.span.length
    }
}

impl Stop {
    fn is_peg(&self) -> bool {
        self.radius != 0.0 && self.anchor.body().is_none()
    }

    /// The coordinate of a pulley's angle.
    fn grip(&self, model: &Model) -> Option<usize> {
        let body = self.anchor.body().filter(|_| self.radius != 0.0)?;
        Some(model.bodies[body].offset + 2)
    }
}

impl Rope {
    /// Appends its `headings`. `start` is the scene's own pose.
    pub(crate) fn new(
        measured: &Scene,
        rope: &scene::Rope,
        start: Pose<'_>,
        headings: &mut Vec<f64>,
    ) -> Rope {
        let discs = rope.around.iter().map(|name| End::Body(name.clone()));
        let ends: Vec<_> =
            [rope.ends[0].clone()].into_iter().chain(discs).chain([rope.ends[1].clone()]).collect();
        let anchors = ends.iter().map(|end| Anchor::of(start.model, measured, end));
        let mut stops: Vec<_> = anchors.map(|anchor| Stop { anchor, radius: 0.0 }).collect();
        for (index, name) in (1..).zip(&rope.around) {
            let [before, centre, after] =
                [index - 1, index, index + 1].map(|it| stops[it].anchor.pin(start).point);
            let radius = measured.find(name).map_or(0.0, |disc| start.model.bodies[disc].radius);
            stops[index].radius = radius.copysign((centre - before).cross(after - centre));
        }

        let (first_heading, restitution) = (headings.len(), rope.bounce);
        let mut own = Rope { stops, sections: Vec::new(), length: 0.0, restitution, first_heading };
        let mut previous = 0.0;
        for (index, stop) in own.stops[..own.stops.len() - 1].iter().enumerate() {
            // The turn around a disc is nearly always between none and a whole one.
            let middle = previous + (TAU / 2.0 - FRAC_PI_4).copysign(stop.radius);
            let heading = unwrapped(own.span([index, index + 1], start).direction, middle);
            headings.push(heading);
            previous = heading;
        }

        let start = Pose { headings, ..start };
        let straights = own.straights(start);
        let arcs = straights
            .array_windows()
            .map(|[a, b]| own.stops[b.stops[0]].radius * (b.heading - a.heading));
        let taut = arcs.sum::<f64>() + straights.iter().map(|it| it.span.length).sum::<f64>();
        own.length = rope.length.unwrap_or(taut);
        own.sections = alloc::vec![0.0; straights.last().map_or(0, |last| last.section + 1)];
        let mut rows = Rows::default();
        own.add_rows(&mut rows, start);
        let slack = (own.length - taut) / rows.all.len() as f64;
        own.sections = rows.all.iter().map(|row| slack - row.error).collect();
        own
    }

    pub(super) fn anchors(&self) -> impl Iterator<Item = &Anchor> {
        self.stops.iter().map(|stop| &stop.anchor)
    }

    pub(super) fn add_rows(&self, rows: &mut Rows, pose: Pose<'_>) {
        let role = Role::Limit { restitution: self.restitution };
        if let [from, to] = &self.stops[..] {
            rows.next.error = self.sections[0];
            self.span([0, 1], pose).add_to(rows, pose.model, [&from.anchor, &to.anchor]);
            return rows.finish_row(role, Force::Tension);
        }
        for section in self.straights(pose).chunk_by(|a, b| a.section == b.section) {
            rows.next.error = self.sections[section[0].section];
            for straight in section {
                let [from, to] = straight.stops.map(|index| &self.stops[index]);
                straight.span.add_to(rows, pose.model, [&from.anchor, &to.anchor]);
                rows.next.error += (to.radius - from.radius) * straight.heading;
                for (stop, sign) in [(from, 1.0), (to, -1.0)] {
                    if let Some(angle) = stop.grip(pose.model) {
                        rows.add_term(angle, sign * stop.radius);
                        rows.next.error += sign * stop.radius * pose.positions[angle];
                    }
                }
            }
            // A section may end on the body that it starts on.
            rows.merge_terms();
            rows.finish_row(role, Force::Tension);
        }
    }

    /// Its straight parts in order. It lifts off a peg that it no longer bends around.
    pub(crate) fn straights(&self, pose: Pose<'_>) -> Vec<Straight> {
        let straight = |stops: [usize; 2], section| {
            let span = self.span(stops, pose);
            let heading = unwrapped(span.direction, pose.headings[self.first_heading + stops[0]]);
            Straight { span, stops, heading, section }
        };
        let (mut all, mut section) = (Vec::<Straight>::with_capacity(self.stops.len()), 0);
        for to in 1..self.stops.len() {
            let mut next = straight([to - 1, to], section);
            while let Some(last) = all.pop_if(|last| {
                let peg = &self.stops[last.stops[1]];
                peg.is_peg() && peg.radius * (next.heading - last.heading) < 0.0
            }) {
                next = straight([last.stops[0], to], section);
            }
            all.push(next);
            section += usize::from(!self.stops[to].is_peg());
        }
        all
    }

    /// Where a straight part leaves its first stop and meets its second.
    pub(crate) fn ends_of(&self, Straight { span, stops, .. }: &Straight) -> [Vector; 2] {
        [0, 1]
            .map(|end| span.pins[end].point - span.direction.perp() * self.stops[stops[end]].radius)
    }

    /// The entries of all headings that are its own.
    pub(crate) fn headings(&self) -> core::ops::Range<usize> {
        self.first_heading..self.first_heading + self.stops.len() - 1
    }

    /// The present value of one of its [`headings`](Rope::headings), which run from each stop to
    /// the next. Keeping these from step to step is what counts the turns of a rope that winds up.
    pub(crate) fn heading(&self, entry: usize, pose: Pose<'_>) -> f64 {
        let stop = entry - self.first_heading;
        unwrapped(self.span([stop, stop + 1], pose).direction, pose.headings[entry])
    }

    fn span(&self, stops: [usize; 2], pose: Pose<'_>) -> Span {
        let [from, to] = stops.map(|index| &self.stops[index]);
        Span::new([from.anchor.pin(pose), to.anchor.pin(pose)], to.radius - from.radius)
    }
}

/// The angle of a `direction` that is nearest to `near`.
fn unwrapped(direction: Vector, near: f64) -> f64 {
    let angle = libm::atan2(direction.y, direction.x);
    angle + TAU * libm::round((near - angle) / TAU)
}
