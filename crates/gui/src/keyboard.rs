//! Shares the keyboard between the game and egui's widgets.

use egui::accesskit::Action;
use egui::{Context, Event, FocusDirection, Modifiers};
use pocketcade_console::program::Chord;
use pocketcade_console::{Console, Event as ConsoleEvent};
use pocketcade_kernel::{Button, Key};
use pocketcade_ui::widgets::drop_focus;
use pocketcade_ui::{Intent, Intents, note_key};

/// Moves the keyboard from the game to the buttons on screen, and back.
const FOCUS_KEY: egui::Key = egui::Key::F9;

/// Some browsers keep these function keys for themselves, so each has a second, pressed with Alt.
const SECOND_KEYS: [(egui::Key, egui::Key); 4] = [
    (egui::Key::F4, egui::Key::N),
    (FOCUS_KEY, egui::Key::K),
    (egui::Key::F10, egui::Key::O),
    (egui::Key::F11, egui::Key::Enter),
];

/// Keys belong to the game, unless a widget has the focus. Letters and digits go to the game even
/// then, as only a text box has a use for them.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// As the last frame ended. egui drops the focus on Esc before this frame can ask.
    widget_had_focus: bool,
    text_box_had_focus: bool,
    /// The keys that are down: where each lies, and its name as it went down. egui goes by the name
    /// alone, which Shift can change before the key comes up.
    held: Vec<(egui::Key, egui::Key)>,
    /// Text does not say how it came, but the key event just before it does.
    text_is: Stroke,
    /// The digit on that key, if Shift was down.
    shifted_digit: Option<char>,
    was_used: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stroke {
    #[default]
    Press,
    Repeat,
    /// On a Mac, Alt with a letter also types one.
    Shortcut,
}

impl Keyboard {
    /// Turns this frame's keys into intents, and hides the game's keys from egui.
    pub(crate) fn read(&mut self, ctx: &Context, in_dialog: bool, intents: &mut Intents) {
        let for_game = !self.widget_had_focus && !in_dialog;
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        let letters_for_game = !in_dialog && !self.text_box_had_focus;
        if for_game {
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        events.retain(|event| match *event {
            Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                let place = physical_key.unwrap_or(key);
                self.key_down(ctx, [key, place], modifiers, for_game, intents);
                let presses_again = matches!(key, egui::Key::Enter | egui::Key::Space)
                    && self.text_is == Stroke::Repeat
                    && !ctx.text_edit_focused();
                !for_game && !presses_again && self.text_is != Stroke::Shortcut
            }
            Event::Key { key, physical_key, .. } => {
                self.held
                    .retain(|&(place, name)| physical_key.map_or(name != key, |it| it != place));
                (self.text_is, self.shifted_digit) = (Stroke::Press, None);
                !for_game
            }
            Event::Text(ref text) => {
                // The space bar has come as a key already.
                let letters = text.chars().filter(|&letter| letters_for_game && letter != ' ');
                letters.for_each(|letter| self.send_letter(letter, intents));
                std::mem::take(&mut self.text_is) != Stroke::Shortcut && !for_game
            }
            Event::WindowFocused(false) => {
                self.held.clear();
                true
            }
            Event::AccessKitActionRequest(ref request) => {
                self.was_used |= request.action == Action::Focus;
                if request.action == Action::Blur {
                    drop_focus(ctx);
                }
                true
            }
            _ => true,
        });
        ctx.input_mut(|input| input.events = events);
    }

    /// Lets a gamepad work a dialog, as the arrows and Enter do.
    pub(crate) fn press_for_gamepad(&mut self, ctx: &Context, button: Button) {
        self.was_used = true;
        let direction = match button {
            Button::Up => FocusDirection::Up,
            Button::Down => FocusDirection::Down,
            Button::Left => FocusDirection::Left,
            Button::Right => FocusDirection::Right,
            Button::Select | Button::Menu => {
                let (key, modifiers) = (egui::Key::Enter, Modifiers::NONE);
                let enter =
                    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
                return ctx.input_mut(|input| input.events.push(enter));
            }
        };
        ctx.memory_mut(|memory| memory.move_focus(direction));
    }

    pub(crate) fn end_frame(&mut self, ctx: &Context) {
        self.widget_had_focus = ctx.memory(|memory| memory.focused().is_some());
        self.text_box_had_focus = ctx.text_edit_focused();
    }

    /// Whether keys go to a widget.
    pub(crate) fn is_on_widgets(&self) -> bool {
        self.widget_had_focus
    }

    /// Whether there is known to be a keyboard, or a gamepad or screen reader that stands for one.
    pub(crate) fn was_used(&self) -> bool {
        self.was_used
    }

