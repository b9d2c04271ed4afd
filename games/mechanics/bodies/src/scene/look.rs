//! What a body is drawn as.

/// What a body is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Look {
    Ball,
    Bead,
    Block,
    Bullet,
    Cart,
    Crate,
    Earth,
    Hoop,
    Moon,
    Planet,
    Plank,
    Pulley,
    Satellite,
    Star,
    Weight,
    Wheel,
}

impl Look {
    /// Every look, with its name in a scene file.
    pub const NAMED: &[(&str, Look)] = &[
        ("ball", Look::Ball),
        ("bead", Look::Bead),
        ("block", Look::Block),
        ("bullet", Look::Bullet),
        ("cart", Look::Cart),
        ("crate", Look::Crate),
        ("earth", Look::Earth),
        ("hoop", Look::Hoop),
        ("moon", Look::Moon),
        ("planet", Look::Planet),
        ("plank", Look::Plank),
        ("pulley", Look::Pulley),
        ("satellite", Look::Satellite),
        ("star", Look::Star),
        ("weight", Look::Weight),
        ("wheel", Look::Wheel),
    ];
}
