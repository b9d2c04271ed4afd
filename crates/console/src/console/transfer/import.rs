//! Adding an export to what is stored.

use std::collections::BTreeMap;
use std::io::Read;

use pocketcade_text::TextError;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::tally::Tally;
use super::{LIMIT_MIB, VERSION, is_stored_name};
use crate::console::saves::{
    Admission, Arrivals, Contents, Family, Fault, Kind, PROFILE, Round, Vault, Version,
};
use crate::console::{attachments, journal};
use crate::program::{Message, Refusal, StoredKind, message};
use crate::{Cartridges, Console, Item};

/// A message names so many of the damaged parts.
const MOST_NAMED: usize = 5;

/// Each part is parsed only when its turn comes, so memory holds the file and one part.
#[derive(Deserialize)]
struct Export<'a> {
    #[serde(rename = "pocketcade-export")]
    version: u32,
    /// What each stored name holds.
    #[serde(default, borrow)]
    files: BTreeMap<String, &'a RawValue>,
}

/// Whether a file that starts with `text` is an [export](Console::export).
pub fn is_export(text: &str) -> bool {
    text.trim_start()
        .strip_prefix('{')
        .is_some_and(|it| it.trim_start().starts_with("\"pocketcade-export\""))
}

impl Console {
    /// Adds what an [export](Self::export) holds, and loses nothing that is here. Returns what it
    /// did, in sentences. If parts of the export are damaged, it adds the rest and fails.
    pub fn import(&mut self, file: impl Read) -> Result<Message, Refusal> {
        let text = pocketcade_text::read(file, LIMIT_MIB).map_err(|error| match error {
            TextError::TooLarge(limit) => message!("import-too-large", mebibytes = limit),
            error => error.into(),
        });
        let text = text.map_err(Refusal::Contents)?;
        let export = parse(&text).map_err(Refusal::Contents)?;
        self.save();
        let not_stored = Refusal::Contents(message!("import-not-stored"));
        let vault = self.saves.vault.as_mut().ok_or(not_stored.clone())?;
        let failures = vault.failures;
        let report = vault.locked(|vault| {
            let mut import = Import::new(vault, &self.catalog);
            export.files.iter().for_each(|(name, part)| import.add(name, part.get()));
            import.finish()
        });
        let has_failed = vault.failures > failures;
        self.saves.reload_profile(&self.catalog);
        self.refresh();
        // The open round may now be behind.
        self.save();
        if has_failed { Err(not_stored) } else { report.map_err(Refusal::Contents) }
    }
}

fn parse(text: &str) -> Result<Export<'_>, Message> {
    let fault = || message!("import-unreadable", export = is_export(text));
    let export: Export<'_> = serde_json::from_str(text).map_err(|_| fault())?;
    match export.files.keys().all(|name| is_stored_name(name)) {
        _ if export.version > VERSION => Err(message!("import-newer")),
        true => Ok(export),
        false => Err(fault()),
    }
}

struct Import<'a> {
    vault: &'a mut Vault,
    catalog: &'a Cartridges,
    arrivals: Arrivals,
    tally: Tally,
    left_out: Vec<(&'a str, Fault)>,
}

impl<'a> Import<'a> {
    fn new(vault: &'a mut Vault, catalog: &'a Cartridges) -> Self {
        let arrivals = Arrivals::minding_removals(vault);
        Self { vault, catalog, arrivals, tally: Tally::default(), left_out: Vec::new() }
    }

    fn add(&mut self, name: &'a str, json: &str) {
        let added = match Family::of_name(name) {
            Some((family, _)) => self.thing(&family, json),
            None if name == PROFILE => {
                read(json).map(|theirs| self.vault.import_profile(&theirs, self.catalog))
            }
            None if name.ends_with(Item::ATTACHMENT) => self.attachment(name, json),
            None if journal::is_journal(name) => self.journal(name, json),
            None => read(json).map(|theirs: Item| {
                self.vault.change(name, |own| own.unwrap_or_else(|| theirs.clone()));
            }),
        };
        self.left_out.extend(added.err().map(|fault| (name, fault)));
    }

    /// What belongs to a game that this console lacks is kept for one that has it.
    fn thing(&mut self, family: &Family, json: &str) -> Result<(), Fault> {
        let version: Version = read(json)?;
        let mut is_listed = true;
        match (family.kind, self.catalog.game(&family.game)) {
            (Kind::Round, Some(game)) => is_listed = Round::load(game, &version)?.is_listed,
            (Kind::Round, None) => drop(version.contents::<Contents>()?),
            (Kind::Item, game) => {
                let Item { text, .. } = version.contents()?;
                game.map(|game| (game.name_item)(&text).ok_or(Fault::Damaged)).transpose()?;
            }
        }
        match self.arrivals.admit(self.vault, family, version) {
            // The player would look for it in vain.
            Admission::Added if !is_listed => {}
            admission => self.tally.note(family, admission),
        }
        Ok(())
    }

    /// A whole one mends one that was stored damaged.
    fn attachment(&mut self, name: &str, json: &str) -> Result<(), Fault> {
        let text: String = read(json)?;
        if !attachments::is_whole(name, &text) {
            return Err(Fault::Damaged);
        }
        let is_whole = |own: &String| attachments::is_whole(name, own);
        self.vault.change(name, |own| own.filter(is_whole).unwrap_or_else(|| text.clone()));
        Ok(())
    }

    /// Its good lines are added in any case.
    fn journal(&mut self, name: &str, json: &str) -> Result<(), Fault> {
        let theirs: Item = read(json)?;
        let game = name.split('.').next().unwrap_or_default();
        let (good, bad): (Vec<_>, Vec<_>) =
            theirs.text.lines().partition(|line| journal::is_line(line, self.catalog.game(game)));
        let mut added = 0;
        self.vault.change(name, |own| {
            let own: Item = own.unwrap_or_default();
            let joined = journal::joined(&own, &good);
            added = joined.text.lines().count().saturating_sub(own.text.lines().count());
            joined
        });
        self.tally.add(game, StoredKind::JournalEntry, added);
        if bad.is_empty() { Ok(()) } else { Err(Fault::Damaged) }
    }

    fn finish(self) -> Result<Message, Message> {
        self.arrivals.finish(self.vault);
        if !self.left_out.is_empty() {
            let named =
                self.left_out.iter().take(MOST_NAMED).map(|&(name, _)| Message::quoted(name));
            return Err(message!(
                "import-left-out",
                names = Message::list(named),
                count = self.left_out.len(),
                newer = self.left_out.iter().any(|&(_, fault)| fault == Fault::Newer),
            ));
        }
        Ok(self.tally.report(self.catalog))
    }
}

fn read<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Fault> {
    serde_json::from_str(json).map_err(|_| Fault::Damaged)
}
