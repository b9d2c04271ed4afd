//! `pocketcade mechanics fit`: a law fitted to two columns of a file.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pocketcade_analysis::{self as analysis, Fit, LARGEST_MIB, Model, Table};
use pocketcade_command::failure::{Failure, Result};
use pocketcade_command::files::{self, Output};
use pocketcade_export::FitPlot;
use pocketcade_words::{Argument, Message, message};
use serde_json::{Map, json};

use super::english;
use crate::study::{Points, Study};

pub(super) const HELP: &str = "\
A COLUMN is a heading, with or without its unit; or its number from 1; or a formula that starts
with =, such as '=T^2'. Rows in which either cell is empty are left out.

Models:
  proportional  y = slope*x
  line          y = slope*x + intercept
  parabola      y = a*x^2 + b*x + c
  power         y = factor*x^exponent
  oscillation   y = amplitude*exp(-damping*x)*cos(2*pi*x/period + phase) + offset,
                with x from the first point

Examples:
  pocketcade mechanics fit trials.csv --x L --y '=T^2' --model proportional
  pocketcade mechanics fit phyphox.zip --x time --y 2 --model oscillation --between 5,40";

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A CSV, TSV or text table, or phyphox's ZIP; - is standard input
    file: PathBuf,
    /// The column along the horizontal axis
    #[arg(long, value_name = "COLUMN")]
    x: String,
    /// The column that the law gives
    #[arg(long, value_name = "COLUMN")]
    y: String,
    /// The law
    #[arg(long, value_parser = models())]
    model: Model,
    /// Fit only the points whose x is in this range
    #[arg(long, value_name = "FROM,TO", value_parser = range, allow_hyphen_values = true)]
    between: Option<[f64; 2]>,
    /// Draw the points, the law and the residuals into an .svg or .png file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

fn models() -> impl TypedValueParser<Value = Model> {
    let named =
        |name: String| Model::ALL.into_iter().find(|it| it.name() == name).ok_or("no model");
    PossibleValuesParser::new(Model::ALL.map(Model::name)).try_map(named)
}

fn range(text: &str) -> std::result::Result<[f64; 2], &'static str> {
    let end = |text: &str| text.trim().parse::<f64>().ok();
    match text.split_once(',').and_then(|(from, to)| end(from).zip(end(to))) {
        Some((from, to)) if from < to => Ok([from, to]),
        Some(_) => Err("FROM must be less than TO"),
        None => Err("give two numbers with decimal points, such as 0.5,30"),
    }
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { file, x, y, model, between, plot } = arguments;
    files::refuse_overlap([Some(&**file), plot.as_deref()])?;
    let is_png = plot.as_deref().map_or(Ok(false), files::is_png_plot)?;
    let output = plot.as_deref().map(Output::create).transpose()?;
    let refuse = |cause| Failure::file(file, english(cause));

    let study = Study { x: x.clone(), y: y.clone(), ..Study::default() };
    let all = study.points(&read(file)?).map_err(refuse)?;
    let points = all.between(*between);
    let fit = analysis::fit(*model, &points.x.values, &points.y.values)
        .map_err(|cause| refuse(explained(cause, &all, &points)))?;
    if let Some((mut output, mut sink)) = output {
        output.check(picture(&points, &fit, is_png).and_then(|it| sink.write_all(&it)))?;
        output.commit()?;
    }
    if plot.as_deref().is_some_and(files::is_standard_output) {
        return Ok(());
    }
    let parameters = fit.parameters().into_iter().map(|(name, it)| (name.to_owned(), json!(it)));
    let answer = json!({"points": fit.points, "parameters": Map::from_iter(parameters)});
    writeln!(io::stdout(), "{answer}").map_err(Failure::stdout)
}

/// Where no point is left, the cause lies in the columns or in the range.
fn explained(cause: analysis::Error, all: &Points, fitted: &Points) -> Message {
    let [x, y] = [&all.x, &all.y].map(|it| Message::quoted(&it.heading()));
    let ends = [f64::min, f64::max].map(|pick| all.x.values.iter().copied().reduce(pick));
    match ends.map(|it| it.map(|end| Argument::Decimal(end.to_string()))) {
        _ if !fitted.x.values.is_empty() => cause.into(),
        [Some(from), Some(to)] => message!("fit-out-of-range", x = x, from = from, to = to),
        _ => message!("fit-no-pairs", x = x, y = y),
    }
}

fn picture(points: &Points, fit: &Fit, is_png: bool) -> io::Result<Vec<u8>> {
    let plot = FitPlot {
        title: english(points.equation(fit)),
        axes: [points.x.heading(), points.y.heading()],
        points: &Vec::from_iter(points.pairs()),
        law: &|x| fit.at(x),
    };
    if is_png { plot.png() } else { plot.svg() }
}

fn read(path: &Path) -> Result<Table> {
    let refuse = |cause| Failure::file(path, english(cause));
    let (limit, mut bytes) = (LARGEST_MIB << 20, Vec::new());
    if path.metadata().is_ok_and(|file| file.len() > limit) {
        return Err(refuse(analysis::Error::TooLarge));
    }
    let mut input = files::open(path)?.take(limit + 1);
    input.read_to_end(&mut bytes).map_err(|error| Failure::file(path, error))?;
    analysis::read(&bytes).map_err(refuse)
}
