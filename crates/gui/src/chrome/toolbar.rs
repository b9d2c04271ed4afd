//! The title, and the buttons that belong to no game.

use egui::{Align2, Context, Rect, Ui, Vec2};
use pocketcade_console::program::Switch;
use pocketcade_console::screen::Screen;
use pocketcade_console::{Change, Console};
use pocketcade_kernel::Key;
use pocketcade_ui::theme::{GAP, TARGET, least_target, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, is_held};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Dialog, Intent, Intents, Platform, View};

use crate::chooser::dialog_of;
use crate::launcher::logo;

/// Below this height, a window that is wider than tall has its toolbar down the side.
const LOW_WINDOW: f32 = 440.0;
const WIDTH_FOR_LABELS: f32 = 720.0;
const WIDTH_FOR_LOGO: f32 = 80.0;
/// The tools that leave a short toolbar, in the order in which they do. The settings never do.
const FOLDED_FIRST: [fn(&Intent) -> bool; 6] = [
    |it| matches!(it, Intent::FullScreen),
    |it| matches!(it, Intent::Change(Change::Toggle(Switch::SOUND))),
    |it| matches!(it, Intent::Change(_)),
    |it| matches!(it, Intent::Input(_)),
    |it| matches!(it, Intent::Chooser),
    |it| matches!(it, Intent::Share),
];

struct Tool {
    label: String,
    /// The word under the icon in a narrow window. A tool without one never shows its label.
    caption: Option<String>,
    icon: Icon,
    intent: Intent,
    is_lit: bool,
    /// Whether a finger must hold it.
    is_guarded: bool,
    key: Option<(egui::Key, String)>,
}

impl Tool {
    fn new(label: String, icon: Icon, intent: Intent) -> Self {
        Self { label, caption: None, icon, intent, is_lit: false, is_guarded: false, key: None }
    }

    fn caption(self, caption: String) -> Self {
        Self { caption: Some(caption), ..self }
    }

    fn key(self, key: egui::Key, action: String) -> Self {
        Self { key: Some((key, action)), ..self }
    }

    fn button(&self, has_room: bool) -> Button {
        // The language's button keeps the focus as it comes to offer another.
        let id = match self.intent {
            Intent::Change(Change::Language(_)) => String::new(),
            _ => format!("{:?}", self.intent),
        };
        let button = match &self.caption {
            Some(caption) => Button::new(&id, if has_room { &self.label } else { caption }),
            None => Button::new(&id, &self.label).shows_label(false).fill(palette().panel),
        };
        button.icon(self.icon).lit(self.is_lit)
    }

    fn show(&self, ui: &mut Ui, rect: Rect, has_room: bool, intents: &mut Intents) {
        let has_words = self.caption.is_some() && rect.height() > TARGET - 1.0;
        let button = self.button(has_room).shows_label(has_words).at(ui, rect);
        let is_pressed = if self.is_guarded { is_held(ui, &button) } else { button.clicked() };
        if is_pressed {
            intents.push(self.intent.clone());
        }
    }
}

pub(crate) struct Toolbar {
    /// The launcher has the logo in its place.
    title: Option<String>,
    home: Option<Tool>,
    tools: Vec<Tool>,
    /// Those for which it has no room, and which the settings offer instead.
    folded: Vec<Tool>,
}

impl Toolbar {
    pub(crate) fn new(console: &Console, platform: &dyn Platform) -> Self {
        let title = match console.screen() {
            Screen::Launcher(_) => None,
            Screen::Scores(_) => Some(say!("scores-title")),
            _ => Some(text(&console.output().heading())),
        };
        let is_playing = console.playback().is_none();
        let mut home = Tool::new(say!("window-home"), Icon::Home, Intent::Home)
            .key(egui::Key::Home, say!("window-home-key"));
        let on_lcd = console.game().filter(|game| game.cartridge().canvas.is_none());
        let mut tools = Vec::from_iter(title.is_none().then(|| language_tool(console)).flatten());
        if let Some(game) = on_lcd
            && game.cartridge().extension::<View>().is_some()
            && !game.program().live().needs_large_view()
        {
            tools.push(view_tool(console));
        }
        tools.extend(dialog_of(console).map(
            |Dialog { icon, title, caption, key_action, .. }| {
                Tool::new(title, icon, Intent::Chooser)
                    .caption(caption)
                    .key(egui::Key::F4, key_action)
            },
        ));
        if let Some(game) = on_lcd.filter(|_| is_playing) {
            let icon = if game.pause_prompt().is_some() { Icon::Play } else { Icon::Pause };
            let menu = Tool::new(say!("window-menu"), icon, Intent::Input(Key::Esc.into()));
            tools.push(menu.caption(say!("window-menu")));
        }
        if platform.can_share() && console.game().is_some() {
            tools.push(Tool::new(say!("window-share"), Icon::Share, Intent::Share));
        }
        // Only the LCD games have a buzzer.
        if on_lcd.is_some() || console.game().is_none() {
            tools.push(sound_tool(console, platform));
        }
        if platform.can_fill_screen() {
            let tool = Tool::new(say!("window-full-screen"), Icon::FullScreen, Intent::FullScreen);
            tools.push(tool.key(egui::Key::F11, say!("window-full-screen-key")));
        }
        let settings = Tool::new(say!("window-settings"), Icon::Gear, Intent::Settings);
        tools.push(settings.key(egui::Key::F10, say!("window-settings-key")));
        let is_guarded =
            console.game().is_some_and(|game| game.program().live().is_child_playing());
        tools.iter_mut().chain([&mut home]).for_each(|tool| tool.is_guarded = is_guarded);
        Self {
            home: Some(home).filter(|_| title.is_some() && is_playing),
            title,
            tools,
            folded: Vec::new(),
        }
    }

