//! A file's text, as numbered lines of bounded length.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::bail;
use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The longest row, in bytes.
pub const MAX_ROW_BYTES: usize = 1 << 20;
/// The most columns or fields in a row, as in a spreadsheet.
pub const MAX_COLUMNS: usize = 16_384;
/// What may stand between the cells of a table.
pub const SEPARATORS: [u8; 4] = *b",;\t|";

/// Whether a line of only such bytes is a blank row.
pub fn is_filler(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || SEPARATORS.contains(byte) || *byte == b'"'
}

/// A line, with its ending. Of one that is too long, only enough is kept to show that it is.
pub struct Line {
    pub number: u64,
    pub bytes: Vec<u8>,
}

pub struct Source {
    reader: BufReader<Box<dyn Read>>,
    /// Lines that were looked at and put back.
    returned: VecDeque<Line>,
    /// The number of the line that the reader is in.
    pub line: u64,
    /// The first line that was not UTF-8.
    pub windows_text: Option<u64>,
}

impl Source {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        Self::new(if path.as_os_str() == "-" {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        })
    }

    pub fn new(bytes: Box<dyn Read>) -> anyhow::Result<Self> {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        let mut reader = BufReader::with_capacity(1 << 18, Box::new(text) as Box<dyn Read>);
        let mut start = Vec::new();
        // The decoder's first read may give no more than the bytes that it peeked at.
        reader.by_ref().take(4).read_to_end(&mut start)?;
        if matches!(start[..], [b'P', b'K', 3, 4] | [0xd0, 0xcf, 0x11, 0xe0]) {
            bail!("it is a workbook or an archive: save the sheet as CSV");
        } else if start.iter().chain(reader.buffer().iter().take(64)).any(|&byte| byte == 0) {
            bail!(
                "it is not text, or is UTF-16 without a byte-order mark: save it as CSV in UTF-8"
            );
        }
        start.extend_from_slice(reader.buffer());
        let reader = BufReader::with_capacity(
            1 << 18,
            Box::new(io::Cursor::new(start).chain(reader.into_inner())) as _,
        );
        Ok(Self { reader, returned: VecDeque::new(), line: 1, windows_text: None })
    }

    /// Whether a further row, which ends in one of `ends`, has arrived.
    pub fn has_row(&self, ends: &[u8]) -> bool {
        let mut bytes = self.reader.buffer().iter().skip_while(|byte| is_filler(byte));
        !self.returned.is_empty() || bytes.any(|byte| ends.contains(byte))
    }

    /// The bytes that have arrived and are still unread, after waiting for some if there are none.
    pub fn bytes(&mut self) -> io::Result<&[u8]> {
        self.reader.fill_buf()
    }

    /// Moves past `count` of the [`bytes`](Self::bytes), and adds them to `row` if it has room.
    pub fn take(&mut self, count: usize, row: &mut Vec<u8>) {
        let room = (MAX_ROW_BYTES + 1).saturating_sub(row.len());
        row.extend_from_slice(&self.reader.buffer()[..count.min(room)]);
        self.reader.consume(count);
    }

    /// The next line. It may end in LF, CRLF or CR.
    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.returned.pop_front() {
            return Ok(Some(line));
        }
        let mut line = Line { number: self.line, bytes: Vec::new() };
        while let bytes @ [_, ..] = self.bytes()? {
            let Some(end) = memchr::memchr2(b'\n', b'\r', bytes) else {
                let count = bytes.len();
                self.take(count, &mut line.bytes);
                continue;
            };
            let is_return = bytes[end] == b'\r';
            self.take(end + 1, &mut line.bytes);
            if is_return && self.bytes()?.first() == Some(&b'\n') {
                self.take(1, &mut line.bytes);
            }
            self.line += 1;
            break;
        }
        Ok(Some(line).filter(|line| !line.bytes.is_empty()))
    }

    /// Puts lines back, to be read again next.
    pub fn put_back(&mut self, lines: Vec<Line>) {
        lines.into_iter().rev().for_each(|line| self.returned.push_front(line));
    }

    /// `bytes` as text: UTF-8 or, as a Windows spreadsheet saves it, Windows-1252.
    pub fn decode(&mut self, line: u64, bytes: Vec<u8>) -> String {
        String::from_utf8(bytes).unwrap_or_else(|error| {
            self.windows_text.get_or_insert(line);
            WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
        })
    }
}
