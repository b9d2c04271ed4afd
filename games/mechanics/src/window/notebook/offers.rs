//! The formulas that school practicals use most, so that they need not be typed.

use pocketcade_analysis::{Column, Model};

use crate::spelling::is_word;

/// What straightens the usual curves.
pub(super) fn columns(column: &Column) -> Vec<String> {
    let name =
        if is_word(&column.name) { column.name.clone() } else { format!("\"{}\"", column.name) };
    let patterns: &[&str] = match column.unit.as_str() {
        "°" => &["sin(#)", "cos(#)", "tan(#)"],
        _ => &["#^2", "sqrt(#)", "1/#", "ln(#)"],
    };
    patterns.iter().map(|pattern| pattern.replace('#', &name)).collect()
}

pub(super) fn derived(model: Model) -> &'static [&'static str] {
    match model {
        Model::Proportional => &["4 * pi^2 / slope", "2 * slope", "1 / slope", "2 / slope"],
        Model::Line => &["4 * pi^2 / slope", "2 * slope", "1 / slope", "-intercept / slope"],
        Model::Parabola => &["2 * a", "-b / (2 * a)"],
        Model::Power => &["4 * pi^2 / factor^2", "2 * factor"],
        Model::Oscillation => &["1 / period", "2 * pi / period", "1 / damping"],
    }
}
