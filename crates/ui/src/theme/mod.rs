//! Colours and sizes.

mod colours;

use egui::style::{ScrollAnimation, ScrollStyle};
use egui::{
    Context, CornerRadius, FontId, Stroke, TextStyle, Theme, ThemePreference, Ui, Vec2, Visuals,
    vec2,
};

pub use self::colours::{
    CORAL, GOLD, INK, MIST, PAPER, Palette, TEAL, ink_on, palette, rgb, shade,
};

/// The least width and height of anything that a finger must hit.
pub const TARGET: f32 = 44.0;
pub const GAP: f32 = 6.0;
/// A phone leaves less width than this only under large text.
pub const NARROW: f32 = 300.0;
pub const RADIUS: f32 = 10.0;

/// The least side of a button that is still [`TARGET`] on the screen. Large text and a browser's
/// zoom magnify the points, and a phone then has too few of them for rows of usual buttons.
pub fn least_target(ctx: &Context) -> f32 {
    const SMALLEST_PHONE: f32 = 320.0;
    TARGET * (ctx.content_rect().size().min_elem() / SMALLEST_PHONE).clamp(0.7, 1.0)
}

pub fn install(ctx: &Context) {
    #[cfg(target_arch = "wasm32")]
    ctx.set_fonts(page_fonts());
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A child's slow tap, or a tap across slow frames, still presses a button.
        options.input_options.max_click_duration = f64::INFINITY;
        // What was typed is then taken a frame before the click that follows it.
        options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Presses;
    });
    ctx.all_styles_mut(|style| {
        for (text, size) in [
            (TextStyle::Small, 12.0),
            (TextStyle::Body, 15.0),
            (TextStyle::Button, 15.0),
            (TextStyle::Heading, 22.0),
        ] {
            style.text_styles.insert(text, FontId::proportional(size));
        }
        style.animation_time = 0.0;
        style.scroll_animation = ScrollAnimation::none();
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = Vec2::splat(GAP);
        style.spacing.button_padding = vec2(10.0, 6.0);
        // A bar that is always there shows that there is more.
        style.spacing.scroll = ScrollStyle {
            dormant_background_opacity: 0.0,
            dormant_handle_opacity: 0.6,
            foreground_color: true,
            floating_width: 3.0,
            ..ScrollStyle::thin()
        };
        style.spacing.scroll.fade.strength = 0.0;
        // Widgets stand where their rectangles are cut, and the painter rounds them to pixels.
        #[cfg(debug_assertions)]
        {
            style.debug.show_unaligned = false;
        }
    });
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| colour(&mut style.visuals, Palette::of(theme)));
    }
}

/// Begins a frame in the `chosen` theme. Where the system names none, its own is the dark one.
pub fn follow(ui: &mut Ui, chosen: ThemePreference) {
    let ctx = ui.ctx().clone();
    ctx.set_theme(chosen);
    ui.set_style(ctx.global_style());
    colours::set(ctx.theme());
}

fn colour(visuals: &mut Visuals, palette: &Palette) {
    let &Palette { background, panel, button, text, dim_text, teal, grey, .. } = palette;
    // egui thins dark text on a light ground, and the one bundled font is thin already.
    visuals.text_options = Visuals::dark().text_options;
    (visuals.panel_fill, visuals.window_fill) = (background, panel);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (background, panel);
    visuals.window_stroke = Stroke::new(1.0, grey);
    visuals.weak_text_color = Some(dim_text);
    visuals.selection.bg_fill = panel.lerp_to_gamma(teal, 0.4);
    visuals.selection.stroke = Stroke::new(1.5, text);
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = button;
    // The edge of a text box.
    widgets.inactive.bg_stroke = Stroke::new(1.0, grey);
    for (widget, fill) in [
        (&mut widgets.noninteractive, panel),
        (&mut widgets.inactive, button),
        (&mut widgets.hovered, button.lerp_to_gamma(text, 0.12)),
        (&mut widgets.active, button.lerp_to_gamma(text, 0.24)),
        (&mut widgets.open, button),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke.color) = (fill, fill, text);
        widget.corner_radius = CornerRadius::same(6);
    }
}

/// The page does without egui's monospace font, which is 148 KB of download for one text box.
#[cfg(target_arch = "wasm32")]
fn page_fonts() -> egui::FontDefinitions {
    const NAME: &str = "Ubuntu-Light";
    let mut fonts = egui::FontDefinitions::empty();
    let font = egui::FontData::from_static(epaint_default_fonts::UBUNTU_LIGHT);
    fonts.font_data.insert(NAME.into(), font.into());
    for family in [egui::FontFamily::Proportional, egui::FontFamily::Monospace] {
        fonts.families.insert(family, vec![NAME.into()]);
    }
    fonts
}
