//! Reading and writing scene files.

use super::*;
use crate::trace;

#[test]
fn the_sample_is_read_with_its_defaults_and_written_whole() {
    let setup = Setup::read(SAMPLE).unwrap();
    let [_, block, bob, jelly] = &setup.scene().bodies[..] else { panic!() };
    assert_eq!((block.mass, block.friction, block.bounce, block.angle), (1.0, 0.3, 0.0, -30.0));
    assert_eq!((bob.mass, bob.friction, bob.bounce), (2.0, 0.0, 1.0));
    assert_eq!(jelly.soft.map(|soft| (soft.stiffness, soft.damping)), Some((3e4, 0.0)));
    assert_eq!(english(&setup.lesson.title), "A block on a ramp");
    assert_eq!(Setup::read(&setup.write()).unwrap().source, setup.source);
}

#[test]
fn each_refusal_names_its_cause() {
    let cases = [
        (
            "\"mass\": 2",
            "\"Mass\": 2",
            "body “bob” has the unknown field “Mass”; its fields are name, shape,",
        ),
        ("\"drag\"", "\"wind\"", "the scene has the unknown field “wind”"),
        ("\"mass\": 2", "\"mass\": 0", "body “bob”: “mass” is 0, but must be more than 0"),
        (
            "\"mass\": 2",
            "\"mass\": \"2,5\"",
            "body “bob”: “mass” takes a number such as 1.5, without quotes, not “2,5”",
        ),
        ("\"mass\": 2", "\"mass\": null", "“mass” takes a number"),
        ("\"mass\": 2", "\"mass\": 2, \"mass\": 3", "\"mass\" is given twice at line 5"),
        ("\"mass\": 2", "\"mass\": 2,5", "not JSON: key must be a string at line 5"),
        ("\"mass\": 2", "\"mass\": \"=2 * m\"", "in the formula for “mass”, “m” means nothing"),
        ("\"mass\": 2", "\"mass\": \"=(2\"", "something is missing at the end"),
        ("\"mass\": 2", "\"mass\": \"=1 / 0\"", "“mass” takes a number"),
        ("\"at\": [6, 4], ", "", "body “bob” needs the field “at”"),
        ("[6, 4]", "[6, 4, 0]", "“at” takes two numbers"),
        ("[6, 4]", "[5.2, 1.3]", "bodies “bob” and “jelly” overlap by"),
        ("[6, 4]", "[6.39, 4]", "body “bob” lies outside the room"),
        ("\"disc\"", "\"circle\"", "“shape” takes “disc”, “box” or “polygon”, not “circle”"),
        ("\"disc\"", "\"box\"", "body “bob” is a box, so it has “size” and no “radius”"),
        (
            "\"to\": \"bob\"",
            "\"to\": \"Bob\"",
            "rod 1 is attached to “Bob”, but no body has that name",
        ),
        (
            "\"stiffness\": 30000",
            "\"stiff\": 1",
            "“soft” of body “jelly” has the unknown field “stiff”",
        ),
        ("\"block\"", "\"ramp\"", "two bodies have the name “ramp”"),
        ("\"mechanics\": 1", "\"mechanics\": 3", "needs a newer Pocketcade"),
        ("\"mechanics\": 1, ", "", "it needs the field “mechanics”"),
    ];
    assert_refusals(SAMPLE, &cases);
}

#[test]
fn input_past_a_limit_is_refused() {
    assert!(refusal(SAMPLE, "{", &format!("{{{}", " ".repeat(Setup::LARGEST))).contains("1 MiB"));
    assert!(refusal(SAMPLE, "9.81", &"[".repeat(100_000)).contains("recursion limit"));
    assert!(
        refusal(SAMPLE, "9.81", &format!("\"={}\"", "(".repeat(100_000))).contains("more than 400")
    );
    assert!(
        refusal(SAMPLE, "\"bodies\": [", &format!("\"bodies\": [{}", "{},".repeat(97)))
            .contains("101 bodies")
    );
}

#[test]
fn formulas_follow_the_usual_order() {
    for (formula, value) in [
        ("2 + 3 * 4 - 6 / 2", 11.0),
        ("-2^2 + 2^3^0 * 5", 6.0),
        ("2 × 3 − 1 – 25e-1", 2.5),
        ("max(1, sqrt(16)) * cos(0) - 1 - 1", 2.0),
    ] {
        let setup = Setup::read(&SAMPLE.replace("9.81", &format!("\"={formula}\""))).unwrap();
        assert_eq!(setup.scene().gravity, value, "{formula}");
    }
}

#[test]
fn names_stay_text_in_a_table() {
    let text = SAMPLE.replace("\"block\"", "\"=1+1\"").replace("\"bob\"", r#""a,\"b\"\n""#);
    let game = play(start(Setup::read(&text).unwrap()), "g wait:30");
    let mut table = trace::table(game.run.now());
    table.push(&trace::row(game.run.now(), game.sight, &table));
    let [csv, romanian] = [false, true].map(|it| String::from_utf8(table.to_csv(it)).unwrap());
    let (header, row) = csv.split_once('\n').unwrap();
    assert!(header.starts_with("time,'=1+1.x,'=1+1.y,"));
    assert!(header.contains(r#".spin,"a,""b"" .x","#));
    assert!(header.ends_with("jelly.spin,px,py,kinetic,elastic,gravity,lost,added,total"));
    let cells: Vec<f64> = row.trim().split(',').map(|it| it.parse().unwrap()).collect();
    assert_eq!((cells.len(), cells[0], cells[1]), (27, 0.5, game.world().body(1).centre().x));
    assert!(romanian.contains("\n0,5;1,"));
}
