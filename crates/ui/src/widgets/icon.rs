//! Icons, drawn as lines since the font has none.

use egui::{Color32, Painter, Rect, Vec2};

use super::Sketch;

const WIDTH: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Home,
    Play,
    Pause,
    Back,
    Forward,
    Close,
    SoundOn,
    SoundOff,
    Share,
    FullScreen,
    Cup,
    Enlarge,
    Handheld,
    Plus,
    Minus,
    People,
    Pencil,
    Undo,
    Redo,
    Bulb,
    Tick,
    Dots,
    Tiles,
    Present,
    Download,
    Gear,
    Globe,
    Camera,
}

impl Icon {
    pub fn paint(self, painter: &Painter, room: Rect, colour: Color32) {
        let sketch = Sketch::new(painter, room);
        for line in self.lines() {
            sketch.line(line, WIDTH, colour);
        }
        let arc = |centre, radius, angles| sketch.arc(centre, radius, angles, WIDTH, colour);
        match self {
            Icon::Play => sketch.polygon(&[[-0.55, -0.8], [0.8, 0.0], [-0.55, 0.8]], colour),
            Icon::Pause => {
                sketch.block([-0.65, -0.75], [-0.18, 0.75], 0.12, colour);
                sketch.block([0.18, -0.75], [0.65, 0.75], 0.12, colour);
            }
            Icon::SoundOn | Icon::SoundOff => {
                sketch.block([-1.0, -0.35], [-0.4, 0.35], 0.1, colour);
                sketch.polygon(&[[-0.8, 0.0], [0.0, -0.85], [0.0, 0.85]], colour);
                if self == Icon::SoundOn {
                    arc([0.0, 0.0], 0.45, [-45.0, 45.0]);
                    arc([0.0, 0.0], 0.9, [-50.0, 50.0]);
                }
            }
            Icon::Share => {
                for centre in [[0.6, -0.62], [-0.6, 0.0], [0.6, 0.62]] {
                    sketch.disc(centre, 0.32, colour);
                }
            }
            Icon::Cup => {
                sketch.block([-0.55, -0.85], [0.55, -0.2], 0.05, colour);
                sketch.disc([0.0, -0.25], 0.55, colour);
                arc([-0.55, -0.35], 0.33, [90.0, 270.0]);
                arc([0.55, -0.35], 0.33, [-90.0, 90.0]);
            }
            Icon::Enlarge => arc([-0.2, -0.2], 0.66, [0.0, 360.0]),
            Icon::Handheld => {
                sketch.block([-0.4, -0.6], [0.4, 0.0], 0.05, colour);
                sketch.disc([-0.28, 0.48], 0.16, colour);
                sketch.disc([0.28, 0.48], 0.16, colour);
            }
            Icon::People => {
                for x in [-0.52, 0.52] {
                    sketch.disc([x, -0.42], 0.32, colour);
                    sketch.block([x - 0.44, 0.05], [x + 0.44, 0.75], 0.28, colour);
                }
            }
            Icon::Tiles => {
                for [x, y] in [[-0.85, -0.85], [0.12, -0.85], [-0.85, 0.12], [0.12, 0.12]] {
                    sketch.block([x, y], [x + 0.73, y + 0.73], 0.14, colour);
                }
            }
            Icon::Undo => arc([0.25, 0.2], 0.55, [-90.0, 90.0]),
            Icon::Redo => arc([-0.25, 0.2], 0.55, [90.0, 270.0]),
            Icon::Bulb => arc([0.0, -0.28], 0.6, [120.0, 420.0]),
            Icon::Gear => {
                sketch.arc([0.0, 0.0], 0.54, [0.0, 360.0], 0.36, colour);
                for tooth in 0..8u8 {
                    let way = Vec2::angled((45.0 * f32::from(tooth)).to_radians());
                    sketch.line(&[(way * 0.7).into(), (way * 0.84).into()], 0.32, colour);
                }
            }
            Icon::Camera => {
                let body = [
                    [-0.4, -0.75],
                    [0.4, -0.75],
                    [0.5, -0.5],
                    [0.95, -0.5],
                    [0.95, 0.7],
                    [-0.95, 0.7],
                    [-0.95, -0.5],
                    [-0.5, -0.5],
                    [-0.4, -0.75],
                ];
                sketch.line(&body, 0.16, colour);
                sketch.disc([0.0, 0.08], 0.34, colour);
            }
            Icon::Globe => {
                sketch.arc([0.0, 0.0], 0.9, [0.0, 360.0], 0.15, colour);
                sketch.arc([0.8, 0.0], 1.2, [132.0, 228.0], 0.12, colour);
                sketch.arc([-0.8, 0.0], 1.2, [-48.0, 48.0], 0.12, colour);
                sketch.line(&[[-0.9, 0.0], [0.9, 0.0]], 0.12, colour);
            }
            Icon::Dots => {
                [-0.7, 0.0, 0.7].into_iter().for_each(|x| sketch.disc([x, 0.0], 0.2, colour))
            }
            _ => {}
        }
    }

