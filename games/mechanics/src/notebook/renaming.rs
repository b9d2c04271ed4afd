//! Columns follow a slider or a prediction to its new name.

use crate::file::Setup;
use crate::spelling::is_in_word;
use crate::study::Study;

/// The old name, the new name and the unit of each column that an edit has only renamed.
pub(super) fn columns<'a>(before: &'a Setup, after: &'a Setup) -> Vec<[&'a str; 3]> {
    let has = |setup: &Setup, name| setup.lesson.headings().any(|(own, _)| own == name);
    let mut renamed = Vec::new();
    let mut compare =
        |list: &str, index: usize, fields: &[&str], [old, new, unit]: [&'a str; 3]| {
            let [was, is] = [before, after].map(|it| &it.source[list][index]);
            let is_same = |field: &&str| was[*field] == is[*field];
            if fields.iter().all(is_same) && !has(after, old) && !has(before, new) {
                renamed.push([old, new, unit]);
            }
        };
    let (old, new) = (&before.lesson, &after.lesson);
    for (index, (old, new)) in old.sliders.iter().zip(&new.sliders).enumerate() {
        compare("sliders", index, &["unit", "value"], [&old.name, &new.name, &old.unit]);
    }
    for (index, (old, new)) in old.predictions.iter().zip(&new.predictions).enumerate() {
        let fields = ["unit", "measure", "when", "count"];
        compare("predictions", index, &fields, [&old.name, &new.name, &old.unit]);
    }
    renamed
}

/// Makes the axes and the formulas of `study` follow a column to its new name.
pub(super) fn in_study(study: &mut Study, old: &str, new: &str) {
    let is_sign = |letter| !is_in_word(letter);
    for text in study.computed.iter_mut().chain([&mut study.x, &mut study.y]) {
        // The `m` of `L (m)` is a unit.
        let unit =
            text.rfind(" (").filter(|&at| !text[..at].ends_with(|it| "+-*/^=,".contains(it)));
        let (formula, unit) = text.split_at(unit.unwrap_or(text.len()));
        let renamed = |word: &str| match word.trim_end_matches(is_sign) == old {
            true => word.replacen(old, new, 1),
            false => word.to_owned(),
        };
        let formula: String = match formula == old {
            true => new.into(),
            false => formula.split_inclusive(is_sign).map(renamed).collect(),
        };
        *text = formula + unit;
    }
}
