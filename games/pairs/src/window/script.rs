//! Letters that cannot be drawn rightly here. They are named, and never drawn wrong.

use egui::{Color32, Context, FontId, Id};
use pocketcade_ui::widgets::{is_lost_accent, lay_out};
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
    match letter.script() {
        script if RIGHT_TO_LEFT.contains(&script) => false,
        // Accents and joiners go with their letter.
        Script::Inherited => !is_lost_accent(letter),
        _ if cfg!(target_arch = "wasm32") => browser_has(ctx, letter),
        _ => ctx.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), letter)),
    }
}

/// A browser draws what egui's fonts lack, and does not say when that is only its box for a missing
/// glyph. The first letter of a script is compared with that box, as each comparison draws it.
fn browser_has(ctx: &Context, letter: char) -> bool {
    const UNASSIGNED: char = '\u{378}';
    let shape = |letter: char| {
        let galley = lay_out(
            ctx,
            &letter.to_string(),
            FontId::proportional(40.0),
            Color32::WHITE,
            f32::INFINITY,
        );
        galley
            .rows
            .first()?
            .glyphs
            .first()
            .map(|it| (it.advance_width, it.uv_rect.offset, it.uv_rect.size))
    };
    // Emoji and symbols come from many fonts.
    let sample = if letter.script() == Script::Common { Err(letter) } else { Ok(letter.script()) };
    let id = Id::NULL.with(("font for", sample));
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let has_font = shape(letter) != shape(UNASSIGNED);
        ctx.data_mut(|data| data.insert_temp(id, has_font));
        has_font
    })
}
