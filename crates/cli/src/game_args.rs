//! The flags that the games' options give. The games check the values, as they do a link's.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command};
use pocketcade_command::failure::{Failure, Result};
use pocketcade_command::files;
use pocketcade_console::program::{FileKind, GameOption, Message, OptionKind};
use pocketcade_console::{Cartridges, Request};

/// `command` with the games of `catalog` in its help, and a flag for each of their options.
pub(crate) fn add_to(mut command: Command, catalog: &Cartridges) -> Command {
    let english = catalog.command_line_words();
    let names = english.text(&Message::one_of(catalog.names()));
    command = command.mut_arg("game", |game| game.help(names));
    for game in catalog.games() {
        command = command.next_help_heading(english.text(&game.title));
        for option in &game.options {
            // Two games may have an option of the same name.
            if command.get_arguments().all(|flag| flag.get_id() != option.name) {
                command = command.arg(flag(option));
            }
        }
    }
    command
}

fn flag(option: &GameOption) -> Arg {
    let flag = Arg::new(option.name).long(option.name).help(option.help);
    match &option.kind {
        OptionKind::Switch => flag.action(ArgAction::Set).num_args(0).default_missing_value(""),
        OptionKind::Number(range) => flag.value_name(format!("{}..{}", range.start(), range.end())),
        OptionKind::Text(pattern) => flag.value_name(*pattern).allow_hyphen_values(true),
        OptionKind::SomeOf(words) => flag.value_name(format!("{},...", words.join("|"))),
        OptionKind::Day => flag.value_name("YYYY-MM-DD").num_args(0..=1).default_missing_value(""),
        OptionKind::File(_) => flag.value_name("TEXT|FILE").allow_hyphen_values(true),
        _ => flag.value_name(option.values().join("|")),
    }
}

/// The games' options that a call gives.
#[derive(Default)]
pub(crate) struct GameArgs(Vec<(GameOption, String)>);

impl GameArgs {
    pub(crate) fn read(matches: &ArgMatches, catalog: &Cartridges) -> Self {
        let named = matches.get_one::<String>("game").and_then(|name| catalog.game(name));
        let mut given: Vec<(GameOption, String)> = Vec::new();
        for option in named.into_iter().chain(catalog.games()).flat_map(|game| &game.options) {
            if given.iter().all(|(other, _)| other.name != option.name) {
                given.extend(matches.get_one(option.name).cloned().map(|it| (option.clone(), it)));
            }
        }
        Self(given)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The files that they name.
    pub(crate) fn paths(&self) -> Vec<PathBuf> {
        self.0.iter().filter_map(|(option, value)| path(option, value)).collect()
    }

    /// What to open, with its files read and its options checked.
    pub(crate) fn request(
        &self,
        game: &str,
        seed: Option<u32>,
        catalog: &Cartridges,
    ) -> Result<Request> {
        let words = catalog.command_line_words();
        let english = |cause| words.text(&cause);
        let mut request = Request { seed, ..Request::new(game) };
        for (option, value) in &self.0 {
            let value = match (&option.kind, path(option, value)) {
                (OptionKind::File(FileKind { read_path: Some(read), .. }), Some(path))
                    if path.as_os_str() != "-" =>
                {
                    let (value, attachments) =
                        read(&path).map_err(|cause| Failure::file(&path, english(cause)))?;
                    request.attachments.extend(attachments);
                    value
                }
                (OptionKind::File(kind), _) => files::read_flag(option.name, *kind, value, &words)?,
                _ => value.clone(),
            };
            request = request.with(option.name, &value);
        }
        catalog.check(&request).map_err(|it| Failure::opening(&it, &words))?;
        Ok(request)
    }
}

fn path(option: &GameOption, value: &str) -> Option<PathBuf> {
    let OptionKind::File(kind) = option.kind else { return None };
    files::named_by(kind, value)
}
