//! The manual's commands and links work.

use std::path::{Path, PathBuf};

use crate::Desk;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let entries = |folder| root.join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let docs = ["docs", "docs/practicals", "docs/ro"].into_iter().flat_map(entries);
    let paths = docs.chain([root.join("README.md"), root.join("ARCHITECTURE.md")]);
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn the_headless_commands_that_the_manual_shows_succeed() {
    let mut count = 0;
    for (path, page) in pages() {
        let (desk, page) = (Desk::new(), page.replace("\\\n", ""));
        let blocks = page.split("```").filter_map(|block| block.strip_prefix("sh\n"));
        for line in blocks.flat_map(str::lines).filter(|line| line.starts_with("pocketcade ")) {
            let outcome = desk.sh(line);
            // Those that need a screen get as far as finding that there is none.
            let lacks_screen = outcome.errors.contains("this is not a terminal");
            assert!(
                outcome.status == 0 || lacks_screen,
                "{}: {line}\n{}",
                path.display(),
                outcome.errors
            );
            count += 1;
        }
    }
    assert!(count > 20, "only {count} commands were found");
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, page) in pages() {
        let targets =
            page.split("](").skip(1).filter_map(|rest| rest.split([')', '#', '?']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(path.with_file_name(target).exists(), "{}: {target}", path.display());
        }
    }
}
