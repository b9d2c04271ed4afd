//! The rules as the options of a flag, a link or a replay.

use pocketcade_console::program::{FileKind, GameOption, OptionKind, Options, Refusal, message};

use crate::deck::option::Notes;
use crate::deck::{self, BuiltIn};
use crate::game::{Rules, Skill};
use crate::size::Size;

const RELAXED_HELP: &str = "No clock and no score, and cards that differ stay up";
const DECK_HELP: &str = "pictures, letters, letters-ro, counting, sums, times, words, words-ro, a word list or a folder of photos";

pub(crate) fn declared() -> Vec<GameOption> {
    let skills = OptionKind::OneOf(Skill::ALL.map(Skill::name).into());
    let players = OptionKind::Number(1..=Rules::MOST_PLAYERS.into());
    let pairs = OptionKind::Number(Size::SMALLEST.pairs().into()..=Size::LARGEST.pairs().into());
    let deck = OptionKind::File(FileKind {
        is_inline: |value| BuiltIn::named(value).is_some(),
        #[cfg(not(target_arch = "wasm32"))]
        read_path: Some(deck::files::read),
        ..FileKind::new(deck::option::read)
    });
    vec![
        GameOption {
            way: |_| Some(message!("pairs-way-relaxed")),
            ..GameOption::new("relaxed", OptionKind::Switch, RELAXED_HELP)
        },
        GameOption {
            way: |count| (count == "2").then_some(message!("pairs-way-two")),
            ..GameOption::new("players", players, "A match between so many people")
        },
        GameOption {
            way: |skill| Some(message!("pairs-way-computer", skill = skill)),
            ..GameOption::new("computer", skills, "A match against the computer")
        },
        GameOption::new("pairs", pairs, "Deal a table of so many pairs, with no choice of level"),
        GameOption::new("face-up", OptionKind::Switch, "All cards show"),
        GameOption::new("deck", deck, DECK_HELP),
        GameOption::new(
            "captions",
            OptionKind::Switch,
            "Match each photo with its name, and not with itself",
        ),
        GameOption::new("names", OptionKind::Text("NAME,NAME"), "What the players are called"),
        GameOption::new(
            "cards",
            OptionKind::Text("CARDS"),
            "The first table, as a link from Share has it",
        ),
    ]
}

/// The rules that `options` ask for, and what there is to say of their word list.
pub(crate) fn rules_of(options: &Options) -> Result<(Rules, Notes), Refusal> {
    let deck = options.get::<String>("deck").as_deref().map(deck::option::parse).transpose()?;
    let (mut deck, notes) = deck.unzip();
    if options.is_on("captions") {
        deck = Some(deck.unwrap_or_else(|| BuiltIn::Pictures.into()).with_captions()?);
    }
    let is_asked = |skill: &Skill| options.get("computer") == Some(skill.name().to_owned());
    let rules = Rules {
        table: options.get("pairs").and_then(Size::of),
        deck,
        players: options.get("players").unwrap_or(1),
        computer: Skill::ALL.into_iter().find(is_asked),
        relaxed: options.is_on("relaxed"),
        face_up: options.is_on("face-up"),
        names: Rules::names_in(&options.get::<String>("names").unwrap_or_default()),
    };
    Ok((rules, notes.unwrap_or_default()))
}

/// The players' names are left out, so that no address or link holds them.
pub(crate) fn options_of(rules: &Rules) -> Options {
    let switch = |is_on: bool| is_on.then(String::new);
    let values = [
        ("pairs", rules.table.map(|size| size.pairs().to_string())),
        ("players", (rules.players > 1).then(|| rules.players.to_string())),
        ("computer", rules.computer.map(|skill| skill.name().into())),
        ("relaxed", switch(rules.relaxed)),
        ("face-up", switch(rules.face_up)),
        ("deck", rules.deck.as_ref().map(|deck| deck.value.to_string())),
    ];
    Options(values.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect())
}
