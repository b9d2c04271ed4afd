//! The presentation view: a lab's scene as large as the window allows, with no toolbar.
//!
//! A view offers it with [`button`], and asks for its [`stage`] or its [`way_out`] in every frame.
//! It ends by itself once no view does. Its state is in egui's memory, since the window around the
//! view needs it too.

use egui::{Context, Id, Rect, Ui, Vec2, vec2};

use crate::theme::{GAP, TARGET, palette};
use crate::widgets::{Button, Cut, Icon, fit};
use crate::words::say;

/// The size of text that reads from the back of a class.
pub const TEXT_SIZE: f32 = 22.0;
/// The least room for the controls, beside the scene or below it.
const SIDE: Vec2 = vec2(6.0 * (TARGET + GAP), 5.0 * (TARGET + GAP));

/// Where the parts go.
pub struct Stage {
    pub scene: Rect,
    /// For the few controls and readings that a class needs.
    pub side: Rect,
}

/// It is there while the presentation is on.
#[derive(Clone, Copy, Default)]
struct Wanted {
    /// The last pass in which a view wanted it.
    pass: u64,
    needs_escape: bool,
}

pub fn is_on(ctx: &Context) -> bool {
    wanted(ctx).is_some()
}

/// Whether Esc is to end it, and is not for the game.
pub fn takes_escape(ctx: &Context) -> bool {
    wanted(ctx).is_some_and(|wanted| !wanted.needs_escape)
}

/// The button that starts it.
pub fn button(ui: &mut Ui, rect: Rect) {
    if Button::new("present", say!("instrument-present")).icon(Icon::Present).pressed(ui, rect) {
        want(ui.ctx(), false);
    }
}

/// While it is on, shares `ui` between a scene of the proportions of `shape` and the controls.
/// Esc ends it, unless the game `needs_escape` to close something.
pub fn stage(ui: &mut Ui, shape: Vec2, needs_escape: bool) -> Option<Stage> {
    wanted(ui.ctx())?;
    let mut side = ui.max_rect();
    let within = |spare: Vec2| fit(shape, Rect::from_min_max(side.min, side.max - spare)).size();
    let (beside, above) = (within(SIDE * Vec2::X), within(SIDE * Vec2::Y));
    let scene = if beside.x >= above.x { side.cut_left(beside.x) } else { side.cut_top(above.y) };
    way_out(ui, side.cut_top(TARGET));
    if is_on(ui.ctx()) {
        want(ui.ctx(), needs_escape);
    }
    Some(Stage { scene: fit(shape, scene), side })
}

/// Keeps it on, with the button that ends it, for a view that places its scene itself.
pub fn way_out(ui: &mut Ui, rect: Rect) {
    want(ui.ctx(), false);
    let leave = Button::new("present", say!("instrument-stop-presenting")).icon(Icon::Close);
    if leave.fill(palette().panel).pressed(ui, rect) {
        stop(ui.ctx());
    }
}

pub fn stop(ctx: &Context) {
    ctx.data_mut(|data| data.remove::<Wanted>(Id::NULL));
    ctx.request_repaint();
}

/// Ends a presentation whose view has gone.
pub fn end_frame(ctx: &Context) {
    if wanted(ctx).is_some_and(|wanted| wanted.pass != ctx.cumulative_pass_nr()) {
        stop(ctx);
    }
}

fn wanted(ctx: &Context) -> Option<Wanted> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

fn want(ctx: &Context, needs_escape: bool) {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| _ = data.insert_temp(Id::NULL, Wanted { pass, needs_escape }));
}
