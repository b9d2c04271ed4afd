//! Figures, a scene's own words, and the engine's refusals and stops, as messages.

use pocketcade_bodies::{Item, SceneError, Stop, World};
use pocketcade_words::{Argument, Message, message};

use crate::prefix::Prefixed;

/// A value to about four figures, in the multiple of its unit that suits it.
pub(crate) fn figure(value: f64, unit: &str) -> Message {
    let unit = Prefixed::new(value, unit);
    match (value / unit.size).abs() {
        // A unit that takes no prefix would lose its figures.
        1e-6..0.01 => with_unit(Argument::Decimal(format!("{:.3e}", value / unit.size)), &unit),
        _ => figure_in(value, &unit),
    }
}

/// A value in this multiple of its unit, to at most three decimals and about four figures.
pub(crate) fn figure_in(value: f64, unit: &Prefixed) -> Message {
    let value = value / unit.size;
    if !value.is_finite() {
        return Message::verbatim("…");
    }
    let places = [10.0, 100.0, 1000.0].iter().filter(|bound| value.abs() < **bound).count();
    with_unit(Argument::decimal(if value.abs() < 5e-4 { 0.0 } else { value }, places), unit)
}

/// The scene's time, in a unit that suits its pace from the first frame.
pub(crate) fn clock(world: &World) -> Message {
    figure_in(world.time(), &Prefixed::new(world.time().max(world.scene().pace), "s"))
}

/// A value that was chosen, with its unit and all of its digits.
pub(crate) fn setting(value: f64, unit: &str) -> Message {
    let unit = Prefixed::new(if value.abs() < 1e5 { 1.0 } else { value }, unit);
    significant(value, &unit, 15)
}

/// A value to at most three figures, for a label.
pub(crate) fn brief(value: f64, unit: &str) -> Message {
    significant(value, &Prefixed::new(value, unit), 3)
}

/// A value in this multiple of its unit, to at most this many `figures`.
pub(crate) fn significant(value: f64, unit: &Prefixed, figures: usize) -> Message {
    let rounded = format!("{:.*e}", figures - 1, value / unit.size).parse().unwrap_or(value);
    with_unit(exact(rounded + 0.0), unit)
}

fn with_unit(value: Argument, unit: &Prefixed) -> Message {
    message!("mechanics-figure", value = value, unit = &*unit.suffix)
}

/// A scene's text. The ready scenes' start with `@`, and name a phrase that each language has.
pub(crate) fn phrase(text: &str) -> Message {
    let plain = plain(text);
    match text.strip_prefix('@') {
        Some(key) => message!("mechanics-phrase", key = key, text = plain),
        None => Message::verbatim(plain),
    }
}

/// A body's name on screen. Those of the ready scenes are translated.
pub(crate) fn body_name(name: &str) -> Message {
    let name = plain(name);
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let number = format!(" {}", &name[stem.len()..]);
    let stem = stem.trim_end().replace(' ', "-");
    message!("mechanics-body", stem = stem, number = number.trim_end(), name = name)
}

/// The same in quotes. Only a short, plain word can be the name of a ready scene's body.
pub(crate) fn quoted_body(name: &str) -> Message {
    let is_plain = name.len() < 40 && !name.contains(|it: char| !matches!(it, ' '..='~'));
    if is_plain { message!("quoted", text = body_name(name)) } else { Message::quoted(name) }
}

/// Without what a terminal would obey, and short enough for a screen.
pub(crate) fn plain(text: &str) -> String {
    printable(text).chars().take(400).collect()
}

/// With a space for each control character, and for the two that XML forbids besides.
pub(crate) fn printable(text: &str) -> String {
    text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}'),
        " ",
    )
}

pub(crate) fn item(item: &Item) -> Message {
    match item {
        Item::Body(name) => message!("scene-item-body", name = quoted_body(name)),
        Item::Spring(number) => message!("scene-item-spring", number = *number),
        Item::Rod(number) => message!("scene-item-rod", number = *number),
        Item::Rope(number) => message!("scene-item-rope", number = *number),
        Item::Hinge(number) => message!("scene-item-hinge", number = *number),
        Item::Track(number) => message!("scene-item-track", number = *number),
        Item::Scene => message!("scene-item-scene"),
    }
}

