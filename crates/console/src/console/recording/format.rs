//! What the recorder and the reader of replays agree on.

use crate::console::Session;
use crate::program::Value;
use crate::{Cartridges, Records, Request};

pub(super) const MAGIC: &str = "pocketcade replay ";
pub(super) const VERSION: usize = 4;
pub(super) const HASH_TICKS: u64 = 600;
pub(super) const LIMIT_MIB: u64 = 256;

/// Everything that decides how a game begins.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Opening {
    pub(super) request: Request,
    pub(super) records: Records,
    /// The saved game that it goes on from, and the version of those bytes.
    pub(super) resumed: Option<(Vec<u8>, u32)>,
    pub(super) engine: Option<u32>,
}

impl Opening {
    /// Whether its game has a version of its engine, and was recorded with another or an unnamed one.
    pub(super) fn has_other_engine(&self, catalog: &Cartridges) -> bool {
        let engine = catalog.game(&self.request.game).and_then(|game| game.engine);
        engine.is_some() && engine != self.engine
    }
}

/// The CRC-32 of the fields that the game hashes in `format`, each as JSON and a line end.
pub(super) fn hash(session: &Session, format: usize) -> u32 {
    let formats = session.cartridge.hashed_by_format.iter().take(format);
    let paths: Vec<_> = formats.flat_map(|paths| paths.split_whitespace()).collect();
    let Value::Object(fields) = only(&session.state(), &paths) else { return 0 };
    crc32fast::hash(
        fields.values().map(|field| format!("{field}\n")).collect::<String>().as_bytes(),
    )
}

/// The parts of `value` that `paths` name, in their order. With no paths that is all of it.
fn only(value: &Value, paths: &[&str]) -> Value {
    match value {
        Value::Array(items) if !paths.is_empty() => {
            items.iter().map(|it| only(it, paths)).collect()
        }
        Value::Object(fields) if !paths.is_empty() => {
            let heads = paths.iter().filter_map(|path| path.split('.').next());
            let part = |head: &str| {
                let inner = paths.iter().filter_map(|it| it.strip_prefix(head)?.strip_prefix('.'));
                Some((head.to_owned(), only(fields.get(head)?, &inner.collect::<Vec<_>>())))
            };
            Value::Object(heads.filter_map(part).collect())
        }
        _ => value.clone(),
    }
}
