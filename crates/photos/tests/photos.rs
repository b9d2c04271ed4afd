//! Photos as cameras and phones save them.

use std::fs;
use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, RgbaImage};
use pocketcade_photos::{Photo, PhotoError, Shrinking, list_folder};

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// White in the top left quarter, and black elsewhere.
fn cornered(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([255 * u8::from(x < width / 2 && y < height / 2); 3])
    })
}

/// `jpeg` as a camera writes it, with a secret and the end of a thumbnail in its EXIF.
fn with_orientation(jpeg: &[u8], orientation: u8) -> Vec<u8> {
    let entry = [0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0];
    let exif = [b"Exif\0\0MM\0*\0\0\0\x08", &entry[..], b"secret\xFF\xD9"].concat();
    [&jpeg[..2], &[0xFF, 0xE1, 0, exif.len() as u8 + 2], &exif, &jpeg[2..]].concat()
}

/// Which corner is white, row by row.
fn white_corner(photo: &Photo) -> Option<usize> {
    let (side, pixels) = photo.pixels().unwrap();
    [0, side - 1, side * (side - 1), side * side - 1].iter().position(|at| pixels[3 * at] > 200)
}

#[test]
fn a_photo_stands_upright_and_keeps_only_its_pixels() {
    let jpeg = encoded(cornered(48, 32), ImageFormat::Jpeg);
    for (orientation, corner) in (1..=8).zip([0, 1, 3, 2, 0, 1, 3, 2]) {
        let photo = Photo::shrink(&with_orientation(&jpeg, orientation)).unwrap();
        assert_eq!(white_corner(&photo), Some(corner), "{orientation}");
        assert!(!photo.jpeg().windows(4).any(|bytes| bytes == b"Exif" || bytes == b"secr"));
    }
}

#[test]
fn even_noise_shrinks_to_a_small_square() {
    let noise =
        |x: u32, y: u32| crc32fast::hash(&(x << 16 | y).wrapping_mul(0x9E37_79B9).to_le_bytes());
    let image = RgbImage::from_fn(600, 450, |x, y| Rgb([noise(x, y) as u8; 3]));
    let photo = Photo::shrink(&encoded(image, ImageFormat::Png)).unwrap();
    assert_eq!(photo.pixels().unwrap().0, 384);
    assert!(photo.jpeg().len() <= 40_000, "{}", photo.jpeg().len());
}

#[test]
fn a_clear_or_thin_picture_makes_a_card_too() {
    let photo = Photo::shrink(&encoded(RgbaImage::new(1, 900), ImageFormat::Png)).unwrap();
    assert_eq!(photo.pixels(), Some((1, vec![255; 3])));
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    let jpeg = with_orientation(&encoded(cornered(64, 64), ImageFormat::Jpeg), 1);
    for file in [jpeg, encoded(cornered(64, 64), ImageFormat::Png)] {
        for length in [0, 3, 30, file.len() / 2, file.len() - 30] {
            assert!(matches!(Photo::shrink(&file[..length]), Err(PhotoError::Damaged)), "{length}");
        }
    }
}

#[test]
fn a_picture_past_the_limit_is_refused_by_its_header() {
    let mut png = encoded(cornered(8, 8), ImageFormat::Png);
    png[16..24].copy_from_slice(&[9000u32.to_be_bytes(), 6000u32.to_be_bytes()].concat());
    let check = crc32fast::hash(&png[12..29]);
    png[29..33].copy_from_slice(&check.to_be_bytes());
    assert!(matches!(Photo::shrink(&png), Err(PhotoError::TooManyPixels(54_000_000))));
}

#[test]
fn a_folder_gives_its_pictures_and_the_fault_of_each() {
    let (folder, jpeg) = (tempfile::tempdir().unwrap(), encoded(cornered(8, 8), ImageFormat::Jpeg));
    let files: [(&str, &[u8]); 7] = [
        ("a.JPG", &jpeg),
        ("b", &jpeg),
        ("c.jpg", b"\0\0\0\x18ftypheic\0\0\0\0"),
        ("d.png", b""),
        ("._a.JPG", b"x"),
        ("film.mp4", b"\0\0\0\x18ftypmp42"),
        ("notes.txt", b"x"),
    ];
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    fs::create_dir(folder.path().join("more.jpg")).unwrap();
    let shrinking = Shrinking::start(list_folder(folder.path()).unwrap(), || {});
    let mut outcomes = Vec::from_iter(shrinking.map(|(path, photo)| {
        assert_eq!(Photo::check_file(&path).is_ok(), photo.is_ok());
        format!("{} {:?}", path.file_name().unwrap().display(), photo.err())
    }));
    outcomes.sort();
    assert_eq!(outcomes, ["a.JPG None", "b None", "c.jpg Some(Heic)", "d.png Some(Damaged)"]);
}

#[test]
fn the_colour_of_pixels_that_are_not_seen_leaves_no_outline() {
    let image = RgbaImage::from_fn(1001, 1001, |x, _| image::Rgba([255 * u8::from(x % 7 < 3); 4]));
    let (_, pixels) = Photo::shrink(&encoded(image, ImageFormat::Png)).unwrap().pixels().unwrap();
    assert!(pixels.iter().all(|&level| level > 250));
}
