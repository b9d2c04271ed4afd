//! The links of a chain, from note to note.

use egui::emath::Rot2;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke};
use pocketcade_sudoku_solver::{Arrow, Candidate};

const STRONG: Color32 = Color32::from_rgb(20, 70, 200);
const WEAK: Color32 = Color32::from_rgb(170, 40, 130);
/// How far an arrow bends, as a share of its length, so that those along one line stay apart.
const BEND: f32 = 0.12;
const PIECES: u8 = 12;

/// A solid arrow leads to a note that is forced, and a dashed one to a note that is ruled out.
/// `unit` is the width of a plain line on the board.
pub(super) fn paint(
    painter: &Painter,
    unit: f32,
    arrows: &[Arrow],
    spot_of: impl Fn(Candidate) -> Rect,
) {
    for arrow in arrows {
        let (from, to) = (spot_of(arrow.from), spot_of(arrow.to));
        let radius = to.width() / 2.0;
        let colour = if arrow.is_strong { STRONG } else { WEAK };
        let stroke = Stroke::new((radius / 4.0).clamp(1.3 * unit, 2.5 * unit), colour);
        let curve = curve(from.center(), to.center(), radius);
        if arrow.is_strong {
            painter.circle_stroke(to.center(), 1.1 * radius, stroke);
            painter.line(curve.clone(), stroke);
        } else {
            painter.extend(Shape::dashed_line(&curve, stroke, 4.0 * unit, 3.0 * unit));
        }
        if let [.., before, tip] = curve[..] {
            let back = (before - tip).normalized() * (0.9 * radius).max(6.0 * unit);
            let [left, right] = [-0.45, 0.45].map(|turn| tip + Rot2::from_angle(turn) * back);
            painter.add(Shape::convex_polygon(vec![tip, left, right], stroke.color, Stroke::NONE));
        }
    }
}

/// It starts and ends `clear` of the two notes, where there is room for that.
fn curve(from: Pos2, to: Pos2, clear: f32) -> Vec<Pos2> {
    let way = to - from;
    let trim = (clear / way.length()).min(0.3);
    let point = |piece: u8| {
        let along = trim + (1.0 - 2.0 * trim) * f32::from(piece) / f32::from(PIECES);
        from + way * along + way.rot90() * (BEND * 4.0 * along * (1.0 - along))
    };
    (0..=PIECES).map(point).collect()
}
