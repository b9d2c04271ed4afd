//! The dialog that shows the ready scenes.

use egui::{Response, Ui, vec2};
use pocketcade_console::{Console, Request};
use pocketcade_ui::theme::{GAP, INK, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, fit, row};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Dialog, Intent, Intents};

use super::room::{self, Camera};
use crate::file::Setup;
use crate::game::Mechanics;
use crate::program::NAME;

const EMPTY: &str = r#"{"mechanics":1,"room":[8,4.5]}"#;
const COLUMNS: usize = 3;

/// The ready scenes, once they have been looked at.
#[derive(Default)]
pub(super) struct Gallery(Vec<Setup>);

impl Gallery {
    /// Returns the open scene's tile, or the first.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        intents: &mut Intents,
    ) -> Option<Response> {
        if self.0.is_empty() {
            let ready = Setup::ready_names().into_iter().filter_map(Setup::ready);
            self.0 = ready.chain(Setup::read(EMPTY)).collect();
        }
        let open = console.playing::<Mechanics>().and_then(|it| it.setup.origin());
        let rows = self.0.len().div_ceil(COLUMNS);
        let height = ui.available_width() / COLUMNS as f32 * 0.5 + 30.0;
        let (all, mut first) = (row(ui, rows as f32 * (height + GAP) - GAP), None);
        for (index, setup) in self.0.iter().enumerate() {
            let (rect, name) = (all.piece(COLUMNS, rows, index), setup.origin());
            let title = name.map_or(say!("mechanics-new-scene"), |_| text(&setup.lesson.title));
            let is_open = name.is_some() && name == open;
            let response = Button::new(index, &title).blank().lit(is_open).at(ui, rect);
            let mut face = rect.shrink(GAP);
            let ink = if is_open { INK } else { palette().text };
            Text::new(title, 13.0)
                .colour(ink)
                .inscribe_centred(ui.painter(), face.cut_bottom(12.0));
            let picture = fit(room::shape(&setup.start), face);
            let (painter, camera) = (&ui.painter_at(picture), Camera::new(picture, &setup.start));
            room::background(painter, camera);
            room::contents(painter, camera, &setup.start);
            if name.is_none() {
                Icon::Plus.paint(painter, picture.at_most(vec2(24.0, 24.0)), INK);
            }
            if response.clicked() {
                intents.push(Intent::Deal(Request::new(NAME).with("scene", name.unwrap_or(EMPTY))));
            }
            if is_open || first.is_none() {
                first = Some(response);
            }
        }
        first
    }
}

pub(super) fn dialog() -> Dialog {
    Dialog {
        icon: Icon::Bulb,
        title: say!("mechanics-scenes"),
        caption: say!("mechanics-scenes"),
        key_action: say!("mechanics-scenes-key"),
        text_box: [say!("mechanics-own"), say!("mechanics-own-hint")],
    }
}
