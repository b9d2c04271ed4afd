//! What can be measured, and when.
//!
//! In these formulas `{B}` is a body, `{L}` a link, and `#` a number that the teacher types.

/// Something to measure.
#[derive(PartialEq)]
pub(in crate::window::editor) struct What {
    /// Among the words.
    pub(in crate::window::editor) key: &'static str,
    pub(super) name: &'static str,
    pub(super) unit: &'static str,
    pub(super) formula: &'static str,
}

/// A moment, at which its formula falls to zero.
#[derive(PartialEq)]
pub(in crate::window::editor) struct When {
    pub(in crate::window::editor) key: &'static str,
    /// Of its number, if it has one.
    pub(in crate::window::editor) unit: Option<&'static str>,
    pub(super) formula: &'static str,
}

const fn what(
    key: &'static str,
    name: &'static str,
    unit: &'static str,
    formula: &'static str,
) -> What {
    What { key, name, unit, formula }
}

const fn when(key: &'static str, unit: Option<&'static str>, formula: &'static str) -> When {
    When { key, unit, formula }
}

pub(in crate::window::editor) const WHATS: &[What] = &[
    what("time", "t", "s", "t"),
    what("period", "T", "s", "t"),
    what("speed", "v", "m/s", "{B}.speed"),
    what("acceleration", "a", "m/s²", "sqrt({B}.ax^2 + {B}.ay^2)"),
    what("distance", "s", "m", "sqrt(({B}.x - {B}.x0)^2 + ({B}.y - {B}.y0)^2)"),
    what("range", "R", "m", "abs({B}.x - {B}.x0)"),
    what("height", "H", "m", "{B}.bottom"),
    what("energy", "E", "J", "{B}.mass * {B}.speed^2 / 2"),
    what("momentum", "p", "kg·m/s", "{B}.mass * {B}.speed"),
    what("normal", "N", "N", "{B}.normal"),
    what("friction", "Ff", "N", "{B}.friction"),
    what("tension", "F", "N", "{L}.force"),
    what("stretch", "x", "m", "{L}.stretch"),
];

pub(in crate::window::editor) const WHENS: &[When] = &[
    when("after", Some("s"), "# - t"),
    when("lands", None, "{B}.bottom - 1e-6"),
    when("gone", Some("m"), "# - sqrt(({B}.x - {B}.x0)^2 + ({B}.y - {B}.y0)^2)"),
    when("passes", Some("m"), "(# - {B}.x) * (# - {B}.x0)"),
    when("highest", None, "{B}.vy"),
    when("lowest", None, "-{B}.vy"),
    when("turns", None, "({B}.x - {B}.x0) * {B}.vx + ({B}.y - {B}.y0) * {B}.vy"),
    when("stops", None, "{B}.speed - 1e-4"),
    // Both terms are zero whenever it is back where and as it began, whether or not at rest.
    when("swing", None, "({B}.x0 - {B}.x) * {B}.vx0 + ({B}.vx0 - {B}.vx) * {B}.ax0"),
    when("bob", None, "({B}.y0 - {B}.y) * {B}.vy0 + ({B}.vy0 - {B}.vy) * {B}.ay0"),
];

impl What {
    pub(in crate::window::editor) fn is_of_link(&self) -> bool {
        self.formula.contains("{L}")
    }
}

impl When {
    /// Whether a whole period has passed by then.
    pub(in crate::window::editor) fn is_cycle(&self) -> bool {
        matches!(self.key, "swing" | "bob")
    }
}
