//! Where bodies have been: a strobe's dots, and the areas that an orbit sweeps.

use std::f64::consts::TAU;

use egui::{Mesh, Painter};
use pocketcade_bodies::World;
use pocketcade_ui::theme::{GOLD, TEAL, rgb};

use super::camera::Camera;
use crate::figures;
use crate::game::Mechanics;
use crate::run::Run;

/// A trail has a dot for every this many frames, which is a tenth of a second at the usual pace.
const STROBE: u64 = 6;
/// How many frames back it reaches, in a room and along an orbit.
const LENGTHS: [u64; 2] = [240, 1500];
/// How many frames each swept area takes.
const SECTOR: u64 = 30;

pub(super) fn dots(painter: &Painter, camera: Camera, game: &Mechanics) {
    let is_space = figures::is_space(game.world().scene());
    let (radius, length) =
        (if is_space { 1.1 } else { 1.7 } * camera.line(), LENGTHS[usize::from(is_space)]);
    let trail = |run: &Run, first: u64, last: u64, strength: f32| {
        let worlds = run.moments().map(|moment| &moment.world);
        let is_dot = |frame| frame % STROBE == 0 && (first..=last).contains(&frame);
        for world in worlds.filter(|it| is_dot(it.frame())) {
            for (index, body) in world.moving_bodies() {
                let colour = rgb(figures::colour(world, index)).gamma_multiply(strength);
                painter.circle_filled(camera.at(body.centre()), radius, colour);
            }
        }
    };
    let now = game.world().frame();
    let first = now.saturating_sub(length);
    game.earlier_run.iter().for_each(|run| trail(run, first, first + length, 0.25));
    trail(&game.run, first, now, 0.85);
}

/// Shades what the line from the heaviest body to the next has swept in equal times, over its last
/// turn.
pub(super) fn areas(painter: &Painter, camera: Camera, game: &Mechanics) {
    let now = game.world();
    let mass = |index: &usize| now.scene().bodies[*index].mass;
    let count = now.scene().bodies.len();
    let Some(sun) = (0..count).max_by(|a, b| mass(a).total_cmp(&mass(b))) else { return };
    let Some((planet, _)) = now.moving_bodies().find(|(index, _)| *index != sun) else { return };
    let worlds =
        game.run.moments().map(|it| &it.world).rev().skip_while(|it| it.frame() > now.frame());
    let worlds = worlds.take_while(|world| world.scene().bodies.len() == count);
    let arm = |world: &World| world.body(planet).centre() - world.body(sun).centre();
    let (mut mesh, mut turned, centre) = (Mesh::default(), 0.0, now.body(sun).centre());
    for (later, earlier) in worlds.clone().zip(worlds.skip(1)) {
        let [from, to] = [earlier, later].map(arm);
        turned += from.cross(to).atan2(from.dot(to)).abs();
        if turned > TAU {
            break;
        }
        let fill = [GOLD, TEAL][(earlier.frame() / SECTOR % 2) as usize].gamma_multiply(0.3);
        let first = mesh.vertices.len() as u32;
        for corner in [centre, centre + from, centre + to] {
            mesh.colored_vertex(camera.at(corner), fill);
        }
        mesh.add_triangle(first, first + 1, first + 2);
    }
    painter.add(mesh);
}