/// The nearest number with so many significant figures.
pub(crate) fn to_figures(value: f64, figures: usize) -> f64 {
    format!("{value:.*e}", figures - 1).parse().unwrap_or(value) + 0.0
}

pub(crate) fn exact(value: f64) -> Argument {
    let is_plain = value == 0.0 || (1e-6..1e9).contains(&value.abs());
    Argument::Decimal(if is_plain { value.to_string() } else { format!("{value:e}") })
}

pub(crate) fn refusal(error: SceneError) -> Message {
    let quoted = |name: String| quoted_body(&name);
    let rounded = |value| exact(to_figures(value, 6));
    match error {
        // A bound this small only keeps the number above zero.
        SceneError::Range { item: it, field, value, low, .. }
            if value <= 0.0 && low > 0.0 && low <= 1e-6 =>
        {
            message!(
                "scene-not-positive",
                item = item(&it),
                field = field,
                label = message!("mechanics-field", name = field),
                value = exact(value)
            )
        }
        SceneError::Range { item: it, field, value, low, high } => message!(
            "scene-range",
            item = item(&it),
            field = field,
            label = message!("mechanics-field", name = field),
            value = exact(value),
            low = rounded(low),
            high = rounded(high)
        ),
        SceneError::TooMany { things, count, most } => {
            let things = things.replace(' ', "-");
            message!("scene-too-many", things = things, count = count, most = most)
        }
        SceneError::Nameless { number } => message!("scene-nameless", number = number),
        SceneError::SameName { name } => message!("scene-same-name", name = quoted(name)),
        SceneError::FixedYetMoving { name } => message!("scene-fixed-moving", name = quoted(name)),
        SceneError::TooFast { name, speed, most } => {
            message!(
                "scene-too-fast",
                name = quoted(name),
                speed = rounded(speed),
                most = rounded(most)
            )
        }
        SceneError::NoSuchBody { item: it, name } => {
            message!("scene-no-body", item = item(&it), name = quoted(name))
        }
        SceneError::Loop { item: it, name } => {
            message!("scene-loop", item = item(&it), name = quoted(name))
        }
        SceneError::Misfit { item: it, length, distance } => {
            let (length, distance) = (exact(length), rounded(distance));
            message!("scene-rod-misfit", item = item(&it), length = length, distance = distance)
        }
        SceneError::Overlap { first, second, depth } => {
            let depth = figure(depth, "m");
            message!("scene-overlap", first = quoted(first), second = quoted(second), depth = depth)
        }
        SceneError::Outside { name } => message!("scene-outside", name = quoted(name)),
        SceneError::LinkName { item: it, name } => {
            message!("scene-link-name", item = item(&it), name = Message::quoted(&name))
        }
        SceneError::NotConvex { name } => message!("scene-not-convex", name = quoted(name)),
        SceneError::NotRigid { name, field } => {
            message!("scene-not-rigid", name = quoted(name), field = field)
        }
        SceneError::NotPulley { item: it, name } => {
            message!("scene-not-pulley", item = item(&it), name = quoted(name))
        }
        SceneError::NoSide { item: it, name } => {
            message!("scene-no-side", item = item(&it), name = quoted(name))
        }
        SceneError::InsidePulley { item: it, name } => {
            message!("scene-inside-pulley", item = item(&it), name = quoted(name))
        }
        SceneError::Jammed { item: it } => message!("scene-jammed", item = item(&it)),
        SceneError::EmptyTrack { item: it } => message!("scene-empty-track", item = item(&it)),
        SceneError::OnTrack { name, item: it, .. } => {
            message!("scene-on-track", item = item(&it), name = quoted(name))
        }
    }
}

/// Why a run stays at its last good frame, if it does.
pub(crate) fn stopped(world: &World) -> Option<Message> {
    let name = |index| quoted_body(&world.body(index).description().name);
    Some(match world.stopped()? {
        Stop::TooFast(index) => message!(
            "mechanics-stop-fast",
            name = name(index),
            most = setting(to_figures(world.speed_limit(), 3), "m/s")
        ),
        Stop::Overlap(index) => message!("mechanics-stop-overlap", name = name(index)),
        Stop::Crushed(index) => message!("mechanics-stop-crushed", name = name(index)),
        Stop::BadDrive => message!("mechanics-stop-drive"),
        Stop::Inexact => message!("mechanics-stop-inexact"),
        Stop::TooHard => message!("mechanics-stop-hard"),
    })
}
