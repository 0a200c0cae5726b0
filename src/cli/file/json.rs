//! Finding JSON objects in text, and what is in them.

use std::borrow::Cow;
use std::fmt;

use anyhow::anyhow;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::records::Lookahead;

/// Whether an object starts `ahead`, or an array of them.
pub fn starts(ahead: Lookahead<'_>) -> Option<bool> {
    let indent = ahead.bytes.iter().take_while(|byte| b" \t".contains(byte)).count();
    match &ahead.bytes[indent..] {
        [b'[', rest @ ..] => match rest.trim_ascii_start().first() {
            None => ahead.is_final.then_some(true),
            Some(next) => Some(b"{]".contains(next)),
        },
        [] => ahead.is_final.then_some(false),
        [first, ..] => Some(*first == b'{'),
    }
}

/// Whether the JSON that starts `ahead` has an object to a line, even if the first is broken.
pub fn is_in_lines(ahead: Lookahead<'_>) -> Option<bool> {
    if ahead.bytes.trim_ascii_start().starts_with(b"[") {
        return Some(false);
    }
    let end = ahead.line_end()?;
    let line = ahead.bytes[..end].trim_ascii();
    // A line that is too long to be seen whole is unfinished only by accident.
    let is_unfinished = end < ahead.bytes.len()
        && serde_json::from_slice::<IgnoredAny>(line).is_err_and(|it| it.is_eof());
    Some(!(is_unfinished && matches!(line, [.., b'{' | b'[' | b','] | [b'{', b' ', ..])))
}

/// The end of the object that starts `ahead`. A broken one runs on to the next.
pub fn object_end(ahead: Lookahead<'_>) -> Option<usize> {
    // Text that stops after a brace cannot stop in a number, which would look like a mistake.
    let braced = &ahead.bytes[..memchr::memrchr(b'}', ahead.bytes).map_or(0, |at| at + 1)];
    let mut objects = serde_json::Deserializer::from_slice(braced).into_iter::<IgnoredAny>();
    match ahead.bytes.starts_with(b"{").then(|| objects.next()) {
        Some(Some(Ok(_))) => Some(objects.byte_offset()),
        Some(None) => ahead.or_end(None),
        Some(Some(Err(error))) if error.is_eof() => ahead.or_end(None),
        _ => next_object(ahead),
    }
}

/// Where an object next starts a line or follows another.
pub fn next_object(ahead: Lookahead<'_>) -> Option<usize> {
    let is_start = |&at: &usize| {
        let before = ahead.bytes[..at].iter().rfind(|byte| !b" \t,".contains(byte));
        matches!(before, Some(b'}' | b'\n' | b'\r'))
    };
    ahead.or_end(memchr::memchr_iter(b'{', ahead.bytes).find(is_start))
}

/// An object's fields in their order, with their values just as they were written.
pub type Fields<'a> = Vec<(Cow<'a, str>, &'a RawValue)>;

pub fn fields(text: &str) -> anyhow::Result<Fields<'_>> {
    // Lines that were cut out of an array keep their commas.
    let mut json = serde_json::Deserializer::from_str(text.trim_end().trim_end_matches(','));
    let read = json.deserialize_map(FieldsVisitor).and_then(|fields| json.end().map(|()| fields));
    read.map_err(|error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let there = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
        if let Some(word) = ["NaN", "Infinity"].iter().find(|word| there.starts_with(*word)) {
            return anyhow!("{word} is not JSON: write null in its place");
        }
        // Its "line 1" is the row's first, and would be taken for the file's.
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&message[..], |(cause, _)| cause);
        anyhow!("it is not a JSON object: {cause:.80}")
    })
}

struct FieldsVisitor;

impl<'de> Visitor<'de> for FieldsVisitor {
    type Value = Fields<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("fields")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Fields<'de>, A::Error> {
        let mut fields = Vec::new();
        while let Some((Borrowed(name), value)) = map.next_entry()? {
            fields.push((name, value));
        }
        Ok(fields)
    }
}

/// A string, which is copied only if it has escapes.
#[derive(serde::Deserialize)]
struct Borrowed<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(serde::Deserialize)]
struct Bytes<'a>(#[serde(borrow)] Cow<'a, [u8]>);

/// A value as a cell would hold it: a string without its quotes, and `null` as nothing.
pub fn as_text(value: &RawValue) -> Cow<'_, str> {
    match value.get() {
        "null" => "".into(),
        json if !json.starts_with('"') => json.into(),
        json if !json.contains('\\') => json[1..json.len() - 1].into(),
        json if let Ok(Borrowed(text)) = serde_json::from_str(json) => text,
        // Text that was cut short may end in half a surrogate pair, which only bytes can hold.
        json => serde_json::from_str(json)
            .map_or(json.into(), |Bytes(it)| String::from_utf8_lossy(&it).into_owned().into()),
    }
}

/// The items of `json`, if it is a list.
pub fn items(json: &str) -> Option<Vec<&RawValue>> {
    json.starts_with('[').then(|| serde_json::from_str(json).ok())?
}

/// The value that `path`, such as `answers.0`, leads to inside `json`.
pub fn inside<'a>(json: &'a str, path: &str) -> Option<&'a RawValue> {
    let (step, rest) = path.split_once('.').unwrap_or((path, ""));
    let value = match items(json) {
        Some(items) => *items.get(step.parse::<usize>().ok()?)?,
        None => fields(json).ok()?.into_iter().find(|(name, _)| name == step)?.1,
    };
    if rest.is_empty() { Some(value) } else { inside(value.get(), rest) }
}

/// The `jq` path to a list of objects, no deeper than `depth`, whose names `are_rows`.
pub fn wrapped(outer: &Fields, depth: u8, are_rows: &dyn Fn(&[&str]) -> bool) -> Option<String> {
    outer.iter().find_map(|(name, value)| {
        let rest = match items(value.get()) {
            Some(items) => {
                let row = fields(items.first()?.get()).ok()?;
                let names = Vec::from_iter(row.iter().map(|(name, _)| &**name));
                (outer.len() == 1 || are_rows(&names)).then(|| "[]".to_owned())?
            }
            None => wrapped(&fields(value.get()).ok()?, depth.checked_sub(1)?, are_rows)?,
        };
        Some(jq_step(name) + &rest)
    })
}

/// The path to a field as `jq` writes it. It can stand between a shell's single quotes.
pub fn jq_step(name: &str) -> String {
    let is_plain = name.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
    let name = name.replace(['\'', '"', '\\'], "?");
    if is_plain { format!(".{name:.80}") } else { format!(".\"{name:.80}\"") }
}
