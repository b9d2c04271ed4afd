//! Takes one island through one substep, as many times as it takes to meet the tolerances.

use pocketcade_vector::{greater, lesser};

use super::islands::{Islands, Member};
use super::{Island, MAX_COST, Mark, Rejection, Stepper, Stop};
use crate::collision::Ride;
use crate::joints::JointKind;
use crate::ledger::Energy;

const MAX_REFINEMENT: f64 = 4096.0;
/// Short steps follow the fastest motion so closely that this many turn it by less than a radian.
const STEPS_PER_MARK: u32 = 32;

impl Stepper<'_> {
    pub(super) fn advance_island(
        &mut self,
        islands: &Islands,
        members: impl Iterator<Item = Member> + Clone,
    ) -> Result<(), Stop> {
        let Island { bodies, joints, .. } = &mut self.island;
        bodies.clear();
        joints.clear();
        for member in members.clone() {
            match member {
                Member::Body(index) => bodies.push(index),
                Member::Joint(index) => joints.push(index),
                Member::Pair(_) => {}
            }
        }
        let pairs =
            members.filter_map(|it| if let Member::Pair(pair) = it { Some(pair) } else { None });
        if bodies.iter().all(|&index| self.state.bodies[index].is_asleep) {
            return Ok(());
        }

        if pairs.clone().next().is_none() && self.only_falls() {
            return self.fall();
        }

        let Island { bodies, joints, .. } = &self.island;
        let mass: f64 = bodies.iter().map(|&index| self.model.bodies[index].mass).sum();
        // The energy of lifting the island by a millimetre.
        let min_scale = mass * (1e-3 * self.model.gravity + 1e-6);
        let refinements = bodies.iter().map(|&index| self.checkpoint.bodies[index].refinement);
        let mut refinement = refinements.fold(1.0, greater);
        let (joints, welds, marks) = (joints.len(), self.state.welds.len(), self.marks.len());
        let before = self.island_energy();
        loop {
            self.narrow_phase
                .set_pairs(self.model, pairs.clone().map(|it| (it, islands.clearance(it))));
            let outcome = self.integrate(refinement).and_then(|()| {
                let Island { lost, added, .. } = self.island;
                let after = Energy { lost, added, ..self.island_energy() };
                let is_sound = self.state.ledger.accept(before, after, min_scale);
                is_sound.then_some(()).ok_or(Stop::Inexact)
            });
            match outcome {
                Ok(()) => break,
                Err(stop) if refinement >= MAX_REFINEMENT || self.cost > MAX_COST => {
                    return Err(stop);
                }
                Err(stop @ Stop::BadDrive) => return Err(stop),
                Err(stop @ Stop::TooFast(_)) if refinement >= 4.0 => return Err(stop),
                Err(_) => refinement *= 1.3,
            }
            self.island.joints.truncate(joints);
            self.state.truncate_welds(welds);
            self.marks.truncate(marks);
            self.restore_island();
        }
        self.commit();
        self.update_sleep();
        Ok(())
    }

    pub(super) fn island_energy(&self) -> Energy {
        let Island { bodies, joints, .. } = &self.island;
        self.state.energy(self.model, bodies.iter().copied(), joints.iter().copied())
    }

    fn restore_island(&mut self) {
        let (state, checkpoint) = (&mut self.state, &self.checkpoint);
        for &index in &self.island.bodies {
            state.copy_motion(checkpoint, self.model.bodies[index].coordinates());
            state.bodies[index] = checkpoint.bodies[index];
        }
        for joint in self.island.joints.iter().map(|&index| &checkpoint.joints[index]) {
            state.loads[joint.slots.clone()]
                .copy_from_slice(&checkpoint.loads[joint.slots.clone()]);
            if let JointKind::Rope(rope) = &joint.kind {
                state.headings[rope.headings()]
                    .copy_from_slice(&checkpoint.headings[rope.headings()]);
            }
        }
    }

    /// One attempt at the substep.
    fn integrate(&mut self, refinement: f64) -> Result<(), Stop> {
        self.begin_attempt();
        self.reset_step_control(refinement);
        self.reset_smooth_control();
        let (mut remaining, mut proposed, mut count) = (self.substep, self.substep, 0);
        let tail = self.tail_step();
        while remaining > 0.0 {
            self.follow_tracks();
            let max_step = self.max_step();
            if self.smooth.is_useful()
                && let Some(taken) = self.step_smoothly(remaining, max_step)?
            {
                remaining -= taken;
                self.finish_step(taken, remaining > 0.0);
                continue;
            }
            if proposed < max_step {
                self.control.count_short_step();
            }
            // Equal steps keep the energy error of springs and soft bodies from adding up.
            let stretch = if remaining > 2.5 * tail {
                remaining - 2.0 * tail
            } else {
                lesser(remaining, 1.1 * tail)
            };
            let steps = libm::ceil(stretch / lesser(proposed, max_step) - 1e-6);
            let dt = stretch / greater(steps, 1.0);
            match self.step(dt) {
                Ok(next) => {
                    (remaining, proposed, count) = (remaining - dt, next, count + 1);
                    self.finish_step(dt, count % STEPS_PER_MARK == 0);
                }
                Err(Rejection::TooLong(shorter)) => proposed = lesser(shorter, 0.7 * dt),
                Err(Rejection::Failed(stop)) => return Err(stop),
            }
            if self.cost > MAX_COST || proposed < 1e-13 {
                let is_crushed = |&index: &usize| self.state.bodies[index].stiffening > 1e4;
                let crushed = self.island.bodies.iter().copied().find(is_crushed);
                return Err(crushed.map_or(Stop::TooHard, Stop::Crushed));
            }
        }
        Ok(())
    }

    fn begin_attempt(&mut self) {
        let mut starts_afresh = self.substep_start == 0.0;
        for &index in &self.island.bodies {
            starts_afresh |= core::mem::take(&mut self.state.bodies[index].is_asleep);
            self.proxies[index].restart_sweep(&self.model.bodies[index], &self.state.velocities);
        }
        if starts_afresh {
            self.forget_hits();
            self.forget_forces();
        }
        (self.island.lost, self.island.added, self.island.has_stepped) = (0.0, 0.0, false);
        self.island.elapsed = self.substep_start;
        self.rebuild_rows(0.0);
    }

    pub(super) fn forget_hits(&mut self) {
        self.island.bodies.iter().for_each(|&index| self.state.bodies[index].was_hit = false);
    }

    /// Drops the forces recorded so far, so that those of the frame's end are shown. After an
    /// impact the frame's mean says more, and it is kept.
    pub(super) fn forget_forces(&mut self) {
        if self.island.bodies.iter().any(|&index| self.state.bodies[index].was_hit) {
            return;
        }
        self.island.bodies.iter().for_each(|&index| self.state.bodies[index].forget_forces());
        for &index in &self.island.joints {
            for load in &mut self.state.loads[self.state.joints[index].slots.clone()] {
                (load.impulse, load.recorded) = (0.0, 0.0);
            }
        }
    }

    fn follow_tracks(&mut self) {
        for &index in self.island.bodies.iter().filter(|_| !self.model.tracks().is_empty()) {
            let (body, ride) = (&self.model.bodies[index], &mut self.state.bodies[index].ride);
            *ride = Ride::follow(*ride, self.model, body, &self.state.positions);
            self.proxies[index].ride = *ride;
        }
    }

    fn finish_step(&mut self, dt: f64, is_marked: bool) {
        self.island.elapsed += dt;
        self.island.has_stepped = true;
        self.island.bodies.iter().for_each(|&index| self.state.bodies[index].recorded += dt);
        if is_marked {
            self.marks.push(Mark { time: self.island.elapsed, overshoot: 0.0 });
        }
        for &index in &self.island.joints {
            if let JointKind::Rope(rope) = &self.state.joints[index].kind {
                for entry in rope.headings() {
                    self.state.headings[entry] =
                        rope.heading(entry, self.state.pose(self.model, 0.0));
                }
            }
        }
    }

    /// Stores what the next substep starts from.
    fn commit(&mut self) {
        self.state.warm_starts.extend(&self.island.warm_starts);
        for &index in &self.island.bodies {
            let (body, state) = (&self.model.bodies[index], &mut self.state.bodies[index]);
            state.refinement = self.control.next_refinement();
            state.smooth_step = self.smooth.next_step;
            if let Some(soft) = body.soft() {
                state.step_rate = self.control.next_step_rate();
                state.angle = soft.angle(&self.state.positions[body.coordinates()], state.angle);
            }
        }
    }
}
