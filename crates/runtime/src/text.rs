//! Reading text files.

use std::io::{self, Read};

const MIB: u64 = 1 << 20;

/// Why a script or a replay cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// The file could not be read.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    /// The file is larger than this many MiB.
    #[error("larger than the limit of {0} MiB")]
    TooLarge(u64),
    /// A line is wrong.
    #[error("line {line}: {cause}")]
    Line {
        /// Counted from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
}

/// Reads UTF-8 or UTF-16 of up to `limit_mib`, with every kind of line end made `\n`.
pub(crate) fn read(input: impl Read, limit_mib: u64) -> Result<String, TextError> {
    let mut bytes = Vec::new();
    if input.take(limit_mib * MIB + 1).read_to_end(&mut bytes)? as u64 > limit_mib * MIB {
        return Err(TextError::TooLarge(limit_mib));
    }
    let mut decoded = Vec::new();
    pocketcade_puzzle_files::decode(&bytes[..]).read_to_end(&mut decoded)?;
    Ok(String::from_utf8_lossy(&decoded).replace("\r\n", "\n").replace('\r', "\n"))
}
