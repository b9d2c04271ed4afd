//! The drawn handheld, in which any LCD game can be played.

mod body;

use egui::accesskit::{Action, Role};
use egui::{Align2, Color32, CursorIcon, Painter, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};
use pocketcade_console::program::LcdFace;
use pocketcade_console::{Console, Event};
use pocketcade_kernel::{Button, Lcd};
use pocketcade_ui::Intents;
use pocketcade_ui::theme::{INK, MIST, PAPER, shade};
use pocketcade_ui::widgets::{Sketch, Text, describe, lcd_pixels, leds, picture};
use pocketcade_ui::words::say;

use self::body::{ARROW, Body, SELECT};

const CASE: Color32 = Color32::from_rgb(255, 200, 76);
const RUBBER: Color32 = Color32::from_rgb(44, 47, 78);
const RED: Color32 = Color32::from_rgb(212, 48, 52);
const GLASS: Color32 = Color32::from_rgb(186, 210, 164);
const PIXEL: Color32 = Color32::from_rgb(28, 42, 34);
/// The words on the case shrink with it, down to this size.
const LEGIBLE: f32 = 10.0;

const ARROWS: [(Button, egui::Key, Vec2); 4] = [
    (Button::Up, egui::Key::ArrowUp, Vec2::UP),
    (Button::Down, egui::Key::ArrowDown, Vec2::DOWN),
    (Button::Left, egui::Key::ArrowLeft, Vec2::LEFT),
    (Button::Right, egui::Key::ArrowRight, Vec2::RIGHT),
];

#[derive(Default)]
pub(crate) struct Handheld {
    /// The button that the pointer holds down.
    held: Option<Button>,
}

impl Handheld {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        view: &LcdFace,
        console: &Console,
        intents: &mut Intents,
    ) {
        let (body, painter) = (Body::filling(ui.max_rect()), &ui.painter().clone());
        case(painter, &body);
        display(ui, &body, view, &console.output().spoken());
        speaker(ui, &body, console.output().buzzer_hz() != 0);

        let mut held = None;
        // These act on the way down and can be held, which egui's buttons cannot.
        let mut is_down = |button, key, rect| {
            let response = ui.interact(rect, ui.scope_id().with(key), Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name(button)));
            if ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click)) {
                intents.push(Event::Button(button, true));
                intents.push(Event::Button(button, false));
            }
            if response.on_hover_cursor(CursorIcon::PointingHand).is_pointer_button_down_on() {
                held = Some(button);
            }
            held == Some(button) || ui.input(|input| input.key_down(key))
        };
        cross(painter, &body);
        for (button, key, way) in ARROWS {
            let rect = body.around(body.cross + way * ARROW * body.scale, ARROW);
            arrow(painter, rect, way, is_down(button, key, rect));
        }
        let rect = body.around(body.select, SELECT);
        let is_down = is_down(Button::Select, egui::Key::Enter, rect);
        select(ui, &body, rect, is_down);
        self.hold(held, intents);
    }

    /// Makes `held` the only button that is down.
    pub(crate) fn hold(&mut self, held: Option<Button>, intents: &mut Intents) {
        if held != self.held {
            let edges = [(std::mem::replace(&mut self.held, held), false), (held, true)];
            for (button, is_down) in edges {
                button.into_iter().for_each(|button| intents.push(Event::Button(button, is_down)));
            }
        }
    }
}

fn name(button: Button) -> String {
    match button {
        Button::Up => say!("window-button-up"),
        Button::Down => say!("window-button-down"),
        Button::Left => say!("window-button-left"),
        Button::Right => say!("window-button-right"),
        _ => say!("window-button-select"),
    }
}

fn case(painter: &Painter, body: &Body) {
    let (radius, depth) = (36.0 * body.scale, 7.0 * body.scale);
    let underside = body.case.with_min_y(body.case.max.y - 2.0 * radius - depth);
    painter.rect_filled(underside, radius, shade(CASE, -0.25));
    painter.rect_filled(body.case.with_max_y(body.case.max.y - depth), radius, CASE);
}

