//! Soft bodies.

use super::judge::Judge;
use super::*;

#[test]
fn a_soft_box_starts_with_the_outline_of_the_box() {
    let scene = room([jelly("a", xy(1.0, 0.25))]);
    let world = start(&scene);
    assert_eq!(world.body(0).outline().len(), 16);
    for point in world.body(0).outline() {
        assert_near((point.x - 1.0).abs().max((point.y - 0.25).abs()), 0.25, 1e-12, &scene);
    }
    assert_near(world.energy().elastic, 0.0, 1e-12, &scene);
}

#[test]
fn a_load_shortens_it_as_youngs_modulus_says() {
    for mut dice in seeds(4) {
        let (stiffness, strain) = (dice.scale(1e4, 1e5), 0.01);
        let mut pad = jelly("a", xy(3.0, 0.25));
        pad.soft = Some(with(Soft::new(stiffness), |soft| soft.damping = 1.0));
        let load = strain * stiffness * 0.5;
        let press = with(block("b", xy(1.0, 0.1), xy(3.0, 0.55)), |body| {
            (body.mass, body.force[1], body.bounce) = (10.0, (-load).into(), 0.0);
        });
        let scene = weightless(room([pad, press]));
        let world = Judge::run(&scene, 90);
        assert_near(0.55 - world.body(1).centre().y, 0.5 * strain, 0.05 * 0.5 * strain, &scene);
        for patch in world.body(0).patches() {
            assert_near(patch.strains[0], -strain, 0.05 * strain, &scene);
        }
    }
}

#[test]
fn a_lossless_jelly_keeps_its_energy_for_a_minute() {
    let ball = with(jelly("a", xy(3.0, 3.0)), |body| body.shape = Shape::Disc { radius: 0.3 });
    for body in [with(jelly("a", xy(3.0, 3.0)), |body| body.angle = 20.0), ball] {
        assert_eq!(Judge::run(&room([body]), 3600).energy().lost, 0.0);
    }
}

#[test]
fn twenty_lossless_jellies_keep_their_energy() {
    for mut dice in seeds(1) {
        Judge::run(&crowd(&mut dice, 5.0, jelly), 600);
    }
}

#[test]
fn twenty_jellies_thrown_at_twenty_metres_a_second_never_stop() {
    for mut dice in seeds(2) {
        Judge::run(&crowd(&mut dice, 20.0, jelly), 90);
    }
}

#[test]
fn a_stack_of_damped_jellies_comes_to_rest() {
    let stack = (0..3).map(|level| {
        with(jelly(&level.to_string(), xy(3.0, 0.3 + 0.55 * f64::from(level))), |body| {
            body.friction = 0.5;
            body.soft.iter_mut().for_each(|soft| soft.damping = 1.0);
        })
    });
    let world = Judge::run(&room(stack), 1200);
    assert!(world.is_at_rest(), "{:?}", world.energy());
    assert!(world.body(2).centre().y > 1.15);
}
