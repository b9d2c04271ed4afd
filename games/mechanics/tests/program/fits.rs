//! `pocketcade mechanics fit`.

use crate::Desk;

fn desk() -> Desk {
    let desk = Desk::new();
    let file = "Our pendulum\nL (m);<T>\u{1b} (s)\n0,25;1\n1;2\n2,25;3\n4;4\n9;0\n";
    std::fs::write(desk.path("lab.csv"), file).unwrap();
    desk
}

#[test]
fn it_prints_the_parameters_and_draws_the_points() {
    let desk = desk();
    let call = "pocketcade mechanics fit lab.csv --x '=sqrt(l)' --y 2 --model line --between -1,2";
    let found = desk.state(&format!("{call} --plot fit.svg"));
    let slope = &found["parameters"]["slope"];
    assert_eq!(found["points"], 4);
    assert!((slope["value"].as_f64().unwrap() - 2.0).abs() < 1e-12, "{found}");
    assert!(slope["uncertainty"].as_f64().unwrap() < 1e-12, "{found}");
    let plot = String::from_utf8(desk.read("fit.svg")).unwrap();
    assert!(plot.contains("&lt;T&gt; (s)") && plot.contains("Residuals"));
    desk.state(&format!("{call} --plot fit.png"));
    assert!(desk.read("fit.png").starts_with(b"\x89PNG"));
}
