//! The game as JSON.

use pocketcade_bodies::{BodyView, Stop, World};
use pocketcade_console::program::merged;
use serde_json::{Value, json};

use crate::game::Mechanics;
use crate::quantity::OF_SCENE;
use crate::words::{printable, to_figures};

/// What `pocketcade run` prints, but for `game` and `frame`.
pub(crate) fn state(game: &Mechanics) -> Value {
    let (world, now) = (game.world(), game.run.now());
    let energies = OF_SCENE[2..].iter().map(|&(name, quantity)| (name, now.read(None, quantity)));
    let predictions = game.setup.lesson.predictions.iter().enumerate().map(|(index, it)| {
        let own = json!({"name": it.name, "law": it.law, "unit": it.unit, "predicted": it.value, "measured": now.measured(index)});
        merged(own, game.setup.has_unchecked_formulas().then(|| json!({"checked": false})).into())
    });
    let links = world.scene().links().filter_map(|link| {
        let name = printable(world.scene().name_of(link)?);
        Some((name, json!({"force": world.link(link).force()})))
    });
    json!({
        "time": world.time(),
        "running": game.is_running(),
        "stopped": stopped(world),
        "momentum": [world.momentum().x, world.momentum().y],
        "angular_momentum": world.angular_momentum(),
        "bodies": Value::from_iter(world.bodies().map(body)),
        "links": Value::from_iter(links),
        "energy": Value::from_iter(energies),
        "predictions": Value::from_iter(predictions),
        "table": game.notebook.stored(),
        "sweep": game.notebook.progress().map(|[done, total]| json!({"done": done, "total": total})),
    })
}

fn body(body: BodyView<'_>) -> Value {
    let (centre, velocity, outline) = (body.centre(), body.velocity(), body.outline());
    let mut state = json!({
        "name": printable(&body.description().name),
        "x": centre.x, "y": centre.y, "vx": velocity.x, "vy": velocity.y,
        "angle": body.angle(), "spin": body.spin(),
    });
    if !outline.is_empty() {
        state["outline"] = outline.iter().map(|point| json!([point.x, point.y])).collect();
    }
    state
}

/// Scripts read it, so it is plain English with the body's own name.
fn stopped(world: &World) -> Option<String> {
    let name = |index| printable(&world.body(index).description().name);
    Some(match world.stopped()? {
        Stop::TooFast(index) => {
            format!("{} would pass {} m/s", name(index), to_figures(world.speed_limit(), 3))
        }
        Stop::Overlap(index) => format!("{} would sink into what it touches", name(index)),
        Stop::Crushed(index) => format!("{} would be crushed flat", name(index)),
        Stop::BadDrive => "the formula of a force or a torque gives no number".into(),
        Stop::Inexact => "the energy would not add up".into(),
        Stop::TooHard => "the next frame would take too long".into(),
    })
}
