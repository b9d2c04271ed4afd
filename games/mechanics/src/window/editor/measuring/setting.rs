//! Which of the textbook's set-ups a body is in.

use pocketcade_bodies::{Link, Scene, Shape, World};

use crate::edit::ends_of;
use crate::window::editor::carry::riders;
use crate::window::editor::sliders::{is_ramp, moving_body, pendulum};
use crate::window::editor::snap::lies_on_surface;

pub(super) struct Setting {
    /// As the table of laws has it.
    pub(super) key: &'static str,
    /// What holds the body.
    pub(super) link: Option<Link>,
    /// The ramp under it, or the weight at the other end of its rope.
    pub(super) other: Option<usize>,
    /// Whether that link is nearer to upright than to level.
    hangs: bool,
}

impl Setting {
    pub(super) fn of(world: &World, index: usize) -> Setting {
        let (scene, body) = (world.scene(), &world.scene().bodies[index]);
        let link = scene.links().find(|&link| bodies_of(scene, link).any(|it| it == index));
        let mut ramps = (0..scene.bodies.len()).filter(|&it| is_ramp(scene, &scene.bodies[it]));
        let other = match link {
            Some(link) => bodies_of(scene, link).find(|&it| it != index),
            None => ramps.find(|&ramp| riders(world, ramp).contains(&index)),
        };
        let is_disc = matches!(body.shape, Shape::Disc { .. });
        let key = match (link, other) {
            (Some(Link::Spring(_)), None) => "spring",
            (Some(link), None) if pendulum(scene, link).is_some() => "pendulum",
            (Some(Link::Rope(rope)), Some(_)) if scene.ropes[rope].around.len() == 1 => "atwood",
            (Some(_), _) => "linked",
            (None, Some(ramp)) if is_disc && body.friction + scene.bodies[ramp].friction > 0.0 => {
                "roller"
            }
            (None, Some(_)) => "ramp",
            _ if body.velocity.y <= 0.0 && lies_on_surface(body, scene) => "floor",
            _ if lies_on_surface(body, scene) && body.at.y <= body.shape.radius() * 1.001 => {
                "launch"
            }
            _ if body.velocity.length() > 0.0 => "throw",
            _ => "fall",
        };
        let strand = link.and_then(|link| world.link(link).strands().into_iter().next());
        let way = strand.map(|it| it.points[1] - it.points[0]).unwrap_or_default();
        Setting { key, link, other, hangs: way.y.abs() > way.x.abs() }
    }

    /// The key of the moment at which a class would measure what has this key.
    pub(super) fn usual_moment(&self, what: &str) -> &'static str {
        match (self.key, what) {
            ("spring", "period") if self.hangs => "bob",
            (_, "period") => "swing",
            (_, "acceleration" | "normal" | "friction") => "after",
            ("pendulum" | "spring", _) => "lowest",
            ("throw" | "launch", "height") => "highest",
            ("fall", "height" | "distance" | "momentum") => "after",
            ("fall" | "throw" | "launch", _) => "lands",
            ("floor", "time" | "distance" | "range") => "stops",
            (_, "time") => "gone",
            _ => "after",
        }
    }
}

/// The moving bodies at the ends of a link.
pub(super) fn bodies_of(scene: &Scene, link: Link) -> impl Iterator<Item = usize> {
    ends_of(scene, link).into_iter().filter_map(|end| moving_body(scene, &end))
}
