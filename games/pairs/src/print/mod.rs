//! A deck as sheets to cut out. Each page of fronts is followed by its page of backs.

mod lettering;
mod shapes;

use std::collections::BTreeMap;

use egui::{Color32, Context, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use pdf_writer::{Content, Name};
use pocketcade_export::pdf::{Document, Paper};
use pocketcade_words::{Message, message};

use self::lettering::Lettering;
use crate::deck::photos::attachment_name;
use crate::deck::{Deck, Face};
use crate::window::{BACK, front, script};

/// A millimetre in points.
const MM: f32 = 72.0 / 25.4;
/// So many cards of this side fit both A4 and Letter.
const SIDE: f32 = 60.0 * MM;
const COLUMNS: usize = 3;
const ROWS: usize = 4;
/// Nothing is printed this near a cut, as a printer never lays both sides exactly alike.
const MARGIN: f32 = 5.0 * MM;

/// The PDF, in the fonts of `ctx`, which must be in a pass. `attachment` gives a photo's JPEG.
pub(crate) fn pdf(
    ctx: &Context,
    deck: &Deck,
    paper: Paper,
    title: &str,
    mut attachment: impl FnMut(&str) -> Option<Vec<u8>>,
) -> Result<Vec<u8>, Message> {
    let (mut document, mut photos) = (Document::default(), BTreeMap::new());
    let mut labels = Vec::new();
    for face in deck.pairs.iter().flatten() {
        if let Face::Photo { id, .. } = *face {
            let add = || add_photo(&mut document, &attachment(&attachment_name(id))?);
            labels.extend(photos.entry(id).or_insert_with(add).is_none().then(|| face.label()));
        } else if let Face::Words(label) = face {
            labels.push(label.clone());
        }
    }
    let is_written = |face: &&Face| !matches!(face, Face::Photo { id, .. } if photos[id].is_some());
    for (number, pair) in (1_u32..).zip(&deck.pairs) {
        if let Some(script) =
            pair.iter().filter(is_written).find_map(|it| script::undrawn(ctx, &it.label()))
        {
            return Err(message!("pairs-print-script", number = number, script = script));
        }
    }
    let mut lettering = Lettering::new(ctx, &labels)?;

    // The block is in the middle, so the backs line up over whichever edge the sheet is turned.
    let size = Vec2::from(paper.size());
    let block =
        Rect::from_center_size((size / 2.0).to_pos2(), SIDE * vec2(COLUMNS as f32, ROWS as f32));
    let rooms = (0..COLUMNS * ROWS).map(|index| {
        let corner = block.min + SIDE * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        Rect::from_min_size(corner, Vec2::splat(SIDE)).shrink(MARGIN)
    });
    let mut backs = new_page(size);
    rooms.clone().for_each(|room| back(&mut backs, room));
    let backs = backs.finish();
    for faces in deck.pairs.as_flattened().chunks(COLUMNS * ROWS) {
        let mut page = new_page(size);
        cutting_marks(&mut page, block);
        for (face, room) in faces.iter().zip(rooms.clone()) {
            match face {
                Face::Photo { id, .. } if let Some(name) = &photos[id] => {
                    place(&mut page, name, room)
                }
                Face::Words(_) | Face::Photo { .. } => {
                    lettering.write(&mut document, &mut page, &face.label(), room);
                }
                _ => shapes::paint(ctx, &mut page, |painter| {
                    if matches!(face, Face::Picture(_)) {
                        painter.rect_filled(room, MARGIN, front::ground(face));
                    }
                    front::paint(painter, room, face, 1.0);
                }),
            }
        }
        document.add(&page.finish());
        document.add(&backs);
    }
    Ok(document.finish(
        paper,
        &lettering.font,
        title,
        deck.languages[0].as_deref().unwrap_or_default(),
    ))
}

/// One on which y runs down from the top, as it does on screen.
fn new_page(size: Vec2) -> Content {
    let mut page = Content::new();
    page.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.y]);
    page
}

fn add_photo(document: &mut Document, jpeg: &[u8]) -> Option<String> {
    let size = imagesize::blob_size(jpeg).ok()?;
    Some(document.add_jpeg([size.width, size.height], jpeg))
}

fn place(page: &mut Content, image: &str, rect: Rect) {
    page.save_state().transform([rect.width(), 0.0, 0.0, -rect.height(), rect.min.x, rect.max.y]);
    page.x_object(Name(image.as_bytes())).restore_state();
}

/// A line in the margin at each end of every cut, and a small cross where two cuts meet.
fn cutting_marks(page: &mut Content, block: Rect) {
    let mut mark = |from: Pos2, to: Pos2| {
        shapes::line(page, &[from, to], false, Stroke::new(0.4, Color32::GRAY))
    };
    for (column, row) in (0..=COLUMNS).flat_map(|column| (0..=ROWS).map(move |row| (column, row))) {
        let corner = block.min + SIDE * vec2(column as f32, row as f32);
        let reach = |is_outward: bool| if is_outward { 8.0 * MM } else { 1.5 * MM };
        mark(
            pos2(corner.x - reach(column == 0), corner.y),
            pos2(corner.x + reach(column == COLUMNS), corner.y),
        );
        mark(
            pos2(corner.x, corner.y - reach(row == 0)),
            pos2(corner.x, corner.y + reach(row == ROWS)),
        );
    }
}

/// Lines, which take little ink, close enough that a front does not show through.
fn back(page: &mut Content, room: Rect) {
    const RINGS: u8 = 16;
    page.save_state()
        .rect(room.min.x, room.min.y, room.width(), room.height())
        .clip_nonzero()
        .end_path();
    for ring in 1..=RINGS {
        let reach = room.width() * f32::from(ring) / f32::from(RINGS);
        let corners =
            [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| room.center() + reach * way);
        shapes::line(page, &corners, true, Stroke::new(2.0, BACK));
    }
    let corners = [room.left_top(), room.right_top(), room.right_bottom(), room.left_bottom()];
    shapes::line(page, &corners, true, Stroke::new(4.0, BACK));
    page.restore_state();
}
