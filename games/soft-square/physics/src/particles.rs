//! Particles between walls, integrated from one event to the next.

use pocketcade_vector::lesser;

use crate::elastic::InternalForces;
use crate::taylor::{Lanes, Path, TERMS};
use crate::walls::Walls;
use crate::{Constants, Ledger};

/// A frame ends here whatever happens, with its energy intact and some of its time unspent.
const MAX_STEPS: u32 = 1 << 18;

/// Drag alone never stops anything, and would end in slow subnormal arithmetic.
const MIN_SPEED: f64 = 1e-18;

/// The hand, as a damped spring on each of `N` coordinates. Lanes that it does not hold are 0.
pub(crate) struct HandSpring<const N: usize> {
    pub(crate) anchor: Lanes<N>,
    pub(crate) stiffness: Lanes<N>,
    pub(crate) damping: Lanes<N>,
}

impl<const N: usize> HandSpring<N> {
    pub(crate) fn pull(&self, positions: Lanes<N>) -> Lanes<N> {
        (self.anchor - positions) * self.stiffness
    }

    fn energy(&self, positions: Lanes<N>) -> f64 {
        0.5 * (self.pull(positions) * (self.anchor - positions)).sum()
    }
}

/// `N` coordinates, the x and y of each particle in turn, and what acts on them from outside.
pub(crate) struct Particles<const N: usize> {
    pub(crate) positions: Lanes<N>,
    pub(crate) velocities: Lanes<N>,
    pub(crate) walls: Walls<N>,
    pub(crate) constants: Constants,
    pub(crate) hand: Option<HandSpring<N>>,
}

impl<const N: usize> Particles<N> {
    /// Solves x″ = F(x) + g − damping·x′ over `time`, and returns the work for each unit of mass.
    pub(crate) fn integrate(
        &mut self,
        internal: &mut impl InternalForces<N>,
        mut time: f64,
    ) -> Ledger {
        let Particles { positions, velocities, walls, constants, hand } = self;
        let gravity = Lanes::of(&[constants.gravity; 4]);
        let hand_damping = hand.as_ref().map_or(Lanes::ZERO, |spring| spring.damping);
        let damping = Lanes([constants.drag; N]) + hand_damping;
        let is_damped = damping != Lanes::ZERO;
        let mut ledger = Ledger::default();
        let mut path = Path::new();
        let mut force = [Lanes::ZERO; TERMS];

        for steps_left in (0..MAX_STEPS).rev() {
            force[0] = internal.term(positions, 0) + gravity;
            if let Some(spring) = hand {
                force[0] += spring.pull(*positions);
            }
            let contacts = walls.resolve(positions, velocities, &force[0], constants.loss);
            ledger.lost += contacts.lost;
            debug_assert!(steps_left > 0, "the frame does not end");
            if time <= 0.0 || steps_left == 0 {
                break;
            }

            let horizon = lesser(time, contacts.landing);
            let step = path.expand(*positions, *velocities, horizon, |terms, n| {
                if n > 0 {
                    force[n] = internal.term(&terms[n], n);
                    if let Some(spring) = hand {
                        force[n] = force[n] - terms[n] * spring.stiffness;
                    }
                }
                if is_damped {
                    force[n] = force[n] - terms[n + 1] * damping * (n + 1) as f64;
                }
                force[n] * contacts.free
            });
            let step = walls.time_to_event(&path, &force, &contacts, step);
            let step = internal.time_to_switch(&path, step);

            let (end, end_velocities) = path.at(step);
            if is_damped {
                let squared_speed = path.squared_speed_integral(step);
                ledger.lost += constants.drag * squared_speed.sum();
                if let Some(spring) = hand {
                    let absorbed = (spring.damping * squared_speed).sum();
                    ledger.added += spring.energy(*positions) - spring.energy(end) - absorbed;
                }
            }
            (*positions, *velocities) = (walls.confine(end), end_velocities);
            time -= step;
        }
        *velocities = Lanes(velocities.0.map(|v| if v.abs() < MIN_SPEED { 0.0 } else { v }));
        ledger
    }
}
