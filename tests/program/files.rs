//! Files of rounds.

mod ambiguity;
mod bad_rows;
mod columns;
mod encodings;
mod output;
mod recipe;
mod shapes;
mod streaming;

use serde_json::Value;

use crate::feed;

const SOLVE: &str = "solve --file - --format json";
const CHECK: &str = "check --file - --format json";

fn column(name: &str, rows: &[Value]) -> Value {
    rows.iter().map(|row| row[name].clone()).collect()
}

/// What `solve`, with these further arguments, read in each row: the round, or why there is none.
fn rounds(arguments: &str, file: impl Into<Vec<u8>>) -> Vec<String> {
    let ran = feed(&format!("{SOLVE} {arguments}"), file);
    assert!(!ran.out.is_empty(), "{}", ran.err);
    let read = |row: &Value| match (row["error"].as_str(), row["tiles"].as_array()) {
        (None, Some(tiles)) => {
            let tiles = Vec::from_iter(tiles.iter().map(Value::to_string));
            format!("{} = {}", tiles.join(" "), row["target"])
        }
        (cause, _) => cause.unwrap().to_owned(),
    };
    ran.json().iter().map(read).collect()
}

/// The one line with which a file is refused.
fn refusal(arguments: &str, file: impl Into<Vec<u8>>) -> String {
    let ran = feed(arguments, file);
    assert_eq!((ran.status, &*ran.out, ran.err.lines().count()), (2, "", 1), "{}", ran.err);
    ran.err
}
