use serde_json::json;

use super::{SOLVE, column};
use crate::{feed, run};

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
fn a_quote_in_one_cell_changes_nothing_in_the_next() {
    let ran = feed(SOLVE, "a,tiles,target,b\n5\" disk,3 7 25,46,\"a, \"\"q\"\" b\"\n");
    assert_eq!(
        [column("a", &ran.json()), column("b", &ran.json())],
        [json!(["5\" disk"]), json!(["a, \"q\" b"])]
    );
}

#[test]
fn no_separator_that_a_spreadsheet_may_guess_frees_a_formula() {
    for (name, written) in [
        ("x;=1+1;", "\"x;=1+1;\""),
        ("x\t=1+1", "\"x\t=1+1\""),
        ("＝1+1", "'＝1+1"),
        ("＋1+1", "'＋1+1"),
        ("－1+1", "'－1+1"),
        ("\u{3000}＠A1", "'\u{3000}＠A1"),
    ] {
        let ran = feed(
            "solve --file - --format csv",
            format!("name,tiles,target\n\"{name}\",3 7 25,46\n"),
        );
        assert!(ran.out.contains(&format!("\n{written},3 7 25,46,")), "{}", ran.out);
    }
}

#[test]
fn excel_gets_a_byte_order_mark_and_the_files_own_separator() {
    let file = "name;tiles;target\nZoë, 4b;6 4;24\n";
    assert_eq!(
        feed("solve --file - --format excel", file).out,
        "\u{feff}name;tiles;target;away;value;solution;line;error\n\"Zoë, 4b\";6 4;24;0;24;6 * 4 = 24;2;\n"
    );
    assert!(feed("solve --file - --format csv", file).out.starts_with("name,tiles,"));
    assert!(
        feed("solve --file - --format excel -t 24", "tiles\n6,4\n")
            .out
            .starts_with("\u{feff}tiles,target,")
    );
    assert_eq!(feed("solve --file - --format excel", "").out, "");
}

#[test]
fn excel_gets_commas_from_tabs_and_bars_and_no_empty_columns() {
    let excel = |file| feed("solve --file - --format excel", file).out;
    for file in ["tiles\ttarget\n\n6 4\t24\n", "| tiles | target |\n|---|---|\n| 6 4 | 24 |\n"] {
        assert_eq!(excel(file), excel("tiles,target\n\n6 4,24\n"));
    }
}

#[test]
fn semicolons_come_with_decimal_commas() {
    let file = "tiles;target;note\n25 100 9 6 2 5;602;0.962\n";
    for (command, name) in
        [("solve --explain", "rating"), ("odds", "chance"), ("odds --tune", "gain")]
    {
        let plain = feed(&format!("{command} --file - --format csv"), file).csv();
        let decimal = &plain[1][plain[0].iter().position(|it| it == name).unwrap()];
        let excel = feed(&format!("{command} --file - --format excel"), file).out;
        let with_comma = format!(";\"{}\"", decimal.replace('.', ","));
        assert!(decimal.contains('.') && excel.contains(&with_comma), "{excel}");
    }
    assert!(feed("solve --file - --format excel", file).out.contains(";'0.962;"));
}

#[test]
fn a_working_never_becomes_a_date_or_a_negative_number() {
    for working in ["3/7", "25-3-7", "(25)", "25:3"] {
        let file = format!("day,score,tiles,target,working\n2024-05-12,7/10,3 7 25,46,{working}\n");
        for (format, score) in [("csv", "7/10"), ("excel", "'7/10")] {
            let ran = feed(&format!("check --file - --format {format}"), file.clone());
            assert_eq!(
                ran.csv()[1][..5],
                ["2024-05-12", score, "3 7 25", "46", &format!("'{working}")]
            );
            assert_eq!(feed("check --file -", ran.out).err, ran.err, "it reads back");
        }
    }
}

#[test]
fn every_command_that_writes_csv_writes_it_for_excel() {
    for command in [
        "25 100 9 6 2 5 602 --seed 1",
        "explore 25 100 9 6 2 5 602 --seed 1",
        "solve 6 4 = 24",
        "check 6*4 6 4 = 24",
        "odds 25 100 9 6 2 5 602",
        "spectrum 6 4",
        "deal --seed 1",
    ] {
        let csv = run(&format!("{command} --format csv")).out;
        assert_eq!(run(&format!("{command} --format excel")).out, format!("\u{feff}{csv}"));
    }
}
