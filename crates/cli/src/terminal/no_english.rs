//! Reads every screen of the terminal in Romanian. A word that is cut short is no Romanian either.

#[path = "../../../words/tests/romanian/mod.rs"]
mod romanian;

use pocketcade_kernel::Key;
use pocketcade_mechanics::Setup;
use pocketcade_runtime::{Catalog, Console, MemoryStorage, Script};
use pocketcade_solver::Technique;
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use self::romanian::Romanian;
use super::screen;

/// Each is a link's query and a script, and the screen is read after every word of the script.
const TOURS: &[&str] = &[
    "|right down right right right right right right down right right right right down down select down",
    "game=soft-square|C esc S tab x 1 esc R 1 2 3 A X g wait:90 p esc",
    "game=shape-sudoku|select m 1 m h h h*30 left select esc up select down*3 up",
    "game=shape-sudoku&level=5|h*200 right select",
    "game=shape-sudoku&size=9|? ? h esc down select right",
    "game=shape-sudoku&daily=2026-12-25&grade=easy|a h*200 esc",
    "game=shape-sudoku&enter|1 right 1",
    "game=matching-pairs|select select right select esc",
    "game=matching-pairs&pairs=18&face-up|select",
    "game=matching-pairs&pairs=18&deck=letters-ro&face-up&players=4|select right select esc up select",
    "game=matching-pairs&computer=perfect|select select right select wait:9000",
    "game=matching-pairs&pairs=2&seed=1|select down select wait:90 right select up select wait:90",
    "game=matching-pairs&pairs=2&seed=1&relaxed|select down select wait:90 right select up select wait:90",
    "game=matching-pairs&pairs=2&seed=1&players=2|select down select wait:90 right select up select wait:90",
    "game=matching-pairs&pairs=2&seed=1&computer=easy|select down select wait:90 right select up select wait:90",
    "game=matching-pairs&deck=counting&relaxed|select select right select",
];

fn opened(query: &str) -> Console {
    let mut console = Console::live(Catalog::default(), || 1);
    console.keep_saves(MemoryStorage::default());
    console.follow_link(&format!("?language=ro&{query}")).unwrap();
    console
}

fn rows(console: &Console) -> Vec<String> {
    let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
    let frame = terminal.draw(|frame| screen::draw(frame, console, None)).unwrap();
    frame.buffer.content.chunks(80).map(|row| row.iter().map(|it| it.symbol()).collect()).collect()
}

#[test]
fn every_screen_is_romanian_and_whole_at_80_by_24() {
    let practice =
        Technique::practised().map(|it| format!("game=shape-sudoku&practice={}|h h", it.name()));
    let scenes = Setup::ready_names().map(|name| format!("game=mechanics&scene={name}|g wait:45"));
    let (romanian, mut faults) = (Romanian::read(), Vec::new());
    for tour in TOURS.iter().map(|&tour| tour.into()).chain(practice).chain(scenes) {
        let (query, script) = tour.split_once('|').unwrap();
        let mut console = opened(query);
        for word in [""].into_iter().chain(script.split(' ')) {
            word.parse::<Script>().unwrap().beats().for_each(|beat| console.perform(beat));
            while console.game().is_some_and(|game| game.program().is_dealing()) {
                console.advance(std::time::Duration::ZERO);
            }
            let (screen, keys) = (rows(&console).join("\n"), console.keys());
            let mut wrong = romanian.strangers(&screen);
            let keys = pocketcade_runtime::screen::key_lines(&keys)
                .map(|(key, does)| format!("{key} {does}"));
            wrong.extend(keys.filter(|key| !screen.contains(key)));
            if !wrong.is_empty() {
                faults.push(format!("{wrong:?} in\n{screen}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_saved_round_with_a_long_description_is_listed_whole() {
    let mut console = opened("game=matching-pairs&pairs=18&deck=letters-ro&face-up&players=4");
    console.send(Key::Enter);
    console.leave();
    assert!(rows(&console).concat().contains("0 din 18"));
}
