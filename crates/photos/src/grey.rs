//! A whole picture without its colours, for a program to read.

/// How the files of pictures begin: JPEG, PNG, GIF, and the container of WebP.
const STARTS: [&[u8]; 4] = [b"\xFF\xD8\xFF", b"\x89PNG", b"GIF8", b"RIFF"];
const HEIC_BRANDS: [&[u8]; 5] = [b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypmif1", b"ftypmsf1"];

/// Levels from black to white, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grey {
    /// The pixels in a row.
    pub width: usize,
    /// One for each pixel.
    pub levels: Vec<u8>,
}

/// Whether a file with this `start` is meant as a picture, of whatever kind.
pub fn is_picture(start: &[u8]) -> bool {
    STARTS.iter().any(|known| start.starts_with(known)) || is_heic(start)
}

/// Whether a file with this `start` is in Apple's format.
pub fn is_heic(start: &[u8]) -> bool {
    start.get(4..12).is_some_and(|brand| HEIC_BRANDS.contains(&brand))
}
