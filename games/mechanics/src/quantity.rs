//! What can be read off a body, a link or a scene.

use pocketcade_bodies::{Energy, Link, World};
use pocketcade_words::{Message, message};

/// Something to graph or to use in a formula. Its name is that of the JSON state and of formulas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Quantity {
    X,
    Y,
    /// The height of a body's lowest point.
    Bottom,
    VelocityX,
    VelocityY,
    Speed,
    AccelerationX,
    AccelerationY,
    MomentumX,
    MomentumY,
    Angle,
    Spin,
    Normal,
    Friction,
    /// What a link pulls with.
    Force(Link),
    Stretch(Link),
    AngularMomentum,
    Kinetic,
    Elastic,
    Gravity,
    Lost,
    Added,
    Total,
}

use Quantity::*;

pub(crate) const OF_BODY: [(&str, Quantity); 14] = [
    ("x", X),
    ("y", Y),
    ("vx", VelocityX),
    ("vy", VelocityY),
    ("angle", Angle),
    ("spin", Spin),
    ("speed", Speed),
    ("ax", AccelerationX),
    ("ay", AccelerationY),
    ("px", MomentumX),
    ("py", MomentumY),
    ("normal", Normal),
    ("friction", Friction),
    ("bottom", Bottom),
];

/// The quantities of a body that a trace holds.
pub(crate) const MOTION: &[(&str, Quantity)] = OF_BODY.split_at(6).0;

pub(crate) const OF_SCENE: [(&str, Quantity); 8] = [
    ("px", MomentumX),
    ("py", MomentumY),
    ("kinetic", Kinetic),
    ("elastic", Elastic),
    ("gravity", Gravity),
    ("lost", Lost),
    ("added", Added),
    ("total", Total),
];

impl Quantity {
    /// The forms of energy, and their total.
    pub(crate) const ENERGIES: &[Quantity] = &[Kinetic, Elastic, Gravity, Lost, Added, Total];

    /// Its name on screen.
    pub(crate) fn label(self) -> Message {
        let name = OF_BODY.iter().chain(&OF_SCENE).find(|(_, own)| *own == self);
        message!("mechanics-quantity", name = name.map_or("", |(name, _)| name))
    }

    pub(crate) fn unit(self) -> &'static str {
        match self {
            X | Y | Bottom | Stretch(_) => "m",
            Normal | Friction | Force(_) => "N",
            AngularMomentum => "kg·m²/s",
            VelocityX | VelocityY | Speed => "m/s",
            AccelerationX | AccelerationY => "m/s²",
            MomentumX | MomentumY => "kg·m/s",
            Angle => "°",
            Spin => "rad/s",
            Kinetic | Elastic | Gravity | Lost | Added | Total => "J",
        }
    }

    pub(crate) fn named(table: &[(&str, Quantity)], name: &str) -> Option<Quantity> {
        table.iter().find(|(own, _)| *own == name).map(|(_, quantity)| *quantity)
    }

    /// Of one body, or of them all. Energies are always the whole scene's.
    pub(crate) fn read(
        self,
        world: &World,
        energy: &dyn Fn() -> Energy,
        body: Option<usize>,
    ) -> f64 {
        let body =
            body.filter(|&index| index < world.scene().bodies.len()).map(|index| world.body(index));
        let momentum = || {
            body.map_or_else(|| world.momentum(), |body| body.velocity() * body.description().mass)
        };
        // A frame from before an edit may lack a link that the lesson names now.
        let link = |link| world.scene().links().any(|own| own == link).then(|| world.link(link));
        match (self, body) {
            (Force(own), _) => link(own).map_or(f64::NAN, |link| link.force()),
            (Stretch(own), _) => link(own).map_or(f64::NAN, |link| link.stretch()),
            (AngularMomentum, _) => world.angular_momentum(),
            (MomentumX, _) => momentum().x,
            (MomentumY, _) => momentum().y,
            (Kinetic, _) => energy().kinetic,
            (Elastic, _) => energy().elastic,
            (Gravity, _) => energy().gravity,
            (Lost, _) => energy().lost,
            (Added, _) => energy().added,
            (Total, _) => energy().total(),
            (_, None) => f64::NAN,
            (X, Some(body)) => body.centre().x,
            (Y, Some(body)) => body.centre().y,
            (Bottom, Some(body)) => {
                let lowest = body.outline().into_iter().map(|corner| corner.y).reduce(f64::min);
                lowest.unwrap_or(body.centre().y - body.description().shape.radius())
            }
            (VelocityX, Some(body)) => body.velocity().x,
            (VelocityY, Some(body)) => body.velocity().y,
            (Speed, Some(body)) => body.velocity().length(),
            (AccelerationX, Some(body)) => body.acceleration().x,
            (AccelerationY, Some(body)) => body.acceleration().y,
            (Angle, Some(body)) => body.angle(),
            (Spin, Some(body)) => body.spin(),
            (Normal, Some(body)) => body.force(pocketcade_bodies::Force::Normal).length(),
            (Friction, Some(body)) => body.force(pocketcade_bodies::Force::Friction).length(),
        }
    }
}
