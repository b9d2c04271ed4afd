//! Error against cost for crowds of boxes, here and in rapier.

use anyhow::Result;
use cpu_time::ThreadTime;
use pocketcade_bodies::{Body, FRAME_RATE, Scene, Shape, Soft, Vector, World};
use pocketcade_kernel::Chance;

use crate::peer::Rapier;
use crate::{Goal, start};

/// The methods take turns of this many frames, so that a busy machine slows them alike.
const TURN: u32 = FRAME_RATE;

/// A way to move a scene on.
pub(crate) trait Method {
    fn frame(&mut self);
    /// Kinetic, elastic and gravity's.
    fn energy(&self) -> f64;
}

impl Method for World {
    fn frame(&mut self) {
        self.tick();
        assert_eq!(self.stopped(), None);
    }

    fn energy(&self) -> f64 {
        let energy = World::energy(self);
        energy.kinetic + energy.elastic + energy.gravity
    }
}

#[derive(Clone, Copy, Default)]
struct Outcome {
    /// The greatest change of energy, as a share of that at the start.
    error: f64,
    millis: f64,
}

pub(crate) fn measure() -> Result<Vec<Goal>> {
    println!(
        "Lossless boxes thrown at up to 5 m/s, in CPU time: rigid for 60 s, and soft for 10 s\n"
    );
    println!("| Scene    | Method           | Energy error | ms a frame |");
    println!("|----------|------------------|-------------:|-----------:|");
    let mut goals = Vec::new();
    for (name, soft, steps, seconds) in
        [("20 rigid", None, 64, 60), ("20 soft", Some(Soft::new(3e4)), 8, 10)]
    {
        let scene = crowd(5, 4, soft);
        let (mut world, mut coarse, mut fine) =
            (start(&scene)?, Rapier::new(&scene, 1), Rapier::new(&scene, steps));
        let outcomes @ [ours, _, theirs] = race([&mut world, &mut coarse, &mut fine], seconds);
        let methods =
            ["Mechanics".into(), "rapier, 1 step".into(), format!("rapier, {steps} steps")];
        for (method, Outcome { error, millis }) in methods.iter().zip(outcomes) {
            println!("| {name:8} | {method:16} | {error:12.1e} | {millis:10.3} |");
        }
        let (cost, error) = (ours.millis / theirs.millis, ours.error / theirs.error);
        goals.push((
            cost <= 1.0,
            format!("{name}: {cost:.2} of the cost of rapier at {steps} steps (at most 1)"),
        ));
        goals.push((
            error <= 0.01,
            format!("{name}: {error:.1e} of its energy error (at most 0.01)"),
        ));
    }

    let (mut few, mut many) = (start(&crowd(5, 2, None))?, start(&crowd(50, 2, None))?);
    let [few, many] = race([&mut few, &mut many], 60);
    let growth = many.millis / few.millis;
    goals.push((
        growth <= 15.0,
        format!("100 rigid boxes cost {growth:.1} times as much as 10 (at most 15)"),
    ));
    Ok(goals)
}

/// Boxes of 0.5 m and 25 kg, each with 1.28 m by 1.2 m of the room.
fn crowd(columns: u32, rows: u32, soft: Option<Soft>) -> Scene {
    let mut chance = Chance::new(1);
    let mut up_to = |most: f64| most * (2.0 * f64::from(chance.bits()) / f64::from(u32::MAX) - 1.0);
    let room = Vector::new(1.28 * f64::from(columns), 1.2 * f64::from(rows));
    let mut scene = Scene { room, ..Scene::default() };
    for index in 0..columns * rows {
        let at = Vector::new(
            1.28 * (f64::from(index % columns) + 0.5),
            1.2 * (f64::from(index / columns) + 0.5),
        );
        let mut body = Body::new(index.to_string(), Shape::Box { size: Vector::new(0.5, 0.5) }, at);
        (body.mass, body.soft, body.velocity) = (25.0, soft, Vector::new(up_to(3.5), up_to(3.5)));
        scene.bodies.push(body);
    }
    scene
}

fn race<const N: usize>(mut methods: [&mut dyn Method; N], seconds: u32) -> [Outcome; N] {
    let starts = methods.each_ref().map(|method| method.energy());
    let (mut outcomes, frames) = ([Outcome::default(); N], seconds * FRAME_RATE);
    for _ in 0..frames / TURN {
        for ((method, outcome), start) in methods.iter_mut().zip(&mut outcomes).zip(starts) {
            let clock = ThreadTime::now();
            (0..TURN).for_each(|_| method.frame());
            outcome.millis += clock.elapsed().as_secs_f64() * 1e3 / f64::from(frames);
            outcome.error = outcome.error.max((method.energy() / start - 1.0).abs());
        }
    }
    outcomes
}
