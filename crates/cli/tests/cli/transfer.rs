//! `export` and `import`.

use crate::Desk;

const LEVEL: &str = "pocketcade run shape-sudoku --level 3";

#[test]
fn a_round_travels_to_another_folder_through_a_pipe_or_a_file_from_notepad() {
    let desk = Desk::new();
    let played = desk.state(&format!("{LEVEL} --seed 5 --keys 'h h' --data-dir a"));
    let piped = desk.sh("pocketcade export - --data-dir a | pocketcade import - --data-dir b");
    assert!(piped.status == 0 && piped.out.contains("added 1 saved game"), "{}", piped.errors);

    let export = desk.sh("pocketcade export - --data-dir a").out.replace('\n', "\r\n");
    let units =
        format!("\u{feff}{export}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    std::fs::write(desk.path("all.json"), units).unwrap();
    desk.sh("pocketcade import all.json --data-dir c");
    for folder in ["b", "c"] {
        assert_eq!(desk.state(&format!("{LEVEL} --data-dir {folder}"))["cells"], played["cells"]);
    }
}

#[test]
fn an_export_never_takes_the_name_of_something_stored_and_a_failed_import_says_so() {
    let desk = Desk::new();
    desk.state(&format!("{LEVEL} --keys 'h h' --data-dir a"));
    desk.sh("pocketcade export all.json --data-dir a");
    for name in ["shape-sudoku.1.save", "matching-pairs.1.item", "photo.attachment"] {
        assert_eq!(
            desk.sh(&format!("pocketcade export a/{name} --data-dir a")).status,
            2,
            "{name}"
        );
    }
    let failed = desk.sh("pocketcade import all.json --data-dir all.json/below");
    assert!(failed.status == 1 && failed.errors.contains("stored"), "{}", failed.errors);
}

#[test]
fn a_backup_is_never_replaced_by_an_export_of_nothing() {
    let desk = Desk::new();
    desk.state(&format!("{LEVEL} --keys 'h h' --data-dir a"));
    desk.sh("pocketcade export all.json --data-dir a; mkdir empty");
    let backup = desk.read("all.json");
    for folder in ["--data-dir mistyped", "--data-dir empty", ""] {
        assert_eq!(desk.sh(&format!("pocketcade export all.json {folder}")).status, 1, "{folder}");
        assert_eq!(desk.read("all.json"), backup);
    }
    assert_eq!(desk.sh("pocketcade export new.json --data-dir mistyped").status, 1);
}

#[test]
fn two_imports_at_once_beside_a_copy_that_plays_lose_nothing() {
    let desk = Desk::new();
    for (name, first) in [("a", 0), ("b", 20)] {
        let rounds = format!(
            "for n in $(seq {first} {}); do pocketcade run shape-sudoku --size 9 --seed $n --keys 'h h' --data-dir {name}; done",
            first + 11
        );
        desk.sh(&format!("{rounds}; pocketcade export {name}.json --data-dir {name}"));
    }
    let playing =
        format!("{LEVEL} --seed 99 --keys '{}' --data-dir c", "h h u ".repeat(30) + "h h");
    let imports = "pocketcade import a.json --data-dir c & pocketcade import b.json --data-dir c &";
    assert_eq!(desk.sh(&format!("{imports} {playing}; wait")).errors, "");
    let is_round = |name: &&String| name.starts_with("shape-sudoku.") && name.ends_with(".save");
    assert_eq!(desk.names("c").iter().filter(is_round).count(), 25);
}

#[test]
fn a_damaged_part_of_an_export_is_named_the_rest_is_added_and_a_good_one_repairs_it() {
    let desk = Desk::new();
    desk.sh("mkdir us; pocketcade run matching-pairs --png us/a.png; pocketcade run shape-sudoku --png us/b.png");
    desk.state("pocketcade run matching-pairs --deck us --pairs 2 --keys select --data-dir a");
    desk.state("pocketcade run shape-sudoku --level 1 --keys 'h*99' --data-dir a");
    desk.state(&format!("{LEVEL} --keys 'h h' --data-dir a"));
    let export = |folder: &str| {
        desk.state(&format!("pocketcade export - --data-dir {folder} 2> /dev/null"))["files"]
            .clone()
    };
    let good = export("a");
    desk.sh("pocketcade export good.json --data-dir a");
    let names =
        Vec::from_iter(good.as_object().unwrap().keys().filter(|name| *name != "profile.save"));
    assert_eq!(names.len(), 6, "two photos, three rounds and a journal: {names:?}");
    for (index, name) in names.into_iter().enumerate() {
        let mut files = good.clone();
        let cut_short = |value: &mut serde_json::Value| {
            *value = value.as_str().map_or(value.clone(), |it| it[..it.len() / 8 * 4].into())
        };
        match &mut files[name] {
            serde_json::Value::Object(fields) => fields.values_mut().for_each(cut_short),
            text => cut_short(text),
        }
        let file = serde_json::json!({"pocketcade-export": 1, "files": files});
        std::fs::write(desk.path("bad.json"), file.to_string()).unwrap();
        let outcome = desk.sh(&format!("pocketcade import bad.json --data-dir b{index}"));
        assert!(outcome.status == 1 && outcome.errors.contains(name), "{name}: {}", outcome.errors);
        assert!(desk.names(&format!("b{index}")).iter().any(|it| it.ends_with(".1.save")));
        assert_eq!(desk.sh(&format!("pocketcade import good.json --data-dir b{index}")).status, 0);
        let repaired = export(&format!("b{index}"));
        let contents = |files: &serde_json::Value| {
            std::collections::BTreeSet::from_iter(
                files
                    .as_object()
                    .unwrap()
                    .iter()
                    .filter(|it| it.0 != "profile.save")
                    .map(|it| it.1.get("state").unwrap_or(it.1).to_string()),
            )
        };
        assert_eq!(contents(&repaired), contents(&good), "{name}");
    }
}
