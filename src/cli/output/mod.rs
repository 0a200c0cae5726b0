//! Standard output, in each format, and progress on standard error.

mod csv;
mod progress;

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};
use std::ops::{Deref, DerefMut};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use countdown_explorer::prose::is_control;
use serde::Serialize;

pub use csv::cell;
pub use progress::Progress;

/// Standard output, behind a [`Printout`] that is written when it is flushed.
pub struct Output {
    printout: Printout,
    stdout: Box<dyn Write>,
    /// What goes before the first output, if there ever is any.
    byte_order_mark: Option<&'static str>,
}

impl Output {
    pub fn new() -> Self {
        let is_coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let stdout: Box<dyn Write> = if is_coloured {
            Box::new(AutoStream::auto(io::stdout()))
        } else {
            Box::new(io::stdout())
        };
        let printout = Printout::new(io::stdout().is_terminal(), is_coloured);
        Self { printout, stdout, byte_order_mark: None }
    }

    /// Starts the output with the byte-order mark without which Excel misreads UTF-8.
    pub fn write_for_excel(&mut self) {
        self.byte_order_mark = Some("\u{feff}");
        self.printout.is_for_excel = true;
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if let Some(mark) = self.byte_order_mark.take_if(|_| !self.printout.bytes.is_empty()) {
            self.printout.bytes.splice(..0, mark.bytes());
        }
        let written =
            self.stdout.write_all(self.printout.bytes()).and_then(|()| self.stdout.flush());
        self.printout.clear();
        written.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write the output: {error}"))
        })
    }

    pub fn is_full(&self) -> bool {
        self.printout.bytes().len() >= 1 << 16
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
}

impl Deref for Output {
    type Target = Printout;

    fn deref(&self) -> &Printout {
        &self.printout
    }
}

impl DerefMut for Output {
    fn deref_mut(&mut self) -> &mut Printout {
        &mut self.printout
    }
}

/// Some output. Adding to it cannot fail, so `writeln!` to it returns nothing.
#[derive(Clone)]
pub struct Printout {
    bytes: Vec<u8>,
    is_for_excel: bool,
    /// Whether CSV has semicolons between cells, and decimal commas.
    has_semicolons: bool,
    is_terminal: bool,
    ink: Ink,
}

impl Printout {
    pub fn new(is_terminal: bool, is_coloured: bool) -> Self {
        let ink = Ink(is_coloured);
        Self { bytes: Vec::new(), is_for_excel: false, has_semicolons: false, is_terminal, ink }
    }

    /// An empty printout that is bound for the same place.
    pub fn blank(&self) -> Self {
        Self { bytes: Vec::new(), ..*self }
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
        for piece in
            String::from_utf8_lossy(&self.bytes.split_off(start)).split_inclusive(is_control)
        {
            let plain = piece.trim_end_matches(is_control);
            self.push(plain);
            // In JSON, a raw line break or tab can only be spacing.
            if let Some(c @ ' '..) = piece[plain.len()..].chars().next() {
                write!(self, "\\u{:04x}", u32::from(c));
            }
        }
    }

    /// Adds `words` in lines of at most 80 columns, each with an indent.
    pub fn wrap(&mut self, words: impl Iterator<Item = impl Display>) {
        let mut line = String::new();
        for word in words.map(|word| word.to_string()) {
            if line.len() + word.len() > 78 {
                writeln!(self, " {}", std::mem::take(&mut line));
            }
            line = line + " " + &word;
        }
        writeln!(self, " {line}");
    }
}

/// Colours text, if colour is wanted.
#[derive(Clone, Copy)]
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
            if style.is_plain() {
                return text.fmt(f);
            }
            write!(f, "{style}")?;
            text.fmt(f)?;
            write!(f, "{style:#}")
        })
    }
}