fn display(ui: &mut Ui, body: &Body, view: &LcdFace, spoken: &str) {
    let painter = &ui.painter().clone();
    painter.rect_filled(body.bezel(), 14.0 * body.scale, INK);
    let brow = body.brow();
    let name = Text::new("P O C K E T C A D E", 11.0 * body.scale).colour(MIST).bold();
    let logo = name.inscribe(painter, brow.shrink(4.0 * body.scale), Align2::LEFT_CENTER);
    picture(ui, logo, &say!("window-logo"));
    let lights = Align2::RIGHT_CENTER.align_size_within_rect(vec2(72.0, 21.0) * body.scale, brow);
    leds(ui, lights, view.leds);
    painter.rect_filled(body.glass, 5.0 * body.scale, GLASS);
    describe(ui, body.glass, Role::Image, &say!("window-lcd"), spoken);
    lcd_pixels(
        painter,
        body.glass.shrink(2.0 * body.scale),
        &view.lcd,
        [Lcd::WIDTH, Lcd::HEIGHT],
        |_| PIXEL,
    );
}

/// A grille, with waves beside it while it sounds.
fn speaker(ui: &mut Ui, body: &Body, is_sounding: bool) {
    let rect = body.around(body.speaker, Vec2::splat(44.0));
    picture(ui, rect, &say!("window-speaker", sounding = is_sounding));
    let sketch = Sketch::new(ui.painter(), rect);
    let colour = if is_sounding { RED } else { shade(CASE, -0.35) };
    sketch.disc([0.0, 0.0], 0.16, colour);
    for hole in 0..6u8 {
        let way = Vec2::angled((60.0 * f32::from(hole)).to_radians());
        sketch.disc((way * 0.6).into(), 0.16, colour);
    }
    for radius in [1.15, 1.55].into_iter().filter(|_| is_sounding) {
        sketch.arc([0.0, 0.0], radius, [-28.0, 28.0], 0.14, RED);
        sketch.arc([0.0, 0.0], radius, [152.0, 208.0], 0.14, RED);
    }
}

fn cross(painter: &Painter, body: &Body) {
    for (drop, colour) in [(4.0, shade(RUBBER, -0.5)), (0.0, RUBBER)] {
        let centre = body.cross + vec2(0.0, drop * body.scale);
        for span in [vec2(3.0, 1.0), vec2(1.0, 3.0)] {
            painter.rect_filled(body.around(centre, ARROW * span), 10.0 * body.scale, colour);
        }
    }
    painter.circle_filled(body.cross, 11.0 * body.scale, shade(RUBBER, -0.25));
}

fn arrow(painter: &Painter, rect: Rect, way: Vec2, is_down: bool) {
    let sketch = Sketch::new(painter, rect);
    if is_down {
        sketch.block([-1.0, -1.0], [1.0, 1.0], 0.4, shade(RUBBER, -0.45));
    }
    let corners = [way * 0.4, way.rot90() * 0.42 - way * 0.25, way.rot90() * -0.42 - way * 0.25];
    sketch.polygon(&corners.map(Into::into), if is_down { CASE } else { MIST });
}

fn select(ui: &mut Ui, body: &Body, rect: Rect, is_down: bool) {
    let sketch = Sketch::new(ui.painter(), rect);
    let sunk = if is_down { 0.07 } else { 0.0 };
    sketch.disc([0.0, 0.1], 1.0, shade(RED, -0.4));
    sketch.disc([0.0, sunk], 1.0, shade(RED, -2.0 * sunk));
    let face = rect.translate(vec2(0.0, sunk * rect.height() / 2.0));
    Text::new(name(Button::Select).to_uppercase(), (15.0 * body.scale).max(LEGIBLE))
        .colour(PAPER)
        .bold()
        .inscribe_centred(ui.painter(), face);
    let below = body.around(rect.center_bottom() + vec2(0.0, 32.0 * body.scale), vec2(146.0, 48.0));
    let words = Text::new(say!("window-hold-for-menu"), (14.0 * body.scale).max(LEGIBLE));
    // A very small case goes without them. The toolbar has the menu too.
    if words.fits(ui.painter(), below) {
        words.colour(INK).wrapped(ui, below, Align2::CENTER_TOP);
    }
}
