//! A player's photos, shrunk to small squares or made grey.

#[cfg(not(target_arch = "wasm32"))]
mod files;
mod grey;
#[cfg(not(target_arch = "wasm32"))]
mod shrink;

use std::hash::Hasher;
use std::io;
use std::sync::Arc;

#[cfg(not(target_arch = "wasm32"))]
pub use self::files::{Shrinking, list_folder};
pub use self::grey::{Grey, is_heic, is_picture};
#[cfg(not(target_arch = "wasm32"))]
pub use self::shrink::png;

/// All that is kept of a photo: the pixels of an upright square, as a JPEG with no metadata.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo {
    jpeg: Arc<[u8]>,
    id: u64,
}

/// Why a file gives no photo.
#[derive(Debug)]
pub enum PhotoError {
    /// It cannot be read.
    Io(io::Error),
    /// It is cut short, or is not what its name says.
    Damaged,
    /// It is in Apple's format.
    Heic,
    /// It has this many pixels, which is more than [`Photo::MOST_PIXELS`].
    TooManyPixels(u64),
    /// The file is over [`Photo::LARGEST_FILE_MIB`].
    TooLarge,
}

impl Photo {
    /// The most pixels that a photo may have. It admits a camera that is sold as 50 megapixels.
    pub const MOST_PIXELS: u64 = 8192 * 6144;
    /// The size of the largest file that is read.
    pub const LARGEST_FILE_MIB: u64 = 200;
    /// The most pixels along a shrunk photo's side.
    pub const SIDE: u32 = 384;
    /// A shrunk photo is stored at the first of these JPEG qualities that keeps it small.
    pub const QUALITIES: [u8; 4] = [82, 65, 45, 20];
    /// The size that [`QUALITIES`](Self::QUALITIES) aims for.
    pub const SMALL_BYTES: usize = 40_000;

    /// The photo that has already been shrunk to `jpeg`.
    pub fn of_jpeg(jpeg: impl Into<Arc<[u8]>>) -> Self {
        let (jpeg, mut hash) = (jpeg.into(), fnv::FnvHasher::default());
        hash.write(&jpeg);
        Self { jpeg, id: hash.finish() }
    }

    /// What a deck knows it by: a hash of its bytes.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Its bytes.
    pub fn jpeg(&self) -> &[u8] {
        &self.jpeg
    }
}
