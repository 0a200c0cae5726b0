//! JSON Lines.

use countdown_explorer::game::Round;
use countdown_explorer::prose::is_control;
use serde::Serialize;

use super::Page;

/// An object that is being written, with its fields in the order given.
pub struct Object<'a> {
    bytes: &'a mut Vec<u8>,
    /// The user's own field names. Ours make way for them.
    theirs: Vec<&'a str>,
}

impl Page {
    /// Adds `value` as one line of JSON.
    pub fn json_line(&mut self, value: &impl Serialize) {
        serde_json::to_writer(&mut self.bytes, value).expect("our values are all JSON");
        self.bytes.push(b'\n');
    }

    pub fn json<'a>(&'a mut self, fill: impl FnOnce(&mut Object<'a>)) {
        self.bytes.push(b'{');
        let mut object = Object { bytes: &mut self.bytes, theirs: Vec::new() };
        fill(&mut object);
        object.bytes.pop_if(|last| *last == b',');
        object.bytes.extend_from_slice(b"}\n");
    }
}

impl<'a> Object<'a> {
    pub fn field(&mut self, name: &'static str, value: impl Serialize) -> &mut Self {
        self.bytes.push(b'"');
        self.bytes.extend_from_slice(
            super::table::unclashed(name, |it| self.theirs.contains(&it)).as_bytes(),
        );
        self.bytes.extend_from_slice(b"\":");
        serde_json::to_writer(&mut *self.bytes, &value).expect("our values are all JSON");
        self.bytes.push(b',');
        self
    }

    pub fn round(&mut self, round: &Round) -> &mut Self {
        self.field("tiles", &round.tiles[..]).field("target", round.target.get())
    }

    /// Keeps these names for the user's fields.
    pub fn make_way_for(&mut self, names: impl Iterator<Item = &'a str>) {
        self.theirs.extend(names);
    }

    /// One of the user's fields, on one line, and with nothing in it for a terminal to act on.
    pub fn their_field(&mut self, name: &str, value: impl Serialize) {
        let json = |it: serde_json::Result<String>| it.expect("it was read as text or as JSON");
        for (text, end) in
            [(json(serde_json::to_string(name)), b':'), (json(serde_json::to_string(&value)), b',')]
        {
            for piece in text.split_inclusive(is_control) {
                let plain = piece.trim_end_matches(is_control);
                self.bytes.extend_from_slice(plain.as_bytes());
                // In JSON, a raw line break or tab can only be spacing.
                if let Some(c @ ' '..) = piece[plain.len()..].chars().next() {
                    self.bytes.extend_from_slice(format!("\\u{:04x}", u32::from(c)).as_bytes());
                }
            }
            self.bytes.push(end);
        }
    }
}
