//! A table of measurements, and its CSV.

use std::io::{self, Write};

use csv::{ByteRecord, QuoteStyle, WriterBuilder};

/// One quantity of a [`Table`].
#[derive(Clone, Debug)]
pub struct Column {
    /// It may be any text of a user's.
    pub name: String,
    /// Such as `m/s`, or empty.
    pub unit: &'static str,
    is_count: bool,
}

impl Column {
    pub fn new(name: impl Into<String>, unit: &'static str) -> Self {
        Self { name: name.into(), unit, is_count: false }
    }

    /// A column of whole numbers, which are written with no decimal point.
    pub fn count(name: &str) -> Self {
        Self { is_count: true, ..Self::new(name, "") }
    }

    /// Such as `time (s)`.
    pub fn label(&self) -> String {
        if self.unit.is_empty() {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.unit)
        }
    }
}

/// Rows of numbers under named columns. NaN is an empty cell.
#[derive(Clone, Debug)]
pub struct Table {
    columns: Vec<Column>,
    cells: Vec<f64>,
}

impl Table {
    /// A table with these columns and no rows.
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        Self { columns: columns.into_iter().collect(), cells: Vec::new() }
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        self.cells.chunks_exact(self.columns.len().max(1))
    }

    /// Adds a row, which must have a cell for each column.
    pub fn push(&mut self, row: &[f64]) {
        assert_eq!(row.len(), self.columns.len());
        self.cells.extend(row);
    }

    /// Forgets its rows, so that a long run can be written as it goes.
    pub fn clear(&mut self) {
        self.cells.clear();
    }

    /// The same table, whose column with this index is a [count](Column::count).
    pub fn with_count(mut self, column: usize) -> Self {
        self.columns[column].is_count = true;
        self
    }

    /// The whole table as a file.
    pub fn to_csv(&self, has_decimal_comma: bool) -> Vec<u8> {
        self.after(Vec::new(), has_decimal_comma)
    }

    /// The same for a spreadsheet. Without a byte-order mark, Excel reads it in an old code page.
    pub fn to_download(&self, has_decimal_comma: bool) -> Vec<u8> {
        self.after("\u{FEFF}".into(), has_decimal_comma)
    }

    fn after(&self, start: Vec<u8>, has_decimal_comma: bool) -> Vec<u8> {
        let mut csv = Csv::new(start, has_decimal_comma);
        csv.write(self).and_then(|()| csv.finish()).expect("writing to memory cannot fail")
    }
}

/// Writes a table in instalments. Its numbers read back exactly.
pub struct Csv<W: Write> {
    writer: csv::Writer<W>,
    /// Empty until the headings have been written.
    record: ByteRecord,
    has_decimal_comma: bool,
}

impl<W: Write> Csv<W> {
    /// Decimal commas bring semicolons between the cells.
    pub fn new(out: W, has_decimal_comma: bool) -> Self {
        let writer = WriterBuilder::new()
            .delimiter(if has_decimal_comma { b';' } else { b',' })
            // No number needs quotes, and `heading` gives its own.
            .quote_style(QuoteStyle::Never)
            .buffer_capacity(1 << 16)
            .from_writer(out);
        Self { writer, record: ByteRecord::new(), has_decimal_comma }
    }

    /// Writes the rows of `table`, and before the first of them its headings.
    pub fn write(&mut self, table: &Table) -> io::Result<()> {
        if self.record.is_empty() {
            self.record.extend(table.columns.iter().map(|column| heading(&column.name)));
            self.write_record()?;
        }
        let mut buffer = zmij::Buffer::new();
        for row in table.rows() {
            self.record.clear();
            for (&cell, column) in row.iter().zip(&table.columns) {
                let digits = if cell.is_nan() { "" } else { buffer.format(cell) };
                let digits = if column.is_count { digits.trim_end_matches(".0") } else { digits };
                if self.has_decimal_comma {
                    self.record.push_field(digits.replace('.', ",").as_bytes());
                } else {
                    self.record.push_field(digits.as_bytes());
                }
            }
            self.write_record()?;
        }
        Ok(())
    }

    /// Writes what is still buffered, and gives the writer back.
    pub fn finish(self) -> io::Result<W> {
        self.writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }

    /// The error keeps its kind, by which a caller knows a pipe that has been closed.
    fn write_record(&mut self) -> io::Result<()> {
        self.writer.write_byte_record(&self.record).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            _ => io::ErrorKind::InvalidInput.into(),
        })
    }
}

/// One cell of text and no formula, even in a spreadsheet that splits at both separators.
fn heading(name: &str) -> String {
    let name = name.replace(char::is_control, " ");
    let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let cell = format!("{guard}{name}");
    if cell.contains([',', ';', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}
