use pocketcade_console::{Console, Item, Made, MemoryStorage, Storage};

use crate::live;

const GAME: &str = "soft-square";

fn item(text: &str, attachments: &[&str]) -> Item {
    Item { text: text.into(), attachments: attachments.iter().map(|&name| name.into()).collect() }
}

fn make(console: &mut Console, text: &str, attachments: &[&str]) -> Made {
    let mut made = Made::default();
    console.shelf().keep(GAME, &mut made, item(text, attachments));
    attachments.iter().for_each(|name| console.shelf().attach(name, name.as_bytes()));
    made
}

fn texts(storage: &MemoryStorage) -> Vec<String> {
    let items = live(storage).shelf().items(GAME, Vec::new());
    items.iter().map(|made| made.item().text.clone()).collect()
}

#[test]
fn items_are_kept_changed_and_removed_for_each_game() {
    let mut storage = MemoryStorage::default();
    let mut console = live(&storage);
    let mut all = Vec::from_iter((0..11).map(|n| make(&mut console, &n.to_string(), &[])));
    console.shelf().keep(GAME, &mut all[1], item("changed", &[]));
    console.shelf().keep("mechanics", &mut Made::default(), item("other", &[]));
    assert!(all[2..9].iter().all(|made| console.shelf().remove(GAME, made)));
    assert_eq!(texts(&storage), ["0", "changed", "9", "10"]);

    console.shelf().remove(GAME, &all[1]);
    assert!(storage.names().unwrap().iter().all(|name| !name.starts_with("soft-square.2.")));
}

#[test]
fn a_copy_that_is_behind_neither_overwrites_nor_removes_a_change() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (live(&storage), live(&storage));
    let mut own = make(&mut first, "begun", &[]);
    let mut stale = second.shelf().items(GAME, Vec::new()).remove(0);
    first.shelf().keep(GAME, &mut own, item("first", &[]));
    assert!(!second.shelf().remove(GAME, &stale));
    second.shelf().keep(GAME, &mut stale, item("second", &[]));
    assert_eq!(texts(&storage), ["first", "second"]);
}

#[test]
fn an_attachment_stays_for_as_long_as_an_item_names_it() {
    let storage = MemoryStorage::default();
    let mut console = live(&storage);
    let both = [&["x", "y"][..], &["y"]].map(|names| make(&mut console, "", names));
    let left = both.map(|made| {
        console.shelf().remove(GAME, &made);
        ["x", "y"].map(|name| live(&storage).shelf().attachment(name))
    });
    assert_eq!(left, [[None, Some(b"y".to_vec())], [None, None]]);
}

#[test]
fn a_damaged_item_keeps_only_the_attachments_that_it_names() {
    let storage = MemoryStorage::default();
    let mut console = live(&storage);
    let made = make(&mut console, "", &["photo-x", "photo-y"]);
    storage.put("soft-square.2.item", b"torn, and naming photo-x");
    console.shelf().remove(GAME, &made);
    assert!(console.take_notices()[0].contains("soft-square.2.item"));
    let left = ["photo-x", "photo-y"].map(|name| live(&storage).shelf().attachment(name).is_some());
    assert_eq!(left, [true, false]);
}
