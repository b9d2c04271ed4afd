//! The buttons that choose what is graphed.

use egui::Ui;
use pocketcade_bodies::{Body, Vector};
use pocketcade_ui::theme::{NARROW, TARGET};
use pocketcade_ui::widgets::{Button, Cut, Icon, places, row};
use pocketcade_ui::words::{say, text};

use super::lines::Kind;
use crate::game::Mechanics;
use crate::words::body_name;

/// Up to this many bodies are all graphed at first.
const FEW: usize = 3;

#[derive(Default)]
pub(super) struct Choice {
    pub(super) kind: Kind,
    /// The names of the bodies that have lines.
    pub(super) bodies: Vec<String>,
    /// Whether their total has one.
    pub(super) has_whole: bool,
    /// Whether x and y have.
    pub(super) axes: [bool; 2],
    pub(super) is_whole_run: bool,
    /// The list that is folded out.
    list: Option<List>,
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Kinds,
    Bodies,
}

impl Choice {
    /// Falls back on the first kind that the scene has.
    pub(super) fn check(&mut self, game: &Mechanics) {
        if Kind::all(game).all(|kind| kind != self.kind) {
            self.kind = Kind::all(game).next().unwrap_or(Kind::Energy);
        }
    }

    /// `speeds` are the greatest along x and y, which tell the axis that matters.
    pub(super) fn show(&mut self, ui: &mut Ui, game: &Mechanics, speeds: Vector) {
        let wanted = self.kind;
        self.check(game);
        if self.kind != wanted {
            self.choose_first_bodies(game, speeds);
        }
        if self.list == Some(List::Kinds) {
            for (kind, place) in Kind::all(game).zip(places(ui, Kind::all(game).count(), 104.0)) {
                if Button::new(kind, kind.name()).lit(kind == self.kind).pressed(ui, place) {
                    (self.kind, self.list) = (kind, None);
                    self.choose_first_bodies(game, speeds);
                }
            }
            return;
        }
        let mut room = row(ui, TARGET);
        let count = 1 + usize::from(self.kind.is_of_bodies());
        let switches = match room.width() < NARROW {
            true => row(ui, TARGET),
            false => room.cut_right(0.28 * count as f32 * room.width()),
        };
        let span =
            Button::new("span", say!("mechanics-whole-run")).on(self.is_whole_run).text_size(14.0);
        self.is_whole_run ^= span.pressed(ui, switches.piece(count, 1, count - 1));
        let is_listed = self.list == Some(List::Bodies) && self.kind.is_of_bodies();
        let bodies = Button::new("bodies", say!("mechanics-bodies")).on(is_listed).text_size(14.0);
        if self.kind.is_of_bodies() && bodies.pressed(ui, switches.piece(count, 1, 0)) {
            self.list = (!is_listed).then_some(List::Bodies);
        }
        // It has the id of its own button in the list, so the focus stays as that opens and closes.
        let kind = Button::new(self.kind, self.kind.name()).icon(Icon::Forward);
        if kind.value(say!("mechanics-choose-graph")).pressed(ui, room) {
            self.list = Some(List::Kinds);
        } else if is_listed {
            self.list_bodies(ui, game);
        }
    }

    pub(super) fn single_out(&mut self, name: &str) {
        (self.bodies, self.has_whole) = (vec![name.to_owned()], false);
        if !self.kind.is_of_bodies() {
            self.kind = Kind::Position;
        }
        if self.axes == [false; 2] {
            self.axes = [true; 2];
        }
    }

    pub(super) fn choose_first_bodies(&mut self, game: &Mechanics, speeds: Vector) {
        if self.bodies.is_empty() && !self.has_whole {
            let scene = game.world().scene();
            // One that is pinned to the room at its centre goes nowhere.
            let stays = |body: &&Body| {
                scene
                    .hinges
                    .iter()
                    .any(|it| it.other.is_none() && it.body == body.name && it.at == body.at)
            };
            let (pinned, free): (Vec<_>, _) =
                scene.bodies.iter().filter(|it| !it.fixed).partition(stays);
            let bodies = if free.is_empty() { pinned } else { free };
            self.bodies = bodies.into_iter().map(|it| it.name.clone()).collect();
            if self.bodies.len() > FEW {
                self.bodies.truncate(1);
            }
            let is_alone = self.bodies.len() == 1;
            self.axes = [is_alone || speeds.x >= speeds.y, is_alone || speeds.x < speeds.y];
        }
        let is_kept = matches!(self.kind, Kind::Momentum | Kind::AngularMomentum);
        self.has_whole = is_kept && game.world().moving_bodies().count() > 1;
    }

    fn list_bodies(&mut self, ui: &mut Ui, game: &Mechanics) {
        let ([x, y], is_vector) = (&mut self.axes, self.kind.is_vector());
        let axes = [(x, "x".to_owned()), (y, "y".to_owned())].into_iter().filter(|_| is_vector);
        let switches: Vec<_> = axes.chain([(&mut self.has_whole, self.kind.whole())]).collect();
        let count = switches.len() + game.world().moving_bodies().count();
        let mut places = places(ui, count, 76.0).into_iter().enumerate();
        for ((is_on, label), (id, place)) in switches.into_iter().zip(&mut places) {
            *is_on ^=
                Button::new(("line", id), label).on(*is_on).text_size(14.0).pressed(ui, place);
        }
        for ((_, body), (id, place)) in game.world().moving_bodies().zip(places) {
            let name = &body.description().name;
            let known = self.bodies.iter().position(|it| it == name);
            if Button::new(("line", id), text(&body_name(name)))
                .on(known.is_some())
                .text_size(14.0)
                .pressed(ui, place)
            {
                match known {
                    Some(index) => drop(self.bodies.remove(index)),
                    None => self.bodies.push(name.clone()),
                }
            }
        }
    }
}