    fn key_down(
        &mut self,
        ctx: &Context,
        [key, place]: [egui::Key; 2],
        modifiers: Modifiers,
        for_game: bool,
        intents: &mut Intents,
    ) {
        let is_repeat = self.held.iter().any(|&(held, _)| held == place);
        if !is_repeat {
            self.held.push((place, key));
        }
        // A phone's keys on screen type into a text box, too.
        self.was_used |= !self.text_box_had_focus;
        // The key help that this brings may move the view, so it never comes during a drag.
        if !self.text_box_had_focus && !ctx.input(|it| it.pointer.any_down()) {
            note_key(ctx);
        }
        self.text_is = if is_repeat { Stroke::Repeat } else { Stroke::Press };
        self.shifted_digit = digit(place).filter(|_| modifiers.shift && !is_repeat);
        if let Some(chord) = chord(key, modifiers).filter(|_| for_game) {
            return intents.push(ConsoleEvent::Chord(chord, game_key(key)));
        }
        let has_command = modifiers.command || modifiers.ctrl;
        let seconded = SECOND_KEYS.iter().find(|&&(_, second)| second == key || second == place);
        match seconded.filter(|_| modifiers.alt && !has_command) {
            Some(&(first, _)) => {
                self.text_is = Stroke::Shortcut;
                if !is_repeat {
                    press_console_key(ctx, first, for_game, intents);
                }
            }
            None if has_command || modifiers.alt => {}
            None => match game_key(key).filter(|_| for_game) {
                Some(key) => self.send(key, intents),
                None if is_repeat => {}
                None => press_console_key(ctx, key, for_game, intents),
            },
        }
    }

    /// Where digits need Shift, they stay digits.
    fn send_letter(&mut self, letter: char, intents: &mut Intents) {
        let is_plain = letter.is_ascii_digit() || self.text_is != Stroke::Press;
        match self.shifted_digit.take().filter(|_| !is_plain).map(Key::Char) {
            Some(digit) => {
                intents.push(ConsoleEvent::Chord(Chord::Shift(digit), Some(Key::Char(letter))))
            }
            None => self.send(Key::Char(letter), intents),
        }
    }

    fn send(&self, key: Key, intents: &mut Intents) {
        match self.text_is {
            Stroke::Press => intents.push(ConsoleEvent::Press(key)),
            Stroke::Repeat => intents.push(ConsoleEvent::Repeat(key)),
            Stroke::Shortcut => {}
        }
    }
}

/// The name of `key` in the key help. In a browser that is the name of its second, if it has one.
pub(crate) fn name_of(key: egui::Key, in_browser: bool) -> String {
    let second = SECOND_KEYS.iter().find(|&&(first, _)| in_browser && first == key);
    second.map_or(key.name().into(), |(_, second)| format!("Alt+{}", second.name()))
}

/// The key that leads from the game to the buttons now.
pub(crate) fn buttons_key(console: &Console) -> egui::Key {
    if console.output().takes_tab() { FOCUS_KEY } else { egui::Key::Tab }
}

/// Gives the keyboard to the first button or, with Shift, to the last.
pub(crate) fn focus_buttons(ctx: &Context) {
    let is_backward = ctx.input(|input| input.modifiers.shift);
    let way = if is_backward { FocusDirection::Previous } else { FocusDirection::Next };
    ctx.memory_mut(|memory| memory.move_focus(way));
}

fn chord(key: egui::Key, modifiers: Modifiers) -> Option<Chord> {
    use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Y, Z};
    let is_command = (modifiers.command || modifiers.ctrl) && !modifiers.alt;
    match key {
        Z if is_command && !modifiers.shift => Some(Chord::Undo),
        Y | Z if is_command => Some(Chord::Redo),
        ArrowUp | ArrowDown | ArrowLeft | ArrowRight if modifiers.shift_only() => {
            game_key(key).map(Chord::Shift)
        }
        _ => None,
    }
}

fn digit(key: egui::Key) -> Option<char> {
    key.name().parse().ok().filter(char::is_ascii_digit)
}

fn game_key(key: egui::Key) -> Option<Key> {
    Some(match key {
        egui::Key::ArrowUp => Key::Up,
        egui::Key::ArrowDown => Key::Down,
        egui::Key::ArrowLeft => Key::Left,
        egui::Key::ArrowRight => Key::Right,
        egui::Key::Enter => Key::Enter,
        egui::Key::Escape => Key::Esc,
        egui::Key::Space => Key::Space,
        egui::Key::Tab => Key::Tab,
        egui::Key::Backspace | egui::Key::Delete => Key::Erase,
        egui::Key::Insert | egui::Key::End | egui::Key::PageUp | egui::Key::PageDown => Key::Other,
        _ => return None,
    })
}

fn press_console_key(ctx: &Context, key: egui::Key, for_game: bool, intents: &mut Intents) {
    match key {
        FOCUS_KEY if for_game => focus_buttons(ctx),
        FOCUS_KEY => drop_focus(ctx),
        egui::Key::Home if for_game => intents.push(Intent::Shortcut(key)),
        egui::Key::F2 | egui::Key::F4 | egui::Key::F8 | egui::Key::F10 | egui::Key::F11 => {
            intents.push(Intent::Shortcut(key))
        }
        _ => {}
    }
}
