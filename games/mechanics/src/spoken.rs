//! A scene of Mechanics in words, for a screen reader.

use pocketcade_bodies::{End, Scene};
use pocketcade_console::program::{Message, message};

use crate::game::Mechanics;
use crate::quantity::Quantity;
use crate::words::{body_name, clock, figure, setting};

/// No more bodies or links than this are told one by one.
const FEW: usize = 6;

/// The values are told only while they hold still, so that a screen reader can finish its
/// sentence. The formulas' results are left to the view, where a teacher can hide them.
pub(super) fn spoken(game: &Mechanics) -> Message {
    let (lesson, world) = (&game.setup.lesson, game.world());
    let motion = match (game.is_running(), world.frame()) {
        (true, _) => "running",
        (false, 0) => "waiting",
        (false, _) => "paused",
    };
    let time = clock(world);
    let head =
        message!("mechanics-spoken", title = lesson.title.clone(), motion = motion, time = time);
    let sentences = [
        Some(head),
        lesson.question.clone(),
        game.homework.as_ref().map(|it| Message::sentences(it.task())),
        Some(contents(world.scene())),
        lesson.sliders.get(game.chosen_slider).map(|slider| {
            let value = setting(slider.value, &slider.unit);
            message!("access-slider", name = slider.label.clone(), value = value)
        }),
        (motion == "paused").then(|| readings(game)),
        game.status(),
    ];
    Message::sentences(sentences.into_iter().flatten())
}

/// Where the first few moving bodies are and how fast they go, the forces of named links, and the energy of all.
pub(crate) fn readings(game: &Mechanics) -> Message {
    let (world, sight) = (game.world(), game.sight);
    let bodies =
        world.moving_bodies().take(FEW).filter(|_| sight.shows_places()).map(|(_, body)| {
            let name = body_name(&body.description().name);
            let [x, y] = [body.centre().x, body.centre().y].map(|metres| figure(metres, "m"));
            let speed = figure(body.velocity().length(), "m/s");
            match sight.shows(Quantity::Speed) {
                true => message!("mechanics-body-at", name = name, x = x, y = y, speed = speed),
                false => message!("homework-body-at", name = name, x = x, y = y),
            }
        });
    let energy = world.energy();
    let [kinetic, total] = [energy.kinetic, energy.total()].map(|joules| figure(joules, "J"));
    let links = world.links().filter_map(|view| {
        let name = body_name(world.scene().name_of(view.link)?);
        Some(message!("access-link-force", name = name, force = figure(view.force(), "N")))
    });
    let energy = message!("access-energy", kinetic = kinetic, total = total);
    let dynamics = links.take(FEW).chain([energy]).filter(|_| sight.shows(Quantity::Total));
    Message::sentences(bodies.chain(dynamics))
}

fn contents(scene: &Scene) -> Message {
    let [width, height] = [scene.room.x, scene.room.y].map(|metres| setting(metres, "m"));
    let place = match scene.walls {
        true => message!("access-room", width = width, height = height),
        false => message!("access-open-space", attraction = scene.attraction > 0.0),
    };
    let parts = [
        Some(place),
        (!scene.tracks.is_empty()).then(|| message!("access-tracks", count = scene.tracks.len())),
        names(scene, false).map(|bodies| message!("access-moving", bodies = bodies)),
        names(scene, true).map(|bodies| message!("access-fixed", bodies = bodies)),
    ];
    let springs = scene.springs.iter().map(|spring| {
        let [first, second] = spring.ends.each_ref().map(end_name);
        message!("access-spring", first = first, second = second)
    });
    let rods = scene.rods.iter().map(|rod| {
        let [first, second] = rod.ends.each_ref().map(end_name);
        message!("access-rod", first = first, second = second)
    });
    let ropes = scene.ropes.iter().map(|rope| {
        let [first, second] = rope.ends.each_ref().map(end_name);
        let around = Message::all_of(rope.around.iter().map(|name| body_name(name)));
        let is_straight = rope.around.is_empty();
        message!(
            "access-rope",
            first = first,
            second = second,
            straight = is_straight,
            around = around
        )
    });
    let hinges = scene.hinges.iter().map(|hinge| {
        let [first, second] = hinge.ends().each_ref().map(end_name);
        message!("access-hinge", first = first, second = second)
    });
    let links = ropes.chain(hinges).chain(springs).chain(rods).take(FEW);
    Message::sentences(parts.into_iter().flatten().chain(links))
}

fn names(scene: &Scene, are_fixed: bool) -> Option<Message> {
    let mut bodies = scene.bodies.iter().filter(|body| body.fixed == are_fixed);
    let mut names: Vec<_> = bodies.by_ref().take(FEW).map(|body| body_name(&body.name)).collect();
    let more = bodies.count();
    names.extend((more > 0).then(|| message!("access-more-bodies", count = more)));
    (!names.is_empty()).then(|| Message::all_of(names))
}

fn end_name(end: &End) -> Message {
    match end {
        End::Body(name) | End::On { body: name, .. } => body_name(name),
        End::Point(_) => message!("access-fixed-point"),
    }
}
