//! The views of the whole game.

mod access;
mod own_decks;
mod screens;
mod teaching;
mod window;
mod window_decks;

use pocketcade_console::{Cartridges, Change, Console, MemoryStorage};
use pocketcade_testing::{Rig, UPRIGHT};

fn games() -> Cartridges {
    pocketcade_pairs::cartridge().into()
}

fn launcher() -> Console {
    pocketcade_testing::launcher(games())
}

fn large(game: &str, options: &[(&str, &str)]) -> Console {
    pocketcade_testing::large(games(), game, options)
}

/// A phone's tab on `storage`, at this address.
fn tab(storage: &MemoryStorage, link: &str) -> Rig {
    let mut console = pocketcade_testing::live(games(), storage);
    console.change(Change::Switch("large-view", true));
    console.follow_link(link).unwrap();
    Rig::new(console, UPRIGHT)
}

/// The same tab after a reload, as the page makes it.
fn reload(rig: Rig, storage: &MemoryStorage) -> Rig {
    let link = rig.app().address().unwrap().link(&[]);
    let bookmark = rig.console().output().bookmark();
    rig.into_console().close().unwrap();
    let mut console = pocketcade_testing::live(games(), storage);
    if !bookmark.is_some_and(|it| console.reopen(&it)) {
        console.follow_link(&link).unwrap();
    }
    Rig::new(console, UPRIGHT)
}
