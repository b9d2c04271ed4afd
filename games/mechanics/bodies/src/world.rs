//! A scene in motion.

use alloc::sync::Arc;
use alloc::vec::Vec;

use pocketcade_vector::{Vector, within};

use crate::dynamics::{Mark, Stepper, Stop};
use crate::hand::Hand;
use crate::joints::{Anchor, Pose};
use crate::ledger::Energy;
use crate::model::{FRAME_RATE, Model};
use crate::passage::Passage;
use crate::scene::{End, Link, Scene, SceneError};
use crate::state::State;
use crate::view::{BodyView, LinkView};
use crate::{edit, setup};

/// The forces at the start are those of a trial that lasts this long, in the engine's units.
const TRIAL: f64 = 1e-6;

/// A scene in motion.
///
/// A clone shares all that never changes and goes on with the same bits, so keeping clones is the
/// way to rewind.
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) model: Arc<Model>,
    pub(crate) state: State,
    hand: Option<Hand>,
    frame: u64,
    time: f64,
    /// The frame and the time at which the pace was last set.
    epoch: (u64, f64),
    stopped: Option<Stop>,
}

impl World {
    /// The scene at its start. Velocities are changed as little as its rods, hinges and motors need.
    pub fn new(scene: &Scene) -> Result<World, SceneError> {
        let (model, state) = setup::build(scene, |_, _| {})?;
        let (model, epoch) = (Arc::new(model), (0, 0.0));
        let mut world =
            World { model, state, hand: None, frame: 0, time: 0.0, epoch, stopped: None };
        world.find_forces();
        Ok(world)
    }

    /// Goes on with another scene, and records the change of energy as added.
    ///
    /// A body keeps its motion if it keeps its name, shape and start. Any other is placed as the
    /// scene says. The hand lets go. After an error nothing has changed.
    pub fn edit(&mut self, scene: &Scene) -> Result<(), SceneError> {
        let (model, mut state) =
            setup::build(scene, |model, it| edit::carry_over(self, model, it))?;
        let scale = self.model.units.energy() / model.units.energy();
        state.ledger = self.state.ledger.scaled(scale);
        let change = state.whole_energy(&model).total()
            - self.state.whole_energy(&self.model).total() * scale;
        state.ledger.added += change;
        if scene.pace != self.scene().pace {
            self.epoch = (self.frame, self.time);
        }
        (self.model, self.state, self.hand, self.stopped) = (Arc::new(model), state, None, None);
        self.find_forces();
        Ok(())
    }

    fn find_forces(&mut self) {
        let Ok((trial, _)) = self.advance(TRIAL) else { return };
        if trial.bodies.iter().all(|body| !body.was_hit) {
            let bodies = self.state.bodies.iter_mut().zip(&trial.bodies);
            bodies.for_each(|(own, other)| own.copy_forces(other));
            self.state.loads.iter_mut().zip(trial.loads).for_each(|(own, other)| *own = other);
        }
    }

    /// Moves on by one frame, unless the run has stopped or stops now.
    pub fn tick(&mut self) {
        self.tick_with_marks();
    }

    /// Like [`World::tick`], and returns what happened within the frame. That can cost as much again.
    pub fn tick_closely(&mut self) -> Passage {
        let start = self.clone();
        let marks = self.tick_with_marks();
        Passage::new(start, self.clone(), marks)
    }

    fn tick_with_marks(&mut self) -> Vec<Mark> {
        let marks = self.move_on(self.model.frame);
        if self.stopped.is_none() {
            self.frame += 1;
            let (frame, time) = self.epoch;
            self.time =
                time + (self.frame - frame) as f64 * self.scene().pace / f64::from(FRAME_RATE);
        }
        marks
    }

    /// The world some `seconds` later, within the same frame.
    pub(crate) fn after(&self, seconds: f64) -> World {
        let mut later = self.clone();
        if seconds > 1e-12 * self.model.units.time {
            later.move_on(seconds / self.model.units.time);
        }
        World { time: self.time + seconds, ..later }
    }

    /// The world some `seconds` later, if no force acted.
    pub(crate) fn coasted(&self, seconds: f64) -> World {
        let (mut later, dt) = (self.clone(), seconds / self.model.units.time);
        let motion = later.state.positions.iter_mut().zip(&self.state.velocities);
        motion.for_each(|(position, velocity)| *position += velocity * dt);
        World { time: self.time + seconds, ..later }
    }

    fn move_on(&mut self, duration: f64) -> Vec<Mark> {
        if self.stopped.is_none() && !self.is_at_rest() {
            match self.advance(duration) {
                Ok((state, marks)) => {
                    self.state = state;
                    return marks;
                }
                Err(stop) => self.stopped = Some(stop),
            }
        }
        Vec::new()
    }

    fn advance(&self, duration: f64) -> Result<(State, Vec<Mark>), Stop> {
        Stepper::new(&self.model, &self.state, self.hand.as_ref(), self.pose().time)
            .advance(duration)
    }

