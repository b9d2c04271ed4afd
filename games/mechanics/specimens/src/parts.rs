//! Short ways to write a scene's parts.

use pocketcade_bodies::{Body, End, Rope, Scene, Shape, Soft, Vector};

/// A vector.
pub fn xy(x: f64, y: f64) -> Vector {
    Vector::new(x, y)
}

/// The unit vector at this angle.
pub fn heading(degrees: f64) -> Vector {
    Vector::from_angle(degrees.to_radians())
}

/// The `value` after a `change`.
pub fn with<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}

/// An ideal disc of 1 kg.
pub fn disc(name: &str, radius: f64, at: Vector) -> Body {
    Body::new(name, Shape::Disc { radius }, at)
}

/// An ideal box of 1 kg.
pub fn block(name: &str, size: Vector, at: Vector) -> Body {
    Body::new(name, Shape::Box { size }, at)
}

/// A soft box of half a metre and 25 kg.
pub fn jelly(name: &str, at: Vector) -> Body {
    with(block(name, xy(0.5, 0.5), at), |it| (it.mass, it.soft) = (25.0, Some(Soft::new(3e4))))
}

/// The same body, fixed.
pub fn fixed(body: Body) -> Body {
    Body { fixed: true, ..body }
}

/// The same body with another mass.
pub fn weighing(mass: f64, body: Body) -> Body {
    Body { mass, ..body }
}

/// The centre of a body.
pub fn end(name: &str) -> End {
    End::Body(name.into())
}

/// A point of a body.
pub fn on(name: &str, at: Vector) -> End {
    End::On { body: name.into(), at }
}

/// A taut rope around these discs.
pub fn rope(from: End, around: &[&str], to: End) -> Rope {
    Rope { around: around.iter().map(|&name| name.into()).collect(), ..Rope::new(from, to) }
}

/// The usual room with these bodies.
pub fn room(bodies: impl IntoIterator<Item = Body>) -> Scene {
    with(Scene::default(), |scene| scene.bodies.extend(bodies))
}

/// A room of 100 m with these bodies.
pub fn hall(bodies: impl IntoIterator<Item = Body>) -> Scene {
    Scene { room: xy(100.0, 100.0), ..room(bodies) }
}

/// The same scene with no gravity.
pub fn weightless(scene: Scene) -> Scene {
    Scene { gravity: 0.0, ..scene }
}
