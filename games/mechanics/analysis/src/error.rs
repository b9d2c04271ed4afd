//! Why a file has no table, or points have no fit.

use pocketcade_words::{Message, message};
use serde::{Deserialize, Serialize};

use crate::LARGEST_MIB;

/// It becomes a [`Message`] where it is shown. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Error {
    /// The file, or what it unpacks to, is larger than [`LARGEST_MIB`].
    TooLarge,
    /// The file is neither text nor a ZIP.
    NotPlain,
    /// The ZIP cannot be unpacked.
    DamagedZip,
    /// The ZIP is a spreadsheet program's own file.
    Workbook,
    /// No row has numbers.
    NoNumbers,
    /// There are more columns than this, or far more empty cells than full ones.
    TooWide(u32),
    /// A cell among numbers is not one, on this line.
    NotNumber(u32, String),
    /// The mark in a number on this line may be decimal, or may group thousands.
    UnclearMark(u32, String),
    /// A number on this line has another unit than its column.
    OtherUnit(u32, String),
    /// This line has more or fewer cells than the table has columns.
    Ragged(u32),
    /// Another table starts on this line.
    SecondTable(u32),
    /// The law needs so many points, and there are so many.
    FewPoints(u32, u32),
    /// The law needs so many different x.
    FewX(u32),
    /// A power of a negative x has no value.
    NegativeX,
    /// Nothing in the points repeats.
    NoOscillation,
    /// The points do not settle the parameters.
    Unsettled,
    /// The worker's answer cannot be understood.
    NoAnswer,
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        match error {
            Error::TooLarge => message!("text-too-large", mebibytes = LARGEST_MIB),
            Error::NotPlain => message!("text-not-plain"),
            Error::DamagedZip => message!("table-damaged-zip"),
            Error::Workbook => message!("table-workbook"),
            Error::NoNumbers => message!("table-no-numbers"),
            Error::TooWide(most) => message!("table-too-wide", most = most),
            Error::NotNumber(line, cell) => {
                message!("table-not-number", line = line, cell = Self::quoted(&cell))
            }
            Error::UnclearMark(line, cell) => {
                message!("table-unclear-mark", line = line, cell = Self::quoted(&cell))
            }
            Error::OtherUnit(line, cell) => {
                message!("table-other-unit", line = line, cell = Self::quoted(&cell))
            }
            Error::Ragged(line) => message!("table-ragged", line = line),
            Error::SecondTable(line) => message!("table-second", line = line),
            Error::FewPoints(least, found) => {
                message!("fit-few-points", least = least, found = found)
            }
            Error::FewX(least) => message!("fit-few-x", least = least),
            Error::NegativeX => message!("fit-negative-x"),
            Error::NoOscillation => message!("fit-no-oscillation"),
            Error::Unsettled => message!("fit-unsettled"),
            Error::NoAnswer => message!("fit-no-answer"),
        }
    }
}
