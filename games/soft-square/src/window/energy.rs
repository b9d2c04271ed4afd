//! Where the energy is: bars for now, and a graph of the last seconds.

use egui::accesskit::Role;
use egui::{Align2, Color32, Rect, Ui, vec2};
use pocketcade_ui::instruments::{Curve, Graph};
use pocketcade_ui::theme::{GAP, RADIUS, TEAL, palette};
use pocketcade_ui::widgets::{Cut, Text, describe};
use pocketcade_ui::words::{say, text};
use pocketcade_words::{Argument, Message};

use crate::game::SoftSquare;
use crate::world::World;

const FRAMES_SHOWN: usize = 360;
/// After a rewind, this many of them may lie ahead.
const FRAMES_AHEAD: usize = 90;
/// The size of its text, outside a presentation.
pub(super) const TEXT_SIZE: f32 = 13.0;
/// The height for six bars, one below another, and a graph.
pub(super) const HEIGHT: f32 = 280.0;
/// The widths of a bar's name and of its figure, in units of the text's size.
const NAME: f32 = 6.3;
const FIGURE: f32 = 3.1;

/// What `lab-energy-kind` calls it, a colour, and how to read the amount.
type Kind = (&'static str, fn() -> Color32, fn(&World) -> f64);

/// From the bottom of the graph up. The top of the pile is the total.
const PILE: [Kind; 4] = [
    ("gravity", || palette().blue, |world| world.energy().gravity),
    ("spring", || palette().red, |world| world.energy().spring),
    // Lighter than its neighbours in the pile, in either theme.
    ("kinetic", || palette().teal.lerp_to_gamma(TEAL, 0.38), |world| world.energy().kinetic),
    ("lost", || palette().grey, |world| world.lost_and_added_in_all().0),
];
const TOTAL: Kind =
    ("total", || palette().text, |world| PILE.iter().map(|kind| kind.2(world)).sum());
const ADDED: Kind = ("added", || palette().accent, |world| world.lost_and_added_in_all().1);

pub(super) fn show(ui: &mut Ui, room: Rect, game: &SoftSquare, text_size: f32) {
    ui.painter().rect_filled(room, RADIUS, palette().panel);
    let mut room = room.shrink(GAP);
    let (now, timeline) = (game.shown(), &game.timeline);
    let ahead = timeline.future().take(FRAMES_AHEAD);
    let behind = timeline.past().rev().take(FRAMES_SHOWN - ahead.len()).rev();
    let worlds: Vec<_> = behind.chain([&game.world]).chain(ahead).collect();
    let peak = worlds.iter().map(|&world| TOTAL.2(world)).fold(1.0, f64::max);

    let height = 1.3 * text_size;
    let fits_two = room.width() > 2.0 * (NAME + FIGURE) * text_size;
    let columns = if fits_two && room.height() < 15.0 * height { 2 } else { 1 };
    let rows = 6 / columns;
    let bars = room.cut_top(rows as f32 * (height + GAP / 2.0));
    let pointed =
        (room.height() > 2.0 * height).then(|| graph(ui, room, &worlds, now.age, text_size));
    let read = pointed.flatten().unwrap_or(&now);
    let [gravity, spring, kinetic, lost] = PILE;
    for (index, kind) in [kinetic, spring, gravity, lost, TOTAL, ADDED].into_iter().enumerate() {
        let cell = bars.piece(columns, rows, index).shrink2(vec2(GAP / 2.0, 0.0));
        bar(ui, cell.with_max_y(cell.min.y + height), kind, read, peak, text_size);
    }
}

fn bar(ui: &mut Ui, mut room: Rect, (name, colour, read): Kind, now: &World, peak: f64, size: f32) {
    let (kind, amount) = match (name, read(now)) {
        ("added", amount) if amount < -0.05 => ("taken", -amount),
        other => other,
    };
    let name = say!("lab-energy-kind", kind = kind);
    // Rounding first keeps a hair below zero from showing as -0.0.
    let figure = Argument::decimal((amount * 10.0).round() / 10.0 + 0.0, 1);
    let figure = text(&Message::verbatim(figure));
    describe(ui, room, Role::Meter, &name, &figure);
    let (painter, ink) = (ui.painter(), colour().lerp_to_gamma(palette().text, 0.3));
    let (name, figure) = (Text::new(name, size).colour(ink), Text::new(figure, size));
    // Where little would be left of the bar between them, it underlines them.
    let trough = if room.width() < (NAME + FIGURE + 6.0) * size {
        let words = room.translate(vec2(0.0, -2.0));
        let end = figure.inscribe(painter, words, Align2::RIGHT_CENTER).min.x - GAP;
        name.inscribe(painter, words.with_max_x(end), Align2::LEFT_CENTER);
        Rect::from_x_y_ranges(room.x_range(), room.max.y - 2.0..=room.max.y + 2.0)
    } else {
        name.inscribe(painter, room.cut_left(NAME * size), Align2::RIGHT_CENTER);
        figure.inscribe(painter, room.cut_right(FIGURE * size), Align2::LEFT_CENTER);
        room.shrink2(vec2(0.0, 2.0))
    };
    let length = trough.width() * (amount.abs() / peak).min(1.0) as f32;
    painter.rect_filled(trough, 2.0, palette().background);
    painter.rect_filled(trough.with_max_x(trough.min.x + length), 2.0, colour());
}

/// Returns the instant that is pointed at.
fn graph<'a>(
    ui: &mut Ui,
    room: Rect,
    worlds: &[&'a World],
    now: u64,
    text_size: f32,
) -> Option<&'a World> {
    let first = worlds.first()?.age as f64;
    let graph = Graph {
        id: "energy",
        name: say!("lab-graph"),
        times: first..=first + FRAMES_SHOWN as f64,
        now: (worlds.last()?.age > now).then_some(now as f64),
        curves: curves(worlds),
        text_size,
    };
    let pointed = graph.show(ui, room);
    if worlds.len() == 1 {
        let text = Text::new(say!("lab-graph-empty"), text_size).dim();
        let inside =
            room.with_min_x(room.min.x + 2.5 * text_size).with_max_y(room.max.y - 1.5 * text_size);
        text.wrapped(ui, inside, Align2::CENTER_CENTER);
    }
    worlds.get((pointed? - first).round() as usize).copied()
}

fn curves(worlds: &[&World]) -> Vec<Curve> {
    let curve = |(_, colour, _): Kind, sum: &[Kind]| {
        let point = |world: &&World| [world.age as f64, sum.iter().map(|kind| kind.2(world)).sum()];
        Curve::new(worlds.iter().map(point).collect(), colour())
    };
    let layer =
        |(layer, kind)| Curve { width: 0.0, is_filled: true, ..curve(kind, &PILE[..=layer]) };
    let mut curves: Vec<_> = PILE.into_iter().enumerate().rev().map(layer).collect();
    curves.push(curve(TOTAL, &[TOTAL]));
    if worlds.iter().any(|world| ADDED.2(world).abs() > 1e-6) {
        curves.push(Curve { width: 2.5, ..curve(ADDED, &[ADDED]) });
    }
    curves
}
