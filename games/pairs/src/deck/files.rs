//! The deck in a word list or a folder of photos that the command line names.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use pocketcade_console::program::{Attachments, Message, message};
use pocketcade_photos::{Photo, Shrinking, list_folder};

use super::label::{name_of_file, tidy_name};
use super::photos::{attachment_name, distinct, photo_fault};
use super::{BuiltIn, Deck, option};
use crate::list::read_text;

/// The value of the option `deck`, and the pixels of its photos.
pub(crate) fn read(path: &Path) -> Result<(String, Attachments), Message> {
    if path.is_dir() {
        return photos(path);
    }
    let text = read_text(File::open(path).map_err(unreadable)?)?;
    let (deck, notes) = option::of_list(&text, &name_of_file(&file_name(path)))?;
    Ok((option::write(&deck, notes), Attachments::new()))
}

fn photos(folder: &Path) -> Result<(String, Attachments), Message> {
    let paths = list_folder(folder).map_err(unreadable)?;
    Deck::check_photos(paths.len())?;
    // A fault is found before the time goes into shrinking the others.
    for path in &paths {
        Photo::check_file(path).map_err(|fault| photo_fault(&file_name(path), fault))?;
    }
    let mut shrunk = Vec::new();
    for (path, photo) in Shrinking::start(paths, || {}) {
        let file = file_name(&path);
        let photo = photo.map_err(|fault| photo_fault(&file, fault))?;
        shrunk.push((file, photo));
    }
    shrunk.sort_by(|(first, _), (second, _)| first.cmp(second));
    let name = tidy_name(&file_name(&std::path::absolute(folder).map_err(unreadable)?));
    let photos = distinct(shrunk.iter().map(|(file, it)| (name_of_file(file), it.id())));
    let attachments = shrunk.iter().map(|(_, it)| (attachment_name(it.id()), it.jpeg().to_vec()));
    Ok((Deck::of_photos(&name, photos)?.value.to_string(), attachments.collect()))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn unreadable(error: io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => message!("pairs-deck-not-found", decks = BuiltIn::names()),
        _ => Message::from(&error),
    }
}
