//! What Romanian changes besides the words.

use pocketcade_console::{Change, Console};
use pocketcade_testing::{DESKTOP, Rig};

use crate::large;

fn romanian(mut console: Console) -> Rig {
    console.change(Change::Language("ro"));
    Rig::new(console, DESKTOP)
}

#[test]
fn the_choice_offers_the_romanian_letters_and_the_link_names_them() {
    let mut rig = romanian(large("matching-pairs", &[]));
    assert!(!rig.shows("Litere A–Z"));
    rig.press(&["Litere", "3 perechi"]);
    assert!(rig.console().output().share().unwrap().link(&[]).contains("deck=letters-ro"));
    assert!(!Rig::new(large("matching-pairs", &[]), DESKTOP).shows("Romanian letters"));
    assert!(romanian(large("matching-pairs", &[("deck", "letters")])).is_on("Litere A–Z"));
}

#[test]
fn downloads_have_english_headers_semicolons_and_decimal_commas() {
    for (game, buttons, start) in [
        ("soft-square", &["CSV"][..], "frame;x0;y0;"),
        ("mechanics", &["Arată", "Date în CSV"], "\u{FEFF}time (s);"),
    ] {
        let mut rig = romanian(large(game, &[]));
        rig.keys("g");
        rig.wait(0.2, 4);
        rig.press(buttons);
        let table = String::from_utf8(rig.outside.borrow_mut().saved.remove(0).1).unwrap();
        let (header, last) = (table.lines().next().unwrap(), table.lines().last().unwrap());
        assert!(header.starts_with(start) && last.contains(',') && !last.contains('.'), "{table}");
        assert_eq!(header.matches(';').count(), last.matches(';').count());
    }
}

#[test]
fn print_follows_the_language() {
    let mut rig = romanian(large("shape-sudoku", &[("level", "1")]));
    rig.press(&["Altele", "Tipărește", "Doar ea"]);
    assert!(String::from_utf8_lossy(&rig.outside.borrow().saved[0].1).contains("/Lang (ro)"));
}
