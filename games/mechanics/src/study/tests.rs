//! Columns, units and findings.

use pocketcade_analysis::{Column, Model, Table, fit, read};
use pocketcade_words::{Message, Words};

use super::{Study, column};

fn english(message: &Message) -> String {
    Words::new("en").with_locales(crate::LOCALES).text(message)
}

fn table() -> Table {
    let file = "Time (s),Acceleration x (m/s^2),m (kg),M (g),tilt (°),turn (rad),bare,note\n\
        2,3,4,5,30,0.5,1,a\n4,6,8,10,90,1,2,b\n";
    read(file.as_bytes()).unwrap()
}

#[test]
fn a_column_is_found_by_heading_name_or_number() {
    for (asked, heading) in [
        ("Time (s)", "Time (s)"),
        (" time", "Time (s)"),
        ("TIME [S]", "Time (s)"),
        ("acceleration X (m/s²)", "Acceleration x (m/s^2)"),
        ("m", "m (kg)"),
        ("M", "M (g)"),
        ("3", "m (kg)"),
    ] {
        assert_eq!(column(&table(), asked).unwrap().heading(), heading);
    }
}

#[test]
fn a_formula_gives_values_and_a_unit() {
    for (formula, first, unit) in [
        ("=time^2", 4.0, "s²"),
        ("=Time² / m", 1.0, "s²/kg"),
        ("=m * Acceleration x", 12.0, "kg·m/s²"),
        ("=\"acceleration x\" * Time (s)", 6.0, "m/s"),
        ("=1 / (m * time)", 0.125, "1/(kg·s)"),
        ("=sqrt(m) - 1", 1.0, "√kg"),
        ("=m + M", 9.0, ""),
        ("=sin(tilt)", 0.5, ""),
        ("=sin(turn)", 0.5f64.sin(), ""),
        ("=cos(pi * bare)", -1.0, ""),
        ("=sin(bare * rad)", 1f64.sin(), ""),
        ("=sin(30 * bare * deg)", 0.5, ""),
    ] {
        let Column { values, unit: found, .. } = column(&table(), formula).unwrap();
        assert!(
            (values[0] - first).abs() < 1e-12 && found == unit,
            "{formula}: {values:?} {found}"
        );
    }
}

#[test]
fn what_is_missing_or_unclear_is_named() {
    let twins = read(b"ab,AB\n1,2\n").unwrap();
    for (table, asked, cause) in [
        (&table(), "speed", "no column “speed”; the columns are “Time (s)”, "),
        (&table(), "0", "no column “0”"),
        (&table(), "=speed^2", "in the formula “speed^2”, “speed” means nothing"),
        (&table(), "=sin(bare)", "degrees or in radians"),
        (&twins, "Ab", "“Ab” may mean “ab” or “AB”"),
        (&twins, "=2 * Ab", "“Ab” may mean “ab” or “AB”"),
    ] {
        let said = english(&column(table, asked).unwrap_err());
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn the_first_columns_with_numbers_are_drawn_unless_others_are_chosen() {
    let points = Study::default().points(&read(b"who,L,T\nAna,1,2\nDan,,3\n").unwrap()).unwrap();
    assert_eq!(Vec::from_iter(points.pairs()), [[1.0, 2.0]]);
}

#[test]
fn g_comes_with_its_unit_and_uncertainty() {
    let table = read(b"L (m),T (s)\n0.5,1.43\n1,2.00\n1.5,2.46\n2,2.82\n9,1\n").unwrap();
    let study = Study { computed: vec!["T^2".into()], y: "T^2".into(), ..Study::default() };
    let points = study.points(&study.extended(table)).unwrap().between(Some([0.5, 2.0]));
    let line = fit(Model::Line, &points.x.values, &points.y.values).unwrap();
    assert_eq!(english(&points.equation(&line)), "T^2 = 3.95 s²/m · L + 0.07 s²");
    let (g, slope) =
        (points.derived(&line, "g = 4 * pi^2 / slope").unwrap(), line.parameters()[0].1);
    assert_eq!(english(&g.message()), "g = 9.98 ± 0.10 m/s²");
    let share = g.estimate.uncertainty / g.estimate.value;
    assert!((share * slope.value / slope.uncertainty - 1.0).abs() < 1e-7);

    // In the middle of the points, the errors of the two parameters cancel the most.
    let middle = points.derived(&line, "1.25 * slope + intercept").unwrap().estimate;
    assert!((middle.uncertainty / slope.uncertainty - 0.3125f64.sqrt()).abs() < 1e-7);
    assert!(points.derived(&line, "sqrt(-slope)").is_err());
}
