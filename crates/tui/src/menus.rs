//! The screens that are only words: the launcher, the scores, and a game's prompts.

use pocketcade_console::program::{Message, Prompt, message};
use pocketcade_console::screen::{Entry, EntryKind, Launcher, Scores};
use pocketcade_words::Words;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, List, ListState, Padding, Paragraph};

use crate::style::{ACCENT, CHOSEN, FAINT, centred};

const WIDTH: u16 = 78;
/// The columns that the words of a line have.
const ROOM: usize = WIDTH as usize - 9;
const LAUNCHER_HEIGHT: u16 = 21;

fn panel() -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(FAINT)
        .padding(Padding::symmetric(2, 1))
}

fn choice(label: &str, is_chosen: bool) -> Span<'static> {
    if is_chosen {
        Span::styled(format!("> {label} "), CHOSEN)
    } else {
        Span::raw(format!("  {label} "))
    }
}

/// A choice that goes on in a second line, after a comma, if the panel is too narrow for it.
fn long_choice(label: &str, is_chosen: bool) -> Vec<Line<'static>> {
    let last_fitting = label.char_indices().nth(ROOM).and_then(|(end, _)| label[..end].rfind(", "));
    match last_fitting.map(|comma| label.split_at(comma + 1)) {
        Some((first, rest)) => vec![choice(first, is_chosen).into(), format!("   {rest}").into()],
        None => vec![choice(label, is_chosen).into()],
    }
}

pub(crate) fn launcher(frame: &mut Frame<'_>, area: Rect, launcher: &Launcher, words: &Words) {
    let entries = launcher.entries.iter().enumerate();
    let items = entries.map(|(index, entry)| entry_lines(entry, index == launcher.chosen, words));
    let mut state = ListState::default().with_selected(Some(launcher.chosen));
    // The height is fixed, so that the list stays put as a game's ways come and go.
    frame.render_stateful_widget(
        List::new(items).block(panel().padding(Padding::horizontal(2))),
        centred(area, WIDTH, LAUNCHER_HEIGHT),
        &mut state,
    );
}

/// The ways to play side by side. Of very many, it is the lines around the chosen one.
fn way_lines(entry: &Entry, words: &Words) -> Vec<Line<'static>> {
    const MOST: usize = 6;
    let (mut lines, mut chosen_line) = (Vec::<Line<'_>>::new(), 0);
    for (index, (label, _)) in entry.ways.iter().enumerate() {
        let way = choice(&words.text(label), index == entry.way);
        match lines.last_mut() {
            Some(line) if line.width() + way.width() <= ROOM => line.push_span(way),
            _ => lines.push(Line::from(vec!["  ".into(), way])),
        }
        if index == entry.way {
            chosen_line = lines.len() - 1;
        }
    }
    lines.into_iter().skip(chosen_line / MOST * MOST).take(MOST).collect()
}

fn entry_lines(entry: &Entry, is_chosen: bool, words: &Words) -> Vec<Line<'static>> {
    let [title, detail] = [&entry.title, &entry.detail].map(|message| words.text(message));
    match entry.kind {
        EntryKind::Game(_) => {
            let mut lines = vec![choice(&title, is_chosen).into()];
            lines.push(Line::styled(format!("    {detail}"), FAINT));
            if is_chosen && entry.ways.len() > 1 {
                lines.extend(way_lines(entry, words));
            }
            lines
        }
        EntryKind::Daily(_) => {
            vec![vec![choice(&title, is_chosen), Span::styled(format!(" {detail}"), FAINT)].into()]
        }
        EntryKind::SavedRound(_) => {
            let progress =
                Message::list([entry.detail.clone()].into_iter().chain(entry.date.clone()));
            let round = message!("terminal-round", title = title, progress = progress);
            long_choice(&words.text(&round), is_chosen)
        }
        EntryKind::Removed(_) => {
            let round = message!("terminal-removed", title = title, progress = detail);
            long_choice(&words.text(&round), is_chosen)
        }
        _ => vec![choice(&title, is_chosen).into()],
    }
}

pub(crate) fn scores(frame: &mut Frame<'_>, area: Rect, scores: &Scores, words: &Words) {
    let mut lines = Vec::new();
    for (index, (switch, on)) in scores.switches.iter().enumerate() {
        let state = words.text(&message!("terminal-switch", on = *on));
        let label = format!("{:32}{state:>8}", words.text(&switch.label));
        lines.push(choice(&label, index == scores.chosen).into());
    }
    let indented = |message: &_| format!("  {:32}", words.text(message));
    lines.extend([Line::default(), Line::styled(indented(&message!("terminal-records")), ACCENT)]);
    lines.extend(
        scores.records.iter().map(|(name, best)| format!("{}{best:>8}", indented(name)).into()),
    );
    if scores.records.is_empty() {
        lines.push(Line::styled(indented(&message!("terminal-no-records")), FAINT));
    }
    let area = centred(area, 50, lines.len() as u16 + 2);
    frame.render_widget(Paragraph::new(lines).block(panel().padding(Padding::horizontal(2))), area);
}

pub(crate) fn prompt(frame: &mut Frame<'_>, area: Rect, prompt: &Prompt, words: &Words) {
    let mut lines = vec![Line::styled(words.text(&prompt.heading), ACCENT)];
    lines.extend(prompt.details.iter().map(|detail| words.text(detail).into()));
    for (index, item) in prompt.items.iter().enumerate() {
        lines.push(choice(&format!("{:9}", words.text(item)), index == prompt.chosen).into());
    }
    if let [(_, left), (_, right)] = &prompt.answers[..] {
        lines.push(format!("◂ {:18}{:>18} ▸", words.text(left), words.text(right)).into());
    }
    let lines: Vec<_> =
        lines.into_iter().flat_map(|line| [Line::default(), line]).skip(1).collect();
    let area = centred(area, 48, lines.len() as u16 + 4);
    frame.render_widget(Paragraph::new(lines).centered().block(panel()), area);
}
