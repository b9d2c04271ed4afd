//! The photos and built-in pictures of a deck, each with its caption.

use egui::accesskit::Role;
use egui::{Rect, Ui};
use pocketcade_ui::theme::{GAP, TARGET, least_target, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, group, picture, places, row};
use pocketcade_ui::words::{say, text};

use crate::deck::Face;
use crate::deck::face::PICTURES;
use crate::deck::label::LONGEST_LABEL;
use crate::deck::sheet::Picture;
use crate::library::Own;
use crate::window::{card, form};
use crate::words::label;

/// The width of the sign before a picture that pairs with the one above.
const PLUS: f32 = 2.0 * GAP;

#[derive(Default)]
pub(super) struct Pictures {
    pub(super) offers_built_in: bool,
    /// The one whose buttons are unfolded.
    unfolded: Option<usize>,
}

impl Pictures {
    /// The built-in pictures, if they are asked for. A press adds one, or takes it out again.
    pub(super) fn offer(&mut self, ui: &mut Ui, own: &mut Own) {
        if !self.offers_built_in {
            return;
        }
        for (face, place) in (0..).map(Face::Picture).zip(places(ui, PICTURES.len(), TARGET)) {
            let (caption, index) =
                (text(&label(&face)), own.sheet().pictures.iter().position(|it| it.face == face));
            let is_pressed =
                Button::new(face.label(), &caption).on(index.is_some()).blank().pressed(ui, place);
            card::paint_square(ui.painter(), place.shrink(4.0), &face);
            if is_pressed {
                self.unfolded = None;
                own.change(|sheet| match index {
                    Some(index) => sheet.remove_picture(index),
                    None => {
                        sheet.has_captions |= sheet.pictures.is_empty();
                        sheet.pictures.push(Picture { caption, ..face.into() });
                    }
                });
            }
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, own: &mut Own) {
        let count = own.sheet().pictures.len();
        if count > 0
            && form::switch(ui, "captions", say!("pairs-own-captions"), own.sheet().has_captions)
        {
            own.change(|sheet| sheet.has_captions ^= true);
        }
        for index in 0..count {
            let height = row_height(ui, &own.sheet().pictures[index]);
            let place = row(ui, height);
            // A photo far out of sight is not decoded.
            if place.intersects(form::near(ui)) {
                let name = say!("pairs-own-picture", number = index + 1);
                self.picture(
                    &mut group(ui, ("picture", index), place, Role::Group, &name),
                    place,
                    own,
                    index,
                );
            }
            if self.unfolded == Some(index) && self.buttons(ui, own, index) {
                self.unfolded = None;
                return;
            }
        }
    }

    fn picture(&mut self, ui: &mut Ui, mut place: Rect, own: &mut Own, index: usize) {
        let Picture { face, mut caption, is_second } = own.sheet().pictures[index].clone();
        if is_second {
            Icon::Plus.paint(ui.painter(), place.cut_left(PLUS), palette().text);
        }
        let side = least_target(ui.ctx());
        let (square, end) = (place.cut_left(side), place.cut_right(side));
        card::paint_square(ui.painter(), square, &face);
        picture(ui, square, &text(&label(&face)));
        let name = say!("pairs-own-caption", number = index + 1);
        if form::line_box(ui, place, &name, &mut caption, LONGEST_LABEL).changed() {
            own.change(|sheet| sheet.pictures[index].caption = caption);
        }
        let is_unfolded = self.unfolded == Some(index);
        let more = form::quiet_switch(
            "more",
            say!("pairs-own-picture-more", number = index + 1),
            is_unfolded,
        );
        if more.only_icon(Icon::Dots).pressed(ui, end) {
            self.unfolded = (!is_unfolded).then_some(index);
        }
    }

    /// Tells whether one was pressed.
    fn buttons(&self, ui: &mut Ui, own: &mut Own, index: usize) -> bool {
        let pictures = &own.sheet().pictures;
        let is_second = |index: usize| pictures.get(index).is_some_and(|it| it.is_second);
        let can_join = index > 0 && !is_second(index - 1) && !is_second(index + 1);
        let join =
            form::quiet_switch("join", say!("pairs-own-join"), is_second(index)).enabled(can_join);
        let remove =
            Button::new("remove picture", say!("pairs-own-remove-picture")).fill(palette().red);
        let is_removal = form::buttons(ui, 150.0, vec![(join, false), (remove, true)]);
        match is_removal {
            Some(true) => own.change(|sheet| sheet.remove_picture(index)),
            Some(false) => own.change(|sheet| sheet.pictures[index].is_second ^= true),
            None => {}
        }
        is_removal.is_some()
    }
}

/// It shows the whole caption, between the picture and its button.
fn row_height(ui: &Ui, picture: &Picture) -> f32 {
    let sign = if picture.is_second { PLUS + GAP } else { 0.0 };
    let width = ui.available_width() - 2.0 * (least_target(ui.ctx()) + GAP) - sign;
    form::box_height(ui, &picture.caption, width)
}
