//! `pocketcade pairs print`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, RawInput};
use egui_system_font_provider::SystemFontProvider;
use pocketcade_command::failure::{Failure, Result};
use pocketcade_command::files::{Output, refuse_overlap};
use pocketcade_export::pdf::Paper;
use pocketcade_words::Words;

use super::Source;
use crate::words::deck_name;

/// An atlas of this side holds more glyphs than Chinese has in use.
const ATLAS_SIDE: usize = 8192;

#[derive(clap::Args)]
pub(super) struct Print {
    #[command(flatten)]
    source: Source,
    /// The PDF to write, or - for standard output
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
    /// The size of the pages
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true, value_parser = ["a4", "letter"])]
    paper: String,
}

pub(super) fn run(args: &Print, words: &Words) -> Result<()> {
    refuse_overlap([&*args.source.deck, &args.out].map(Some))?;
    let (deck, photos) = args.source.read(words)?;
    let ctx = Context::default();
    ctx.add_font_provider(Arc::new(SystemFontProvider::new()));
    ctx.begin_pass(RawInput { max_texture_side: Some(ATLAS_SIDE), ..RawInput::default() });
    let photo = |name: &str| photos.get(name).cloned();
    let pdf = crate::print::pdf(
        &ctx,
        &deck,
        Paper::named(&args.paper),
        &words.text(&deck_name(&deck)),
        photo,
    );
    ctx.end_pass().textures_delta.clear();
    let pdf = pdf.map_err(|cause| Failure::file(&args.source.deck, words.text(&cause)))?;
    let (mut output, mut file) = Output::create(&args.out)?;
    output.check(file.write_all(&pdf))?;
    output.commit()
}
