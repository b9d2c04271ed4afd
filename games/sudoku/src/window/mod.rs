//! Shape Sudoku on a large screen.

mod arrows;
mod art;
mod booklet;
mod buttons;
mod card;
mod cell;
mod choices;
mod column;
mod controls;
mod grid;
mod guidance;
mod layout;
mod lines;
mod more;
mod notes;
mod panel;
mod pens;
mod photo;
mod pointing;
mod posters;
mod scene;
mod shapes;
mod status;
mod swatch;
pub(crate) mod thumbnail;
mod zoom;

use egui::{Align, Context, Response, Ui};
use pocketcade_console::Console;
use pocketcade_console::screen::Session;
use pocketcade_kernel::Key;
use pocketcade_photos::{Photo, is_picture};
use pocketcade_sudoku_levels::Screen;
use pocketcade_ui::widgets::Icon;
use pocketcade_ui::words::say;
use pocketcade_ui::{Dialog, GameView, Intents, Platform, View};
use pocketcade_words::{Message, message};

use self::choices::Choices;
use self::controls::pad_rows;
use self::layout::{Height, Layout, is_cramped, is_narrow};
use self::photo::PhotoPage;
use self::scene::{Scene, ViewState};
use self::shapes::Shapes;
use crate::program::Sudoku;

pub(super) const VIEW: View = View {
    new: || Box::new(SudokuView::default()),
    art: art::art,
    dialog: || Dialog {
        icon: Icon::Plus,
        title: say!("sudoku-view-new"),
        caption: say!("sudoku-view-new-caption"),
        key_action: say!("sudoku-view-new-key"),
        text_box: [say!("sudoku-view-own"), say!("sudoku-view-own-hint")],
    },
};

#[derive(Default)]
struct SudokuView {
    state: ViewState,
    choices: Choices,
    /// It lies over the dialog's other pages, and is there again if the dialog was only closed.
    photo: Option<PhotoPage>,
    shows_photo: bool,
    /// What the last frame needed, since text can be measured only while it is shown.
    height: Height,
    /// The number of the open game, and whether it was on its first screen.
    shown: (Option<u64>, bool),
    /// The title of the dialog's last page, and whether a photo lay over it.
    shown_page: (Option<String>, bool),
}

impl SudokuView {
    fn scene<'a>(
        &'a mut self,
        sudoku: &'a Sudoku,
        console: &'a Console,
        intents: &'a mut Intents,
    ) -> Scene<'a> {
        let (game, history, state) = (sudoku.game(), sudoku.history(), &mut self.state);
        let shapes = Shapes::of(game, console);
        if state.givens != *game.board().givens() {
            (state.givens, state.held_shape) = (game.board().givens().clone(), None);
        }
        state.coloured_note = state.coloured_note.min(shapes.count);
        Scene { game, history, console, shapes, state, intents }
    }
}

/// The game, if a puzzle is being solved and is not paused.
fn on_board(console: &Console) -> Option<&Sudoku> {
    console.playing().filter(|it: &&Sudoku| it.0.is_on_board() && !it.game().is_typing())
}

impl GameView for SudokuView {
    fn show(&mut self, ui: &mut Ui, console: &Console, intents: &mut Intents) {
        let Some(sudoku) = console.playing::<Sudoku>() else { return };
        self.hide();
        let (screen, shapes) = (sudoku.game().screen(), Shapes::of(sudoku.game(), console));
        let shown = (console.game().map(Session::number), screen == Screen::Title);
        if std::mem::replace(&mut self.shown, shown) != shown {
            ui.scroll_to_rect(ui.max_rect(), Some(Align::TOP));
        }
        let needed = match screen {
            Screen::Title => Height::Fixed(self.choices.front_page(ui, console, shapes, intents)),
            Screen::Playing | Screen::Done => {
                puzzle(ui, sudoku, &mut self.scene(sudoku, console, intents))
            }
            _ => {
                posters::between_puzzles(ui, screen, shapes, intents);
                Height::Fixed(posters::LEAST_HEIGHT)
            }
        };
        if (needed.at(0.0) - std::mem::replace(&mut self.height, needed).at(0.0)).abs() > 0.5 {
            ui.ctx().request_repaint();
        }
    }

    fn least_height(&self, _: &Console, width: f32) -> f32 {
        self.height.at(width)
    }

