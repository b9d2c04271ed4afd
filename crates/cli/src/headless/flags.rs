//! Which outputs a call asks for, and whether it can have them.

use std::path::Path;

use pocketcade_command::failure::{Failure, Result};
use pocketcade_command::files;
use pocketcade_command::headless::View;
use pocketcade_console::Cartridges;
use pocketcade_export::{MAX_PICTURE_SIDE, MAX_WAV_TICKS};
use pocketcade_kernel::Lcd;

use crate::args;

const LCD_SCALE: u16 = 6;

impl args::Outputs {
    fn files(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let paths = [&self.png, &self.gif, &self.wav, &self.trace, &self.plot];
        let flags = ["--png", "--gif", "--wav", "--trace", "--plot"].into_iter();
        flags.zip(paths).filter_map(|(flag, path)| Some((flag, path.as_deref()?)))
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files().map(|(_, path)| path)
    }

    /// The flag of the output that takes standard output, among these and a `recording`.
    pub(crate) fn printer(&self, recording: Option<&Path>) -> Result<Option<&'static str>> {
        let ascii = self.ascii.then_some(("--ascii", Path::new("-")));
        let recording = recording.map(|path| ("--record", path));
        files::sole_printer(ascii.into_iter().chain(self.files()).chain(recording))
    }

    pub(super) fn plots_png(&self) -> Result<bool> {
        self.plot.as_deref().map_or(Ok(false), files::is_png_plot)
    }

    /// Refuses what the `games` of a run cannot give, and returns the scale of its pictures.
    pub(super) fn check(&self, catalog: &Cartridges, games: &[String], ticks: u64) -> Result<u16> {
        let canvas_of = |game: &str| catalog.game(game).and_then(|game| game.canvas);
        let last = games.last().map_or("", String::as_str);
        let (width, usual_scale) =
            canvas_of(last).map_or((Lcd::WIDTH.into(), LCD_SCALE), |[width, _]| (width, 1));
        let (scale, largest_scale) = (self.scale.unwrap_or(usual_scale), MAX_PICTURE_SIDE / width);
        let labs = catalog.games().iter().filter(|game| game.extension::<View>().is_some());
        let labs: Vec<_> = labs.map(|game| game.name).collect();
        let fault = if self.ascii && canvas_of(last).is_some() {
            format!("--ascii prints the LCD, which {last} does not have; try --png")
        } else if (self.trace.is_some() || self.plot.is_some()) && !labs.contains(&last) {
            format!("--trace and --plot are for {}", labs.join(" and "))
        } else if self.gif.is_some() && games.iter().any(|game| canvas_of(game) != canvas_of(last))
        {
            "--gif has one size, and this replay has games with screens of two".to_owned()
        } else if self.wav.is_some() && ticks > u64::from(MAX_WAV_TICKS) {
            format!(
                "--wav holds at most {MAX_WAV_TICKS} ticks, which is the 4 GiB limit of a WAV file"
            )
        } else if scale > largest_scale {
            format!("--scale is at most {largest_scale} for this game")
        } else {
            return Ok(scale);
        };
        Err(Failure::call(fault))
    }
}
