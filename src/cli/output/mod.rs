//! Standard output, in each format, and progress on standard error.

mod csv;
mod progress;

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use countdown_explorer::prose::is_control;
use serde::Serialize;

pub use csv::cell;
pub use progress::Progress;

/// Text that is bound for standard output, and is written when it is flushed. Adding to it cannot
/// fail, so `writeln!` to it returns nothing.
#[derive(Default)]
pub struct Output {
    bytes: Vec<u8>,
    is_for_excel: bool,
    /// Excel misreads UTF-8 that does not start with one.
    lacks_byte_order_mark: bool,
    /// Whether CSV has semicolons between cells, and decimal commas.
    has_semicolons: bool,
    is_terminal: bool,
    ink: Ink,
}

impl Output {
    pub fn new() -> Self {
        let ink = Ink(AutoStream::choice(&io::stdout()) != ColorChoice::Never);
        Self { is_terminal: io::stdout().is_terminal(), ink, ..Self::default() }
    }

    pub fn write_for_excel(&mut self) {
        (self.is_for_excel, self.lacks_byte_order_mark) = (true, true);
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if !self.bytes.is_empty() && std::mem::take(&mut self.lacks_byte_order_mark) {
            self.bytes.splice(..0, "\u{feff}".bytes());
        }
        // `Never` would strip the control characters in a user's cells.
        let choice = if self.ink.0 { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        let mut stdout = AutoStream::new(io::stdout(), choice);
        let written = stdout.write_all(&self.bytes).and_then(|()| stdout.flush());
        self.clear();
        written.map_err(|it| io::Error::new(it.kind(), format!("cannot write the output: {it}")))
    }

    pub fn is_full(&self) -> bool {
        self.bytes.len() >= 1 << 16
    }

    /// Fails as a write would if nobody is reading any more. A quiet search would not find out.
    pub fn check_reader(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            use rustix::event::{PollFd, PollFlags, Timespec, poll};
            let stdout = io::stdout();
            let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
            let is_polled = poll(&mut watched, Some(&Timespec::default())).is_ok();
            if is_polled && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP) {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
        }
        Ok(())
    }

    /// An empty one with room for so many bytes, for text that will be pushed on to this.
    pub fn blank(&self, room: usize) -> Self {
        Self { bytes: Vec::with_capacity(room), ..*self }
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub fn ink(&self) -> Ink {
        self.ink
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
    }

    pub fn push(&mut self, bytes: impl AsRef<[u8]>) {
        self.bytes.extend_from_slice(bytes.as_ref());
    }

    /// Adds `text` at the right of a column, or at its left. Unlike `write!`, it is quick enough
    /// for millions of lines.
    pub fn push_aligned(&mut self, text: &str, width: usize, to_right: bool) {
        let padding = std::iter::repeat_n(b' ', width.saturating_sub(text.len()));
        let (before, after) = if to_right { ("", text) } else { (text, "") };
        self.push(before);
        self.bytes.extend(padding);
        self.push(after);
    }

    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        self.bytes.write_fmt(text).expect("memory can always be written");
    }

    /// Adds `value` as one line of JSON.
    pub fn json_line(&mut self, value: &impl Serialize) {
        serde_json::to_writer(&mut self.bytes, value).expect("our values are all JSON");
        self.bytes.push(b'\n');
    }

    /// Adds one of the user's values as JSON, on one line and with nothing for a terminal to act on.
    pub fn users_json(&mut self, value: &impl Serialize) {
        let start = self.bytes.len();
        serde_json::to_writer(&mut self.bytes, value).expect("it was read as text or as JSON");
        // Every control character has one of these bytes. A fold tests many bytes at once.
        let is_suspect = |byte| matches!(byte, ..b' ' | 0x7f | 0xc2 | 0xe2);
        if !self.bytes[start..].iter().fold(false, |any, &byte| any | is_suspect(byte)) {
            return;
        }
        for c in String::from_utf8_lossy(&self.bytes.split_off(start)).chars() {
            match c {
                // In JSON, a raw line break or tab can only be spacing.
                ..' ' => {}
                _ if is_control(c) => write!(self, "\\u{:04x}", u32::from(c)),
                _ => self.push(c.encode_utf8(&mut [0; 4])),
            }
        }
    }

    /// Adds `words` in lines of at most 80 columns, each with an indent.
    pub fn wrap(&mut self, words: impl Iterator<Item = impl Display>) {
        let words = Vec::from_iter(words.map(|word| word.to_string()));
        for line in words.chunks(79 / (words.iter().map(String::len).max().unwrap_or(0) + 1)) {
            writeln!(self, "  {}", line.join(" "));
        }
    }
}

/// Colours text, if colour is wanted.
#[derive(Clone, Copy, Default)]
pub struct Ink(bool);

impl Ink {
    pub fn is_coloured(self) -> bool {
        self.0
    }

    /// It prints as the style's start, and with `{:#}` as its end.
    pub fn style(self, style: Style) -> Style {
        if self.0 { style } else { Style::new() }
    }

    pub fn paint(self, colour: AnsiColor, text: impl Display) -> impl Display {
        self.styled(colour.on_default(), text)
    }

    pub fn bold(self, text: impl Display) -> impl Display {
        self.styled(Style::new().bold(), text)
    }

    fn styled(self, style: Style, text: impl Display) -> impl Display {
        let style = self.style(style);
        fmt::from_fn(move |f| {
            write!(f, "{style}")?;
            text.fmt(f)?;
            write!(f, "{style:#}")
        })
    }
}
