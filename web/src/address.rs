//! Keeps the tab's address and history in step with the app, so that reload, bookmarks, Back and
//! Forward all come to the right place.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use egui::{Context, Event};
use gloo_events::EventListener;
use pocketcade_console::Request;
use pocketcade_gui::App;
use serde_json::json;
use wasm_bindgen::JsValue;

use crate::dom;
use crate::link::{self, Parameters};

/// Safari refuses more than 100 changes of address in 30 seconds.
const BETWEEN_REWRITES: Duration = Duration::from_millis(350);

/// What an entry of the history holds besides its address.
#[derive(Clone, Default, PartialEq)]
struct Place {
    /// As [`App::depth`]. The entries before it are the launcher's, and the game's.
    depth: u8,
    /// The bookmark of the round that this tab plays, or of the scores.
    round: Option<String>,
}

impl Place {
    fn of_app(app: &App, ctx: &Context) -> Self {
        Self { depth: app.depth(ctx), round: app.bookmark() }
    }

    /// `None` if the entry was made by the browser, for a link or for a typed address.
    fn of_entry() -> Option<Self> {
        let state =
            dom::window().history().and_then(|history| history.state()).ok()?.as_string()?;
        let (depth, round) = serde_json::from_str(&state).ok()?;
        Some(Self { depth, round })
    }

    fn write(&self, link: &str, is_new_entry: bool) {
        let state = JsValue::from(json!([self.depth, self.round]).to_string());
        let (Ok(history), url) = (dom::window().history(), link::with(link)) else { return };
        // Where a frame forbids this, a reload still finds the round in the launcher.
        drop(match is_new_entry {
            true => history.push_state_with_url(&state, "", Some(&url)),
            false => history.replace_state_with_url(&state, "", Some(&url)),
        });
    }
}

pub(crate) struct Address {
    lasting: Parameters,
    place: Place,
    request: Request,
    /// When `request` was last looked at, in egui's time.
    checked: f64,
    /// Whether the browser has moved through the history since the last frame.
    has_moved: Rc<Cell<bool>>,
    /// Whether it was asked to, and has not yet.
    is_going_back: bool,
    /// Whether the player has done something that the address does not show yet.
    has_news: bool,
    /// Whether entries may be added to the history. Safari's Back skips those that were added before
    /// the player's first touch or key, and the page's own entry with them.
    may_add_entries: bool,
    _on_move: EventListener,
}

impl Address {
    /// Opens what the present entry asks for.
    pub(crate) fn open(ctx: &Context, app: &mut App, lasting: Parameters) -> Self {
        let has_moved = Rc::new(Cell::new(false));
        let (flag, to_wake) = (Rc::clone(&has_moved), ctx.clone());
        let on_move = EventListener::new(&dom::window(), "popstate", move |_| {
            flag.set(true);
            to_wake.request_repaint();
        });
        let (place, request) = Default::default();
        let mut address = Self {
            lasting,
            place,
            request,
            checked: 0.0,
            has_moved,
            is_going_back: false,
            has_news: true,
            may_add_entries: !dom::is_webkit(),
            _on_move: on_move,
        };
        address.enter(app);
        address
    }

    /// Comes before each frame, and does what Back or Forward asked for.
    pub(crate) fn lead(&mut self, ctx: &Context, app: &mut App) {
        if !self.has_moved.take() {
            return;
        }
        match Place::of_entry() {
            Some(place) if std::mem::take(&mut self.is_going_back) => self.place = place,
            Some(place) if place.depth < self.place.depth => {
                (place.depth..app.depth(ctx)).for_each(|_| app.go_back(ctx));
                self.place = place;
            }
            _ => {
                (0..app.depth(ctx)).for_each(|_| app.go_back(ctx));
                self.enter(app);
            }
        }
        self.checked = f64::NEG_INFINITY;
    }

    /// Comes after each frame, and makes the address name what is on screen.
    pub(crate) fn follow(&mut self, ctx: &Context, app: &App) {
        let (mut place, now) = (Place::of_app(app, ctx), ctx.input(|input| input.time));
        let is_gesture = |event: &Event| {
            matches!(
                event,
                Event::Key { .. }
                    | Event::PointerButton { pressed: false, .. }
                    | Event::AccessKitActionRequest(_)
            )
        };
        let is_news = |event: &Event| {
            is_gesture(event)
                || matches!(event, Event::WindowFocused(_) | Event::Text(_) | Event::Paste(_))
        };
        self.may_add_entries |= ctx.input(|input| input.raw.events.iter().any(is_gesture));
        // A body in motion would else fill the browser's history with addresses.
        let is_moving = app.console().output().sleep_for().is_some_and(|it| it < BETWEEN_REWRITES);
        self.has_news |= !is_moving || ctx.input(|input| input.raw.events.iter().any(is_news));
        if !self.may_add_entries {
            place.depth = self.place.depth;
        }
        let wait = BETWEEN_REWRITES.as_secs_f64() - (now - self.checked);
        let has_stayed = place == self.place && self.checked.is_finite();
        if self.is_going_back || has_stayed && !self.has_news {
            return;
        }
        let request = app.address().unwrap_or_default();
        if has_stayed {
            if request == self.request {
                self.has_news = false;
                return;
            } else if wait > 0.0 {
                return ctx.request_repaint_after_secs(wait as f32);
            }
        }
        dom::document().set_title(&app.title());
        let link = request.link(&self.lasting);
        if place.depth > 0 && self.place.depth == 0 {
            // So that Back from a link's game leads to the launcher.
            Place::default().write(&Request::default().link(&self.lasting), false);
        } else if place.depth <= self.place.depth {
            // Before going back too, which takes a while, in case a reload comes first.
            Place { depth: self.place.depth, ..place.clone() }.write(&link, false);
        }
        for depth in self.place.depth + 1..=place.depth {
            Place { depth, ..place.clone() }.write(&link, true);
        }
        if place.depth < self.place.depth {
            let steps = i32::from(place.depth) - i32::from(self.place.depth);
            self.is_going_back =
                dom::window().history().and_then(|it| it.go_with_delta(steps)).is_ok();
        }
        (self.place, self.request, self.checked, self.has_news) = (place, request, now, false);
    }

    /// Opens the very round that the present entry was showing, or else what its address names.
    fn enter(&mut self, app: &mut App) {
        let known = Place::of_entry();
        let round = known.as_ref().and_then(|place| place.round.as_ref());
        if !round.is_some_and(|bookmark| app.reopen(bookmark)) {
            app.follow_link(&link::of_page());
        }
        (self.place, self.checked) = (known.unwrap_or_default(), f64::NEG_INFINITY);
    }
}
