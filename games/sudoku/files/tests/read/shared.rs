//! What GNOME Sudoku shares, and KSudoku's 6×6.

use pocketcade_sudoku_files::{Boxes, read};

use crate::puzzle;

fn first(text: &str) -> Option<(String, Option<(u8, u8)>)> {
    let grid = read(text.as_bytes(), Boxes::None).next()?.ok()?.grid;
    Some((grid.to_string(), read(text.as_bytes(), Boxes::Auto).next()?.ok()?.grid.boxes()))
}

#[test]
fn a_code_of_gnome_sudoku_is_a_puzzle_and_a_comment_is_none() {
    let cells = puzzle(9, 1);
    let places =
        |digit: u8| cells.bytes().zip(0u8..).filter(move |it| it.0 == b'0' + digit).map(|it| it.1);
    let letter = |low: u8, high: u8| char::from(b'!' + low + 9 * high);
    let counts =
        [1, 3, 5, 7, 9].map(|it| letter(places(it).count() as u8, places(it + 1).count() as u8));
    let givens = (1..=9).flat_map(places).map(|cell| letter(cell / 9, cell % 9));
    let code: String = ['#'].into_iter().chain(counts).chain(givens).collect();
    assert_eq!(first(&code), Some((cells.clone(), Some((3, 3)))));
    assert_eq!(first(&format!("#puzzles-of-the-week-from-the-paper\n{cells}")).unwrap().0, cells);
}

#[test]
fn a_custom_game_of_ksudoku_has_boxes_if_its_groups_are_boxes() {
    let cells = puzzle(6, 1);
    let value = |at: usize| match cells.as_bytes()[at % 6 * 6 + at / 6] {
        b'.' => '_',
        digit => char::from(digit - b'1' + b'b'),
    };
    let game = {
        let cells = |tile| {
            (0..36).filter(move |it| it % 6 / 2 * 2 + it / 18 == tile).map(|it| format!("{it} "))
        };
        let boxes: String = (0..6)
            .map(|it| format!("<clique size=\"6\">{}</clique>", String::from_iter(cells(it))))
            .collect();
        format!(
            r#"<ksudoku><game><puzzle><graph type="custom" name="6x6" order="6" sizeX="6" sizeY="6" sizeZ="1" specific-type="Plain">
            <sudokugroups at="0" withblocks="0"/>{boxes}</graph><values>{}</values></puzzle></game></ksudoku>"#,
            String::from_iter((0..36).map(value))
        )
    };
    assert_eq!(first(&game), Some((cells.clone(), Some((2, 3)))));
}
