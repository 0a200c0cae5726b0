//! JSON Lines.

use std::io::{self, Write};

use countdown_explorer::prose::is_control;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::{Printout, unclashed};

impl Printout {
    /// Adds `value` as one line of JSON.
    pub fn json_line(&mut self, value: &impl Serialize) {
        serde_json::to_writer(&mut self.bytes, value).expect("our values are all JSON");
        self.bytes.push(b'\n');
    }

    /// Adds one object with the fields of all three. The user's, in the middle, keep their names:
    /// one of ours whose name `is_taken` gets a prefix.
    pub fn json_beside(
        &mut self,
        before: &impl Serialize,
        theirs: &impl Serialize,
        after: &impl Serialize,
        is_taken: impl Fn(&str) -> bool,
    ) {
        self.bytes.push(b'{');
        self.fields(before, Some(&is_taken));
        self.fields(theirs, None::<fn(&str) -> bool>);
        self.fields(after, Some(&is_taken));
        self.bytes.pop_if(|last| *last == b',');
        self.push("}\n");
    }

    fn fields(&mut self, object: &impl Serialize, is_taken: Option<impl Fn(&str) -> bool>) {
        let start = self.bytes.len();
        let unbraced = Unbraced { depth: 0, is_in_name: false, is_taken };
        let mut serializer = Serializer::with_formatter(&mut self.bytes, unbraced);
        object.serialize(&mut serializer).expect("it is ours, or was read as text or as JSON");
        if self.bytes.len() > start {
            self.bytes.push(b',');
        }
    }
}

/// Writes an object without its braces, on one line, and with nothing for a terminal to act on.
struct Unbraced<F> {
    depth: usize,
    /// Whether the name of one of the outermost fields comes next.
    is_in_name: bool,
    /// `None` for the user's fields, which keep their names but may hold control characters.
    is_taken: Option<F>,
}

impl<F: Fn(&str) -> bool> Formatter for Unbraced<F> {
    fn begin_object<W: ?Sized + Write>(&mut self, json: &mut W) -> io::Result<()> {
        self.depth += 1;
        if self.depth == 1 { Ok(()) } else { json.write_all(b"{") }
    }

    fn end_object<W: ?Sized + Write>(&mut self, json: &mut W) -> io::Result<()> {
        self.depth -= 1;
        if self.depth == 0 { Ok(()) } else { json.write_all(b"}") }
    }

    fn begin_object_key<W: ?Sized + Write>(
        &mut self,
        json: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        self.is_in_name = self.depth == 1;
        if is_first { Ok(()) } else { json.write_all(b",") }
    }

    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        json: &mut W,
        text: &str,
    ) -> io::Result<()> {
        match (&self.is_taken, std::mem::take(&mut self.is_in_name)) {
            (Some(is_taken), true) => json.write_all(unclashed(text, is_taken).as_bytes()),
            (Some(_), false) => json.write_all(text.as_bytes()),
            (None, _) => self.write_raw_fragment(json, text),
        }
    }

    fn write_raw_fragment<W: ?Sized + Write>(
        &mut self,
        json: &mut W,
        text: &str,
    ) -> io::Result<()> {
        // Every control character has one of these bytes. A fold tests many bytes at once.
        let is_suspect = |byte| matches!(byte, ..b' ' | 0x7f | 0xc2 | 0xe2);
        if !text.bytes().fold(false, |any, byte| any | is_suspect(byte)) {
            return json.write_all(text.as_bytes());
        }
        for piece in text.split_inclusive(is_control) {
            let plain = piece.trim_end_matches(is_control);
            json.write_all(plain.as_bytes())?;
            // In JSON, a raw line break or tab can only be spacing.
            if let Some(c @ ' '..) = piece[plain.len()..].chars().next() {
                write!(json, "\\u{:04x}", u32::from(c))?;
            }
        }
        Ok(())
    }
}
