//! Two consoles on one storage, against a model of what must be stored.
//!
//! Each change makes a version that no other has. The model holds the versions that nothing has
//! gone on from and nobody has removed, and the storage must hold just those, each once.

use pocketcade_console::screen::Screen;
use pocketcade_console::{Console, Event, Item, Made, MemoryStorage, Storage};
use pocketcade_kernel::{Chance, Key};
use pocketcade_testing::{finish_dealing, play, request, round_entries};
use serde_json::{Value, json};

use crate::live;

const STEPS: u32 = 60;
/// `MODEL_SEEDS=100` keeps at it for longer.
fn seeds() -> u32 {
    std::env::var("MODEL_SEEDS").map_or(3, |count| count.parse().unwrap())
}

const PUZZLE: &str =
    "....6..37.75..94.1.....5.6..86..17.....2.3.....26..89..3.9.....5.41..67.16..7....";

/// A kind of thing that a game keeps as a round.
struct Kind {
    request: String,
    /// The script of the change with this number.
    change: fn(u32) -> String,
    undo: &'static str,
    /// The place in the state that tells versions apart.
    version: &'static str,
}

fn digit(number: u32) -> String {
    let cell = PUZZLE.match_indices('.').nth(number as usize % 50).unwrap().0;
    format!("at:{},{} {}", cell / 9, cell % 9, 1 + number / 50)
}

#[derive(Default)]
struct World {
    storage: MemoryStorage,
    model: Vec<Value>,
    exports: Vec<String>,
    changes: u32,
}

impl World {
    /// A console on a copy of the storage, which changes nothing by looking.
    fn onlooker(&self) -> Console {
        let (copy, mut storage) = (MemoryStorage::default(), self.storage.clone());
        for name in storage.names().unwrap() {
            copy.put(&name, &storage.read(&name).unwrap().unwrap());
        }
        live(&copy)
    }

    fn next_change(&mut self) -> u32 {
        self.changes += 1;
        self.changes
    }

    fn replace(&mut self, before: &Value, after: Option<Value>) {
        self.model.retain(|version| version != before);
        self.model.extend(after);
    }

    /// An export of any earlier moment holds nothing that is not known here.
    fn export_and_import(&mut self, console: &mut Console, chance: &mut Chance) {
        self.exports.push(self.onlooker().export().unwrap());
        let export = &self.exports[usize::from(chance.below(self.exports.len() as u8))];
        console.import(export.as_bytes()).unwrap();
    }

    fn assert_holds(&self, stored: Vec<Value>, log: &[(u8, u8)]) {
        let sorted = |versions: &[Value]| {
            let mut texts = Vec::from_iter(versions.iter().map(Value::to_string));
            texts.sort();
            texts
        };
        assert_eq!(sorted(&stored), sorted(&self.model), "after these tabs' steps: {log:?}");
    }
}

impl Kind {
    fn version(&self, console: &Console) -> Value {
        console.state().pointer(self.version).cloned().unwrap_or_default()
    }

    /// The launcher's entry of each stored round, and its version.
    fn stored(&self, world: &World) -> Vec<(usize, Value)> {
        let version = |entry| {
            let mut console = world.onlooker();
            console.launch(entry, 0);
            (entry, self.version(&console))
        };
        round_entries(&world.onlooker()).into_iter().map(version).collect()
    }

    /// A person looks at the tab first, unless `is_blind`, and leaves it afterwards.
    fn change(&self, world: &mut World, console: &mut Console, has_undo: bool, is_blind: bool) {
        if !is_blind {
            console.input(Event::Focused);
        }
        if console.game().is_none() {
            console.open_afresh(&request(&self.request)).unwrap();
            finish_dealing(console);
        }
        if console.state()["screen"] == "paused" {
            play(console, "select");
        }
        let before = self.version(console);
        if has_undo {
            play(console, &format!("{} {}", (self.change)(world.next_change()), self.undo));
        }
        play(console, &(self.change)(world.next_change()));
        // A tab that finds itself behind takes no move. It shows what has become of its round.
        if console.game().is_some() && console.state()["screen"] != "paused" {
            world.replace(&before, Some(self.version(console)));
        }
        console.input(Event::Unfocused);
    }

