//! Scenes that are refused, and those just short of it.

use pocketcade_bodies::{Hinge, Item, Leg, Rod, SceneError, Spring, Track};

use super::*;

fn refusal(scene: Scene) -> SceneError {
    World::new(&scene).unwrap_err()
}

fn ball(change: impl FnOnce(&mut Body)) -> Scene {
    room([with(disc("ball", 0.1, xy(1.0, 1.0)), change)])
}

#[test]
fn a_value_out_of_range_is_named() {
    let refused = |change: fn(&mut Body)| refusal(ball(change));
    let item = Item::Body("ball".into());
    let mass = SceneError::Range { item, field: "mass", value: 0.0, low: 1e-9, high: 1e33 };
    assert_eq!(refused(|it| it.mass = 0.0), mass);
    let range = |change| match refused(change) {
        SceneError::Range { field, value, .. } => format!("{field} {value}"),
        other => panic!("{other:?}"),
    };
    assert_eq!(range(|it| it.bounce = f64::NAN), "bounce NaN");
    assert_eq!(range(|it| it.force[0] = 641.0.into()), "force 641");
    assert_eq!(range(|it| it.soft = Some(Soft::new(1.0))), "stiffness 1");
    let fast = SceneError::TooFast { name: "ball".into(), speed: 193.0, most: 192.0 };
    assert_eq!(refused(|it| (it.velocity.x, it.spin) = (191.0, 20.0)), fast);
    let fixed = SceneError::FixedYetMoving { name: "ball".into() };
    assert_eq!(refused(|it| (it.fixed, it.spin) = (true, 1.0)), fixed);
    let gravity = refusal(with(room([]), |scene| scene.gravity = -1.0));
    assert!(matches!(gravity, SceneError::Range { item: Item::Scene, field: "gravity", .. }));
}

#[test]
fn names_are_unique_and_ends_name_bodies() {
    let twins = room([disc("a", 0.1, xy(1.0, 1.0)), disc("a", 0.1, xy(2.0, 1.0))]);
    assert_eq!(refusal(twins), SceneError::SameName { name: "a".into() });
    let spring = Spring::new(end("ball"), end("bal"), 1.0);
    let scene = with(ball(|_| ()), |scene| scene.springs.push(spring));
    assert_eq!(
        refusal(scene),
        SceneError::NoSuchBody { item: Item::Spring(1), name: "bal".into() }
    );
}

#[test]
fn a_rod_that_nearly_fits_is_fitted_and_another_is_refused() {
    let hung = |length| {
        let rod =
            with(Rod::new(End::Point(xy(1.0, 2.0)), end("ball")), |rod| rod.length = Some(length));
        with(ball(|_| ()), |scene| scene.rods.push(rod))
    };
    assert_near(start(&hung(1.01)).body(0).centre().y, 0.99, 1e-9, &hung(1.01));
    assert_eq!(
        refusal(hung(1.5)),
        SceneError::Misfit { item: Item::Rod(1), length: 1.5, distance: 1.0 }
    );
}

#[test]
fn bodies_may_touch_but_not_overlap() {
    let square = |name: &str, at| block(name, xy(0.5, 0.5), at);
    let round = |name: &str, at| disc(name, 0.25, at);
    let kinds: [fn(&str, Vector) -> Body; 3] = [square, round, jelly];
    for (first, second) in
        kinds.iter().flat_map(|first| kinds.iter().map(move |second| (first, second)))
    {
        let apart = |x: f64| room([first("a", xy(2.0, 0.25)), second("b", xy(2.0 + x, 0.25))]);
        after(&apart(0.4985), 30);
        for x in [0.49, 0.3, 0.0] {
            assert!(
                matches!(refusal(apart(x)), SceneError::Overlap { first, second, .. } if first == "a" && second == "b"),
                "{:?}",
                apart(x)
            );
        }
    }
    let cross = [xy(2.0, 0.05), xy(0.05, 1.7)].map(|size| {
        with(block(&size.x.to_string(), size, xy(2.0 + size.y / 4.0, 2.0 + size.x / 7.0)), |body| {
            body.soft = Some(Soft::new(1e3))
        })
    });
    assert!(matches!(refusal(room(cross)), SceneError::Overlap { .. }));
}

