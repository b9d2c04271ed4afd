//! The buttons that add things.

use egui::{Rect, Response, Ui, vec2};
use pocketcade_ui::theme::{GAP, GOLD, TARGET, ink_on, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Sketch, Text, row};
use pocketcade_ui::words::say;

use super::joining::{Joining, Tool};
use super::parts::Part;
use super::{Editor, glyphs};
use crate::window::Bench;

const FIRST_PARTS: [Part; 6] =
    [Part::Disc, Part::Box, Part::Ramp, Part::Track, Part::Pulley, Part::Weight];
const TOOLS: [Tool; 4] = [Tool::Rope, Tool::Spring, Tool::Rod, Tool::Hinge];
const MORE_PARTS: [Part; 6] =
    [Part::Jelly, Part::Cart, Part::Wedge, Part::Plank, Part::Hoop, Part::Table];

#[derive(Default)]
pub(super) struct Palette {
    shows_more: bool,
    /// The button that the keyboard goes back to, once its link is made.
    pub(super) to_focus: Option<Tool>,
}

impl Editor {
    pub(super) fn palette(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let (first, count) = (FIRST_PARTS.len() + TOOLS.len(), MORE_PARTS.len());
        let all = tiles(ui, first + 2 + if self.palette.shows_more { count } else { 0 });
        let mut places = all.iter().copied();
        for (part, place) in FIRST_PARTS.into_iter().zip(&mut places) {
            self.part(ui, part, place, bench);
        }
        let can_join = bench.game.setup.scene().bodies.iter().any(|body| !body.fixed);
        for (tool, place) in TOOLS.into_iter().zip(&mut places) {
            let response =
                tile(ui, place, &tool.key(), can_join, &|it, ink| glyphs::tool(tool, it, ink));
            if self.palette.to_focus.take_if(|own| *own == tool).is_some() {
                response.request_focus();
            }
            if response.clicked() {
                self.joining = Some(Joining::new(tool, response.has_focus()));
                response.surrender_focus();
                bench.go_to_start();
            }
        }
        self.part(ui, Part::Pendulum, all[first], bench);
        let more = Button::new("more", say!("mechanics-add", kind = "more")).icon(Icon::Dots);
        let is_pressed = more.on(self.palette.shows_more).pressed(ui, all[first + 1]);
        for (part, place) in MORE_PARTS.into_iter().zip(places.skip(2)) {
            self.part(ui, part, place, bench);
        }
        self.palette.shows_more ^= is_pressed;
    }

    fn part(&mut self, ui: &mut Ui, part: Part, place: Rect, bench: &mut Bench) {
        if tile(ui, place, &part.key(), true, &|it, ink| glyphs::part(part, it, ink)).clicked() {
            self.added = Some(part.add(bench));
        }
    }
}

/// Places for buttons with a picture above their name, six to a row or else three.
pub(super) fn tiles(ui: &mut Ui, count: usize) -> Vec<Rect> {
    let columns = if ui.available_width() < 6.0 * (TARGET + GAP) - GAP { 3 } else { 6 };
    let rows = count.div_ceil(columns);
    let room = row(ui, rows as f32 * (TARGET + GAP) - GAP);
    (0..count).map(|index| room.piece(columns, rows, index)).collect()
}

/// A button with a picture above its name.
fn tile(
    ui: &mut Ui,
    place: Rect,
    key: &str,
    is_enabled: bool,
    glyph: &dyn Fn(Sketch<'_>, [egui::Color32; 2]),
) -> Response {
    let (label, fill) = (say!("mechanics-add", kind = key), palette().button);
    let response = Button::new(("add", key), &label).blank().enabled(is_enabled).at(ui, place);
    let faded = |ink: egui::Color32| if is_enabled { ink } else { ink.lerp_to_gamma(fill, 0.7) };
    let mut face = place.shrink2(vec2(2.0, 3.0));
    let name = Text::new(label, 12.0).colour(faded(ink_on(fill)));
    name.inscribe_centred(ui.painter(), face.cut_bottom(14.0));
    face.max.y += GAP - 1.0;
    glyph(Sketch::new(ui.painter(), face), [ink_on(fill), GOLD].map(faded));
    if response.clicked() {
        ui.ctx().request_repaint();
    }
    response
}
