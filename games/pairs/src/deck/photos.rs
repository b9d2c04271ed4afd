//! A deck of the player's photos.

use std::collections::BTreeSet;

use pocketcade_photos::{Photo, PhotoError};
use pocketcade_words::{Message, message};

use super::label::{LONGEST_LABEL, shortened};
use super::{Deck, Face};

/// The name of the attachment that holds the pixels of the photo with this id.
pub(crate) fn attachment_name(id: u64) -> String {
    format!("photo-{id:016x}")
}

/// Those of the photos among `faces`, each once.
pub(crate) fn attachment_names<'a>(faces: impl Iterator<Item = &'a Face>) -> Vec<String> {
    let ids =
        faces.filter_map(|face| if let Face::Photo { id, .. } = face { Some(*id) } else { None });
    BTreeSet::from_iter(ids).into_iter().map(attachment_name).collect()
}

/// Names and ids for a deck: a photo that comes twice counts once, and like names are numbered.
pub(crate) fn distinct(photos: impl IntoIterator<Item = (String, u64)>) -> Vec<(String, u64)> {
    let (mut ids, mut names) = (BTreeSet::new(), BTreeSet::new());
    let photos = photos.into_iter().filter(|(_, id)| ids.insert(*id)).take(Deck::MOST_PHOTOS + 1);
    let named = photos.filter_map(|(name, id)| {
        let stem = shortened(&name, LONGEST_LABEL - " 5000".len());
        let mut choices = [name].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
        Some((choices.find(|choice| names.insert(choice.clone()))?, id))
    });
    named.collect()
}

/// Why the file called `file` gives no photo.
pub(crate) fn photo_fault(file: &str, error: PhotoError) -> Message {
    const MEGAPIXEL: u64 = 1_000_000;
    let file = Message::quoted(file);
    match error {
        PhotoError::Io(error) => {
            message!("pairs-photo-unreadable", file = file, cause = Message::from(&error))
        }
        PhotoError::Damaged => message!("pairs-photo-damaged", file = file),
        PhotoError::Heic => message!("pairs-photo-heic", file = file),
        PhotoError::TooManyPixels(pixels) => {
            let (count, most) = (pixels.div_ceil(MEGAPIXEL), Photo::MOST_PIXELS / MEGAPIXEL);
            message!("pairs-photo-pixels", file = file, count = count, most = most)
        }
        PhotoError::TooLarge => {
            message!("pairs-photo-too-large", file = file, most = Photo::LARGEST_FILE_MIB)
        }
    }
}
