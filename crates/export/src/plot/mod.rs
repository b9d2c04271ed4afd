//! A run as a chart, with its scene on the left and its energies on the right.

mod chart;
mod fit;
mod summary;

use std::io;

use plotters::prelude::{BitMapBackend, DrawingBackend, IntoDrawingArea, SVGBackend};

use self::chart::{Area, Drawn, render};
pub use self::fit::FitPlot;
use self::summary::Energies;
use crate::scene::{Path, Snapshot};
use crate::table::{Column, Table};

const SIZE: (u32, u32) = (1400, 560);

/// Gathers a run of any length in bounded memory, and draws it.
pub struct Plot {
    time: Column,
    /// How long a frame is, in the unit of `time`.
    frame_time: f64,
    /// The columns of the energies, each with its index in a row.
    curves: [(usize, Column); 5],
    energies: Energies,
    paths: Vec<Path>,
    /// The last frame, and its time.
    last: Option<(Snapshot, f64)>,
}

impl Plot {
    /// A plot of the columns of `table` with these names, against its first, which is the time.
    ///
    /// # Panics
    ///
    /// If no column has one of the names.
    pub fn new(table: &Table, energies: [&str; 5], frame_time: f64) -> Self {
        let columns = || table.columns().iter().cloned().enumerate();
        let find = |name| columns().find(|(_, column)| column.name == name).expect(name);
        let (time, curves) = (table.columns()[0].clone(), energies.map(find));
        Self { time, frame_time, curves, energies: Energies::default(), paths: vec![], last: None }
    }

    /// Takes the next frame and its row. One that is earlier than the last starts the plot again.
    /// Rows with no energies give a plot of the scene alone.
    pub fn add(&mut self, row: &[f64], snapshot: Snapshot) {
        match self.last.as_ref().map(|&(_, time)| time) {
            Some(last) if last == row[0] && last > 0.0 => return,
            Some(last) if last >= row[0] => (self.energies, self.paths) = Default::default(),
            _ => {}
        }
        let energies = self.curves.each_ref().map(|&(index, _)| row[index]);
        if !energies.iter().all(|it| it.is_nan()) {
            self.energies.add(row[0], energies);
        }
        self.paths.resize_with(snapshot.centres.len(), Path::default);
        self.paths.iter_mut().zip(&snapshot.centres).for_each(|(path, &centre)| path.add(centre));
        self.last = Some((snapshot, row[0]));
    }

    pub fn svg(&self) -> io::Result<Vec<u8>> {
        svg(self)
    }

    pub fn png(&self) -> io::Result<Vec<u8>> {
        png(self)
    }
}

/// A picture that is alike on every backend.
trait Drawing {
    fn draw<B: DrawingBackend>(&self, area: &Area<B>) -> Drawn<B>;
}

fn svg(drawing: &impl Drawing) -> io::Result<Vec<u8>> {
    let mut text = String::new();
    render(drawing, SVGBackend::with_string(&mut text, SIZE).into_drawing_area())?;
    Ok(text.into_bytes())
}

fn png(drawing: &impl Drawing) -> io::Result<Vec<u8>> {
    let mut pixels = vec![0; 3 * (SIZE.0 * SIZE.1) as usize];
    render(drawing, BitMapBackend::with_buffer(&mut pixels, SIZE).into_drawing_area())?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, SIZE.0, SIZE.1);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(file)
}
