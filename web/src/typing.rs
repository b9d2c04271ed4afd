//! Makes the browser's keys arrive as the desktop's do.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Context, Event};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::InputEvent;

use crate::dom;

/// Text of several lines that is inserted in one piece, as by a phone's clipboard key. eframe types
/// through a box of one line, which would lose the line ends.
pub(crate) struct Insertions {
    texts: Rc<RefCell<Vec<String>>>,
    _listener: EventListener,
}

impl Insertions {
    pub(crate) fn listen(ctx: &Context) -> Self {
        let texts = Rc::<RefCell<Vec<String>>>::default();
        let (ctx, shared) = (ctx.clone(), Rc::clone(&texts));
        let take = move |event: &web_sys::Event| {
            let text = event.dyn_ref().and_then(InputEvent::data);
            if let Some(text) = text.filter(|text| text.contains('\n') && event.cancelable()) {
                event.prevent_default();
                shared.borrow_mut().push(text.replace("\r\n", "\n"));
                ctx.request_repaint();
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        Self {
            texts,
            _listener: EventListener::new_with_options(
                &dom::document(),
                "beforeinput",
                options,
                take,
            ),
        }
    }

    pub(crate) fn paste_into(&self, events: &mut Vec<Event>) {
        events.extend(self.texts.take().into_iter().map(Event::Paste));
    }
}

/// eframe sends a key's text before the key, but only the key tells whether it is a repeat. It
/// also sends the names of some keys as text, such as "Dead" for an accent. In a text box it does
/// neither.
pub(crate) fn put_keys_first(events: &mut Vec<Event>) {
    events.retain(|event| !matches!(event, Event::Text(text) if text.chars().count() > 1));
    let mut index = 1;
    while index < events.len() {
        if let [Event::Text(_), Event::Key { pressed: true, .. }] = events[index - 1..=index] {
            events.swap(index - 1, index);
            index += 1;
        }
        index += 1;
    }
}
