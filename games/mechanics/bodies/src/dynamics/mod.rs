//! Advances a scene by a frame, or by part of one.
//!
//! That time is cut into substeps. In each, bodies that may touch or share a joint form an island
//! (`islands`), and each island is integrated alone (`substep`). While it touches nothing, it takes
//! `smooth` steps of high order. Otherwise it takes short ones (`step`, `step_size`), which apply
//! the `forces` and let the `solver` find the impulses of the `contacts` and `joints`. An island
//! that breaks a tolerance redoes its substep with finer steps.

mod contacts;
mod flight;
mod forces;
mod friction;
mod gap;
mod holding;
mod islands;
mod joints;
mod sleep;
mod smooth;
mod solver;
mod step;
mod step_size;
mod sticking;
mod substep;

use alloc::vec;
use alloc::vec::Vec;

use pocketcade_vector::greater;

use crate::collision::{NarrowPhase, Proxy};
use crate::hand::Hand;
use crate::joints::{Reactions, Rows};
use crate::model::{FRAME_RATE, Model};
use crate::state::{State, WarmStart};

/// The longest substep in which anything may touch.
const SUBSTEP: f64 = 1.0 / (4 * FRAME_RATE) as f64;
/// What a frame may cost, in units of about one coordinate stepped or one row relaxed. Counting
/// these rather than time makes a run stop at the same frame on every machine.
const MAX_COST: usize = 150_000_000;

/// Why a run stays at its last good frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The body with this index would pass the [speed limit](crate::World::speed_limit).
    TooFast(usize),
    /// The body with this index would sink into another, or into a wall or a track.
    Overlap(usize),
    /// The soft body with this index would be crushed flat.
    Crushed(usize),
    /// The formula of a force or a torque gives no number.
    BadDrive,
    /// The energy would not add up, however fine the steps.
    Inexact,
    /// The frame would take too long to work out.
    TooHard,
}

/// Why a step was rejected.
enum Rejection {
    /// The step has been undone, and should be retried with at most this length.
    TooLong(f64),
    /// The whole substep must be redone.
    Failed(Stop),
}

/// A moment within a frame at which the motion must be looked at, for it to be followed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    /// From the start of the frame.
    pub(crate) time: f64,
    /// If an impact follows, a time in which its surfaces would just have crossed without it.
    pub(crate) overshoot: f64,
}

/// The island that is being integrated.
#[derive(Default)]
struct Island {
    bodies: Vec<usize>,
    joints: Vec<usize>,
    /// The time that it has reached, from the start of the frame.
    elapsed: f64,
    /// Whether this attempt at the substep has taken a step, and so has `warm_starts` of its own.
    has_stepped: bool,
    /// From the last step, sorted by key.
    warm_starts: Vec<WarmStart>,
    next_warm_starts: Vec<WarmStart>,
    /// The energy that it has lost and been given in this substep.
    lost: f64,
    added: f64,
    /// Whether it touched something fixed in the last step, and whether anything took energy.
    is_supported: bool,
    is_dissipative: bool,
}

/// Everything that one frame works with.
pub(crate) struct Stepper<'a> {
    model: &'a Model,
    hand: Option<&'a Hand>,
    /// The time at which the frame starts, and how much of it is to be done.
    start: f64,
    duration: f64,
    /// When the substep starts within the frame, and how long it is.
    substep_start: f64,
    substep: f64,
    state: State,
    /// The state at the start of the substep.
    checkpoint: State,
    /// The island's positions and velocities at the start of the step. Its other fields are unused.
    before: State,
    proxies: Vec<Proxy>,
    cost: usize,
    marks: Vec<Mark>,

    island: Island,
    narrow_phase: NarrowPhase,
    control: step_size::StepControl,
    solver: solver::Solver,
    /// One for each of the narrow phase's contacts.
    contact_states: Vec<contacts::ContactState>,
    /// Of the island's joints, and what the step knows about each.
    rows: Rows,
    row_states: Vec<joints::RowState>,
    hand_rows: Vec<holding::HandRow>,
    reactions: Reactions,
    smooth: smooth::Smooth,
    /// On each coordinate.
    elastic_forces: Vec<f64>,
    damping_forces: Vec<f64>,
}

