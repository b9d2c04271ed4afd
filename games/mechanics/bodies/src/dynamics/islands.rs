//! The broad phase, and the islands of bodies that cannot affect each other within a substep.

use alloc::vec::Vec;

use pocketcade_vector::greater;

use crate::collision::Proxy;
use crate::geometry::Aabb;
use crate::model::Model;
use crate::state::State;

/// Allows for acceleration, and for bodies at rest.
const MIN_MARGIN: f64 = 0.003;

#[derive(Default)]
pub(super) struct Islands {
    /// Each body's box at the start of the substep, and how far beyond it the body may go.
    aabbs: Vec<Aabb>,
    margins: Vec<f64>,
    /// The boxes with their margins, and their bodies, from left to right.
    sorted: Vec<(Aabb, usize)>,
    pairs: Vec<[usize; 2]>,
    /// A union-find forest of the bodies.
    parents: Vec<usize>,
    /// Sorted by their island's root.
    members: Vec<(usize, Member)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Member {
    Body(usize),
    Joint(usize),
    Pair([usize; 2]),
}

impl Islands {
    /// Guesses how far each body will go. One that is hit takes on some of another's speed.
    pub(super) fn predict_margins(&mut self, model: &Model, proxies: &[Proxy], duration: f64) {
        let speeds = model.moving().map(|index| proxies[index].speed);
        let (count, sum) = speeds.fold((0.0, 0.0), |(count, sum), it| (count + 1.0, sum + it));
        let mean_speed = sum / greater(count, 1.0);
        self.aabbs.clear();
        self.aabbs.extend(proxies.iter().map(|proxy| proxy.aabb));
        self.margins.clear();
        self.margins.extend(proxies.iter().zip(&model.bodies).map(|(proxy, body)| {
            let margin = (1.2 * proxy.speed + 0.6 * mean_speed) * duration + MIN_MARGIN;
            if body.is_fixed { 0.0 } else { margin }
        }));
    }

    /// Widens the margins and returns true if a body may have met one that it was not paired with.
    pub(super) fn widen_if_missed(
        &mut self,
        model: &Model,
        state: &State,
        proxies: &[Proxy],
    ) -> bool {
        let mut escaped = model.moving().filter(|&it| proxies[it].swept > self.margins[it]);
        let has_missed = escaped.any(|a| {
            (0..proxies.len()).any(|b| {
                b != a
                    && self.aabbs[a].gap(self.aabbs[b]) <= proxies[a].swept + proxies[b].swept
                    && may_touch(model, state, [a.min(b), a.max(b)])
                    && !self.pairs.contains(&[a.min(b), a.max(b)])
            })
        });
        if has_missed {
            for (margin, proxy) in self.margins.iter_mut().zip(proxies) {
                *margin = greater(*margin, 1.25 * proxy.swept);
            }
        }
        has_missed
    }

    /// A lower bound on the distance of two bodies at the start of the substep.
    pub(super) fn clearance(&self, [a, b]: [usize; 2]) -> f64 {
        let gap = self.aabbs[a].gap(self.aabbs[b]);
        if gap > 0.0 { gap } else { f64::MIN }
    }

    pub(super) fn has_pairs(&self) -> bool {
        !self.pairs.is_empty()
    }

    pub(super) fn rebuild(&mut self, model: &Model, state: &State) {
        self.sweep_and_prune(model, state);
        self.parents.clear();
        self.parents.extend(0..model.bodies.len());
        let is_moving = |index: &usize| !model.bodies[*index].is_fixed;
        for &[a, b] in self.pairs.iter().filter(|pair| pair.iter().all(is_moving)) {
            union(&mut self.parents, a, b);
        }
        for &[a, b] in state.joints.iter().flat_map(|joint| joint.bodies.array_windows()) {
            union(&mut self.parents, a, b);
        }
        if let Some(first) = model.moving().next().filter(|_| model.attraction > 0.0) {
            model.moving().for_each(|index| union(&mut self.parents, first, index));
        }

        self.members.clear();
        let mut add = |body, member| self.members.push((root(&mut self.parents, body), member));
        model.moving().for_each(|index| add(index, Member::Body(index)));
        for (index, joint) in state.joints.iter().enumerate() {
            joint.bodies.iter().take(1).for_each(|&body| add(body, Member::Joint(index)));
        }
        for &[a, b] in &self.pairs {
            add(if is_moving(&a) { a } else { b }, Member::Pair([a, b]));
        }
        self.members.sort_unstable();
    }

    /// The members of each island.
    pub(super) fn iter(&self) -> impl Iterator<Item = impl Iterator<Item = Member> + Clone> {
        let islands = self.members.chunk_by(|a, b| a.0 == b.0);
        islands.map(|island| island.iter().map(|&(_, member)| member))
    }

    fn sweep_and_prune(&mut self, model: &Model, state: &State) {
        if self.sorted.is_empty() {
            self.sorted.extend((0..model.bodies.len()).map(|index| (Aabb::default(), index)));
        }
        for (aabb, index) in &mut self.sorted {
            *aabb = self.aabbs[*index].grown(self.margins[*index]);
        }
        self.sorted.sort_unstable_by(|a, b| a.0.low.x.total_cmp(&b.0.low.x));
        self.pairs.clear();
        for (rank, &(aabb, a)) in self.sorted.iter().enumerate() {
            let later = self.sorted[rank + 1..].iter();
            for &(other, b) in later.take_while(|(other, _)| other.low.x <= aabb.high.x) {
                let pair = [a.min(b), a.max(b)];
                if aabb.gap(other) <= 0.0 && may_touch(model, state, pair) {
                    self.pairs.push(pair);
                }
            }
            if model.bodies[a].soft().is_some_and(|soft| soft.self_collides)
                && model.may_touch([a, a])
            {
                self.pairs.push([a, a]);
            }
        }
    }
}

fn may_touch(model: &Model, state: &State, pair: [usize; 2]) -> bool {
    model.may_touch(pair) && !state.is_one_clump(pair)
}

fn root(parents: &mut [usize], mut body: usize) -> usize {
    while parents[body] != body {
        parents[body] = parents[parents[body]];
        body = parents[body];
    }
    body
}

/// The lower index becomes the root, so the islands do not depend on the order of the unions.
fn union(parents: &mut [usize], a: usize, b: usize) {
    let (a, b) = (root(parents, a), root(parents, b));
    parents[a.max(b)] = a.min(b);
}
