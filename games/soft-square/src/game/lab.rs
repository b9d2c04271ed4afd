//! Carrying out the lab's actions.

use pocketcade_kernel::Key;
use pocketcade_soft_square_physics::{Body, ENERGY_LIMIT, Grip, Hand, Vector, WALLS};
use pocketcade_words::message;

use super::SoftSquare;
use crate::action::Action;
use crate::keys::Menu;
use crate::options::{Options, Setting};
use crate::scene::Scene;
use crate::switches::Switches;
use crate::world::World;

impl SoftSquare {
    /// Does something in the lab. An action out of range, or not for this game, does nothing.
    ///
    /// All but the dial, slow motion and letting go close an open move menu, and keep its place.
    pub(crate) fn act(&mut self, action: Action) {
        if !action.is_in_range() || !self.takes(action) {
            return;
        }
        (self.refusal, self.settled) = (None, false);
        let is_aside = matches!(action, Action::Dial(_) | Action::Slow(_) | Action::LetGo);
        if matches!(self.menu, Menu::Move(_)) && !is_aside {
            self.menu = Menu::Idle;
        }
        match action {
            Action::Grab(grip) => self.grab(grip, false),
            Action::Pinch(corner) => self.grab(Grip::Corner(corner), true),
            Action::Pull(target) => self.pull(target),
            Action::LetGo => self.hand = None,
            Action::Set(setting) => self.set(setting),
            Action::Do(command) => self.execute(command),
            Action::Dial(notch) => self.world.dial = notch,
            Action::Scene(scene) => self.start_scene(scene),
            Action::Slow(ticks) => (self.slowness, self.phase) = (ticks, 0),
            Action::Rewind(frames) => self.rewind(frames),
            Action::Seek(frames) => self.seek(frames),
            Action::Again => self.start_again(),
            Action::Turn => self.world.book_change(|world| world.is_turned ^= true),
        }
    }

    /// The force on each corner from all but the walls and a pinch, at the instant that is shown.
    pub(crate) fn forces(&self) -> [Vector; 4] {
        let pulling = self.hand.filter(|hand| !hand.is_pinching);
        self.shown().body.forces(self.world.constants(), pulling)
    }

    /// The options of a game that starts like this one, with the switches and the dial as they
    /// are now: what a link to this scene needs.
    pub(crate) fn current_options(&self) -> Options {
        let on = Switches { effects: self.world.effects, soft: self.world.body.soft };
        Options { on, dial: self.world.dial, ..self.world.options }
    }

    fn grab(&mut self, grip: Grip, is_pinching: bool) {
        if is_pinching && self.world.body.soft {
            self.world.book_change(|world| world.body.relax());
        }
        self.hand = Some(Hand { grip, target: self.world.body.held_point(grip), is_pinching });
        self.world.running = true;
    }

    fn rewind(&mut self, frames: u16) {
        self.world = self.timeline.rewind(&self.world, frames);
        (self.paused, self.hand, self.phase) = (true, None, 0);
    }

    fn seek(&mut self, frames: u16) {
        let World { options, effects, border, .. } = self.world;
        self.rewind(frames);
        self.world.book_change(|world| {
            world.options = Options { stiffness: world.options.stiffness, ..options };
            (world.effects, world.border) = (effects, border);
        });
        // Stiffer springs may be refused for a body that was strained then.
        self.set(Setting::Stiffness(options.stiffness));
    }

    fn start_again(&mut self) {
        let (old, scene) = (self.world, self.scene);
        self.restart(old.options);
        (self.world.effects, self.world.body.soft) = (old.effects, old.body.soft);
        (self.world.border, self.scene) = (old.border, scene);
    }

    fn pull(&mut self, target: Vector) {
        let Some(hand) = &mut self.hand else { return };
        hand.target = target;
        if self.paused {
            self.world.book_change(|world| hand.teleport(&mut world.body, world.options.stiffness));
        }
    }

    fn set(&mut self, setting: Setting) {
        // Stiffening strained springs and softening relaxed ones would pump without end.
        if let Setting::Stiffness(stiffness) = setting {
            let [old, new] = [self.world.options.stiffness, stiffness]
                .map(|k| self.world.body.limited_energy(k));
            if new > old && new > 10.0 * ENERGY_LIMIT {
                self.refusal = Some(message!("square-stiffen-too-lively"));
                return;
            }
        }
        self.world.book_change(|world| {
            world.options.apply(setting);
            match setting {
                Setting::Tilt(degrees) => world.body.tilt(degrees),
                Setting::Start(centre) => world.body.shift(centre - world.body.centre()),
                _ => {}
            }
        });
        // A new tilt can push the start's corners past a wall. At 15 from it, any tilt fits.
        let options = &mut self.world.options;
        if !Body::new(options.start, options.tilt).is_inside() {
            let margin = Vector::new(15.0, 15.0);
            options.start = options.start.within([WALLS[0] + margin, WALLS[1] - margin]);
        }
    }

    fn start_scene(&mut self, scene: Scene) {
        let variant = self.world.options.variant;
        let (options, keys) = scene.recipe();
        self.restart(options);
        self.scene = Some(scene);
        keys.chars().for_each(|key| _ = self.key(Key::Char(key)));
        // Starting afresh then brings the scene back.
        self.world.options = Options { variant, ..self.current_options() };
    }
}
