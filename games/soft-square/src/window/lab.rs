//! The lab: the playfield, its controls and their pages.

use egui::{Rect, Ui};
use pocketcade_ui::instruments::presentation::{self, Stage};
use pocketcade_ui::instruments::{self, Timeline};
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::usual_height;
use pocketcade_ui::widgets::Cut;
use pocketcade_ui::words::say;

use super::field::{self, Camera};
use super::layout::{COLUMN, Grid, LAUNCH, Layout, SCREEN, field_height};
use super::overlays::Overlays;
use super::status::Status;
use super::{Bench, controls, echo, energy, hand, keypad, laws, lesson, tips};
use crate::game::SoftSquare;
use crate::keys::Menu;

/// The overlays' switches and the two outputs, on their page.
const VIEW_PAGE: Grid = Grid { count: Overlays::COUNT + 2, columns: 5, least: 64.0 };
/// The height in which a presentation's energies have their largest text.
const PRESENTED_ENERGY: f32 = 16.0 * presentation::TEXT_SIZE;

#[derive(Default)]
pub(super) struct Lab {
    pub(super) tab: Tab,
    /// The tab to go back to when the open menu closes.
    tab_before_menu: Option<Tab>,
    overlays: Overlays,
    hand: hand::Hand,
    wheel: controls::Wheel,
    echo: echo::Echo,
    status: Status,
    is_presenting: bool,
    /// Whether the open page is yet to be scrolled into view.
    seeks_page: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(super) enum Tab {
    #[default]
    Laws,
    Energy,
    View,
    Scenes,
    Variants,
    Keys,
}

impl Lab {
    pub(super) fn open_requirements(&mut self) {
        (self.tab, self.seeks_page) = (Tab::Scenes, true);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, bench: &mut Bench) {
        self.follow_menu(bench.game.menu);
        self.status = Status::new(ui.ctx(), bench.game);
        let stage = presentation::stage(ui, SCREEN, bench.game.menu != Menu::Idle);
        self.is_presenting = stage.is_some();
        let (room, game) = (ui.max_rect(), bench.game);
        match stage {
            Some(stage) => self.present(ui, stage, bench),
            None => {
                let page = self.page_height(game, room.width());
                self.workbench(ui, Layout::new(room, page, self.status), bench);
            }
        }
    }

    pub(super) fn least_height(&self, game: &SoftSquare, width: f32) -> f32 {
        if width >= COLUMN {
            usual_height(width)
        } else if self.is_presenting {
            let [launch, switches] = [LAUNCH, laws::SWITCHES].map(|it| it.height(width));
            let parts = [field_height(width), TARGET, launch, switches, Timeline::height(width)];
            parts.iter().map(|height| height + GAP).sum::<f32>() + PRESENTED_ENERGY
        } else {
            Layout::column_height(width, self.page_height(game, width), self.status)
        }
    }

    /// The height in which the open page is not squeezed.
    fn page_height(&self, game: &SoftSquare, width: f32) -> f32 {
        match self.tab {
            Tab::Laws => laws::PAGE.height(width),
            Tab::Energy => energy::HEIGHT,
            Tab::View => Timeline::height(width) + GAP + VIEW_PAGE.height(width),
            Tab::Scenes => lesson::scenes_height(width),
            Tab::Variants => lesson::VARIANT_ROWS.height(width),
            Tab::Keys => keypad::grid(game).height(width),
        }
    }

