//! What contacts do in a short step.

use pocketcade_vector::{greater, lesser};

use super::friction::Friction;
use super::gap::{Gap, IMPACT_SPEED, RIGID_TOUCH, SLOP};
use super::solver::Constraint;
use super::step_size::{MAX_SOFT_TRANSLATION, MAX_TRACK_ROTATION};
use super::{Mark, Rejection, Stepper, Stop};
use crate::collision::Contact;
use crate::joints::Force;
use crate::model::Penetration;
use crate::state::WarmStart;

const SOFT_TOUCH: f64 = 1e-4;
/// Bodies stay for ever where they stick, so that hit is placed much more finely.
const STICKY_TOUCH: f64 = 2e-8;
/// An impact passes as a wave through a contact that bears a load, if that bounces more than this.
const ELASTIC: f64 = 0.8;
/// A contact that gives its lighter body a smaller acceleration bears no load.
const MIN_LOAD: f64 = 0.1;
/// Warm starts are smoothed over this time, as a shorter step's impulse is mostly rounding error.
const WARM_START_TIME: f64 = 2e-4;

/// What one step knows about a contact.
pub(super) struct ContactState {
    gap: Gap,
    /// Its forces, if it has pushed and not separated since.
    warm_start: Option<WarmStart>,
    restitution: f64,
    /// Whether it would bring a real motion to rest.
    is_dissipative: bool,
    pub(super) friction: Friction,
    pub(super) is_sticky: bool,
    /// The solver's row for its normal, once it is active. The next row is its friction.
    pub(super) row: Option<usize>,
    /// Whether it may not become active in this step.
    is_skipped: bool,
}

