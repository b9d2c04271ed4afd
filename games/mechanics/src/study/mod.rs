//! What is drawn and fitted from a table, be it of trials or of real measurements.

mod columns;
mod compute;
mod law;
#[cfg(test)]
mod tests;
mod unit;

use pocketcade_analysis::{Column, Model, Table};
use pocketcade_words::Message;
use serde::{Deserialize, Serialize};

pub(crate) use self::columns::column;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Study {
    /// Formulas such as `T^2` or `v = s / t`, each of which adds a column.
    pub(crate) computed: Vec<String>,
    /// As [`column`] takes it. Empty is the first column that has numbers.
    pub(crate) x: String,
    /// Empty is the second.
    pub(crate) y: String,
    pub(crate) model: Option<Model>,
    /// The range of x that is fitted, with its ends.
    pub(crate) between: Option<[f64; 2]>,
    /// A formula of the parameters, such as `4 * pi^2 / slope`.
    pub(crate) derived: String,
}

/// Two columns, without the rows in which either is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Points {
    pub(crate) x: Column,
    pub(crate) y: Column,
}

impl Study {
    /// `table` with one more column for each formula. One that no longer works has empty cells.
    pub(crate) fn extended(&self, mut table: Table) -> Table {
        for formula in &self.computed {
            let empty = |_| Column {
                name: formula.clone(),
                unit: String::new(),
                values: vec![f64::NAN; table.rows()],
            };
            table.columns.push(column(&table, &format!("={formula}")).unwrap_or_else(empty));
        }
        table
    }

    /// All the points of an [extended](Self::extended) table, in the range or not.
    pub(crate) fn points(&self, table: &Table) -> Result<Points, Message> {
        let axis = |asked: &str, usual: usize| match asked {
            "" => columns::usual(table, usual),
            _ => column(table, asked),
        };
        let all = Points { x: axis(&self.x, 1)?, y: axis(&self.y, 2)? };
        Ok(all.filtered(&|x, y| x.is_finite() && y.is_finite()))
    }
}

impl Points {
    pub(crate) fn pairs(&self) -> impl Iterator<Item = [f64; 2]> {
        self.x.values.iter().zip(&self.y.values).map(|(&x, &y)| [x, y])
    }

    /// Those that are fitted.
    pub(crate) fn between(&self, range: Option<[f64; 2]>) -> Points {
        let [from, to] = range.unwrap_or([f64::NEG_INFINITY, f64::INFINITY]);
        self.filtered(&|x, _| (from.min(to)..=from.max(to)).contains(&x))
    }

    fn filtered(&self, keeps: &dyn Fn(f64, f64) -> bool) -> Points {
        let (x, y) = self.pairs().filter(|&[x, y]| keeps(x, y)).map(|[x, y]| (x, y)).unzip();
        let like =
            |it: &Column, values| Column { name: it.name.clone(), unit: it.unit.clone(), values };
        Points { x: like(&self.x, x), y: like(&self.y, y) }
    }
}
