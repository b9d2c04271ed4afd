//! Mechanics: the room in Braille dots, beside the sliders, the predictions and the energies.

use pocketcade_bodies::{Vector, World};
use pocketcade_console::Console;
use pocketcade_console::program::message;
use pocketcade_tui::style::{ACCENT, ALARM, CHOSEN, FAINT, PAGE, centred, nearest};
use pocketcade_words::{Message, Words};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::canvas::{self, Canvas};
use ratatui::widgets::{Block, Padding, Paragraph, Wrap};

use crate::cartridge::HIDE_ANSWER;
use crate::figures;
use crate::game::Mechanics;
use crate::quantity::Quantity;
use crate::words::{clock, figure, setting};

const PANEL_WIDTH: u16 = 30;

pub(super) fn draw(frame: &mut Frame<'_>, area: Rect, console: &Console) {
    let Some(game) = console.playing::<Mechanics>() else { return };
    let (words, lesson) = (console.words(), &game.setup.lesson);
    let [area, panel] =
        area.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(PANEL_WIDTH)]));
    let task = game.homework.as_ref().map(|it| words.text(&Message::sentences(it.task())));
    let heading = Constraint::Length(if task.is_some() { 6 } else { 3 });
    let [question, field] = area.layout(&Layout::vertical([heading, Constraint::Fill(1)]));
    let said = match (game.status(), &lesson.question) {
        (Some(status), _) => Line::styled(words.text(&status), ALARM),
        (None, asked) => asked.as_ref().map(|asked| words.text(asked)).unwrap_or_default().into(),
    };
    let mut lines = vec![Line::styled(words.text(&lesson.title), ACCENT), said];
    lines.extend(task.map(Line::from));
    frame.render_widget(Paragraph::new(lines).centered().wrap(Wrap { trim: true }), question);
    room(frame, field, game.world());
    let readings = readings(game, words, console.settings().is_on(HIDE_ANSWER));
    let padded = Block::new().padding(Padding::horizontal(1));
    frame.render_widget(Paragraph::new(readings).wrap(Wrap { trim: false }).block(padded), panel);
}

fn room(frame: &mut Frame<'_>, area: Rect, world: &World) {
    let size = world.scene().room;
    // A character is about twice as high as it is wide.
    let scale = (f64::from(area.width - 2) / size.x).min(2.0 * f64::from(area.height - 2) / size.y);
    let area = centred(area, (size.x * scale) as u16 + 2, (size.y * scale / 2.0) as u16 + 2);
    let canvas =
        Canvas::default().marker(Marker::Braille).x_bounds([0.0, size.x]).y_bounds([0.0, size.y]);
    let canvas = canvas
        .block(Block::bordered().border_style(FAINT))
        .background_color(PAGE.bg.unwrap_or_default());
    // A character has two dots across.
    let pen = 0.25 / scale;
    let canvas = canvas.paint(|context| {
        let mut path = |points: &[Vector], colour: Color| {
            // What rests on a wall may be a hair beyond it, where nothing is drawn.
            let near = |at: Vector| {
                let inside = at.within([Vector::ZERO, size]);
                if (inside - at).length() < pen { (inside.x, inside.y) } else { (at.x, at.y) }
            };
            for ends in points.windows(2) {
                let ((x1, y1), (x2, y2)) = (near(ends[0]), near(ends[1]));
                context.draw(&canvas::Line::new(x1, y1, x2, y2, colour));
            }
        };
        figures::rigging(world, pen).for_each(|line| path(&line, Color::Indexed(246)));
        for (index, body) in world.bodies().enumerate() {
            let is_speck = body.description().shape.radius() < 2.0 * pen;
            let mut edge = if is_speck {
                figures::circle(body.centre(), 2.0 * pen)
            } else {
                figures::edge(body)
            };
            edge.push(edge[0]);
            path(&edge, nearest(figures::colour(world, index)));
        }
    });
    frame.render_widget(canvas, area);
}

fn readings(game: &Mechanics, words: &Words, hides_answer: bool) -> Vec<Line<'static>> {
    let (lesson, now) = (&game.setup.lesson, game.run.now());
    let line = |name: &Message, value: Message, style: Style| {
        let value = words.text(&value);
        let room = usize::from(PANEL_WIDTH - 2).saturating_sub(value.chars().count());
        let shown = room.saturating_sub(1);
        Line::styled(format!("{:room$.shown$}{value}", words.text(name)), style)
    };
    let mut lines = vec![line(&message!("mechanics-time"), clock(&now.world), ACCENT)];
    for (index, slider) in lesson.sliders.iter().enumerate() {
        let value = setting(slider.value, &slider.unit);
        let style = if index == game.chosen_slider { CHOSEN } else { PAGE };
        let (name, digits) = (words.text(&slider.label), words.text(&value));
        if name.chars().count() + digits.chars().count() < usize::from(PANEL_WIDTH - 2) {
            lines.push(line(&slider.label, value, style));
        } else {
            lines.extend([Line::styled(name, style), line(&Message::verbatim(""), value, style)]);
        }
    }
    for (index, prediction) in lesson.predictions.iter().enumerate().filter(|_| !hides_answer) {
        let measured =
            now.measured(index).map_or(Message::verbatim("-"), |it| figure(it, &prediction.unit));
        let formula =
            message!("mechanics-predicted", checked = !game.setup.has_unchecked_formulas());
        let formula = line(&formula, figure(prediction.value, &prediction.unit), FAINT);
        lines.push(Line::styled(words.text(&prediction.label), ACCENT));
        lines.extend((prediction.has_formula && game.homework.is_none()).then_some(formula));
        lines.push(line(&message!("mechanics-measured"), measured, PAGE));
    }
    if !game.sight.shows(Quantity::Total) {
        return lines;
    }
    lines.push(Line::styled(words.text(&message!("mechanics-energy")), ACCENT));
    let energies = Quantity::ENERGIES.iter().map(|&it| (it, now.read(None, it)));
    let energies = energies.filter(|(_, joules)| joules.abs() > 1e-9);
    lines.extend(
        energies.map(|(quantity, joules)| line(&quantity.label(), figure(joules, "J"), PAGE)),
    );
    lines
}
