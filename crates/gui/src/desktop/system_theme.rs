//! The theme of a desktop on X11 or Wayland, which winit does not report.

use std::process::{Command, Stdio};
use std::sync::Arc;
use std::thread;

use egui::{Context, Event, Theme};

const QUESTION: [&str; 8] = [
    "--session",
    "--print-reply=literal",
    "--reply-timeout=2000",
    "--dest=org.freedesktop.portal.Desktop",
    "/org/freedesktop/portal/desktop",
    "org.freedesktop.portal.Settings.Read",
    "string:org.freedesktop.appearance",
    "string:color-scheme",
];

/// Asks the desktop's portal now, and whenever the player comes back to the window.
pub(super) fn follow(ctx: &Context) {
    // Without an address, dbus-send would start a bus of its own.
    if std::env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some() {
        ask(ctx);
        let on_return = |ui: &mut egui::Ui| {
            if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
                ask(ui.ctx());
            }
        };
        ctx.on_begin_pass("the desktop's theme", Arc::new(on_return));
    }
}

fn ask(ctx: &Context) {
    let ctx = ctx.clone();
    let run = move || {
        let reply = Command::new("dbus-send").args(QUESTION).stdin(Stdio::null()).output().ok()?;
        let theme = theme_in(&String::from_utf8_lossy(&reply.stdout))?;
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
        Some(())
    };
    drop(thread::Builder::new().name("desktop theme".into()).spawn(run));
}

fn theme_in(reply: &str) -> Option<Theme> {
    match reply.split_whitespace().last()? {
        "1" => Some(Theme::Dark),
        // 0 is no preference, which is what GNOME says of its light style.
        "0" | "2" => Some(Theme::Light),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portals_reply_names_a_theme() {
        let reply =
            |scheme| theme_in(&format!("   variant       variant          uint32 {scheme}\n"));
        let (light, dark) = (Some(Theme::Light), Some(Theme::Dark));
        assert_eq!([0, 1, 2, 3].map(reply), [light, dark, light, None]);
        assert_eq!(theme_in(""), None);
    }
}
