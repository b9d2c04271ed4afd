//! The page on which a photo is read, and the player checks the reading. Nothing of it is stored.

mod corners;
mod proof;

use std::sync::Arc;

use egui::accesskit::Role;
use egui::{ColorImage, Context, Rect, Response, TextureHandle, TextureOptions, Ui, pos2};
use pocketcade_console::Request;
use pocketcade_kernel::Key;
use pocketcade_photos::PhotoError;
use pocketcade_sudoku_photo::{Finding, LONGEST_SIDE};
use pocketcade_ui::theme::{TARGET, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, describe, row};
use pocketcade_ui::words::say;
use pocketcade_ui::{Intent, Intents, Job, PictureReader, Platform};
use pocketcade_words::{Message, message};

use self::corners::Corners;
use self::proof::Proof;
use super::buttons::next_rows;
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
    Waiting(Job<Result<Vec<u8>, PhotoError>>),
    Refused(Message),
    /// It has the reading to go back to, if there was one.
    Marking(Corners, Option<Proof>),
    Checking(Corners, Proof),
    /// It has been played or given up.
    Done,
}

impl PhotoPage {
    pub(super) fn new(file: Vec<u8>) -> Self {
        Self { file: file.into(), step: Step::Asking(Vec::new()) }
    }

    pub(super) fn update(&mut self, ctx: &Context, platform: &mut dyn Platform) {
        if let Step::Asking(corners) = &mut self.step {
            let corners = std::mem::take(corners);
            self.step = Step::Waiting(platform.read_picture(READER, self.file.clone(), corners));
        }
        let Step::Waiting(job) = &mut self.step else { return };
        let Some(read) = job.take() else { return };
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

    pub(super) fn is_done(&self) -> bool {
        matches!(self.step, Step::Done)
    }

    pub(super) fn stage(&self) -> u8 {
        match self.step {
            Step::Asking(_) | Step::Waiting(_) | Step::Done => 1,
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
            Step::Asking(_) | Step::Waiting(_) | Step::Done => say!("sudoku-photo-reading"),
            Step::Refused(cause) => say!("sudoku-photo-refused", cause = cause.clone()),
            Step::Marking(_, proof) => say!("sudoku-photo-marking", found = proof.is_some()),
            Step::Checking(_, proof) => proof.status(),
        }
    }

    /// Returns the button to focus first.
    pub(super) fn show(&mut self, ui: &mut Ui, intents: &mut Intents) -> Option<Response> {
        let back = Button::new("back", say!("sudoku-view-back")).icon(Icon::Back);
        let ([aside, onward], stage) = (self.buttons(), self.stage());
        let strip = next_rows(ui, 1);
        let mut places = (0..3).map(|index| strip.piece(3, 1, index));
        let [back, aside, onward] = [Some(back), aside, onward]
            .map(|button| button.zip(places.next()).map(|(it, place)| it.at(ui, place)));
        let status = self.status();
        match &mut self.step {
            Step::Refused(_) => _ = ui.colored_label(palette().red, status),
            Step::Marking(corners, _) => {
                ui.label(status);
                corners.show(ui);
            }
            Step::Checking(_, proof) => proof.show(ui),
            _ => {
                ui.label(status);
                progress(ui);
            }
        }
        self.press(
            [&back, &aside, &onward].map(|it| it.as_ref().is_some_and(Response::clicked)),
            intents,
        );
        if self.stage() != stage {
            ui.ctx().request_repaint();
        }
        onward.or(aside)
    }

    fn press(&mut self, [is_back, is_aside, is_onward]: [bool; 3], intents: &mut Intents) {
        self.step = match std::mem::replace(&mut self.step, Step::Done) {
            // Reading it again from the same corners would only lose the corrections.
            Step::Marking(corners, Some(proof)) if is_back || is_onward && !corners.has_moved => {
                Step::Checking(corners, proof)
            }
            _ if is_back => Step::Done,
            Step::Checking(corners, proof) if is_aside => Step::Marking(corners, Some(proof)),
            Step::Marking(corners, _) if is_onward => Step::Asking(corners.numbers()),
            // As a typed puzzle, its givens can still be corrected during play.
            Step::Checking(_, proof) if is_onward => {
                intents.push(Intent::Open(
                    Request::new(NAME).with("enter", "").with("givens", &proof.line()),
                ));
                intents.input(Key::Char('g'));
                Step::Done
            }
            step if is_aside => {
                intents.push(Intent::ChoosePicture);
                step
            }
            step => step,
        };
    }

    /// The one that turns aside, and the one that goes on.
    fn buttons(&self) -> [Option<Button>; 2] {
        let aside = |label| Some(Button::new("aside", label));
        let onward = |label, is_ready| {
            Some(Button::new("onward", label).icon(Icon::Play).lit(is_ready).enabled(is_ready))
        };
        match &self.step {
            Step::Asking(_) | Step::Waiting(_) | Step::Done => [None, None],
            Step::Refused(_) => [aside(say!("sudoku-photo-another")), None],
            Step::Marking(..) => {
                [aside(say!("sudoku-photo-another")), onward(say!("sudoku-photo-read"), true)]
            }
            Step::Checking(_, proof) => [
                aside(say!("sudoku-photo-corners")),
                onward(say!("sudoku-view-play"), proof.is_playable()),
            ],
        }
    }
}

/// Dots that light in turn. Without a graphics card, a smooth spinner would slow the reader.
fn progress(ui: &mut Ui) {
    const DOTS: usize = 5;
    const STEP_SECONDS: f32 = 0.4;
    let room = row(ui, 2.0 * TARGET).at_most(egui::vec2(3.0 * TARGET, TARGET));
    let lit = (ui.input(|input| input.time) as f32 / STEP_SECONDS) as usize % DOTS;
    for dot in 0..DOTS {
        let colour = if dot == lit { palette().accent } else { palette().grey };
        ui.painter().circle_filled(
            room.piece(DOTS, 1, dot).center(),
            if dot == lit { 9.0 } else { 5.0 },
            colour,
        );
    }
    describe(ui, room, Role::ProgressIndicator, &say!("sudoku-photo-reading"), "");
    ui.ctx().request_repaint_after_secs(STEP_SECONDS);
}

/// How high a picture may be, for the buttons above it to stay in view.
fn free_height(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() - 190.0).max(4.0 * TARGET)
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
