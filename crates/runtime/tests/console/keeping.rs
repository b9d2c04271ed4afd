//! The player's place: links, the list of saved rounds, and taking it all to another device.

use pocketcade_console::program::Switch;
use pocketcade_console::screen::{EntryKind, Screen};
use pocketcade_console::{
    Cartridges, Change, Console, Event, Item, Made, MemoryStorage, Request, Storage,
};
use pocketcade_kernel::Key;
use pocketcade_runtime::Catalog;
use pocketcade_testing::finish_dealing;
use serde_json::Value;

/// Each has seeds of its own, as a tab has.
fn tab(storage: &MemoryStorage, first_seed: u32) -> Console {
    let mut seeds = first_seed..;
    let mut console = Console::live(Catalog::default(), move || seeds.next().unwrap());
    console.keep_saves(storage.clone());
    console
}

fn play(console: &mut Console, script: &str) -> Value {
    finish_dealing(console);
    pocketcade_testing::play(console, script)
}

fn follow(console: &mut Console, link: &str, script: &str) -> Value {
    console.follow_link(link).unwrap();
    play(console, script)
}

/// The place and the words of each saved or removed round in the launcher.
fn rounds(console: &Console) -> Vec<(usize, String)> {
    let Screen::Launcher(launcher) = console.screen() else { panic!("a game is open") };
    let entries = launcher.entries.iter().enumerate();
    entries
        .filter_map(|(index, entry)| match entry.kind {
            EntryKind::SavedRound(_) => Some((index, console.words().text(&entry.detail))),
            EntryKind::Removed(_) => Some((index, "removed".into())),
            _ => None,
        })
        .collect()
}

fn deck(name: &str) -> Item {
    Item::new(serde_json::json!({"name": name, "list": "a = b"}).to_string())
}

fn stored(storage: &MemoryStorage) -> Vec<(String, Option<Vec<u8>>)> {
    let mut storage = storage.clone();
    let names = storage.names().unwrap().into_iter();
    names.map(|name| (name.clone(), storage.read(&name).unwrap())).collect()
}

#[test]
fn the_address_names_the_way_and_comes_back_to_its_own_round_among_others() {
    for (way, script, field) in [
        ("game=shape-sudoku&grade=easy", "h h", "cells"),
        ("game=matching-pairs&computer=fair&relaxed=", "select right select", "cards"),
        ("game=soft-square&tilt=20&start=99%2C99", "g wait:9 p", "corners"),
    ] {
        let storage = MemoryStorage::default();
        let mut console = tab(&storage, 1);
        let played = follow(&mut console, way, script);
        let address = console.output().address().unwrap();
        let link = address.link(&[]);
        assert!(way.split('&').all(|part| link.contains(part)), "{link}");
        let mut later = address.clone();
        later.seed = None;
        console.open_afresh(&later).unwrap();
        play(&mut console, "select down down select 1 g");

        let mut other = tab(&storage, 50);
        assert_eq!(follow(&mut other, &link, "")[field], played[field], "{link}");
        assert_eq!(other.output().address(), Some(address));
    }
}

#[test]
fn ones_own_link_to_a_puzzle_opens_the_round_and_a_friend_gets_it_blank() {
    let mut console = tab(&MemoryStorage::default(), 1);
    let begun = follow(&mut console, "?game=shape-sudoku&grade=easy", "h h");
    let link = console.output().share().unwrap().link(&[]);
    console.leave();
    assert_eq!(follow(&mut console, &link, "")["cells"], begun["cells"]);
    assert_eq!(follow(&mut tab(&MemoryStorage::default(), 9), &link, "")["cells"], begun["givens"]);
}

#[test]
fn a_links_unknown_parameters_are_ignored_and_its_slips_are_named() {
    let mut console = tab(&MemoryStorage::default(), 1);
    let link = "?igsh=MTc4&game=shape-sudoku&ref=x&level=3&utm_source=y&si=1&s=2&fbclid=z#top";
    assert_eq!(follow(&mut console, link, "")["level"], 3);
    assert_eq!(console.take_notices(), [""; 0]);
    for (link, told) in [
        ("?game=soft-square&gravty=1", "“gravty” is ignored. Was “gravity” meant?"),
        ("?game=soft-square&Seed=1", "Was “seed” meant?"),
        ("?game=soft-square&level=2", "belongs to another game"),
    ] {
        assert_eq!(follow(&mut console, link, "")["game"], "soft-square");
        assert!(console.take_notices().concat().contains(told), "{link}");
    }
    let error = console.follow_link("?game=shape-sudoku&level=9&ref=x").unwrap_err();
    assert_eq!(console.words().text(error.cause()), "“level” takes 1 to 5, not “9”");
}

