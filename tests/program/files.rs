use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::{PROGRAM, feed};

const SOLVE: &str = "solve --file - --format json";

fn column(name: &str, rows: &[Value]) -> Value {
    rows.iter().map(|row| row[name].clone()).collect()
}

#[test]
fn every_shape_of_file_gives_the_same_answers() {
    for file in [
        "25, 100, 9, 6, 2, 5. Target: 602.\n831 1 3 7 10 25 50",
        "Last week\n\n25 100 9 6 2 5 → 602\r\r1 3 7 10 25 50 = 831\r",
        "25,100,9,6,2,5,602\n\"1 3 7 10 25 50\",831\n",
        "tiles,target\n25 100 9 6 2 5,602\n\"1, 3, 7, 10, 25, 50\",831\n",
        " Selection , TARGET \n 25 100 9 6 2 5 , 602.0 \n,\n\n\"[1, 3, 7, 10, 25, 50]\", \"831\"",
        "sep=;\r\nWeek 3;;\r\n;;\r\nday;numbers;target\r\nMon;25,100,9,6,2,5;602,00\r\nTue;1 3 7 10 25 50;831\r\n",
        "Series 5\n25 March 2024\n1) 25 100 9 6 2 5 602\n2. 1 3 7 10 25 50 831\n",
        "25. 100. 9. 6. 2. 5. 602.\n1. 3 7 10 25 50 831\n",
        "12 5 2024\ntiles,target,\n25 100 9 6 2 5,602,late\n\"['1', '3', '7', '10', '25', '50']\",831,\n",
        "numbers,numbers,numbers,numbers,numbers,numbers,target\n25,100,9,6,2,5,602\n1,3,7,10,25,50,831\n",
        "Numbers\ntiles,target\n25 100 9 6 2 5,602\n1 3 7 10 25 50,831\n",
        "large1,large2,large3,small1,small2,small3,small4,target\n25,100,,9,6,2,5,602\n25,50,,1,3,7,10,831\n",
        "target\tnums\n602\t25 100 9 6 2 5\n831\t1 3 7 10 25 50\n",
        "n1,n2,n3,n4,n5,n6,target,\n25,100,9,6,2,5,602,\n1,3,7,10,25,50.0,831,\n",
        "Target,Tile 1,Tile 2,Tile 3,Tile 4,Tile 5,Tile 6,Tile 7\n602,25,100,9,6,2,5\n831,1,3,7,10,25,50,\n",
        "tiles,,,,,,target\n25,100,9,6,2,5,602\n1,3,7,10,25,50,831\n",
        "{\"nums\":[25,100,9,6,2,5],\"target\":602}\n\n{\"Numbers\":\"1 3 7 10 25 50\",\"Target\":\"831\"}",
        "[{\"tiles\":[25,100,9,6,2,5],\"target\":602.0},{\"note\":\"}\\\"],\",\"tiles\":[1,3,7,10,25,50],\"target\":831}]",
        "[\n {\n  \"tiles\": [25, 100,\n 9, 6, 2, 5],\n  \"target\": 602\n },\n {\"tiles\": [\"1\",3,7,10,25,50], \"target\": 831}\n]\n",
    ] {
        let utf_16 = |order: fn(u16) -> [u8; 2]| {
            Vec::from_iter("\u{feff}".encode_utf16().chain(file.encode_utf16()).flat_map(order))
        };
        for bytes in [
            file.into(),
            format!("\u{feff}{file}").into(),
            utf_16(u16::to_le_bytes),
            utf_16(u16::to_be_bytes),
        ] {
            let ran = feed(SOLVE, bytes);
            assert_eq!(
                column("tiles", &ran.json()),
                json!([[2, 5, 6, 9, 25, 100], [1, 3, 7, 10, 25, 50]]),
                "{file}\n{}",
                ran.err
            );
            assert_eq!((column("away", &ran.json()), ran.status), (json!([0, 1]), 1), "{file}");
        }
    }
}

#[test]
fn windows_text_keeps_its_names_and_signs() {
    let ran = feed(
        "check --file - --format json",
        &b"pupil;tiles;target;answer\r\nZo\xeb;6 100 2;602;6 \xd7 100 + 2\r\n"[..],
    );
    assert_eq!((&ran.json()[0]["pupil"], &ran.json()[0]["points"]), (&json!("Zoë"), &json!(10)));
    assert!(ran.err.contains("line 2 is not UTF-8"));
}

