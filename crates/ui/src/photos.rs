//! Where photos come from. The desktop and a browser each have codecs of their own.

use std::task::Poll;

use egui::{ColorImage, DroppedFileHandle};
use pocketcade_photos::{Photo, PhotoError};

/// Shrinks the player's photos in the background, and decodes the shrunk ones.
///
/// Like a [`Platform`](crate::Platform), it wakes the app when it has news.
pub trait Photos {
    /// Lets the player choose some. It must not wait.
    fn choose(&mut self);

    /// Takes the photos among `files`, and tells whether there were any.
    fn open_dropped(&mut self, files: &[DroppedFileHandle]) -> bool;

    /// What has happened since the last call.
    fn take_news(&mut self) -> Vec<PhotoNews>;

    /// Forgets the photos that are still to come.
    fn cancel(&mut self);

    /// The pixels of `photo`, or `None` if it is damaged. It is asked again while they are pending.
    fn pixels(&mut self, photo: &Photo) -> Poll<Option<ColorImage>>;
}

/// A step in bringing photos in.
#[derive(Debug)]
pub enum PhotoNews {
    /// So many more files will be reported, from the folder with this name if one was dropped.
    Coming(usize, Option<String>),
    /// The file with this name has been shrunk, or refused.
    Shrunk(String, Result<Photo, PhotoError>),
    /// No photos could be chosen, for this reason.
    Failed(String),
}

/// Like a [`Module`](crate::Module), but for a picture, which the platform decodes.
#[derive(Clone, Copy)]
pub struct PictureReader {
    /// The page's module that exports `read`.
    pub module: &'static str,
    /// A larger picture is shrunk to so many pixels first.
    pub longest_side: u32,
    /// Takes the pixels in a row, the grey levels of all rows, and numbers of the reader's own.
    #[cfg(not(target_arch = "wasm32"))]
    pub read: fn(usize, &[u8], &[f32]) -> Vec<u8>,
}

#[cfg(not(target_arch = "wasm32"))]
impl PictureReader {
    /// Decodes `file` and reads it, on this thread.
    pub fn run(self, file: &[u8], numbers: &[f32]) -> Result<Vec<u8>, PhotoError> {
        let grey = pocketcade_photos::Grey::decode(file, self.longest_side)?;
        Ok((self.read)(grey.width, &grey.levels, numbers))
    }
}