#[test]
fn a_long_value_goes_compressed_in_the_fragment_and_a_cut_one_is_refused() {
    let list = ["..34.4.221.34.2."; 200].join("\n");
    let link = Request::new("shape-sudoku").with("puzzle", &list).link(&[]);
    assert!(link.starts_with("?game=shape-sudoku#puzzle=") && link.len() < 200, "{link}");
    let mut console = tab(&MemoryStorage::default(), 1);
    follow(&mut console, &link, "");
    assert_eq!(console.output().address().unwrap().options, [("puzzle".into(), list)]);
    let error = console.follow_link(&link[..link.len() - 8]).unwrap_err();
    assert!(console.words().text(error.cause()).contains("cut short"), "{error:?}");
}

#[test]
fn rounds_with_no_move_are_not_listed_and_do_not_pile_up() {
    let storage = MemoryStorage::default();
    let mut console = tab(&storage, 1);
    let kept = follow(&mut console, "game=shape-sudoku&level=2", "h h")["cells"].clone();
    for seed in 0..30 {
        follow(&mut console, &format!("game=shape-sudoku&level=1&seed={seed}"), "down right");
        follow(&mut console, &format!("game=matching-pairs&seed={seed}"), "select down");
    }
    console.leave();
    let [(entry, _)] = rounds(&console)[..] else { panic!("{:?}", rounds(&console)) };
    assert!(stored(&storage).iter().filter(|(name, _)| name.ends_with(".save")).count() <= 17);
    console.launch(entry, 0);
    assert_eq!(console.state()["cells"], kept);
}

#[test]
fn a_removed_round_keeps_its_line_and_comes_back_whole() {
    let storage = MemoryStorage::default();
    let mut console = tab(&storage, 1);
    let cells = follow(&mut console, "game=shape-sudoku&level=2", "h h")["cells"].clone();
    follow(&mut console, "game=shape-sudoku&level=3", "h h");
    console.leave();
    let before = rounds(&console);
    let entry = before.iter().find(|(_, words)| words.starts_with("Level 2")).unwrap().0;
    (0..entry).for_each(|_| console.input(Key::Down));
    console.input(Key::Erase);
    console.input(Event::Focused);
    assert!(rounds(&console).contains(&(entry, "removed".into())));
    assert!(rounds(&tab(&storage, 9)).iter().any(|it| it.1 == "removed"), "Undo outlasts a reload");

    console.input(Key::Enter);
    assert_eq!(rounds(&console), before);
    console.input(Key::Enter);
    assert_eq!(console.state()["cells"], cells);
}

#[test]
fn a_list_that_another_tab_has_changed_never_opens_or_removes_another_round() {
    for use_entry in [
        |it: &mut Console, entry| it.launch(entry, 0),
        |console: &mut Console, entry| console.input(Event::RemoveRound(entry)),
    ] {
        let storage = MemoryStorage::default();
        let mut first = tab(&storage, 1);
        follow(&mut first, "game=shape-sudoku&puzzle=..34.4.221.34.2.", "1");
        let mut second = tab(&storage, 50);
        let entry = rounds(&second)[0].0;
        play(&mut first, "h*99");
        follow(&mut first, "game=shape-sudoku&level=4", "h h");

        use_entry(&mut second, entry);
        assert!(second.take_notices().concat().contains("another tab"));
        let listed = rounds(&second);
        assert!(listed.len() == 1 && listed[0].1.starts_with("Level 4"), "{listed:?}");
    }
}

#[test]
fn a_letter_is_any_button_for_a_player_and_not_for_a_script() {
    for (game, script) in [("game=shape-sudoku", ""), ("game=handheld", "select")] {
        let mut console = tab(&MemoryStorage::default(), 1);
        assert_eq!(follow(&mut console, game, &format!("{script} x"))["screen"], "title");
        console.input(Key::Char('x'));
        assert_eq!(play(&mut console, "")["screen"], "playing");
    }
}