    fn workbench(&mut self, ui: &mut Ui, layout: Layout, bench: &mut Bench) {
        // A small playfield is kept clear of the tip while the status has no use for its room.
        let is_free = layout.spread.is_none() && self.status.text(bench.game).is_none();
        self.playfield(ui, layout.field, layout.tip.or(is_free.then_some(layout.status)), bench);
        self.status.show(ui, layout.status, bench.game, 15);
        controls::launch(ui, layout.controls.launch, bench);
        if let Some(place) = layout.toy {
            controls::to_toy(ui, place, bench);
        }
        controls::steer(ui, layout.controls.steering, bench);
        self.wheel.turn_dial(ui, &[layout.field, layout.controls.steering], bench);

        self.tabs(ui, layout.tabs, layout.spread.is_some());
        let mut page = layout.page;
        if std::mem::take(&mut self.seeks_page) {
            ui.scroll_to_rect(page, None);
        }
        match self.tab {
            Tab::Laws => laws::show(ui, page, bench),
            Tab::Energy => energy::show(ui, page, bench.game, energy::TEXT_SIZE),
            Tab::View => {
                controls::time(ui, page.cut_top(Timeline::height(page.width())), bench);
                let cells: Vec<_> = VIEW_PAGE.cells(page).collect();
                self.overlays.switches(ui, cells.iter().copied());
                controls::outputs(ui, [0, 1].map(|last| cells[Overlays::COUNT + last]), bench);
            }
            Tab::Scenes => lesson::scenes(ui, page, layout.field, bench),
            Tab::Variants => lesson::variants(ui, page, bench),
            Tab::Keys => keypad::show(ui, page, bench),
        }
        if let Some(mut spread) = layout.spread {
            let outputs = spread.time.cut_right(2.0 * TARGET + 3.0 * GAP);
            controls::time(ui, spread.time, bench);
            controls::outputs(ui, [0, 1].map(|index| outputs.piece(2, 1, index)), bench);
            let place = |index| spread.overlays.piece(Overlays::COUNT, 1, index);
            self.overlays.switches(ui, (0..Overlays::COUNT).map(place));
            energy::show(ui, spread.energy, bench.game, energy::TEXT_SIZE);
        }
    }

    fn present(&mut self, ui: &mut Ui, Stage { scene, mut side }: Stage, bench: &mut Bench) {
        self.playfield(ui, scene, None, bench);
        self.wheel.turn_dial(ui, &[scene], bench);
        let width = side.width();
        controls::launch(ui, LAUNCH.places(side.cut_top(LAUNCH.height(width))), bench);
        laws::switches(ui, side.cut_top(laws::SWITCHES.height(width)), bench);
        controls::time(ui, side.cut_top(Timeline::height(width)), bench);
        if bench.game.menu != Menu::Idle {
            self.status.show(ui, side, bench.game, presentation::TEXT_SIZE as u8);
        } else if side.height() > 2.0 * TARGET {
            let size = (side.height() / 16.0).min(width / 12.0);
            let size = size.clamp(energy::TEXT_SIZE, presentation::TEXT_SIZE);
            energy::show(ui, side, bench.game, size);
        }
    }

    fn playfield(&mut self, ui: &mut Ui, field: Rect, tip: Option<Rect>, bench: &mut Bench) {
        let whole = Camera::whole(field, false);
        self.overlays.is_tiny = whole.is_tiny();
        let following = || whole.lens(bench.game.shown().body.centre());
        let lens =
            self.overlays.has_zoom().then(|| self.hand.still_lens().unwrap_or_else(following));
        field::show(ui, whole, lens, bench, &self.overlays);
        if self.overlays.tips {
            let invites_pull = !self.hand.has_pulled_corner && !presentation::is_on(ui.ctx());
            tips::ring(ui, whole, lens, bench, invites_pull);
            tips::write(ui, whole, tip, bench, invites_pull);
        }
        self.hand.take_pointer(ui, whole, lens, bench);
        self.echo.show(ui, field, bench.game, self.overlays.echo);
    }

    /// Brings up the keys while a menu is open, as a touch screen has no others.
    fn follow_menu(&mut self, menu: Menu) {
        match (menu, self.tab_before_menu) {
            (Menu::Idle, Some(tab)) => (self.tab, self.tab_before_menu) = (tab, None),
            (Menu::Colour(_) | Menu::Move(_), None) => {
                (self.tab, self.tab_before_menu) = (Tab::Keys, Some(self.tab));
            }
            _ => {}
        }
    }

    fn tabs(&mut self, ui: &mut Ui, room: Rect, is_spread: bool) {
        let mut tabs = vec![
            (Tab::Laws, say!("lab-laws")),
            (Tab::Energy, say!("lab-energy")),
            (Tab::View, say!("lab-view")),
            (Tab::Scenes, say!("lab-scenes")),
            (Tab::Variants, say!("lab-variants")),
            (Tab::Keys, say!("lab-keys")),
        ];
        tabs.retain(|(tab, _)| !(is_spread && matches!(tab, Tab::Energy | Tab::View)));
        if tabs.iter().all(|(tab, _)| *tab != self.tab) {
            self.tab = Tab::default();
        }
        let size = if is_spread { 16.0 } else { 13.0 };
        let pressed = instruments::tabs(ui, room, &say!("lab-tabs"), &tabs, self.tab, size);
        self.tab = pressed.unwrap_or(self.tab);
    }
}
