//! The formats that state other rules, and the lines that keep them.

use pocketcade_sudoku_files::{Boxes, Form, line_of, read};
use pocketcade_sudoku_solver::{Diagonal, Grid, Rules};
use serde_json::{Value, json};

use crate::{assert_refuses, assert_rules, only};

/// A 4×4 whose regions are not the same when it is mirrored or turned.
pub(crate) const REGIONS: [u8; 16] = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3];

pub(crate) fn lines(size: u8) -> Rules {
    Rules::new(size).unwrap()
}

pub(crate) fn boxed(size: u8) -> Rules {
    Grid::boxed(size).unwrap().rules().clone()
}

pub(crate) fn crossed(rules: Rules) -> Rules {
    Diagonal::BOTH.into_iter().fold(rules, Rules::with_diagonal)
}

/// With a 3 in its second cell.
pub(crate) fn begun(rules: Rules) -> Grid {
    let mut grid = Grid::from(rules);
    grid.set(1, 3);
    grid
}

fn dominoes(rules: Rules) -> Rules {
    let firsts = (0..=u8::MAX).take(usize::from(rules.size()).pow(2)).step_by(2);
    firsts.fold(rules, |rules, cell| rules.with_cage(&[cell, cell + 1], Some(5)).unwrap())
}

fn fpuzzles(size: u8, more: Value) -> String {
    let mut file: Value = Form::Fpuzzles.write(&begun(boxed(size))).unwrap().parse().unwrap();
    file.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    format!("{file:#}")
}

#[test]
fn every_puzzle_is_read_back_whole_from_the_shortest_line_that_holds_it() {
    let jigsaw = || lines(4).with_regions(&REGIONS).unwrap();
    for (rules, start) in [
        (lines(5), ".3.."),
        (boxed(9), ".3.."),
        (boxed(12), ".3.."),
        (boxed(16), ".3.."),
        (boxed(6), "2x3:a3"),
        (boxed(10), "2x5:a3"),
        (lines(12).with_boxes(4, 3).unwrap(), "4x3:a3"),
        (crossed(boxed(16)), "4x4x:a3"),
        (jigsaw(), "4j:a3n,"),
        (lines(4).with_regions(&[0, 0, 0, 0, 1, 1, 1, 2, 1, 3, 2, 2, 3, 3, 3, 2]).unwrap(), "4j:"),
        (dominoes(crossed(jigsaw())), "4jxk:a3n,"),
        (dominoes(boxed(16)), "4x4k:a3"),
        (lines(9), "{"),
        (lines(16), "{"),
        (crossed(lines(5)), "{"),
        (boxed(9).with_windows().unwrap(), "{"),
        (jigsaw().with_diagonal(Diagonal::Falling), "{"),
        (lines(6).with_boxes(3, 2).unwrap().with_cage(&[0, 7], None).unwrap(), "{"),
    ] {
        let grid = begun(rules);
        assert!(line_of(&grid).starts_with(start), "{}", line_of(&grid));
        assert_eq!(Form::Cells.write(&grid).is_some(), grid.rules().is_plain());
        let lines = [Some(line_of(&grid)), Form::Solo.write(&grid), Form::Fpuzzles.write(&grid)];
        let file = Vec::from_iter(lines.into_iter().flatten()).join("\n");
        let again = read(file.as_bytes(), Boxes::Usual).map(|puzzle| puzzle.unwrap().grid);
        assert_eq!(Vec::from_iter(again), vec![grid; file.lines().count()], "{file}");
    }
}

#[test]
fn a_solo_id_lists_walls_by_rows_and_then_by_columns() {
    let id = "4j:a3n,b__b__bc___c_";
    let grid = begun(lines(4).with_regions(&REGIONS).unwrap());
    assert_eq!(line_of(&grid), id);
    for file in [id.into(), format!("7,\"{id}\",easy"), format!("{{\"id\": \"{id}\"}}")] {
        assert_rules(&file, &grid);
    }
    assert_refuses("4j:a3n", "line 1: the game ID ends before");
    assert_refuses(&id[..id.len() - 1], "line 1: the regions or cages of the game ID");
    assert_refuses("5x5:a16_2z", "line 1: the grid is 25×25");
}