impl Stepper<'_> {
    /// Runs the narrow phase for a step of this length.
    pub(super) fn find_contacts(&mut self, dt: f64) {
        let (state, margin) = (&self.state, self.control.contact_margin);
        if self.narrow_phase.time_apart(&self.proxies, margin) > dt {
            self.narrow_phase.turn_rate = 0.0;
            return self.narrow_phase.contacts.clear();
        }
        for &index in &self.island.bodies {
            self.proxies[index].update(&self.model.bodies[index], &state.positions);
        }
        let motion = [&state.positions[..], &state.velocities];
        self.narrow_phase.find_contacts(self.model, motion, &self.proxies, dt, margin);
        self.cost += self.narrow_phase.pairs.len() + 16 * self.narrow_phase.contacts.len();
    }

    /// Rejects a step that would overshoot an impact or a bend, or has sunk too deep.
    pub(super) fn prepare_contacts(&mut self, dt: f64) -> Result<(), Rejection> {
        self.contact_states.clear();
        self.narrow_phase.contacts.clear();
        if self.narrow_phase.pairs.is_empty() {
            return Ok(());
        }
        self.find_contacts(dt);
        let (mut max_step, mut sunk) = (dt, None);
        if self.narrow_phase.turn_rate * dt > 2.0 * MAX_TRACK_ROTATION {
            max_step = MAX_TRACK_ROTATION / self.narrow_phase.turn_rate;
        }
        for contact in &self.narrow_phase.contacts {
            let state = self.contact_state(contact, dt);
            let Penetration { rigid, soft } = self.model.max_penetration;
            // A grazing corner may be about to become a face.
            max_step = lesser(max_step, state.gap.max_step(dt));
            if -contact.gap > (if contact.is_soft { soft } else { rigid }) && !contact.is_grazing {
                sunk = contact.bodies.into_iter().find(|&index| !self.model.bodies[index].is_fixed);
            }
            self.contact_states.push(state);
        }
        match sunk {
            _ if max_step < dt => Err(Rejection::TooLong(max_step)),
            Some(index) => Err(Rejection::Failed(Stop::Overlap(index))),
            None => Ok(()),
        }
    }

    fn contact_state(&self, contact: &Contact, dt: f64) -> ContactState {
        let [a, b] = contact.bodies.map(|index| &self.model.bodies[index]);
        let is_sticky = a.catches(b) || b.catches(a);
        let (touch, tolerance) = match (contact.is_soft, is_sticky) {
            (true, _) => (SOFT_TOUCH, 2.0 * MAX_SOFT_TRANSLATION),
            (false, true) => (STICKY_TOUCH, 2.0 * STICKY_TOUCH),
            (false, false) => (RIGID_TOUCH, self.control.impact_tolerance),
        };
        let velocity = contact.velocity(&self.before.velocities);
        let gap =
            Gap::new(contact.gap, velocity.dot(contact.normal), contact.bias, dt, touch, tolerance);
        let warm_start = self.warm_start(contact.key);
        let slips = || Friction::starts_slipping(velocity.cross(contact.normal));
        let friction = Friction {
            kinetic: greater(a.friction, b.friction),
            at_rest: greater(a.static_friction, b.static_friction),
            is_slipping: warm_start.map_or_else(slips, |it| it.is_slipping),
        };
        // Where energy is lost anyway, a loaded contact does not bounce, so that nothing chatters.
        let restitution = lesser(a.restitution, b.restitution);
        let is_resting =
            warm_start.is_some() && (contact.is_soft || gap.velocity > -2.0 * IMPACT_SPEED);
        let is_damped = self.model.is_damped(a) || self.model.is_damped(b);
        let is_lossy = friction.acts() || restitution < 1.0 || is_damped;
        // Nor does one on a track, which each change of curvature would set rattling.
        let is_on_track = self.model.tracks().contains(&contact.bodies[1]) && !contact.is_soft;
        let is_dead = is_sticky || is_resting && (is_lossy || is_on_track);
        let is_dissipative = is_dead || restitution < 1.0;
        let restitution =
            if is_dead || gap.is_still() && !contact.is_soft { 0.0 } else { restitution };
        let (row, is_skipped) = (None, contact.is_grazing);
        ContactState {
            gap,
            warm_start,
            restitution,
            is_dissipative,
            friction,
            is_sticky,
            row,
            is_skipped,
        }
    }

    /// The gaps of the rigid contacts that are hit in this step.
    fn impacts(&self) -> impl Iterator<Item = &Gap> {
        let all = self.contact_states.iter().zip(&self.narrow_phase.contacts);
        let active = all.filter(|(state, contact)| !contact.is_soft && state.row.is_some());
        active.map(|(state, _)| &state.gap).filter(|gap| gap.velocity < -IMPACT_SPEED)
    }

    /// Notes any impact in this step, and returns whether there is one.
    pub(super) fn mark_impact(&mut self) -> bool {
        let Some(lead) = self.impacts().next().map(Gap::lead) else { return false };
        self.marks.push(Mark { time: self.island.elapsed - lead, overshoot: 2.0 * lead });
        true
    }

    /// Activates the contacts that collide, and then those that bear a load or merely touch.
    pub(super) fn activate_touching_contacts(&mut self, dt: f64) {
        let mut propagates = self.control.impact_tolerance < SLOP / 2.0;
        let all = self.contact_states.iter().zip(&self.narrow_phase.contacts);
        propagates = propagates
            && all
                .into_iter()
                .any(|(it, contact)| !contact.is_soft && !it.is_skipped && it.gap.collides(dt));
        for index in 0..self.contact_states.len() {
            let (state, contact) =
                (&self.contact_states[index], &self.narrow_phase.contacts[index]);
            let collides = state.gap.collides(dt);
            let waits = propagates && !collides && self.passes_impacts_on(contact, state);
            let is_loaded = state.warm_start.is_some() && state.gap.can_bear();
            let is_closed = collides || is_loaded || state.gap.is_touching();
            self.contact_states[index].is_skipped |= waits;
            if is_closed && !self.contact_states[index].is_skipped {
                self.activate(index, dt);
            }
        }
    }

    /// Whether an impact crosses this contact in a step of its own, as in Newton's cradle.
    fn passes_impacts_on(&self, contact: &Contact, state: &ContactState) -> bool {
        let [a, b] = contact.bodies.map(|index| &self.model.bodies[index]);
        let is_loaded =
            state.warm_start.is_some_and(|it| it.normal > MIN_LOAD * lesser(a.mass, b.mass));
        let bounces = lesser(a.restitution, b.restitution) > if is_loaded { ELASTIC } else { 0.0 };
        bounces && !a.is_fixed && !b.is_fixed && !contact.is_soft && contact.gap > -SLOP
    }

    /// Activates the contacts that the solved velocities would close.
    pub(super) fn activate_closing_contacts(&mut self, dt: f64) -> Result<(), Rejection> {
        for index in 0..self.contact_states.len() {
            let (state, contact) =
                (&self.contact_states[index], &self.narrow_phase.contacts[index]);
            if state.row.is_none()
                && !state.is_skipped
                && state.gap.is_closed_by(contact.normal_velocity(&self.state.velocities), dt)?
            {
                self.activate(index, dt);
            }
        }
        Ok(())
    }

    pub(super) fn step_to_next_impact(&self, dt: f64) -> f64 {
        let mut next = 4.0 * dt;
        for (state, contact) in self.contact_states.iter().zip(&self.narrow_phase.contacts) {
            let velocity =
                if contact.is_soft { 0.0 } else { contact.normal_velocity(&self.state.velocities) };
            if velocity < 0.0 {
                next =
                    lesser(next, state.gap.approach(contact.gap + velocity * dt / 2.0, velocity));
            }
        }
        next
    }

    /// Records the contacts' work and impulses, and their forces for the next step.
    pub(super) fn record_contacts(&mut self, dt: f64, has_impact: bool) {
        self.island.is_supported = false;
        self.island.next_warm_starts.clear();
        for (state, contact) in self.contact_states.iter().zip(&self.narrow_phase.contacts) {
            let Some(row) = state.row else {
                // One that waits for an impact to reach it keeps its load.
                let waiting = state.warm_start.filter(|_| state.is_skipped && state.gap.can_bear());
                self.island.next_warm_starts.extend(waiting);
                continue;
            };
            let mut next = WarmStart { key: contact.key, ..state.warm_start.unwrap_or_default() };
            let (normal_impulse, mut friction_impulse) = (self.solver.rows[row].impulse, 0.0);
            if state.restitution < 1.0 {
                self.island.lost -= self.solver.work(row, &self.state.velocities);
                self.island.is_dissipative |= state.is_dissipative;
            }
            if state.friction.acts() {
                self.island.lost -= self.solver.work(row + 1, &self.state.velocities);
                friction_impulse = self.solver.rows[row + 1].impulse;
                next.is_slipping = state.friction.at_rest > state.friction.kinetic
                    && self.slips(state.friction, row);
            }
            for (index, sign) in contact.bodies.into_iter().zip([1.0, -1.0]) {
                let body = &mut self.state.bodies[index];
                body.record(Force::Normal, contact.normal * (sign * normal_impulse));
                body.record(Force::Friction, contact.normal.perp() * (sign * friction_impulse));
                self.island.is_supported |= self.model.bodies[index].is_fixed;
            }

            if !has_impact && state.gap.velocity >= -IMPACT_SPEED {
                let smoothing = greater(dt, WARM_START_TIME);
                next.normal += (normal_impulse - next.normal * dt) / smoothing;
                next.friction += (friction_impulse - next.friction * dt) / smoothing;
            }
            if normal_impulse > 0.0 || state.warm_start.is_some() && state.gap.is_touching() {
                self.island.next_warm_starts.push(next);
            }
        }
        WarmStart::sort(&mut self.island.next_warm_starts);
        core::mem::swap(&mut self.island.warm_starts, &mut self.island.next_warm_starts);
    }

    /// Gives a contact its rows.
    fn activate(&mut self, index: usize, dt: f64) {
        let (state, contact) = (&self.contact_states[index], &self.narrow_phase.contacts[index]);
        let warm_start = state.warm_start.unwrap_or_default();
        let mut add_row = |direction, force: f64, constraint: &dyn Fn(f64) -> Constraint| {
            self.solver.add_point(contact.points[0], direction);
            self.solver.add_point(contact.points[1], -direction);
            let before = &self.before.velocities;
            let row = self.solver.finish_row(&self.model.inverse_masses, before, constraint);
            self.solver.apply_impulse(row, force * dt, &mut self.state.velocities);
            row
        };
        let row = add_row(contact.normal, warm_start.normal, &|_| {
            state.gap.constraint(state.restitution)
        });
        if state.friction.acts() {
            add_row(contact.normal.perp(), warm_start.friction, &|v| state.friction.constraint(v));
        }
        self.contact_states[index].row = Some(row);
    }
}
