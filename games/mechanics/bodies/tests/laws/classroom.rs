//! A few of the scenes that a teacher builds. `cargo xtask bench mechanics` runs 500.

use super::*;

#[test]
fn they_run_and_their_energy_adds_up() {
    for scene in (0..40).map(classroom) {
        let (first, mut world, mut stake) = (start(&scene).energy(), start(&scene), 0.0_f64);
        for _ in 0..300 {
            run(&mut world, 1);
            stake = stake.max(world.energy().kinetic + world.energy().lost);
        }
        assert_near(world.energy().total(), first.total(), 1e-3 * stake + 1e-6, &scene);
    }
}
