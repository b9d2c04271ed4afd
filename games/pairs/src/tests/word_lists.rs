use pocketcade_words::{Message, Words, message};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::deck::label::name_of_file;
use crate::list::{Layout, Note, Separator, WordList, read_text};

fn list(bytes: impl std::io::Read) -> Result<WordList, Message> {
    WordList::read(&read_text(bytes)?, Layout::default())
}

fn joined(list: &WordList) -> String {
    Vec::from_iter(list.pairs().map(|pair| pair.join("|"))).join(" / ")
}

fn read(text: impl AsRef<[u8]>) -> String {
    joined(&list(text.as_ref()).unwrap())
}

fn notes(text: &str) -> Vec<(usize, Note)> {
    list(text.as_bytes()).unwrap().notes().collect()
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let texts = [
        "cat = pisică\nice cream = înghețată\n",
        "cat\tpisică\r\nice cream\tînghețată",
        "cat\t\tpisică\nice cream\tînghețată",
        "\u{FEFF}cat;pisică\rice cream;înghețată\r",
        "cat – pisică\nice cream - înghețată",
        "1) cat: pisică\n2) ice cream: înghețată",
        "| English | Română |\n|---|---|\n| cat | pisică |\n| ice cream | înghețată |",
        "No.,Term,Definition,Week\n1,cat,pisică,3\n2,ice cream,înghețată,3",
        "#separator:pipe\n#html:true\n#guid column:1\nx1|<b>cat</b>[sound:a.mp3]|pisic&#259;\nx2|ice<br>cream|înghețată",
        "\"cat\",\"pisică\",,\r\n,,,\r\n\"ice\r\ncream\",\"înghețată\",,\r\n",
        "Week 1,Food\nEnglish,Romanian\ncat,pisică\nice cream,înghețată",
        "#separator:tab\ncat;pisică\nice cream;înghețată",
        "Unit 3: Food\n\ncat: pisică\nice cream：înghețată",
        "EN;RO\ncat;pisică\nice cream;înghețată",
        "cat\u{A0}-\u{A0}pisică\nice cream\u{A0}– înghețată",
        "Week 1;\n;\ncat;pisică\nice cream;înghețată\n",
        "```csv\ncat,pisică\nice cream,înghețată\n```\n",
        "sep=;\n;cat;pisică\n;ice cream;înghețată\n",
        "# a = b; c\n\n  # \"open\n cat ,  \"pisică\" \n \t \nice\u{A0} cream,înghețată\ncat,pisică",
        "\"# Week 1, food\",\ncat,pisica\u{306}\nice cream,i\u{302}nghet\u{326}ata\u{306}\u{200B}\n",
    ];
    for text in texts {
        let marked = format!("\u{FEFF}{}", text.trim_start_matches('\u{FEFF}'));
        let [little, big] = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|bytes| Vec::from_iter(marked.encode_utf16().flat_map(bytes)));
        for bytes in [text.as_bytes(), &little, &big] {
            assert_eq!(read(bytes), "cat|pisică / ice cream|înghețată", "{text:?}");
        }
    }
}

#[test]
fn the_separator_is_the_one_that_parts_the_most_lines() {
    assert_eq!(read("a,b\nc,d; e\nf,g"), "a|b / c|d; e / f|g");
    assert_eq!(read("yes, please = da; te rog"), "yes, please|da; te rog");
    assert_eq!(read("1,5;3/2"), "1,5|3/2");
    assert_eq!(read("1 = one\n2 = two"), "1|one / 2|two");
    assert_eq!(
        read("well-known - cunoscut\n10:30 - zece jumate"),
        "well-known|cunoscut / 10:30|zece jumate"
    );
    assert_eq!(read("\"a=b\", \"c;\"\"d\"\"=\"\ndog"), "a=b|c;\"d\"= / dog|dog");
    assert_eq!(read("5\" nail = cui\n\"#1\" = one # two"), "5\" nail|cui / #1|one # two");
    assert_eq!(read("γάτα\nкошка\n猫"), "γάτα|γάτα / кошка|кошка / 猫|猫");
}

