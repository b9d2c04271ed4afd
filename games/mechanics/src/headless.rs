//! The trace and the plot.

use pocketcade_bodies::{Vector, World};
use pocketcade_command::headless::View;
use pocketcade_console::Console;
use pocketcade_export::scene::{Figure, Path, Scene, Snapshot};

use crate::game::Mechanics;
use crate::run::Moment;
use crate::words::printable;
use crate::{figures, trace};

/// More paths than this would hide each other.
const MOST_PATHS: usize = 8;
/// The chart's width over its height, at which a metre is as long each way.
const ASPECT: f64 = 1.26;
const LINK: [u8; 3] = [24, 28, 40];

pub(super) const VIEW: View = View {
    table: |console| now(console).map(trace::table),
    row: |console, table| {
        console.playing::<Mechanics>().map(|game| trace::row(game.run.now(), game.sight, table))
    },
    snapshot: |console| {
        let world = now(console)?.world.clone();
        let centres = world.moving_bodies().take(MOST_PATHS).map(|(_, it)| it.centre()).collect();
        Some(Snapshot { centres, draw: Box::new(move |paths| scene(&world, paths)) })
    },
    energies: ["kinetic", "elastic", "gravity", "lost", "total"],
    frame_time: 1.0 / 60.0,
};

fn now(console: &Console) -> Option<&Moment> {
    console.playing::<Mechanics>().map(|game| game.run.now())
}

fn scene(world: &World, paths: &[Path]) -> Scene {
    let (room, colour) = (world.scene().room, |index| figures::colour(world, index));
    let width = room.x.max(room.y * ASPECT);
    let followed = || world.moving_bodies().zip(paths);
    let links = figures::rigging(world, width / 500.0).map(|link| Figure::Line(link, LINK));
    let trails = followed().map(|((i, _), path)| Figure::Line(path.points.clone(), colour(i)));
    let bodies =
        world.bodies().zip(0..).map(|(it, i)| Figure::Polygon(figures::edge(it), colour(i)));
    let names = followed()
        .map(|((_, it), _)| Figure::Label(it.centre(), printable(&it.description().name)));
    Scene {
        title: "Paths of the centres, and the bodies at the end".into(),
        unit: "m",
        view: [Vector::ZERO, Vector::new(width, width / ASPECT)],
        walls: [Vector::ZERO, room],
        figures: links.chain(trails).chain(bodies).chain(names).collect(),
    }
}
