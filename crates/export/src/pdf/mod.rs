//! Pages to print, in one font.

mod font;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, TextStr};

pub use self::font::Font;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    A5,
    Letter,
}

impl Paper {
    pub const NAMES: [&str; 3] = ["a4", "a5", "letter"];

    /// The one with this name, in any letter case, or else A4.
    pub fn named(name: &str) -> Self {
        match name.to_ascii_lowercase().as_str() {
            "a5" => Paper::A5,
            "letter" => Paper::Letter,
            _ => Paper::A4,
        }
    }

    /// Its width and height in points.
    pub fn size(self) -> [f32; 2] {
        match self {
            Paper::A4 => [595.28, 841.89],
            Paper::A5 => [419.53, 595.28],
            Paper::Letter => [612.0, 792.0],
        }
    }
}

/// The pages so far. The same pages always give the same bytes.
pub struct Document {
    pdf: Pdf,
    next: Ref,
    tree: Ref,
    pages: Vec<Ref>,
    images: Vec<Ref>,
}

impl Default for Document {
    fn default() -> Self {
        let mut next = Ref::new(1);
        Self { pdf: Pdf::new(), tree: next.bump(), next, pages: Vec::new(), images: Vec::new() }
    }
}

impl Document {
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Adds a page, given as the operators of its content stream.
    pub fn add(&mut self, drawing: &[u8]) {
        let (page, contents) = (self.next.bump(), self.next.bump());
        self.pdf.stream(contents, &compress_to_vec_zlib(drawing, 3)).filter(Filter::FlateDecode);
        self.pdf.page(page).parent(self.tree).contents(contents);
        self.pages.push(page);
    }

    /// Adds a JPEG of RGB pixels, and returns what a page's operators call it.
    pub fn add_jpeg(&mut self, size: [usize; 2], jpeg: &[u8]) -> String {
        let id = self.next.bump();
        let mut image = self.pdf.image_xobject(id, jpeg);
        image.filter(Filter::DctDecode);
        image.width(size[0] as i32).height(size[1] as i32).bits_per_component(8);
        image.color_space().device_rgb();
        self.images.push(id);
        image_name(id)
    }

    /// The same for pixels of red, green, blue and opacity, row by row.
    pub fn add_pixels(&mut self, size: [usize; 2], pixels: &[[u8; 4]]) -> String {
        let (id, mask) = (self.next.bump(), self.next.bump());
        for (own, channels, space) in [(id, 0..3, "DeviceRGB"), (mask, 3..4, "DeviceGray")] {
            let samples =
                Vec::from_iter(pixels.iter().flat_map(|it| &it[channels.clone()]).copied());
            let packed = compress_to_vec_zlib(&samples, 3);
            let mut image = self.pdf.image_xobject(own, &packed);
            image.filter(Filter::FlateDecode);
            image
                .width(size[0] as i32)
                .height(size[1] as i32)
                .bits_per_component(8)
                .interpolate(true);
            image.color_space_name(Name(space.as_bytes()));
            if own == id {
                image.s_mask(mask);
            }
        }
        self.images.push(id);
        image_name(id)
    }

    /// The file, with `font` in it.
    pub fn finish(mut self, paper: Paper, font: &Font, title: &str, language: &str) -> Vec<u8> {
        let [width, height] = paper.size();
        let font = font.embed(&mut self.pdf, &mut self.next);
        self.pdf.catalog(self.next.bump()).pages(self.tree).lang(TextStr(language));
        self.pdf
            .document_info(self.next.bump())
            .title(TextStr(title))
            .creator(TextStr("Pocketcade"));
        let mut pages = self.pdf.pages(self.tree);
        pages.count(self.pages.len() as i32).kids(self.pages);
        let mut resources = pages.media_box(Rect::new(0.0, 0.0, width, height)).resources();
        resources.fonts().pair(Font::NAME, font);
        if !self.images.is_empty() {
            let names = Vec::from_iter(self.images.iter().copied().map(image_name));
            resources
                .x_objects()
                .pairs(names.iter().map(|it| Name(it.as_bytes())).zip(self.images));
        }
        drop(resources);
        drop(pages);
        self.pdf.finish()
    }
}

fn image_name(id: Ref) -> String {
    format!("Image{}", id.get())
}
