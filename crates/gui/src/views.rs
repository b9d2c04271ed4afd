//! The views that the games have brought.

use pocketcade_console::{Console, Request};
use pocketcade_ui::{GameView, Link, View};
use pocketcade_words::Message;

/// Every view, each as it was left.
#[derive(Default)]
pub(crate) struct Views(Vec<(&'static str, Box<dyn GameView>)>);

impl Views {
    pub(crate) fn new(console: &Console) -> Self {
        let games = console.catalog().games().iter();
        Self(
            games.filter_map(|game| Some((game.name, (game.extension::<View>()?.new)()))).collect(),
        )
    }

    pub(crate) fn get(&mut self, game: &str) -> Option<&mut (dyn GameView + 'static)> {
        self.0.iter_mut().find(|(own, _)| *own == game).map(|(_, view)| &mut **view)
    }

    /// The view of the open game, if that is what is shown.
    pub(crate) fn shown(&mut self, console: &Console) -> Option<&mut (dyn GameView + 'static)> {
        self.get(console.game().filter(|_| console.output().wants_large_view())?.cartridge().name)
    }

    /// The game whose view takes a file that begins so, and its limit in MiB.
    pub(crate) fn claimant(&self, start: &[u8], open: Option<&str>) -> Option<(&'static str, u64)> {
        let mut asked = self.0.iter().filter(|(game, _)| open.is_none_or(|open| open == *game));
        asked.find_map(|(game, view)| Some((*game, view.claims_file(start, open.is_some())?)))
    }

    pub(crate) fn spoken(&self, console: &Console) -> Vec<Message> {
        self.0.iter().flat_map(|(_, view)| view.spoken(console)).collect()
    }

    /// What opens the screen elsewhere.
    pub(crate) fn link(&self, console: &Console) -> Option<Link> {
        self.0.iter().find_map(|(_, view)| view.link(console)).or_else(|| {
            let has_photos = !console.game()?.program().kept().attachments().is_empty();
            Some(Link::new(console.output().share()?, has_photos))
        })
    }

    pub(crate) fn address(&self, console: &Console) -> Option<Request> {
        self.0
            .iter()
            .find_map(|(_, view)| view.address(console))
            .or_else(|| console.output().address())
    }

    pub(crate) fn bookmark(&self, console: &Console) -> Option<String> {
        self.0.iter().find_map(|(_, view)| view.bookmark(console))
    }

    pub(crate) fn page(&self) -> Option<Vec<String>> {
        self.0.iter().find_map(|(_, view)| view.page())
    }

    pub(crate) fn page_title(&self) -> Option<String> {
        self.0.iter().find_map(|(_, view)| view.page_title())
    }

    pub(crate) fn has_page(&self) -> bool {
        self.page().is_some()
    }

    pub(crate) fn stages(&self) -> Vec<u8> {
        self.0.iter().map(|(_, view)| view.stage()).collect()
    }

    pub(crate) fn is_turned(&self) -> bool {
        self.0.iter().any(|(_, view)| view.is_turned())
    }

    pub(crate) fn hide_all_but(&mut self, shown: Option<&str>) {
        self.0
            .iter_mut()
            .filter(|(game, _)| Some(*game) != shown)
            .for_each(|(_, view)| view.hide());
    }
}
