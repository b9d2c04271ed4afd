//! A notebook as JSON, for the state, saves and links.

use pocketcade_analysis::Column;
use pocketcade_words::{Message, message};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::rows::MOST_COLUMNS;
use super::{Entry, MOST_ROWS, Notebook};
use crate::file::Setup;
use crate::study::Study;
use crate::words::plain;

const MOST_COMPUTED: usize = 20;
const LONGEST_FORMULA: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Stored {
    /// The name and the unit of each.
    columns: Vec<[String; 2]>,
    rows: Vec<Vec<Option<f64>>>,
    /// The rows whose readings have scatter, from 1.
    scattered: Vec<u32>,
    scatter: bool,
    draws: u32,
    study: Study,
}

impl Stored {
    pub(crate) fn read(text: &str) -> Result<Stored, Message> {
        serde_json::from_str(text).map_err(|_| message!("table-damaged"))
    }

    pub(crate) fn write(&self) -> String {
        json!(self).to_string()
    }

    fn is_sound(&self) -> bool {
        let Stored { columns, rows, .. } = self;
        let is_good = |(at, it): (usize, &[String; 2])| {
            !columns[..at].contains(it) && it.iter().all(|text| *text == plain(text))
        };
        // Undo can bring back the columns of other rows.
        rows.len() <= MOST_ROWS
            && self.scattered.len() <= rows.len()
            && columns.len() <= 3 * MOST_COLUMNS
            && rows.iter().all(|row| row.len() == columns.len())
            && columns.iter().enumerate().all(is_good)
    }
}

impl Notebook {
    pub(crate) fn stored(&self) -> Stored {
        let columns = self.table().columns;
        let cell = |value: f64| Some(value).filter(|it| it.is_finite());
        let row = |row: usize| columns.iter().map(|it| cell(it.values[row])).collect();
        Stored {
            rows: (0..self.len()).map(row).collect(),
            columns: columns.into_iter().map(|it| [it.name, it.unit]).collect(),
            scattered: self.rows.scattered().zip(1..).filter(|it| it.0).map(|it| it.1).collect(),
            scatter: self.has_scatter,
            draws: self.draws,
            study: self.study.clone(),
        }
    }

    /// Becomes what was `stored`, as a notebook of `setup`.
    pub(crate) fn restore(&mut self, stored: Stored, setup: &Setup) -> Result<(), Message> {
        if !stored.is_sound() {
            return Err(message!("table-damaged"));
        }
        let Stored { columns, rows, scattered, scatter, draws, study } = stored;
        (self.study, self.has_scatter, self.draws) = (checked(study)?, scatter, draws);
        let column = |(index, [name, unit]): (usize, [String; 2])| {
            let values = rows.iter().map(|row| row[index].unwrap_or(f64::NAN)).collect();
            Column { name, unit, values }
        };
        let scattered = (1..=rows.len() as u32).map(|row| scattered.contains(&row)).collect();
        self.rows.replace(columns.into_iter().enumerate().map(column).collect(), scattered);
        self.rows.head(&setup.lesson);
        self.sweep = None;
        if self.entry != Entry::NewRow {
            self.entry = Entry::Nowhere;
        }
        Ok(())
    }
}

/// The same, unless it is past a limit.
pub(super) fn checked(mut study: Study) -> Result<Study, Message> {
    study.between.take_if(|ends| !ends.iter().all(|end| end.is_finite()));
    let texts = study.computed.iter().chain([&study.x, &study.y, &study.derived]);
    let longest = texts.map(String::len).max().unwrap_or(0);
    if study.computed.len() > MOST_COMPUTED || longest > LONGEST_FORMULA {
        return Err(message!("table-formulas", most = MOST_COMPUTED, longest = LONGEST_FORMULA));
    }
    Ok(study)
}
