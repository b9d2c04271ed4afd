//! What each kind of graph draws.

use std::cell::Cell;

use pocketcade_bodies::{BodyView, Scene, Vector, World};
use pocketcade_ui::words::{say, text};

use super::choice::Choice;
use crate::game::Mechanics;
use crate::lesson::Curve;
use crate::quantity::Quantity;
use crate::run::Moment;
use crate::words::body_name;

/// More could not be told apart.
const MOST_LINES: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(super) enum Kind {
    #[default]
    Lesson,
    Energy,
    Position,
    Velocity,
    Acceleration,
    Momentum,
    AngularMomentum,
    Force,
}

pub(super) struct Line<'a> {
    pub(super) name: String,
    pub(super) read: Box<dyn Fn(&Moment) -> f64 + 'a>,
    pub(super) formula: Option<&'a Curve>,
    /// The index of the body that it is about.
    pub(super) body: Option<usize>,
}

impl<'a> Line<'a> {
    pub(super) fn new(name: String, read: impl Fn(&Moment) -> f64 + 'a) -> Self {
        Self { name, read: Box::new(read), formula: None, body: None }
    }
}

impl Kind {
    /// Those that this game has something to draw in.
    pub(super) fn all(game: &Mechanics) -> impl Iterator<Item = Kind> {
        use Kind::*;
        let scene = game.world().scene();
        let lesson = game.setup.lesson.graph.is_some().then_some(Lesson);
        let force = scene.links().any(|link| scene.name_of(link).is_some()).then_some(Force);
        lesson
            .into_iter()
            .chain([Energy, Position, Velocity, Acceleration, Momentum, AngularMomentum])
            .chain(force)
            .filter(|kind| match kind {
                Lesson => true,
                Position => game.sight.shows_places(),
                Velocity => game.sight.shows(Quantity::Speed),
                _ => game.sight.shows(Quantity::Total),
            })
    }

    /// Its name in messages, and its unit.
    fn facts(self) -> (&'static str, &'static str) {
        match self {
            Kind::Lesson => ("lesson", ""),
            Kind::Energy => ("energy", "J"),
            Kind::Position => ("position", "m"),
            Kind::Velocity => ("velocity", "m/s"),
            Kind::Acceleration => ("acceleration", "m/s²"),
            Kind::Momentum => ("momentum", "kg·m/s"),
            Kind::AngularMomentum => ("angular-momentum", "kg·m²/s"),
            Kind::Force => ("force", "N"),
        }
    }

    pub(super) fn name(self) -> String {
        say!("mechanics-graph", name = self.facts().0)
    }

    /// Whether it has a line along x and one along y for each body.
    pub(super) fn is_vector(self) -> bool {
        matches!(self, Kind::Position | Kind::Velocity | Kind::Acceleration | Kind::Momentum)
    }

    pub(super) fn is_of_bodies(self) -> bool {
        self.is_vector() || self == Kind::AngularMomentum
    }

    /// What all the bodies together are called: their total, or their centre of mass.
    pub(super) fn whole(self) -> String {
        say!("mechanics-whole", sum = matches!(self, Kind::Momentum | Kind::AngularMomentum))
    }

    /// What its height stands for, and the unit of that.
    pub(super) fn axis(self, game: &Mechanics) -> (String, &str) {
        let graph = game.setup.lesson.graph.as_ref().filter(|_| self == Kind::Lesson);
        let Some(graph) = graph else {
            let about =
                || say!("mechanics-spin-about", pivot = pivot(game.world().scene()).is_some());
            return (
                if self == Kind::AngularMomentum { about() } else { self.name() },
                self.facts().1,
            );
        };
        let name = match (
            &*graph.curves,
            Kind::all(game).chain([Kind::Force]).find(|it| it.facts().1 == graph.unit),
        ) {
            ([curve], _) => text(&curve.label),
            (_, Some(Kind::Position)) => say!("mechanics-distance"),
            (_, Some(kind)) if kind != Kind::Lesson => kind.name(),
            (curves, _) => Vec::from_iter(curves.iter().map(|it| text(&it.label))).join(", "),
        };
        (name, &graph.unit)
    }

    /// Of one body. An angular momentum is given as x.
    fn of(self, body: BodyView<'_>, pivot: Vector) -> Vector {
        let own = body.description();
        match self {
            Kind::Position => body.centre(),
            Kind::Velocity => body.velocity(),
            Kind::Acceleration => body.acceleration(),
            Kind::Momentum => body.velocity() * own.mass,
            _ => {
                let orbital = own.mass * (body.centre() - pivot).cross(body.velocity());
                Vector::X * (orbital + own.moment_of_inertia() * body.spin())
            }
        }
    }

