//! What the reader hands to the screen, as bytes, since on the page it is a module of its own.

use serde::{Deserialize, Serialize};

use crate::{Plane, Reading, read, read_within};

/// The longer side of a preview, in pixels.
const PREVIEW: f32 = 640.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    pub reading: Option<Reading>,
    /// The whole picture, in which a person can mark the grid: its width, and its levels.
    pub preview: (usize, Vec<u8>),
}

impl Finding {
    /// Reads a picture that has `levels` in rows of this `width`. `corners` are none, or x and y of
    /// each of the grid's, as shares of the picture's width and height.
    pub fn encode(width: usize, levels: &[u8], corners: &[f32]) -> Vec<u8> {
        let picture = Plane::of_bytes(width, levels);
        let reading = match corners.as_chunks().0.first_chunk() {
            Some(&corners) => read_within(&picture, corners),
            None => read(&picture),
        };
        let small = picture.shrunk((picture.width.max(picture.height) as f32 / PREVIEW).max(1.0));
        let preview =
            (small.width, small.levels.iter().map(|level| (255.0 * level) as u8).collect());
        postcard::to_allocvec(&Self { reading, preview }).unwrap_or_default()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
