//! The logo, and a picture for each game and saved round.

use egui::{Mesh, Painter, Rect, Ui, Vec2};
use pocketcade_console::Cartridge;
use pocketcade_console::program::{Mark, Picture, Program};
use pocketcade_kernel::{Lcd, text};
use pocketcade_ui::theme::{CORAL, GOLD, INK, PAPER, palette, rgb, shade};
use pocketcade_ui::widgets::{self, Sketch, lcd_pixels};
use pocketcade_ui::words::say;
use pocketcade_ui::{Thumbnail, View};

/// "POCKETCADE" in the LCD's own letters, at the left of `room`.
pub(crate) fn logo(ui: &mut Ui, room: Rect) {
    const HEIGHT: u8 = 7;
    let mut lcd = Lcd::new();
    lcd.say(0, 0).text(text!("POCKETCADE"));
    let is_inked = |x: u8| (0..HEIGHT).any(|y| lcd.is_dark(x, y));
    let width = (0..Lcd::WIDTH).rfind(|&x| is_inked(x)).map_or(1, |x| x + 1);
    let colour_at = |x: u8| match (0..x).filter(|&x| is_inked(x) && !is_inked(x + 1)).count() {
        ..6 => palette().text,
        letter => [palette().red, palette().accent, palette().teal, palette().red][letter % 4],
    };
    let room = room.with_max_x(room.max.x.min(room.min.x + 4.0 * f32::from(width) + 1.0));
    widgets::picture(ui, room, &say!("window-logo"));
    lcd_pixels(ui.painter(), room, &lcd, [width, HEIGHT], colour_at);
}

/// Paints the picture of `game`, or of one of its saved rounds, in a square.
pub(super) fn picture(
    painter: &Painter,
    rect: Rect,
    game: &Cartridge,
    round: Option<&dyn Program>,
) {
    let sketch = Sketch::new(painter, rect);
    if let Some((round, Thumbnail(paint))) = round.zip(game.extension()) {
        paint(sketch, round);
    } else if let Some((round, canvas)) = round.zip(game.canvas)
        && let Picture::Drawing(marks) = round.picture()
    {
        miniature(painter, rect, canvas, &marks);
    } else {
        game.extension::<View>().map_or(any_game as fn(Sketch<'_>), |view| view.art)(sketch);
    }
}

/// A drawing on its first colour. One mesh keeps its thousands of thin marks cheap and unblurred.
fn miniature(painter: &Painter, rect: Rect, canvas: [u16; 2], marks: &[Mark]) {
    let canvas = Vec2::from(canvas.map(f32::from));
    let scale = (rect.size() / canvas).min_elem();
    let (origin, mut mesh) = (rect.center() - canvas * scale / 2.0, Mesh::default());
    painter.rect_filled(rect, 0.07 * rect.width(), marks.first().map_or(PAPER, |it| rgb(it.rgb)));
    for mark in marks {
        let corner = origin + Vec2::from(mark.corner) * scale;
        let place = Rect::from_min_size(corner, Vec2::from(mark.size) * scale).intersect(rect);
        if place.is_positive() {
            mesh.add_colored_rect(place, rgb(mark.rgb));
        }
    }
    painter.add(mesh);
}

/// A small handheld, for a game that has no picture of its own.
fn any_game(sketch: Sketch<'_>) {
    sketch.block([-1.0, -1.0], [1.0, 1.0], 0.14, GOLD);
    sketch.block([-0.75, -0.75], [0.75, 0.1], 0.06, INK);
    sketch.line(&[[-0.65, 0.55], [-0.15, 0.55]], 0.16, INK);
    sketch.line(&[[-0.4, 0.3], [-0.4, 0.8]], 0.16, INK);
    sketch.disc([0.45, 0.55], 0.22, CORAL);
}

/// A leaf of a calendar with a star, for what is offered today.
pub(super) fn calendar(painter: &Painter, rect: Rect) {
    let sketch = Sketch::new(painter, rect);
    sketch.block([-1.0, -1.0], [1.0, 1.0], 0.14, CORAL);
    sketch.block([-0.88, -0.48], [0.88, 0.88], 0.08, PAPER);
    for x in [-0.45, 0.45] {
        sketch.disc([x, -0.74], 0.1, INK);
    }
    sketch.star([0.0, 0.25], 0.56, shade(GOLD, -0.12));
}
