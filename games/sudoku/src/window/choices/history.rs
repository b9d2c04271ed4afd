//! The page of solved puzzles, with the trend of the times of each kind.

use egui::{Align2, Rect, Ui, Vec2};
use pocketcade_console::clock;
use pocketcade_ui::theme::{GAP, TARGET, palette};
use pocketcade_ui::widgets::{Button, Cut, Text, note, picture, row};
use pocketcade_ui::words::{say, text};
use pocketcade_words::Message;

use crate::history::History;
use crate::window::buttons::is_chosen;

/// So many more puzzles are listed at each press.
pub(super) const LINES_AT_A_TIME: usize = 30;
/// A trend shows so many of the latest times.
const LATEST: usize = 20;

pub(super) fn show(ui: &mut Ui, history: &History, lines: &mut usize) {
    for (line, times) in history.summary() {
        ui.label(text(&line));
        if times.len() > 1 {
            let room = row(ui, 56.0);
            trend(ui, room, &times[times.len().saturating_sub(LATEST)..]);
        }
    }
    ui.separator();
    for line in history.lines().take(*lines) {
        note(ui, text(&line));
    }
    let earlier = Button::new("earlier", say!("sudoku-view-earlier"));
    if history.lines().len() > *lines && is_chosen(ui, None, earlier) {
        *lines += LINES_AT_A_TIME;
    }
}

/// A line through `times`, from the oldest, with the longest and the shortest beside it.
fn trend(ui: &mut Ui, mut room: Rect, times: &[u32]) {
    picture(
        ui,
        room,
        &say!("sudoku-view-trend", times = Message::list(times.iter().map(|&it| clock(it)))),
    );
    let (least, most) =
        times.iter().fold((u32::MAX, 0), |(least, most), &it| (least.min(it), most.max(it)));
    let (painter, scale) = (ui.painter(), room.cut_left(TARGET));
    let plot = room.shrink2(Vec2::new(GAP, 8.0));
    for (time, corner, y) in
        [(most, Align2::RIGHT_TOP, plot.min.y), (least, Align2::RIGHT_BOTTOM, plot.max.y)]
    {
        Text::new(clock(time), 13.0).dim().inscribe(painter, scale, corner);
        painter.hline(plot.x_range(), y, (0.5, palette().grey));
    }
    let point = |(index, time): (usize, &u32)| {
        let down = (most - time) as f32 / (most - least).max(1) as f32;
        plot.lerp_inside([index as f32 / (times.len() - 1) as f32, down])
    };
    let points = Vec::from_iter(times.iter().enumerate().map(point));
    points.iter().for_each(|&point| _ = painter.circle_filled(point, 3.0, palette().teal));
    painter.line(points, (2.0, palette().teal));
}
