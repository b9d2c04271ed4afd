//! Seeded scenes of the kind that a teacher builds: a few rigs side by side, whose parts then meet.

use pocketcade_bodies::{Body, Drive, End, Hinge, Leg, Rod, Scene, Soft, Spring, Track, Vector};

use crate::Dice;
use crate::parts::*;

/// Each rig has a bay of this width.
const BAY: f64 = 3.0;

/// Puts up the rigs of one scene.
struct Bench {
    scene: Scene,
    dice: Dice,
    /// The bottom left of the present bay.
    origin: Vector,
}

/// A scene of one to three rigs, or one of orbits.
pub fn classroom(seed: u32) -> Scene {
    let mut bench = Bench { scene: room([]), dice: Dice::new(seed), origin: Vector::ZERO };
    if bench.dice.one_in(20) {
        return bench.orbits();
    }
    let rigs = [
        Bench::atwood,
        Bench::tackle,
        Bench::table,
        Bench::wedge,
        Bench::loop_the_loop,
        Bench::door,
        Bench::lever,
        Bench::motor,
        Bench::string,
        Bench::hanging_jelly,
        Bench::ballistic,
        Bench::driven_spring,
        Bench::chain,
        Bench::stack,
    ];
    let count = 1 + bench.dice.below(3);
    bench.scene.room = xy(BAY * f64::from(count) + 0.4, 5.0);
    bench.scene.drag = bench.dice.pick(&[0.0, 0.0, 0.0, 0.1]);
    for bay in 0..count {
        bench.origin.x = 0.2 + BAY * f64::from(bay);
        bench.dice.pick(&rigs)(&mut bench);
        if bench.dice.one_in(3) {
            let velocity = bench.dice.vector(5.0);
            let ball = bench.disc(0.12, 1.5, 4.8);
            bench.add(Body { velocity, ..ball });
        }
    }
    bench.scene
}

impl Bench {
    fn at(&self, x: f64, y: f64) -> Vector {
        self.origin + xy(x, y)
    }

    /// The body with a name, and with a mass and a material such as a teacher would type.
    fn typical(&mut self, body: Body) -> Body {
        let friction = self.dice.pick(&[0.0, 0.0, 0.1, 0.3, 0.5, 0.8]);
        Body {
            name: format!("b{}", self.scene.bodies.len()),
            mass: self.dice.scale(0.2, 5.0),
            friction,
            static_friction: self.dice.one_in(4).then_some(friction + 0.15),
            bounce: self.dice.pick(&[0.0, 0.3, 0.5, 0.8, 1.0, 1.0]),
            ..body
        }
    }

    fn disc(&mut self, radius: f64, x: f64, y: f64) -> Body {
        self.typical(disc("", radius, self.at(x, y)))
    }

    fn block(&mut self, width: f64, height: f64, x: f64, y: f64) -> Body {
        self.typical(block("", xy(width, height), self.at(x, y)))
    }

    fn add(&mut self, body: Body) -> String {
        self.scene.bodies.push_mut(body).name.clone()
    }

    fn add_block(&mut self, width: f64, height: f64, x: f64, y: f64) -> String {
        let body = self.block(width, height, x, y);
        self.add(body)
    }

    fn add_disc(&mut self, radius: f64, x: f64, y: f64) -> String {
        let body = self.disc(radius, x, y);
        self.add(body)
    }

    /// A wheel on a hinge, or a fixed peg.
    fn pulley(&mut self, radius: f64, x: f64, y: f64) -> String {
        let wheel = Body { fixed: self.dice.one_in(3), ..self.disc(radius, x, y) };
        if !wheel.fixed {
            self.scene.hinges.push(Hinge::new(&wheel.name, wheel.at));
        }
        self.add(wheel)
    }

    fn atwood(&mut self) {
        let wheel = self.pulley(0.3, 1.5, 4.0);
        let height = self.dice.between(1.0, 3.0);
        let [left, right] = [1.2, 1.8].map(|x| self.add_block(0.3, 0.3, x, height));
        self.scene.ropes.push(rope(end(&left), &[&wheel], end(&right)));
    }

