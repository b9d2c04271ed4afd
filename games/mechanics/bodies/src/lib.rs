//! Rigid and soft bodies in a plane, with every joule accounted for.
//!
//! A [`Scene`] describes a room with bodies, links and tracks, and a [`World`] moves it on by one
//! frame at a time. Units are metres, kilograms and seconds, y is up, and angles are degrees
//! counter-clockwise. The same calls give the same bits on every platform.
//!
//! ```
//! use pocketcade_bodies::{Body, Scene, Shape, Vector, World};
//!
//! let mut scene = Scene::default();
//! scene.bodies.push(Body::new("ball", Shape::Disc { radius: 0.1 }, Vector::new(1.0, 4.0)));
//! let mut world = World::new(&scene)?;
//! for _ in 0..30 {
//!     world.tick();
//! }
//! let fallen = 4.0 - world.body(0).centre().y;
//! assert!((fallen - 9.81 * 0.5 * 0.5 / 2.0).abs() < 1e-12);
//! # Ok::<(), pocketcade_bodies::SceneError>(())
//! ```

#![no_std]

extern crate alloc;

mod collision;
mod dynamics;
mod edit;
mod envelope;
mod geometry;
mod hand;
mod joints;
mod ledger;
mod model;
mod passage;
mod scene;
mod setup;
mod soft;
mod state;
mod view;
mod world;

pub use dynamics::Stop;
pub use joints::Force;
pub use ledger::Energy;
pub use model::FRAME_RATE;
pub use passage::{Fall, Passage};
pub use pocketcade_vector::Vector;
pub use scene::{
    Body, Drive, End, Hinge, Item, Leg, Link, Look, Piece, Rod, Rope, Scene, SceneError, Shape,
    Soft, Spring, Track,
};
pub use view::{BodyView, LinkView, Patch, Strand};
pub use world::World;

/// Recordings name it, and only the same version checks their hashes. It must be raised by any
/// change to the bits that a scene gives.
pub const VERSION: u32 = 2;
