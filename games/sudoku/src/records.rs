//! The best times that are kept: one for each level, and for each kind and grade.

use pocketcade_console::program::{Record, message};
use pocketcade_sudoku_levels::LEVELS;
use pocketcade_sudoku_solver::{Grade, Rule, Variant};

use crate::NAME;
use crate::wording::{graded, kind};

pub(crate) fn all() -> Vec<Record> {
    let record = |key, former: Option<String>, name| Record {
        former_key: former.map(|former| format!("Shape Sudoku, {former}")),
        ..Record::new(key, message!("sudoku-record", puzzle = name))
    };
    let levels = (1..=LEVELS).map(|level| {
        record(
            level_key(level),
            Some(format!("Level {level}")),
            message!("sudoku-level", level = level),
        )
    });
    let classic = Grade::ALL.map(|grade| {
        record(key(Variant::CLASSIC, grade), Some(format!("9×9 {grade}")), graded(grade))
    });
    let others = other_variants().flat_map(|variant| {
        let grades = Grade::ALL.into_iter().filter(move |&it| it <= Grade::hardest_for(variant));
        grades.map(move |grade| {
            record(key(variant, grade), None, kind(variant.size(), &variant.rules(), grade))
        })
    });
    levels.chain(classic).chain(others).collect()
}

fn other_variants() -> impl Iterator<Item = Variant> {
    let sizes = (4..=16).flat_map(|size| (0..1u8 << Rule::ALL.len()).map(move |set| (size, set)));
    sizes.filter(|&(size, set)| size > 9 || set != 0).filter_map(|(size, set)| {
        let rules = (0..).zip(Rule::ALL).filter(|(index, _)| set >> index & 1 != 0);
        Variant::new(size, &Vec::from_iter(rules.map(|(_, rule)| rule))).ok()
    })
}

pub(crate) fn level_key(level: u8) -> String {
    format!("{NAME}/{level}")
}

/// Such as `shape-sudoku/hard` or `shape-sudoku/9-jigsaw-killer-hard`.
pub(crate) fn key(variant: Variant, grade: Grade) -> String {
    if variant == Variant::CLASSIC {
        return format!("{NAME}/{grade}");
    }
    let rules: String = variant.rules().iter().flat_map(|rule| [rule.name(), "-"]).collect();
    format!("{NAME}/{}-{rules}{grade}", variant.size())
}
