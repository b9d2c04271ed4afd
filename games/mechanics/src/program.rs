//! The game as the console sees it.

use std::any::Any;
use std::io::Read;

use pocketcade_console::program::{
    self, Chord, FileKind, GameOption, Input, Kept, Live, Message, OptionKind, Options, Picture,
    Program, Refusal, Reply, Switch, Value, json, message,
};
use pocketcade_console::{Cartridge, lcd};
use pocketcade_kernel::Key;
use pocketcade_text::TextError;
use serde::{Deserialize, Serialize};

use crate::action::Action;
use crate::dataset::Dataset;
use crate::file::Setup;
use crate::game::Mechanics;
use crate::history::{Splice, Steps};
use crate::homework::{Homework, MOST_PUPILS};
use crate::notebook::Stored;
use crate::{picture, spoken, state};

pub(crate) const NAME: &str = "mechanics";
/// The key of the switch that keeps the formulas and the answer out of sight.
pub(crate) const HIDE_ANSWER: &str = "hide-answer";

/// Its save.
#[derive(Serialize, Deserialize)]
struct Saved {
    asked: String,
    scene: Value,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undo: Vec<Splice>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    redo: Vec<Splice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<Stored>,
    #[serde(skip_serializing_if = "Option::is_none")]
    asked_table: Option<String>,
    /// The teacher's scene, the pupil's number and their answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    homework: Option<(Value, Option<u32>, Option<f64>)>,
}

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
        options: vec![
            GameOption::new("scene", OptionKind::File(FILES), help),
            GameOption::new(
                "table",
                OptionKind::Text("JSON"),
                "A table of trials to start with, as the state has it",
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
        is_replayed_from_save: true,
        engine: Some(pocketcade_bodies::VERSION),
        canvas: Some(picture::CANVAS),
        ..Cartridge::new(NAME, message!("mechanics-title"), |seed, options| {
            let scene = options.get("scene").unwrap_or_else(|| "jelly".to_owned());
            let setup = setup(&scene).map_err(Refusal::Contents)?;
            let mut game = match options.get("pupil") {
                None if !options.is_on("homework") => Mechanics::new(setup, seed),
                pupil => Homework::open(setup, pupil, seed).map_err(Refusal::Contents)?,
            };
            if let Some(table) = options.get::<String>("table") {
                let restored =
                    Stored::read(&table).and_then(|it| game.notebook.restore(it, &game.setup));
                restored.map_err(Refusal::Contents)?;
                game.notebook.opened_as = game.kept_notebook().map(|it| it.write());
            }
            Ok(game)
        })
    }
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

fn with_table(options: Options, table: Option<String>) -> Options {
    table.into_iter().fold(options, |options, table| options.with("table", table))
}

impl Program for Mechanics {
    fn input(&mut self, input: &Input) -> Reply {
        match (input, input.action()) {
            (Input::Key(key), _) => self.key(*key),
            (_, Some(action)) => self.act(action),
            // It is another game's token, or a switch.
            _ => {
                self.refusal = None;
                Reply::Stay
            }
        }
    }

    fn meant_by_chord(&self, chord: Chord) -> Option<Input> {
        let action = match chord {
            Chord::Undo => Action::Undo,
            Chord::Redo => Action::Redo,
            _ => return None,
        };
        Some(Input::Action(program::Action::new(action)))
    }

    fn picture(&self) -> Picture {
        Picture::Drawing(picture::marks(self.world()))
    }

    fn state(&self) -> Value {
        state::state(self)
    }

    fn spoken(&self) -> Message {
        spoken::spoken(self)
    }

    fn save(&mut self) -> Vec<u8> {
        let (asked, scene) = (self.opened_as.clone(), self.setup.source.clone());
        let [undo, redo] = [&self.undos, &self.redos].map(|it| it.splices(&scene.to_string()));
        let homework = self.homework.as_ref().map(|it| (it.source(), it.pupil, it.answer));
        let (table, asked_table) = (self.kept_notebook(), self.notebook.opened_as.clone());
        json!(Saved { asked, scene, undo, redo, table, asked_table, homework })
            .to_string()
            .into_bytes()
    }

    fn load(&mut self, bytes: &[u8], _version: u32) -> bool {
        let loaded = serde_json::from_slice(bytes).ok().and_then(|saved: Saved| {
            let now = saved.scene.to_string();
            let mut game = Mechanics::new(Setup::read(&now).ok()?, self.notebook.seed);
            if let Some((set, pupil, answer)) = saved.homework {
                let (set, pupil) = (Setup::from_source(set).ok()?, pupil.map(|it| it.max(1)));
                let opened = Homework::open(set, pupil, self.notebook.seed).ok()?;
                (game.homework, game.sight, game.notebook) =
                    (opened.homework, opened.sight, opened.notebook);
                game.homework.as_mut()?.answer = answer;
            }
            if let Some(table) = saved.table {
                game.notebook.restore(table, &game.setup).ok()?;
            }
            game.notebook.opened_as = saved.asked_table;
            game.undos = Steps::of_splices(saved.undo, &now)?;
            game.redos = Steps::of_splices(saved.redo, &now)?;
            game.opened_as = saved.asked;
            Some(game)
        });
        loaded.map(|loaded| *self = loaded).is_some()
    }

    /// A ready scene that is as it was made needs no keeping, unless it has a table.
    fn progress(&self) -> Option<Message> {
        if let Some(homework) = &self.homework {
            return homework.pupil.map(|_| homework.title());
        }
        let is_as_made = self.setup.ready_name().is_some() && self.notebook.is_blank(&self.setup);
        (!is_as_made).then(|| self.setup.lesson.title.clone())
    }

    fn tick(&mut self) {
        if self.is_running() {
            self.waited = (self.waited + 1) % self.slowness;
            if self.waited == 0 {
                self.advance();
            }
        }
        self.notebook.tick();
    }

    fn quiet_ticks(&self, _is_large: Option<bool>) -> u8 {
        if self.is_running() || self.notebook.progress().is_some() { 0 } else { u8::MAX }
    }

    fn options(&self) -> Option<Options> {
        if let Some(homework) = &self.homework {
            return Some(homework.options(homework.pupil));
        }
        Some(with_table(
            Options::default().with("scene", &self.opened_as),
            self.notebook.opened_as.clone(),
        ))
    }

    fn replay_format(&mut self, format: usize) {
        self.replay_format = Some(format);
    }

    fn key_help(&self) -> Option<Message> {
        Some(
            self.homework
                .as_ref()
                .map_or(message!("mechanics-keys"), |_| message!("mechanics-run-keys")),
        )
    }

    fn live(&self) -> &dyn Live {
        self
    }

    fn kept(&self) -> &dyn Kept {
        self
    }
}

impl Live for Mechanics {
    fn notes(&self) -> Vec<Message> {
        self.setup.notes().filter(|_| self.homework.is_none()).collect()
    }

    fn refusal(&self) -> Option<Message> {
        self.refusal.clone()
    }

    fn needs_large_view(&self) -> bool {
        true
    }

    fn repeats(&self, key: Key) -> bool {
        lcd::is_arrow(key) || matches!(key, Key::Char('.' | ','))
    }
}

impl Kept for Mechanics {
    fn has_moves(&self) -> bool {
        let is_blank = self.setup.scene().bodies.is_empty() && self.undos.is_empty();
        let is_own = self.homework.is_some() || self.setup.lesson_name().is_none() && !is_blank;
        is_own || self.notebook.len() > 0
    }

    fn looks(&self) -> Vec<&'static str> {
        vec![HIDE_ANSWER]
    }

    fn share(&self) -> Option<Options> {
        if let Some(homework) = &self.homework {
            return Some(homework.options(homework.pupil));
        }
        let table = self.kept_notebook().map(|it| it.write());
        Some(with_table(Options::default().with("scene", self.setup.option_value()), table))
    }

    fn edition(&self) -> u32 {
        self.notebook.edition()
    }

    fn taking_over(&self, saved: &dyn Program) -> Option<Input> {
        let action = self.notebook_from((saved as &dyn Any).downcast_ref()?)?;
        Some(Input::Action(program::Action::new(action)))
    }
}
