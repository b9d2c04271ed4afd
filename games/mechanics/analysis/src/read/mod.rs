//! Files.

use crate::{Error, Table};

/// The table in a CSV, TSV or text file, or in phyphox's ZIP.
pub fn read(_file: &[u8]) -> Result<Table, Error> {
    Err(Error::NoAnswer)
}
