//! The toy's picture: a square with a face, which stretches as its springs do.

use std::f32::consts::TAU;

use egui::emath::Rot2;
use egui::{Color32, Painter, Pos2, Shape, Stroke, Ui, Vec2, vec2};
use pocketcade_soft_square_physics::Body;
use pocketcade_ui::theme::{GOLD, INK, PAPER, TEAL, rgb};

use super::field::Camera;
use super::point;
use crate::game::SoftSquare;
use crate::picture::marks;

/// The share of each side that a corner rounds off.
const ROUNDING: f32 = 0.12;
/// At this speed its mouth is wide open, and at this strain it has turned gold.
const FAST: f32 = 12.0;
const STRAINED: f64 = 0.7;
/// How many frames ago it was where each of its ghosts is.
const GHOSTS: [usize; 3] = [9, 6, 3];
/// How fast the face comes upright, in shares of its tilt a second.
const RIGHTING: f32 = 6.0;

/// The face tumbles with the square, and comes upright as that slows down.
#[derive(Default)]
pub(super) struct Jelly {
    /// The angle of the face on the square.
    roll: f32,
}

/// The four corners, clockwise on the screen, and how the face lies between them.
#[derive(Clone, Copy)]
struct Skin {
    corners: [Pos2; 4],
    roll: Rot2,
}

impl Jelly {
    pub(super) fn show(&mut self, ui: &Ui, camera: Camera, game: &SoftSquare) {
        let painter = &ui.painter_at(camera.rect);
        let (body, scale) = (game.world.body, camera.view.scaling);
        let [frame, ground, ..] = marks(&game.world);
        let inside = camera.rect.shrink(ground.corner[0] * scale);
        painter.rect_filled(camera.rect, 24.0 * scale, rgb(frame.rgb));
        painter.rect_filled(inside, 8.0 * scale, rgb(ground.rgb));

        let skin = |body: &Body| {
            let order = if game.world.is_turned { [0, 3, 2, 1] } else { [0, 1, 2, 3] };
            let corners = order.map(|index| camera.place(body.positions[index]));
            Skin { corners, roll: Rot2::from_angle(self.roll) }
        };
        for then in GHOSTS.into_iter().filter_map(|ago| game.timeline.past().rev().nth(ago)) {
            let outline = skin(&then.body).outline();
            painter.add(Shape::convex_polygon(outline, TEAL.gamma_multiply(0.1), Stroke::NONE));
        }
        let skin = skin(&body);
        let strains = body.springs().map(|spring| (spring.stretch() / spring.rest).abs());
        let strain = (strains.into_iter().fold(0.0, f64::max) / STRAINED).min(1.0).powi(2) as f32;
        let flesh = TEAL.lerp_to_gamma(GOLD, strain);
        let rind = Stroke::new(5.0 * scale, flesh.lerp_to_gamma(PAPER, 0.5));
        painter.add(Shape::convex_polygon(skin.outline(), flesh, rind));

        let velocity = point(game.world.turned(body.velocity())).to_vec2() / FAST;
        // It looks at the pointer, or else the way that it flies.
        let to_pointer = |at| (at - skin.at(Vec2::ZERO)) / (100.0 * scale);
        let gaze = ui.ctx().pointer_hover_pos().map_or(velocity, to_pointer);
        let thrill = velocity.length().min(1.0);
        skin.face(painter, gaze / gaze.length().max(1.0), thrill);
        let seconds = ui.input(|input| input.stable_dt).min(0.1);
        let righted = self.roll - skin.across().angle() * RIGHTING * seconds * (1.0 - thrill);
        self.roll = righted % TAU;

        if let Some(hand) = game.hand {
            let ends = [body.held_point(hand.grip), hand.target].map(|end| camera.place(end));
            painter.line_segment(ends, Stroke::new(4.0 * scale, GOLD));
            painter.circle_filled(ends[1], 9.0 * scale, GOLD);
        }
    }
}

impl Skin {
    /// The point that is `way` from the middle, where the sides are at −1 and 1.
    fn at(self, way: Vec2) -> Pos2 {
        let ([a, b, c, d], share) = (self.corners, (self.roll * way + Vec2::ONE) / 2.0);
        a.lerp(b, share.x).lerp(d.lerp(c, share.x), share.y)
    }

    /// The way from the middle of the face to its right edge.
    fn across(self) -> Vec2 {
        self.at(Vec2::X) - self.at(Vec2::ZERO)
    }

    fn outline(self) -> Vec<Pos2> {
        let bend = |index: usize| {
            let [before, corner, after] = [3, 0, 1].map(|on| self.corners[(index + on) % 4]);
            let [from, to] = [before, after].map(|other| corner.lerp(other, ROUNDING));
            [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|t| from.lerp(corner, t).lerp(corner.lerp(to, t), t))
        };
        (0..4).flat_map(bend).collect()
    }

    /// Part of an ellipse on the skin, from its right through its bottom for this share of a turn.
    fn arc(self, centre: Vec2, radii: Vec2, turn: f32) -> Vec<Pos2> {
        let angle = |step: u8| turn * TAU * (f32::from(step) + 0.5) / 20.0;
        (0..20).map(|step| self.at(centre + radii * Vec2::angled(angle(step)))).collect()
    }

    /// `gaze` is at most 1 long, and `thrill` is from 0 to 1.
    fn face(self, painter: &Painter, gaze: Vec2, thrill: f32) {
        let fill = |points: Vec<Pos2>, colour: Color32| {
            painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
        };
        let size = self.across().length();
        for eye in [vec2(-0.38, -0.22), vec2(0.38, -0.22)] {
            fill(self.arc(eye, vec2(0.25, 0.27 + 0.06 * thrill), 1.0), PAPER);
            painter.circle_filled(self.at(eye) + gaze * 0.1 * size, 0.125 * size, INK);
        }
        fill(self.arc(vec2(0.0, 0.27), vec2(0.34 - 0.1 * thrill, 0.2 + 0.28 * thrill), 0.5), INK);
    }
}
