//! The words beside the grid.

use pocketcade_console::clock;
use pocketcade_sudoku_solver::{Word, mark};
use pocketcade_tui::style::{ACCENT, ALARM, FAINT};
use pocketcade_words::{Message, message};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Paragraph, Widget, Wrap};

use super::Painter;
use crate::advice::remark;
use crate::state::shapes_in;
use crate::switches::CLOCK;
use crate::view::{lesson, other_rules, title};

/// In rows: more than any hint takes.
const LONGEST: u16 = 200;

impl Painter<'_> {
    /// The words start at row `top`, or higher if they need the room. If all of `area` is too
    /// little, their start is what is lost, and never a hint's conclusion.
    pub(super) fn panel(&self, frame: &mut Frame<'_>, area: Rect, top: u16) {
        let words = Paragraph::new(self.lines()).wrap(Wrap { trim: true });
        let height = height(&words, area.width.saturating_sub(2));
        let y = top.min(area.bottom().saturating_sub(height)).max(area.y);
        let words = words.scroll((height.saturating_sub(area.height), 0));
        let room = Rect { y, height: area.bottom() - y, ..area };
        frame.render_widget(words.block(Block::new().padding(Padding::left(2))), room);
    }

    fn lines(&self) -> Vec<Line<'static>> {
        let game = self.game;
        let mut first = self.line(title(game)).style(ACCENT);
        if self.console.settings().is_on(CLOCK) && !game.is_typing() {
            first.push_span(format!("  {}", clock(game.seconds())));
        }
        let mut lines = vec![first];
        if !self.has_digits {
            let key =
                |shape| [Span::styled(format!("{shape}"), FAINT), self.shape(shape), " ".into()];
            lines.push((1..=self.size).flat_map(key).collect());
        }
        if let Some(hint) = game.hint() {
            lines.push(
                self.line(message!("terminal-sudoku-hint", name = hint.heading())).style(ACCENT),
            );
            lines.push(self.line(hint.message()));
            return lines;
        }
        let notes: String = shapes_in(game.notes(game.board().current())).map(mark).collect();
        let notes = (!notes.is_empty()).then(|| message!("terminal-sudoku-notes", notes = notes));
        lines.push(notes.map(|notes| self.line(notes)).unwrap_or_default());
        let noting = || self.line(message!("terminal-sudoku-noting")).style(ACCENT);
        lines.push(game.writes_notes().then(noting).unwrap_or_default());
        if game.board().is_full_but_wrong() {
            lines.push(self.line(message!("terminal-sudoku-wrong")).style(ALARM));
        }
        lines.extend(remark(game, self.history).map(|remark| self.line(remark)));
        lines.extend(
            game.offers_typing_on().then(|| self.line(message!("terminal-sudoku-type-on"))),
        );
        let boxes = game.board().cells().boxes().is_some();
        let rule = || message!("terminal-sudoku-rule", boxes = boxes, digits = self.has_digits);
        let others = Vec::from_iter(other_rules(game.board().cells().rules()));
        let rules = || if others.is_empty() { rule() } else { Message::sentences(others) };
        let last = game.practised().map_or_else(rules, lesson);
        lines.push(self.line(last).style(FAINT));
        lines
    }

    fn line(&self, message: Message) -> Line<'static> {
        let span = |word| match word {
            Word::Text(text) => Span::raw(text.to_owned()),
            Word::Shape(shape) => self.shape(shape).bold(),
        };
        Word::split(&self.console.words().text(&message)).map(span).collect()
    }
}

/// The rows that `words` fill at `width`. ratatui's own count of them is not stable yet.
fn height(words: &Paragraph<'_>, width: u16) -> u16 {
    let mut page = Buffer::empty(Rect::new(0, 0, width, LONGEST));
    words.render(page.area, &mut page);
    let last = page.content.iter().rposition(|cell| cell.symbol() != " ");
    last.map_or(0, |index| page.pos_of(index).1 + 1)
}