    /// The same with no more tools than fit `room`.
    pub(crate) fn fitted(mut self, ctx: &Context, room: Rect) -> Self {
        let length = if is_rail(room) { room.height() } else { room.width() };
        let (side, gap) = spacing(ctx);
        let places = ((length + gap) / (side + gap)) as usize;
        for is_next in FOLDED_FIRST {
            if self.tools.len() + usize::from(self.home.is_some()) > places {
                self.folded.splice(..0, self.tools.extract_if(.., |tool| is_next(&tool.intent)));
            }
        }
        self
    }

    /// A button for each tool that did not fit, and what it does.
    pub(crate) fn folded(&self) -> impl Iterator<Item = (Button, Intent)> {
        let button = |tool: &Tool| Button::new(tool.icon, &tool.label).icon(tool.icon);
        self.folded.iter().map(move |tool| (button(tool), tool.intent.clone()))
    }

    /// The keys that do what the buttons do, and what that is.
    pub(super) fn keys(&self) -> impl Iterator<Item = (egui::Key, String)> {
        self.home.iter().chain(&self.folded).chain(&self.tools).filter_map(|tool| tool.key.clone())
    }

    /// What the button that `key` stands for does, if it is there.
    pub(crate) fn intent_of(self, key: egui::Key) -> Option<Intent> {
        let mut tools = self.home.into_iter().chain(self.tools);
        tools
            .find(|tool| tool.key.as_ref().is_some_and(|(own, _)| *own == key))
            .map(|tool| tool.intent)
    }

    pub(crate) fn show(&self, ui: &mut Ui, room: &mut Rect, intents: &mut Intents) {
        let (side, gap) = spacing(ui.ctx());
        if is_rail(*room) {
            let rail = room.cut_left(side);
            let at = |top: f32| rail.with_min_y(top).with_max_y(top + side);
            if let Some(home) = &self.home {
                home.show(ui, at(rail.min.y), false, intents);
            }
            for (index, tool) in self.tools.iter().enumerate() {
                let below = (self.tools.len() - index) as f32 * (side + gap) - gap;
                tool.show(ui, at(rail.max.y - below), false, intents);
            }
            return;
        }
        let mut bar = room.cut_top(side);
        let painter = ui.painter().clone();
        let labelled: f32 = self.tools.iter().map(|it| it.button(true).width(&painter) + gap).sum();
        let has_room = bar.width() >= WIDTH_FOR_LABELS.max(labelled + side + gap);
        if let Some(home) = &self.home {
            home.show(ui, bar.cut_left(side), has_room, intents);
        }
        let width = |tool: &Tool| if has_room { tool.button(true).width(&painter) } else { side };
        let mut tools =
            bar.cut_right(self.tools.iter().map(|tool| width(tool) + gap).sum::<f32>() - gap);
        for tool in &self.tools {
            tool.show(ui, tools.with_max_x(tools.min.x + width(tool)), has_room, intents);
            tools.min.x += width(tool) + gap;
        }
        self.show_title(ui, bar.shrink2(Vec2::X * gap), has_room);
    }

    /// A title with no room is left out, and never made smaller.
    fn show_title(&self, ui: &mut Ui, room: Rect, is_large: bool) {
        let size = if is_large { 20.0 } else { 17.0 };
        match self.title.as_ref().map(|title| Text::new(title, size).bold()) {
            Some(title) if title.fits(ui.painter(), room) => {
                title.wrapped(ui, room, Align2::LEFT_CENTER);
            }
            None if room.width() >= WIDTH_FOR_LOGO => logo(ui, room),
            _ => {}
        }
    }
}

/// The side of a button, and the gap between two.
fn spacing(ctx: &Context) -> (f32, f32) {
    let side = least_target(ctx);
    (side, if side < TARGET { GAP / 2.0 } else { GAP })
}

pub(super) fn is_rail(room: Rect) -> bool {
    room.height() < LOW_WINDOW && room.width() > room.height()
}

/// Offers the next language in its own words, for someone who cannot read this one.
fn language_tool(console: &Console) -> Option<Tool> {
    let (code, name) = console.settings().next_language()?;
    Some(Tool::new(name.clone(), Icon::Globe, Intent::Change(Change::Language(code))).caption(name))
}

fn view_tool(console: &Console) -> Tool {
    let large = !console.settings().is_on(Switch::LARGE_VIEW);
    let icon = if large { Icon::Enlarge } else { Icon::Handheld };
    Tool::new(
        say!("window-view", large = large),
        icon,
        Intent::Change(Change::Toggle(Switch::LARGE_VIEW)),
    )
    .caption(say!("window-view-caption", large = large))
    .key(egui::Key::F2, say!("window-view-key", large = large))
}

fn sound_tool(console: &Console, platform: &dyn Platform) -> Tool {
    let icon = if console.settings().is_on(Switch::SOUND) { Icon::SoundOn } else { Icon::SoundOff };
    let tool = Tool::new(say!("switch-sound"), icon, Intent::Change(Change::Toggle(Switch::SOUND)))
        .key(egui::Key::F8, say!("window-sound-key"));
    Tool { is_lit: console.output().buzzer_hz() != 0 && !platform.has_sound(), ..tool }
}
