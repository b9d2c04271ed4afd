//! The launcher: one page of cards, in as many columns as the width allows.

mod art;
mod card;
mod rows;

use egui::{Align2, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use pocketcade_console::screen::Launcher;
use pocketcade_console::{Cartridges, Event};
use pocketcade_kernel::Button;
use pocketcade_ui::theme::GAP;
use pocketcade_ui::widgets::{Cut, Text, row};
use pocketcade_ui::words::say;
use pocketcade_ui::{Intent, Intents};

pub(crate) use self::art::logo;
use self::card::{Card, Look};
use self::rows::{Breadth, Row, Section, neighbour, rows};

const PAGE_WIDTH: f32 = 1160.0;

#[derive(Default)]
pub(crate) struct LauncherView {
    /// As it was last drawn.
    breadth: Breadth,
    /// The entry that was last scrolled into view.
    shown: usize,
}

impl LauncherView {
    /// What `intent` means here. The console's own arrows know only one column.
    pub(crate) fn steer(&self, launcher: &Launcher, intent: Intent) -> Intent {
        let button = match intent {
            Intent::Event(Event::Press(key)) => key.button(),
            Intent::Event(Event::Button(button, true)) => Some(button),
            _ => None,
        };
        if button == Some(Button::Select) {
            return Intent::Launch(launcher.chosen);
        }
        let rows = rows(&launcher.entries, self.breadth);
        let next = button.and_then(|arrow| neighbour(&rows, launcher.chosen, arrow));
        next.map_or(intent, |entry| Event::ChooseEntry(entry).into())
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        launcher: &Launcher,
        games: &Cartridges,
        intents: &mut Intents,
    ) {
        let page = ui.max_rect().at_most(vec2(PAGE_WIDTH, f32::INFINITY));
        self.breadth = Breadth::of(page.width());
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(page));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let mut above = None;
            for Row { section, entries, columns } in rows(&launcher.entries, self.breadth) {
                if above.replace(section) != Some(section) && section == Section::Rounds {
                    heading(ui);
                }
                let look = look(section, self.breadth, page.size());
                let cards = Vec::from_iter(entries.map(|index| {
                    let (entry, is_chosen) = (&launcher.entries[index], index == launcher.chosen);
                    Card { games, entry, index, is_chosen, look }
                }));
                self.show_row(ui, &cards, columns, intents);
            }
        });
    }

    fn show_row(&mut self, ui: &mut Ui, cards: &[Card<'_>], columns: usize, intents: &mut Intents) {
        let width = (ui.available_width() + GAP) / columns as f32 - GAP;
        let height = cards.iter().map(|card| card.height(ui.painter(), width)).fold(0.0, f32::max);
        let strip = row(ui, height.ceil());
        for (column, card) in cards.iter().enumerate() {
            let rect = strip.piece(columns, 1, column);
            card.show(ui, rect, intents);
            if card.is_chosen && std::mem::replace(&mut self.shown, card.index) != card.index {
                ui.scroll_to_rect(rect, None);
            }
        }
    }
}

fn heading(ui: &mut Ui) {
    let room = row(ui, 24.0).shrink2(Vec2::X * GAP);
    Text::new(say!("window-saved-rounds"), 16.0).dim().line(ui, room, Align2::LEFT_BOTTOM);
}

/// The games' pictures take what the rest of the first screen leaves of `room`.
fn look(section: Section, breadth: Breadth, room: Vec2) -> Look {
    let (height, is_spacious) = (room.y, breadth == Breadth::Wide && room.y > 400.0);
    let plain = Look {
        picture: 48.0,
        is_upright: breadth == Breadth::Narrow,
        padding: if is_spacious { 12.0 } else { 8.0 },
        heading_size: 17.0,
        detail_size: 13.5,
    };
    match (section, breadth) {
        (Section::Extras, _) => {
            Look { picture: 28.0, is_upright: false, heading_size: 15.0, ..plain }
        }
        (Section::Top, _) if is_spacious => {
            Look { picture: 64.0, heading_size: 22.0, detail_size: 15.0, ..plain }
        }
        (Section::Top | Section::Rounds, _) => plain,
        (Section::Games, Breadth::Narrow) => Look { picture: 56.0, ..plain },
        (Section::Games, Breadth::Phone | Breadth::Tablet) => {
            Look { picture: (height / 4.0 - 88.0).clamp(56.0, 88.0), heading_size: 19.0, ..plain }
        }
        (Section::Games, Breadth::Wide) => {
            let picture = (height * 0.4 - 50.0).min(room.x / 6.0).max(56.0);
            Look { picture, is_upright: true, heading_size: 22.0, detail_size: 15.0, ..plain }
        }
    }
}
