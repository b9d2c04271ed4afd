//! phyphox's ZIP, which has a file for each set of readings and a folder `meta`.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{LARGEST, check_size, read_text};
use crate::{Column, Error, Table};

pub(super) fn read(file: &[u8]) -> Result<Table, Error> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(|_| Error::DamagedZip)?;
    if ["[Content_Types].xml", "content.xml"].iter().any(|it| archive.index_for_name(it).is_some())
    {
        return Err(Error::Workbook);
    }
    if archive.decompressed_size().is_some_and(|size| size > LARGEST as u128) {
        return Err(Error::TooLarge);
    }
    let (mut sets, mut unpacked) = (Vec::new(), 0);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| Error::DamagedZip)?;
        let Some(name) = set_name(&String::from_utf8_lossy(entry.name_raw())) else { continue };
        // The sizes that it states may be false.
        let (mut entry, mut bytes) = (entry.take((LARGEST + 1 - unpacked) as u64), Vec::new());
        unpacked += entry.read_to_end(&mut bytes).map_err(|_| Error::DamagedZip)?;
        if unpacked > LARGEST {
            return Err(Error::TooLarge);
        }
        match read_text(&bytes) {
            Err(Error::NoNumbers) => {}
            table => sets.push((name, table?)),
        }
        check_size(0, sets.len(), 0)?;
    }
    sets.sort_by_key(|(_, table)| std::cmp::Reverse(table.rows()));
    stack(sets, unpacked)
}

fn set_name(path: &str) -> Option<String> {
    let mut parts = path.rsplit(['/', '\\']);
    let (name, extension) = parts.next()?.rsplit_once('.')?;
    let is_table = ["csv", "tsv", "txt"].iter().any(|it| it.eq_ignore_ascii_case(extension));
    (is_table && !name.starts_with('.') && parts.all(|it| it != "meta")).then(|| name.into())
}

/// Each set gets rows of its own, as two sensors are not read at the same moments. The sets share
/// only their first column, which is the time.
fn stack(sets: Vec<(String, Table)>, bytes: usize) -> Result<Table, Error> {
    let rows = sets.iter().map(|it| it.1.rows()).sum();
    check_size(rows, sets.iter().map(|it| it.1.columns.len()).sum(), 2 * bytes)?;
    let others = sets.iter().flat_map(|it| &it.1.columns[1..]);
    let names = Vec::from_iter(others.map(|it| it.name.clone()));
    let (mut columns, mut first_row) = (Vec::<Column>::new(), 0);
    let is_alone = sets.len() == 1;
    for (set, table) in sets {
        let end = first_row + table.rows();
        for (index, mut column) in table.columns.into_iter().enumerate() {
            if !is_alone && names.iter().filter(|it| **it == column.name).count() > 1 {
                column.name = format!("{set} {}", column.name);
            }
            let values = std::mem::take(&mut column.values);
            let shared =
                columns.iter().position(|it| index == 0 && it.heading() == column.heading());
            let place = shared.unwrap_or_else(|| {
                columns.push(Column { values: vec![f64::NAN; rows], ..column });
                columns.len() - 1
            });
            columns[place].values[first_row..end].copy_from_slice(&values);
        }
        first_row = end;
    }
    if columns.is_empty() { Err(Error::NoNumbers) } else { Ok(Table { columns }) }
}
