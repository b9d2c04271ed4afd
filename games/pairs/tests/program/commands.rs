//! Decks for Matching Pairs, from files and folders.

use crate::Desk;

const RUN: &str = "pocketcade run matching-pairs";

/// A desk with the folder `us`, which holds three pictures and a note.
fn desk_with_photos() -> Desk {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("us")).unwrap();
    std::fs::write(desk.path("us/notes.txt"), "no picture").unwrap();
    for (name, keys) in [("Ana", ""), ("Bunica", "down"), ("Radu", "up")] {
        desk.state(&format!("{RUN} --keys '{keys}' --scale 1 --png us/{name}.png"));
    }
    desk
}

#[test]
fn a_round_and_its_replay_open_after_the_files_of_their_deck_are_gone() {
    let desk = desk_with_photos();
    std::fs::write(desk.path("pets.csv"), "\u{FEFF}cat;pisică\r\ndog;câine\r\nox;bou\r\n").unwrap();
    for (deck, labels) in [("us", "Ana Bunica Radu"), ("pets.csv", "bou cat câine dog ox pisică")]
    {
        let played =
            desk.sh(&format!("{RUN} --pairs 3 --face-up --deck {deck} --record r && rm -r {deck}"));
        assert_eq!(played.errors.contains("holds the photos"), deck == "us", "{}", played.errors);
        assert_eq!(desk.sh("pocketcade replay r").out, played.out);
        let state = desk.state("pocketcade replay r");
        let mut shown =
            Vec::from_iter((0..6).map(|it| state["cards"][it]["shows"].as_str().unwrap()));
        shown.sort();
        shown.dedup();
        assert_eq!(shown.join(" "), labels);
    }
}

#[test]
fn what_makes_no_deck_is_refused_with_its_cause() {
    let desk = desk_with_photos();
    for (before, options, status, cause) in [
        ("true", "--deck us --pairs 4", 1, "needs 4 pairs, and the deck has only 3"),
        (
            "true",
            "--deck leters",
            1,
            "leters: there is no such file or folder; the built-in decks are",
        ),
        ("printf 'a=b\\nc=' > w", "--deck w", 1, "line 2: left out, as one half"),
        ("printf 'a=b\\ncaf\\351=c' > w", "--deck w", 1, "w: line 2: it is in an old encoding"),
        ("true", "--deck us/Ana.png", 1, "not a word list"),
        ("head -c 90 us/Ana.png > us/z.png", "--deck us --pairs 2", 1, "`z.png` is damaged"),
        ("echo 0000ftypheic > us/a.heic", "--deck us --pairs 2", 1, "`a.heic` is HEIC; convert it"),
        ("true", "--pairs 19", 2, "2 to 18"),
        ("true", "--computer easy --face-up", 2, "does not play face-up"),
    ] {
        let outcome = desk.sh(&format!("{before}; {RUN} {options}"));
        assert_eq!(outcome.status, status, "{options}: {}", outcome.errors);
        assert!(outcome.errors.contains(cause), "{options}: {}", outcome.errors);
    }
}

#[test]
fn each_list_as_people_have_them_gives_its_pairs_and_its_notes() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/pairs/tests/word-lists");
    let expected: serde_json::Value =
        serde_json::from_str(include_str!("../word-lists/expected.json")).unwrap();
    for (file, expected) in expected.as_object().unwrap() {
        let outcome = Desk::new().sh(&format!("pocketcade pairs list '{folder}/{file}'"));
        let pairs =
            Vec::from_iter(outcome.out.lines().map(|line| Vec::from_iter(line.split('\t'))));
        assert_eq!(
            (outcome.status, serde_json::json!(pairs)),
            (0, expected["pairs"].clone()),
            "{file}"
        );
        assert!(outcome.errors.contains(expected["names"].as_str().unwrap_or_default()), "{file}");
    }
}

#[test]
fn any_deck_is_listed_and_no_control_character_reaches_the_terminal() {
    let desk = desk_with_photos();
    assert!(
        desk.sh("pocketcade pairs list words-ro").out.starts_with("heart\tinimă\nstar\tstea\n")
    );
    assert_eq!(desk.sh("pocketcade pairs list us").out, "Ana\tAna\nBunica\tBunica\nRadu\tRadu\n");
    let outcome = desk.sh(r"printf 'a=b\n\033[2J=c' | pocketcade pairs list -");
    assert_eq!(outcome.out, "a\tb\n");
    assert!(outcome.errors.contains("line 2") && !outcome.errors.contains('\x1b'));
    assert_eq!(desk.sh("echo '# nothing' | pocketcade pairs list -").status, 1);
}

#[test]
fn cards_are_printed_with_a_page_of_backs_for_each_page_of_fronts() {
    let desk = desk_with_photos();
    let count = |deck: &str, text: &str| {
        assert_eq!(desk.sh(&format!("pocketcade pairs print {deck} --out c.pdf")).status, 0);
        let pdf = std::fs::read(desk.path("c.pdf")).unwrap();
        pdf.windows(text.len()).filter(|it| *it == text.as_bytes()).count()
    };
    assert_eq!((count("words", "/Type /Page\n"), count("us --captions", "/DCTDecode")), (10, 3));
    let refused = desk.sh("echo 'cat = قطة' | pocketcade pairs print - --out a.pdf");
    assert!(
        refused.status == 1 && refused.errors.contains("Arabic") && !desk.path("a.pdf").exists()
    );
}
