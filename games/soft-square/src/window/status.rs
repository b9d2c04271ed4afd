//! The lab's status line.

use egui::{Align2, Context, Rect, Ui};
use pocketcade_ui::has_had_key;
use pocketcade_ui::theme::palette;
use pocketcade_ui::widgets::Text;
use pocketcade_ui::words;

use crate::game::SoftSquare;
use crate::keys::Menu;
use crate::status::{lines, refusal};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Status {
    /// With no sign of a keyboard, it only says why something was refused.
    #[default]
    Quiet,
    Keys,
    Prompt,
}

impl Status {
    pub(super) fn new(ctx: &Context, game: &SoftSquare) -> Self {
        match game.menu {
            Menu::Idle if has_had_key(ctx) => Self::Keys,
            Menu::Idle => Self::Quiet,
            _ => Self::Prompt,
        }
    }

    pub(super) fn text(self, game: &SoftSquare) -> Option<String> {
        match self {
            Self::Quiet => refusal(game).as_ref().map(words::text),
            _ => Some(lines(game).map(|line| part_keys(&words::text(&line))).join("\n")),
        }
    }

    /// Writes it as large as fits, up to `largest`.
    pub(super) fn show(self, ui: &mut Ui, room: Rect, game: &SoftSquare, largest: u8) {
        let Some(words) = self.text(game) else { return };
        let colour = if self == Self::Prompt { palette().accent } else { palette().text };
        let text = |size: u8| Text::new(&words, size.into()).colour(colour);
        let fits =
            |&size: &u8| text(size).galley(ui.painter(), room.width()).size().y <= room.height();
        let size = (9..=largest).rfind(fits).unwrap_or(9);
        text(size).wrapped(ui, room, Align2::LEFT_CENTER);
    }
}

/// Puts dots between the keys of a list, and keeps each key on one line with what it does.
fn part_keys(line: &str) -> String {
    let keys: Vec<_> = line.split("  ").map(|key| key.replace(' ', "\u{a0}")).collect();
    if keys.len() > 1 { keys.join("\u{a0} ·  ") } else { line.into() }
}
