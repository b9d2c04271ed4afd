//! The units in which the engine works, so that one set of tolerances suits rooms of all sizes.
//!
//! A room of 1 to 100 m at the usual pace is worked in metres and seconds. Other units are powers
//! of two, so that changing to them and back is exact.

use pocketcade_vector::{Vector, greater, lesser};

use super::{Drive, End, Leg, Scene, Shape};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Units {
    /// In metres.
    pub(crate) length: f64,
    /// In seconds.
    pub(crate) time: f64,
}

impl Units {
    pub(crate) fn of(scene: &Scene) -> Units {
        let length = match greater(scene.room.x, scene.room.y) {
            side if side < 1.0 => power_of_two(side / 6.4),
            side if side > 100.0 => power_of_two(side / 50.0),
            _ => 1.0,
        };
        // Things fall as in a classroom, so slow motion changes nothing. Only where they hardly
        // fall does a fast pace say how slow the motion is.
        let fall =
            if scene.gravity > 0.0 { libm::sqrt(0.1 * length / scene.gravity) } else { 1e30 };
        let time = power_of_two(greater(libm::sqrt(length), lesser(scene.pace, fall)));
        Units { length, time }
    }

    pub(crate) fn speed(self) -> f64 {
        self.length / self.time
    }

    /// Also the unit of force, as masses stay in kilograms.
    pub(crate) fn acceleration(self) -> f64 {
        self.speed() / self.time
    }

    /// Also the unit of torque.
    pub(crate) fn energy(self) -> f64 {
        self.speed() * self.speed()
    }

    /// The same scene, measured in these units.
    pub(crate) fn measure(self, scene: &Scene) -> Scene {
        let (Units { length, time }, mut scene) = (self, scene.clone());
        let place = |point: &mut Vector| *point = *point * (1.0 / length);
        let link = |ends: &mut [End; 2], own_length: &mut Option<f64>| {
            *own_length = own_length.map(|it| it / length);
            for end in ends {
                if let End::Point(at) | End::On { at, .. } = end {
                    place(at);
                }
            }
        };
        place(&mut scene.room);
        scene.gravity /= self.acceleration();
        scene.attraction /= self.energy() * length;
        scene.drag *= time;
        scene.pace /= time;
        for body in &mut scene.bodies {
            match &mut body.shape {
                Shape::Disc { radius } => *radius /= length,
                Shape::Box { size } => place(size),
                Shape::Polygon { corners } => corners.iter_mut().for_each(place),
            }
            place(&mut body.at);
            body.inertia = body.inertia.map(|it| it / (length * length));
            body.velocity = body.velocity * (1.0 / self.speed());
            body.spin *= time;
            body.force = body.force.each_ref().map(|it| self.drive(it, self.acceleration()));
            body.torque = self.drive(&body.torque, self.energy());
            body.soft.iter_mut().for_each(|soft| soft.stiffness *= time * time);
        }
        for spring in &mut scene.springs {
            link(&mut spring.ends, &mut spring.length);
            spring.stiffness *= time * time;
            spring.damping *= time;
        }
        scene.rods.iter_mut().for_each(|rod| link(&mut rod.ends, &mut rod.length));
        scene.ropes.iter_mut().for_each(|rope| link(&mut rope.ends, &mut rope.length));
        for hinge in &mut scene.hinges {
            place(&mut hinge.at);
            hinge.torque = self.drive(&hinge.torque, self.energy());
            hinge.damping /= self.energy() * time;
            hinge.motor = hinge.motor.map(|spin| spin * time);
        }
        for track in &mut scene.tracks {
            place(&mut track.start);
            for Leg::Line(point) | Leg::Arc { centre: point, .. } in &mut track.legs {
                place(point);
            }
        }
        scene
    }

    fn drive(self, drive: &Drive, unit: f64) -> Drive {
        match drive.clone() {
            Drive::Steady(value) => Drive::Steady(value / unit),
            Drive::Varying(function) => Drive::varying(move |now| function(now * self.time) / unit),
        }
    }
}

/// The nearest one.
fn power_of_two(value: f64) -> f64 {
    libm::scalbn(1.0, libm::round(libm::log2(value)) as i32)
}
