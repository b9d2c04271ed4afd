use pocketcade_sudoku_solver::{Candidates, Grid, Step, Technique, Word, as_digit};
use pocketcade_words::Words;

use crate::puzzles::{classic, layouts, parse};

pub(crate) fn words(language: &str) -> Words {
    Words::new(language).with_locales(&[
        ("en", include_str!("../../../locales/en/hints.ftl")),
        ("ro", include_str!("../../../locales/ro/hints.ftl")),
    ])
}

/// The explanation of `step`, with digits for shapes.
pub(crate) fn said(step: &Step, words: &Words) -> String {
    words.text(&step.message).chars().map(as_digit).collect()
}

fn first_step(layout: Grid, cells: &str) -> Step {
    Candidates::new(&parse(layout, cells)).next_step().unwrap()
}

#[test]
fn cells_count_from_zero_and_text_from_one() {
    let step = first_step(Grid::new(4).unwrap(), "....12.4........");
    let text =
        "Only one cell of row 2 is empty, and only 3 is missing. So put 3 at row 2 column 3.";
    assert_eq!(said(&step, &words("en")), text);
    assert_eq!(step.place.map(|it| (it.cell, it.shape)), Some((6, 3)));
    assert_eq!(step.cells().collect::<Vec<_>>(), [4, 5, 6, 7]);
}

#[test]
fn words_keep_shapes_apart_from_the_numbers_of_lines() {
    let step = first_step(Grid::new(4).unwrap(), "....12.4........");
    let expected = [
        Word::Text("Only one cell of row 2 is empty, and only "),
        Word::Shape(3),
        Word::Text(" is missing. So put "),
        Word::Shape(3),
        Word::Text(" at row 2 column 3."),
    ];
    assert_eq!(Word::split(&words("en").text(&step.message)).collect::<Vec<_>>(), expected);
}

#[test]
fn a_fish_and_a_chain_are_explained() {
    let fish = "...751264724693815561...9376...2..51.75.386424.2....89.4..7.5........1.8.....94..";
    assert_eq!(
        said(&first_step(classic(), fish), &words("en")),
        "Every place for 1 in rows 5 and 7 is in columns 1 and 4. However it is placed there, each \
         of columns 1 and 4 gets its 1 from one of rows 5 and 7. So rule out 1 at row 6 column 4, \
         row 9 column 1 and row 9 column 4."
    );
    let chain = "294153786567948321813726459.86.7....35.....7..7..85.6.729..4...635....47148537692";
    assert_eq!(
        said(&first_step(classic(), chain), &words("en")),
        "Suppose that row 4 column 4 takes 4. Then the centre box can only have 3 at row 6 column \
         4. Then row 6 column 9 can only take 4. Now the middle left box has no place for 4. So \
         rule out 4 at row 4 column 4."
    );
}

#[test]
fn boxes_are_named_by_where_they_are() {
    let english = words("en");
    let names = |layout: Grid| {
        let (size, (rows, columns)) = (layout.size(), layout.boxes().unwrap());
        let name = |index: u8| {
            let mut grid = layout.clone();
            let corner = index / rows * rows * size + index % rows * columns;
            (1..size).for_each(|i| grid.set(corner + i / columns * size + i % columns, i));
            let text = said(&Candidates::new(&grid).next_step().unwrap(), &english);
            text.split_once(" box").unwrap().0.replace("Only one cell of the ", "")
        };
        (0..size).map(name).collect::<Vec<_>>().join(", ")
    };
    let all: Vec<_> = layouts().filter(|layout| layout.boxes().is_some()).map(names).collect();
    let expected = [
        "top left, top right, bottom left, bottom right",
        "top left, top right, middle left, middle right, bottom left, bottom right",
        "top left, top centre, top right, bottom left, bottom centre, bottom right",
        "top left, top right, upper middle left, upper middle right, \
         lower middle left, lower middle right, bottom left, bottom right",
        "top left, top centre left, top centre right, top right, \
         bottom left, bottom centre left, bottom centre right, bottom right",
        "top left, top centre, top right, middle left, centre, middle right, \
         bottom left, bottom centre, bottom right",
    ];
    assert_eq!(all, expected);
}

#[test]
fn every_technique_has_its_name_as_a_heading() {
    let english = words("en");
    for technique in Technique::all().chain([Technique::DirectClaiming]) {
        assert_eq!(english.text(&technique.heading()).to_lowercase(), technique.spaced_name());
        assert_eq!(technique.spaced_name().replace(' ', "-"), technique.name());
    }
    assert_eq!("Two-String Kite".parse(), Ok(Technique::TwoStringKite));
    assert!("direct-claiming".parse::<Technique>().is_err());
}

/// Saves hold these numbers.
#[test]
fn the_practised_techniques_keep_their_places() {
    assert!(Technique::practised().map(|technique| technique as u8).eq((5..=28).chain(31..=37)));
    assert!(Technique::all().take(31).is_sorted_by_key(Technique::tenths));
}

#[test]
fn another_language_keeps_its_shapes_and_its_own_letters() {
    let step = first_step(Grid::new(4).unwrap(), "....12.4........");
    let words = words("ro").with("step-place = În \u{EFFF} pune { $shape }");
    let expected = [Word::Text("În \u{EFFF} pune "), Word::Shape(3)];
    assert!(Word::split(&words.text(&step.message)).eq(expected));
}
