//! All that is stored as one file, to take to another device.

mod import;
mod tally;

pub use self::import::is_export;
use super::saves::REMOVALS;
use crate::program::{Message, Value, json, message};
use crate::{Console, Item};

const VERSION: u32 = 1;
const LIMIT_MIB: u64 = 256;
const END: &str = "}}\n";

impl Console {
    /// All the rounds, records, settings and items as the text of one file, or why there can be no
    /// whole file that an import takes. If it holds photos, a notice says so.
    pub fn export(&mut self) -> Result<String, Message> {
        self.save();
        let vault = self.saves.vault.as_mut().ok_or(message!("export-nothing"))?;
        let (text, has_photos) = vault.locked(|vault| {
            let (failures, needed) = (vault.failures, vault.needed_attachments(&self.catalog));
            let is_wanted = |name: &String| match name.strip_suffix(Item::ATTACHMENT) {
                Some(attachment) => needed.contains(attachment),
                None => is_stored_name(name),
            };
            let mut text = format!(r#"{{"pocketcade-export":{VERSION},"files":{{"#);
            let (mut comma, mut has_photos) = ("", false);
            for name in vault.names().into_iter().flatten().filter(is_wanted) {
                let Some(contents) = vault.load::<Value>(&name) else { continue };
                text += &format!("{comma}{}:{contents}", json!(name));
                (comma, has_photos) = (",", has_photos || name.ends_with(Item::ATTACHMENT));
                if (text.len() + END.len()) as u64 > LIMIT_MIB << 20 {
                    return Err(message!("export-too-large", mebibytes = LIMIT_MIB));
                }
            }
            if vault.failures > failures {
                Err(message!("export-unreadable"))
            } else {
                Ok((text + END, has_photos))
            }
        })?;
        self.notices.extend(has_photos.then(|| message!("export-has-photos")));
        Ok(text)
    }

    /// Whether an export would hold anything.
    pub fn has_saves(&mut self) -> bool {
        let names = self.saves.vault.as_mut().and_then(|vault| vault.names());
        names.is_some_and(|names| names.iter().any(|name| is_stored_name(name)))
    }
}

/// It is never a path, nor the removals, which hold for one device.
fn is_stored_name(name: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    !name.starts_with('.')
        && name != REMOVALS
        && name.chars().all(is_plain)
        && Item::STORED_KINDS.iter().any(|kind| name.ends_with(kind))
}
