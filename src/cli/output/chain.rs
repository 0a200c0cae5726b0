//! JSON Lines, a field at a time.

use countdown_explorer::game::Round;
use serde::Serialize;

use super::Page;

/// An object that is being written, with its fields in the order given.
pub struct Object<'a> {
    bytes: &'a mut Vec<u8>,
}

impl Page {
    pub fn json<'a>(&'a mut self, fill: impl FnOnce(&mut Object<'a>)) {
        self.bytes.push(b'{');
        let mut object = Object { bytes: &mut self.bytes };
        fill(&mut object);
        object.bytes.pop_if(|last| *last == b',');
        object.bytes.extend_from_slice(b"}\n");
    }
}

impl Object<'_> {
    pub fn field(&mut self, name: &'static str, value: impl Serialize) -> &mut Self {
        self.bytes.push(b'"');
        self.bytes.extend_from_slice(name.as_bytes());
        self.bytes.extend_from_slice(b"\":");
        serde_json::to_writer(&mut *self.bytes, &value).expect("our values are all JSON");
        self.bytes.push(b',');
        self
    }

    pub fn round(&mut self, round: &Round) -> &mut Self {
        self.field("tiles", &round.tiles[..]).field("target", round.target.get())
    }
}
