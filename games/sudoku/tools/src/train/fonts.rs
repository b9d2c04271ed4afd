//! The digits of the fonts that training draws with.

use std::path::{Path, PathBuf};

use ab_glyph::{Font, FontVec, PxScale};
use anyhow::{Context, Result, ensure};
use pocketcade_sudoku_photo::{Plane, Point};

/// Each digit is drawn in the middle of a square of this side, with half that height.
const SIDE: usize = 96;
/// Too thin for print. A name that holds one of these is left out.
const LEFT_OUT: [&str; 3] = ["Thin", "Hairline", "ExtraLight"];

/// How much of each pixel the digits 1 to 9 cover.
pub(super) struct Digits(Vec<Plane>);

impl Digits {
    /// The ink of `digit` at a place from its middle, in heights.
    pub(super) fn ink(&self, digit: usize, at: Point) -> f32 {
        self.0[digit - 1].at((at + Point::repeat(1.0)) * SIDE as f32 / 2.0)
    }
}

/// Every font below `folder`, in the order of their names. Few puzzles are in italics, so a slant
/// in the drawing stands in for those.
pub(super) fn load(folder: &Path) -> Result<Vec<Digits>> {
    let mut paths = Vec::new();
    gather(folder, &mut paths).with_context(|| folder.display().to_string())?;
    paths.sort_by_key(|path| path.file_name().map(ToOwned::to_owned));
    let mut fonts = Vec::new();
    for path in paths {
        let font = FontVec::try_from_vec(std::fs::read(&path)?)?;
        let digits = ('1'..='9').map(|digit| draw(&font, digit)).collect::<Option<_>>();
        fonts.extend(digits.filter(|_| font.italic_angle() == 0.0).map(Digits));
    }
    ensure!(!fonts.is_empty(), "there are no fonts in {}", folder.display());
    Ok(fonts)
}

fn gather(folder: &Path, paths: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in folder.read_dir()? {
        let (kind, path) = entry.and_then(|it| Ok((it.file_type()?, it.path())))?;
        let is_font = path.extension().is_some_and(|it| it == "ttf" || it == "otf");
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if kind.is_dir() {
            gather(&path, paths)?;
        } else if kind.is_file() && is_font && !LEFT_OUT.iter().any(|it| name.contains(it)) {
            paths.push(path);
        }
    }
    Ok(())
}

fn draw(font: &FontVec, digit: char) -> Option<Plane> {
    let outline = |digit, scale: f32| {
        font.outline_glyph(font.glyph_id(digit).with_scale(PxScale::from(scale)))
    };
    let glyph =
        outline(digit, 1000.0 * (SIDE / 2) as f32 / outline('8', 1000.0)?.px_bounds().height())?;
    let [left, top] = [glyph.px_bounds().width(), glyph.px_bounds().height()]
        .map(|it| SIDE.saturating_sub(it as usize) / 2);
    let mut plane = Plane::from_fn(SIDE, SIDE, |_| 0.0);
    glyph.draw(|x, y, ink| {
        plane.levels[(top + y as usize) * SIDE + left + x as usize] = ink.min(1.0)
    });
    Some(plane.blurred([0.7; 2]))
}
