//! Columns of numbers, with their names and units.

use pocketcade_export as export;
use serde::{Deserialize, Serialize};

/// One quantity.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// It may be any text of a user's.
    pub name: String,
    /// Such as `m/s`, or empty.
    pub unit: String,
    /// NaN is an empty cell.
    pub values: Vec<f64>,
}

impl Column {
    /// Such as `L (m)`.
    pub fn heading(&self) -> String {
        if self.unit.is_empty() {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.unit)
        }
    }
}

/// Columns of the same length.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// From left to right.
    pub columns: Vec<Column>,
}

impl Table {
    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.columns.first().map_or(0, |column| column.values.len())
    }

    /// The table as a file, in which no heading is a spreadsheet's formula.
    pub fn to_csv(&self, has_decimal_comma: bool) -> Vec<u8> {
        if self.columns.is_empty() {
            return Vec::new();
        }
        self.for_export().to_csv(has_decimal_comma)
    }

    /// What writes its files.
    pub fn for_export(&self) -> export::Table {
        let headings = self.columns.iter().map(|it| export::Column::new(it.heading(), ""));
        let mut file = export::Table::new(headings);
        for row in 0..self.rows() {
            file.push(&Vec::from_iter(self.columns.iter().map(|it| it.values[row])));
        }
        file
    }
}
