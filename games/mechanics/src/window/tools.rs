//! The ruler and the stopwatch.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};
use pocketcade_bodies::{Scene, Vector};
use pocketcade_ui::theme::{GAP, GOLD, INK, TARGET};
use pocketcade_ui::widgets::{Button, Icon, announce_as, arrow_keys, places};
use pocketcade_ui::words::{say, text};

use super::annotations::Annotations;
use super::camera::Camera;
use super::{Bench, Lab, room};
use crate::action::Action;
use crate::notebook::{Change, Instrument};
use crate::words::figure;

/// How many points an arrow key moves an end of the ruler.
const NUDGE: f32 = 4.0;

/// What each instrument read when it was last noted, and how many rows the notebook then had.
#[derive(Default)]
pub(super) struct Noted([Option<(f64, usize)>; 2]);

impl Lab {
    /// A button for each instrument in the room that has a reading for the notebook.
    pub(super) fn note_readings(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let time = self.stopwatch.reading().filter(|_| self.overlays.stopwatch);
        let length = self.ruler.reading().filter(|_| self.overlays.ruler);
        let readings = [(Instrument::Stopwatch, time, "s"), (Instrument::Ruler, length, "m")];
        let count = usize::from(time.is_some()) + usize::from(length.is_some());
        let mut places = if count > 0 { places(ui, count, 150.0) } else { Vec::new() };
        for ((instrument, reading, unit), noted) in readings.into_iter().zip(&mut self.noted.0) {
            let Some(reading) = reading else { continue };
            let (rows, said) = (bench.game.notebook.len(), figure(reading, unit));
            let is_noted = noted.is_some_and(|(value, before)| value == reading && rows >= before);
            let button = match is_noted {
                true => Button::new(unit, say!("notebook-noted", reading = said)).icon(Icon::Tick),
                false => Button::new(unit, say!("notebook-note", reading = said)).icon(Icon::Plus),
            };
            if button.text_size(14.0).pressed(ui, places.remove(0)) {
                *noted = Some((reading, rows.max(1)));
                bench.act(Action::Notebook(Change::Read(instrument, reading)));
            }
        }
    }
}

/// Its ends stay on their points of the room, while those are in view.
#[derive(Default)]
pub(super) struct Ruler(Option<[Vector; 2]>);

impl Ruler {
    fn reading(&self) -> Option<f64> {
        self.0.map(|[from, to]| (to - from).length())
    }

    pub(super) fn show(
        &mut self,
        ui: &Ui,
        camera: Camera,
        scene: &Scene,
        notes: &mut Annotations<'_>,
    ) {
        let seen = camera.extent();
        let first = [0.25, 0.5].map(|x| camera.point(camera.rect.lerp_inside(vec2(x, 0.4))));
        let ends = self.0.get_or_insert(first);
        if !ends.iter().any(|&end| seen.contains(end)) {
            *ends = first;
        }
        let (length, [from, to]) =
            (text(&figure((ends[1] - ends[0]).length(), "m")), ends.map(|end| camera.at(end)));
        notes
            .marks
            .push(Shape::line_segment([from, to], Stroke::new(camera.line(), room::ink(scene))));
        for (index, at) in [from, to].into_iter().enumerate() {
            let grip = Rect::from_center_size(camera.rect.clamp(at), Vec2::splat(TARGET));
            let response = ui.interact(grip, ui.scope_id().with(("ruler", index)), Sense::drag());
            let name = say!("mechanics-ruler-end", number = index + 1);
            announce_as(&response, Role::Button, &name, &length);
            let radius = if response.has_focus() { 10.0 } else { 7.0 };
            notes.marks.push(Shape::circle_filled(at, radius + 1.5, INK));
            notes.marks.push(Shape::circle_filled(at, radius, GOLD));
            let moved = response.drag_delta() + arrow_keys(ui, &response) * NUDGE;
            if moved != Vec2::ZERO {
                ends[index] = (ends[index] + camera.way(moved)).within([seen.low, seen.high]);
            }
            response.on_hover_cursor(CursorIcon::Move);
        }
        notes.label(from.lerp(to, 0.5) + vec2(6.0, -6.0), Align2::LEFT_BOTTOM, length, INK);
    }
}

/// It runs in the scene's time, so it stays true in slow motion and at any pace.
#[derive(Default)]
pub(super) struct Stopwatch {
    /// When it was started, and when it was stopped.
    times: [Option<f64>; 2],
    /// The run that it has timed.
    run: (u64, u32),
}

impl Stopwatch {
    /// It has none until it has been stopped.
    fn reading(&self) -> Option<f64> {
        Some(self.times[1]? - self.times[0]?).filter(|&seconds| seconds > 0.0)
    }

    pub(super) fn place(field: Rect, side: f32) -> Rect {
        // The view's buttons have the other corner.
        let width = (field.width() - side - 2.0 * GAP).min(150.0);
        Align2::LEFT_TOP.align_size_within_rect(vec2(width, side), field.shrink(GAP / 2.0))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, place: Rect, bench: &Bench) {
        // One that was started at time 0 is left to time the next run.
        if std::mem::replace(&mut self.run, bench.run) != bench.run
            && self.times != [Some(0.0), None]
        {
            self.times = [None; 2];
        }
        let now = bench.game.world().time();
        let [start, stop] = if self.times[0] > Some(now) { [None; 2] } else { self.times };
        let is_running = start.is_some() && stop.is_none();
        let seconds =
            figure(start.map_or(0.0, |start| stop.map_or(now, |stop| stop.min(now)) - start), "s");
        let label = say!("mechanics-watch", running = is_running, seconds = seconds);
        if Button::new("stopwatch", label).lit(is_running).pressed(ui, place) {
            self.times = if is_running { [start, Some(now)] } else { [Some(now), None] };
        }
    }
}
