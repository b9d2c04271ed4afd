//! What the console is told of the game: its options, and how it starts from them.

use std::io::Read;

use pocketcade_console::Cartridge;
use pocketcade_console::program::{
    FileKind, Front, GameOption, Message, OptionKind, Options, Refusal, StoredKind, Switch, message,
};
use pocketcade_text::TextError;

use crate::action::Action;
use crate::dataset::Dataset;
use crate::file::Setup;
use crate::game::Mechanics;
use crate::homework::{Homework, MOST_PUPILS};
use crate::notebook::Stored;
use crate::picture;

pub(crate) const NAME: &str = "mechanics";
/// The key of the switch that keeps the formulas and the answer out of sight.
pub(crate) const HIDE_ANSWER: &str = "hide-answer";

/// What the option `show` can lay over the room.
pub(crate) const OVERLAYS: [&str; 9] =
    ["velocity", "forces", "components", "torques", "trail", "areas", "grid", "ruler", "stopwatch"];

pub(crate) const FILES: FileKind = FileKind {
    read: read_file,
    read_path: None,
    claims: |text| text.trim_start().starts_with('{'),
    is_inline: |text| text.trim_start().starts_with('{') || !text.contains(['.', '/', '\\']),
};

pub(super) fn cartridge() -> Cartridge {
    let help = "A scene file, or one of free-fall, projectile, circle, second-law, friction, ramp, hooke, \
        atwood, lever, satellite, kepler, tackle, loop, rolling, jelly, pile, collisions, cradle, bounce, \
        ballistic, spring, pendulum, plank, double-pendulum, resonance and standing-wave [default: jelly]";
    Cartridge {
        blurb: Some(message!("mechanics-blurb")),
        front: Front { opens_chooser: true, ..Front::default() },
        options: vec![
            GameOption::new("scene", OptionKind::File(FILES), help),
            GameOption::new(
                "table",
                OptionKind::Text("JSON"),
                "A table of trials to start with, as the state has it",
            ),
            GameOption::new(
                "show",
                OptionKind::Text("LIST"),
                "What the window lays over the scene, with commas between: none, or any of velocity, \
                forces, components, torques, trail, areas, grid, ruler and stopwatch",
            ),
            GameOption::new(
                "homework",
                OptionKind::Switch,
                "Open the scene as homework, and ask in the window for the pupil's number",
            ),
            GameOption::new(
                "pupil",
                OptionKind::Number(1..=MOST_PUPILS),
                "Open the scene as the homework of the pupil with this number in the class",
            ),
        ],
        tokens: (Action::WORDS, |token| token.parse::<Action>().map(drop)),
        hashed_by_format: &[
            "",
            "game frame time momentum energy \
            bodies.x bodies.y bodies.vx bodies.vy bodies.angle bodies.spin",
        ],
        switches: vec![Switch::new(HIDE_ANSWER, message!("mechanics-switch-hide"), false)],
        save_version: 2,
        is_lab: true,
        name_item: Dataset::name_item,
        count_stored: |kind, count| match kind {
            StoredKind::Round => Some(message!("mechanics-stored-scenes", count = count)),
            StoredKind::Item => Some(message!("mechanics-stored-tables", count = count)),
            StoredKind::JournalEntry => None,
        },
        is_replayed_from_save: true,
        engine: Some(pocketcade_bodies::VERSION),
        canvas: Some(picture::CANVAS),
        ..Cartridge::new(NAME, message!("mechanics-title"), start)
    }
}

fn start(seed: u32, options: &Options) -> Result<Mechanics, Refusal> {
    let shown = options.get::<String>("show").filter(|it| it != "none");
    if let Some(unknown) =
        shown.iter().flat_map(|it| it.split(',')).find(|it| !OVERLAYS.contains(it))
    {
        let (name, value) = (Message::quoted("show"), Message::quoted(unknown));
        let wanted = Message::one_of(OVERLAYS);
        return Err(message!("refused-value", name = name, wanted = wanted, value = value).into());
    }
    let scene = options.get("scene").unwrap_or_else(|| "jelly".to_owned());
    let setup = setup(&scene).map_err(Refusal::Contents)?;
    let mut game = match options.get("pupil") {
        None if !options.is_on("homework") => Mechanics::new(setup, seed),
        pupil => Homework::open(setup, pupil, seed).map_err(Refusal::Contents)?,
    };
    if let Some(table) = options.get::<String>("table") {
        let restored = Stored::read(&table).and_then(|it| game.notebook.restore(it, &game.setup));
        restored.map_err(Refusal::Contents)?;
        game.notebook.opened_as = game.kept_notebook().map(|it| it.write());
    }
    Ok(game)
}

pub(crate) fn setup(text: &str) -> Result<Setup, Message> {
    let name = text.trim();
    if name.is_empty()
        || !name.chars().all(|letter| letter.is_alphanumeric() || "-_ ".contains(letter))
    {
        return Setup::read(text);
    }
    let names = || Message::all_of(Setup::ready_names());
    Setup::ready(name)
        .ok_or_else(|| message!("scene-not-ready", name = Message::quoted(name), names = names()))
}

fn read_file(file: &mut dyn Read) -> Result<String, Message> {
    let text = pocketcade_text::read(file, 1).map_err(|error| match error {
        TextError::TooLarge(_) => message!("scene-too-large"),
        other => other.into(),
    })?;
    setup(&text).map(|setup| setup.option_value())
}
