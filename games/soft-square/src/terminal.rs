//! Soft Square: the playfield in Braille dots, beside the dial and the energies.

use pocketcade_console::Console;
use pocketcade_console::program::{Mark, message};
use pocketcade_tui::style::{ACCENT, FAINT, centred, nearest};
use pocketcade_words::{Argument, Message, Words};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::canvas::{Canvas, Points};
use ratatui::widgets::{Block, Padding, Paragraph};

use crate::game::SoftSquare;
use crate::options::DIAL_NOTCHES;
use crate::picture::{self, HEIGHT, WIDTH};
use crate::status;
use crate::switches::Effect;
use crate::world::ENERGIES;

const PANEL_WIDTH: u16 = 22;

pub(super) fn draw(frame: &mut Frame<'_>, area: Rect, console: &Console) {
    let Some(game) = console.playing() else { return };
    let status_rows = Constraint::Length(if console.playback().is_some() { 0 } else { 2 });
    let [area, status_area] = area.layout(&Layout::vertical([Constraint::Fill(1), status_rows]));
    let lines = status::lines(game).map(|line| Line::from(console.words().text(&line)));
    frame.render_widget(Paragraph::new(lines.to_vec()).centered(), status_area);
    // A character is about twice as high as it is wide.
    let height = area.height.min((area.width - PANEL_WIDTH) * HEIGHT / WIDTH / 2);
    let width = (u32::from(height) * 2 * u32::from(WIDTH) / u32::from(HEIGHT)) as u16;
    let widths = [Constraint::Length(width), Constraint::Fill(1)];
    let [field, panel] =
        centred(area, width + PANEL_WIDTH, height).layout(&Layout::horizontal(widths));
    playfield(frame, field, game);
    frame.render_widget(
        Paragraph::new(readings(game, console.words()))
            .block(Block::new().padding(Padding::left(2))),
        panel,
    );
}

fn playfield(frame: &mut Frame<'_>, area: Rect, game: &SoftSquare) {
    let [border, field, corners @ ..] = picture::marks(&game.shown());
    let wall = Line::from("█".repeat(area.width.into()));
    frame.render_widget(
        Paragraph::new(vec![wall; area.height.into()]).style(nearest(border.rgb)),
        area,
    );

    // A canvas has y up.
    let pixel = |&Mark { corner, size, .. }: &Mark, x: f32, y: f32| {
        (f64::from(corner[0] + x * size[0]), -f64::from(corner[1] + y * size[1]))
    };
    let [(left, top), (right, bottom)] = [pixel(&field, 0.0, 0.0), pixel(&field, 1.0, 1.0)];
    let spread = [0.2, 0.5, 0.8].into_iter().flat_map(|x| [(x, 0.2), (x, 0.5), (x, 0.8)]);
    let mut dots: Vec<_> =
        spread.flat_map(|(x, y)| corners.each_ref().map(|it| pixel(it, x, y))).collect();
    // The toy's corners are too far apart to be seen as one thing.
    let sides = game.world.body.springs().into_iter().take(if game.is_toy { 4 } else { 0 });
    for [from, to] in sides.map(|side| side.ends) {
        let along = (0..100).map(|step| from + (to - from) * (f64::from(step) / 100.0));
        dots.extend(along.map(|at| (at.x, -at.y)));
    }
    let canvas =
        Canvas::default().marker(Marker::Braille).x_bounds([left, right]).y_bounds([bottom, top]);
    let inside = area.inner(Margin::new(2, 1));
    frame.render_widget(ratatui::widgets::Clear, inside);
    frame.render_widget(
        canvas
            .background_color(nearest(field.rgb))
            .paint(|context| context.draw(&Points::new(&dots, nearest(corners[0].rgb)))),
        inside,
    );
}

fn readings(game: &SoftSquare, words: &Words) -> Vec<Line<'static>> {
    let (world, say) = (&game.world, |message| words.text(&message));
    let motion = match (game.paused, world.running) {
        (true, _) => "paused",
        (false, true) => "running",
        (false, false) => "waiting",
    };
    // Counter-clockwise is to the left.
    let notches = (-DIAL_NOTCHES..=DIAL_NOTCHES).rev();
    let dial: String = notches
        .map(|notch| match notch {
            _ if notch == world.dial => '●',
            0 => '┼',
            _ => '─',
        })
        .collect();
    let mut lines = vec![
        Line::styled(
            say(message!("terminal-square-form", soft = world.body.soft, motion = motion)),
            ACCENT,
        ),
        say(message!(
            "terminal-square-side",
            side = Argument::Decimal(world.body.side.to_string())
        ))
        .into(),
        Line::default(),
        say(message!("terminal-square-dial", notch = format!("{:+}", world.dial))).into(),
        dial.into(),
        Line::default(),
    ];
    for (effect, is_on) in Effect::ALL.into_iter().zip(world.effects) {
        let (mark, style) = if is_on { ('x', Style::new()) } else { (' ', FAINT) };
        let name = say(message!("terminal-square-part", part = effect.name()));
        lines.push(Line::styled(format!("[{mark}] {name}"), style));
    }
    lines.extend([Line::default(), Line::styled(say(message!("terminal-square-energy")), ACCENT)]);
    lines.extend(ENERGIES.into_iter().zip(world.energies()).map(|(part, value)| {
        let name = say(message!("terminal-square-part", part = part));
        format!("{name:8}{:>9}", say(Message::verbatim(Argument::decimal(value, 3)))).into()
    }));
    lines
}