    fn tackle(&mut self) {
        let (upper, lower) = (self.pulley(0.2, 1.5, 4.0), self.add_disc(0.2, 1.1, 2.0));
        let (load, effort) =
            (self.add_block(0.3, 0.3, 1.1, 1.4), self.add_block(0.25, 0.25, 1.7, 2.5));
        self.scene.rods.push(Rod::new(end(&lower), end(&load)));
        self.scene.ropes.push(rope(End::Point(self.at(0.9, 4.4)), &[&lower, &upper], end(&effort)));
    }

    fn table(&mut self) {
        let table = fixed(self.block(2.2, 0.1, 1.1, 1.95));
        self.add(table);
        let (cart, wheel) = (self.add_block(0.4, 0.2, 0.4, 2.1), self.pulley(0.1, 2.35, 2.0));
        let weight = self.add_block(0.2, 0.2, 2.45, 1.4);
        self.scene.ropes.push(rope(on(&cart, self.at(0.6, 2.1)), &[&wheel], end(&weight)));
    }

    fn wedge(&mut self) {
        let degrees = self.dice.between(15.0, 45.0);
        let (down, top) = (heading(-degrees), 2.0 * libm::tan(degrees.to_radians()));
        let wedge = Body::polygon("", &[self.at(0.3, 0.0), self.at(2.3, 0.0), self.at(0.3, top)]);
        let wedge = Body { fixed: self.dice.one_in(2), ..self.typical(wedge) };
        self.add(wedge);
        let Vector { x, y } = xy(0.3, top) + down * 0.4 + down.perp() * 0.1;
        let slider =
            if self.dice.one_in(2) { self.disc(0.1, x, y) } else { self.block(0.3, 0.2, x, y) };
        self.add(Body { angle: -degrees, ..slider });
    }

    fn loop_the_loop(&mut self) {
        let (radius, top) = (self.dice.between(0.4, 0.6), self.dice.between(1.6, 3.0));
        let legs = [
            Leg::Line(self.at(0.1, 1.3)),
            Leg::Arc { centre: self.at(1.1, 1.3), turn: 90.0 },
            Leg::Line(self.at(2.0, 0.3)),
            Leg::Arc { centre: self.at(2.0, 0.3 + radius), turn: 360.0 },
            Leg::Line(self.at(2.9, 0.3)),
        ];
        self.scene.tracks.push(Track::new(self.at(0.1, top + 0.3), legs));
        let rider = match self.dice.one_in(2) {
            true => self.disc(0.08, 0.18, top),
            false => Body { angle: -90.0, ..self.block(0.2, 0.1, 0.15, top) },
        };
        self.add(rider);
    }

    fn door(&mut self) {
        self.scene.tracks.push(Track::new(self.at(0.0, 1.0), [Leg::Line(self.at(2.9, 1.0))]));
        let cart = Body {
            velocity: xy(self.dice.between(1.0, 5.0), 0.0),
            ..self.block(0.4, 0.2, 0.3, 1.1)
        };
        self.add(cart);
        let (door, damping) = (self.add_block(0.06, 1.0, 1.6, 1.55), self.dice.pick(&[0.0, 0.2]));
        self.scene.hinges.push(Hinge { damping, ..Hinge::new(door, self.at(1.6, 2.0)) });
    }

    fn lever(&mut self) {
        let plank = self.add_block(2.4, 0.08, 1.5, 0.6);
        let pivot = self.dice.between(1.2, 1.8);
        self.scene.hinges.push(Hinge::new(plank, self.at(pivot, 0.6)));
        let drop = self.dice.pick(&[0.0, 0.0, 1.0]);
        self.add_block(0.25, 0.25, 0.6, 0.765);
        self.add_block(0.25, 0.25, 2.3, 0.765 + drop);
    }

    fn motor(&mut self) {
        let paddle = self.add_block(1.2, 0.08, 1.5, 2.5);
        let mut hinge = Hinge::new(paddle, self.at(1.5, 2.5));
        if self.dice.one_in(2) {
            hinge.motor = Some(self.dice.between(-4.0, 4.0));
        } else {
            (hinge.torque, hinge.damping) = (self.dice.between(-2.0, 2.0).into(), 0.5);
        }
        self.scene.hinges.push(hinge);
        self.add_disc(0.12, 1.2, 3.5);
    }

