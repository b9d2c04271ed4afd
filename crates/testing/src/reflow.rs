//! Looks at a phone's screen at each text size, for text that is cut off, covered or made smaller.

use std::collections::BTreeMap;

use egui::accesskit::{Action, Role};
use egui::epaint::ClippedShape;
use egui::{Rect, Shape, Vec2, vec2};
use egui_kittest::kittest::NodeT;
use pocketcade_console::Change;

use crate::rig::Rig;
use crate::walks::{Walk, visit};

/// A phone, and a narrower one so tall that what scrolls is seen too, each with its text sizes.
const PHONES: [(Vec2, &[&str]); 2] =
    [(vec2(390.0, 844.0), &["100", "125", "150", "200"]), (vec2(360.0, 2400.0), &["100", "200"])];
/// Text that starts at least this large, in points, is never shrunk below it.
const LEGIBLE: f32 = 10.0;

struct Painted {
    text: String,
    rect: Rect,
    clip: Rect,
    points: f32,
}

/// The text of the last frame that nothing covers. Boards and scenes fit the width, so what is
/// written on them is left out.
fn painted(rig: &Rig) -> Vec<Painted> {
    let mut texts = Vec::new();
    for ClippedShape { clip_rect, shape, .. } in &rig.harness.output().shapes {
        collect(shape, *clip_rect, &mut texts);
    }
    let nodes = rig.harness.root().children_recursive();
    let is_picture = |role| matches!(role, Role::Grid | Role::Image | Role::Canvas);
    let pictures = nodes.filter(|it| is_picture(it.accesskit_node().role()));
    let pictures = Vec::from_iter(pictures.map(|it| it.rect()));
    texts.retain(|text| !pictures.iter().any(|it| it.contains(text.rect.center())));
    texts
}

fn collect(shape: &Shape, clip: Rect, texts: &mut Vec<Painted>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, clip, texts)),
        Shape::Rect(cover) if cover.fill.is_opaque() => {
            texts.retain(|text| !cover.rect.intersect(clip).intersects(text.rect.shrink(1.0)));
        }
        Shape::Text(shape) => {
            let (rect, galley) = (shape.visual_bounding_rect(), &shape.galley);
            let sizes = galley.job.sections.iter().map(|it| it.format.font_id.size);
            if rect.is_positive() && clip.y_range().contains(rect.center().y) {
                let (text, points) = (galley.text().to_owned(), sizes.fold(0.0, f32::max));
                texts.push(Painted { text, rect, clip, points });
            }
        }
        _ => {}
    }
}

/// What lies to the side of the window or of its own panel, or on other text.
fn misplaced(rig: &Rig, texts: &[Painted]) -> Vec<String> {
    let window = rig.harness.ctx.content_rect();
    let sticks_out = |it: Rect, of: Rect| it.min.x < of.min.x - 1.5 || it.max.x > of.max.x + 1.5;
    let nodes = rig.harness.root().children_recursive();
    let controls = nodes.filter(|it| it.accesskit_node().data().supports_action(Action::Click));
    let controls = controls.filter(|it| it.accesskit_node().label().is_some());
    let beside = controls.filter(|it| sticks_out(it.rect(), window));
    let mut faults =
        Vec::from_iter(beside.map(|it| format!("{:?} is beside", it.accesskit_node().label())));
    for (index, Painted { text, rect, clip, .. }) in texts.iter().enumerate() {
        if sticks_out(*rect, clip.intersect(window)) {
            faults.push(format!("{text:?} is cut off"));
        }
        let seen = rect.intersect(*clip).shrink(1.5);
        // Bold text is painted more than once.
        let under = texts[..index].iter().filter(|it| it.text != *text);
        let under = under.filter(|it| it.rect.intersect(it.clip).intersect(seen).is_positive());
        faults.extend(under.map(|it| format!("{text:?} lies on {:?}", it.text)));
    }
    faults
}

/// The smallest size of each text, in points.
fn sizes(texts: Vec<Painted>) -> BTreeMap<String, f32> {
    let mut sizes = BTreeMap::new();
    for Painted { text, points, .. } in texts {
        sizes.entry(text).and_modify(|least| *least = points.min(*least)).or_insert(points);
    }
    sizes
}

impl Rig {
    /// Shows the screen in `window` at each of the `settings`, and returns each fault with its setting.
    fn reflow_faults(&mut self, window: Vec2, settings: &[&str]) -> Vec<(String, String)> {
        let (mut faults, mut before) = (Vec::new(), (1.0, BTreeMap::new()));
        self.window = window;
        for setting in settings {
            self.change(Change::Preference("text-size", setting));
            self.wait(0.0, 4);
            let (zoom, texts) = (self.harness.ctx.zoom_factor(), painted(self));
            let mut found = misplaced(self, &texts);
            let now = sizes(texts);
            for (text, &points) in &now {
                let Some(&earlier) = before.1.get(text) else { continue };
                // Sizes come in steps of up to a pixel.
                if points * zoom < earlier * before.0 - 1.0 || points < LEGIBLE.min(earlier - 0.5) {
                    found.push(format!("{text:?} shrinks from {earlier} to {points} points"));
                }
            }
            faults.extend(found.into_iter().map(|it| (it, format!("{setting}% of {}", window.x))));
            before = (zoom, now);
        }
        faults
    }
}

/// Walks a phone at the largest text, and looks at each screen in both languages and at every size.
pub fn assert_large_text_reflows(walks: fn() -> Vec<Walk>) {
    let mut faults = BTreeMap::new();
    visit(walks(), PHONES[0].0, ["text-size", "200"], |rig, way| {
        for language in ["ro", "en"] {
            rig.change(Change::Language(language));
            // The walk goes on with the first.
            for (window, settings) in PHONES.into_iter().rev() {
                for (fault, setting) in rig.reflow_faults(window, settings) {
                    faults.entry(fault).or_insert_with(|| format!("{setting} at {way}"));
                }
            }
        }
    });
    let lines = Vec::from_iter(faults.iter().map(|(fault, place)| format!("{fault}: {place}")));
    assert!(lines.is_empty(), "{}", lines.join("\n"));
}
