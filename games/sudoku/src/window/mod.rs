//! Shape Sudoku on a large screen.

mod arrows;
mod art;
mod booklet;
mod card;
mod cell;
mod choices;
mod controls;
mod grid;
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
mod swatch;
pub(crate) mod thumbnail;
mod zoom;

use egui::{Align2, Context, Rect, Response, Ui, Vec2};
use pocketcade_console::{Console, clock};
use pocketcade_kernel::Key;
use pocketcade_photos::{Photo, is_picture};
use pocketcade_sudoku_levels::Screen;
use pocketcade_ui::theme::{GAP, palette};
use pocketcade_ui::widgets::{Cut, Icon, Text};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Dialog, GameView, Intents, Platform, View};
use pocketcade_words::{Message, message};

use self::choices::Choices;
use self::controls::pad_rows;
use self::layout::Layout;
use self::photo::PhotoPage;
use self::scene::{Scene, ViewState};
use self::shapes::Shapes;
use crate::program::Sudoku;
use crate::switches::CLOCK;
use crate::view::title;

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
        let game = sudoku.game();
        let shapes = Shapes::of(game, console);
        self.hide();
        if !matches!(game.screen(), Screen::Playing | Screen::Done) {
            return posters::between_puzzles(ui, game.screen(), shapes, intents);
        }
        let scene = &mut self.scene(sudoku, console, intents);
        let card = panel::card(scene);
        let card_height = |width| card.as_ref().map_or(0.0, |card| card.least_height(ui, width));
        let layout =
            Layout::new(ui.max_rect(), pad_rows(shapes, ui.max_rect().width()), card_height);
        status(ui, layout.status, scene);
        grid::show(ui, layout.grid, scene);
        if game.screen() == Screen::Done {
            posters::done(ui, layout.panel, sudoku, intents);
        } else {
            panel::show(ui, layout.panel, scene, card);
        }
    }

    fn least_height(&self, console: &Console, width: f32) -> f32 {
        let game = console.playing::<Sudoku>().map(|sudoku| sudoku.game());
        let on_board = game.filter(|it| matches!(it.screen(), Screen::Playing | Screen::Done));
        on_board.map_or(256.0, |game| {
            layout::narrow_column(width, pad_rows(Shapes::of(game, console), width))
                .map_or(pocketcade_ui::usual_height(width), |size| size.y)
        })
    }

    fn takes_key(&mut self, key: Key, console: &Console, intents: &mut Intents) -> bool {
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
        let game = console.playing().map(Sudoku::game).filter(|it| it.screen() == Screen::Playing);
        Vec::from_iter(game.map(|it| message!("access-board", size = it.board().cells().size())))
    }

    fn choices(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        intents: &mut Intents,
    ) -> Option<Response> {
        self.shows_photo = self.photo.is_some();
        let Some(photo) = &mut self.photo else { return self.choices.show(ui, console, intents) };
        let first = photo.show(ui, intents);
        self.photo.take_if(|photo| photo.is_done()).inspect(|_| ui.ctx().request_repaint());
        first
    }

    fn update(
        &mut self,
        ctx: &Context,
        _: &mut Console,
        platform: &mut dyn Platform,
        _: &mut Intents,
    ) {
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
        photo.or_else(|| Some(vec![self.choices.page.name()?]))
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

fn status(ui: &mut Ui, room: Rect, &Scene { game, console, .. }: &Scene<'_>) {
    let mut room = room.shrink2(Vec2::X * GAP);
    if console.settings().is_on(CLOCK) && !game.is_typing() {
        Text::new(clock(game.seconds()), 20.0).line(ui, room.cut_right(64.0), Align2::RIGHT_CENTER);
    }
    let is_wrong = game.screen() == Screen::Playing && game.board().cells().is_full();
    if is_wrong {
        let verdict =
            Text::new(say!("sudoku-view-full-but-wrong"), 16.0).colour(palette().red).bold();
        verdict.centred(ui, room.cut_right(room.width() / 2.0));
    }
    Text::new(text(&title(game)), 20.0).bold().line(ui, room, Align2::LEFT_CENTER);
}
