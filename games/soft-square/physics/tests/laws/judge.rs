//! The laws written out afresh, to judge a body by its corners alone. The game's tests use it too.

use pocketcade_soft_square_physics::{Body, Constants, Vector};

/// Each corner's area as a share of its area at rest.
pub(crate) fn areas(body: &Body) -> [f64; 4] {
    std::array::from_fn(|i| {
        let [own, next, previous] = [0, 1, 3].map(|step| body.positions[(i + step) % 4]);
        let cross =
            (next.x - own.x) * (previous.y - own.y) - (next.y - own.y) * (previous.x - own.x);
        cross / f64::from(body.side).powi(2)
    })
}

/// Kinetic, spring and gravitational energy together.
pub(crate) fn energy(body: &Body, Constants { gravity, stiffness, .. }: Constants) -> f64 {
    let (side, mut sum) = (f64::from(body.side), 0.0);
    for (i, (corner, velocity)) in body.positions.into_iter().zip(body.velocities).enumerate() {
        sum += (velocity.x.powi(2) + velocity.y.powi(2)) / 2.0 + gravity.y * (457.5 - corner.y);
        for (j, other) in body.positions.into_iter().enumerate().skip(i + 1) {
            let rest = if j - i == 2 { side * 2f64.sqrt() } else { side };
            let length = (corner.x - other.x).hypot(corner.y - other.y);
            sum += stiffness / 2.0 * (length - rest).powi(2);
        }
    }
    for area in areas(body).into_iter().filter(|&area| area < 0.5) {
        sum += stiffness * side * side * (0.5 - area).powi(2) / area;
    }
    sum
}

/// Checks what must hold at every instant. NaN fails every comparison.
#[track_caller]
pub(crate) fn assert_sound(body: &Body, constants: Constants, reported_total: f64, lost: f64) {
    for (Vector { x, y }, velocity) in body.positions.into_iter().zip(body.velocities) {
        assert!((22.5..=617.5).contains(&x) && (22.5..=457.5).contains(&y), "outside: {body:?}");
        assert!(velocity.x.is_finite() && velocity.y.is_finite(), "{body:?}");
    }
    assert!(areas(body).iter().all(|&area| area > 0.0), "inside out: {body:?}");
    if !body.soft {
        assert!(areas(body).iter().all(|area| (area - 1.0).abs() < 1e-9), "bent: {body:?}");
    }
    let miss = reported_total - lost - energy(body, constants);
    assert!(miss.abs() <= 1e-9 * (1.0 + reported_total), "{body:?}");
}
