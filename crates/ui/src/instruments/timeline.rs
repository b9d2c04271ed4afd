//! Slow motion, single steps, and going back and forth in time.

use egui::{Rect, Ui};
use pocketcade_kernel::TICKS_PER_SECOND;
use pocketcade_words::Argument;

use super::{Slider, tile};
use crate::theme::{GAP, TARGET};
use crate::widgets::Cut;
use crate::words::say;

/// How many ticks a frame may last, besides one.
const SLOWER: [u8; 2] = [4, 16];
/// In less width than this, the slider has a row of its own.
const ONE_ROW: f32 = 270.0;

/// The controls for a run that keeps its recent frames.
pub struct Timeline {
    /// How many frames are kept before the present.
    pub past: usize,
    /// How many have been rewound.
    pub future: usize,
    /// The present in words, such as a frame's number or a time.
    pub now: String,
    /// How far it is rewound, in a lab that has a time of its own.
    pub back: Option<String>,
    /// How many ticks a frame lasts.
    pub slowness: u8,
}

/// What the player asks of time.
pub enum TimelineAction {
    /// Make a frame last this many ticks.
    Slow(u8),
    /// Pause, and move one frame.
    Step,
    /// Pause this many frames before the last that is kept.
    Seek(usize),
}

impl Timeline {
    /// The height that it needs in `width`.
    pub fn height(width: f32) -> f32 {
        if width < ONE_ROW { 2.0 * TARGET + GAP } else { TARGET }
    }

    pub fn show(self, ui: &mut Ui, mut room: Rect) -> Option<TimelineAction> {
        let tiles = match room.height() > 2.0 * TARGET {
            true => room.cut_top(TARGET),
            false => room.cut_left(2.0 * (room.width() / 7.0).max(TARGET + 2.0 * GAP) + GAP),
        };
        let slowness = self.slowness;
        let pace = if slowness > 1 { format!("1/{slowness}") } else { say!("instrument-motion") };
        let [slow, step] = [
            [say!("instrument-slow"), pace],
            [say!("instrument-step"), say!("instrument-a-frame")],
        ];
        let slower = SLOWER.into_iter().find(|&next| next > slowness).unwrap_or(1);
        let slow = tile(ui, "slow", tiles.piece(2, 1, 0), slow, Some(slowness > 1));
        let step = tile(ui, "step", tiles.piece(2, 1, 1), step, None);
        let seek = self.slider(ui, room).map(TimelineAction::Seek);
        seek.or(slow.clicked().then_some(TimelineAction::Slow(slower)))
            .or(step.clicked().then_some(TimelineAction::Step))
    }

    fn slider(self, ui: &mut Ui, room: Rect) -> Option<usize> {
        let (length, behind) = ((self.past + self.future) as f64, self.future as f64);
        let seconds = Argument::decimal(behind / f64::from(TICKS_PER_SECOND), 1);
        let back = self.back.unwrap_or_else(|| say!("instrument-seconds", seconds = seconds));
        let slider = Slider {
            id: "rewind",
            label: say!("instrument-rewind"),
            value: self.past as f64,
            reading: match self.future {
                0 => self.now,
                _ => say!("instrument-time-back", now = self.now, back = back),
            },
            scale: &|position| (position * length).round(),
            position: 1.0 - behind / length.max(1.0),
            step: 1.0 / length.max(1.0),
            is_live: length > 0.0,
        };
        slider.at(ui, room).map(|frames| (length - frames).round() as usize)
    }
}
