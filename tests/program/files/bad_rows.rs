use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::{SOLVE, column, rounds};
use crate::feed;

#[test]
fn a_bad_row_is_reported_by_its_line_and_the_rest_are_answered() {
    let long = "1 ".repeat(2_000_000);
    for (file, lines) in [
        (format!("1 2 300\n1 x 300\n\n{long}\n4 5 600"), [1, 2, 4, 5]),
        ("tiles,target,,\n1 2,300\n1,2,300,\n1 2,300,,,x\n1 2,300,x".into(), [2, 3, 4, 5]),
        ("n1,n2,target\n1,2,300\n,2,300\n1,x,300\n1,,300".into(), [2, 3, 4, 5]),
        (
            "tiles,target,note\n1 2,300,\"two\nlines\"\n\"1 2,300\n1,2,300,x\n4 5,600,\"q\"".into(),
            [2, 4, 5, 6],
        ),
        (
            "{\"nums\":[1],\"target\":3}\n{\"nums\":[1\n[7]\n{\"nums\":[1],\"target\":3}".into(),
            [1, 2, 3, 4],
        ),
        (
            format!(
                "[{{\"nums\":[1],\"target\":3}},\n{{\"nums\":[1}},\n{{\"nums\":\"{long}\"}},\n{{\"nums\":[1],\"target\":3}}]"
            ),
            [1, 2, 3, 4],
        ),
    ] {
        let ran = feed(SOLVE, file);
        assert_eq!((column("line", &ran.json()), ran.status), (json!(lines), 2));
        assert_eq!(
            Vec::from_iter(ran.json().iter().map(|row| row["error"].is_string())),
            [false, true, true, false]
        );
        assert!(
            ran.err.starts_with(&format!("error: line {}: ", lines[1]))
                && ran.err.ends_with("4 rows: 2 impossible, 2 unusable.\n")
        );
    }
    let cut_short = feed(SOLVE, "[{\"nums\":[1],\"target\":1},");
    assert!(cut_short.status == 2 && cut_short.err.contains("ends before its array does"));
}

#[test]
fn a_program_can_tell_a_bad_answer_from_a_bad_round() {
    let row =
        |nums, completion: &str| json!({"nums": nums, "target": 24, "completion": completion});
    // The first row is cut off at a comma, as the first line of a longer object would be.
    let rows = [row([6, 4], &",".repeat(1 << 21)), row([6, 4], "6^4"), row([6, 0], "6")];
    let more = [row([6, 4], "6*5"), row([6, 4], "<answer>6*4</answer>")];
    let file = String::from_iter(rows.iter().chain(&more).map(|row| format!("{row}\n")));
    let read = feed("check --file - --format json", file).json();
    assert_eq!(column("fault", &read[..3]), json!(["too_long", "unreadable", "bad_row"]));
    assert!(
        read[3]["fault"].is_string() && read[3]["error"].is_null() && read[4]["fault"].is_null()
    );
    assert_eq!(column("marked", &read[3..]), json!([false, true]));
}

#[test]
fn a_hand_with_no_spaces_is_not_one_tile() {
    for file in ["2346\n1458\n", "tiles\n2346\n1458\n", "{\"nums\":2346}\n{\"nums\":\"1458\"}"] {
        let read = rounds("-t 24", file);
        assert!(
            read.len() == 2 && read.iter().all(|it| it.contains("put spaces between")),
            "{read:?}"
        );
    }
}

#[test]
fn a_nul_byte_spoils_only_its_own_row() {
    let read = rounds("", "note,tiles,target\nx\x006 4,24\nx,6 4,10\n");
    assert!(read[0].contains("not text") && read[1] == "4 6 = 10", "{read:?}");
}

#[test]
fn a_stray_quote_spoils_only_its_own_row() {
    let read = rounds("", "tiles,target,note\n6 4,24,\"oops\n6 4,10,x\n6 4,2,\"y\"\n6 4,6,\"end");
    assert_eq!(read, ["a quote is not closed", "4 6 = 10", "4 6 = 2", "a quote is not closed"]);
}

#[test]
fn what_python_writes_for_a_missing_number_is_named() {
    let row = |score| format!("{{\"nums\":[6,4],\"score\":{score},\"target\":24}}");
    let rows = ["NaN", "1", "-Infinity", "2"].map(row);
    for file in [rows.join("\n"), format!("[{}]", rows.join(", "))] {
        let read = rounds("", file);
        assert!(
            read[0].starts_with("NaN is not JSON") && read[2].starts_with("Infinity"),
            "{read:?}"
        );
        assert_eq!([&read[1], &read[3]], ["4 6 = 24"; 2]);
    }
}

/// A sound file with some stretches of it replaced by troublesome bytes.
pub fn damaged_file() -> impl Strategy<Value = Vec<u8>> {
    let files = vec![
        "name,tiles,target,working\nA,\"6, 4\",24,6*4\n\"B\nC\",6 4,10,\"6+4\"\n",
        "{\"nums\":[6,4],\"target\":24,\"answer\":\"6*4\"}\n{\"nums\":[6,4],\"target\":2,\"answer\":null}\n",
        "[{\"nums\":[6,4],\"target\":24,\"answer\":\"6*4\"},\n{\"nums\":[6],\"target\":6,\"answer\":6}]",
        "12 5 2024\r\n\r\n\"a\r\nb\";nums;target;answer\r\né; \"6 4\";24;6×4\r\n",
        "{ \"nums\": [6, 4.0],\n \"m\": [{}, {}], \"target\": 2.4e1,\n \"answer\": \"6*4\" }\n",
        "6 4 = 24: 6*4\n6 4 = 2: 6-4\n",
    ];
    let damage = (
        0..90_usize,
        0..3_usize,
        prop::sample::select(&b"\"\",;\t\r\n{}[]\\:0\x00\x1b\xff\xc2= "[..]),
    );
    (prop::sample::select(files), prop::collection::vec(damage, 0..5)).prop_map(
        |(file, damages)| {
            damages.into_iter().fold(Vec::from(file), |mut file, (at, length, byte)| {
                let at = at % file.len();
                file.splice(at..(at + length).min(file.len()), [byte]);
                file
            })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_gives_sound_output_and_a_true_summary(file in damaged_file()) {
        let (json, table) = (feed("check --file - --format json", file.clone()), feed("check --file - --format csv", file));
        prop_assert!(json.status <= 2 && table.status == json.status, "{}", json.err);
        prop_assert_eq!(table.csv().len().saturating_sub(1), json.json().len());
        prop_assert!(!json.err.contains(|c: char| c.is_control() && c != '\n'));
        if let rows @ 1.. = json.json().len() {
            prop_assert!(json.err.lines().last().unwrap().starts_with(&format!("{rows} row")), "{}", json.err);
        }
    }
}
