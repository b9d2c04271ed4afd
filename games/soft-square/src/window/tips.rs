//! What to try next. A tip is chosen by how things stand, so that none goes stale.

use egui::{Align2, Rect, Stroke, Ui, pos2, vec2};
use pocketcade_ui::theme::{GOLD, PAPER};
use pocketcade_ui::widgets::Text;
use pocketcade_ui::words::say;

use super::field::Camera;
use super::{Bench, point};
use crate::keys::Menu;
use crate::picture::HEIGHT;
use crate::switches::Effect;
use crate::variant::Requirement;

/// A tip would cover a narrower playfield.
const LEAST_FIELD: f32 = 180.0;

/// Marks what can be pulled, and a square that is easy to overlook.
pub(super) fn ring(
    ui: &Ui,
    whole: Camera,
    lens: Option<Camera>,
    bench: &Bench,
    invites_pull: bool,
) {
    let (now, view, ring) = (bench.game.shown(), whole.view, Stroke::new(2.0, GOLD));
    let is_untouched = !bench.game.world.running && bench.game.menu == Menu::Idle;
    if bench.game.world.body.soft && invites_pull && !bench.game.is_moving() {
        let camera = lens.unwrap_or(whole);
        for corner in now.body.positions {
            let centre = camera.view * point(corner);
            ui.painter_at(camera.rect).circle_stroke(centre, 6.0 * camera.view.scaling, ring);
        }
    }
    if whole.is_tiny() || is_untouched && !bench.game.world.body.soft {
        // Around a square that lies at a wall, it still ends within the frame.
        let radius = (0.75 * f32::from(bench.game.world.body.side) + 12.0) * view.scaling;
        ui.painter_at(whole.rect).circle_stroke(view * point(now.body.centre()), radius, ring);
    }
}

/// Writes the tip on the playfield, unless it has a `strip` of its own.
pub(super) fn write(
    ui: &mut Ui,
    whole: Camera,
    strip: Option<Rect>,
    bench: &Bench,
    invites_pull: bool,
) {
    let Some(tip) = tip(bench, invites_pull) else { return };
    if let Some(strip) = strip {
        Text::new(tip, 13.0).wrapped(ui, strip, Align2::LEFT_CENTER);
        return;
    }
    if whole.rect.width() < LEAST_FIELD {
        return;
    }
    let view = whole.view;
    // In the half of the field where the square does not start, and clear of the magnifier.
    let (room, align) = if bench.game.world.options.start.y < f64::from(HEIGHT) / 2.0 {
        (Rect::from_min_size(pos2(40.0, 348.0), vec2(560.0, 100.0)), Align2::CENTER_BOTTOM)
    } else {
        (Rect::from_min_size(pos2(40.0, 32.0), vec2(330.0, 100.0)), Align2::LEFT_TOP)
    };
    let size = (20.0 * view.scaling).clamp(13.0, 28.0);
    Text::new(tip, size).colour(PAPER.gamma_multiply(0.85)).wrapped(ui, view * room, align);
}

fn tip(bench: &Bench, invites_pull: bool) -> Option<String> {
    let (world, scene) = (&bench.game.world, bench.game.scene);
    let variant = |of| world.options.variant.letter(of).map_or("all".into(), |it| it.to_string());
    let effects = world.effects_on();
    let is_plain = effects.is_empty() && !world.body.soft;
    let lesson = scene.map(|scene| say!("square-scene-lesson", number = scene.number()));
    Some(match (bench.game.menu, scene.map(|scene| scene.number()), &effects[..]) {
        (Menu::Colour(_), ..) => say!("lab-tip-colour", variant = variant(Requirement::Colour)),
        (Menu::Move(_), ..) => say!("lab-tip-move", variant = variant(Requirement::Move)),
        (_, Some(1), _) => say!("lab-tip-open-colour"),
        (_, Some(3), _) => say!("lab-tip-open-move"),
        (_, Some(4), _) => say!("lab-tip-resize", variant = variant(Requirement::Resize)),
        (_, Some(5..=8), _) if !world.running => say!("lab-tip-launch"),
        (_, Some(5), _) if is_plain && world.dial != 0 => lesson?,
        (_, Some(6), _) if is_plain => lesson?,
        (_, Some(7), [Effect::Gravity]) => say!("lab-tip-gravity"),
        (_, Some(7), [Effect::Loss]) => say!("lab-tip-loss"),
        (_, Some(7), [Effect::Drag]) => say!("lab-tip-drag"),
        (_, Some(7), [_, _, _]) => lesson?,
        (_, Some(8), _) if world.body.soft => lesson?,
        (_, Some(2), _) if !world.running && !world.body.soft => lesson?,
        _ if !invites_pull => return None,
        _ if world.body.soft => say!("lab-tip-pull"),
        _ if world.running => say!("lab-tip-soften"),
        _ => say!("lab-tip-first"),
    })
}
