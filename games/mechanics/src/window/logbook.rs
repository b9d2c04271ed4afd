//! Every frame of a run, for its CSV. The game itself keeps only the last minute.

use pocketcade_export::{Column, Table, file_stem};

use crate::game::Mechanics;
use crate::homework::Sight;
use crate::quantity::{MOTION, OF_SCENE};
use crate::run::Moment;

/// With more numbers than this, which take 64 MB, every second row is let go.
const MOST_CELLS: usize = 8_000_000;
/// The most characters of a file's name.
const LONGEST_NAME: usize = 120;

/// The run on screen, and the one before it.
#[derive(Default)]
pub(super) struct Logbook {
    now: Log,
    last: Option<Log>,
    /// How many runs have been logged.
    count: u32,
}

#[derive(Clone, Default)]
struct Log {
    /// The console's number for the open game, and the game's for the run.
    run: (u64, u32),
    /// The scene and where its sliders stood.
    name: String,
    /// Each body that has moved in the run.
    bodies: Vec<String>,
    /// A frame, and its time, its figures for the whole scene, and then each body's.
    rows: Vec<(u64, Vec<f64>)>,
    /// A row is kept for every 2 to the power of this many frames.
    halvings: u8,
}

impl Logbook {
    /// Takes in the frames up to the one that is shown.
    pub(super) fn follow(&mut self, run: (u64, u32), game: &Mechanics) {
        if self.now.run != run {
            let ended = std::mem::replace(&mut self.now, Log { run, ..Log::default() });
            self.count += u32::from(ended.rows.len() > 1);
            self.last = Some(ended).filter(|it| it.rows.len() > 1).or(self.last.take());
            self.last.take_if(|last| last.run.0 != run.0);
        }
        if self.now.rows.len() <= 1 {
            self.now = Log { run, name: name(game), ..Log::default() };
        }
        self.now.take_in(game, game.world().frame());
    }

    /// The name and the bytes of a file with the run, or with the last one if this has not begun.
    pub(super) fn csv(&self, game: &Mechanics, has_decimal_comma: bool) -> (String, Vec<u8>) {
        let mut now = self.now.clone();
        now.take_in(game, u64::MAX);
        let (log, number) = match &self.last {
            Some(last) if now.rows.len() <= 1 => (last, self.count),
            _ => (&now, self.count + 1),
        };
        (format!("{} run {number}.csv", log.name), log.table().to_download(has_decimal_comma))
    }
}

impl Log {
    /// The frame that is shown may have been changed, so it is written anew.
    fn take_in(&mut self, game: &Mechanics, last: u64) {
        let first = self.rows.last().map_or(0, |&(frame, _)| frame).min(game.world().frame());
        self.rows.truncate(self.rows.partition_point(|&(frame, _)| frame < first));
        let skipped =
            game.run.moments().next().map_or(0, |it| first.saturating_sub(it.world.frame()));
        for moment in
            game.run.moments().skip(skipped as usize).take_while(|it| it.world.frame() <= last)
        {
            if moment.world.frame().is_multiple_of(1 << self.halvings) {
                let row = self.row(moment, game.sight);
                self.rows.push((moment.world.frame(), row));
            }
        }
        if self.rows.len() * self.rows.last().map_or(0, |(_, row)| row.len()) > MOST_CELLS {
            self.halvings += 1;
            self.rows.retain(|(frame, _)| frame.is_multiple_of(1 << self.halvings));
        }
    }

    fn row(&mut self, moment: &Moment, sight: Sight) -> Vec<f64> {
        for (_, body) in moment.world.moving_bodies() {
            if !self.bodies.contains(&body.description().name) {
                self.bodies.push(body.description().name.clone());
            }
        }
        let bodies = self.bodies.iter().map(|name| moment.world.scene().find(name));
        let motion =
            bodies.flat_map(|body| MOTION.iter().map(move |&(_, it)| sight.read(moment, body, it)));
        let whole = OF_SCENE.map(|(_, quantity)| sight.read(moment, None, quantity));
        [moment.world.time()].into_iter().chain(whole).chain(motion).collect()
    }

    /// The columns of `--trace`, each headed with its unit too.
    fn table(&self) -> Table {
        let columns = crate::trace::columns(self.bodies.iter().map(String::as_str));
        let mut table = Table::new(columns.iter().map(|column| Column::new(column.label(), "")));
        for (_, row) in &self.rows {
            let mut row = row.clone();
            row.resize(columns.len(), f64::NAN);
            row[1..].rotate_left(OF_SCENE.len());
            table.push(&row);
        }
        table
    }
}

/// Such as `pendulum L=2.5 a=20 m=1`.
fn name(game: &Mechanics) -> String {
    let sliders = game.setup.lesson.sliders.iter().map(|it| format!(" {}={}", it.name, it.value));
    (stem(game) + &sliders.collect::<String>()).chars().take(LONGEST_NAME).collect()
}

/// The scene's title, as far as every system takes it in the name of a file.
pub(super) fn stem(game: &Mechanics) -> String {
    let title = game.setup.origin().or(game.setup.source["title"].as_str()).unwrap_or_default();
    let stem = file_stem(title);
    if stem.is_empty() { "scene".into() } else { stem }
}
