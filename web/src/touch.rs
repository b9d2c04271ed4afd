//! Makes the browser's touches arrive as the desktop's do.

use std::cell::Cell;
use std::rc::Rc;

use egui::{Event, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use crate::dom;

/// A pointer event and a touch event may round one place differently.
const SAME_PLACE: f32 = 2.0;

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

/// eframe passes on a finger's edges twice: as pointer events, and again as touch events. What
/// acts on a press, such as a card, would act twice.
#[derive(Default)]
pub(crate) struct Echoes {
    last_edge: Option<(PointerButton, bool, Pos2)>,
}

impl Echoes {
    pub(crate) fn remove_from(&mut self, events: &mut Vec<Event>) {
        events.retain(|event| {
            let &Event::PointerButton { button, pressed, pos, .. } = event else { return true };
            let last = self.last_edge.replace((button, pressed, pos));
            !last.is_some_and(|last| {
                (last.0, last.1) == (button, pressed) && last.2.distance(pos) < SAME_PLACE
            })
        });
    }
}
