//! Launching, steering, and going back and forth in time.

use egui::{Event, MouseWheelUnit, Rect, Ui, Vec2};
use pocketcade_console::Request;
use pocketcade_kernel::Key;
use pocketcade_ui::Intent;
use pocketcade_ui::instruments::{Timeline, TimelineAction, presentation, tile};
use pocketcade_ui::theme::{NARROW, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Sketch};
use pocketcade_ui::words::{has_decimal_comma, say};

use super::Bench;
use crate::action::Action;
use crate::command::Command;
use crate::options::DIAL_NOTCHES;
use crate::program::{NAME, toy_options};
use crate::trace;

/// How far a touchpad scrolls for one notch.
const POINTS_PER_NOTCH: f32 = 40.0;

pub(super) fn launch(ui: &mut Ui, places: [Rect; 3], bench: &mut Bench) {
    let (is_paused, is_running) = (bench.game.paused, bench.game.world.running);
    let (pause, icon) =
        if is_paused { (say!("lab-go-on"), Icon::Play) } else { (say!("lab-pause"), Icon::Pause) };
    let size = if places[0].union(places[2]).width() < NARROW { 13.0 } else { 16.0 };
    let buttons = [
        (Button::new("launch", say!("lab-launch")).lit(!is_running), Action::Do(Command::Launch)),
        (Button::new("pause", pause).icon(icon).lit(is_paused), Action::Do(Command::Pause)),
        (Button::new("reset", say!("lab-reset")), Action::Again),
    ];
    for ((button, action), cell) in buttons.into_iter().zip(places) {
        if button.text_size(size).pressed(ui, cell) {
            bench.act(action);
        }
    }
}

pub(super) fn to_toy(ui: &mut Ui, place: Rect, bench: &mut Bench) {
    let words = [say!("lab-toy"), say!("lab-toy-caption")];
    if tile(ui, "toy", place, words, None).clicked() && !bench.is_replay {
        bench.intents.push(Intent::Open(Request::of(NAME, toy_options())));
    }
}

pub(super) fn steer(ui: &mut Ui, room: Rect, bench: &mut Bench) {
    for (index, label, key) in [(0, say!("lab-left"), '['), (2, say!("lab-right"), ']')] {
        if tile(ui, ("steer", index), room.piece(3, 1, index), [label, say!("lab-steer")], None)
            .clicked()
        {
            bench.intents.input(Key::Char(key));
        }
    }
    dial(ui, room.piece(3, 1, 1), bench);
}

fn dial(ui: &mut Ui, room: Rect, bench: &mut Bench) {
    let button = Button::new("dial", say!("lab-centre-dial"));
    let button = button.value(say!("lab-dial", notch = bench.game.world.dial));
    if button.shows_label(false).fill(palette().panel).pressed(ui, room) {
        bench.act(Action::Dial(0));
    }
    let sketch = Sketch::new(ui.painter(), room.shrink(2.0));
    let way = |notch: i8| {
        let degrees = -90.0 - 135.0 * f32::from(notch) / f32::from(DIAL_NOTCHES);
        Vec2::angled(degrees.to_radians())
    };
    let notch = bench.game.world.dial;
    for mark in -DIAL_NOTCHES..=DIAL_NOTCHES {
        let is_passed = (notch.min(0)..=notch.max(0)).contains(&mark);
        let (radius, colour) =
            if is_passed { (0.1, palette().accent) } else { (0.05, palette().dim_text) };
        sketch.disc((way(mark) * 0.88).into(), radius, colour);
    }
    sketch.disc([0.0, 0.0], 0.62, palette().text);
    sketch.line(&[[0.0, 0.0], (way(notch) * 0.55).into()], 0.18, palette().panel);
}

/// The part of a notch that the mouse wheel has turned.
#[derive(Default)]
pub(super) struct Wheel(f32);

impl Wheel {
    /// The wheel counts only over one of `places`, where nobody can mean it for something else.
    pub(super) fn turn_dial(&mut self, ui: &Ui, places: &[Rect], bench: &mut Bench) {
        if ui.ctx().pointer_hover_pos().is_some_and(|at| !places.iter().any(|it| it.contains(at))) {
            return;
        }
        let notches = |event: &Event| match *event {
            // Browsers report one click of a wheel as a hundred points or several lines.
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                delta.y / POINTS_PER_NOTCH
            }
            Event::MouseWheel { delta, .. } => delta.y,
            _ => 0.0,
        };
        self.0 +=
            ui.input(|input| input.events.iter().map(|e| notches(e).clamp(-1.0, 1.0)).sum::<f32>());
        let whole = self.0.trunc();
        if whole != 0.0 {
            self.0 -= whole;
            let notch = bench.game.world.dial.saturating_add(whole as i8);
            bench.act(Action::Dial(notch.clamp(-DIAL_NOTCHES, DIAL_NOTCHES)));
        }
    }
}

/// Slow motion, single steps and the timeline.
pub(super) fn time(ui: &mut Ui, room: Rect, bench: &mut Bench) {
    let game = bench.game;
    let timeline = Timeline {
        past: game.timeline.past().len(),
        future: game.timeline.future().len(),
        now: say!("lab-frame", frame = game.world.age),
        back: None,
        slowness: game.slowness,
    };
    match timeline.show(ui, room) {
        Some(TimelineAction::Slow(ticks)) => bench.act(Action::Slow(ticks)),
        Some(TimelineAction::Step) => {
            if !bench.game.paused {
                bench.act(Action::Do(Command::Pause));
            }
            bench.act(Action::Do(Command::Step));
        }
        Some(TimelineAction::Seek(frames)) => bench.act(Action::Seek(frames as u16)),
        None => {}
    }
}

/// The buttons that download the trace and start a presentation.
pub(super) fn outputs(ui: &mut Ui, [download, present]: [Rect; 2], bench: &mut Bench) {
    let button =
        Button::new("trace", say!("lab-trace")).icon(Icon::Download).value(say!("lab-about-trace"));
    if button.at(ui, download).on_hover_text(say!("lab-about-trace")).clicked() {
        let csv = trace::of_timeline(bench.game).to_csv(has_decimal_comma());
        bench.intents.push(Intent::SaveFile("soft-square.csv".into(), csv));
    }
    presentation::button(ui, present);
}
