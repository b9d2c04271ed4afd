//! The toy: a square of jelly that is large enough to throw at first sight.
//!
//! It obeys the lab's laws. Nothing of it is kept, so it is never in the way of an experiment.

use pocketcade_kernel::{Flow, Key};
use pocketcade_soft_square_physics::{Body, Vector, WALLS};

use super::SoftSquare;
use crate::action::Action;
use crate::command::Command;
use crate::options::Options;
use crate::switches::{Effect, Switches};

/// The option that opens it, which is also all that its save says.
pub(crate) const NAME: &str = "toy";
const SIDE: u8 = 170;
/// The speeds that a key gives: along its way, and of the corners about the centre.
const KICK: f64 = 13.0;
const SPIN: f64 = 3.0;
/// A corner that is slower than this does not visibly move.
const STILL: f64 = 0.02;

impl SoftSquare {
    /// The toy, about to fall on a corner.
    pub(crate) fn toy() -> SoftSquare {
        let options = Options {
            start: Vector::new(250.0, 215.0),
            launch: Vector::new(2.0, 1.0),
            tilt: 18.0,
            gravity: 0.3,
            drag: 0.012,
            loss: 0.1,
            stiffness: 0.05,
            on: Switches { effects: [true; 3], soft: true },
            ..Options::default()
        };
        let mut toy = SoftSquare { is_toy: true, ..SoftSquare::new(options) };
        toy.world.body.resize(SIDE, options.start);
        toy.world.launch();
        toy
    }

    /// The toy has a hand and a switch for gravity, and only it can be turned.
    pub(super) fn takes(&self, action: Action) -> bool {
        match action {
            Action::Grab(_) | Action::Pull(_) | Action::LetGo => true,
            Action::Do(Command::Toggle(Effect::Gravity)) => true,
            Action::Turn => self.is_toy,
            _ => !self.is_toy,
        }
    }

    pub(super) fn toy_key(&mut self, key: Key) -> Flow {
        let to_middle = self.world.turned((WALLS[0] + WALLS[1]) * 0.5 - self.world.body.centre());
        match key {
            Key::Esc => return Flow::Leave,
            Key::Space | Key::Enter => self.kick(0.4_f64.copysign(to_middle.x), -1.15),
            Key::Left => self.kick(-1.0, -0.5),
            Key::Right => self.kick(1.0, -0.5),
            Key::Up => self.kick(0.0, -1.25),
            Key::Down => self.kick(0.0, 1.25),
            Key::Char('g' | 'G') => self.execute(Command::Toggle(Effect::Gravity)),
            _ => {}
        }
        Flow::Stay
    }

    /// Whether a frame that began with `before` was too calm to see. Drag alone would keep a
    /// phone awake for minutes.
    pub(super) fn dozes_off(&self, before: &Body) -> bool {
        let mut velocities = before.velocities.iter().chain(&self.world.body.velocities);
        self.hand.is_none() && velocities.all(|velocity| velocity.length() < STILL)
    }

    /// Sends it this way on the screen, rolling as it goes. The speeds are set and not added, so
    /// no drumming on the keys makes it run away.
    fn kick(&mut self, right: f64, down: f64) {
        let way = self.world.turned(Vector::new(right, down)) * KICK;
        let roll = if self.world.is_turned { -right } else { right };
        self.world.book_change(|world| {
            let (body, spin) = (&mut world.body, roll * SPIN / f64::from(SIDE));
            let centre = body.centre();
            body.velocities = body.positions.map(|corner| way + (corner - centre).perp() * spin);
        });
    }
}