#[test]
fn each_line_that_is_not_simply_a_pair_has_a_note_and_the_rest_are_read() {
    let long = "a".repeat(81);
    let text = format!(
        "Pets\n\nEnglish = German\na = b\nlone\nhalf =\n\"open = c\n{long} = d\n\x1b = e\na = b\nf = g = h\ni = j"
    );
    let expected =
        [Note::Heading, Note::Lone, Note::Half, Note::OpenQuote, Note::TooLong, Note::Control];
    let (lines, found): (Vec<_>, Vec<_>) = notes(&text).into_iter().unzip();
    assert_eq!(found, [&[Note::Title][..], &expected, &[Note::Repeated, Note::Extra]].concat());
    assert_eq!(lines, [1, 3, 5, 6, 7, 8, 9, 10, 11]);
    let list = list(text.as_bytes()).unwrap();
    assert_eq!(joined(&list), "a|b / lone|lone / f|g / i|j");
    assert_eq!(
        (list.title(), &list.languages),
        (Some("Pets".into()), &[Some("en".into()), Some("de".into())])
    );
}

#[test]
fn a_stray_quote_swallows_no_line() {
    assert_eq!(read("\"a - b\nc - d\ne\" - f"), "c|d / e\"|f");
    assert_eq!(read("\"a,b\nc,d\ne\",f"), "c|d / e\"|f");
    assert_eq!(read("\"to go, to walk\non foot\",a merge"), "to go, to walk on foot|a merge");
}

#[test]
fn lines_with_an_unknown_separator_are_noted_and_lone_words_are_not() {
    assert_eq!(notes("dog    câine\ncat / pisică"), [(1, Note::Lone), (2, Note::Lone)]);
    assert_eq!(notes("dog\ncat\nice cream"), []);
}

#[test]
fn a_pair_of_names_for_one_language_is_no_heading() {
    assert_eq!(notes("French = franceză\nGerman = germană"), []);
}

#[test]
fn what_a_person_says_of_the_layout_is_obeyed() {
    let layout = Layout {
        separator: Some(Separator::Comma),
        columns: Some([2, 0]),
        has_heading: Some(true),
    };
    assert_eq!(joined(&WordList::read("a=1,b,c\nd=2,e,f", layout).unwrap()), "f|d=2");
}

#[test]
fn what_is_past_a_limit_or_no_text_is_refused() {
    let numbers = |count| (0..count).map(|n| format!("{n}\n")).collect::<String>();
    assert_eq!(list(numbers(5000).as_bytes()).unwrap().pairs().count(), 5000);
    assert_eq!(list(numbers(5001).as_bytes()).err(), Some(message!("pairs-deck-too-many")));
    assert_eq!(
        list(std::io::repeat(b'a')).err(),
        Some(message!("pairs-words-too-large", most = 4))
    );
    assert_eq!(
        list(&b"PK\x03\x04\x14\0\0\0\x08\0"[..]).err(),
        Some(message!("pairs-words-not-text"))
    );
    assert_eq!(
        list(&b"tea\ncaf\xE9\n"[..]).err(),
        Some(message!("pairs-words-encoding", line = 2))
    );
}

#[test]
fn utf_16_with_no_mark_is_told_how_to_be_saved_in_each_language() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = Vec::from_iter("cat = pisică\ndog = câine\n".encode_utf16().flat_map(order));
        let fault = list(&bytes[..]).unwrap_err();
        for (language, advice) in [("en", "save text as UTF-8"), ("ro", "salvează textul în UTF-8")]
        {
            let text = Words::new(language).with_locales(crate::LOCALES).text(&fault);
            assert!(text.contains(advice), "{text}");
        }
    }
}

#[test]
fn any_file_name_gives_a_name() {
    let long = "a".repeat(50);
    let names = ["Ana.JPEG", "Trip 24.12", ".txt", "a\x1b\nb.png", &long].map(name_of_file);
    assert_eq!(names, ["Ana", "Trip 24.12", "?", "a b", &long[..40]]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// A deck from a link or an earlier release is kept as such a text.
    #[test]
    fn any_pairs_are_written_to_read_the_same(labels in prop::collection::btree_set(["[aă1.)#\"=;,|:> `-]{1,5}"; 2], 1..4)) {
        let pairs = labels.iter().map(|pair| pair.each_ref().map(|it| crate::deck::label::tidy(it)));
        let pairs = Vec::from_iter(std::collections::BTreeSet::from_iter(pairs.filter(|it| !it.contains(&String::new()))));
        let (text, layout) = WordList::write(&pairs);
        prop_assert_eq!(Vec::from_iter(WordList::read(&text, layout).unwrap().pairs().cloned()), pairs, "{:?}", text);
    }

    #[test]
    fn any_text_is_read_and_each_row_is_a_pair_or_has_a_note(text in "[aă1.#\"=;,\t \n-]{0,20}") {
        let list = list(text.as_bytes()).unwrap();
        prop_assert!(list.entries.iter().all(|entry| entry.is_pair() || entry.note.is_some()));
        prop_assert!(super::deck_of("Deck", list.pairs().cloned()).is_ok());
    }
}