#[test]
fn only_fixed_bodies_may_cross_the_walls() {
    assert_eq!(refusal(ball(|it| it.at.y = 0.09)), SceneError::Outside { name: "ball".into() });
    assert_eq!(
        refusal(ball(|it| (it.at.x, it.fixed) = (7.0, true))),
        SceneError::Outside { name: "ball".into() }
    );
    start(&ball(|it| (it.at.y, it.fixed) = (0.0, true)));
}

#[test]
fn a_rope_needs_discs_to_go_around_and_a_side_of_each() {
    let over = |pulley: Body, to: Vector| {
        let scene = room([disc("ball", 0.1, xy(1.0, 1.0)), pulley]);
        refusal(with(scene, |it| it.ropes.push(rope(end("ball"), &["p"], End::Point(to)))))
    };
    let (item, name, at) = (Item::Rope(1), String::from("p"), xy(2.0, 2.0));
    let square = over(block("p", xy(0.4, 0.4), at), xy(3.0, 1.0));
    assert_eq!(square, SceneError::NotPulley { item: item.clone(), name: name.clone() });
    let in_line = over(disc("p", 0.2, at), xy(3.0, 3.0));
    assert_eq!(in_line, SceneError::NoSide { item: item.clone(), name: name.clone() });
    assert_eq!(over(disc("p", 0.2, at), xy(2.1, 2.0)), SceneError::InsidePulley { item, name });
}

#[test]
fn a_polygon_is_convex_in_either_order() {
    let polygon = |points: &[(f64, f64)]| {
        room([Body::polygon("a", &points.iter().map(|&(x, y)| xy(x, y)).collect::<Vec<_>>())])
    };
    let clockwise = start(&polygon(&[(1.0, 1.0), (1.0, 4.0), (4.0, 1.0)]));
    assert_eq!(clockwise.body(0).centre(), xy(2.0, 2.0));
    assert_near(clockwise.body(0).description().moment_of_inertia(), 1.0, 1e-12, clockwise.scene());
    for points in [
        &[(1.0, 1.0), (3.0, 1.0), (2.0, 1.5), (2.0, 3.0)][..],
        &[(1.0, 1.0), (2.0, 2.0), (2.0, 1.0), (1.0, 2.0)],
        &[(1.0, 1.0), (2.0, 2.0), (3.0, 3.0)],
        &[(1.0, 1.0), (2.0, 1.0)],
        &[],
    ] {
        assert_eq!(refusal(polygon(points)), SceneError::NotConvex { name: "a".into() });
    }
}

#[test]
fn a_track_may_not_run_through_a_moving_body() {
    for body in [
        disc("a", 0.2, xy(2.0, 2.1)),
        block("a", xy(0.4, 0.4), xy(2.0, 2.1)),
        jelly("a", xy(2.0, 2.05)),
    ] {
        let track = Track::new(xy(1.0, 2.0), [Leg::Line(xy(3.0, 2.0))]);
        let error = refusal(with(room([body]), |scene| scene.tracks.push(track)));
        assert!(matches!(error, SceneError::OnTrack { item: Item::Track(1), .. }), "{error:?}");
    }
}

#[test]
fn a_motor_that_cannot_turn_is_refused() {
    let hinges = [xy(1.0, 1.0), xy(1.05, 1.0)].map(|at| Hinge::new("ball", at));
    let scene = with(ball(|_| ()), |scene| scene.hinges.extend(hinges));
    start(&scene);
    let error = refusal(with(scene, |scene| scene.hinges[1].motor = Some(2.0)));
    assert_eq!(error, SceneError::Jammed { item: Item::Hinge(2) });
}
