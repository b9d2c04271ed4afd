//! Text encodings.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::peek::peek;

/// `input` as UTF-8 without a byte-order mark.
///
/// UTF-16 is recognised in either byte order, with or without its mark. All else passes through
/// unchecked, so that a Latin-1 letter in a comment need not spoil a file.
///
/// ```
/// let text = std::io::read_to_string(pocketcade_puzzle_files::decode(&b"u\0p\0"[..]))?;
/// assert_eq!(text, "up");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn decode(input: impl Read) -> impl Read {
    let peeked = peek(input);
    #[cfg(not(target_arch = "wasm32"))]
    let text = peeked.map(|(start, input)| as_a_stream(&start, input));
    #[cfg(target_arch = "wasm32")]
    let text = peeked.and_then(|(start, input)| in_memory(&start, input));
    OrFailure(text.map_err(Some))
}

#[cfg(not(target_arch = "wasm32"))]
fn as_a_stream<R: Read>(start: &[u8], input: R) -> impl Read + use<R> {
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    decoder.encoding(unmarked_utf16(start)).utf8_passthru(true).strip_bom(true).build(input)
}

/// A page's files are in memory already. The streaming decoder would add the tables of all other
/// encodings to its download, which are over 100 KB.
#[cfg(any(target_arch = "wasm32", test))]
fn in_memory<R: Read>(start: &[u8], mut input: R) -> io::Result<impl Read + use<R>> {
    let (marked, mark_length) = Encoding::for_bom(start).unzip();
    input.read_exact(&mut [0; 3][..mark_length.unwrap_or(0)])?;
    let encoding = marked.or(unmarked_utf16(start));
    let mut utf16 = Vec::new();
    if encoding.is_some_and(|encoding| encoding != encoding_rs::UTF_8) {
        input.read_to_end(&mut utf16)?;
    }
    let unit = if encoding == Some(UTF_16BE) { u16::from_be_bytes } else { u16::from_le_bytes };
    let units = utf16.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
    Ok(io::Cursor::new(String::from_utf16_lossy(&units.collect::<Vec<_>>())).chain(input))
}

/// In UTF-16 every ASCII character has a zero byte, always on the same side.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = start.as_chunks::<2>();
    let little = pairs.iter().filter(|pair| matches!(pair, [1..=127, 0])).count();
    let big = pairs.iter().filter(|pair| matches!(pair, [0, 1..=127])).count();
    let plausible = 4 * little.max(big) > pairs.len() && !pairs.contains(&[0, 0]);
    (plausible && Encoding::for_bom(start).is_none()).then_some(if little >= big {
        UTF_16LE
    } else {
        UTF_16BE
    })
}

/// A reader, or the error that its first read is to give.
struct OrFailure<R>(Result<R, Option<io::Error>>);

impl<R: Read> Read for OrFailure<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.0 {
            Ok(input) => input.read(buffer),
            Err(error) => error.take().map_or(Ok(0), Err),
        }
    }
}

#[test]
fn a_page_decodes_as_the_desktop_does() {
    let mut files = vec![b"R\xE4tsel".to_vec(), b"\xFF\xFEg\0u".into(), b"\xFE\xFF\xD8\x3D".into()];
    for text in ["", "\u{FEFF}", "up # café 😀\r\n", "\u{FEFF}数独"] {
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        files.push(text.into());
    }
    for file in files {
        let (mut page, mut desktop) = (Vec::new(), Vec::new());
        in_memory(&file, &file[..]).unwrap().read_to_end(&mut page).unwrap();
        as_a_stream(&file, &file[..]).read_to_end(&mut desktop).unwrap();
        assert_eq!(page, desktop, "{file:?}");
    }
}
