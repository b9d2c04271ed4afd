//! The body and its physical constants, at one instant.

use pocketcade_soft_square_physics::{Body, Constants, Energy, Grip, Hand, Ledger, Vector, WALLS};

use crate::options::Options;
use crate::switches::Effect;
use crate::variant::{Letter, Requirement};

/// The names of [`World::energies`].
pub(crate) const ENERGIES: [&str; 5] = ["kinetic", "spring", "gravity", "lost", "total"];
const DEGREES_PER_NOTCH: f64 = 0.5;

/// The colour of the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Border {
    Blue,
    Green,
    White,
}

impl Border {
    pub(crate) const ALL: [Border; 3] = [Border::Blue, Border::Green, Border::White];

    pub(crate) fn name(self) -> &'static str {
        ["blue", "green", "white"][self as usize]
    }
}

/// One instant of a game: what a host draws, and what rewinding brings back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct World {
    /// `n` starts afresh from these.
    pub(crate) options: Options,
    pub(crate) body: Body,
    pub(crate) border: Border,
    pub(crate) effects: [bool; 3],
    pub(crate) dial: i8,
    /// Whether the field stands on its right-hand wall, as the toy's does on an upright screen.
    pub(crate) is_turned: bool,
    /// Since the last launch.
    pub(crate) ledger: Ledger,
    /// The totals that relaunching a moving body has cleared from `ledger`.
    pub(crate) earlier: Ledger,
    pub(crate) running: bool,
    /// The frames of motion since the start.
    pub(crate) age: u64,
}

impl World {
    pub(crate) fn new(options: Options) -> World {
        World {
            options,
            body: Body { soft: options.on.soft, ..Body::new(options.start, options.tilt) },
            border: Border::Blue,
            effects: options.on.effects,
            dial: options.dial,
            is_turned: false,
            ledger: Ledger::default(),
            earlier: Ledger::default(),
            running: false,
            age: 0,
        }
    }

    /// Each corner's x, y, vx and vy.
    pub(crate) fn corners(&self) -> [[f64; 4]; 4] {
        let Body { positions, velocities, .. } = &self.body;
        // Adding zero turns −0 into 0.
        std::array::from_fn(|i| {
            [positions[i].x, positions[i].y, velocities[i].x + 0.0, velocities[i].y + 0.0]
        })
    }

    pub(crate) fn effects_on(&self) -> Vec<Effect> {
        Effect::ALL.into_iter().filter(|&effect| self.effects[effect as usize]).collect()
    }

    pub(crate) fn energies(&self) -> [f64; 5] {
        let Energy { kinetic, spring, gravity, lost, total } = self.energy();
        [kinetic, spring, gravity, lost, total]
    }

    pub(crate) fn energy(&self) -> Energy {
        self.body.energy(self.constants(), self.ledger.lost)
    }

    /// What hits, drag and coming to rest have taken, and what hands, sliders and keys have added,
    /// since the body first moved. A relaunch clears neither, and counts its change of energy
    /// as added.
    pub(crate) fn lost_and_added_in_all(&self) -> (f64, f64) {
        (self.earlier.lost + self.ledger.lost, self.earlier.added + self.ledger.added)
    }

    pub(crate) fn constants(&self) -> Constants {
        let Options { gravity, loss, drag, stiffness, .. } = self.options;
        let when_on =
            |effect: Effect, strength| if self.effects[effect as usize] { strength } else { 0.0 };
        Constants {
            gravity: self.turned(Vector::new(0.0, when_on(Effect::Gravity, gravity))),
            loss: when_on(Effect::Loss, loss),
            drag: when_on(Effect::Drag, drag),
            stiffness,
        }
    }

    /// From the field's axes to the screen's, or back.
    pub(crate) fn turned(&self, way: Vector) -> Vector {
        if self.is_turned { Vector::new(way.y, way.x) } else { way }
    }

    /// Moves the body through the first `fraction` of a frame.
    pub(crate) fn advance(&mut self, fraction: f64, hand: Option<Hand>) {
        if let Some(Hand { grip: Grip::Corner(corner), target, is_pinching: true }) = hand
            && self.body.soft
        {
            let tow =
                self.book_change(|world| world.body.pinch(corner, target, world.options.stiffness));
            // It flies as one piece, in the shape that it has been given.
            self.body.soft = false;
            self.advance(fraction, Some(tow));
            self.body.soft = true;
            return;
        }
        if self.dial != 0 {
            self.body.steer(f64::from(self.dial) * DEGREES_PER_NOTCH);
        }
        self.body.advance(fraction, self.constants(), hand, &mut self.ledger);
    }

    /// Makes a change from outside, and records the energy that it adds.
    pub(crate) fn book_change<T>(&mut self, change: impl FnOnce(&mut World) -> T) -> T {
        let before = self.energy().total;
        let result = change(self);
        self.ledger.added += self.energy().total - before;
        result
    }

    pub(crate) fn launch(&mut self) {
        self.book_change(|world| world.body.velocities = [world.options.launch; 4]);
        if self.running {
            (self.earlier.lost, self.earlier.added) = self.lost_and_added_in_all();
        }
        self.ledger = Ledger::default();
        self.running = true;
    }

    pub(crate) fn toggle_softness(&mut self) {
        if self.body.soft { self.body.make_rigid() } else { self.body.soft = true }
    }

    /// Turns the variant's effects on, or off if any of them is on.
    pub(crate) fn toggle_effects(&mut self) {
        let chosen =
            Letter::ALL.map(|letter| self.options.variant.has(Requirement::Effect, letter));
        let any_on = self.effects.iter().zip(chosen).any(|(&on, chosen)| on && chosen);
        self.effects = std::array::from_fn(|i| if chosen[i] { !any_on } else { self.effects[i] });
    }

    /// The side that `A` gives the body where it is now, and the point that stays fixed.
    pub(crate) fn size_for_place(&self) -> Option<(u8, Vector)> {
        let has = |letter| self.options.variant.has(Requirement::Resize, letter);
        let (positions, centre) = (self.body.positions, self.body.centre());
        let is_in = |p: Vector, low, high| p.within([low, high]) == p;
        let is_clear = |&p: &Vector| is_in(p, Vector::new(40.0, 40.0), Vector::new(600.0, 440.0));
        let count = |side: fn(&&Vector) -> bool| positions.iter().filter(side).count();

        if has(Letter::A) && !positions.iter().all(is_clear) {
            let distance = |&p: &Vector| {
                let gaps = (p - WALLS[0]).min(WALLS[1] - p);
                gaps.x + gaps.y
            };
            Some((15, positions.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?))
        } else if has(Letter::B)
            && is_in(centre, Vector::new(270.0, 190.0), Vector::new(370.0, 290.0))
        {
            Some((25, centre))
        } else if has(Letter::C) && count(|p| p.x < 320.0) == 2 && count(|p| p.x > 320.0) == 2 {
            Some((30, centre))
        } else {
            None
        }
    }
}