    pub(crate) fn pose(&self) -> Pose<'_> {
        self.state.pose(&self.model, self.time / self.model.units.time)
    }

    /// Takes hold of the moving body with this index, at a point. Returns whether there is one.
    pub fn grab(&mut self, index: usize, at: Vector) -> bool {
        let can_move = self.scene().bodies.get(index).is_some_and(|body| !body.fixed);
        if can_move {
            let at = self.target(at);
            self.hand = Some(Hand::new(&self.model, &self.state.positions, index, at));
            self.state.bodies[index].wake();
        }
        can_move
    }

    /// Moves the hand, which pulls what it holds after it.
    pub fn pull(&mut self, to: Vector) {
        let target = self.target(to);
        if let Some(hand) = &mut self.hand {
            hand.target = target;
        }
    }

    /// Lets go. The body keeps its velocity, so this is also how to throw.
    pub fn release(&mut self) {
        self.hand = None;
    }

    /// The index of the body in the hand, where it is held, and where the hand is.
    pub fn held(&self) -> Option<(usize, Vector, Vector)> {
        let (hand, unit) = (self.hand.as_ref()?, self.model.units.length);
        Some((hand.body, hand.grip.pin(self.pose()).point * unit, hand.target * unit))
    }

    /// The hand may go a little beyond the walls, to press a body against them.
    fn target(&self, point: Vector) -> Vector {
        let (unit, margin) = (self.model.units.length, if self.scene().walls { 1.0 } else { 1e4 });
        let clamp = |value: f64, size: f64| {
            if value.is_nan() { 0.0 } else { within(value / unit, -margin, size / unit + margin) }
        };
        Vector::new(clamp(point.x, self.scene().room.x), clamp(point.y, self.scene().room.y))
    }

    /// The scene as it started, or as it was last edited.
    pub fn scene(&self) -> &Scene {
        &self.model.scene
    }

    /// About how many bytes a clone takes.
    pub fn footprint(&self) -> usize {
        // Counted as on a 64-bit machine, so that every platform can keep as many.
        let State { positions, bodies, loads, .. } = &self.state;
        400 + 20 * positions.len() + 320 * bodies.len() + 32 * loads.len()
    }

    /// How many frames have passed.
    pub fn frame(&self) -> u64 {
        self.frame
    }

    /// How many of the scene's seconds have passed.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// Why the run stays at this frame, if it does.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    /// The speed of a body's centre at which the run stops.
    pub fn speed_limit(&self) -> f64 {
        self.model.max_speed * self.model.units.speed()
    }

    /// Whether every body has come to rest, so that ticks change nothing but the time.
    pub fn is_at_rest(&self) -> bool {
        self.model.moving().all(|index| self.state.bodies[index].is_asleep)
    }

    /// The body with this index in the scene.
    ///
    /// # Panics
    ///
    /// If the scene has no such body.
    pub fn body(&self, index: usize) -> BodyView<'_> {
        assert!(index < self.scene().bodies.len(), "the scene has no body {index}");
        BodyView { world: self, index }
    }

    /// Every body in the scene's order, fixed ones included.
    pub fn bodies(&self) -> impl Iterator<Item = BodyView<'_>> {
        (0..self.scene().bodies.len()).map(|index| self.body(index))
    }

    /// The bodies that are not fixed, each with its index.
    pub fn moving_bodies(&self) -> impl Iterator<Item = (usize, BodyView<'_>)> {
        self.bodies().enumerate().filter(|(_, body)| !body.description().fixed)
    }

    /// One of the scene's links.
    pub fn link(&self, link: Link) -> LinkView<'_> {
        LinkView { world: self, link }
    }

    /// The scene's springs, rods, ropes and hinges.
    pub fn links(&self) -> impl Iterator<Item = LinkView<'_>> {
        self.scene().links().map(|link| self.link(link))
    }

    /// Where an end is now, or `None` if it names an unknown body.
    pub fn place_of(&self, end: &End) -> Option<Vector> {
        match end {
            End::Point(point) => Some(*point),
            End::Body(name) => self.scene().find(name).map(|index| self.body(index).centre()),
            End::On { body, at } => {
                let (model, unit) = (&*self.model, self.model.units.length);
                let anchor = Anchor::on(
                    model,
                    &model.start_positions,
                    self.scene().find(body)?,
                    *at * (1.0 / unit),
                );
                Some(anchor.pin(self.pose()).point * unit)
            }
        }
    }

    /// The sum of mass times velocity.
    pub fn momentum(&self) -> Vector {
        self.bodies().map(|body| body.velocity() * body.description().mass).sum()
    }

    /// About the room's origin, counter-clockwise.
    pub fn angular_momentum(&self) -> f64 {
        self.bodies().map(BodyView::angular_momentum).sum()
    }

    /// Where the energy is.
    pub fn energy(&self) -> Energy {
        self.state.whole_energy(&self.model).scaled(self.model.units.energy())
    }
}
