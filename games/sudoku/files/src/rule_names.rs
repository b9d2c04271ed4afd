//! What programs and people call the rules of Sudoku's variants.

use pocketcade_sudoku_solver::Rule;

/// How the words start that name a rule which Pocketcade lacks, in prose as well as in a key.
const FOREIGN: &str = "antik antiq knight nonconsec consecutiv thermo arrow kropki sandwich \
    whisper renban palindrom entropic skyscraper samurai kenken kendoku calcudoku mathdoku \
    futoshiki disjoint littlekiller quadruple argyle toroidal girandola asterisk str8ts";
/// Words that name such a rule only where they name a variant, as prose has other uses for them.
const FOREIGN_NAMES: &str = "anti king kings queen queens consec adj adjacent orthogonal magic \
    magicsquare xv odd even oddeven evenodd parity greater greaterthan inequality inequalities \
    comparison clone clones between betweenline dot dots centerdot ratio ratios difference \
    differences fog fogofwar little modular zipper lockout miracle sukaku";
/// Words that add no rule.
const PLAIN: &str = "sudoku puzzle classic standard normal regular basic default plain vanilla \
    traditional original none mini hexadoku hex easy medium hard expert daily row rows col cols \
    column columns box boxes block blocks unique rule rules constraint constraints variant mode \
    is has use with and both long enabled";

/// What a key or the name of a variant says.
#[derive(PartialEq)]
pub(crate) enum Naming {
    /// These rules, and nothing else. There may be none.
    Rules(Vec<Rule>),
    /// A rule that Pocketcade lacks, or one of its own with a twist such as a single diagonal.
    Foreign,
    Unknown,
}

pub(crate) fn naming(name: &str) -> Naming {
    let mut words = words(name);
    // `diagonal_symmetry` and `showArrows` are no rules.
    if words.iter().any(|word| word.starts_with("symmetr") || has("show highlight", word)) {
        return Naming::Unknown;
    }
    if words.iter().any(|word| is_foreign(word) || has(FOREIGN_NAMES, word)) {
        return Naming::Foreign;
    }
    let has_both = words.iter().any(|word| word == "diagonals");
    let is_size = |word: &str| word.starts_with(|letter: char| letter.is_ascii_digit());
    words.retain(|word| !(has(PLAIN, word) || is_size(word) || has_both && word == "main"));
    let rules = Vec::from_iter(words.iter().filter_map(|word| rule(word)));
    if rules.len() == words.len() && !name.ends_with(['+', '-']) {
        Naming::Rules(rules)
    } else if words.iter().any(|word| word != "x" && rule(word).is_some()) {
        Naming::Foreign
    } else {
        Naming::Unknown
    }
}

/// The first word of `text` that names a rule which Pocketcade lacks.
pub(crate) fn foreign_in_prose(text: &str) -> Option<String> {
    let joined = text.to_lowercase().replace("anti-", "anti").replace("non-", "non");
    let joined = joined.replace("little killer", "littlekiller");
    words(&joined).into_iter().find(|word| is_foreign(word) || has("king kings", word))
}

/// The words of `name` in small letters, whether it is `anti_king` or `antiKing`.
pub(crate) fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut is_after_small) = (String::new(), false);
    for letter in name.chars() {
        if std::mem::replace(&mut is_after_small, letter.is_lowercase()) && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// Whether `word` is in a `list` with spaces between its words.
pub(crate) fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn is_foreign(word: &str) -> bool {
    FOREIGN.split(' ').any(|start| word.starts_with(start))
}

fn rule(word: &str) -> Option<Rule> {
    Some(match word.trim_start_matches("sudoku").trim_end_matches("sudoku") {
        "x" | "diag" | "diagonal" | "diagonals" => Rule::X,
        "windoku" | "hyper" | "nrc" => Rule::Windoku,
        "jigsaw" | "irregular" | "squiggly" | "nonomino" => Rule::Jigsaw,
        "killer" => Rule::Killer,
        _ => return None,
    })
}