#[test]
fn fpuzzles_gives_its_givens_and_rules_and_never_its_solution() {
    let cages = json!([{"cells": ["R1C1", "R2C1"], "value": "3"}, {"cells": ["R4C3", "R4C4"]}]);
    let file = fpuzzles(
        4,
        json!({"ruleset": "Don’t repeat.", "solution": [1, 3, 2, 4, 2, 4, 1, 3, 3, 1, 4, 2, 4, 2, 3, 1],
            "diagonal+": true, "diagonal-": false, "antiknight": false, "arrow": [], "killercage": cages}),
    );
    let rules = boxed(4).with_diagonal(Diagonal::Rising).with_cage(&[0, 4], Some(3)).unwrap();
    let grid = begun(rules.with_cage(&[14, 15], None).unwrap());
    assert_rules(&file.replacen("{}", r#"{"value": 1}"#, 1), &grid);
    let packed = lz_str::compress_to_base64(&file);
    for start in ["https://f-puzzles.com/?load=", "sudokupad.app/fpuzzles", "https://a.org/fpuz"] {
        assert_rules(&format!("Try {start}{packed}."), &grid);
        assert_rules(&format!("{start}{}", packed.replace('+', "%2B").replace('/', "%2F")), &grid);
        assert_refuses(&format!("{start}{}", &packed[..90]), "line 1: the puzzle in this link is");
    }
}

#[test]
fn a_rule_that_is_lacked_is_refused_by_its_name() {
    for (more, name) in [
        (json!({"antiknight": true}), "antiknight"),
        (json!({"disjointgroups": true}), "disjointgroups"),
        (json!({"thermometer": [{"lines": [["R1C1", "R1C2"]]}]}), "thermometer"),
        (json!({"invented": [{"cells": ["R1C1"]}]}), "invented"),
        (json!({"killercage": [{"cells": ["R1C1"], "value": "<3"}]}), "killercage <3"),
        (json!({"ruleset": "Normal rules, and anti-king."}), "antiking"),
    ] {
        assert_refuses(&fpuzzles(4, more), &format!("line 1: the puzzle has the rule “{name}”"));
    }
}

#[test]
fn a_link_that_cannot_be_read_says_which_kind_it_is() {
    assert_refuses("https://sudokupad.app/abcde12345", "line 1: this is a short link");
    assert_refuses("https://sudokupad.app/sclN4IgzglgXgpiBcB", "line 1: this is an scl link");
    let long = format!("https://f-puzzles.com/?load=N4I{}", "g".repeat(10_000));
    assert_refuses(&long, "line 1: the puzzle in this link is longer");
}

#[test]
fn sudokuwikis_pages_name_the_rules() {
    let colours = "112".repeat(3) + &"334".repeat(3);
    let colours = &colours.repeat(5)[..81];
    let link =
        format!("https://www.sudokuwiki.org/killersudoku.htm?bd={colours},{}", "070005".repeat(27));
    let cages = (0..81).step_by(3).fold(boxed(9), |rules, at| {
        rules.with_cage(&[at, at + 1], Some(7)).unwrap().with_cage(&[at + 2], Some(5)).unwrap()
    });
    assert_rules(&link, &cages.into());
    let link = |page| format!("https://www.sudokuwiki.org/{page}?bd=03{}", "0".repeat(79));
    assert_rules(&link("SudokuX.aspx"), &begun(crossed(boxed(9))));
    assert_rules(&link("sudoku.htm"), &begun(boxed(9)));
    assert_refuses(&link("jigsaw.aspx"), "line 1: the file names the rule \"jigsaw\"");
}

#[test]
fn ipuz_names_its_kind_and_lists_columns_before_rows() {
    let file = |kind: &str, more: Value| {
        let mut file = json!({"kind": [format!("http://ipuz.org/{kind}#1")],
            "puzzle": [[0, {"given": "3"}, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]});
        file.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        format!("ipuz({file})")
    };
    let zone = |region| {
        let cells = (0..16).filter(|&cell| REGIONS[cell] == region);
        json!({"cells": Value::from_iter(cells.map(|cell| json!([cell % 4 + 1, cell / 4 + 1])))})
    };
    let cages = json!({"cages": [{"rect": [3, 1, 3, 2], "value": 3}]});
    for (kind, more, rules) in [
        ("sudoku", json!({}), boxed(4)),
        ("sudoku/latinsquare", json!({}), lines(4)),
        ("sudoku/diagonalsudoku", json!({}), crossed(boxed(4))),
        ("sudoku/killersudoku", cages, boxed(4).with_cage(&[2, 6], Some(3)).unwrap()),
        (
            "sudoku/jigsawsudoku",
            json!({"zones": Value::from_iter((0..4).map(zone))}),
            lines(4).with_regions(&REGIONS).unwrap(),
        ),
        (
            "sudoku/hypersudoku",
            json!({"zones": [{"rect": [2, 2, 3, 3]}]}),
            boxed(4).with_extra(&[5, 6, 9, 10]).unwrap(),
        ),
    ] {
        assert_rules(&file(kind, more), &begun(rules));
    }
    let word = file("sudoku/wordoku", json!({"charset": "WORD"})).replace("\"3\"", "\"R\"");
    assert_rules(&word, &begun(boxed(4)));
    assert_refuses(
        &file("sudoku/calcudoku", json!({})),
        "line 1: the puzzle has the rule “calcudoku”",
    );
    assert_refuses(&file("sudoku/jigsawsudoku", json!({})), "line 1: the file names the rule");
}

#[test]
fn ksudoku_counts_its_groups_down_the_columns() {
    let file = |groups: &str| {
        format!(
            "<ksudoku><game><puzzle><graph type='custom' order='4' sizeX='4' sizeY='4' sizeZ='1'>\
             {groups}</graph><values>____d___________</values></puzzle></game></ksudoku>"
        )
    };
    let clique = |region| {
        let cells = (0..16).filter(|at| REGIONS[at % 4 * 4 + at / 4] == region);
        format!("<clique>{}</clique>", String::from_iter(cells.map(|at| format!("{at} "))))
    };
    let jigsaw = format!("<sudokugroups withblocks='0'/>{}", String::from_iter((0..4).map(clique)));
    assert_rules(&file(&jigsaw), &begun(lines(4).with_regions(&REGIONS).unwrap()));
    let killer =
        "<sudokugroups/><clique>3 6 9 12</clique><cage operator='4' value='3'> 0 1 </cage>";
    let rules = boxed(4).with_diagonal(Diagonal::Rising).with_cage(&[0, 4], Some(3)).unwrap();
    assert_rules(&file(killer), &begun(rules));
    assert_refuses(
        &file(&killer.replace("'4'", "'3'")),
        "line 1: the puzzle has the rule “Mathdoku”",
    );
}

#[test]
fn other_json_keeps_the_rule_that_it_declares_or_is_refused() {
    let cells = begun(boxed(9)).to_string();
    let files = |rule: &str| {
        [
            format!(r#"{{"grid": "{cells}", {rule}}}"#),
            format!("{{\n{rule},\n\"puzzles\": [{{\"cells\": \"{cells}\"}}]\n}}"),
            format!(r#"[{{"grid": "{cells}", "meta": {{{rule}}}}}]"#),
        ]
    };
    for (rule, rules) in [
        (r#""variant": "Sudoku-X""#, crossed(boxed(9))),
        (r#""main_diagonals": true, "anti_king": false"#, crossed(boxed(9))),
        (r#""gameType": "hyper""#, boxed(9).with_windows().unwrap()),
        (r#""type": "daily", "cages": [], "symmetry": "diagonal", "solved": true"#, boxed(9)),
    ] {
        files(rule).iter().for_each(|file| assert_rules(file, &begun(rules.clone())));
    }
    for (rule, name) in [
        (r#""antiKnight": true"#, "antiKnight"),
        (r#""anti_diagonal": true"#, "anti_diagonal"),
        (r#""variant": "invented""#, "invented"),
        (r#""type": "killer""#, "killer"),
        (r#""constraints": [{"type": "thermo"}]"#, "thermo"),
        (r#""constraints": {"invented": [[1, 2]]}"#, "invented"),
        (r#""diagonal": "main""#, "diagonal"),
        (r#""antiKing": "yes""#, "antiKing"),
        (r#""thermos": [[0, 1, 2]]"#, "thermos"),
        (r#""cages": [{"cells": [[0, 1]], "sum": 3}]"#, "cages"),
    ] {
        for file in files(rule) {
            assert!(only(&file).is_err_and(|error| error.contains(name)), "{file}");
        }
    }
    assert_refuses(&format!("grid = ['{cells}']\ncages = [(3, [0, 1])]"), "line 2: the rule under");
    let long = format!(
        "{{\"all\": [\n{}\"\"],\n\"variant\": \"x\"}}",
        format!("\"{cells}\",\n").repeat(7000)
    );
    assert_refuses(&long, "line 7003: the rule under “variant”");
}
