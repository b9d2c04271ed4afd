//! The version and checksum around every save.

use serde::Serialize;
use serde::de::DeserializeOwned;

const MAGIC: &str = "pocketcade save ";
const VERSION: u64 = 1;

/// Why a save cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Damaged,
    Newer,
}

fn header(body: &str) -> String {
    format!("{MAGIC}{VERSION} {:08x}", crc32fast::hash(body.as_bytes()))
}

pub(super) fn seal(contents: &impl Serialize) -> String {
    let body = format!("{}\n", serde_json::json!(contents));
    format!("{}\n{body}", header(&body))
}

pub(super) fn open<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    let text = String::from_utf8_lossy(bytes);
    let version = text
        .strip_prefix(MAGIC)
        .and_then(|rest| rest.split_whitespace().next()?.parse::<u64>().ok());
    if version.is_some_and(|version| version > VERSION) {
        return Err(Fault::Newer);
    }
    match text.split_once('\n') {
        Some((first, body)) if first == header(body) => {
            serde_json::from_str(body).map_err(|_| Fault::Damaged)
        }
        _ => Err(Fault::Damaged),
    }
}