    fn string(&mut self) {
        let Vector { x, y } = xy(1.5, 3.0) + heading(self.dice.between(0.0, 360.0));
        let bob = Body { velocity: self.dice.vector(5.0), ..self.disc(0.1, x, y) };
        let mut string = rope(End::Point(self.at(1.5, 3.0)), &[], end(&self.add(bob)));
        (string.length, string.bounce) =
            (Some(self.dice.pick(&[1.0, 1.3])), self.dice.pick(&[0.0, 0.0, 0.5, 1.0]));
        self.scene.ropes.push(string);
    }

    fn hanging_jelly(&mut self) {
        let soft = Soft {
            stiffness: self.dice.scale(1e3, 2e4),
            damping: self.dice.pick(&[0.0, 0.1, 0.3]),
        };
        let jelly = Body {
            soft: Some(soft),
            mass: self.dice.between(2.0, 10.0),
            ..self.block(0.4, 0.4, 0.6, 3.0)
        };
        let (jelly, hook) = (self.add(jelly), End::Point(self.at(1.5, 4.2)));
        match self.dice.below(3) {
            0 => self.scene.ropes.push(rope(hook, &[], on(&jelly, self.at(0.6, 3.2)))),
            1 => self.scene.springs.push(Spring::new(hook, end(&jelly), 100.0)),
            _ => {}
        }
    }

    fn ballistic(&mut self) {
        let target = Body { sticky: true, ..self.block(0.4, 0.25, 1.6, 2.0) };
        let target = self.add(target);
        for x in [1.45, 1.75] {
            self.scene.ropes.push(rope(
                End::Point(self.at(x, 4.0)),
                &[],
                on(&target, self.at(x, 2.125)),
            ));
        }
        let velocity = xy(self.dice.between(20.0, 90.0), 0.0);
        let bullet = Body { mass: 0.01, velocity, ..self.disc(0.01, 0.3, 2.0) };
        self.add(bullet);
    }

    fn driven_spring(&mut self) {
        let (height, frequency) = (self.dice.pick(&[0.15, 2.0]), self.dice.between(2.0, 12.0));
        let mut mass = self.block(0.3, 0.3, 1.5, height);
        mass.force[0] = Drive::varying(move |time| 2.0 * libm::sin(frequency * time));
        let hook = End::Point(if height < 1.0 { self.at(0.0, height) } else { self.at(1.5, 4.0) });
        let spring = Spring::new(hook, end(&self.add(mass)), self.dice.scale(20.0, 500.0));
        self.scene.springs.push(Spring { damping: 0.5, ..spring });
    }

    fn chain(&mut self) {
        let mut last = End::Point(self.at(1.5, 4.0));
        for link in 1..=2 + self.dice.below(4) {
            let bead = end(&self.add_disc(0.06, 1.5 + 0.27 * f64::from(link), 4.0));
            self.scene.rods.push(Rod::new(std::mem::replace(&mut last, bead.clone()), bead));
        }
    }

    fn stack(&mut self) {
        for level in 0..2 + self.dice.below(4) {
            self.add_block(0.4, 0.3, 2.0, 0.15 + 0.3 * f64::from(level));
        }
        let ball =
            Body { velocity: xy(self.dice.between(2.0, 8.0), 1.0), ..self.disc(0.15, 0.3, 0.5) };
        self.add(ball);
    }

    /// The Earth with satellites, of which some fall back.
    fn orbits(mut self) -> Scene {
        let centre = xy(2e7, 2e7);
        self.add(fixed(weighing(5.972e24, disc("earth", 6.371e6, centre))));
        for _ in 0..=self.dice.below(3) {
            let out = heading(self.dice.between(0.0, 360.0));
            let satellite = disc("", 1e5, centre + out * self.dice.between(7e6, 1.5e7));
            let velocity = out.perp() * self.dice.between(3e3, 9e3);
            let satellite = Body { velocity, ..self.typical(satellite) };
            self.add(satellite);
        }
        let (room, walls, attraction) = (centre * 2.0, false, 6.674e-11);
        Scene { room, walls, attraction, pace: 1000.0, ..weightless(self.scene) }
    }
}
