//! The window's font, embedded in a PDF. The fonts that every reader has lack ă, ș and ț.

use std::collections::BTreeMap;

use epaint_default_fonts::UBUNTU_LIGHT;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use ttf_parser::{GlyphId, RawFace, Tag, cmap, head, hhea, hmtx, maxp};

/// A PDF measures glyphs in thousandths of an em, and so does this font.
const EM: f32 = 1000.0;
const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// A letter is written as its UTF-16 code, which the file maps to its glyph.
pub struct Font {
    glyphs: cmap::Subtable<'static>,
    metrics: hmtx::Table<'static>,
    bounds: ttf_parser::Rect,
    used: BTreeMap<char, GlyphId>,
}

impl Font {
    /// What a page's operators call it.
    pub const NAME: Name<'static> = Name(b"Ubuntu-Light");
    /// Of capitals and digits, in ems.
    pub const HEIGHT: f32 = 0.693;

    /// It reads only the tables that it needs, which keeps the other readers out of the page.
    pub fn read() -> Option<Self> {
        let face = RawFace::parse(UBUNTU_LIGHT, 0).ok()?;
        let table = |tag| face.table(Tag::from_bytes(tag));
        let widths = hhea::Table::parse(table(b"hhea")?)?.number_of_metrics;
        let count = maxp::Table::parse(table(b"maxp")?)?.number_of_glyphs;
        let maps = cmap::Table::parse(table(b"cmap")?)?.subtables;
        Some(Self {
            glyphs: maps.into_iter().find(cmap::Subtable::is_unicode)?,
            metrics: hmtx::Table::parse(widths, count, table(b"hmtx")?)?,
            bounds: head::Table::parse(table(b"head")?)?.global_bbox,
            used: BTreeMap::new(),
        })
    }

    /// The string that shows `text`, and its width in ems. A letter that the font lacks is `?`.
    pub fn encode(&mut self, text: &str) -> (Vec<u8>, f32) {
        let glyphs = Vec::from_iter(self.glyphs(text));
        let codes = glyphs.iter().flat_map(|&(letter, _)| (letter as u16).to_be_bytes()).collect();
        self.used.extend(glyphs);
        (codes, self.measure(text))
    }

    /// How wide `text` is, in ems.
    pub fn measure(&self, text: &str) -> f32 {
        self.glyphs(text).map(|(_, glyph)| self.width(glyph) / EM).sum()
    }

    /// Whether it has every letter of `text`.
    pub fn has(&self, text: &str) -> bool {
        text.chars().all(|letter| self.glyph(letter).is_some())
    }

    fn glyphs(&self, text: &str) -> impl Iterator<Item = (char, GlyphId)> {
        text.chars().filter_map(|letter| self.glyph(letter).or_else(|| self.glyph('?')))
    }

    fn glyph(&self, letter: char) -> Option<(char, GlyphId)> {
        let glyph = self.glyphs.glyph_index(letter.into())?;
        (letter.len_utf16() == 1 && !letter.is_control()).then_some((letter, glyph))
    }

    fn width(&self, glyph: GlyphId) -> f32 {
        self.metrics.advance(glyph).unwrap_or_default().into()
    }

    /// Writes the font, with what a reader needs to draw and to copy the letters that were encoded.
    pub(crate) fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let [font, glyphs, descriptor, file, to_glyphs, to_text] = [(); 6].map(|()| next.bump());
        pdf.type0_font(font)
            .base_font(Self::NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_text);

        let (mut numbers, mut letters) = (Vec::new(), UnicodeCmap::new(Name(b"Text"), IDENTITY));
        let mut glyphs = pdf.cid_font(glyphs);
        glyphs.subtype(CidFontType::Type2).base_font(Self::NAME).system_info(IDENTITY);
        let mut widths =
            glyphs.font_descriptor(descriptor).cid_to_gid_map_stream(to_glyphs).widths();
        for (&letter, &glyph) in &self.used {
            widths.consecutive(letter as u16, [self.width(glyph)]);
            letters.pair(letter as u16, letter);
            numbers.resize(2 * letter as usize, 0);
            numbers.extend(glyph.0.to_be_bytes());
        }
        drop(widths);
        drop(glyphs);
        pdf.cmap(to_text, &letters.finish());
        pdf.stream(to_glyphs, &compress_to_vec_zlib(&numbers, 3)).filter(Filter::FlateDecode);

        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = self.bounds;
        pdf.font_descriptor(descriptor)
            .name(Self::NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(x_min.into(), y_min.into(), x_max.into(), y_max.into()))
            .italic_angle(0.0)
            .ascent(y_max.into())
            .descent(y_min.into())
            .cap_height(Self::HEIGHT * EM)
            .stem_v(60.0)
            .font_file2(file);
        pdf.stream(file, &compress_to_vec_zlib(UBUNTU_LIGHT, 3))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), UBUNTU_LIGHT.len() as i32);
        font
    }
}
