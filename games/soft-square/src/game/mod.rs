//! The game, and what keys and ticks do to it.

mod lab;
mod saving;
pub(crate) mod toy;

use pocketcade_kernel::{Flow, Key};
use pocketcade_soft_square_physics::{ENERGY_LIMIT, Hand};
use pocketcade_words::{Message, message};

use crate::command::Command;
use crate::echo::Echo;
use crate::experiment::Experiment;
use crate::keys::{Menu, Request};
use crate::options::{DIAL_NOTCHES, Options};
use crate::scene::Scene;
use crate::timeline::Timeline;
use crate::world::World;

/// A game of Soft Square. The same keys, actions and ticks give the same bits on every platform.
#[derive(Clone, Debug)]
pub(crate) struct SoftSquare {
    /// The instant after the last whole frame.
    pub(crate) world: World,
    pub(crate) timeline: Timeline,
    pub(crate) menu: Menu,
    pub(crate) hand: Option<Hand>,
    pub(crate) paused: bool,
    /// Why the last key or action did nothing.
    pub(crate) refusal: Option<Message>,
    /// How many ticks a frame of motion lasts.
    pub(crate) slowness: u8,
    /// How many of those have passed.
    phase: u8,
    /// Whether the last frame left the body as it was, so that the next would too.
    settled: bool,
    /// The ready scene that it last started from.
    pub(crate) scene: Option<Scene>,
    pub(crate) echo: Echo,
    pub(crate) opened_as: Experiment,
    pub(crate) is_toy: bool,
}

impl SoftSquare {
    fn new(options: Options) -> SoftSquare {
        SoftSquare {
            world: World::new(options),
            timeline: Timeline::default(),
            menu: Menu::Idle,
            hand: None,
            paused: false,
            refusal: None,
            slowness: 1,
            phase: 0,
            settled: false,
            scene: None,
            echo: Echo::default(),
            opened_as: Experiment { options, moment: None },
            is_toy: false,
        }
    }

    /// Starts afresh, and keeps what belongs to the viewer.
    fn restart(&mut self, options: Options) {
        let SoftSquare { slowness, echo, opened_as, .. } = *self;
        *self = SoftSquare { slowness, echo, opened_as, ..Self::new(options) };
    }

    /// Takes a key. Esc with no menu open asks to leave.
    pub(crate) fn key(&mut self, key: Key) -> Flow {
        (self.refusal, self.settled) = (None, false);
        if self.is_toy {
            return self.toy_key(key);
        }
        match self.menu.key(key, &mut self.world) {
            Some(Request::Do(command)) => self.execute(command),
            Some(Request::Dial(to)) => self.world.dial = to.clamp(-DIAL_NOTCHES, DIAL_NOTCHES),
            Some(Request::Leave) => return Flow::Leave,
            None => {}
        }
        Flow::Stay
    }

    /// Lets 1/60 s pass.
    pub(crate) fn advance(&mut self) {
        if self.is_moving() {
            self.phase += 1;
            if self.phase >= self.slowness {
                self.move_one_frame();
            }
        }
    }

    /// Whether ticks can change anything. If not, a host may sleep until the next input.
    pub(crate) fn is_moving(&self) -> bool {
        self.world.running && !self.paused && !self.settled && !matches!(self.menu, Menu::Move(_))
    }

    /// Whether it has so much energy that nothing may add more.
    pub(crate) fn is_too_lively(&self) -> bool {
        self.world.body.limited_energy(self.world.options.stiffness) > ENERGY_LIMIT
    }

    /// The instant to draw, which in slow motion lies within a frame.
    pub(crate) fn shown(&self) -> World {
        let mut world = self.world;
        if self.phase > 0 && self.is_moving() {
            world.advance(f64::from(self.phase) / f64::from(self.slowness), self.hand);
        }
        world
    }

    fn execute(&mut self, command: Command) {
        match command {
            Command::Launch => self.world.launch(),
            Command::Resize => self.refusal = self.resize().err(),
            Command::Soften => self.world.book_change(World::toggle_softness),
            Command::Toggle(effect) => {
                self.world.book_change(|world| world.effects[effect as usize] ^= true)
            }
            Command::Effects => self.world.book_change(World::toggle_effects),
            Command::Pause => self.paused ^= true,
            Command::Step if self.paused && self.world.running => self.move_one_frame(),
            Command::Step => {}
            Command::Reset => self.restart(self.world.options),
        }
    }

    fn resize(&mut self) -> Result<(), Message> {
        if self.is_too_lively() {
            return Err(message!("square-resize-too-lively"));
        }
        let (side, fixed) = self.world.size_for_place().ok_or(message!("square-resize-nowhere"))?;
        self.world.book_change(|world| world.body.resize(side, fixed));
        Ok(())
    }

    fn move_one_frame(&mut self) {
        let before = self.world.body;
        self.timeline.record(&self.world);
        self.world.advance(1.0, self.hand);
        self.world.age += 1;
        self.phase = 0;
        self.settled = self.world.body == before || self.is_toy && self.dozes_off(&before);
    }
}
