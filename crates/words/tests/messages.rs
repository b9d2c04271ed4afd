//! The messages that the code names are exactly those that the Fluent files have.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use pocketcade_words::{Argument, Message, Words, message};
use walkdir::WalkDir;

fn files(extension: &str) -> impl Iterator<Item = PathBuf> {
    let is_ours = |entry: &walkdir::DirEntry| {
        !["target", "node_modules", "tests"].iter().any(|name| entry.file_name() == *name)
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folders = ["crates", "games", "web"].map(|folder| WalkDir::new(root.join(folder)));
    let entries = folders.into_iter().flat_map(move |it| it.into_iter().filter_entry(is_ours));
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths.filter(move |path| path.extension().is_some_and(|own| own == extension))
}

/// The messages of the console and of every game.
fn all_words(language: &str) -> Words {
    let folder = Path::new("locales").join(language);
    let own = files("ftl").filter(|path| path.parent().unwrap().ends_with(&folder));
    own.fold(Words::new(language), |words, path| words.with(&fs::read_to_string(path).unwrap()))
}

/// What a message, or one of its variants, is made of.
#[derive(Default)]
struct Wording {
    /// The text of the message under `""`, and that of each variant under the keys that lead to it.
    texts: BTreeMap<String, String>,
    variables: BTreeSet<String>,
}

impl Wording {
    fn read(&mut self, pattern: &Pattern<&str>, keys: &str) {
        for element in &pattern.elements {
            let text = self.texts.entry(keys.into()).or_default();
            match element {
                PatternElement::TextElement { value } => *text += value,
                PatternElement::Placeable { expression } => self.read_placeable(expression, keys),
            }
        }
    }

    fn read_placeable(&mut self, expression: &Expression<&str>, keys: &str) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            self.variables.insert(id.name.into());
        }
        let Expression::Select { variants, .. } = expression else { return };
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            self.read(&variant.value, &format!("{keys}[{key}]"));
        }
    }
}

fn defined(language: &str) -> BTreeMap<String, Wording> {
    let mut messages = BTreeMap::new();
    let folder = Path::new("locales").join(language);
    for path in files("ftl").filter(|path| path.parent().unwrap().ends_with(&folder)) {
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (name, mut wording) = (message.id.name, Wording::default());
            wording.read(&message.value.unwrap(), "");
            assert!(messages.insert(name.into(), wording).is_none(), "{name} is there twice");
        }
    }
    messages
}

/// Each message that the code names, with the variables that it supplies every time.
fn used() -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for path in files("rs") {
        let source = fs::read_to_string(path).unwrap();
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        let starts = ["message!(", "say!("].into_iter().flat_map(|call| code.match_indices(call));
        let calls = starts.map(|(at, call)| code[at + call.len()..].trim_start());
        for (name, rest) in calls.filter_map(|call| call.strip_prefix('"')?.split_once('"')) {
            let supplied = supplied(rest);
            let always = messages.entry(name.into()).or_insert_with(|| supplied.clone());
            always.retain(|variable| supplied.contains(variable));
        }
    }
    messages
}

/// The `a` and `b` of `, a = f(1, 2), b = 3)`.
fn supplied(call: &str) -> BTreeSet<String> {
    let mut depth = 1;
    let letters = call.chars().map(|letter| {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        (letter, depth)
    });
    let outermost = letters.take_while(|&(_, depth)| depth > 0).filter(|&(_, depth)| depth == 1);
    let arguments: String = outermost.map(|(letter, _)| letter).collect();
    arguments.split(',').filter_map(|it| Some(it.split_once(" = ")?.0.trim().into())).collect()
}

fn translations() -> impl Iterator<Item = &'static str> {
    Words::languages().filter(|&language| language != "en")
}

#[test]
fn every_language_has_every_message_and_none_is_unused() {
    let used: BTreeSet<_> = used().into_keys().collect();
    assert!(Words::languages().any(|language| language == "en"));
    for language in Words::languages() {
        let defined = defined(language).into_keys().collect();
        let [missing, unused] = [used.difference(&defined), defined.difference(&used)]
            .map(|names| names.collect::<Vec<_>>());
        assert!(missing.is_empty(), "missing in {language}: {missing:?}");
        assert!(unused.is_empty(), "unused in {language}: {unused:?}");
    }
}

#[test]
fn a_translation_uses_only_variables_that_the_code_supplies() {
    let (used, english) = (used(), defined("en"));
    for language in translations() {
        for (name, wording) in defined(language) {
            // Lists are told their variables outside of the macro.
            let supplied = &used[&name] | &english[&name].variables;
            let unknown = &wording.variables - &supplied;
            assert!(unknown.is_empty(), "{name} in {language}: {unknown:?}");
        }
    }
}

