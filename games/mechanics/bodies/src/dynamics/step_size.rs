//! Chooses the size of an island's steps.

use pocketcade_vector::{greater, lesser, within};

use super::{SUBSTEP, Stepper};
use crate::joints::Role;
use crate::model::BodyKind;

/// The greatest ω·dt, in radians, for a spring and for a soft body's fastest mode.
const SPRING_PHASE: f64 = 0.015;
const SOFT_PHASE: f64 = 0.6;
/// The same for a soft body that deformation has stiffened.
pub(super) const STIFFENED_PHASE: f64 = 0.8;
/// The greatest ω·dt for the swaying of light bodies on a link under a heavy load.
const SWAY_PHASE: f64 = 0.2;
/// The most radians that a link or an orbit, a body on a track's arc, and a polygon that is near
/// something turn in a step.
const MAX_LINK_ROTATION: f64 = 0.008;
pub(super) const MAX_TRACK_ROTATION: f64 = 0.003;
const MAX_POLYGON_ROTATION: f64 = 0.04;
/// How far a body that is near something may move in a step without tunnelling: no more than the
/// thinnest body is wide, or under the thickness of a soft body's skin.
const MIN_RIGID_TRANSLATION: f64 = 0.004;
const MAX_RIGID_TRANSLATION: f64 = 0.012;
pub(super) const MAX_SOFT_TRANSLATION: f64 = 0.0025;

/// The range of [`StepControl::impact_tolerance`], before refinement.
const FINE_IMPACT: f64 = 2e-5;
const COARSE_IMPACT: f64 = 5e-4;
/// See [`Stepper::tail_step`].
const TAIL_STEP: f64 = 1e-5;
/// What a good substep multiplies the refinement and the step rate by.
const RELAXATION: f64 = 0.995;

#[derive(Default)]
pub(super) struct StepControl {
    /// The factor by which steps and tolerances are finer than usual.
    pub(super) refinement: f64,
    /// The longest step that the island's stiffnesses and dampings allow.
    base_step: f64,
    /// The steps a second that its motion has called for. Steps that followed the motion closely
    /// would pump energy into a vibration, so this rises in jumps and falls only between substeps.
    step_rate: f64,
    /// The highest rate that was really needed in this substep.
    peak_rate: f64,
    short_steps: u32,
    max_translation: f64,
    /// How far from the surface a rigid impact may take place.
    pub(super) impact_tolerance: f64,
    /// Contacts are sought this far beyond where the bodies' speeds can take them.
    pub(super) contact_margin: f64,
}

impl StepControl {
    /// Counts a step that an impact cut short. Chatter has too many impacts to time each finely.
    pub(super) fn count_short_step(&mut self) {
        self.short_steps += 1;
        if self.short_steps > 60 {
            let coarsest = COARSE_IMPACT / self.refinement;
            self.impact_tolerance = lesser(1.1 * self.impact_tolerance, coarsest);
        }
    }

    pub(super) fn next_refinement(&self) -> f64 {
        greater(self.refinement * if self.refinement > 4.0 { 0.97 } else { RELAXATION }, 1.0)
    }

    /// After a blow the rate falls quickly to near what is needed.
    pub(super) fn next_step_rate(&self) -> f64 {
        self.step_rate * if self.step_rate > 4.0 * self.peak_rate { 0.8 } else { RELAXATION }
    }
}

