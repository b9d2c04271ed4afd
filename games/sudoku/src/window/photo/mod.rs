//! The page on which a photo is read, and the player checks the reading. Nothing of it is stored.

mod corners;
mod proof;

use std::sync::Arc;

use egui::{ColorImage, Context, Rect, Response, Spinner, TextureHandle, TextureOptions, Ui, pos2};
use pocketcade_console::Request;
use pocketcade_kernel::Key;
use pocketcade_sudoku_photo::{Finding, LONGEST_SIDE};
use pocketcade_ui::theme::{TARGET, palette};
use pocketcade_ui::widgets::{Button, Icon, places};
use pocketcade_ui::words::say;
use pocketcade_ui::{Intent, Intents, PictureReader, Platform};
use pocketcade_words::{Message, message};

use self::corners::Corners;
use self::proof::Proof;
use crate::{NAME, picture};

const READER: PictureReader = PictureReader {
    module: "sudoku-photo",
    longest_side: LONGEST_SIDE,
    #[cfg(not(target_arch = "wasm32"))]
    read: Finding::encode,
};

pub(super) struct PhotoPage {
    file: Arc<[u8]>,
    step: Step,
}

enum Step {
    /// The corners that the player has marked, or none, are yet to be given to the reader.
    Asking(Vec<f32>),
    Waiting,
    Refused(Message),
    /// It has the reading to go back to, if there was one.
    Marking(Corners, Option<Proof>),
    Checking(Corners, Proof),
}

impl PhotoPage {
    pub(super) fn new(file: Vec<u8>) -> Self {
        Self { file: file.into(), step: Step::Asking(Vec::new()) }
    }

    pub(super) fn update(&mut self, ctx: &Context, platform: &mut dyn Platform) {
        if let Step::Asking(corners) = &mut self.step {
            platform.read_picture(READER, self.file.clone(), std::mem::take(corners));
            self.step = Step::Waiting;
        }
        let Some(read) = platform.take_reading() else { return };
        let finding = read.map_err(picture::fault);
        self.step = match finding
            .and_then(|it| Finding::decode(&it).ok_or(message!("sudoku-picture-damaged")))
        {
            Ok(Finding { reading, preview: (width, levels) }) => {
                let corners = Corners::new(
                    texture(ctx, width, &levels),
                    reading.as_ref().map(|it| it.corners),
                );
                match reading {
                    Some(reading) => Step::Checking(corners, Proof::new(ctx, reading)),
                    None => Step::Marking(corners, None),
                }
            }
            Err(cause) => Step::Refused(cause),
        };
    }

    pub(super) fn stage(&self) -> u8 {
        match self.step {
            Step::Asking(_) | Step::Waiting => 1,
            Step::Refused(_) => 2,
            Step::Marking(..) => 3,
            Step::Checking(..) => 4,
        }
    }

    pub(super) fn spoken(&self) -> Vec<String> {
        let cell =
            if let Step::Checking(_, proof) = &self.step { Some(proof.spoken()) } else { None };
        [self.status()].into_iter().chain(cell).collect()
    }

    fn status(&self) -> String {
        match &self.step {
            Step::Asking(_) | Step::Waiting => say!("sudoku-photo-reading"),
            Step::Refused(cause) => say!("sudoku-photo-refused", cause = cause.clone()),
            Step::Marking(_, proof) => say!("sudoku-photo-marking", found = proof.is_some()),
            Step::Checking(_, proof) => proof.status(),
        }
    }

    /// Returns the button that closes it.
    pub(super) fn show(&mut self, ui: &mut Ui, intents: &mut Intents) -> Response {
        let (stage, places) = (self.stage(), places(ui, 3, 76.0));
        let back = Button::new("back", say!("sudoku-view-back")).icon(Icon::Back).at(ui, places[0]);
        let [aside, onward] = self.buttons();
        let is_aside = aside.is_some_and(|button| button.pressed(ui, places[1]));
        let is_onward = onward.is_some_and(|button| button.pressed(ui, places[2]));
        let status = self.status();
        match &mut self.step {
            Step::Asking(_) | Step::Waiting => {
                ui.label(status);
                ui.vertical_centered(|ui| ui.add(Spinner::new().size(2.0 * TARGET)));
            }
            Step::Refused(_) => _ = ui.colored_label(palette().red, status),
            Step::Marking(corners, _) => {
                ui.label(status);
                corners.show(ui);
            }
            Step::Checking(_, proof) => proof.show(ui),
        }
        self.step = match std::mem::replace(&mut self.step, Step::Waiting) {
            Step::Checking(corners, proof) if is_aside => Step::Marking(corners, Some(proof)),
            Step::Marking(corners, Some(proof)) if is_aside => Step::Checking(corners, proof),
            Step::Marking(corners, _) if is_onward => Step::Asking(corners.numbers()),
            step => step,
        };
        match &self.step {
            Step::Refused(_) | Step::Marking(_, None) if is_aside => {
                intents.push(Intent::ChoosePicture)
            }
            // As a typed puzzle, its givens can still be corrected during play.
            Step::Checking(_, proof) if is_onward => {
                intents.push(Intent::Deal(
                    Request::new(NAME).with("enter", "").with("givens", &proof.line()),
                ));
                intents.input(Key::Char('g'));
            }
            _ => {}
        }
        if self.stage() != stage {
            ui.ctx().request_repaint();
        }
        back
    }

    /// The one that turns aside, and the one that goes on.
    fn buttons(&self) -> [Option<Button>; 2] {
        let aside = |label| Some(Button::new("aside", label));
        let onward = |label, is_ready| {
            Some(Button::new("onward", label).icon(Icon::Play).lit(is_ready).enabled(is_ready))
        };
        let read = || onward(say!("sudoku-photo-read"), true);
        match &self.step {
            Step::Asking(_) | Step::Waiting => [None, None],
            Step::Refused(_) => [aside(say!("sudoku-photo-another")), None],
            Step::Marking(_, None) => [aside(say!("sudoku-photo-another")), read()],
            Step::Marking(_, Some(_)) => [aside(say!("sudoku-photo-digits")), read()],
            Step::Checking(_, proof) => [
                aside(say!("sudoku-photo-corners")),
                onward(say!("sudoku-view-play"), proof.is_playable()),
            ],
        }
    }
}

fn texture(ctx: &Context, width: usize, levels: &[u8]) -> TextureHandle {
    ctx.load_texture(
        "puzzle",
        ColorImage::from_gray([width, levels.len() / width], levels),
        TextureOptions::LINEAR,
    )
}

fn paint_picture(ui: &Ui, texture: &TextureHandle, rect: Rect) {
    ui.painter().image(
        texture.id(),
        rect,
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        egui::Color32::WHITE,
    );
}