impl<'a> Stepper<'a> {
    pub(crate) fn new(model: &'a Model, state: &State, hand: Option<&'a Hand>, start: f64) -> Self {
        let zeros = || vec![0.0; model.masses.len()];
        Stepper {
            model,
            hand,
            start,
            duration: 0.0,
            substep_start: 0.0,
            substep: 0.0,
            state: state.clone(),
            checkpoint: State::default(),
            before: State { positions: zeros(), velocities: zeros(), ..State::default() },
            proxies: Proxy::of_all(model, &state.positions),
            cost: 0,
            marks: Vec::new(),
            island: Island::default(),
            narrow_phase: NarrowPhase::default(),
            control: Default::default(),
            solver: Default::default(),
            contact_states: Vec::new(),
            rows: Rows::default(),
            row_states: Vec::new(),
            hand_rows: Vec::new(),
            reactions: Reactions::default(),
            smooth: Default::default(),
            elastic_forces: zeros(),
            damping_forces: zeros(),
        }
    }

    /// Returns the state after this `duration`, and the marks within it.
    pub(crate) fn advance(mut self, duration: f64) -> Result<(State, Vec<Mark>), Stop> {
        let energy = self.state.whole_energy(self.model);
        self.state.ledger.extend_allowance(duration, energy);
        self.duration = duration;
        let mut islands = islands::Islands::default();
        let count = greater(libm::ceil(duration / SUBSTEP - 1e-9), 1.0);
        let count = if count > 1.0 && self.is_all_clear(&mut islands) { 1.0 } else { count };
        self.substep = duration / count;
        for index in 0..count as u32 {
            self.substep_start = f64::from(index) * self.substep;
            self.take_substep(&mut islands)?;
        }
        Ok((self.state, self.marks))
    }

    /// Whether smooth steps may span the frame, because nothing comes near anything in it.
    fn is_all_clear(&mut self, islands: &mut islands::Islands) -> bool {
        let is_mechanism = !self.state.joints.is_empty() || self.model.attraction > 0.0;
        if !is_mechanism || !self.state.warm_starts.is_empty() || self.hand.is_some() {
            return false;
        }
        self.predict_margins(islands, self.duration);
        islands.rebuild(self.model, &self.state);
        !islands.has_pairs() && self.model.moving().all(|index| !self.model.any_soft(&[index]))
    }

    fn predict_margins(&mut self, islands: &mut islands::Islands, duration: f64) {
        for index in self.model.moving() {
            let (body, proxy) = (&self.model.bodies[index], &mut self.proxies[index]);
            proxy.restart_sweep(body, &self.state.velocities);
            // They are new at the start of a frame.
            if self.substep_start > 0.0 {
                proxy.update(body, &self.state.positions);
            }
        }
        islands.predict_margins(self.model, &self.proxies, duration);
    }

    fn take_substep(&mut self, islands: &mut islands::Islands) -> Result<(), Stop> {
        self.checkpoint.clone_from(&self.state);
        self.predict_margins(islands, self.substep);
        let marks = self.marks.len();
        loop {
            self.state.warm_starts.clear();
            islands.rebuild(self.model, &self.state);
            let mut outcome = Ok(());
            for members in islands.iter() {
                outcome = outcome.and(self.advance_island(islands, members));
            }
            // A blow can send a body farther than predicted, to where it would have met another.
            let has_missed = islands.widen_if_missed(self.model, &self.checkpoint, &self.proxies);
            if !has_missed || self.cost > MAX_COST {
                WarmStart::sort(&mut self.state.warm_starts);
                return outcome;
            }
            self.state.clone_from(&self.checkpoint);
            self.marks.truncate(marks);
        }
    }

    fn ends_frame(&self) -> bool {
        self.substep_start + 1.5 * self.substep > self.duration
    }

    /// The scene's time, this long after the moment that the island has reached.
    fn time(&self, later: f64) -> f64 {
        self.start + self.island.elapsed + later
    }

    /// Evaluates the island's joints as they are now, with their drives this much `later`.
    fn rebuild_rows(&mut self, later: f64) {
        if self.island.joints.is_empty() && self.rows.all.is_empty() {
            return;
        }
        let joints = self.island.joints.iter().map(|&index| &self.state.joints[index]);
        let pose = self.state.pose(self.model, self.time(later));
        self.rows.rebuild(joints, pose);
        self.cost += self.rows.cost();
    }

    /// The hand, if it holds a body of the island.
    fn island_hand(&self) -> Option<&'a Hand> {
        self.hand.filter(|hand| self.island.bodies.contains(&hand.body))
    }

    /// The forces that the contact with this key had in the last step, if it was active.
    fn warm_start(&self, key: u32) -> Option<WarmStart> {
        let Island { has_stepped, warm_starts, .. } = &self.island;
        let all = if *has_stepped { warm_starts } else { &self.checkpoint.warm_starts };
        all.binary_search_by_key(&key, |it| it.key).ok().map(|index| all[index])
    }
}
