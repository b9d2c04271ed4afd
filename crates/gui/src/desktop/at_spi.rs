//! Fits the accessibility tree to the screen readers of Linux.

use egui::accesskit::{Role, TreeUpdate};

/// AT-SPI has no place for a value in words, such as what a cell holds, except in a text box.
pub(super) fn describe_values(tree: &mut TreeUpdate) {
    for (_, node) in &mut tree.nodes {
        let is_text = matches!(
            node.role(),
            Role::Label | Role::TextRun | Role::TextInput | Role::MultilineTextInput
        );
        if let Some(value) = node.value().filter(|_| !is_text).map(str::to_owned) {
            node.set_description(value);
        }
    }
}
