//! The toy's screen: the field as large as it can be, and four buttons.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use pocketcade_kernel::Key;
use pocketcade_ui::theme::{GAP, PAPER, TARGET};
use pocketcade_ui::widgets::{Button, Cut, Text, fit};
use pocketcade_ui::words::say;

use super::Bench;
use super::field::Camera;
use super::hand::Hand;
use super::jelly::Jelly;
use super::layout::{SCREEN, targets};
use crate::action::Action;
use crate::command::Command;
use crate::switches::Effect;

pub(super) const LEAST_HEIGHT: f32 = 220.0;
/// The width of a button beside the field, and the most that one has below it.
const BUTTON: [f32; 2] = [150.0, 260.0];

/// Where the player asks to go from the toy.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    Lab,
    Requirements,
}

#[derive(Default)]
pub(super) struct Toy {
    hand: Hand,
    jelly: Jelly,
}

impl Toy {
    pub(super) fn show(&mut self, ui: &mut Ui, bench: &mut Bench) -> Option<Exit> {
        // A replay's field lies as it did for whoever played.
        let is_replay = bench.is_replay;
        let (room, places) = share(ui.max_rect());
        let is_turned = bench.game.world.is_turned;
        if is_turned != (room.height() > room.width()) && !is_replay {
            bench.act(Action::Turn);
        }
        let camera =
            Camera::whole(fit(if is_turned { SCREEN.yx() } else { SCREEN }, room), is_turned);
        self.jelly.show(ui, camera, bench.game);
        invite(ui, camera.rect, &self.hand);
        self.hand.take_pointer(ui, camera, None, bench);

        let has_gravity = bench.game.world.effects[Effect::Gravity as usize];
        let mut pressed = |index: usize, button: Button| {
            button.text_size(15.0).enabled(!is_replay).pressed(ui, places[index])
        };
        if pressed(0, Button::new("toss", say!("square-toy-toss"))) {
            bench.intents.input(Key::Space);
        }
        if pressed(1, Button::new("gravity", say!("lab-gravity")).on(has_gravity)) {
            bench.act(Action::Do(Command::Toggle(Effect::Gravity)));
        }
        let to_lab = pressed(2, Button::new("lab", say!("square-toy-lab")));
        let to_requirements =
            pressed(3, Button::new("requirements", say!("square-toy-requirements")));
        to_lab.then_some(Exit::Lab).or(to_requirements.then_some(Exit::Requirements))
    }
}

/// The room of the field, and the buttons' places beside it or below, whichever leaves it larger.
fn share(room: Rect) -> (Rect, [Rect; 4]) {
    let field = |spare: Vec2| {
        let left = Rect::from_min_max(room.min, room.max - spare);
        fit(if left.height() > left.width() { SCREEN.yx() } else { SCREEN }, left).size()
    };
    let (side, foot) = (vec2(BUTTON[0] + GAP, 0.0), vec2(0.0, targets(2) + GAP));
    let (beside, above) = (field(side), field(foot));
    if beside.length() > above.length() {
        let mut field = room.at_most(vec2(beside.x + side.x, room.height()));
        let buttons = field.cut_right(BUTTON[0]).at_most(vec2(BUTTON[0], targets(4) + TARGET));
        (field.at_most(beside), std::array::from_fn(|index| buttons.piece(1, 4, index)))
    } else {
        let mut field = room.at_most(vec2(room.width(), above.y + foot.y));
        let buttons = field.cut_bottom(targets(2)).at_most(vec2(2.0 * BUTTON[1], targets(2)));
        (field.at_most(above), std::array::from_fn(|index| buttons.piece(2, 2, index)))
    }
}

fn invite(ui: &mut Ui, field: Rect, hand: &Hand) {
    let words = match (hand.has_thrown, hand.has_pulled_corner) {
        (false, _) => say!("square-toy-invitation"),
        (true, false) => say!("square-toy-corner"),
        (true, true) => return,
    };
    let text = Text::new(words, (field.width() / 15.0).clamp(14.0, 40.0)).colour(PAPER);
    text.wrapped(ui, field.shrink2(field.size() * vec2(0.08, 0.1)), Align2::CENTER_TOP);
}