    fn of_all(self, world: &World, pivot: Vector) -> Vector {
        let masses = world.moving_bodies().map(|(_, body)| body.description().mass);
        let weighed =
            world.moving_bodies().map(|(_, it)| self.of(it, pivot) * it.description().mass);
        match self {
            Kind::Momentum => world.momentum(),
            Kind::AngularMomentum => {
                Vector::X * (world.angular_momentum() - pivot.cross(world.momentum()))
            }
            _ => weighed.sum::<Vector>() * masses.sum::<f64>().recip(),
        }
    }
}

/// The one fixed point that things turn about, if the scene has one.
fn pivot(scene: &Scene) -> Option<Vector> {
    let suns = scene.bodies.iter().filter(|it| it.fixed && scene.attraction > 0.0).map(|it| it.at);
    let hinges = scene.hinges.iter().filter(|it| it.other.is_none()).map(|it| it.at);
    let ends =
        scene.rods.iter().flat_map(|it| &it.ends).chain(scene.ropes.iter().flat_map(|it| &it.ends));
    let pins = ends.filter(|end| end.body().is_none()).filter_map(|end| scene.place_of(end));
    let mut all = suns.chain(hinges).chain(pins);
    all.next().filter(|first| all.all(|other| other == *first))
}

pub(super) fn lines<'a>(choice: &'a Choice, game: &'a Mechanics) -> Vec<Line<'a>> {
    let scene = game.world().scene();
    let mut lines: Vec<_> = match choice.kind {
        kind if Kind::all(game).all(|shown| shown != kind) => Vec::new(),
        Kind::Lesson => {
            let line = |curve: &'a Curve| Line {
                formula: Some(curve),
                body: subject(curve),
                ..Line::new(text(&curve.label), |moment| moment.evaluate(&curve.measure))
            };
            game.setup.lesson.graph.iter().flat_map(|graph| &graph.curves).map(line).collect()
        }
        Kind::Energy => {
            let line = |&it: &Quantity| Line::new(text(&it.label()), move |now| now.read(None, it));
            Quantity::ENERGIES.iter().map(line).collect()
        }
        Kind::Force => {
            let force =
                |world: &World, name| Some(world.link(world.scene().find_link(name)?).force());
            let line = |name| {
                Line::new(text(&body_name(name)), move |now| {
                    force(&now.world, name).unwrap_or(f64::NAN)
                })
            };
            scene.links().filter_map(|link| scene.name_of(link)).map(line).collect()
        }
        _ => motions(choice, scene),
    };
    lines.truncate(MOST_LINES);
    lines
}

/// The first body that a curve's formula reads.
fn subject(curve: &Curve) -> Option<usize> {
    let first = Cell::new(None);
    curve.measure.value(0.0, &|body, _| {
        first.set(first.get().or(body));
        0.0
    });
    first.get()
}

fn motions<'a>(choice: &'a Choice, scene: &Scene) -> Vec<Line<'a>> {
    let (kind, pivot, mut lines) = (choice.kind, pivot(scene).unwrap_or_default(), Vec::new());
    let bodies = scene
        .bodies
        .iter()
        .filter_map(|body| choice.bodies.iter().find(|it| **it == body.name))
        .map(Some);
    let axes = [("x", Vector::X), ("y", Vector::Y)].into_iter().zip(choice.axes).filter(|it| it.1);
    let axes: Vec<_> =
        if kind.is_vector() { axes.map(|it| it.0).collect() } else { vec![("", Vector::X)] };
    for body in bodies.chain(choice.has_whole.then_some(None)) {
        let owner = body.map_or(kind.whole(), |name| text(&body_name(name)));
        for &(axis, way) in &axes {
            let read =
                move |Moment { world, .. }: &Moment| match body.map(|it| world.scene().find(it)) {
                    Some(Some(index)) => kind.of(world.body(index), pivot).dot(way),
                    Some(None) => f64::NAN,
                    None => kind.of_all(world, pivot).dot(way),
                };
            let line = Line::new(format!("{owner} {axis}").trim_end().into(), read);
            lines.push(Line { body: body.and_then(|name| scene.find(name)), ..line });
        }
    }
    lines
}
