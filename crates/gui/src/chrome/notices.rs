//! Messages for the player, and the banner of a replay.

use std::collections::VecDeque;

use egui::{Align2, Color32, Context, Rect, Ui, UiBuilder, Vec2};
use pocketcade_console::{Console, Event};
use pocketcade_ui::theme::{CORAL, GAP, GOLD, INK, PAPER, RADIUS, TARGET, TEAL};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text};
use pocketcade_ui::words::say;
use pocketcade_ui::{Intent, Intents};

const FLASH_SECONDS: f64 = 2.5;

/// Shown one at a time until each is dismissed. What has just happened goes before older ones.
#[derive(Default)]
pub(crate) struct Notices {
    waiting: VecDeque<String>,
    /// How many of those have come since the last frame.
    fresh: usize,
    /// Why a file was not opened. It goes before the others, and the next attempt replaces it.
    pub(crate) refusal: Option<String>,
    /// A message that goes by itself, and when.
    flash: Option<(String, f64)>,
    /// The number of the game in which the player has declined their own version.
    declined: Option<u64>,
    /// The number of the game whose link has been shared, while its frame is offered too.
    pub(crate) frame_offer: Option<u64>,
}

impl Notices {
    pub(crate) fn add(&mut self, message: String) {
        if !self.waiting.iter().take(self.fresh).any(|it| *it == message) {
            self.withdraw(&message);
            self.waiting.insert(self.fresh, message);
            self.fresh += 1;
        }
    }

    /// Takes back an older one that is no longer true.
    pub(crate) fn withdraw(&mut self, message: &str) {
        let older = self.waiting.iter().skip(self.fresh).position(|it| it == message);
        older.map(|index| self.waiting.remove(self.fresh + index));
    }

    pub(crate) fn flash(&mut self, ctx: &Context, message: String) {
        self.flash = Some((message, ctx.input(|input| input.time) + FLASH_SECONDS));
    }

    /// The messages that are on show.
    pub(crate) fn shown(&self) -> impl Iterator<Item = &str> {
        self.flash.iter().map(|(message, _)| message.as_str()).chain(self.first())
    }

    pub(crate) fn first(&self) -> Option<&str> {
        self.refusal.as_ref().or(self.waiting.front()).map(String::as_str)
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        room: &mut Rect,
        console: &Console,
        intents: &mut Intents,
    ) {
        self.fresh = 0;
        if console.output().cannot_save() {
            strip(ui, room, &say!("window-not-saving"), CORAL, 0.0);
        }
        let sent =
            console.game().filter(|it| it.has_own_version() && Some(it.number()) != self.declined);
        if let Some(game) = sent {
            let button = Button::new("own version", say!("window-own-version")).icon(Icon::Pencil);
            let is_declined =
                offer(ui, room, "own version", button, Event::OwnVersion.into(), intents);
            self.declined = is_declined.then(|| game.number());
        }
        self.frame_offer.take_if(|number| {
            let button = Button::new("frame", say!("window-copy-frame")).icon(Icon::Share);
            console.game().is_none_or(|game| game.number() != *number)
                || offer(ui, room, "frame", button, Intent::ShareFrame, intents)
        });
        if let Some(message) = self.first() {
            let strip = strip(ui, room, message, PAPER, TARGET);
            if is_dismissed(ui, "notice", strip) {
                self.refusal.take().or_else(|| self.waiting.pop_front());
            }
        }
        let now = ui.input(|input| input.time);
        self.flash.take_if(|(_, end)| now >= *end);
        if let Some((message, end)) = &self.flash {
            // Over the view, which should not jump for so short a time.
            let above = egui::LayerId::new(egui::Order::Tooltip, ui.scope_id().with("flash"));
            let place = room.with_max_y(room.min.y + TARGET).at_most(Vec2::new(220.0, TARGET));
            let ui = &mut ui.new_child(UiBuilder::new().layer_id(above).max_rect(place));
            ui.painter().rect_filled(place, RADIUS, TEAL);
            Text::new(message, 16.0).colour(INK).bold().centred(ui, place);
            ui.ctx().request_repaint_after_secs((end - now) as f32);
        }
    }
}

pub(crate) fn replay_banner(ui: &mut Ui, room: &mut Rect, console: &Console) {
    let Some(news) = console.playback().map(|playback| playback.news()) else { return };
    let fill = match console.playback().and_then(|playback| playback.outcome()) {
        None => TEAL,
        Some(Ok(())) => GOLD,
        Some(Err(_)) => CORAL,
    };
    strip(ui, room, &pocketcade_ui::words::text(&news), fill, 0.0);
}

/// Shows `button` across the top of `room`, and tells whether it was dismissed.
fn offer(
    ui: &mut Ui,
    room: &mut Rect,
    id: &str,
    button: Button,
    intent: Intent,
    intents: &mut Intents,
) -> bool {
    let strip = room.cut_top(TARGET);
    ui.painter().rect_filled(strip, RADIUS, PAPER);
    if button.fill(PAPER).pressed(ui, strip.with_max_x(strip.max.x - TARGET)) {
        intents.push(intent);
    }
    is_dismissed(ui, id, strip)
}

/// Shows a cross at the right of `strip`, and tells whether it was pressed.
pub(super) fn is_dismissed(ui: &mut Ui, id: &str, strip: Rect) -> bool {
    let corner = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(TARGET), strip);
    let dismiss = Button::new(("dismiss", id), say!("window-dismiss")).only_icon(Icon::Close);
    dismiss.fill(PAPER).pressed(ui, corner)
}

/// Paints `message` across the top of `room`, with `spare` width left free at its right.
fn strip(ui: &mut Ui, room: &mut Rect, message: &str, fill: Color32, spare: f32) -> Rect {
    let margin = Vec2::new(2.0 * GAP, GAP);
    let text = Text::new(message, 15.0).colour(INK);
    let height = text.galley(ui.painter(), room.width() - spare - 2.0 * margin.x).size().y;
    let strip = room.cut_top((height + 2.0 * margin.y).max(spare));
    ui.painter().rect_filled(strip, RADIUS, fill);
    let words = strip.with_max_x(strip.max.x - spare).shrink2(margin);
    text.wrapped(ui, words, Align2::LEFT_CENTER);
    strip
}
