//! Turns the bytes of a file into text.

mod lines;

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use pocketcade_words::{Message, message};

pub use self::lines::Lines;

const MIB: u64 = 1 << 20;

/// Why a text file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum TextError {
    /// The file could not be read.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    /// The file is larger than this many MiB.
    #[error("larger than the limit of {0} MiB")]
    TooLarge(u64),
    /// The file holds zero bytes, as UTF-16 with no byte-order mark and most other data do.
    #[error("this is not plain text; save it as UTF-8")]
    NotPlain,
    /// A line is wrong.
    #[error("line {line}: {cause}")]
    Line {
        /// Counted from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
}

impl From<TextError> for Message {
    fn from(error: TextError) -> Self {
        match error {
            TextError::Unreadable(error) => Self::from(&error),
            TextError::TooLarge(limit) => message!("text-too-large", mebibytes = limit),
            TextError::NotPlain => message!("text-not-plain"),
            line @ TextError::Line { .. } => Self::verbatim(line.to_string()),
        }
    }
}

/// `input` without its byte-order mark, and as UTF-8 if the mark is that of UTF-16.
///
/// All else passes through unchecked, so that a Latin-1 letter in a comment need not spoil a file.
pub fn transcode(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// A file as [`transcode`] gives it. The page does that as each file comes in, with a module that
/// it loads only then, as the decoder is 150 KB of download.
pub fn decode(input: impl Read) -> impl Read {
    cfg_select! {
        target_arch = "wasm32" => input,
        _ => transcode(input),
    }
}

/// Reads a file of up to `limit_mib`, with every kind of line end made `\n`.
pub fn read(input: impl Read, limit_mib: u64) -> Result<String, TextError> {
    let (mut input, mut bytes) = (input.take(limit_mib * MIB + 1), Vec::new());
    decode(&mut input).read_to_end(&mut bytes)?;
    if input.limit() == 0 {
        Err(TextError::TooLarge(limit_mib))
    } else if bytes.contains(&0) {
        Err(TextError::NotPlain)
    } else {
        // In place, as a file may be large.
        let mut follows_return = false;
        bytes.retain_mut(|byte| {
            let is_second_half = follows_return && *byte == b'\n';
            follows_return = *byte == b'\r';
            *byte = if follows_return { b'\n' } else { *byte };
            !is_second_half
        });
        Ok(String::from_utf8(bytes)
            .unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into()))
    }
}