#[test]
fn a_target_can_be_given_to_a_file_that_has_none() {
    for file in [
        "4 8 7 8\n1 2 3 4 = 10\n",
        "nums,target\n4 8 7 8,\n1 2 3 4,10\n",
        "{\"nums\":[4,8,7,8]}\n{\"nums\":[1,2,3,4],\"target\":10}",
    ] {
        let ran = feed(&format!("{SOLVE} -t 24 --use-all"), file);
        assert_eq!((column("target", &ran.json()), ran.status), (json!([24, 10]), 0), "{file}");
    }
    assert_eq!(
        feed(&format!("{SOLVE} -t 24"), "numbers\n4,8,7,8\n").json()[0]["tiles"],
        json!([4, 7, 8, 8])
    );
}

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
fn the_users_fields_come_through_and_ours_make_way() {
    let row = r#"{"id":12345678901234567890123,"value":{"a":[1.50]},"line":"x","nums":[6,4],"target":24,"answer":"6*4"}"#;
    let ran = feed("check --file - --format json", row);
    assert!(ran.out.starts_with(r#"{"countdown_line":1,"id":12345678901234567890123,"value":{"a":[1.50]},"line":"x","nums":[6,4],"#));
    assert_eq!(ran.json()[0]["countdown_value"], 24);

    let table =
        feed("solve --file - --format csv", "Away,tiles,,target,Away\nhome,6 4,x,24,y\n").csv();
    assert_eq!(
        table[0],
        [
            "Away",
            "tiles",
            "column_3",
            "target",
            "Away_5",
            "countdown_away",
            "value",
            "solution",
            "line",
            "error"
        ]
    );
    assert_eq!(table[1], ["home", "6 4", "x", "24", "y", "0", "24", "6 * 4 = 24", "2", ""]);

    let uneven = feed(
        "solve --file - --format csv",
        "{\"tiles\":[1],\"target\":1}\n{\"target\":1,\"new\":true,\"tiles\":[1]}",
    )
    .csv();
    assert_eq!(
        (&uneven[2][..2], uneven[2].last().unwrap().as_str()),
        (&uneven[1][..2], "{\"new\":true}")
    );
}

#[test]
fn text_stays_text_in_spreadsheets_and_terminals() {
    let file = "=name,tiles,target,working,mark\n\"@x\x1b[2J\u{9b}\",10 4,6,=10-4,-5\n";
    let table = feed("check --file - --format csv", file);
    assert_eq!(table.csv()[0][0], "'=name");
    assert_eq!(table.csv()[1][..5], ["'@x\x1b[2J\u{9b}", "10 4", "6", "'=10-4", "-5"]);
    assert_eq!(feed("check --file -", table.out).status, 0, "our own sheet reads back");

    let json = feed("check --file - --format json", file);
    assert_eq!(json.json()[0]["=name"], "@x\x1b[2J\u{9b}");
    assert!(!(json.out + &feed("check --file -", file).out).contains(['\x1b', '\u{9b}']));
}

#[test]
fn an_empty_working_scores_nothing_and_advice_comes_only_on_request() {
    let file = "6 100 2 602: 6*100+2\n6 100 2 602 |\n6, 100, 2. Target: 602\t100\n";
    let (plain, advised) = (
        feed("check --file - --format json", file),
        feed("check --file - --format json --advice", file),
    );
    assert_eq!((column("points", &plain.json()), plain.status), (json!([10, 0, 0]), 1));
    assert_eq!(plain.err, "3 rows: 1 exact, 1 not exact, 1 unanswered.\n");
    assert_eq!(column("advice", &plain.json()), json!([null, null, null]));
    assert_eq!(advised.json()[1]["advice"], "it can be done exactly: 100 * 6 + 2 = 602");
}

#[test]
fn rows_keep_their_order_on_any_number_of_threads() {
    let file = String::from_iter(
        (1..=6_000).map(|target| format!("3 7 25 {} = {target}\n", target % 97 + 1)),
    );
    let alone = feed(&format!("{SOLVE} --threads 1"), file.clone());
    assert_eq!(column("target", &alone.json()), Value::from_iter(1..=6_000));
    assert!(feed(&format!("{SOLVE} --threads 4"), file).out == alone.out);
}

#[test]
fn long_answers_after_short_ones_keep_their_order() {
    let file = "1 2 = 3\n".repeat(63)
        + &String::from_iter((1..=30).map(|target| format!("1 2 3 4 5 6 = {target}\n")));
    let ran = feed(&format!("{SOLVE} --all --use-all --threads 2"), file);
    assert!(ran.out.len() > 10 << 20, "the output must outgrow a batch");
    assert!(
        (1..=93)
            .zip(ran.out.lines())
            .all(|(line, row)| row.starts_with(&format!("{{\"line\":{line},")))
    );
    assert_eq!(ran.err, "93 rows: 93 solved.\n");
}

#[test]
fn steps_may_come_as_a_json_list() {
    assert_eq!(
        feed(
            "check --file -",
            r#"{"nums":[6,100,2],"target":602,"solution":["6*100=600","600+2=602"]}"#
        )
        .status,
        0
    );
}

#[test]
fn each_row_is_answered_before_the_next_arrives() {
    let mut command = Command::new(PROGRAM);
    let mut child = command
        .args(SOLVE.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for target in [10, 24] {
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{{\"nums\":[6,4],\"target\":{target}}}\n\n").as_bytes())
            .unwrap();
        assert!(answers.next().unwrap().unwrap().contains(&format!("\"value\":{target}")));
    }
    drop(child.stdin.take());
    assert_eq!(crate::wait(&mut child), Some(0));
}

/// A sound file with some stretches of it replaced by troublesome bytes.
fn damaged_file() -> impl Strategy<Value = Vec<u8>> {
    let files = vec![
        "name,tiles,target,working\nA,\"6, 4\",24,6*4\n\"B\nC\",6 4,10,\"6+4\"\n",
        "{\"nums\":[6,4],\"target\":24,\"answer\":\"6*4\"}\n{\"nums\":[6,4],\"target\":2,\"answer\":null}\n",
        "[{\"nums\":[6,4],\"target\":24,\"answer\":\"6*4\"},\n{\"nums\":[6],\"target\":6,\"answer\":6}]",
        "6 4 = 24: 6*4\n6 4 = 2: 6-4\n",
    ];
    let damage = (
        0..90_usize,
        0..3_usize,
        prop::sample::select(&b"\"\",;\t\r\n{}[]\\:0\x00\x1b\xff\xc2= "[..]),
    );
    (prop::sample::select(files), prop::collection::vec(damage, 1..5)).prop_map(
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
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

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
