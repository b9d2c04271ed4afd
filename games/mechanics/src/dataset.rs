//! A table of real measurements as an item of the console's shelf. Its numbers are an attachment.

use std::hash::Hasher;

use pocketcade_analysis::{Column, Table};
use pocketcade_console::Item;
use pocketcade_console::program::json;
use pocketcade_words::Message;
use serde::{Deserialize, Serialize};

use crate::study::Study;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dataset {
    pub(crate) name: String,
    /// The name and the unit of each column.
    pub(crate) columns: Vec<[String; 2]>,
    /// The name of the attachment.
    pub(crate) numbers: String,
    pub(crate) study: Study,
    /// The shift in time and the offset with which it lies over a run.
    pub(crate) alignment: [f64; 2],
}

impl Dataset {
    /// With the bytes of its attachment.
    pub(crate) fn new(name: String, table: &Table) -> (Self, Vec<u8>) {
        let values = table.columns.iter().flat_map(|it| &it.values);
        let bytes = Vec::from_iter(values.flat_map(|it| it.to_le_bytes()));
        let mut hash = fnv::FnvHasher::default();
        hash.write(&bytes);
        let columns = table.columns.iter().map(|it| [it.name.clone(), it.unit.clone()]).collect();
        let numbers = format!("table-{:016x}", hash.finish());
        (Self { name, columns, numbers, ..Self::default() }, bytes)
    }

    pub(crate) fn of(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// What the console calls the item with this text.
    pub(crate) fn name_item(text: &str) -> Option<Message> {
        Some(Message::quoted(&Self::of(text)?.name))
    }

    pub(crate) fn item(&self) -> Item {
        Item { text: json!(self).to_string(), attachments: vec![self.numbers.clone()] }
    }

    /// `None` if `bytes` do not fill its columns.
    pub(crate) fn table(&self, bytes: &[u8]) -> Option<Table> {
        let size =
            bytes.len().checked_div(self.columns.len()).filter(|&it| it > 0 && it % 8 == 0)?;
        let column = |([name, unit], bytes): (&[String; 2], &[u8])| Column {
            name: name.clone(),
            unit: unit.clone(),
            values: bytes.as_chunks().0.iter().map(|&it| f64::from_le_bytes(it)).collect(),
        };
        Some(Table { columns: self.columns.iter().zip(bytes.chunks(size)).map(column).collect() })
    }
}
