//! The `sudoku` commands beside qqwing and Solo, and the waits that a player would feel.

mod waits;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use pocketcade_sudoku_files::{Boxes, line_of};
use pocketcade_sudoku_solver::{Dealer, Grade, Grid};

/// GNU time counts hundredths of a second, so each run grows until it takes this many seconds.
const LEAST_SECONDS: f64 = 1.0;
/// Each grade, Solo's nearest, and how many times as fast Pocketcade aims to be.
const GRADES: [(Grade, &str, u8); 4] = [
    (Grade::Easy, "3x3dt", 5),
    (Grade::Medium, "3x3db", 5),
    (Grade::Hard, "3x3di", 5),
    (Grade::Expert, "3x3de", 2),
];

/// The release binary, and a folder for the files that it is given.
struct Rig {
    binary: PathBuf,
    scratch: tempfile::TempDir,
}

struct Usage {
    cpu_seconds: f64,
    peak_kib: f64,
}

pub(crate) fn run(binary: PathBuf, list: Option<&Path>, killers: &[PathBuf]) -> Result<()> {
    let puzzles = match list {
        Some(path) => load(path).with_context(|| format!("cannot use {}", path.display()))?,
        None => deal(Grade::Expert, 1000),
    };
    let rig = Rig { binary, scratch: tempfile::tempdir()? };
    println!(
        "{:<16}{:>13}  {:<15}{:>10}{:>8}{:>6}",
        "CPU a puzzle", "Pocketcade", "Peer", "", "Ratio", "Aim"
    );
    let qqwing = rig.solving(&puzzles)?;
    rig.generating()?;
    killers.iter().try_for_each(|path| rig.killers(path, qqwing))?;
    println!();
    waits::classic(&puzzles);
    waits::variants();
    println!();
    rig.long_lists()
}

fn load(path: &Path) -> Result<Vec<Grid>> {
    crate::puzzles::read(File::open(path)?, Boxes::Of(3, 3))
}

fn deal(grade: Grade, count: usize) -> Vec<Grid> {
    let mut dealer = Dealer::new(grade, 1);
    (0..count).map(|_| dealer.finish()).collect()
}

impl Rig {
    /// Returns the seconds that qqwing takes for all the `puzzles`.
    fn solving(&self, puzzles: &[Grid]) -> Result<f64> {
        let ours = self.on_whole_lists(puzzles, &self.binary, "sudoku solve")?;
        let qqwing = "--solve --count-solutions --one-line";
        let theirs = self.on_whole_lists(puzzles, "qqwing".as_ref(), qqwing)?;
        report_ratio("solve", ours, "qqwing", theirs, 25);
        Ok(theirs * puzzles.len() as f64)
    }

    /// No killer solver is packaged, so the time that `qqwing` took for its list is the yardstick.
    fn killers(&self, path: &Path, qqwing: f64) -> Result<()> {
        let puzzles: Vec<_> = crate::variants::read(path)?.into_iter().map(|it| it.0).collect();
        ensure!(!puzzles.is_empty(), "{} holds no puzzle", path.display());
        let each = self.on_whole_lists(&puzzles, &self.binary, "sudoku solve")?;
        let (name, seconds) = (path.display(), each * puzzles.len() as f64);
        println!("solve {name}: {seconds:.2} s, {:.2} times qqwing's time", seconds / qqwing);
        Ok(())
    }

    fn on_whole_lists(&self, puzzles: &[Grid], program: &Path, arguments: &str) -> Result<f64> {
        seconds_each(puzzles.len(), |count| measure(program, arguments, self.list(puzzles, count)?))
    }

    fn generating(&self) -> Result<()> {
        // Debian keeps it in a folder that is not on every PATH.
        let solo = Some(Path::new("/usr/games/sgt-solo")).filter(|path| path.exists());
        let solo = solo.unwrap_or("sgt-solo".as_ref());
        for (grade, parameters, aim) in GRADES {
            let ours = seconds_each(1, |count| {
                let arguments =
                    format!("sudoku generate --size 9 --grade {grade} --seed 1 --count {count}");
                measure(&self.binary, &arguments, Stdio::null())
            })?;
            let theirs = seconds_each(1, |count| {
                measure(solo, &format!("--generate {count} {parameters}#1"), Stdio::null())
            })?;
            report_ratio(
                &format!("generate {grade}"),
                ours,
                &format!("Solo {parameters}"),
                theirs,
                aim,
            );
        }
        Ok(())
    }

    fn long_lists(&self) -> Result<()> {
        let puzzles = deal(Grade::Medium, 10_000);
        let solve = |count| measure(&self.binary, "sudoku solve", self.list(&puzzles, count)?);
        let (short, long) = (solve(100_000)?, solve(1_000_000)?);
        for (count, usage) in [("100,000", &short), ("1,000,000", &long)] {
            let (seconds, mib) = (usage.cpu_seconds, usage.peak_kib / 1024.0);
            println!(
                "solve {count:>9} medium puzzles: {seconds:.2} s of CPU, {mib:.1} MiB at peak"
            );
        }
        println!(
            "{:.1} times as long, against an aim of at most 12",
            long.cpu_seconds / short.cpu_seconds
        );
        Ok(())
    }

    /// A file of `count` lines, which repeats `puzzles` as needed.
    fn list(&self, puzzles: &[Grid], count: usize) -> Result<Stdio> {
        let path = self.scratch.path().join("list.txt");
        let lines: Vec<_> =
            puzzles.iter().take(count).map(|puzzle| line_of(puzzle) + "\n").collect();
        let mut file = BufWriter::new(File::create(&path)?);
        lines.iter().cycle().take(count).try_for_each(|line| file.write_all(line.as_bytes()))?;
        file.flush()?;
        Ok(File::open(path)?.into())
    }
}

/// Runs `program` under GNU time, whose figures are the last line of its errors.
fn measure(program: &Path, arguments: &str, input: Stdio) -> Result<Usage> {
    const NEEDS: &str = "this needs Debian's time, qqwing and sgt-puzzles, or the like";
    let mut time = Command::new("time");
    time.args(["--format", "%U %S %M"]).arg(program).args(arguments.split(' '));
    let output = time.stdin(input).stdout(Stdio::null()).output().context(NEEDS)?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{} failed ({NEEDS}): {errors}", program.display());
    let last_line = errors.lines().last().unwrap_or_default();
    let figures: Vec<f64> = last_line.split(' ').map_while(|it| it.parse().ok()).collect();
    let [user, system, peak_kib] = figures[..].try_into().context("`time` is not GNU time")?;
    Ok(Usage { cpu_seconds: user + system, peak_kib })
}

/// The CPU time of one puzzle, from a run on a multiple of `count` that is long enough to trust.
fn seconds_each(mut count: usize, run: impl Fn(usize) -> Result<Usage>) -> Result<f64> {
    loop {
        let seconds = run(count)?.cpu_seconds;
        if seconds >= LEAST_SECONDS {
            return Ok(seconds / count as f64);
        }
        count *= (1.2 * LEAST_SECONDS / seconds.max(0.05)).ceil() as usize;
    }
}

fn report_ratio(work: &str, ours: f64, peer: &str, theirs: f64, aim: u8) {
    let (ratio, ours, theirs) = (theirs / ours, ours * 1e6, theirs * 1e6);
    println!("{work:<16}{ours:>10.1} µs  {peer:<12}{theirs:>10.1} µs{ratio:>7.1}×{aim:>5}×");
}
