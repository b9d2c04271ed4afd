//! The game's save.

use pocketcade_console::program::{Value, json};
use serde::{Deserialize, Serialize};

use crate::file::Setup;
use crate::game::Mechanics;
use crate::history::{Splice, Steps};
use crate::homework::Homework;
use crate::notebook::Stored;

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

pub(crate) fn write(game: &Mechanics) -> Vec<u8> {
    let (asked, scene) = (game.opened_as.clone(), game.setup.source.clone());
    let [undo, redo] = [&game.undos, &game.redos].map(|it| it.splices(&scene.to_string()));
    let homework = game.homework.as_ref().map(|it| (it.source(), it.pupil, it.answer));
    let (table, asked_table) = (game.kept_notebook(), game.notebook.opened_as.clone());
    json!(Saved { asked, scene, undo, redo, table, asked_table, homework }).to_string().into_bytes()
}

pub(crate) fn read(bytes: &[u8], seed: u32) -> Option<Mechanics> {
    let saved: Saved = serde_json::from_slice(bytes).ok()?;
    let now = saved.scene.to_string();
    let mut game = Mechanics::new(Setup::read(&now).ok()?, seed);
    if let Some((set, pupil, answer)) = saved.homework {
        let (set, pupil) = (Setup::from_source(set).ok()?, pupil.map(|it| it.max(1)));
        let opened = Homework::open(set, pupil, seed).ok()?;
        game.setup.lesson.title = opened.setup.lesson.title;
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
}
