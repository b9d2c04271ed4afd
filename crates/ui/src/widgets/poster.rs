//! A screen that says one thing, and waits for an answer.

use egui::{Align2, Rect, Ui, UiBuilder, vec2};
use pocketcade_kernel::Key;

use super::{Button, Cut, Sketch, Text, cup, picture, scroll_if_low};
use crate::intent::Intents;
use crate::theme::{GAP, TARGET, least_target};
use crate::words::say;

const WIDTH: f32 = 420.0;
const NARROW_WIDTH: f32 = 260.0;
const ANSWER_WIDTH: f32 = 190.0;
const PICTURE: egui::Rangef = egui::Rangef { min: 60.0, max: 240.0 };

type Paint<'a> = &'a dyn Fn(Sketch<'_>);

#[must_use]
pub struct Poster<'a> {
    headline: String,
    detail: String,
    picture: Option<(String, Paint<'a>)>,
    answers: Vec<(Button, Key)>,
}

impl<'a> Poster<'a> {
    pub fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            headline: headline.into(),
            detail: detail.into(),
            picture: None,
            answers: Vec::new(),
        }
    }

    /// Goes on top, where there is room.
    pub fn picture(self, name: String, paint: Paint<'a>) -> Self {
        Self { picture: Some((name, paint)), ..self }
    }

    /// The picture for a round that is won.
    pub fn cup(self) -> Self {
        self.picture(say!("window-cup"), &cup)
    }

    /// Adds a button that presses `key`.
    pub fn answer(mut self, label: impl Into<String>, key: Key) -> Self {
        self.answers.push((Button::new(self.answers.len(), label), key));
        self
    }

    /// Adds the button that most players will want.
    pub fn likely_answer(mut self, label: impl Into<String>, key: Key) -> Self {
        self.answers.push((Button::new(self.answers.len(), label).lit(true), key));
        self
    }

    /// Fills `room`, and scrolls if its words need more.
    pub fn show(self, ui: &mut Ui, room: Rect, intents: &mut Intents) {
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("poster").max_rect(room));
        let least = self.measure(ui, room.width()).height();
        scroll_if_low(ui, ui.scope_id(), least, |ui| self.fill(ui, intents));
    }

    fn measure(&self, ui: &Ui, width: f32) -> Measures {
        let (width, painter) = (width.min(WIDTH), ui.painter());
        let is_narrow = width < NARROW_WIDTH;
        // It takes the same share of a phone's screen at every text size.
        let screen = ui.ctx().content_rect().size().min_elem();
        let headline = Text::new(&self.headline, (screen / 11.0).clamp(21.0, 36.0)).bold();
        let detail = Text::new(&self.detail, if is_narrow { 15.0 } else { 18.0 }).dim();
        let (size, button_height) = match is_narrow {
            true => (17.0, least_target(ui.ctx())),
            false => (20.0, TARGET + 2.0 * GAP),
        };
        let buttons = Vec::from_iter(self.answers.iter().map(|it| it.0.clone().text_size(size)));
        let widest = buttons.iter().map(|it| it.width(painter) - GAP).fold(0.0, f32::max);
        let rows = if widest * buttons.len() as f32 > width { buttons.len() } else { 1 };
        let texts = [headline, detail].map(|text| (text.height(painter, width), text));
        let answers_height = rows as f32 * (button_height + GAP) - GAP;
        Measures { width, texts, buttons, rows, answers_height }
    }

    fn fill(self, ui: &mut Ui, intents: &mut Intents) {
        let room = ui.max_rect();
        let measures = self.measure(ui, room.width());
        let side =
            (room.height() - measures.height() - 4.0 * GAP).min(PICTURE.max).min(measures.width);
        let art = self.picture.filter(|_| side >= PICTURE.min);
        let height = measures.height() + art.as_ref().map_or(0.0, |_| side + 2.0 * GAP);

        let Measures { width, texts, buttons, rows, answers_height } = measures;
        let mut column = room.at_most(vec2(width, height));
        if let Some((name, paint)) = art {
            let rect = column.cut_top(side);
            paint(Sketch::new(ui.painter(), rect));
            picture(ui, rect, &name);
            column.min.y += GAP;
        }
        for (height, text) in texts {
            text.wrapped(ui, column.cut_top(height + GAP), Align2::CENTER_TOP);
        }
        let columns = buttons.len() / rows;
        let breadth = if rows > 1 { width } else { columns as f32 * ANSWER_WIDTH };
        let places = column.cut_top(answers_height).at_most(vec2(breadth, answers_height));
        for (index, (button, (_, key))) in buttons.into_iter().zip(self.answers).enumerate() {
            if button.pressed(ui, places.piece(columns, rows, index)) {
                intents.input(key);
            }
        }
    }
}

/// A poster's words and answers in some width.
struct Measures {
    width: f32,
    /// The headline and the detail, each after its height.
    texts: [(f32, Text); 2],
    buttons: Vec<Button>,
    /// One, or one for each button.
    rows: usize,
    answers_height: f32,
}

impl Measures {
    fn height(&self) -> f32 {
        self.texts.iter().map(|(height, _)| height + 2.0 * GAP).sum::<f32>() + self.answers_height
    }
}
