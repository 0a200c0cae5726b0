//! JSON Lines.

use countdown_explorer::game::{Round, Value, Working};
use countdown_explorer::prose::is_control;
use serde::{Serialize, Serializer};

use super::Page;

/// An object that is being written, with its fields in the order given.
pub struct Object<'a> {
    bytes: &'a mut Vec<u8>,
    /// The user's own field names. Ours make way for them.
    theirs: Vec<&'a str>,
}

impl Page {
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

#[derive(Serialize)]
pub struct WorkingJson {
    value: ValueJson,
    expression: String,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    a: ValueJson,
    op: String,
    b: ValueJson,
    result: ValueJson,
}

/// A number, or a string such as `"8/3"`.
struct ValueJson(Value);

impl Serialize for ValueJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.integer() {
            Some(integer) => serializer.serialize_i64(integer),
            None => serializer.collect_str(&self.0),
        }
    }
}

impl From<&Working> for WorkingJson {
    fn from(working: &Working) -> Self {
        let steps = working.steps().into_iter().map(|step| StepJson {
            a: ValueJson(step.a),
            op: step.op.to_string(),
            b: ValueJson(step.b),
            result: ValueJson(step.result),
        });
        Self {
            value: ValueJson(working.value()),
            expression: working.to_string(),
            steps: steps.collect(),
        }
    }
}
