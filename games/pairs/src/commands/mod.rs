//! `pocketcade pairs`: decks, with no game.

#[cfg(feature = "window")]
mod print;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches};
use pocketcade_command::Subcommand;
use pocketcade_command::failure::{Failure, Result, warn};
use pocketcade_command::files;
use pocketcade_console::program::{Attachments, Message, message};
use pocketcade_words::Words;

use crate::LOCALES;
use crate::deck::{self, BuiltIn, Deck, Face, option};

pub(crate) const COMMAND: Subcommand = Subcommand {
    describe: Command::command,
    run: |matches, language| {
        let words = Words::new(language).with_locales(LOCALES);
        match Command::from_arg_matches(matches).map_err(Failure::call)? {
            Command::List(source) => list(&source.read(&words)?.0),
            #[cfg(feature = "window")]
            Command::Print(args) => print::run(&args, &words),
        }
    },
};

/// List and print the decks of Matching Pairs
#[derive(clap::Parser)]
#[command(name = "pairs")]
enum Command {
    /// Print the pairs of a deck as they are read, one to a line with a tab between
    #[command(after_help = "Example:\n  pocketcade pairs list animals.csv")]
    List(Source),
    /// Write a PDF of cards to cut out, with a page of backs after each page of fronts
    #[cfg(feature = "window")]
    #[command(after_help = "Example:\n  pocketcade pairs print animals.csv --out animals.pdf")]
    Print(print::Print),
}

#[derive(clap::Args)]
struct Source {
    /// A word list, a folder of photos, a built-in deck, or - for standard input
    deck: PathBuf,
    /// Match each photo with its name, and not with itself
    #[arg(long)]
    captions: bool,
}

impl Source {
    /// The deck and its photos. What there is to say of its lines goes to standard error.
    fn read(&self, words: &Words) -> Result<(Deck, Attachments)> {
        let failure = |cause: &Message| Failure::file(&self.deck, words.text(cause));
        let read = match self.deck.to_str() {
            Some("-") => {
                option::read(&mut files::open(&self.deck)?).map(|it| (it, Attachments::new()))
            }
            Some(name) if BuiltIn::named(name).is_some() => Ok((name.into(), Attachments::new())),
            _ => deck::files::read(&self.deck),
        };
        let (value, attachments) = read.map_err(|cause| failure(&cause))?;
        let (deck, notes) = option::parse(&value).map_err(|refusal| failure(refusal.cause()))?;
        notes.into_iter().for_each(|(line, note)| warn(&words.text(&note.on(line))));
        if deck.pairs.is_empty() {
            return Err(failure(&message!("pairs-deck-empty")));
        }
        let deck = if self.captions { deck.with_captions() } else { Ok(deck) };
        Ok((deck.map_err(|cause| failure(&cause))?, attachments))
    }
}

fn list(deck: &Deck) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let write = |pair: &[Face; 2]| writeln!(out, "{}\t{}", pair[0].label(), pair[1].label());
    deck.pairs.iter().try_for_each(write).and_then(|()| out.flush()).map_err(Failure::stdout)
}
