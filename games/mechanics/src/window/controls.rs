//! Starting, pausing and rewinding.

use egui::{Rect, Ui};
use pocketcade_ui::instruments::{Timeline, TimelineAction};
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::widgets::{Button, Cut, Icon};
use pocketcade_ui::words::{say, text};

use super::Bench;
use crate::action::Action;
use crate::words::{brief, clock};

/// In less width, the timeline goes under the buttons.
const ONE_ROW: f32 = 320.0;

pub(super) fn height(width: f32) -> f32 {
    if width < ONE_ROW { TARGET + GAP + Timeline::height(width) } else { TARGET }
}

pub(super) fn show(ui: &mut Ui, mut room: Rect, bench: &mut Bench) {
    let buttons = match room.width() < ONE_ROW {
        true => room.cut_top(TARGET),
        false => room.cut_left((0.3 * room.width()).min(240.0)),
    };
    start(ui, buttons, bench);
    timeline(ui, room, bench);
}

fn timeline(ui: &mut Ui, room: Rect, bench: &mut Bench) {
    let (run, now) = (&bench.game.run, bench.game.world());
    let past = run.moments().next().map_or(0, |first| now.frame() - first.world.frame()) as usize;
    let future = run.moments().len() - 1 - past;
    let last = run.moments().next_back().map_or(0.0, |last| last.world.time());
    let back = Some(text(&brief(last - now.time(), "s")));
    let (now, slowness) = (text(&clock(now)), bench.game.slowness);
    match (Timeline { past, future, now, back, slowness }).show(ui, room) {
        Some(TimelineAction::Slow(ticks)) => bench.act(Action::Slow(ticks)),
        Some(TimelineAction::Step) => bench.press('.'),
        Some(TimelineAction::Seek(frames)) => bench.act(Action::Rewind(frames as u32)),
        None => {}
    }
}

/// The buttons that start or pause, and that go back to the start.
pub(super) fn start(ui: &mut Ui, room: Rect, bench: &mut Bench) {
    let (is_running, world) = (bench.game.is_running(), bench.game.world());
    let (label, icon, key) = if is_running {
        (say!("mechanics-pause"), Icon::Pause, 'p')
    } else {
        (say!("mechanics-go"), Icon::Play, 'g')
    };
    let can_run = world.stopped().is_none();
    let go = Button::new("go", label).icon(icon).lit(!is_running && can_run).enabled(can_run);
    if go.pressed(ui, room.piece(2, 1, 0)) {
        bench.press(key);
    }
    let again = Button::new("again", say!("mechanics-again")).icon(Icon::Undo).lit(!can_run);
    if again.pressed(ui, room.piece(2, 1, 1)) {
        bench.press('n');
    }
}
