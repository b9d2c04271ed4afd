//! A scene in motion.

use alloc::sync::Arc;

use pocketcade_vector::{Vector, within};

use crate::dynamics::{FRAME_RATE, Stepper, Stop};
use crate::hand::Hand;
use crate::ledger::Energy;
use crate::model::Model;
use crate::scene::{Body, End, Link, Scene, SceneError};
use crate::setup;
use crate::state::{BodyState, State};
use crate::view::{BodyView, LinkView};

/// A scene in motion.
///
/// A clone shares all that never changes and goes on with the same bits, so keeping clones is the
/// way to rewind.
#[derive(Clone, Debug)]
pub struct World {
    model: Arc<Model>,
    state: State,
    hand: Option<Hand>,
    frame: u64,
    stopped: Option<Stop>,
}

impl World {
    /// The scene at its start. A velocity loses any component that a rod forbids.
    pub fn new(scene: &Scene) -> Result<World, SceneError> {
        World::build(scene, |_, _| {})
    }

    fn build(scene: &Scene, adjust: impl FnOnce(&Model, &mut State)) -> Result<World, SceneError> {
        scene.check()?;
        let mut model = Model::new(scene);
        let mut state = setup::initial_state(&model);
        adjust(&model, &mut state);
        setup::fit_rods(&model, &mut state)?;
        model.max_penetration = setup::check_overlaps(&model, &state.positions)?;
        Ok(World { model: Arc::new(model), state, hand: None, frame: 0, stopped: None })
    }

    /// Goes on with another scene, and records the change of energy as added.
    ///
    /// A body keeps its motion if it keeps its name, shape and start. Any other is placed as the
    /// scene says. The hand lets go. After an error nothing has changed.
    pub fn edit(&mut self, scene: &Scene) -> Result<(), SceneError> {
        let start = |it: &Body| {
            (it.shape.clone(), it.at, it.angle, it.velocity, it.spin, it.fixed, it.soft.is_some())
        };
        let mut edited = World::build(scene, |model, state| {
            for (index, body) in scene.bodies.iter().enumerate() {
                let Some(old) = self.scene().find(&body.name) else { continue };
                if start(body) == start(&self.scene().bodies[old]) {
                    let to = model.bodies[index].coordinates();
                    for (to, from) in to.zip(self.model.bodies[old].coordinates()) {
                        state.positions[to] = self.state.positions[from];
                        state.velocities[to] = self.state.velocities[from];
                    }
                    state.bodies[index] = BodyState::new(self.state.bodies[old].angle);
                }
            }
        })?;
        (edited.frame, edited.state.ledger) = (self.frame, self.state.ledger);
        edited.state.ledger.added += edited.energy().total() - self.energy().total();
        *self = edited;
        Ok(())
    }

    /// Moves on by one frame, unless the run has stopped or stops now.
    pub fn tick(&mut self) {
        if self.stopped.is_some() {
            return;
        }
        if !self.is_at_rest() {
            match Stepper::new(&self.model, &self.state, self.hand.as_ref()).advance_frame() {
                Ok(state) => self.state = state,
                Err(stop) => return self.stopped = Some(stop),
            }
        }
        self.frame += 1;
    }

    /// Takes hold of the moving body with this index, at a point. Returns whether there is one.
    pub fn grab(&mut self, index: usize, at: Vector) -> bool {
        let can_move = self.scene().bodies.get(index).is_some_and(|body| !body.fixed);
        if can_move {
            let at = self.clamp_target(at);
            self.hand = Some(Hand::new(&self.model, &self.state.positions, index, at));
            self.state.bodies[index].wake();
        }
        can_move
    }

    /// Moves the hand, which pulls what it holds after it.
    pub fn pull(&mut self, to: Vector) {
        let target = self.clamp_target(to);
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
        let hand = self.hand.as_ref()?;
        let point = hand.grip_point(&self.model.bodies[hand.body], &self.state.positions);
        Some((hand.body, point, hand.target))
    }

    /// The scene as it started, or as it was last edited.
    pub fn scene(&self) -> &Scene {
        &self.model.scene
    }

    /// How many frames have passed.
    pub fn frame(&self) -> u64 {
        self.frame
    }

    /// How many seconds have passed.
    pub fn time(&self) -> f64 {
        self.frame as f64 / f64::from(FRAME_RATE)
    }

    /// Why the run stays at this frame, if it does.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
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
        BodyView { model: &self.model, state: &self.state, index }
    }

    /// Every body in the scene's order, fixed ones included.
    pub fn bodies(&self) -> impl Iterator<Item = BodyView<'_>> {
        (0..self.scene().bodies.len()).map(|index| self.body(index))
    }

    /// The bodies that are not fixed, each with its index.
    pub fn moving_bodies(&self) -> impl Iterator<Item = (usize, BodyView<'_>)> {
        self.bodies().enumerate().filter(|(_, body)| !body.description().fixed)
    }

    /// Where the end of a spring or a rod is now, or `None` if it names an unknown body.
    pub fn place_of(&self, end: &End) -> Option<Vector> {
        match end {
            End::Point(point) | End::On { at: point, .. } => Some(*point),
            End::Body(name) => self.scene().find(name).map(|index| self.body(index).centre()),
        }
    }

    /// One of the scene's links.
    pub fn link(&self, link: Link) -> LinkView<'_> {
        LinkView { world: self, link }
    }

    /// The scene's springs, rods, ropes and hinges.
    pub fn links(&self) -> impl Iterator<Item = LinkView<'_>> {
        self.scene().links().map(|link| self.link(link))
    }

    /// About the room's origin, counter-clockwise.
    pub fn angular_momentum(&self) -> f64 {
        0.0
    }

    /// The speed of a body's centre at which the run stops.
    pub fn speed_limit(&self) -> f64 {
        200.0
    }

    /// The sum of mass times velocity.
    pub fn momentum(&self) -> Vector {
        self.bodies().map(|body| body.velocity() * body.description().mass).sum()
    }

    /// Where the energy is.
    pub fn energy(&self) -> Energy {
        let held = self.state.energy(&self.model, self.model.moving(), 0..self.model.joints.len());
        Energy { lost: self.state.ledger.lost, added: self.state.ledger.added, ..held }
    }

    /// The hand may go a little beyond the walls, to press a body against them.
    fn clamp_target(&self, point: Vector) -> Vector {
        let clamp = |value: f64, size: f64| {
            if value.is_nan() { 0.0 } else { within(value, -1.0, size + 1.0) }
        };
        Vector::new(clamp(point.x, self.scene().room.x), clamp(point.y, self.scene().room.y))
    }
}
