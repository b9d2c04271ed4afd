//! A scene as a drawing, for PNG and GIF: each shape is a run of pixels in each row.

use pocketcade_bodies::{Vector, World};
use pocketcade_console::program::Mark;

use crate::figures::{self, Figure, Rgb};

pub(super) const CANVAS: [u16; 2] = [960, 540];
const WALL: Rgb = [38, 41, 74];
const PAPER: Rgb = [253, 250, 241];
const GRID: Rgb = [228, 226, 220];
/// The width of a thin line, in pixels.
const PEN: f64 = 2.0;

struct Sheet {
    marks: Vec<Mark>,
    /// Pixels a metre, and where the room's bottom left is.
    scale: f64,
    origin: Vector,
}

pub(super) fn marks(world: &World) -> Vec<Mark> {
    let (scene, [width, height]) = (world.scene(), CANVAS.map(f64::from));
    let room = scene.room;
    let scale = ((width - 16.0) / room.x).min((height - 16.0) / room.y);
    let origin = Vector::new(width - room.x * scale, height + room.y * scale) * 0.5;
    let mut sheet = Sheet { marks: Vec::new(), scale, origin };

    if figures::is_space(scene) {
        sheet.block([0.0, 0.0], [width, height], figures::SPACE);
        for ([x, y], rgb) in figures::stars() {
            sheet.block([x * width, y * height], [PEN, PEN], rgb);
        }
    } else {
        sheet.block([0.0, 0.0], [width, height], PAPER);
        sheet.grid();
    }
    for figure in figures::drawing(world, PEN / scale) {
        match figure {
            Figure::Area { corners, fill } => sheet.polygon(&corners, fill),
            Figure::Disc { centre, radius, fill } => {
                sheet.polygon(&figures::circle(centre, radius), fill)
            }
            Figure::Line { points, width, colour } => {
                points.windows(2).for_each(|ends| sheet.line(ends[0], ends[1], width, colour))
            }
            Figure::Soft { index, fill } => sheet.polygon(&world.body(index).outline(), fill),
            Figure::Label { .. } => {}
        }
    }
    // The walls come last, since fixed bodies may reach into them.
    let sides = [[width, origin.y - room.y * scale], [origin.x, height]];
    for size in sides.into_iter().filter(|_| scene.walls) {
        sheet.block([0.0, 0.0], size, WALL);
        sheet.block([width - size[0], height - size[1]], size, WALL);
    }
    sheet.marks
}

impl Sheet {
    fn block(&mut self, corner: [f64; 2], size: [f64; 2], rgb: Rgb) {
        let [corner, size] = [corner, size].map(|pair| pair.map(|pixels| pixels as f32));
        self.marks.push(Mark::block(corner, size, rgb));
    }

    /// Its lines are a power of ten metres apart.
    fn grid(&mut self) {
        let [width, height] = CANVAS.map(f64::from);
        let step = self.scale * libm::pow(10.0, libm::ceil(libm::log10(16.0 / self.scale)));
        for offset in (0..=(width / step) as u8).map(|count| f64::from(count) * step) {
            self.block([self.origin.x % step + offset, 0.0], [1.0, height], GRID);
            self.block([0.0, self.origin.y % step + offset], [width, 1.0], GRID);
        }
    }

    fn line(&mut self, from: Vector, to: Vector, width: f64, rgb: Rgb) {
        let along = (to - from).direction_and_length().0 * (width.max(1.0 / self.scale) / 2.0);
        let (from, to, aside) = (from - along * 0.5, to + along * 0.5, along.perp());
        self.polygon(&[from + aside, from - aside, to - aside, to + aside], rgb);
    }

    fn polygon(&mut self, corners: &[Vector], rgb: Rgb) {
        let pixel = |at: &Vector| self.origin + Vector::new(at.x, -at.y) * self.scale;
        let corners: Vec<_> = corners.iter().map(pixel).collect();
        let heights = corners.iter().map(|corner| corner.y);
        let (top, bottom) =
            heights.fold((f64::MAX, 0.0), |(low, high), y| (y.min(low), y.max(high)));
        let mut crossings = Vec::new();
        for row in (top as u16..=(bottom as u16).min(CANVAS[1])).map(f64::from) {
            let (y, sides) = (row + 0.5, corners.iter().zip(corners.iter().cycle().skip(1)));
            let crossed = sides.filter(|(a, b)| (a.y > y) != (b.y > y));
            crossings.clear();
            crossings.extend(crossed.map(|(a, b)| {
                (a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)).round().clamp(-1.0, CANVAS[0].into())
            }));
            crossings.sort_unstable_by(f64::total_cmp);
            for [from, to] in crossings.as_chunks().0 {
                self.block([*from, row], [(to - from).max(1.0), 1.0], rgb);
            }
        }
    }
}
