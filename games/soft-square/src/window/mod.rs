//! Soft Square on a screen: the toy, or the playfield with the lab around it.

mod art;
mod controls;
mod echo;
mod energy;
mod field;
mod hand;
mod jelly;
mod keypad;
mod lab;
mod laws;
mod layout;
mod lesson;
mod overlays;
mod status;
pub(crate) mod thumbnail;
mod tips;
mod toy;

use egui::{Pos2, Ui, pos2};
use pocketcade_console::{Console, Request};
use pocketcade_soft_square_physics::Vector;
use pocketcade_ui::{GameView, Intent, Intents, View};

use self::lab::{Lab, Tab};
use self::toy::{Exit, Toy};
use crate::action::Action;
use crate::game::SoftSquare;
use crate::program::NAME;

pub(super) const VIEW: View =
    View { new: || Box::new(Screens::default()), art: art::art, dialog: Default::default };

/// What the view remembers between frames. Nothing here changes the motion.
#[derive(Default)]
struct Screens {
    lab: Lab,
    toy: Toy,
    /// What goes on with the experiment that was in view last.
    experiment: Option<Request>,
}

/// What every part of the view reads, and where it sends what the player does.
struct Bench<'a> {
    game: &'a SoftSquare,
    intents: &'a mut Intents,
    is_replay: bool,
}

impl Bench<'_> {
    fn act(&mut self, action: Action) {
        self.intents.act(action);
    }
}

impl GameView for Screens {
    fn show(&mut self, ui: &mut Ui, console: &Console, intents: &mut Intents) {
        let Some(game) = console.playing::<SoftSquare>() else { return };
        let bench = &mut Bench { game, intents, is_replay: console.playback().is_some() };
        if !game.is_toy {
            self.experiment = console.game().and_then(|session| session.way());
            self.lab.show(ui, bench);
        } else if let Some(exit) = self.toy.show(ui, bench) {
            intents.push(self.leave_toy(exit));
        }
    }

    fn least_height(&self, console: &Console, width: f32) -> f32 {
        let in_lab = console.playing::<SoftSquare>().filter(|game| !game.is_toy);
        in_lab.map_or(toy::LEAST_HEIGHT, |game| self.lab.least_height(game, width))
    }
}

impl Screens {
    fn leave_toy(&mut self, exit: Exit) -> Intent {
        let plain = Request::new(NAME);
        match exit {
            Exit::Lab => {
                self.lab.tab = Tab::Laws;
                let like_the_toy =
                    plain.with("start", "200,120").with("tilt", "20").with("on", "gravity,soft");
                Intent::Open(self.experiment.take().unwrap_or(like_the_toy))
            }
            Exit::Requirements => {
                self.lab.open_requirements();
                Intent::Deal(plain)
            }
        }
    }
}

fn point(position: Vector) -> Pos2 {
    pos2(position.x as f32, position.y as f32)
}
