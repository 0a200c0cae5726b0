//! Stage 1: a file's bytes, decoded, with a lookahead that only moves forwards.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The longest row, in bytes.
pub const MAX_ROW_BYTES: usize = 1 << 20;
/// The most columns or fields in a row, as in a spreadsheet.
pub const MAX_COLUMNS: usize = 16_384;
/// The most that is read at once.
const READ_BYTES: usize = 1 << 17;

/// The text that has arrived and is still unread, up to one byte more than the longest row.
///
/// Whatever looks at a lookahead gives `None` if more text could change its answer. That is why
/// answers depend on the bytes alone, and not on how they arrive.
#[derive(Clone, Copy)]
pub struct Lookahead<'a> {
    pub bytes: &'a [u8],
    /// Whether it will never show more: the file has ended, or the lookahead is full.
    pub is_final: bool,
}

impl Lookahead<'_> {
    pub fn after(self, count: usize) -> Self {
        Self { bytes: &self.bytes[count..], ..self }
    }

    /// `found`, or the lookahead's end if what was looked for can no longer come.
    pub fn or_end(self, found: Option<usize>) -> Option<usize> {
        found.or(self.is_final.then_some(self.bytes.len()))
    }

    pub fn line_end(self) -> Option<usize> {
        self.or_end(memchr::memchr2(b'\n', b'\r', self.bytes))
    }
}

/// Whether `bytes` are only spaces and separators, or a rule such as Markdown's `|---|:-:|`.
pub fn is_blank(bytes: &[u8]) -> bool {
    let filler: &[u8] = if bytes.len() > 2 { b",;|\"-=:+`" } else { b",;|\"" };
    bytes.iter().all(|byte| byte.is_ascii_whitespace() || filler.contains(byte))
}

pub struct Text {
    decoder: Box<dyn Read>,
    buffer: Vec<u8>,
    unread: Range<usize>,
    has_ended: bool,
    is_after_return: bool,
    /// The number of the line on which the lookahead starts.
    pub line: u64,
    /// Whether U+FFFD stands for bytes that the named encoding has no character for.
    pub marks_errors: bool,
}

impl Text {
    /// Opens a file, or else standard input. A byte-order mark overrules `encoding`.
    pub fn open(path: Option<&Path>, encoding: Option<&'static Encoding>) -> io::Result<Self> {
        let bytes: Box<dyn Read> = match path {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin()),
        };
        let encoding = encoding.filter(|&encoding| encoding != UTF_8);
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(encoding)
            .utf8_passthru(encoding.is_none())
            .bom_override(true)
            .strip_bom(true)
            .build_with_buffer(bytes, vec![0; READ_BYTES])?;
        Ok(Self {
            decoder: Box::new(decoder),
            buffer: vec![0; MAX_ROW_BYTES + READ_BYTES],
            unread: 0..0,
            has_ended: false,
            is_after_return: false,
            line: 1,
            marks_errors: encoding.is_some(),
        })
    }

    pub fn ahead(&self) -> Lookahead<'_> {
        let bytes = &self.buffer[self.unread.start..][..self.unread.len().min(MAX_ROW_BYTES + 1)];
        Lookahead { bytes, is_final: self.has_ended || bytes.len() > MAX_ROW_BYTES }
    }

    /// Waits for more text, for a lookahead that is not final.
    pub fn wait(&mut self) -> io::Result<()> {
        let kept = self.unread.len();
        self.buffer.copy_within(self.unread.clone(), 0);
        let added = self.decoder.read(&mut self.buffer[kept..][..READ_BYTES])?;
        (self.unread, self.has_ended) = (0..kept + added, added == 0);
        Ok(())
    }

    /// Moves the lookahead on. A line may end in LF, CRLF or CR.
    pub fn pass(&mut self, count: usize) {
        let passed = &self.buffer[self.unread.start..][..count];
        for at in memchr::memchr2_iter(b'\n', b'\r', passed) {
            let is_after_return =
                if at == 0 { self.is_after_return } else { passed[at - 1] == b'\r' };
            self.line += u64::from(passed[at] == b'\r' || !is_after_return);
        }
        self.is_after_return = passed.last().map_or(self.is_after_return, |&last| last == b'\r');
        self.unread.start += count;
    }
}