    fn takes_key(&mut self, key: Key, console: &Console, intents: &mut Intents) -> bool {
        let is_first = |sudoku: &Sudoku| sudoku.game().screen() == Screen::Title;
        if matches!(key, Key::Up | Key::Down | Key::Left | Key::Right)
            && console.playing().is_some_and(is_first)
            && console.game().and_then(Session::pause_prompt).is_none()
            && choices::are_offered(console)
        {
            self.choices.wants_focus = true;
            return true;
        }
        let key = if key == Key::Erase { Key::Char('0') } else { key };
        let (Some(sudoku), Key::Char(key)) = (on_board(console), key) else { return false };
        let mut scene = self.scene(sudoku, console, intents);
        match (key, scene.game.shape_of(key)) {
            ('c', _) => scene.next_pen(),
            (_, Some(shape)) if scene.pen().is_some() => scene.write(shape),
            _ => return false,
        }
        true
    }

    fn key_help(&self, console: &Console) -> Option<Message> {
        on_board(console).map(|_| message!("sudoku-view-keys"))
    }

    fn starts_in_dialog(&self, console: &Console) -> bool {
        console.playing::<Sudoku>().is_some_and(|sudoku| sudoku.game().level().is_none())
    }

    fn spoken(&self, console: &Console) -> Vec<Message> {
        Vec::from_iter(console.playing().map(Sudoku::game).and_then(|game| match game.screen() {
            Screen::Title => Some(message!("access-sudoku-front")),
            Screen::Playing => Some(message!("access-board", size = game.board().cells().size())),
            _ => None,
        }))
    }

    fn choices(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        intents: &mut Intents,
    ) -> Option<Response> {
        self.shows_photo = self.photo.is_some();
        let first = match &mut self.photo {
            Some(photo) => photo.show(ui, intents),
            None => self.choices.show(ui, console, intents),
        };
        self.photo.take_if(|photo| photo.is_done()).inspect(|_| ui.ctx().request_repaint());
        let page = (self.choices.page.title(), self.photo.is_some());
        if self.shown_page != page && !ui.is_sizing_pass() {
            self.shown_page = page;
            ui.scroll_to_rect(ui.max_rect(), Some(Align::TOP));
        }
        first
    }

    fn update(
        &mut self,
        ctx: &Context,
        console: &mut Console,
        platform: &mut dyn Platform,
        _: &mut Intents,
    ) {
        self.choices.unfinished.update(console);
        self.photo.iter_mut().for_each(|photo| photo.update(ctx, platform));
    }

    fn claims_file(&self, start: &[u8], _: bool) -> Option<u64> {
        is_picture(start).then_some(Photo::LARGEST_FILE_MIB)
    }

    fn open_file(&mut self, file: Vec<u8>, _: Option<String>) -> bool {
        self.photo = Some(PhotoPage::new(file));
        true
    }

    fn page(&self) -> Option<Vec<String>> {
        let photo = self.photo.as_ref().filter(|_| self.shows_photo).map(PhotoPage::spoken);
        photo.or_else(|| Some(vec![self.choices.page.title()?]))
    }

    fn page_title(&self) -> Option<String> {
        self.choices.page.title().filter(|_| self.photo.is_none())
    }

    fn stage(&self) -> u8 {
        self.photo.as_ref().map_or(0, PhotoPage::stage)
    }

    fn hide(&mut self) {
        (self.choices.page, self.shows_photo) = Default::default();
    }
}

/// Shows the grid with all that goes with it, and returns the height that this needs.
fn puzzle(ui: &mut Ui, sudoku: &Sudoku, scene: &mut Scene<'_>) -> Height {
    if is_narrow(ui) {
        return Height::BesidesGrid(column::upright(ui, sudoku, scene));
    } else if is_cramped(ui) {
        column::sideways(ui, sudoku, scene);
        return Height::Fixed(0.0);
    }
    let (room, card) = (ui.max_rect(), scene.card());
    let card_height = |width| card.as_ref().map_or(0.0, |card| card.least_height(ui, width));
    let layout = Layout::new(room, pad_rows(scene.shapes, room.width()), card_height);
    status::show(ui, layout.status, scene);
    grid::show(ui, layout.grid, scene);
    if scene.game.screen() == Screen::Done {
        posters::done(ui, layout.panel, sudoku, scene.intents);
    } else {
        panel::show(ui, layout.panel, scene, card);
    }
    Height::Usual
}
