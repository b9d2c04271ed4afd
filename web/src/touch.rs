//! Makes the browser's touches arrive as the desktop's do.

use std::cell::Cell;
use std::rc::Rc;

use egui::{Event, Pos2, TouchDeviceId, TouchId, TouchPhase};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use crate::dom;

/// eframe runs a frame for a finger's press before it tells egui that there is a touch screen, so
/// the first swipe would scroll nothing.
pub(crate) struct FirstTouch {
    has_come: Rc<Cell<bool>>,
    listener: Option<EventListener>,
}

impl FirstTouch {
    pub(crate) fn listen() -> Self {
        let has_come = Rc::new(Cell::new(false));
        let note = {
            let has_come = Rc::clone(&has_come);
            move |event: &web_sys::Event| {
                has_come.set(
                    event.dyn_ref().is_some_and(|it| PointerEvent::pointer_type(it) == "touch"),
                );
            }
        };
        let early = EventListenerOptions::run_in_capture_phase();
        let listener = EventListener::new_with_options(&dom::window(), "pointerdown", early, note);
        Self { has_come, listener: Some(listener) }
    }

    /// Puts a touch that does nothing before the first finger's press.
    pub(crate) fn announce_in(&mut self, events: &mut Vec<Event>) {
        if self.has_come.take() {
            self.listener = None;
            let (device_id, id, phase) = (TouchDeviceId(0), TouchId(0), TouchPhase::Cancel);
            events.insert(0, Event::Touch { device_id, id, phase, pos: Pos2::ZERO, force: None });
        }
    }
}

/// eframe passes on a finger's edges twice: as pointer events, each in a frame of its own, and again
/// just before the touch events. The second are put where the first finger is, whichever has moved.
pub(crate) fn remove_echoes(events: &mut Vec<Event>) {
    let is_echo = |rest: &[Event]| {
        matches!(
            rest,
            [Event::PointerButton { .. }, Event::Touch { phase: TouchPhase::Start, .. }, ..]
                | [Event::PointerButton { .. }, Event::PointerGone, Event::Touch { .. }, ..]
        )
    };
    let echoes = Vec::from_iter((0..events.len()).filter(|&index| is_echo(&events[index..])));
    echoes.into_iter().rev().for_each(|index| drop(events.remove(index)));
}