    fn lines(self) -> &'static [&'static [[f32; 2]]] {
        match self {
            Icon::Home => &[
                &[[-0.9, 0.0], [0.0, -0.82], [0.9, 0.0]],
                &[[-0.6, -0.2], [-0.6, 0.8], [0.6, 0.8], [0.6, -0.2]],
                &[[0.0, 0.75], [0.0, 0.3]],
            ],
            Icon::Back => &[&[[0.3, -0.65], [-0.35, 0.0], [0.3, 0.65]]],
            Icon::Forward => &[&[[-0.3, -0.65], [0.35, 0.0], [-0.3, 0.65]]],
            Icon::Close => &[&[[-0.6, -0.6], [0.6, 0.6]], &[[0.6, -0.6], [-0.6, 0.6]]],
            Icon::SoundOff => &[&[[0.35, -0.3], [0.95, 0.3]], &[[0.95, -0.3], [0.35, 0.3]]],
            Icon::Share => &[&[[0.6, -0.62], [-0.6, 0.0]], &[[-0.6, 0.0], [0.6, 0.62]]],
            Icon::FullScreen => &[
                &[[-0.8, -0.3], [-0.8, -0.8], [-0.3, -0.8]],
                &[[0.8, -0.3], [0.8, -0.8], [0.3, -0.8]],
                &[[-0.8, 0.3], [-0.8, 0.8], [-0.3, 0.8]],
                &[[0.8, 0.3], [0.8, 0.8], [0.3, 0.8]],
            ],
            Icon::Cup => &[&[[0.0, 0.2], [0.0, 0.75]], &[[-0.45, 0.8], [0.45, 0.8]]],
            Icon::Enlarge => &[
                &[[0.3, 0.3], [0.85, 0.85]],
                &[[-0.48, -0.2], [0.08, -0.2]],
                &[[-0.2, -0.48], [-0.2, 0.08]],
            ],
            Icon::Handheld => &[&[
                [0.0, -0.92],
                [0.72, -0.92],
                [0.72, 0.92],
                [-0.72, 0.92],
                [-0.72, -0.92],
                [0.0, -0.92],
            ]],
            Icon::Plus => &[&[[-0.7, 0.0], [0.7, 0.0]], &[[0.0, -0.7], [0.0, 0.7]]],
            Icon::Minus => &[&[[-0.7, 0.0], [0.7, 0.0]]],
            Icon::Pencil => &[&[
                [-0.8, 0.8],
                [-0.65, 0.22],
                [0.42, -0.85],
                [0.85, -0.42],
                [-0.22, 0.65],
                [-0.8, 0.8],
            ]],
            Icon::Undo => &[
                &[[-0.35, -0.8], [-0.8, -0.35], [-0.35, 0.1]],
                &[[-0.7, -0.35], [0.25, -0.35]],
                &[[-0.3, 0.75], [0.25, 0.75]],
            ],
            Icon::Redo => &[
                &[[0.35, -0.8], [0.8, -0.35], [0.35, 0.1]],
                &[[0.7, -0.35], [-0.25, -0.35]],
                &[[0.3, 0.75], [-0.25, 0.75]],
            ],
            Icon::Bulb => &[
                &[[-0.3, 0.24], [-0.3, 0.55], [0.3, 0.55], [0.3, 0.24]],
                &[[-0.18, 0.88], [0.18, 0.88]],
            ],
            Icon::Present => &[
                &[[-0.85, -0.75], [0.85, -0.75], [0.85, 0.35], [-0.85, 0.35], [-0.85, -0.75]],
                &[[-0.4, 0.88], [0.0, 0.4], [0.4, 0.88]],
            ],
            Icon::Download => &[
                &[[0.0, -0.85], [0.0, 0.3]],
                &[[-0.45, -0.1], [0.0, 0.35], [0.45, -0.1]],
                &[[-0.8, 0.8], [0.8, 0.8]],
            ],
            Icon::Tick => &[&[[-0.75, 0.05], [-0.25, 0.6], [0.8, -0.6]]],
            _ => &[],
        }
    }
}
