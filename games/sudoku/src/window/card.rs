//! A hint, a lesson or a remark on a card, with the player's own shapes among its words.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::scroll_area::ScrollBarVisibility;
use egui::text::{CCursor, LayoutJob};
use egui::{
    Align2, Color32, FontId, Galley, Pos2, Rect, ScrollArea, TextFormat, Ui, UiBuilder, Vec2, vec2,
};
use pocketcade_sudoku_solver::{Word, as_digit, letter};
use pocketcade_ui::theme::{GAP, INK, PAPER, RADIUS, TARGET, least_target};
use pocketcade_ui::widgets::{Cut, Text, describe, follow_page_keys, rim, row};

use super::shapes::Shapes;

/// Stands in, unseen, for a shape. It never breaks across lines.
const STAND_IN: &str = "0.0";
/// The first of these at which the words fit is taken.
const SIZES: [f32; 3] = [17.0, 15.0, 13.0];
/// Where the card may be as long as it likes.
const WRAPPED_SIZE: f32 = 14.0;
const MARGIN: Vec2 = vec2(10.0, 4.0);

pub(super) struct Card {
    /// It may be empty.
    pub(super) heading: String,
    /// With marks for its shapes.
    pub(super) body: String,
    pub(super) shapes: Shapes,
}

/// Words that have been laid out.
struct Passage {
    galley: Arc<Galley>,
    /// Each shape, after the index of the letter at which it stands.
    places: Vec<(usize, u8)>,
    size: f32,
    /// As a screen reader says it.
    spoken: String,
}

impl Card {
    /// The height that shows all of it in the smallest letters, with a button in its corner.
    pub(super) fn least_height(&self, ui: &Ui, width: f32) -> f32 {
        let body = self.lay_out(ui, &self.body, SIZES[2], width - 2.0 * MARGIN.x);
        TARGET + body.galley.size().y + MARGIN.y
    }

    /// Shows it at the top of `room`. A square of `corner` is left free at the top right.
    /// Returns where it ends.
    pub(super) fn show(&self, ui: &mut Ui, room: Rect, corner: f32) -> f32 {
        let mut inside = room.shrink2(MARGIN);
        let heading = if self.heading.is_empty() { 0.0 } else { (corner - MARGIN.y).max(30.0) };
        let (width, height) = (inside.width(), inside.height() - heading);
        let mut passages = SIZES.into_iter().map(|size| self.lay_out(ui, &self.body, size, width));
        let whole = passages.find(|passage| {
            passage.galley.size().y <= height + 0.5 || heading == 0.0 && passage.size == SIZES[2]
        });
        let bottom = match &whole {
            Some(passage) if corner == 0.0 => {
                inside.min.y + heading + passage.galley.size().y + MARGIN.y
            }
            _ => room.max.y,
        };
        paper(ui, room.with_max_y(bottom));
        let top = inside.with_max_y(inside.min.y + heading).with_max_x(room.max.x - corner - GAP);
        Text::new(&self.heading, 18.0).colour(INK).bold().line(ui, top, Align2::LEFT_CENTER);
        inside.min.y += heading;
        match whole {
            Some(passage) => self.paint(ui, inside.min, &passage),
            None => self.scrolled(ui, inside),
        }
        bottom
    }

    /// Shows all of it next down `ui`, with a corner free beside any heading. Returns its place.
    pub(super) fn wrapped(&self, ui: &mut Ui) -> Rect {
        let (width, corner) = (ui.available_width() - 2.0 * GAP, least_target(ui.ctx()));
        let body = self.lay_out(ui, &self.body, WRAPPED_SIZE, width);
        let heading = Text::new(&self.heading, WRAPPED_SIZE + 1.0).colour(INK).bold();
        let lines = heading.height(ui.painter(), width - corner) + MARGIN.y;
        let top = if self.heading.is_empty() { MARGIN.y } else { lines.max(corner) };
        let rect = row(ui, top + body.galley.size().y + MARGIN.y);
        paper(ui, rect);
        let head = Rect::from_min_size(rect.min + Vec2::X * GAP, vec2(width - corner, top));
        heading.wrapped(ui, head, Align2::LEFT_CENTER);
        self.paint(ui, head.left_bottom(), &body);
        rect
    }

    /// The reasons scroll, and the conclusion stays in view below them.
    fn scrolled(&self, ui: &mut Ui, mut room: Rect) {
        let last = self.body.rfind(". ").map_or(0, |stop| stop + 2);
        let conclusion = self.lay_out(ui, &self.body[last..], SIZES[2], room.width());
        let foot = room.cut_bottom(conclusion.galley.size().y);
        let reasons = self.lay_out(ui, &self.body[..last], SIZES[2], room.width() - 2.0 * GAP);
        let scrolled = &mut ui.new_child(UiBuilder::new().id_salt("card").max_rect(room));
        scrolled.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        let area =
            ScrollArea::vertical().id_salt(&self.body).min_scrolled_height(0.0).auto_shrink(false);
        area.scroll_bar_visibility(ScrollBarVisibility::AlwaysVisible).show(scrolled, |ui| {
            follow_page_keys(ui);
            let (_, rect) = ui.allocate_space(reasons.galley.size());
            self.paint(ui, rect.min, &reasons);
        });
        ui.painter().hline(foot.x_range(), foot.min.y - GAP / 2.0, (1.0, INK));
        self.paint(ui, foot.min, &conclusion);
    }

    fn lay_out(&self, ui: &Ui, text: &str, size: f32, width: f32) -> Passage {
        let (mut job, mut places) = (LayoutJob::default(), Vec::new());
        job.wrap.max_width = width.max(1.0);
        let format = |colour| TextFormat {
            line_height: Some((1.35 * size).round()),
            ..TextFormat::simple(FontId::proportional(size), colour)
        };
        for word in Word::split(text) {
            match word {
                Word::Shape(shape) if !self.shapes.has_digits => {
                    places.push((job.text.chars().count(), shape));
                    job.append(STAND_IN, 0.0, format(Color32::TRANSPARENT));
                }
                Word::Shape(shape) => job.append(&letter(shape).to_string(), 0.0, format(INK)),
                Word::Text(words) => job.append(words, 0.0, format(INK)),
            }
        }
        let spoken = text.chars().map(as_digit).collect();
        Passage { galley: ui.painter().layout_job(job), places, size, spoken }
    }

    fn paint(&self, ui: &mut Ui, corner: Pos2, Passage { galley, places, size, spoken }: &Passage) {
        // Not a label of egui's, which would read out the stand-ins and not the shapes.
        describe(ui, Rect::from_min_size(corner, galley.size()), Role::Label, spoken, "");
        for &(letter, shape) in places {
            let [from, to] = [1, 2].map(|skip| galley.pos_from_cursor(CCursor::new(letter + skip)));
            let centre = corner + vec2((from.min.x + to.min.x) / 2.0, from.min.y + 0.6 * size);
            let rect = Rect::from_center_size(centre, Vec2::splat(1.35 * size));
            self.shapes.paint_packed(ui.painter(), rect, shape);
        }
        ui.painter().galley(corner, galley.clone(), INK);
    }
}

fn paper(ui: &Ui, rect: Rect) {
    ui.painter().rect_filled(rect, RADIUS, PAPER);
    rim(ui.painter(), rect, RADIUS);
}
