//! The long runs, which need the optimisation that only this crate has in a debug build.

mod judge;

use pocketcade_soft_square_physics::{Body, Constants, Ledger, Vector};

#[test]
fn energy_holds_for_a_million_frames() {
    let constants =
        Constants { gravity: Vector::new(0.0, 0.05), loss: 0.0, drag: 0.0, stiffness: 0.5 };
    for (soft, steering) in [(true, None), (false, Some(1.5))] {
        let mut body = Body::new(Vector::new(200.0, 120.0), 20.0);
        (body.soft, body.velocities) = (soft, [Vector::new(4.0, 0.0); 4]);
        let (start, mut ledger) = (judge::energy(&body, constants), Ledger::default());
        for _ in 0..100 {
            for _ in 0..10_000 {
                steering.into_iter().for_each(|degrees| body.steer(degrees));
                body.advance(1.0, constants, None, &mut ledger);
            }
            let drift = (judge::energy(&body, constants) / start - 1.0).abs();
            assert!(drift < 1e-10, "{body:?} drifts by {drift:e}");
            let reported = body.energy(constants, ledger.lost);
            judge::assert_sound(&body, constants, reported.total, reported.lost);
        }
    }
}
