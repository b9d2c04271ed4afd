//! A walk through the screens, for what must hold on all of them.

use egui::accesskit::{Action, Role};
use egui::{Event, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use pocketcade_console::{Change, Console};

use crate::rig::{Rig, UPRIGHT};

/// Where a walk starts, and the buttons that it presses.
pub type Walk = (Console, &'static [&'static str]);

/// Calls `check` with each screen, and the way to it. A button whose label follows a `?` is not
/// there at every size.
pub(crate) fn visit(
    walks: Vec<Walk>,
    size: Vec2,
    preference: [&str; 2],
    mut check: impl FnMut(&mut Rig, &str),
) {
    for (mut console, walk) in walks {
        console.change(Change::Preference(preference[0], preference[1]));
        let mut way = format!("{size} {preference:?} {}", console.state()["game"]);
        let mut rig = Rig::new(console, size);
        check(&mut rig, &way);
        for step in walk {
            let label = step.trim_start_matches('?');
            if label == *step || rig.harness.query_by_label(label).is_some() {
                rig.press(&[label]);
                rig.wait(0.6, 2);
                way = format!("{way}, {label}");
                check(&mut rig, &way);
            }
        }
    }
}

pub fn assert_every_button_is_reached_at_the_largest_text(walks: fn() -> Vec<Walk>) {
    for size in [UPRIGHT, vec2(1280.0, 720.0)] {
        visit(walks(), size, ["text-size", "200"], |rig, way| {
            assert_eq!(rig.harness.ctx.zoom_factor(), 2.0);
            let is_button =
                |role| matches!(role, Role::Button | Role::RadioButton | Role::Tab | Role::Slider);
            let nodes = rig.harness.root().children_recursive().map(|it| it.accesskit_node());
            let buttons = nodes.filter(|it| is_button(it.role()) && !it.is_disabled());
            let focusable = buttons.filter(|it| it.data().supports_action(Action::Focus));
            for (target_node, target_tree) in focusable.map(|it| it.locate()).collect::<Vec<_>>() {
                let (action, data) = (Action::Focus, None);
                let request =
                    egui::accesskit::ActionRequest { action, target_node, target_tree, data };
                rig.frame([Event::AccessKitActionRequest(request)]);
                rig.wait(0.1, 6);
                let ctx = &rig.harness.ctx;
                let Some(id) = ctx.memory(|memory| memory.focused()) else { continue };
                let button = ctx.read_response(id).unwrap();
                let seen = button.interact_rect.intersect(ctx.content_rect()).size();
                let needed = button.rect.size().min(Vec2::splat(40.0)) - Vec2::splat(1.0);
                assert!(seen.x > needed.x && seen.y > needed.y, "{} at {way}", button.rect);
            }
        });
    }
}
