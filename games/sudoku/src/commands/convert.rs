//! `pocketcade sudoku convert`.

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pocketcade_command::failure::Result;
use pocketcade_sudoku_files::{Form, line_of};
use pocketcade_sudoku_solver::{Grid, Rule};

use super::answers::{Task, answer_checked};
use super::puzzle_file::PuzzleFile;

const FORMS: [(&str, Form); 3] =
    [("cells", Form::Cells), ("solo", Form::Solo), ("fpuzzles", Form::Fpuzzles)];

#[derive(clap::Args)]
pub(crate) struct Convert {
    #[command(flatten)]
    input: PuzzleFile,
    /// Write every puzzle so, and refuse one that would lose a rule other than its boxes
    /// [default: the first of them that holds the whole puzzle]
    #[arg(long, value_name = "FORM", ignore_case = true, value_parser = forms())]
    to: Option<Form>,
}

pub(super) fn run(args: &Convert) -> Result<()> {
    let write = |grid: &Grid| args.to.map_or_else(|| Some(line_of(grid)), |form| form.write(grid));
    let refusal = |grid: &Grid| args.to.filter(|_| write(grid).is_none()).map(|it| loss(grid, it));
    answer_checked(&args.input, Task::Line, refusal, |grid, out| {
        writeln!(out, "{}", write(grid).unwrap_or_default())
    })
}

fn loss(grid: &Grid, form: Form) -> String {
    let rules = Vec::from_iter(grid.rules().names().into_iter().map(Rule::name)).join(" and ");
    let cause = match form {
        Form::Cells => format!("bare cells would lose the rules of this {rules} puzzle"),
        _ if rules.is_empty() => "a Solo ID cannot hold a puzzle with no boxes".into(),
        _ => format!("a Solo ID would lose a rule of this {rules} puzzle"),
    };
    format!("{cause}; leave out --to, or give --to fpuzzles")
}

fn forms() -> impl TypedValueParser<Value = Form> {
    PossibleValuesParser::new(FORMS.map(|(name, _)| name)).try_map(|name| {
        let form = FORMS.into_iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
        form.map(|(_, form)| form).ok_or("no such form")
    })
}
