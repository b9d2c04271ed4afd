//! Lines that end in LF, CRLF or CR.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

/// Reads them one at a time, and never waits for more input than the line needs.
pub struct Lines<R> {
    input: BufReader<R>,
    line: Vec<u8>,
    is_after_return: bool,
}

impl<R: Read> Lines<R> {
    /// The lines of `input`, which has been decoded.
    pub fn new(input: R) -> Self {
        let input = BufReader::with_capacity(64 << 10, input);
        Self { input, line: Vec::new(), is_after_return: false }
    }

    /// Whether anything but white space has come that has not been read.
    pub fn has_more(&self) -> bool {
        !self.input.buffer().trim_ascii_start().is_empty()
    }

    /// The next line without its end, and whether it had one. The last has none, and may be empty.
    /// Reading stops short once the line has more than `longest` bytes.
    pub fn read(&mut self, longest: usize) -> io::Result<(&[u8], bool)> {
        self.line.clear();
        loop {
            let ahead = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                ahead => ahead?,
            };
            if std::mem::take(&mut self.is_after_return) && ahead.starts_with(b"\n") {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', ahead);
            let length = end.unwrap_or(ahead.len());
            self.line.extend_from_slice(&ahead[..length]);
            self.is_after_return = ahead.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() || length == 0 || self.line.len() > longest {
                return Ok((&self.line, end.is_some()));
            }
        }
    }
}
