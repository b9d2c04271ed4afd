//! Where the headings and the grids of a page go. Lengths are in points, from the top left.

use std::io;

use pocketcade_export::drawing::{Drawing, Mark, Point, Text};
use pocketcade_export::pdf::{Font, Paper};
use pocketcade_sudoku_solver::Rule;
use pocketcade_words::{Message, Words, message};

use super::board::{BLACK, Board, GREY};
use super::{Part, PrintStyle, PrintedPuzzle};

/// The height of the title, and of each line of advice below it.
const TITLE: f32 = 32.0;
const ADVICE: f32 = 12.0;
const GUTTER: f32 = 20.0;
const CAPTION: f32 = 16.0;
/// The height of the key, as a share of its grid's side.
const KEY: f32 = 0.15;

pub(crate) struct Typesetter<'a> {
    style: &'a PrintStyle,
    words: Words,
    pub(super) font: Font,
}

#[derive(Clone, Copy)]
enum Role {
    Title,
    Advice,
    Caption,
}

impl<'a> Typesetter<'a> {
    pub(crate) fn new(style: &'a PrintStyle) -> io::Result<Self> {
        let words = Words::new(style.language).with_locales(crate::LOCALES);
        Ok(Self { style, words, font: Font::read().ok_or(io::ErrorKind::InvalidData)? })
    }

    /// The page with this `number`, and room for so many grids. So many puzzles come `before` it.
    pub(super) fn page(
        &self,
        part: Part,
        slots: usize,
        puzzles: &[PrintedPuzzle],
        before: usize,
        number: usize,
    ) -> Drawing {
        let size @ [width, height] = self.style.paper.size();
        let margin = if self.style.paper == Paper::A5 { 34.0 } else { 42.0 };
        let (mut page, room) = (Drawing { size, marks: Vec::new() }, width - 2.0 * margin);
        let digits = puzzles.iter().all(|puzzle| self.has_digits(puzzle));
        let own = self.style.title.as_deref();
        let (title, advice) = match part {
            Part::Puzzles => (
                own.map_or(message!("printed-title", digits = digits), Message::verbatim),
                advice(puzzles, digits),
            ),
            Part::Solutions => (
                message!("printed-solutions", titled = own.is_some(), title = own.unwrap_or("")),
                vec![message!("printed-solutions-key")],
            ),
        };
        self.write(&mut page, Role::Title, [margin, margin + 12.0], room, &title);
        let mut top = margin + TITLE;
        for line in &advice {
            self.write(&mut page, Role::Advice, [margin, top - 5.0], room, line);
            top += ADVICE;
        }
        let (columns, slot, side) = arrangement(slots, [room, height - margin - top], digits);
        for (index, puzzle) in puzzles.iter().enumerate() {
            let left =
                margin + (index % columns) as f32 * slot[0] + (slot[0] - GUTTER - side) / 2.0;
            let top = top + (index / columns) as f32 * slot[1];
            self.puzzle(&mut page, part, puzzle, before + index, [left, top], side);
        }
        let (text, at) = (number.to_string(), [width / 2.0, height - margin * 0.7 + 3.0]);
        let number = Text { text, at, is_centred: true, size: 9.0, is_bold: false };
        page.marks.push((Mark::Text(number), GREY));
        page
    }

    /// The puzzle with this `index` by itself, and what it is called.
    #[cfg(feature = "command-line")]
    pub(crate) fn picture(
        &self,
        part: Part,
        puzzle: &PrintedPuzzle,
        index: usize,
    ) -> (Drawing, String) {
        const MARGIN: f32 = 12.0;
        let side = 32.0 * f32::from(puzzle.givens.size().max(9));
        let top = MARGIN + if self.style.title.is_some() { 24.0 } else { 0.0 };
        let key = if self.has_digits(puzzle) { 0.0 } else { KEY * side };
        let size = [side + 2.0 * MARGIN, top + CAPTION + side + key + MARGIN];
        let mut picture = Drawing { size, marks: Vec::new() };
        if let Some(title) = self.style.title.as_deref().map(Message::verbatim) {
            self.write(&mut picture, Role::Title, [MARGIN, MARGIN + 14.0], side, &title);
        }
        self.puzzle(&mut picture, part, puzzle, index, [MARGIN, top], side);
        (picture, self.words.text(&self.caption(puzzle, index)))
    }

    fn puzzle(
        &self,
        drawing: &mut Drawing,
        part: Part,
        puzzle: &PrintedPuzzle,
        index: usize,
        [left, top]: Point,
        side: f32,
    ) {
        let (caption, corner) = (self.caption(puzzle, index), [left, top + CAPTION]);
        self.write(drawing, Role::Caption, [left, corner[1] - 6.0], side, &caption);
        let shown = if part == Part::Puzzles { &puzzle.givens } else { &puzzle.solution };
        Board { drawing, font: &self.font, givens: &puzzle.givens, corner, side }
            .draw(shown, self.has_digits(puzzle));
    }

    fn caption(&self, puzzle: &PrintedPuzzle, index: usize) -> Message {
        let number = u64::from(self.style.first_number) + index as u64;
        let caption = message!("printed-puzzle", number = number.to_string());
        match puzzle.note.clone() {
            Some(note) => message!("printed-with-note", puzzle = caption, note = note),
            None => caption,
        }
    }

    /// More than nine turns of a triangle cannot be told apart.
    fn has_digits(&self, puzzle: &PrintedPuzzle) -> bool {
        self.style.digits || puzzle.givens.size() > 9
    }

    /// Writes a line, smaller if it is wider than its `room`.
    fn write(&self, drawing: &mut Drawing, role: Role, at: Point, room: f32, line: &Message) {
        let (size, is_bold, grey) = match role {
            Role::Title => (17.0, true, BLACK),
            Role::Advice => (9.5, false, GREY),
            Role::Caption => (10.0, false, BLACK),
        };
        let text = self.words.text(line);
        let size = f32::min(size, room / self.font.measure(&text));
        drawing.marks.push((Mark::Text(Text { text, at, is_centred: false, size, is_bold }), grey));
    }
}

/// A sentence for each rule of these puzzles.
fn advice(puzzles: &[PrintedPuzzle], digits: bool) -> Vec<Message> {
    let rules = || puzzles.iter().map(|puzzle| puzzle.givens.rules());
    let has = |rule: &Rule| rules().any(|rules| rules.names().contains(rule));
    let has_boxes = rules().any(|rules| rules.boxes().is_some());
    let houses = if has(&Rule::Jigsaw) {
        "regions"
    } else if has_boxes {
        "boxes"
    } else {
        "lines"
    };
    let others = [Rule::X, Rule::Windoku, Rule::Killer]
        .into_iter()
        .filter(has)
        .map(|rule| message!("printed-other-rule", rule = rule.name(), digits = digits));
    [message!("printed-rule", digits = digits, houses = houses)].into_iter().chain(others).collect()
}

/// The number of columns that makes the grids largest, the size of a slot, and a grid's side.
fn arrangement(slots: usize, room: [f32; 2], digits: bool) -> (usize, [f32; 2], f32) {
    let key = if digits { 0.0 } else { KEY };
    let with = |columns: usize| {
        let rows = slots.div_ceil(columns);
        let slot = [(room[0] + GUTTER) / columns as f32, (room[1] + GUTTER) / rows as f32];
        (columns, slot, (slot[0] - GUTTER).min((slot[1] - GUTTER - CAPTION) / (1.0 + key)))
    };
    (2..=3).map(with).fold(with(1), |best, next| if next.2 > best.2 { next } else { best })
}
