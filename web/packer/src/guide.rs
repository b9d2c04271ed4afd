//! The build guide: `docs/handheld.md` as a page, with the Flash button in it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use fluent_bundle::{FluentBundle, FluentResource};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use pulldown_cmark_escape::escape_html;

const LAYOUT: &str = include_str!("../../guide/page.html");
const FLASH_BUTTON: &str = include_str!("../../guide/flash.html");
/// The button takes the place of these two lines of the text, and of all between them.
const BUTTON_FROM: &str = "<!-- On the site, the Flash button stands in for this. -->";
const BUTTON_TO: &str = "<!-- Up to here. -->";
/// A link to the page about the site, with a query, leads to the games on the site itself.
const GAMES_LINK: &str = "web.md?";

/// The page in each language of `web/guide/`, and its pictures, by their paths within the site.
pub(crate) fn files(top: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let read = |path: &Path| {
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
    };
    let mut files = BTreeMap::new();
    for entry in top.join("web/guide").read_dir()? {
        let words = entry?.path();
        let name = words.file_name().unwrap_or_default().to_string_lossy();
        let Some(language) = name.strip_suffix(".ftl") else { continue };
        let (text, name) = match language {
            "en" => (top.join("docs/handheld.md"), "handheld.html".into()),
            _ => (words.with_extension("md"), format!("handheld.{language}.html")),
        };
        let (page, pictures) = page(language, &read(&words)?, &read(&text)?)
            .with_context(|| format!("cannot make {name}"))?;
        files.insert(name, page.into());
        for picture in pictures {
            let contents = fs::read(top.join("docs").join(&picture)).context(picture.clone())?;
            files.insert(picture, contents);
        }
    }
    Ok(files)
}

/// The HTML, and the pictures that it shows.
fn page(language: &str, fluent: &str, markdown: &str) -> Result<(String, Vec<String>)> {
    let mut words = FluentBundle::new(vec![language.parse()?]);
    let resource = FluentResource::try_new(fluent.into()).map_err(|(_, all)| anyhow!("{all:?}"))?;
    words.add_resource_overriding(resource);

    let (before, rest) = markdown.split_once(BUTTON_FROM).context("the button has no place")?;
    let (_, after) = rest.split_once(BUTTON_TO).context("the button's place does not end")?;
    let mut pictures = Vec::new();
    let button = fill(FLASH_BUTTON, |name| say(&words, name))?;
    let guide = [render(before, &mut pictures)?, button, render(after, &mut pictures)?].concat();
    let page = fill(LAYOUT, |name| match name {
        "language" => Ok(language.into()),
        "guide" => Ok(guide.clone()),
        _ => say(&words, name),
    });
    Ok((page?, pictures))
}

/// The message `name`, as HTML.
fn say(words: &FluentBundle<FluentResource>, name: &str) -> Result<String> {
    let pattern = words.get_message(name).and_then(|message| message.value());
    let pattern = pattern.with_context(|| format!("the words lack `{name}`"))?;
    let mut escaped = String::new();
    escape_html(&mut escaped, &words.format_pattern(pattern, None, &mut Vec::new()))?;
    Ok(escaped)
}

/// Replaces each `{{name}}` in `template`.
fn fill(template: &str, value: impl Fn(&str) -> Result<String>) -> Result<String> {
    let filled = template.split("{{").map(|part| match part.split_once("}}") {
        Some((name, rest)) => Ok(value(name)? + rest),
        None => Ok(part.into()),
    });
    filled.collect()
}

fn render(markdown: &str, pictures: &mut Vec<String>) -> Result<String> {
    let mut events: Vec<_> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    for event in &mut events {
        match event {
            Event::Start(Tag::Image { dest_url, .. }) => pictures.push(dest_url.to_string()),
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with(GAMES_LINK) => {
                *dest_url = dest_url.replacen(GAMES_LINK, "./?", 1).into();
            }
            Event::Start(Tag::Link { dest_url, .. }) => ensure!(
                dest_url.starts_with("https://") || dest_url.starts_with("pictures/"),
                "the link to {dest_url} would lead nowhere on the site"
            ),
            _ => {}
        }
    }
    name_cells(&mut events)?;
    mark_commands(&mut events)?;
    let mut rendered = String::new();
    html::push_html(&mut rendered, events.into_iter());
    Ok(rendered)
}

/// Makes each line of a block of code an element, so that its end shows when it wraps.
fn mark_commands(events: &mut [Event<'_>]) -> Result<()> {
    let mut is_in_block = false;
    for event in events {
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_in_block = true,
            Event::End(TagEnd::CodeBlock) => is_in_block = false,
            Event::Text(text) if is_in_block => {
                let mut marked = String::new();
                for line in text.split_inclusive('\n') {
                    marked += "<span>";
                    escape_html(&mut marked, line)?;
                    marked += "</span>";
                }
                *event = Event::Html(marked.into());
            }
            _ => {}
        }
    }
    Ok(())
}