#[test]
fn every_message_becomes_text_for_any_count() {
    for language in Words::languages() {
        let words = all_words(language);
        for (name, wording) in defined(language) {
            let name: &str = name.leak();
            let variables: Vec<&str> =
                wording.variables.into_iter().map(|it| &*it.leak()).collect();
            for count in [0, 1, 2, 20] {
                let told: Vec<_> = variables.iter().map(|&it| (it, count.into())).collect();
                let text = words.text(&Message::told(name, told));
                assert!(!text.contains('{'), "{name} in {language}: {text}");
            }
        }
    }
}

/// A variant that is left out would show the default one, with no error.
#[test]
fn a_translation_has_every_variant_of_the_english() {
    let english = defined("en");
    let is_plural = |keys: &str| keys.ends_with("[one]") || keys.ends_with("[other]");
    for language in translations() {
        for (name, wording) in defined(language) {
            for keys in english[&name].texts.keys().filter(|keys| !is_plural(keys)) {
                assert!(wording.texts.contains_key(keys), "{language} lacks {name}{keys}");
            }
        }
    }
}

#[test]
fn romanian_leaves_out_nothing_that_the_english_is_told() {
    // These hold a library's English, or words that Romanian needs in another form.
    const REPLACED: [&str; 7] = [
        "place-each $any",
        "puzzles-json $why",
        "puzzles-xml $why",
        "replay-stopped $cause",
        "scene-no-json $cause",
        "scene-not-positive $field",
        "scene-range $field",
    ];
    let (romanian, mut lacking) = (defined("ro"), Vec::new());
    for (name, english) in defined("en") {
        let variables = english.variables.difference(&romanian[&name].variables);
        lacking.extend(variables.map(|variable| format!("{name} ${variable}")));
    }
    assert_eq!(lacking, REPLACED);
}

#[test]
fn no_variant_waits_for_true_or_false_as_a_bool_comes_as_yes_or_no() {
    for (name, wording) in defined("en").into_iter().chain(defined("ro")) {
        let is_wrong = |keys: &&String| keys.contains("[true]") || keys.contains("[false]");
        assert_eq!(wording.texts.keys().find(is_wrong), None, "{name}");
    }
}

#[test]
fn romanian_has_its_own_letters_and_quotes() {
    for (name, wording) in defined("ro") {
        for text in wording.texts.values() {
            assert!(!text.contains(['ş', 'ţ', 'Ş', 'Ţ', 'ã', '“', '"']), "{name}: {text}");
        }
    }
}

#[test]
fn romanian_repeats_the_english_only_where_both_have_the_same_word() {
    const SHARED: &str = "CSV Calendar Disc Jellyfish Killer LCD Motor Perfect Pocketcade R Rigid \
        Separator Swordfish Tab Total UVWXYZ VWXYZ WXYZ Windoku X XY XYZ esc expert rigid s tab wing";
    let english = defined("en");
    let is_shared = |word: &str| word.is_empty() || SHARED.split(' ').any(|it| it == word);
    let mut repeated = Vec::new();
    for (name, wording) in defined("ro") {
        for (keys, text) in wording.texts {
            let is_repeated = english[&name].texts.get(&keys) == Some(&text);
            if is_repeated && !text.split(|it: char| !it.is_alphabetic()).all(is_shared) {
                repeated.push(format!("{name}{keys} = {text}"));
            }
        }
    }
    assert!(repeated.is_empty(), "{repeated:#?}");
}

#[test]
fn lists_join_as_the_language_does() {
    let text = |message| Words::new("en").text(&message);
    assert_eq!(text(Message::one_of([1, 2, 3])), "1, 2 or 3");
    assert_eq!(text(Message::all_of(["a"])), "a");
    assert_eq!(text(Message::sentences(["Yes.", "No."])), "Yes. No.");
}

#[test]
fn another_language_brings_its_plurals_and_its_decimal_sign() {
    let words = all_words("ro");
    let pairs = [1, 19, 20].map(|count| words.text(&message!("pairs-view-size", pairs = count)));
    assert_eq!(pairs, ["o pereche", "19 perechi", "20 de perechi"]);
    assert_eq!(words.text(&Message::verbatim(Argument::decimal(9.81, 1))), "9,8");
}

#[test]
fn what_a_user_wrote_stays_text() {
    let quoted = Words::new("en").text(&Message::quoted("{ $text }\x1b"));
    assert_eq!(quoted, "“{ $text }\\u{1b}”");
}