#[test]
fn records_are_listed_in_the_games_own_order() {
    let storage = MemoryStorage::default();
    let mut console = tab(&storage, 1);
    let scores =
        r#"{"Matching Pairs, Hard":3,"Matching Pairs, Easy":1,"Matching Pairs, Medium":2}"#;
    let profile = format!(r#"{{"settings":{{}},"records":{{"scores":{scores}}}}}"#);
    let export = format!(r#"{{"pocketcade-export":1,"files":{{"profile.save":{profile}}}}}"#);
    console.import(export.as_bytes()).unwrap();
    play(&mut console, "up select");
    let Screen::Scores(scores) = console.screen() else { panic!("no scores") };
    let listed: Vec<_> =
        scores.records.iter().map(|(name, _)| console.words().text(name)).collect();
    assert_eq!(listed, ["Easy", "Medium", "Hard"].map(|level| format!("Matching Pairs, {level}")));
}

#[test]
fn an_import_adds_all_that_is_new_once_and_replaces_nothing() {
    let [theirs, ours] = [(); 2].map(|()| MemoryStorage::default());
    let (mut phone, mut laptop) = (tab(&theirs, 1), tab(&ours, 50));
    let cells = [(&mut phone, "phone"), (&mut laptop, "laptop")].map(|(console, name)| {
        console.shelf().keep("matching-pairs", &mut Made::default(), deck(name));
        console.change(Change::Switch(Switch::LARGE_VIEW, name == "phone"));
        let state = follow(console, "game=shape-sudoku&level=3", "h h");
        console.leave();
        state["cells"].clone()
    });
    phone.change(Change::Switch(Switch::SOUND, false));
    let export = phone.export().unwrap();

    laptop.open_file(export.as_bytes()).unwrap();
    assert!(
        laptop
            .take_notices()
            .concat()
            .contains("1 saved game of Shape Sudoku and 1 deck of cards.")
    );
    assert_eq!(
        [Switch::LARGE_VIEW, Switch::SOUND].map(|key| laptop.settings().is_on(key)),
        [false, false]
    );
    let items =
        laptop.shelf().items("matching-pairs", Vec::new()).into_iter().map(|it| it.item().clone());
    assert_eq!(items.collect::<Vec<_>>(), ["laptop", "phone"].map(deck));
    let once = stored(&ours);
    laptop.import(export.as_bytes()).unwrap();
    assert_eq!(stored(&ours), once);

    assert_eq!(follow(&mut laptop, "game=shape-sudoku&level=3", "")["cells"], cells[1]);
    laptop.leave();
    let entry = rounds(&laptop)[1].0;
    laptop.launch(entry, 0);
    assert_eq!(laptop.state()["cells"], cells[0]);
}

/// Links that have been sent cannot be changed, so this one is never to be regenerated.
#[test]
fn the_frozen_link_with_a_packed_value_opens() {
    let link = "game=matching-pairs&pairs=2&face-up#deck=U1ZwzMvMTcwp5kpOLFGwVSjILM5MPtLMlZKfDuQlH16UmZfKBQA";
    let state = follow(&mut tab(&MemoryStorage::default(), 1), link, "");
    let shown =
        state["cards"].as_array().unwrap().iter().map(|card| card["shows"].as_str().unwrap());
    assert_eq!(
        std::collections::BTreeSet::from_iter(shown),
        ["cat", "câine", "dog", "pisică"].into()
    );
}

#[test]
fn an_import_joins_the_two_histories() {
    let [mut phone, mut laptop] = [1, 50].map(|seed| tab(&MemoryStorage::default(), seed));
    follow(&mut phone, "game=shape-sudoku&level=1", "h*99");
    follow(&mut laptop, "game=shape-sudoku&level=2", "h*99");
    let both = laptop.shelf().journal("shape-sudoku") + &phone.shelf().journal("shape-sudoku");
    for _ in 0..2 {
        laptop.import(phone.export().unwrap().as_bytes()).unwrap();
    }
    assert_eq!((laptop.shelf().journal("shape-sudoku"), both.lines().count()), (both.clone(), 2));
}

#[test]
fn a_round_that_two_devices_noted_on_different_days_is_listed_once() {
    let days: [fn() -> String; 2] = [|| "2026-03-01".into(), || "2026-03-02".into()];
    let [mut phone, mut laptop] = days.map(|today| {
        let mut console =
            Console::live(Cartridges::from(Catalog::default()).with_calendar(today), || 1);
        console.keep_saves(MemoryStorage::default());
        follow(&mut console, "game=shape-sudoku&level=1", "h*99");
        console
    });
    let own = laptop.shelf().journal("shape-sudoku");
    laptop.import(phone.export().unwrap().as_bytes()).unwrap();
    assert_eq!((own.lines().count(), laptop.shelf().journal("shape-sudoku")), (1, own));
}

#[test]
fn a_bad_export_is_refused_with_its_cause_and_stores_nothing() {
    for (file, cause) in [
        (r#"{"pocketcade-export":1,"files":{"a.1.save":{"#, "damaged or cut short"),
        (r#"{"pocketcade-export":1,"files":{"a.1.save":1,"../b.save":1}}"#, "damaged"),
        (r#"{"pocketcade-export":2}"#, "newer version"),
        ("a shopping list", "not an export"),
    ] {
        let storage = MemoryStorage::default();
        let mut console = tab(&storage, 1);
        let refusal = console.import(file.as_bytes()).unwrap_err();
        let error = console.words().text(refusal.cause());
        assert!(error.contains(cause) && stored(&storage).is_empty(), "{file}: {error}");
    }
}
