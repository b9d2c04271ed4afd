//! From a JPEG or PNG to a card's pixels, and from those to the screen.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Pixel, Rgba, RgbaImage};

use super::{Grey, Photo, PhotoError, is_heic};

const START_OF_SCAN: u8 = 0xDA;
const END_OF_IMAGE: [u8; 2] = [0xFF, 0xD9];

impl Photo {
    /// Shrinks the JPEG or PNG in `file`, upright as the camera meant it.
    pub fn shrink(file: &[u8]) -> Result<Self, PhotoError> {
        let (whole, orientation) = decode(file)?;
        let short = whole.width().min(whole.height());
        let side = short.min(Self::SIDE);
        let scaled = |length| (u64::from(length) * u64::from(side) / u64::from(short)) as u32;
        let mut small = whole.thumbnail_exact(scaled(whole.width()), scaled(whole.height()));
        drop(whole);
        small.apply_orientation(orientation);
        encode(&square(&small, side))
    }

    /// The length of its side, and its RGB pixels row by row. `None` if it is not a shrunk photo.
    pub fn pixels(&self) -> Option<(usize, Vec<u8>)> {
        let decoder = open(self.jpeg()).ok()?;
        let (width, height) = decoder.dimensions();
        let image =
            (width == height && width <= Self::SIDE).then(|| DynamicImage::from_decoder(decoder));
        Some((width as usize, image?.ok()?.into_rgb8().into_raw()))
    }
}

impl Grey {
    /// The JPEG or PNG in `file`, as the camera meant it, with no side longer than `longest`.
    pub fn decode(file: &[u8], longest: u32) -> Result<Self, PhotoError> {
        if file.len() as u64 > Photo::LARGEST_FILE_MIB << 20 {
            return Err(PhotoError::TooLarge);
        }
        let (whole, orientation) = decode(file)?;
        let whole = DynamicImage::from(whole.into_luma8());
        let is_large = whole.width().max(whole.height()) > longest;
        let mut small = if is_large { whole.thumbnail(longest, longest) } else { whole };
        small.apply_orientation(orientation);
        Ok(Self { width: small.width() as usize, levels: small.into_bytes() })
    }
}

/// Pixels of red, green, blue and alpha as a file.
pub fn png([width, height]: [usize; 2], rgba: &[u8]) -> Option<Vec<u8>> {
    let (image, mut file) =
        (RgbaImage::from_raw(width as u32, height as u32, rgba.into())?, Vec::new());
    image.write_to(&mut Cursor::new(&mut file), ImageFormat::Png).ok().map(|()| file)
}

fn decode(file: &[u8]) -> Result<(DynamicImage, Orientation), PhotoError> {
    let mut decoder = open(file)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((
        on_white(DynamicImage::from_decoder(decoder).map_err(|_| PhotoError::Damaged)?),
        orientation,
    ))
}

/// Reads as far as the header, so that nothing large is made for a picture that is refused.
pub(super) fn open(file: &[u8]) -> Result<impl ImageDecoder, PhotoError> {
    let unknown = if is_heic(file) { PhotoError::Heic } else { PhotoError::Damaged };
    let format = image::guess_format(file).map_err(|_| unknown)?;
    let decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder();
    let decoder = decoder.map_err(|_| PhotoError::Damaged)?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        pixels if pixels > Photo::MOST_PIXELS => Err(PhotoError::TooManyPixels(pixels)),
        0 => Err(PhotoError::Damaged),
        _ if format == ImageFormat::Jpeg && is_cut_short(file) => Err(PhotoError::Damaged),
        _ => Ok(decoder),
    }
}

/// The decoder accepts a JPEG that is cut short and fills the rest with grey, so this checks first.
fn is_cut_short(jpeg: &[u8]) -> bool {
    // The segments before the scan are passed whole, as a thumbnail in one has an end of its own.
    let mut rest = &jpeg[2..];
    while let [0xFF, marker, high, low, ..] = *rest {
        let length = match marker {
            START_OF_SCAN => break,
            0xFF => 1,
            _ => 2 + usize::from(u16::from_be_bytes([high, low])),
        };
        rest = rest.get(length..).unwrap_or_default();
    }
    !rest.windows(2).rev().any(|bytes| bytes == END_OF_IMAGE)
}

/// It comes before the shrinking, which would mix in the colour of pixels that are not seen.
fn on_white(image: DynamicImage) -> DynamicImage {
    if !image.color().has_alpha() {
        return image;
    }
    let mut image = image.into_rgba8();
    for pixel in image.pixels_mut() {
        let mut white = Rgba([u8::MAX; 4]);
        white.blend(pixel);
        *pixel = white;
    }
    image.into()
}

/// A square from `image`. In a portrait it is cut above the middle, where faces are.
fn square(image: &DynamicImage, side: u32) -> DynamicImage {
    let (left, top) = ((image.width() - side) / 2, (image.height() - side) / 4);
    image.crop_imm(left, top, side, side).into_rgb8().into()
}

fn encode(card: &DynamicImage) -> Result<Photo, PhotoError> {
    let mut jpeg = Vec::new();
    for quality in Photo::QUALITIES {
        jpeg.clear();
        let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, quality);
        let written =
            encoder.encode(card.as_bytes(), card.width(), card.height(), card.color().into());
        written.map_err(|_| PhotoError::Damaged)?;
        if jpeg.len() <= Photo::SMALL_BYTES {
            break;
        }
    }
    Ok(Photo::of_jpeg(jpeg))
}
