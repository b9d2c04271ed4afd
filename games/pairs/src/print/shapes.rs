//! What egui paints, as paths of a PDF, so that a picture is drawn once for screen and paper.

use egui::epaint::tessellator::path::rounded_rectangle;
use egui::epaint::{ClippedShape, ColorMode, RoundedRect};
use egui::layers::PaintList;
use egui::{Color32, Context, Id, LayerId, Order, Painter, Pos2, Rect, Shape, Stroke, Vec2};
use pdf_writer::Content;
use pdf_writer::types::LineJoinStyle;

/// Puts on `page` what `paint` paints, which may be filled shapes and lines.
pub(super) fn paint(ctx: &Context, page: &mut Content, paint: impl FnOnce(&Painter)) {
    let layer = LayerId::new(Order::Background, Id::NULL.with("printed"));
    paint(&Painter::new(ctx.clone(), layer, Rect::EVERYTHING));
    let painted: PaintList = ctx.graphics_mut(|layers| std::mem::take(layers.entry(layer)));
    for ClippedShape { shape, .. } in painted.all_entries() {
        match shape {
            Shape::Circle(it) => fill(page, &oval(it.center, Vec2::splat(it.radius)), it.fill),
            Shape::Ellipse(it) => fill(page, &oval(it.center, it.radius), it.fill),
            Shape::Rect(it) => {
                let mut corners = Vec::new();
                rounded_rectangle(&mut corners, RoundedRect::new(it.rect, it.corner_radius));
                fill(page, &corners, it.fill);
            }
            Shape::Path(it) => match it.stroke.color {
                ColorMode::Solid(colour) if it.stroke.width > 0.0 => {
                    line(page, &it.points, it.closed, Stroke::new(it.stroke.width, colour));
                }
                _ => fill(page, &it.points, it.fill),
            },
            _ => {}
        }
    }
}

pub(super) fn line(page: &mut Content, points: &[Pos2], is_closed: bool, stroke: Stroke) {
    let [red, green, blue] = rgb(stroke.color);
    page.set_stroke_rgb(red, green, blue).set_line_width(stroke.width);
    trace(page.set_line_join(LineJoinStyle::RoundJoin), points);
    if is_closed {
        page.close_path();
    }
    page.stroke();
}

fn fill(page: &mut Content, corners: &[Pos2], colour: Color32) {
    let [red, green, blue] = rgb(colour);
    trace(page.set_fill_rgb(red, green, blue), corners);
    page.fill_nonzero();
}

fn trace(page: &mut Content, points: &[Pos2]) {
    for (index, &Pos2 { x, y }) in points.iter().enumerate() {
        if index == 0 {
            page.move_to(x, y)
        } else {
            page.line_to(x, y)
        };
    }
}

fn oval(centre: Pos2, radii: Vec2) -> [Pos2; 60] {
    std::array::from_fn(|step| centre + radii * Vec2::angled((6.0 * step as f32).to_radians()))
}

fn rgb(colour: Color32) -> [f32; 3] {
    [colour.r(), colour.g(), colour.b()].map(|level| f32::from(level) / 255.0)
}
