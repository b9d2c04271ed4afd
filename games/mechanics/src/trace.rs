//! A run as a table: the time, each moving body's motion, the momentum and the energies.

use pocketcade_export::{Column, Table};

use crate::homework::Sight;
use crate::quantity::{MOTION, OF_SCENE};
use crate::run::Moment;

/// An empty table for the bodies of `moment`.
pub(crate) fn table(moment: &Moment) -> Table {
    Table::new(columns(moment.world.moving_bodies().map(|(_, body)| &*body.description().name)))
}

pub(crate) fn columns<'a>(bodies: impl Iterator<Item = &'a str>) -> Vec<Column> {
    let mut columns = vec![Column::new("time", "s")];
    for body in bodies {
        columns.extend(
            MOTION.iter().map(|(name, it)| Column::new(format!("{body}.{name}"), it.unit())),
        );
    }
    columns.extend(OF_SCENE.map(|(name, quantity)| Column::new(name, quantity.unit())));
    columns
}

/// A body that has been removed leaves empty cells, and so does what is out of `sight`.
pub(crate) fn row(moment: &Moment, sight: Sight, table: &Table) -> Vec<f64> {
    let mut row = vec![moment.world.time()];
    let names = table.columns().iter().filter_map(|column| column.name.strip_suffix(".x"));
    for body in names.map(|name| moment.world.scene().find(name)) {
        row.extend(MOTION.iter().map(|&(_, quantity)| sight.read(moment, body, quantity)));
    }
    row.extend(OF_SCENE.map(|(_, quantity)| sight.read(moment, None, quantity)));
    row
}