    fn remove(&self, world: &mut World, console: &mut Console, chance: &mut Chance) {
        console.leave();
        let (rounds, stored) = (round_entries(console), self.stored(world));
        if rounds.is_empty() {
            return;
        }
        let index = usize::from(chance.below(rounds.len() as u8));
        while !matches!(console.screen(), Screen::Launcher(it) if it.chosen == rounds[index]) {
            console.input(Key::Down);
        }
        console.input(Key::Erase);
        match chance.below(3) {
            0 => console.input(Key::Enter),
            _ => world.replace(&stored[index].1, None),
        }
    }

    fn check(&self, seed: u32) {
        let (mut world, mut chance, mut log) = (World::default(), Chance::new(seed), Vec::new());
        let mut tabs = [(); 2].map(|()| live(&world.storage));
        for _ in 0..STEPS {
            let (tab, step) = (chance.below(2), chance.below(10));
            log.push((tab, step));
            let console = &mut tabs[usize::from(tab)];
            match step {
                0..4 => self.change(&mut world, console, step == 0, step == 1),
                4 => self.remove(&mut world, console, &mut chance),
                5 => world.export_and_import(console, &mut chance),
                // A reload, and a kill.
                6 | 7 => {
                    let bookmark = console.output().bookmark();
                    if step == 6 {
                        console.close().unwrap();
                    }
                    *console = live(&world.storage);
                    bookmark.map(|it| console.reopen(&it));
                }
                // The latest round is only looked at, while its clock runs.
                _ => {
                    console.leave();
                    round_entries(console).first().inspect(|&&entry| console.launch(entry, 0));
                    if console.game().is_some() {
                        play(console, "wait:70");
                    }
                    console.input(Event::Unfocused);
                }
            }
            world.assert_holds(self.stored(&world).into_iter().map(|it| it.1).collect(), &log);
        }
    }
}

fn check(request: &str, change: fn(u32) -> String, undo: &'static str, version: &'static str) {
    let kind = Kind { request: request.into(), change, undo, version };
    (0..seeds()).for_each(|seed| kind.check(seed));
}

#[test]
fn no_round_is_lost_doubled_or_brought_back() {
    check(&format!("shape-sudoku puzzle={PUZZLE}"), digit, "u", "/cells");
}

#[test]
fn no_typed_puzzle_is_lost_doubled_or_brought_back() {
    check("shape-sudoku enter", digit, "u", "/cells");
}

#[test]
fn no_scene_is_lost_doubled_or_brought_back() {
    let change = |number| format!(r#"edit:{{"/bodies/0/mass":{}}}"#, 10 + number);
    check("mechanics scene=free-fall", change, "do:undo", "/energy/gravity");
}

#[test]
fn no_experiment_is_lost_doubled_or_brought_back() {
    check("soft-square", |number| format!("set:tilt={}", f64::from(number) / 4.0), "", "/corners");
}

#[test]
fn no_deck_is_lost_doubled_or_brought_back() {
    const GAME: &str = "matching-pairs";
    let version = |made: &Made| json!(made.item().text);
    for seed in 0..10 * seeds() {
        let (mut world, mut chance, mut log) = (World::default(), Chance::new(seed), Vec::new());
        let mut tabs = [(); 2].map(|()| (live(&world.storage), Vec::<Made>::new()));
        for _ in 0..STEPS {
            let (tab, step) = (chance.below(2), chance.below(8));
            log.push((tab, step));
            let (console, decks) = &mut tabs[usize::from(tab)];
            let index = usize::from(chance.below(decks.len() as u8 + 1));
            match step {
                0..3 => {
                    decks.extend((index == decks.len()).then(Made::default));
                    let (before, text) = (
                        version(&decks[index]),
                        json!({"name": "A", "list": world.next_change().to_string()}),
                    );
                    console.shelf().keep(GAME, &mut decks[index], Item::new(text.to_string()));
                    world.replace(&before, Some(version(&decks[index])));
                }
                3 if index < decks.len() => {
                    let deck = decks.remove(index);
                    if console.shelf().remove(GAME, &deck) {
                        world.replace(&version(&deck), None);
                    }
                }
                4 => world.export_and_import(console, &mut chance),
                5 => (*console, *decks) = (live(&world.storage), Vec::new()),
                _ => *decks = console.shelf().items(GAME, std::mem::take(decks)),
            }
            world.assert_holds(
                world.onlooker().shelf().items(GAME, Vec::new()).iter().map(version).collect(),
                &log,
            );
        }
    }
}
