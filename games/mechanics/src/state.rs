//! The game as JSON.

use pocketcade_bodies::{Stop, World};
use pocketcade_console::program::merged;
use serde_json::{Value, json};

use crate::game::Mechanics;
use crate::quantity::{MOTION, OF_SCENE, Quantity};
use crate::words::{printable, to_figures};

/// What `pocketcade run` prints, but for `game` and `frame`.
pub(crate) fn state(game: &Mechanics) -> Value {
    let (world, now) = (game.world(), game.run.now());
    let whole = |quantity| game.sight.read(now, None, quantity);
    let energies = OF_SCENE[2..].iter().map(|&(name, quantity)| (name, whole(quantity)));
    let predictions = game.setup.lesson.predictions.iter().enumerate().map(|(index, it)| {
        let own = json!({"name": it.name, "law": it.law, "unit": it.unit, "predicted": it.value, "measured": now.measured(index)});
        merged(own, game.setup.has_unchecked_formulas().then(|| json!({"checked": false})).into())
    });
    let predictions: Value = match &game.homework {
        None => predictions.collect(),
        Some(homework) => Value::from_iter(homework.predictions().map(|(name, unit, shown)| {
            let measured = shown.and_then(|index| now.measured(index));
            json!({"name": name, "law": null, "unit": unit, "predicted": null, "measured": measured})
        })),
    };
    let links = world.scene().links().filter_map(|link| {
        let name = printable(world.scene().name_of(link)?);
        Some((name, json!({"force": whole(Quantity::Force(link))})))
    });
    json!({
        "time": world.time(),
        "running": game.is_running(),
        "stopped": stopped(world),
        "momentum": [whole(Quantity::MomentumX), whole(Quantity::MomentumY)],
        "angular_momentum": whole(Quantity::AngularMomentum),
        "bodies": Value::from_iter((0..world.scene().bodies.len()).map(|index| body(game, index))),
        "links": Value::from_iter(links),
        "energy": Value::from_iter(energies),
        "predictions": predictions,
        "table": game.notebook.stored(),
        "sweep": game.notebook.progress().map(|[done, total]| json!({"done": done, "total": total})),
    })
}

fn body(game: &Mechanics, index: usize) -> Value {
    let (body, sight) = (game.world().body(index), game.sight);
    let mut state = json!({"name": printable(&body.description().name)});
    for &(name, quantity) in MOTION {
        state[name] = sight.read(game.run.now(), Some(index), quantity).into();
    }
    let outline = body.outline();
    if !outline.is_empty() && sight.shows_places() {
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
