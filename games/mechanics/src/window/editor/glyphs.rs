//! The pictures on the buttons that add things, each in an ink and an accent.

use egui::Color32;
use pocketcade_ui::widgets::Sketch;

use super::joining::Tool;
use super::parts::Part;

const LINE: f32 = 0.16;

pub(super) fn part(part: Part, sketch: Sketch<'_>, [ink, accent]: [Color32; 2]) {
    match part {
        Part::Disc => sketch.disc([0.0, 0.0], 0.7, ink),
        Part::Box => sketch.block([-0.65, -0.65], [0.65, 0.65], 0.1, ink),
        Part::Weight => {
            sketch.arc([0.0, -0.55], 0.28, [0.0, 360.0], LINE, ink);
            sketch.polygon(&[[-0.5, -0.3], [0.5, -0.3], [0.8, 0.8], [-0.8, 0.8]], ink);
        }
        Part::Pulley => {
            sketch.line(&[[-0.62, -0.2], [-0.62, 0.9]], 0.12, ink);
            sketch.line(&[[0.62, -0.2], [0.62, 0.6]], 0.12, ink);
            sketch.disc([0.0, -0.2], 0.68, ink);
            sketch.disc([0.0, -0.2], 0.24, accent);
        }
        Part::Ramp => sketch.line(&[[-1.0, -0.45], [1.0, 0.55]], 0.3, ink),
        Part::Wedge => sketch.polygon(&[[-1.0, -0.6], [1.0, 0.7], [-1.0, 0.7]], ink),
        Part::Track => {
            sketch.arc([0.3, -0.75], 1.5, [90.0, 180.0], LINE, ink);
            sketch.arc([0.4, 0.2], 0.55, [0.0, 360.0], LINE, ink);
            sketch.line(&[[0.3, 0.75], [1.2, 0.75]], LINE, ink);
        }
        Part::Cart => {
            sketch.block([-0.95, -0.5], [0.95, 0.25], 0.12, ink);
            [-0.5, 0.5].into_iter().for_each(|x| sketch.disc([x, 0.45], 0.3, ink));
        }
        Part::Jelly => {
            sketch.block([-0.85, -0.5], [0.85, 0.7], 0.5, ink);
            sketch.oval([-0.3, -0.12], [0.26, 0.14], accent);
        }
        Part::Plank => {
            sketch.line(&[[-1.1, 0.1], [1.1, -0.4]], 0.24, ink);
            sketch.polygon(&[[0.0, -0.05], [0.45, 0.75], [-0.45, 0.75]], ink);
        }
        Part::Pendulum => {
            sketch.line(&[[-0.8, -0.85], [0.4, -0.85]], LINE, ink);
            sketch.line(&[[-0.2, -0.85], [0.4, 0.5]], 0.12, ink);
            sketch.disc([0.4, 0.5], 0.38, ink);
        }
        Part::Hoop => sketch.arc([0.0, 0.0], 0.66, [0.0, 360.0], 0.2, ink),
        Part::Table => {
            sketch.line(&[[-1.0, -0.4], [1.0, -0.4]], 0.26, ink);
            [-0.65, 0.65].into_iter().for_each(|x| sketch.line(&[[x, -0.4], [x, 0.7]], 0.2, ink));
        }
    }
}

pub(super) fn tool(tool: Tool, sketch: Sketch<'_>, [ink, accent]: [Color32; 2]) {
    let ends = [[-0.95, -0.35], [0.95, -0.35]];
    let pins: &[_] = match tool {
        Tool::Rope => {
            sketch.arc([0.0, -0.52], 0.97, [10.0, 170.0], LINE, ink);
            &ends
        }
        Tool::Spring => {
            let coil = [-0.6, -0.45, -0.15, 0.15, 0.45, 0.6]
                .into_iter()
                .zip([0.0, -0.5, 0.5, -0.5, 0.5, 0.0]);
            let line: Vec<_> = [(-1.0, 0.0)]
                .into_iter()
                .chain(coil)
                .chain([(1.0, 0.0)])
                .map(<[f32; 2]>::from)
                .collect();
            sketch.line(&line, 0.13, ink);
            &[[-1.0, 0.0], [1.0, 0.0]]
        }
        Tool::Rod => {
            sketch.line(&[[-0.8, 0.5], [0.8, -0.5]], 0.22, ink);
            &[[-0.8, 0.5], [0.8, -0.5]]
        }
        Tool::Hinge => {
            sketch.line(&[[-0.9, 0.6], [0.0, -0.4], [0.9, 0.6]], 0.36, ink);
            &[[0.0, -0.4]]
        }
    };
    for &pin in pins {
        sketch.disc(pin, 0.3, ink);
        sketch.disc(pin, 0.18, accent);
    }
}
