//! A page to print for a class: the question, the scene to scale, an empty table and graph paper.

mod page;
mod strobe;
#[cfg(test)]
mod tests;

use pocketcade_analysis::Column;
use pocketcade_export::pdf::{Document, Font, Paper};
use pocketcade_ui::words::{say, text};
use pocketcade_words::{Message, message};

use self::page::{BLACK, CM, GREY, Page};
use self::strobe::Strobe;
use crate::game::Mechanics;
use crate::words::setting;

/// A table with no more columns than this stands beside the graph paper.
const NARROW_TABLE: usize = 4;
const ROW: f32 = 0.8 * CM;

/// What is printed. It holds no answer, no formula and no secret.
struct Worksheet {
    title: String,
    question: Option<String>,
    /// What to find, and the values with which the scene is drawn.
    givens: Vec<String>,
    headings: Vec<String>,
    strobe: Strobe,
}

pub(super) fn pdf(game: &Mechanics) -> Option<Vec<u8>> {
    let (sheet, mut font, mut document) = (Worksheet::of(game), Font::read()?, Document::default());
    let drawing = sheet.laid_out(&font).drawing;
    document.add(&drawing.page(&mut font));
    Some(document.finish(Paper::A4, &font, &sheet.title, &say!("worksheet-language")))
}

impl Worksheet {
    fn of(game: &Mechanics) -> Worksheet {
        let lesson = &game.setup.lesson;
        // The teacher's own sheet is handed out too.
        let known = || lesson.sliders.iter().filter(|slider| !slider.secret);
        let values = known().map(|it| {
            message!(
                "worksheet-value",
                label = it.label.clone(),
                name = &*it.name,
                value = setting(it.value, &it.unit)
            )
        });
        let mut givens = game.homework.as_ref().map(|it| it.task()).unwrap_or_default();
        givens.extend(known().next().map(|_| Message::sentences(values)));

        let sliders = known().map(|it| (&*it.name, &*it.unit));
        let measured = lesson.measurements().map(|(_, it)| (&*it.name, &*it.unit));
        let sought = game.homework.as_ref().and_then(|it| it.sought()).map(|it| (it.name, it.unit));
        let heading = |(name, unit): (&str, &str)| {
            Column { name: name.into(), unit: unit.into(), values: Vec::new() }.heading()
        };
        let mut headings = Vec::from_iter(sliders.chain(measured).chain(sought).map(heading));
        headings.resize(headings.len().max(2), String::new());
        let has_labels = game.sight.has_labels && known().count() == lesson.sliders.len();
        Worksheet {
            title: text(&game.homework.as_ref().map_or(lesson.title.clone(), |it| it.title())),
            question: lesson.question.as_ref().map(text),
            givens: givens.iter().map(text).collect(),
            headings,
            strobe: Strobe::of(&game.setup, has_labels),
        }
    }

    fn laid_out<'a>(&self, font: &'a Font) -> Page<'a> {
        let mut page = Page::new(font);
        page.blanks(&[say!("worksheet-name"), say!("worksheet-date")]);
        page.heading(&self.title);
        self.question.iter().for_each(|question| page.paragraph(question, 12.5, BLACK));
        self.givens.iter().for_each(|givens| page.paragraph(givens, 10.0, BLACK));
        let caption = self.strobe.draw(&mut page);
        page.paragraph(&caption, 9.5, GREY);

        let [left, top, width, height] = page.rest();
        if self.headings.len() <= NARROW_TABLE {
            page.table(&self.headings, [left, top, 6.5 * CM, height.min(11.0 * ROW)], ROW);
            page.graph_paper([left + 7.0 * CM, top, width - 7.0 * CM, height]);
        } else {
            let table = (0.4 * height).min(7.0 * ROW);
            page.table(&self.headings, [left, top, width, table], ROW);
            page.graph_paper([left, top + table + 0.4 * CM, width, height - table - 0.4 * CM]);
        }
        page
    }
}
