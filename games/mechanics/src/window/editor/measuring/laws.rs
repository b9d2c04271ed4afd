//! The formulas of a school course, and the measurements that each one predicts.
//!
//! They name the scene's own numbers, such as `rod1.length`, so they follow every slider and edit.

use pocketcade_console::program::Value;

/// Each line has where it holds, what is measured and when, the law as a textbook writes it, and
/// its value. `{B}` is the body, `{O}` the ramp under it or the weight at its rope's other end,
/// `{L}` its link, `#` the moment's number, and the rest are in [`SHORTHANDS`].
const LAWS: &str = "\
pendulum | period | swing | T = 2π √(L/g) | 2 * pi * sqrt({L}.length / {g})
pendulum | period | swing | T = 2π √(L/g) (1 + α²/16 + …) | 2 * pi * sqrt({L}.length / {g}) / agm(1, cos({L}.swing / 2))
pendulum | speed | lowest | v = √(2gL (1 − cos α)) | sqrt(2 * {g} * {L}.length * (1 - cos({L}.swing)))
pendulum | tension | lowest | F = mg (3 − 2 cos α) | {B}.mass * {g} * (3 - 2 * cos({L}.swing))
spring | period | swing bob | T = 2π √(m/k) | 2 * pi * sqrt({B}.mass / {L}.stiffness)
spring | stretch | lowest | x = 2mg/k | 2 * {B}.mass * {g} / {L}.stiffness
atwood | acceleration | after gone | a = (m₁ − m₂) g / (m₁ + m₂) | abs({B}.mass - {O}.mass) * {g} / ({B}.mass + {O}.mass)
atwood | tension | after gone | F = 2m₁m₂g / (m₁ + m₂) | 2 * {B}.mass * {O}.mass * {g} / ({B}.mass + {O}.mass)
ramp | acceleration | after gone | a = g (sin α − μ cos α) | {a}
ramp | time | gone | t = √(2s / g (sin α − μ cos α)) | sqrt(2 * # / ({a}))
ramp | speed | gone | v = √(2sg (sin α − μ cos α)) | sqrt(2 * # * {a})
ramp | speed | after | v = gt (sin α − μ cos α) | # * {a}
ramp | distance | after | s = ½ gt² (sin α − μ cos α) | #^2 * {a} / 2
ramp roller | normal | after gone | N = mg cos α | {B}.mass * {g} * cos({O}.angle0)
ramp | friction | after gone | F = μmg cos α | {mu} * {B}.mass * {g} * cos({O}.angle0)
roller | acceleration | after gone | a = ⅔ g sin α | 2 / 3 * {g} * abs(sin({O}.angle0))
floor | acceleration | after gone | a = F/m − μg | abs({B}.push / {B}.mass - {B}.mu * {g})
floor | distance range | stops | s = v² / 2μg | {B}.speed0^2 / (2 * {B}.mu * {g})
floor | time | stops | t = v / μg | {B}.speed0 / ({B}.mu * {g})
floor | normal | after gone | N = mg | {B}.mass * {g}
floor | friction | after gone | F = μmg | {B}.mu * {B}.mass * {g}
fall | time | lands | t = √(2h/g) | sqrt(2 * {B}.bottom0 / {g})
fall | speed | lands | v = √(2gh) | sqrt(2 * {g} * {B}.bottom0)
fall | speed | after | v = gt | {g} * #
fall | distance | after | s = ½ gt² | {g} * #^2 / 2
fall | energy | lands | E = mgh | {B}.mass * {g} * {B}.bottom0
fall | momentum | after | p = mgt | {B}.mass * {g} * #
fall throw launch | acceleration | after gone highest | a = g | {g}
throw launch | time | lands | t = (v sin α + √(v² sin² α + 2gh)) / g | {flight}
throw launch | range | lands | R = v cos α (v sin α + √(v² sin² α + 2gh)) / g | abs({B}.vx0) * {flight}
launch | range | lands | R = v² sin 2α / g | 2 * abs({B}.vx0) * {B}.vy0 / {g}
throw launch | speed | lands | v = √(v₀² + 2gh) | sqrt({B}.speed0^2 + 2 * {g} * {B}.bottom0)
throw launch | height | highest | H = h + (v sin α)² / 2g | {B}.bottom0 + {B}.vy0^2 / (2 * {g})
throw launch | time | highest | t = v sin α / g | {B}.vy0 / {g}";

/// Each may use the later ones.
pub(super) const SHORTHANDS: [(&str, &str); 4] = [
    ("{flight}", "({B}.vy0 + sqrt({B}.vy0^2 + 2 * {g} * {B}.bottom0)) / {g}"),
    ("{a}", "{g} * max(abs(sin({O}.angle0)) - {mu} * cos({O}.angle0), 0)"),
    ("{mu}", "max({B}.mu, {O}.mu)"),
    ("{g}", "room.gravity"),
];

#[derive(Clone, Copy, PartialEq)]
pub(in crate::window::editor) struct Law {
    pub(in crate::window::editor) written: &'static str,
    pub(super) value: &'static str,
}

/// The laws for these keys of a setting, of what is measured and of when.
pub(super) fn laws(keys: [&str; 3]) -> Vec<Law> {
    let law = |line: &'static str| {
        let mut cells = line.split(" | ");
        let suits =
            keys.iter().zip(&mut cells).all(|(key, all)| all.split(' ').any(|it| it == *key));
        Some(Law { written: cells.next()?, value: cells.next()? }).filter(|_| suits)
    };
    LAWS.lines().filter_map(law).collect()
}

/// Whether it is one of these, and not one that someone has typed.
pub(super) fn has(written: &Value) -> bool {
    LAWS.split(" | ").any(|cell| written == cell)
}

#[cfg(test)]
pub(super) fn count() -> usize {
    LAWS.lines().count()
}
