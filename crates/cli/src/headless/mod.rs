//! `run` and `replay`: a console with no display, as fast as it goes.

mod flags;
mod outputs;
mod picture;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use pocketcade_command::failure::{Failure, Result, unless_unread, warn};
use pocketcade_command::files::{self, Output};
use pocketcade_command::folder::Folder;
use pocketcade_command::interrupt;
use pocketcade_command::progress::Progress;
use pocketcade_console::program::{Input, Picture};
use pocketcade_console::{Beat, Cartridges, Console, Replay, Script};

use self::outputs::Outputs;
use crate::args;

/// Progress is counted in lots of this many ticks, since a tick can cost less than counting it.
const PROGRESS_TICKS: u64 = 256;
/// A replay of more bytes than this waits in a temporary file.
const REPLAY_IN_MEMORY: usize = 8 << 20;
const CUT_SHORT: &str = "the recording was cut short, and plays as far as it goes";
const OTHER_ENGINE: &str = "it was recorded with another version of the physics engine, so its \
    inputs play on today's and its hashes are not checked";

pub(crate) fn run(catalog: Cartridges, args: &args::Run) -> Result<()> {
    let request = args.options.request(&args.game, args.seed, &catalog)?;
    let script = match (&args.keys, &args.script) {
        (_, Some(path)) => Script::check_file(files::open(path)?, &catalog, &args.game)
            .map_err(|error| Failure::file(path, error))?,
        (keys, None) => Script::check(keys.as_deref().unwrap_or_default(), &catalog, &args.game)
            .map_err(|error| Failure::call(format!("--keys: {error}")))?,
    };
    let read = args.options.paths();
    let others = [args.script.as_deref(), args.record.as_deref()].into_iter();
    let others = others.chain(read.iter().map(|path| Some(&**path)));
    files::refuse_overlap(others.chain(args.outputs.paths().map(Some)))?;
    if let Some(folder) = &args.data_dir {
        files::refuse_in_saves(folder, args.outputs.paths().chain(args.record.as_deref()))?;
    }

    let (games, record) = (std::slice::from_ref(&args.game), args.record.as_deref());
    let mut runner = Runner::new(catalog, &args.outputs, record, games, script.ticks())?;
    runner.has_other_work |= args.data_dir.is_some();
    let mut recording = None;
    if let Some(path) = &args.record {
        let (output, file) = Output::create(path)?;
        // Beside saves it keeps step with them. Without, buffering makes it many times faster.
        let buffer = if args.data_dir.is_some() { 0 } else { 1 << 16 };
        runner.console.record(BufWriter::with_capacity(buffer, file));
        recording = Some(output);
    }
    if let Some(path) = &args.data_dir {
        runner.console.keep_saves(Folder::new(path.clone()));
    }
    runner.console.open(&request).map_err(|it| Failure::opening(&it, runner.console.words()))?;
    runner.console.take_notices().iter().for_each(|notice| warn(notice));

    script.beats().try_for_each(|beat| match beat {
        Beat::Tick => runner.tick(),
        Beat::Input(input) => runner.send(input),
    })?;
    runner.finish(recording)
}

pub(crate) fn replay(catalog: Cartridges, args: &args::Replay) -> Result<()> {
    let replay = read_replay(&args.file, &catalog)?;
    play_replay(catalog, replay, args)
}

pub(crate) fn read_replay(path: &Path, catalog: &Cartridges) -> Result<Replay> {
    let store = tempfile::spooled_tempfile(REPLAY_IN_MEMORY);
    let replay = Replay::check_into(store, files::open(path)?, catalog)
        .map_err(|error| Failure::file(path, error))?;
    let warnings = [(replay.has_other_engine(), OTHER_ENGINE), (replay.is_cut_short(), CUT_SHORT)];
    for (_, warning) in warnings.into_iter().filter(|&(applies, _)| applies) {
        warn(&format!("{}: {warning}", path.display()));
    }
    Ok(replay)
}

pub(crate) fn play_replay(catalog: Cartridges, replay: Replay, args: &args::Replay) -> Result<()> {
    files::refuse_overlap(args.outputs.paths().chain([args.file.as_path()]).map(Some))?;
    let failed = |error| Failure::file(&args.file, error);
    let mut runner = Runner::new(catalog, &args.outputs, None, replay.games(), replay.ticks())?;
    runner.console.watch(replay).map_err(failed)?;
    loop {
        match runner.console.playback().and_then(|playback| playback.outcome()).cloned() {
            None => runner.tick()?,
            Some(outcome) => return outcome.map_err(failed).and_then(|()| runner.finish(None)),
        }
        runner.console.reach_replay_tick();
    }
}

struct Runner {
    console: Console,
    outputs: Outputs,
    ascii: bool,
    /// Whether an output has standard output in place of the state.
    is_piped: bool,
    /// Whether the run leaves anything besides its `outputs`.
    has_other_work: bool,
    progress: Progress,
    interrupted: Arc<AtomicBool>,
}

impl Runner {
    fn new(
        catalog: Cartridges,
        args: &args::Outputs,
        record: Option<&Path>,
        games: &[String],
        ticks: u64,
    ) -> Result<Self> {
        let is_piped = args.printer(record)?.is_some() && !args.ascii;
        Ok(Self {
            outputs: Outputs::create(args, &catalog, games, ticks)?,
            console: Console::headless(catalog),
            ascii: args.ascii,
            is_piped,
            has_other_work: !is_piped || record.is_some(),
            progress: Progress::new("ticks", Some(ticks)),
            // Caught, so that half-written files are cleared away.
            interrupted: interrupt::watch(|| ()),
        })
    }

    fn check_interrupt(&self) -> Result<()> {
        if self.interrupted.load(Ordering::Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
    }

    fn send(&mut self, input: Input) -> Result<()> {
        self.check_interrupt()?;
        self.console.perform_checked(Beat::Input(input)).map_err(Failure::call)
    }

    fn tick(&mut self) -> Result<()> {
        self.check_interrupt()?;
        if !self.has_other_work && self.outputs.is_empty() {
            return Err(Failure::ClosedPipe);
        }
        self.outputs.before_tick(&self.console)?;
        self.console.tick();
        if self.console.frame().is_multiple_of(PROGRESS_TICKS) {
            self.progress.add(PROGRESS_TICKS);
        }
        self.outputs.after_tick(&self.console)
    }

    /// No file is put in place until all have been written.
    fn finish(mut self, recording: Option<Output>) -> Result<()> {
        drop(self.progress);
        let printed = match picture::of(&self.console) {
            Picture::Lcd(face) if self.ascii => face.lcd.to_string(),
            _ if self.is_piped => String::new(),
            _ => format!("{}\n", self.console.state()),
        };
        let mut written = self.outputs.finish(&self.console)?;
        let closed = self.console.close();
        self.console.take_notices().iter().for_each(|notice| warn(notice));
        if let Some(output) = recording {
            unless_unread(output.check(closed))?;
            written.push(output);
        }
        unless_unread(io::stdout().write_all(printed.as_bytes()).map_err(Failure::stdout))?;
        written.iter_mut().try_for_each(Output::commit)
    }
}
