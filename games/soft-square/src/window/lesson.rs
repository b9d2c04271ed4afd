//! The exercise: a scene for each requirement, and its variants.

use egui::{Align2, Rect, Ui};
use pocketcade_ui::instruments::tile;
use pocketcade_ui::theme::GAP;
use pocketcade_ui::widgets::{Button, Cut, Text};
use pocketcade_ui::words::say;

use super::Bench;
use super::layout::{Grid, text_height};
use crate::action::Action;
use crate::command::Command;
use crate::options::Setting;
use crate::scene::Scene;
use crate::switches::Effect;
use crate::variant::{Letter, Requirement, Variant};

/// The requirements that have variants.
const VARIANTS: [u8; 4] = [1, 3, 4, 7];
/// A row for each of those, and one for all variants at once.
pub(super) const VARIANT_ROWS: Grid = Grid { count: VARIANTS.len() + 1, columns: 1, least: 0.0 };
const SCENES: Grid = Grid { count: 8, columns: 4, least: 72.0 };
/// The length of the line that says what they are.
const ABOUT: f32 = 580.0;

/// Starts `scene`. That of the effects switches all three on, so a variant's others go off again.
fn start_scene(scene: Scene, bench: &mut Bench) {
    bench.act(Action::Scene(scene));
    for (effect, letter) in Effect::ALL.into_iter().zip(Letter::ALL) {
        if scene.number() == 7 && !bench.game.world.options.variant.has(Requirement::Effect, letter)
        {
            bench.act(Action::Do(Command::Toggle(effect)));
        }
    }
}

pub(super) fn scenes_height(width: f32) -> f32 {
    text_height(ABOUT, width) + GAP + SCENES.height(width)
}

pub(super) fn scenes(ui: &mut Ui, mut room: Rect, field: Rect, bench: &mut Bench) {
    let about = room.cut_top(text_height(ABOUT, room.width()));
    Text::new(say!("lab-about-scenes"), 13.0).wrapped(ui, about, Align2::LEFT_CENTER);
    let chosen = bench.game.scene;
    for (scene, cell) in Scene::all().zip(SCENES.cells(room)) {
        let number = scene.number();
        let words = [say!("square-scene", number = number), say!("lab-scene", number = number)];
        if tile(ui, ("scene", number), cell, words, Some(chosen == Some(scene))).clicked() {
            start_scene(scene, bench);
            // The scenes of the two menus go on here, with their keys.
            if !matches!(number, 1 | 3) {
                ui.scroll_to_rect(field, None);
            }
        }
    }
}

pub(super) fn variants(ui: &mut Ui, room: Rect, bench: &mut Bench) {
    let current = bench.game.world.options.variant;
    let letters = match current {
        Variant::All => None,
        Variant::Only(letters) => Some(letters),
    };
    let mut cells = VARIANT_ROWS.cells(room);
    for (row, (requirement, cell)) in VARIANTS.into_iter().zip(&mut cells).enumerate() {
        for (column, letter) in Letter::ALL.into_iter().enumerate() {
            let is_on = letters.is_some_and(|letters| letters[row] == letter);
            let name = format!("{requirement}{letter}");
            let words = [name.clone(), say!("lab-variant", variant = format!("v{name}"))];
            if tile(ui, ("variant", row, column), cell.piece(3, 1, column), words, Some(is_on))
                .clicked()
            {
                let mut letters = letters.unwrap_or([Letter::A; 4]);
                letters[row] = letter;
                bench.act(Action::Set(Setting::Variant(Variant::Only(letters))));
            }
        }
    }
    let all = Button::new("all variants", say!("lab-all-variants")).on(current == Variant::All);
    if cells.next().is_some_and(|cell| all.pressed(ui, cell)) {
        bench.act(Action::Set(Setting::Variant(Variant::All)));
    }
}
