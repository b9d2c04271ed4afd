//! The game as the console sees it.

use pocketcade_console::program::{
    Front, GameOption, Input, Kept, Live, Message, OptionKind, Options, Picture, Program, Refusal,
    Reply, StoredKind, Value, message,
};
use pocketcade_console::{Cartridge, lcd};
use pocketcade_kernel::Key;

use crate::action::Action;
use crate::experiment::Experiment;
use crate::game::{SoftSquare, toy};
use crate::keys::Menu;
use crate::picture::{self, HEIGHT, WIDTH};
use crate::{spoken, state};

pub(crate) const NAME: &str = "soft-square";

/// Each option's name, pattern and help. The game checks the values, as it does those of `set:`.
const OPTIONS: [[&str; 3]; 11] = [
    [
        "variant",
        "WXYZ",
        "Only these variants of requirements 1, 3, 4 and 7: four letters from a to c",
    ],
    ["start", "X,Y", "The centre at the start [default: 42.5,42.5]"],
    ["launch", "VX,VY", "The velocity that g gives, with a speed up to 20 [default: 4,0]"],
    ["tilt", "DEGREES", "The tilt at the start, counter-clockwise [default: 0]"],
    ["gravity", "G", "The acceleration downward, from 0 to 1 [default: 0.05]"],
    ["loss", "SHARE", "The share of kinetic energy that a hit takes, from 0 to 1 [default: 0.05]"],
    ["drag", "C", "The deceleration for each unit of speed, from 0 to 1 [default: 0.005]"],
    ["stiffness", "K", "The springs' stiffness, from 0.05 to 5 [default: 0.5]"],
    ["on", "LIST", "What starts switched on: some of gravity,loss,drag,soft [default: none]"],
    ["dial", "NOTCH", "The dial's notch at the start, from -8 to 8 [default: 0]"],
    ["moment", "TEXT", "The instant to go on from, as a link from Share has it"],
];

/// While the square moves, it is saved after every so many frames.
const FRAMES_A_SAVE: u64 = 300;

pub(super) fn cartridge() -> Cartridge {
    let option =
        |[name, pattern, help]: [_; 3]| GameOption::new(name, OptionKind::Text(pattern), help);
    let toy = GameOption::new(toy::NAME, OptionKind::Switch, "A large soft square to throw");
    Cartridge {
        blurb: Some(message!("square-blurb")),
        options: OPTIONS.map(option).into_iter().chain([toy]).collect(),
        tokens: (Action::WORDS, |token| token.parse::<Action>().map(drop)),
        hashed_by_format: &["game menu border running paused soft effects side dial \
            corners.x corners.y corners.vx corners.vy \
            energy.kinetic energy.spring energy.gravity energy.lost energy.total frame"],
        is_kept_by_scripts: false,
        is_lab: true,
        front: Front { opening: toy_options(), ..Front::default() },
        count_stored: |kind, count| {
            (kind == StoredKind::Round)
                .then(|| message!("square-stored-experiments", count = count))
        },
        canvas: Some([WIDTH, HEIGHT]),
        ..Cartridge::new(NAME, message!("square-title"), |_, options| start(options))
    }
}

pub(crate) fn toy_options() -> Options {
    Options::default().with(toy::NAME, "")
}

fn start(options: &Options) -> Result<SoftSquare, Refusal> {
    let pairs = options.0.iter().map(|(name, value)| (&**name, &**value));
    let mut pairs = pairs.filter(|&(name, _)| name != toy::NAME);
    if !options.is_on(toy::NAME) {
        return Ok(Experiment::parse(pairs)?.into());
    }
    match pairs.next() {
        Some((name, _)) => Err(message!("square-option-not-for-toy", name = name).into()),
        None => Ok(SoftSquare::toy()),
    }
}

impl SoftSquare {
    /// The options that open this game at `experiment`.
    fn opening(&self, experiment: Experiment) -> Options {
        if self.is_toy { toy_options() } else { Options(experiment.pairs()) }
    }
}

impl Program for SoftSquare {
    fn input(&mut self, input: &Input) -> Reply {
        if let Input::Key(key) = *input {
            self.echo.record(key);
            return self.key(key).into();
        }
        let Some(action) = input.action() else { return Reply::Stay };
        self.act(action);
        if matches!(action, Action::Pull(_)) { Reply::Passing } else { Reply::Stay }
    }

    fn picture(&self) -> Picture {
        Picture::Drawing(picture::marks(&self.shown()).into())
    }

    fn state(&self) -> Value {
        state::state(self)
    }

    fn spoken(&self) -> Message {
        spoken::spoken(self)
    }

    fn save(&mut self) -> Vec<u8> {
        self.to_text().into()
    }

    fn load(&mut self, bytes: &[u8], _version: u32) -> bool {
        str::from_utf8(bytes)
            .ok()
            .and_then(SoftSquare::from_text)
            .map(|game| *self = game)
            .is_some()
    }

    fn progress(&self) -> Option<Message> {
        let (soft, frame) = (self.world.body.soft, self.world.age);
        let is_touched = !self.is_toy && self.experiment() != self.opened_as;
        is_touched.then(|| message!("square-progress", soft = soft, frame = frame))
    }

    fn options(&self) -> Option<Options> {
        Some(self.opening(self.opened_as))
    }

    fn tick(&mut self) {
        self.advance();
    }

    fn quiet_ticks(&self, _is_large: Option<bool>) -> u8 {
        if self.is_moving() { 0 } else { u8::MAX }
    }

    fn key_help(&self) -> Option<Message> {
        self.is_toy.then(|| message!("square-toy-key-help"))
    }

    fn takes_tab(&self) -> bool {
        self.menu != Menu::Idle
    }

    fn live(&self) -> &dyn Live {
        self
    }

    fn kept(&self) -> &dyn Kept {
        self
    }
}

impl Live for SoftSquare {
    fn repeats(&self, key: Key) -> bool {
        lcd::is_arrow(key) || matches!(key, Key::Tab | Key::Char('[' | ']' | '.'))
    }
}

impl Kept for SoftSquare {
    fn share(&self) -> Option<Options> {
        Some(self.opening(self.experiment()))
    }

    fn save_trigger(&self) -> u32 {
        (self.world.age / FRAMES_A_SAVE) as u32
    }
}
