//! An image of few colours, which the PNG and GIF writers enlarge.

use std::io;
use std::ops::Range;

use pocketcade_kernel::Lcd;

/// The longest side of an enlarged picture, in pixels.
pub const MAX_PICTURE_SIDE: u16 = 16_384;
const LCD_PALETTE: [[u8; 3]; 2] = [[0xc7, 0xf0, 0xd8], [0x2b, 0x38, 0x28]];

/// An image whose pixels are places in a palette.
///
/// ```
/// let mut picture = pocketcade_export::Picture::new(640, 480, &[[0, 0, 0], [255, 0, 0]]);
/// picture.fill(-5, -5, 10, 10, 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: u16,
    height: u16,
    palette: Vec<[u8; 3]>,
    pixels: Vec<u8>,
}

/// A rectangle within a picture.
pub(crate) struct Area {
    pub(crate) columns: Range<usize>,
    pub(crate) rows: Range<usize>,
}

impl Picture {
    /// A picture filled with the first colour of `palette`, of which the first 256 count.
    pub fn new(width: u16, height: u16, palette: &[[u8; 3]]) -> Self {
        let palette = palette.iter().copied().take(256).collect();
        Self { width, height, palette, pixels: vec![0; usize::from(width) * usize::from(height)] }
    }

    /// What `lcd` shows, dark on pale green.
    pub fn of_lcd(lcd: &Lcd) -> Self {
        let row = |y| (0..Lcd::WIDTH).map(move |x| u8::from(lcd.is_dark(x, y)));
        Self {
            width: Lcd::WIDTH.into(),
            height: Lcd::HEIGHT.into(),
            palette: LCD_PALETTE.to_vec(),
            pixels: (0..Lcd::HEIGHT).flat_map(row).collect(),
        }
    }

    /// `pixels` go row by row, from 0 for black to 255 for white.
    #[cfg(feature = "images")]
    pub(crate) fn of_greys(width: u16, height: u16, pixels: Vec<u8>) -> Self {
        Self { width, height, palette: (0..=u8::MAX).map(|grey| [grey; 3]).collect(), pixels }
    }

    /// Paints the part of a rectangle that is in the picture, if `colour` is in the palette.
    pub fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, colour: u8) {
        if usize::from(colour) >= self.palette.len() {
            return;
        }
        let columns = clip(x, width, self.width);
        for y in clip(y, height, self.height) {
            self.pixels[y * usize::from(self.width)..][columns.clone()].fill(colour);
        }
    }

    pub(crate) fn palette(&self) -> &[u8] {
        self.palette.as_flattened()
    }

    pub(crate) fn area(&self) -> Area {
        Area { columns: 0..self.width.into(), rows: 0..self.height.into() }
    }

    /// The width and height at `scale`, if a file can be made of that.
    pub(crate) fn enlarged_size(&self, scale: u16) -> io::Result<(u16, u16)> {
        let Self { width, height, .. } = *self;
        let enlarge =
            |side: u16| side.checked_mul(scale).filter(|n| (1..=MAX_PICTURE_SIDE).contains(n));
        let size = enlarge(width).zip(enlarge(height));
        let refusal = match size {
            Some(size) if !self.palette.is_empty() => return Ok(size),
            Some(_) => "the picture has no colours".to_owned(),
            None => format!(
                "{width}×{height} at scale {scale} is not within 1 to {MAX_PICTURE_SIDE} pixels a side"
            ),
        };
        Err(io::Error::new(io::ErrorKind::InvalidInput, refusal))
    }

    /// The rows of `area`, each `scale` times as wide. The caller repeats them.
    pub(crate) fn widened_rows(&self, area: &Area, scale: u16) -> impl Iterator<Item = Vec<u8>> {
        area.rows.clone().map(move |y| {
            let row = &self.row(y)[area.columns.clone()];
            row.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, scale.into())).collect()
        })
    }

    /// The least area that holds every difference from `before`, which has the same size.
    pub(crate) fn changes_since(&self, before: &Picture) -> Option<Area> {
        if self.palette != before.palette {
            return Some(self.area());
        }
        let changes_in_row = |y| {
            let (now, then) = (self.row(y), before.row(y));
            if now == then {
                return None;
            }
            let differs = |(a, b): (&u8, &u8)| a != b;
            let first = now.iter().zip(then).position(differs)?;
            let last = now.iter().zip(then).rposition(differs)?;
            Some(Area { columns: first..last + 1, rows: y..y + 1 })
        };
        self.area().rows.filter_map(changes_in_row).reduce(|a, b| Area {
            columns: a.columns.start.min(b.columns.start)..a.columns.end.max(b.columns.end),
            rows: a.rows.start..b.rows.end,
        })
    }

    fn row(&self, y: usize) -> &[u8] {
        let width = usize::from(self.width);
        &self.pixels[y * width..][..width]
    }
}

fn clip(start: i32, length: i32, limit: u16) -> Range<usize> {
    let within = |at: i32| at.clamp(0, limit.into()) as usize;
    within(start)..within(start.saturating_add(length.max(0)))
}
