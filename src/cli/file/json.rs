//! JSON Lines and JSON arrays.

use std::borrow::Cow;
use std::{fmt, io};

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::source::{Line, MAX_COLUMNS, Source};

/// An object's fields in their order, with their values just as they were written.
pub struct Fields<'a>(pub Vec<(Cow<'a, str>, &'a RawValue)>);

impl<'a> Fields<'a> {
    pub fn read(text: &'a str) -> anyhow::Result<Self> {
        // Lines that were cut out of an array keep their commas.
        serde_json::from_str(text.trim_end().trim_end_matches(',')).map_err(|error| {
            // Its "line 1" is the row's first, and would be taken for the file's.
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&message[..], |(cause, _)| cause);
            anyhow::anyhow!(
                "it is not a JSON object: {}",
                String::from_iter(cause.chars().take(80))
            )
        })
    }
}

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("fields")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((Text(name), value)) = map.next_entry()? {
            if self.0.len() == MAX_COLUMNS {
                return Err(A::Error::custom("it has over 16,384 fields"));
            }
            self.0.push((name, value));
        }
        Ok(self)
    }
}

/// A string, which is copied only if it has escapes.
#[derive(serde::Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// A value as a cell would hold it: a string without its quotes, and `null` as nothing.
pub fn as_text(value: &RawValue) -> Cow<'_, str> {
    match value.get() {
        "null" => "".into(),
        json if json.starts_with('"') => {
            serde_json::from_str(json).map_or(json.into(), |Text(text)| text)
        }
        json => json.into(),
    }
}

/// The same, except that a list of strings is a working's steps.
pub fn as_working(value: &RawValue) -> Cow<'_, str> {
    let steps =
        value.get().starts_with('[').then(|| serde_json::from_str::<Vec<String>>(value.get()).ok());
    steps.flatten().map_or_else(|| as_text(value), |steps| steps.join("; ").into())
}

/// Finds where each item of an array starts and ends, without reading it. `serde_json` could not
/// go on after an item that is broken, or bound the length of one.
#[derive(Default)]
pub struct Items {
    is_open: bool,
}

impl Items {
    /// The next item. An array that is never closed ends with an empty one.
    pub fn next(&mut self, source: &mut Source) -> io::Result<Option<Line>> {
        let mut between = Vec::new();
        loop {
            match source.bytes()?.first() {
                None => {
                    return Ok(std::mem::take(&mut self.is_open)
                        .then(|| Line { number: source.line, bytes: Vec::new() }));
                }
                Some(b'[') if !self.is_open => self.is_open = true,
                Some(b']') => self.is_open = false,
                Some(b'\n') => source.line += 1,
                Some(b',' | b' ' | b'\t' | b'\r') => {}
                Some(_) => break,
            }
            source.take(1, &mut between);
        }
        let mut item = Line { number: source.line, bytes: Vec::new() };
        let mut scan = Scan::default();
        while let bytes @ [_, ..] = source.bytes()? {
            let end = bytes.iter().position(|&byte| scan.ends_with(byte));
            let count = end.map_or(bytes.len(), |end| end + 1);
            source.line += memchr::memchr_iter(b'\n', &bytes[..count]).count() as u64;
            source.take(count, &mut item.bytes);
            if end.is_some() {
                break;
            }
        }
        Ok(Some(item))
    }
}

#[derive(Default)]
struct Scan {
    /// Of braces only, so that a square bracket left open spoils only its own item.
    depth: u64,
    in_string: bool,
    is_escaped: bool,
}

impl Scan {
    fn ends_with(&mut self, byte: u8) -> bool {
        let is_escaped = std::mem::take(&mut self.is_escaped);
        match byte {
            b'\n' => self.in_string = false,
            _ if is_escaped => {}
            b'\\' => self.is_escaped = self.in_string,
            b'"' => self.in_string = !self.in_string,
            _ if self.in_string => {}
            b'{' => self.depth += 1,
            b'}' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        self.depth == 0 && !self.in_string && matches!(byte, b'}' | b',' | b'\n')
    }
}
