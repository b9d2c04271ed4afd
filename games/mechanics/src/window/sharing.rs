//! What the lab adds to a link, to the page's address and to a bookmark.

use pocketcade_console::{Console, Request};
use pocketcade_ui::Link;
use pocketcade_ui::words::say;

use super::{Lab, Tab};
use crate::cartridge::NAME;
use crate::game::Mechanics;

/// Homework is shared as the link of the whole class, by the teacher and by a pupil.
pub(super) fn link(lab: &Lab, console: &Console) -> Option<Link> {
    let game = console.playing::<Mechanics>()?;
    let options = match &game.homework {
        Some(homework) => homework.options(None),
        None if lab.assignment.is_open => crate::homework::options(&game.setup, None),
        None => {
            let with_list = |request: Request, list: String| request.with("show", &list);
            let request =
                lab.overlays.list(game).into_iter().fold(console.output().share()?, with_list);
            let has_measurements = lab.measurements.is_in_view(lab.tab == Tab::Notebook);
            let caveat = has_measurements.then(|| say!("measured-not-in-link"));
            return Some(Link { request, caveat });
        }
    };
    Some(Link { request: Request::of(NAME, options), caveat: None })
}

/// It names what is laid over the room, for the reload of a scene that is not saved. Whoever copies
/// it while setting homework must not send their own copy.
pub(super) fn address(lab: &Lab, console: &Console) -> Option<Request> {
    let is_link = if lab.assignment.is_open {
        console.output().bookmark().is_some()
    } else {
        shown(lab, console)?.homework.is_none()
    };
    Some(link(lab, console).filter(|_| is_link)?.request)
}

/// What is laid over the room, for the reload of one that is.
pub(super) fn bookmark(lab: &Lab, console: &Console) -> Option<String> {
    lab.overlays.list(shown(lab, console)?)
}

/// The open game, once it has been shown. Until then the overlays are those of the scene before.
fn shown<'a>(lab: &Lab, console: &'a Console) -> Option<&'a Mechanics> {
    let (game, session) = console.playing::<Mechanics>().zip(console.game())?;
    ((lab.game, lab.scene) == (session.number(), game.setup.origin())).then_some(game)
}
