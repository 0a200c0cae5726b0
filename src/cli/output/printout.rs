//! Output that is waiting to be written.

use std::fmt::{self, Display};
use std::io::Write;

use anstyle::{AnsiColor, Style};

/// Some output. Adding to it cannot fail, so `writeln!` to it returns nothing.
pub struct Printout {
    pub(super) bytes: Vec<u8>,
    /// What parts the cells of CSV, if it is for Excel.
    pub(super) excel_separator: Option<u8>,
    is_terminal: bool,
    ink: Ink,
}

impl Printout {
    pub fn new(is_terminal: bool, is_coloured: bool) -> Self {
        Self { bytes: Vec::new(), excel_separator: None, is_terminal, ink: Ink(is_coloured) }
    }

    /// An empty printout that is bound for the same place.
    pub fn blank(&self) -> Self {
        Self { bytes: Vec::new(), ..*self }
    }

    /// CSV for Excel keeps the separator of the user's file, which their spreadsheet expects.
    pub fn follow_separator(&mut self, separator: u8) {
        self.excel_separator = self.excel_separator.and(Some(separator));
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
