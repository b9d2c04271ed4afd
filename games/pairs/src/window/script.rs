//! Letters that cannot be drawn rightly here. They are named, and never drawn wrong.

use egui::{Context, FontId};
use pocketcade_words::{Message, message};
use unicode_script::{Script, UnicodeScript};

/// egui lays all text out from the left, so it would turn these round.
const RIGHT_TO_LEFT: &[Script] = &[
    Script::Arabic,
    Script::Hebrew,
    Script::Syriac,
    Script::Thaana,
    Script::Nko,
    Script::Samaritan,
    Script::Mandaic,
    Script::Adlam,
    Script::Hanifi_Rohingya,
    Script::Yezidi,
];

/// The name of the first script in `text` that cannot be drawn.
pub(crate) fn undrawn(ctx: &Context, text: &str) -> Option<Message> {
    let letter = text.chars().find(|&letter| !can_draw(ctx, letter))?;
    Some(message!("pairs-script", script = letter.script().full_name().replace('_', " ")))
}

/// `text` with a question mark for each letter that cannot be drawn.
pub(super) fn masked(ctx: &Context, text: &str) -> String {
    text.chars().map(|letter| if can_draw(ctx, letter) { letter } else { '?' }).collect()
}

fn can_draw(ctx: &Context, letter: char) -> bool {
    // The bundled font has the letters of Europe's Latin alphabets.
    if letter < '\u{180}' {
        return true;
    }
    // A browser draws what egui's fonts lack, and accents and joiners go with their letter.
    let has_font = || {
        cfg!(target_arch = "wasm32")
            || letter.script() == Script::Inherited
            || ctx.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), letter))
    };
    !RIGHT_TO_LEFT.contains(&letter.script()) && has_font()
}