/// Gives each cell of a table the heading of its column, for a screen too narrow for columns.
fn name_cells(events: &mut [Event<'_>]) -> Result<()> {
    let (mut headings, mut is_in_head, mut column) = (Vec::new(), false, 0);
    for event in events {
        match event {
            Event::Start(Tag::TableHead) => (headings, is_in_head) = (Vec::new(), true),
            Event::End(TagEnd::TableHead) => is_in_head = false,
            Event::Start(Tag::TableCell) if is_in_head => headings.push(String::new()),
            Event::Text(text) | Event::Code(text) if is_in_head => {
                headings.last_mut().map(|heading| escape_html(heading, text)).transpose()?;
            }
            Event::Start(Tag::TableRow) => column = 0,
            Event::Start(Tag::TableCell) => {
                *event = Event::Html(format!(r#"<td data-heading="{}">"#, headings[column]).into());
                column += 1;
            }
            _ => {}
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const ENGLISH: &str = include_str!("../../guide/en.ftl");

    fn around_the_button(before: &str) -> String {
        format!("{before}\n{BUTTON_FROM}\nNot on the site.\n{BUTTON_TO}\nAfter.")
    }

    #[test]
    fn the_guide_has_the_button_and_a_breadboard_for_each_display() {
        let files = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
        let page = String::from_utf8_lossy(&files["handheld.html"]);
        assert!(page.contains("<button>Flash</button>") && !page.contains("{{"));
        assert!(page.contains("has not been run on a physical board"));
        for display in ["lcd", "oled"] {
            assert!(files.contains_key(&format!("pictures/breadboard-{display}.svg")));
        }
    }

    #[test]
    fn each_guide_opens_with_the_device_and_a_link_that_plays_it() {
        let files = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
        for (name, language) in [("handheld.html", ""), ("handheld.ro.html", "&amp;language=ro")] {
            let page = String::from_utf8_lossy(&files[name]);
            let (opening, _) = page.split_once("<h2>").unwrap();
            assert!(opening.contains(r#"<img src="pictures/finished.svg""#), "{name}");
            assert!(
                opening.contains(&format!(r#"<a href="./?game=handheld{language}">"#)),
                "{name}"
            );
        }
    }

    /// A pin or a command that changes in the English must change in its translations.
    #[test]
    fn the_romanian_guide_has_the_numbers_and_commands_of_the_english() {
        let facts = |guide: &str| {
            let (before, rest) = guide.split_once(BUTTON_FROM).unwrap();
            let text = [before, rest.split_once(BUTTON_TO).unwrap().1].concat();
            let code = text.split('`').skip(1).step_by(2).filter_map(|it| it.split('#').next());
            let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
            let numbered = words.filter(|word| word.contains(|it: char| it.is_ascii_digit()));
            code.chain(numbered).map(str::to_owned).collect::<BTreeSet<_>>()
        };
        let english = facts(include_str!("../../../docs/handheld.md"));
        let romanian = facts(include_str!("../../guide/ro.md"));
        assert_eq!(&english ^ &romanian, BTreeSet::new());
    }

    #[test]
    fn another_language_needs_only_its_words_and_its_text() {
        let words = format!("{ENGLISH}\nflash = Scrie <acum>\n");
        let (page, _) = page("ro", &words, &around_the_button("# Consola")).unwrap();
        for part in [r#"lang="ro""#, "<h1>Consola</h1>", "Scrie &lt;acum&gt;", "After."] {
            assert!(page.contains(part), "{part}");
        }
        assert!(!page.contains("Not on the site"));
    }

    #[test]
    fn each_cell_of_a_table_has_the_heading_of_its_column() {
        let table = render("| | `A` & \"B\" |\n|---|---|\n| 1 | 2 |", &mut Vec::new()).unwrap();
        let row = r#"<td data-heading="">1</td><td data-heading="A &amp; &quot;B&quot;">2</td>"#;
        assert!(table.contains(row), "{table}");
    }

    #[test]
    fn each_command_is_an_element_of_its_own() {
        let block = render("```sh\na > b\nc\n```\nd", &mut Vec::new()).unwrap();
        assert!(block.contains("<span>a &gt; b\n</span><span>c\n</span></code>"), "{block}");
        assert!(block.contains("<p>d</p>"), "{block}");
    }

    #[test]
    fn missing_words_and_links_that_leave_the_site_are_named() {
        let error = |words, text| page("en", words, &around_the_button(text)).unwrap_err();
        assert_eq!(error("title = A", "").to_string(), "the words lack `android`");
        assert!(error(ENGLISH, "[more](firmware.md)").to_string().contains("firmware.md"));
    }
}
