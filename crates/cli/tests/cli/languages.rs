//! `--language`, and what it leaves in English.

use crate::Desk;

const PUZZLES: &str = "printf '%s\\n' ..34.4.221.34.2. ................ 1234341221434321 > p;";

#[test]
fn hints_are_english_unless_asked_and_json_always() {
    let desk = Desk::new();
    let hint = |flags: &str| {
        desk.sh(&format!("{PUZZLES} LANG=ro_RO.UTF-8 pocketcade sudoku hint p {flags}")).out
    };
    assert!(hint("").ends_with("\nmultiple\nalready solved: No cell is empty.\n"), "{}", hint(""));
    let romanian = hint("--language ro");
    assert!(
        romanian.contains("rândul 3") && romanian.contains("\nmai multe soluții\n"),
        "{romanian}"
    );
    assert!(
        !romanian.contains(|letter| ('\u{e000}'..='\u{f8ff}').contains(&letter)),
        "{romanian:?}"
    );
    assert_eq!(hint("--json --language ro"), hint("--json"));
}

#[test]
fn a_run_and_its_errors_are_the_same_in_any_language() {
    let desk = Desk::new();
    for call in ["run shape-sudoku --keys 'select h'", "run chess", "play shape-sudoku --level 9"] {
        let [english, romanian] =
            ["", "--language ro"].map(|flag| desk.sh(&format!("pocketcade {call} {flag}")));
        assert_eq!((english.out, english.errors), (romanian.out, romanian.errors));
    }
    let wrong = desk.sh("pocketcade --language de");
    assert!(wrong.status == 2 && wrong.errors.contains("[possible values: en, ro]"));
}

#[test]
fn a_sheet_is_printed_in_the_language_that_is_asked_for() {
    let print = "echo ..34.4.221.34.2. | LANG=ro_RO.UTF-8 pocketcade sudoku print --out -";
    for (flag, language) in [("", "/Lang (en)"), ("--language RO", "/Lang (ro)")] {
        let pdf = Desk::new().sh(&format!("{print} {flag}")).out;
        assert!(pdf.contains(language) && pdf.contains("/FontFile2"));
    }
}
