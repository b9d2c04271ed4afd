//! Tells a row of headings from a pair.

use crate::languages::Language;

/// What lists call their columns, in the languages of most of them.
const WORDS: &str = "term terms definition definitions front back word words meaning meanings \
    translation translations question answer source target vocabulary vocab phrase language \
    termen definiție față verso cuvânt cuvinte cuvântul sens traducere traducerea întrebare răspuns limba \
    begriff wort bedeutung übersetzung vorderseite rückseite frage antwort \
    terme définition mot traduction recto réponse \
    término definición palabra significado traducción pregunta respuesta parola traduzione pinyin hanzi 汉字 拼音 kanji romaji";
/// What stands before the number in a title such as `Unit 3: Animals`.
const LESSONS: &str = "unit lesson week chapter module topic unitatea lecția săptămâna capitolul lektion leçon unidad";

/// The language that each of two `cells` names, if both are headings.
///
/// `French = franceză` names one language twice, so it is a pair.
pub(super) fn languages(cells: [&str; 2]) -> Option<[Option<&'static Language>; 2]> {
    let [first, second] = cells.map(language);
    let both = [first?, second?];
    (both[0].is_none() || both[0] != both[1]).then_some(both)
}

pub(super) fn names_lesson(cell: &str) -> bool {
    let is_lesson = |word: &str| LESSONS.split(' ').any(|it| it == word.to_lowercase());
    cell.split_once(' ')
        .is_some_and(|(word, number)| is_lesson(word) && number.parse::<u16>().is_ok())
}

fn language(cell: &str) -> Option<Option<&'static Language>> {
    // In small letters, a code such as `it` is a word.
    if let Some(language) = Language::ALL.iter().find(|it| it.code.to_uppercase() == cell) {
        return Some(Some(language));
    }
    let cell = cell.to_lowercase();
    let words = || cell.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_known =
        |word| Language::named(word).is_some() || WORDS.split_whitespace().any(|it| it == word);
    (words().next().is_some() && words().all(is_known)).then(|| words().find_map(Language::named))
}
