//! Accents that join their letter into no single character, such as Russian's stress marks.
//!
//! egui drops such an accent if the letter's font lacks it, and the bundled font has none. That
//! font does have them as signs of their own, and one of those is set over the letter instead.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, Context, FontId, Galley};

/// Each combining accent, and then its sign.
const SIGNS: &str = "\u{300}`\u{301}´\u{302}ˆ\u{303}˜\u{304}¯\u{306}˘\u{307}˙\u{308}¨\u{30A}˚\u{30B}˝\u{30C}ˇ\u{327}¸\u{328}˛";
/// How much higher it stands on a capital, in ems.
const LIFT: f32 = 0.18;

/// `text` in lines of at most `width`, with a glyph for each of its characters.
pub fn lay_out(
    ctx: &Context,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.into(), font.clone(), colour, width);
    if !text.contains(is_accent) {
        return with_letters(ctx.fonts_mut(|fonts| fonts.layout_job(job)), text);
    }
    job.clear();
    job.wrap.max_width = width;
    let (plain, mut run, mut space) =
        (TextFormat::simple(font.clone(), colour), String::new(), 0.0);
    let galley = ctx.fonts_mut(|fonts| {
        for letter in text.chars() {
            // A browser draws a letter that no font here has, with its accents.
            let base = run.chars().next_back().filter(|&base| fonts.has_glyph(&font, base));
            let Some((base, sign)) = base.zip(sign(letter)) else {
                run.push(letter);
                continue;
            };
            let [below, own] = [base, sign].map(|it| fonts.glyph_width(&font, it));
            let is_high = base.is_uppercase() && letter < '\u{327}';
            let line_height = is_high.then(|| fonts.row_height(&font) + LIFT * font.size);
            job.append(&std::mem::take(&mut run), space, plain.clone());
            job.append(
                &sign.to_string(),
                -(below + own) / 2.0,
                TextFormat { line_height, ..plain.clone() },
            );
            space = (below - own) / 2.0;
        }
        job.append(&run, space, plain);
        fonts.layout_job(job)
    });
    with_letters(galley, text)
}

/// Makes the rows read back as `text`. They would have the signs in place of the accents, and egui
/// repeats the first character of an emoji that is made of several.
pub(super) fn with_letters(mut galley: Arc<Galley>, text: &str) -> Arc<Galley> {
    let letters = || text.chars().filter(|&letter| letter != '\n');
    if !galley.rows.iter().flat_map(|row| &row.glyphs).map(|glyph| glyph.chr).eq(letters()) {
        let rows = Arc::make_mut(&mut galley).rows.iter_mut();
        let glyphs = rows.flat_map(|placed| &mut Arc::make_mut(&mut placed.row).glyphs);
        glyphs.zip(letters()).for_each(|(glyph, letter)| glyph.chr = letter);
    }
    galley
}

/// Whether `letter` is an accent that [`lay_out`] may have to drop.
pub fn is_lost_accent(letter: char) -> bool {
    is_accent(letter) && sign(letter).is_none()
}

fn is_accent(letter: char) -> bool {
    ('\u{300}'..='\u{36F}').contains(&letter)
}

fn sign(accent: char) -> Option<char> {
    SIGNS.chars().skip_while(|&own| own != accent || !is_accent(own)).nth(1)
}
