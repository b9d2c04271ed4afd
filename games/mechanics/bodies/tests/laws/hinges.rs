//! Hinges, motors, and forces that change with time.

use pocketcade_bodies::{Drive, Hinge, Link, Spring, Stop};

use super::*;

/// The angle after this time of θ″ = −ω² sin θ from rest, by small steps of Runge and Kutta.
fn swung(omega_squared: f64, mut angle: f64, time: f64) -> f64 {
    let (pull, dt, mut spin) = (|angle: f64| -omega_squared * angle.sin(), time / 1e5, 0.0);
    for _ in 0..100_000 {
        let a = pull(angle);
        let b = pull(angle + spin * dt / 2.0 + a * dt * dt / 8.0);
        let c = pull(angle + spin * dt + b * dt * dt / 2.0);
        angle += spin * dt + (a + 2.0 * b) * dt * dt / 6.0;
        spin += (a + 4.0 * b + c) * dt / 6.0;
    }
    angle
}

#[test]
fn a_plank_swings_as_a_physical_pendulum() {
    for mut dice in seeds(8) {
        let (length, degrees) = (dice.between(0.5, 2.0), dice.between(5.0, 170.0));
        let (arm, pivot) = (dice.between(0.1, 0.5) * length, xy(3.0, 2.1));
        let plank = block("a", xy(0.1, length), pivot + heading(degrees - 90.0) * arm);
        let mut scene = room([Body { angle: degrees, ..weighing(dice.mass(), plank) }]);
        scene.hinges.push(Hinge::new("a", pivot));
        let gyration = (length * length + 0.01) / 12.0 + arm * arm;
        let angle = swung(G * arm / gyration, degrees.to_radians(), 20.0);
        let expected = pivot + heading(angle.to_degrees() - 90.0) * arm;
        assert_near((after(&scene, 1200).body(0).centre() - expected).length(), 0.0, 1e-7, &scene);
    }
}

#[test]
fn a_level_plank_that_is_let_go_leaves_its_hinge_a_quarter_of_its_weight() {
    let plank = Body { inertia: Some(1.0 / 3.0), ..block("a", xy(2.0, 0.1), xy(3.0, 3.0)) };
    let scene = with(room([plank]), |it| it.hinges.push(Hinge::new("a", xy(2.0, 3.0))));
    assert_close(start(&scene).link(Link::Hinge(0)).force(), G / 4.0, 1e-9, &scene);
}

#[test]
fn a_torque_spins_a_damped_wheel_up_and_the_work_is_entered() {
    for mut dice in seeds(10) {
        let (torque, damping) = (dice.between(0.1, 2.0), dice.between(0.05, 0.5));
        let hinge = Hinge { torque: torque.into(), damping, ..Hinge::new("a", xy(3.0, 3.0)) };
        let scene = with(room([disc("a", 1.0, hinge.at)]), |it| it.hinges.push(hinge));
        let world = after(&scene, 120);
        let spin = torque / damping * (1.0 - (-4.0 * damping).exp());
        assert_close(world.body(0).spin(), spin, 1e-9, &scene);
        assert_close(world.body(0).torque(), torque - damping * spin, 1e-9, &scene);
        assert_close(
            world.energy().added,
            torque * world.body(0).angle().to_radians(),
            1e-9,
            &scene,
        );
        assert_close(world.angular_momentum(), 0.5 * spin, 1e-9, &scene);
    }
}

#[test]
fn a_motor_holds_its_speed_and_does_the_lifting() {
    let hinge = Hinge { motor: Some(1.5), ..Hinge::new("a", xy(3.0, 3.0)) };
    let scene = with(room([disc("a", 0.1, xy(4.0, 3.0))]), |it| it.hinges.push(hinge));
    let world = after(&scene, 60);
    assert_close(world.body(0).angle().to_radians(), 1.5, 1e-9, &scene);
    assert_close(world.energy().added, G * 1.5_f64.sin(), 1e-9, &scene);
    assert_close(world.body(0).torque(), G * 1.5_f64.cos(), 1e-8, &scene);
}

#[test]
fn a_driven_damped_spring_follows_the_formula_in_the_air_and_on_the_floor() {
    for mut dice in seeds(12) {
        let (stiffness, damping, drive) =
            (dice.between(20.0, 200.0), dice.between(0.3, 2.0), dice.between(2.0, 15.0));
        let mut mass = block("a", xy(0.2, 0.2), xy(3.0, 0.1));
        mass.force[0] = Drive::varying(move |time| libm::cos(drive * time));
        let mut scene = room([mass]);
        if dice.one_in(2) {
            (scene.gravity, scene.walls) = (0.0, false);
        }
        scene
            .springs
            .push(Spring { damping, ..Spring::new(End::Point(xy(1.0, 0.1)), end("a"), stiffness) });

        let (detuning, decay) = (stiffness - drive * drive, damping / 2.0);
        let size = detuning * detuning + (damping * drive).powi(2);
        let (a, b, own) =
            (detuning / size, damping * drive / size, (stiffness - decay * decay).sqrt());
        let transient =
            -a * (own * 15.0).cos() - (decay * a + drive * b) / own * (own * 15.0).sin();
        let expected =
            a * (drive * 15.0).cos() + b * (drive * 15.0).sin() + transient * (-decay * 15.0).exp();
        assert_near(after(&scene, 900).link(Link::Spring(0)).stretch(), expected, 1e-5, &scene);
    }
}

#[test]
fn a_force_may_jump_but_must_be_a_number() {
    let pushed = |push: fn(f64) -> f64| {
        weightless(room([with(disc("a", 0.1, xy(1.0, 1.0)), |it| {
            it.force[0] = Drive::varying(push)
        })]))
    };
    let scene = pushed(|time| if time < 0.3331 { 3.0 } else { 0.0 });
    assert_close(after(&scene, 60).body(0).velocity().x, 0.9993, 1e-4, &scene);
    let mut world = start(&pushed(|time| (0.51 - time).sqrt()));
    (0..60).for_each(|_| world.tick());
    assert_eq!((world.stopped(), world.frame()), (Some(Stop::BadDrive), 30));
}

#[test]
fn the_double_four_bar_keeps_its_energy_through_its_dead_points() {
    let end = after(&double_four_bar(1.0), 600);
    assert_near(
        (end.body(3).centre() - xy(2.8284581115, 2.9445185382)).length(),
        0.0,
        1e-7,
        end.scene(),
    );
    for scene in seeds(40).map(|mut dice| double_four_bar(dice.scale(0.05, 10.0))) {
        let total = |frames| after(&scene, frames).energy().total();
        assert_near(total(600), total(0), 1e-7, &scene);
    }
}
