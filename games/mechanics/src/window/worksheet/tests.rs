//! What a worksheet says, and its scale.

use pocketcade_export::drawing::{Drawing, Mark};
use pocketcade_export::pdf::Font;
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT, in_romanian, large};

use super::Worksheet;
use super::page::CM;
use crate::file::Setup;
use crate::window::tests::{game, open};

fn page(rig: &Rig) -> Drawing {
    Worksheet::of(game(rig)).laid_out(&Font::read().unwrap()).drawing
}

fn words(rig: &Rig) -> String {
    let texts = page(rig).marks.into_iter().filter_map(|(mark, _)| match mark {
        Mark::Text(text) => Some(text.text),
        _ => None,
    });
    Vec::from_iter(texts).join("\n")
}

#[test]
fn the_show_tab_gives_a_pdf_with_the_question_and_the_headings_but_no_answer() {
    let mut rig = open("pendulum", UPRIGHT);
    rig.press(&["Show", "Worksheet"]);
    let (name, bytes) = rig.outside.borrow().saved[0].clone();
    assert!(name == "pendulum.pdf" && bytes.starts_with(b"%PDF"));
    let words = words(&rig);
    for part in ["What changes the period", "Length: L = 2.5 m.", "L (m)\na (°)\nm (kg)\nT (s)"] {
        assert!(words.contains(part), "{part} in {words}");
    }
    assert!(
        ["3.1", "3.2", "2π", "The length does"].iter().all(|it| !words.contains(it)),
        "{words}"
    );
}

#[test]
fn a_ruler_on_the_paper_finds_g_from_the_stated_scale_and_interval() {
    let rig = open(
        r#"{"mechanics":1,"bodies":[{"name":"b","shape":"disc","radius":0.1,"at":[2,3.3]}]}"#,
        DESKTOP,
    );
    assert!(
        words(&rig).contains("1 cm on paper is 0.4 m") && words(&rig).contains("0.1 s apart"),
        "{}",
        words(&rig)
    );
    let heights = page(&rig).marks.into_iter().filter_map(|mark| match mark {
        (Mark::Polygon(dot), 0.0) => Some(dot[0][1] / CM * 0.4),
        _ => None,
    });
    let heights = Vec::from_iter(heights);
    assert_eq!(heights.len(), 9);
    assert!(
        heights.array_windows().all(|[a, b, c]| ((a - 2.0 * b + c) / 0.01 - 9.81).abs() < 0.01)
    );
}

#[test]
fn a_secret_is_on_neither_the_teacher_s_sheet_nor_a_pupil_s() {
    let mut source = Setup::ready("ramp").unwrap().source;
    (source["sliders"][0]["value"], source["sliders"][0]["secret"]) = (37.into(), true.into());
    source["sliders"][2]["draw"] = true.into();
    let scene = source.to_string();
    for options in [&[("scene", &*scene)][..], &[("scene", &*scene), ("pupil", "4")]] {
        let words = words(&Rig::new(large(crate::cartridge(), "mechanics", options), DESKTOP));
        assert!(
            !words.contains("37") && words.contains("Mass") && words.contains("(m/s²)"),
            "{words}"
        );
    }
}

#[test]
fn it_is_in_the_player_s_language() {
    let rig = Rig::new(in_romanian(crate::cartridge(), "game=mechanics&scene=pendulum"), DESKTOP);
    assert!(
        ["Pendul", "L = 2,5 m", "trec 0,1 s"].iter().all(|it| words(&rig).contains(it)),
        "{}",
        words(&rig)
    );
}

#[test]
fn any_words_stay_words_and_on_the_page() {
    let question = format!(") Tj ET \\\\ {}", "W".repeat(380));
    let rig =
        open(&format!(r#"{{"mechanics":1,"title":"=1+1 (","question":"{question}"}}"#), DESKTOP);
    assert!(words(&rig).contains("=1+1 (\n) Tj ET \\"));
    assert_eq!(words(&rig).matches('W').count(), 380);
    let (font, page) = (Font::read().unwrap(), page(&rig));
    assert!(page.marks.iter().all(|(mark, _)| match mark {
        Mark::Text(it) => it.at[0] + it.size * font.measure(&it.text) < page.size[0] - CM,
        _ => true,
    }));
}