impl Stepper<'_> {
    pub(super) fn reset_step_control(&mut self, refinement: f64) {
        let bodies = &self.island.bodies;
        let is_led = self.island_hand().is_some() || !self.rows.all.is_empty() || self.is_driven();
        let mut step = if is_led { SUBSTEP / 4.0 } else { SUBSTEP };
        step = lesser(lesser(step, decay_step(self.decay_rate())), self.spring_step());
        for body in bodies.iter().map(|&index| &self.model.bodies[index]) {
            if let Some(soft) = body.soft() {
                step = lesser(step, SOFT_PHASE / soft.max_frequency);
                step = soft.damping.iter().map(|damping| damping.max_step).fold(step, lesser);
            }
        }
        let (tolerance, max_translation, contact_margin) = if self.model.any_soft(bodies) {
            (COARSE_IMPACT, MAX_SOFT_TRANSLATION, 0.004)
        } else {
            // The impacts of a few bodies must match a formula. A crowd has too many for that.
            let translation =
                within(self.model.thinnest, MIN_RIGID_TRANSLATION, MAX_RIGID_TRANSLATION);
            let crowd = greater(bodies.len() as f64 / 4.0, 1.0);
            (lesser(FINE_IMPACT * crowd * crowd, COARSE_IMPACT), translation, 0.002)
        };
        self.control = StepControl {
            refinement,
            base_step: step / refinement,
            step_rate: bodies.iter().map(|&it| self.state.bodies[it].step_rate).fold(0.0, greater),
            max_translation,
            impact_tolerance: tolerance / refinement,
            contact_margin,
            ..StepControl::default()
        };
    }

    /// The length of the two steps that end the substep, or zero if they are like the others. The
    /// forces that are shown are theirs, and must not lag behind one that changes with time. Soft
    /// bodies need equal steps more.
    pub(super) fn tail_step(&self) -> f64 {
        let is_rigid = !self.model.any_soft(&self.island.bodies);
        if self.ends_frame() && self.is_driven() && is_rigid { TAIL_STEP } else { 0.0 }
    }

    pub(super) fn max_step(&mut self) -> f64 {
        let (needed, control) = (self.needed_rate(), &mut self.control);
        control.peak_rate = greater(control.peak_rate, needed);
        if needed > control.step_rate {
            control.step_rate = 1.15 * needed;
        }
        lesser(control.base_step, 1.0 / (control.step_rate * control.refinement))
    }

    /// The steps a second that the present speeds and strains call for.
    fn needed_rate(&self) -> f64 {
        let (mut rate, velocities) = (1e-9, &self.state.velocities);
        let left = self.substep_start + self.substep - self.island.elapsed;
        let may_collide =
            self.narrow_phase.time_apart(&self.proxies, self.control.contact_margin) < left;
        for &index in &self.island.bodies {
            let body = &self.model.bodies[index];
            if let Some(soft) = body.soft() {
                let frequency =
                    soft.max_frequency * libm::sqrt(self.state.bodies[index].stiffening);
                rate = greater(rate, frequency / STIFFENED_PHASE);
            }
            if may_collide {
                rate = greater(rate, self.proxies[index].speed / self.control.max_translation);
                if let BodyKind::Polygon(_) = body.kind {
                    rate = greater(rate, velocities[body.offset + 2].abs() / MAX_POLYGON_ROTATION);
                }
            }
            for (other, offset) in self.model.attractors(index, &self.state.positions) {
                let (distance, mass) = (offset.length(), body.mass + other.mass);
                let orbit = libm::sqrt(self.model.attraction * mass / distance) / distance;
                rate = greater(rate, orbit / MAX_LINK_ROTATION);
            }
        }
        for row in &self.rows.all {
            let sway = libm::sqrt(self.state.loads[row.slot].steady.abs() * row.sway);
            rate = greater(rate, greater(row.turn_rate / MAX_LINK_ROTATION, sway / SWAY_PHASE));
        }
        greater(rate, self.narrow_phase.turn_rate / MAX_TRACK_ROTATION)
    }

    /// The fastest rate, per second, at which drag or a damper takes a velocity away.
    pub(super) fn decay_rate(&self) -> f64 {
        let drags =
            self.island.bodies.iter().map(|&it| self.model.drag / self.model.bodies[it].mass);
        drags.chain(self.springs().map(|(_, damping)| damping)).fold(0.0, greater)
    }

    /// The stiffness and the damping of each spring, for each kilogram that it moves.
    fn springs(&self) -> impl Iterator<Item = (f64, f64)> {
        self.rows.all.iter().filter_map(|row| {
            let Role::Spring { stiffness, damping, .. } = row.role else { return None };
            let inverse_mass = self.rows.inverse_mass(row, self.model);
            Some((stiffness * inverse_mass, damping * inverse_mass))
        })
    }

    fn spring_step(&self) -> f64 {
        let (count, max_frequency_squared) = self
            .springs()
            .fold((0.0, 1e-9), |(count, most), (it, _)| (count + 1.0, greater(most, it)));
        // Many springs have no formula to match, so their steps need only keep the energy right.
        let phase = SPRING_PHASE * lesser(greater(count / 4.0, 1.0), 3.0);
        phase / libm::sqrt(max_frequency_squared)
    }
}

/// The longest step for a velocity that decays as exp(−rate·t). A decay that is over within a frame
/// need only be stable, and not accurate.
fn decay_step(rate: f64) -> f64 {
    let rate = greater(rate, 1e-9);
    lesser(greater(0.005 / rate, 2e-5), 1.0 / rate)
}
