//! The words on a printed card.
//!
//! A label that the PDF's own font has is set in that. Any other is made of the glyphs that egui
//! has from the device, as pictures, since a browser gives out no font.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::epaint::text::{Glyph, PlacedRow};
use egui::{Color32, ColorImage, Context, FontId, Galley, Pos2, Rect, vec2};
use pdf_writer::types::TextRenderingMode;
use pdf_writer::{Content, Name, Str, TextStr};
use pocketcade_export::pdf::{Document, Font};
use pocketcade_ui::widgets::lay_out;
use pocketcade_words::{Message, message};

/// In points.
const LARGEST: f32 = 34.0;
/// A word is broken across lines rather than written smaller than this.
const SMALLEST_WHOLE_WORD: f32 = 11.0;

pub(super) struct Lettering<'a> {
    ctx: &'a Context,
    pub(super) font: Font,
    /// All text is laid out at this one size and then scaled, so each glyph is drawn once.
    em: FontId,
    atlas: ColorImage,
    /// The name in the PDF of each glyph so far, by its corner in the atlas.
    images: BTreeMap<[u16; 2], String>,
}

impl<'a> Lettering<'a> {
    /// One that can write these `labels`.
    pub(super) fn new(ctx: &'a Context, labels: &[String]) -> Result<Self, Message> {
        let font = Font::read().ok_or(message!("pairs-print-letters"))?;
        let foreign = Vec::from_iter(labels.iter().filter(|label| !font.has(label)));
        // With many glyphs, each has fewer pixels, so that the atlas holds them.
        let pixels = if foreign.len() > 200 { 56.0 } else { 112.0 };
        let em = FontId::proportional((pixels / ctx.pixels_per_point()).round());
        let mut lettering =
            Self { ctx, font, em, atlas: ColorImage::default(), images: BTreeMap::new() };
        for label in &foreign {
            lettering.fitted(label, super::SIDE - 2.0 * super::MARGIN);
        }
        if ctx.fonts(|fonts| fonts.font_atlas_fill_ratio()) >= 1.0 {
            return Err(message!("pairs-print-letters"));
        } else if !foreign.is_empty() {
            lettering.atlas = ctx.fonts(|fonts| fonts.image());
        }
        Ok(lettering)
    }

    /// Writes `label` in the middle of the square `room`.
    pub(super) fn write(
        &mut self,
        document: &mut Document,
        page: &mut Content,
        label: &str,
        room: Rect,
    ) {
        let (galley, scale) = self.fitted(label, room.width());
        let (top, is_set) = (room.center().y - scale * galley.size().y / 2.0, self.font.has(label));
        for row in &galley.rows {
            let inked = || row.glyphs.iter().filter(|glyph| !glyph.chr.is_whitespace());
            let (Some(first), Some(last)) = (inked().next(), inked().next_back()) else { continue };
            let at = |x: f32, y: f32| {
                let across = x - (first.pos.x + last.max_x()) / 2.0;
                Pos2::new(room.center().x + scale * across, top + scale * (row.pos.y + y))
            };
            let middle = Pos2::new(room.center().x, at(0.0, first.pos.y).y);
            self.set(page, row, middle, scale * self.em.size, is_set);
            for glyph in inked().filter(|glyph| !is_set && !glyph.uv_rect.is_nothing()) {
                let corner = glyph.pos + glyph.uv_rect.offset;
                let rect = Rect::from_min_size(at(corner.x, corner.y), scale * glyph.uv_rect.size);
                super::place(page, self.image(document, glyph), rect);
            }
        }
    }

    /// `label` in lines, and the scale at which those fit a square of this `side`.
    fn fitted(&self, label: &str, side: f32) -> (Arc<Galley>, f32) {
        let layout = |width| lay_out(self.ctx, label, self.em.clone(), Color32::BLACK, width);
        let line = layout(f32::INFINITY);
        let words = line.rows.iter().flat_map(|row| row.glyphs.split(|glyph| glyph.chr == ' '));
        let widest =
            words.map(|word| word.iter().map(|it| it.advance_width).sum()).fold(1.0, f32::max);
        let size = (0.97 * self.em.size * side / widest).clamp(SMALLEST_WHOLE_WORD, LARGEST);
        let scales = std::iter::successors(Some(size / self.em.size), |scale| Some(0.9 * scale));
        let mut layouts = scales.take(20).map(|scale| (layout(side / scale), scale));
        layouts.find(|(galley, scale)| galley.size().y * scale <= side).unwrap_or((line, 0.0))
    }

    /// Sets `row` as text, around the `middle` of its baseline. Unseen text can still be searched.
    fn set(&mut self, page: &mut Content, row: &PlacedRow, middle: Pos2, size: f32, is_seen: bool) {
        let text = row.text();
        let (codes, width) = self.font.encode(text.trim());
        let start = middle - vec2(width * size / 2.0, 0.0);
        page.begin_marked_content_with_properties(Name(b"Span"))
            .properties()
            .actual_text(TextStr(text.trim()));
        // The font is light, and its outline makes it bold enough to read across a table.
        let mode =
            if is_seen { TextRenderingMode::FillStroke } else { TextRenderingMode::Invisible };
        page.set_fill_gray(0.0).set_stroke_gray(0.0).set_line_width(size / 40.0);
        page.begin_text().set_font(Font::NAME, size).set_text_rendering_mode(mode);
        page.set_text_matrix([1.0, 0.0, 0.0, -1.0, start.x, start.y]).show(Str(&codes));
        page.end_text().end_marked_content();
    }

    fn image(&mut self, document: &mut Document, glyph: &Glyph) -> &str {
        let [[left, top], [right, bottom]] =
            [glyph.uv_rect.min, glyph.uv_rect.max].map(|it| it.map(usize::from));
        self.images.entry(glyph.uv_rect.min).or_insert_with(|| {
            let pixels = self.atlas.region_by_pixels([left, top], [right - left, bottom - top]);
            let ink = |it: &Color32| {
                if glyph.is_color { it.to_srgba_unmultiplied() } else { [0, 0, 0, it.a()] }
            };
            document
                .add_pixels(pixels.resolution(), &Vec::from_iter(pixels.pixels().iter().map(ink)))
        })
    }
}
