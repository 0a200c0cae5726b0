use serde_json::json;

use super::{CHECK, SOLVE, column, refusal, rounds};
use crate::{feed, run};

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
        "25. 100. 9. 6. 2. 5. 602.\n1. 3. 7. 10. 25. 50. 831\n",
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
        "R01: 25 100 9 6 2 5. Target: 602.\nRound 2. 1 3 7 10 25 50 831\n",
        "Countdown, 12 May\n- 25, 100, 9, 6, 2, 5. Target: 602.\n- 1, 3, 7, 10, 25, 50: 831\n",
        "Exported 2024-05-12 10:30\n=========\n(1) 25 100 9 6 2 5 602\n(2) 1 3 7 10 25 50 831\n",
        "602\t25 100 9 6 2 5\n831\t1 3 7 10 25 50\n",
        "25、100、9、6、2、5　＝　６０２\n１ ３ ７ １０ ２５ ５０ ８３１\n",
        "Week 3, 12 May\nday, tiles, target\nMon, \"25, 100, 9, 6, 2, 5\", 602\nTue, \"1,3,7,10,25,50\", 831\n",
        "tiles;target\n25 100 9 6 2 5;6,02E+02\n1 3 7 10 25 50;831,0\n",
        "| tiles | target |\n| --- | ---: |\n| 25 100 9 6 2 5 | 602 |\n| 1 3 7 10 25 50 | 831 |\n",
        "tiles,target\n25 100 9 6 2 5,602\n\u{feff}tiles,target\n1 3 7 10 25 50,831\n",
        "\"Round\nnumber\",\"tiles\n\",target\n7,25 100 9 6 2 5,602\n8,1 3 7 10 25 50,831\n",
        "note,tiles,target\n\"\n\",25 100 9 6 2 5,602\n\"\"\"\r\n\",1 3 7 10 25 50,831",
        "{ \"tiles\": [25, 100, 9, 6, 2, 5],\n  \"target\": 6.02e2 }\n{ \"tiles\": [1, 3, 7, 1e1, 25, 50]\n, \"target\": 831.000\n}",
        "```csv\ntiles,target\n25 100 9 6 2 5,602\n1 3 7 10 25 50,831\n```\n",
        "# two rounds\n{\"nums\":[25,100,9,6,2,5],\"target\":602},\n{\"nums\":[1,3,7,10,25,50],\"target\":831}\n",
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
fn a_dealt_sheet_of_any_size_is_solved() {
    for order in ["--tiles 2", "--tiles 4", "--tiles 3-7 --at-most 3", "--tiles 5 --use-all"] {
        let deal = |format| run(&format!("deal -n 3 --seed 1 {order} --format {format}"));
        let solved = feed(SOLVE, deal("text").out).json();
        for name in ["tiles", "target"] {
            assert_eq!(column(name, &solved), column(name, &deal("json").json()), "{order}");
        }
    }
}

#[test]
fn a_dealt_sheets_page_of_answers_is_left_unread_with_a_note() {
    let solve = |options| feed(SOLVE, run(&format!("deal -n 2 --seed 1 {options}")).out);
    let ran = solve("--answers");
    assert_eq!((&ran.out, ran.status), (&solve("").out, 0));
    assert!(ran.err.contains("note: line 9 heads the answers"), "{}", ran.err);
}

#[test]
fn a_bare_workings_label_is_taken_off_once() {
    let check = |options, file| feed(&format!("{CHECK} 100 2 5 9 8 4 710 {options}"), file).json();
    for style in ["(N) ", "N: ", "N. ", "N) ", "[N] ", "Q0N: ", "Zoë: ", "Übung N: "] {
        let workings = (1..).zip(["100*8-9*5*2", "(100*4-9*5)", "100*8-9*5*2"]);
        let file = String::from_iter(
            workings
                .map(|(n, working)| format!("{}{working}\n", style.replace('N', &n.to_string()))),
        );
        for options in ["", "--strict"] {
            assert_eq!(
                column("value", &check(options, file.clone())),
                json!([710, 355, 710]),
                "{file}"
            );
        }
    }
    let unnumbered = check(
        "",
        "100 - 4 = 96\n(2) (100*4-9*5)\n(7) 100/4\n(100) * 8\n1) 5+2=7 2) 7*100=700".into(),
    );
    assert_eq!(column("value", &unnumbered), json!([96, null, 25, 800, 700]));
    assert!(unnumbered[1]["error"].as_str().unwrap().contains("label or start the working"));
}

#[test]
fn no_bare_working_is_a_title() {
    let ran = feed(&format!("{CHECK} 100 2 5 9 8 4 710"), "dunno\n5+2\n");
    assert_eq!(column("fault", &ran.json()), json!(["unreadable", null]));
    assert_eq!((column("value", &ran.json()), ran.status), (json!([null, 7]), 2));
}

#[test]
fn a_header_may_hold_a_quoted_line_break() {
    let file = "Team,\"Round\nnumber\",n1,n2,n3,n4,n5,n6,Target,Notes\nRed,3,100,2,5,9,8,4,710,\n";
    assert_eq!(rounds("", file), ["2 4 5 8 9 100 = 710"]);
    let row = &feed(SOLVE, file).json()[0];
    assert_eq!((&row["Round\nnumber"], &row["line"]), (&json!("3"), &json!(3)));
}

#[test]
fn titles_are_passed_over_with_a_note() {
    let ran = feed(SOLVE, "Club night\n\n12 5 2024\ntiles,target\n25 100 9 6 2 5,602\n");
    assert_eq!((column("line", &ran.json()), ran.status), (json!([5]), 0));
    assert!(ran.err.starts_with("note: line 1 was taken for a title\nnote: line 3 was"));
    assert_eq!(rounds("", "12 5 2024\n6 4 = 24\n"), ["5 12 = 2024", "4 6 = 24"]);
}

#[test]
fn a_mistyped_round_is_never_taken_for_a_title() {
    for first in ["6 4 taregt 24", "six 4 = 24", "l0 4 240", "6 x 300", "6-4-240", "240"] {
        let ran = feed(SOLVE, format!("{first}\n6 4 = 24\n"));
        assert_eq!((column("line", &ran.json()), ran.status), (json!([1, 2]), 2), "{first}");
    }
}

#[test]
fn a_spreadsheets_doubts_do_not_apply_to_json() {
    let row = |target| format!("{{\"nums\":[1e1,100.000],\"target\":{target}}}\n");
    let read = rounds(
        "",
        ["1e3", "7.1e2", "710.000", "7.5", "-7", "1e40", "\"710.000\""].map(row).concat(),
    );
    assert_eq!(read[..3], ["10 100 = 1000", "10 100 = 710", "10 100 = 710"]);
    assert!(read[3..].iter().all(|cause| cause.starts_with("in the target: ")), "{read:?}");
}

#[test]
fn rows_wrapped_in_an_object_are_refused_with_the_line_that_frees_them() {
    let row = "{\"nums\":[6,4],\"target\":24}";
    for (file, cure) in [
        (format!("{{\"results\":[{row},{row}]}}"), "jq -c '.results[]'"),
        (
            format!("{{\n \"count\": 1,\n \"data\": {{\"rows\": [\n  {row}\n ]}}\n}}"),
            "jq -c '.data.rows[]'",
        ),
        (
            format!("{{\n\"all\": [{}{row}]}}", format!("{row},\n").repeat(50_000)),
            "jq -c '.[] | arrays[]'",
        ),
    ] {
        let message = refusal(SOLVE, file);
        assert!(message.contains(cure) && message.len() < 160, "{message}");
    }
    let by_columns = r#"{"nums":{"0":[6,4]},"target":{"0":24}}"#;
    assert!(rounds("", by_columns)[0].contains("orient=\"records\""));
    let prompted = "{\"prompt\":[{\"role\":\"user\"}],\"hand\":\"6 4\"}";
    assert!(refusal(SOLVE, prompted).contains("--column tiles=NAME"));
}

#[test]
fn a_list_is_steps_only_if_every_item_feeds_the_answer() {
    let check = |list| feed(CHECK, format!(r#"{{"nums":[6,9,20],"target":74,"response":{list}}}"#));
    for (steps, status) in [
        (r#"["6*9=54","54+20=74"]"#, 0),
        (r#"["6*9","+20"]"#, 0),
        (r#"["<answer>6*9+20</answer>"]"#, 0),
        (r#"["6*9=55","55+20=75"]"#, 1),
        ("[]", 1),
    ] {
        assert_eq!(check(steps).status, status, "{steps}");
    }
    for samples in [
        r#"["<answer>6*9+20</answer>","<answer>6+9+20</answer>"]"#,
        r#"["6*9=54","\\boxed{54+20}"]"#,
        r#"["6*9+20","6+9+20"]"#,
        r#"["6*9+20","6*9+20"]"#,
        r#"["6*9+20=74","6*7+20=74"]"#,
        r#"["6*9+20","No idea."]"#,
    ] {
        let ran = check(samples);
        assert_eq!(ran.json()[0]["fault"], "bad_row", "{samples}");
        assert!(ran.err.contains("jq -c '.response = .response[]'"), "{}", ran.err);
    }
    let from_pandas = "nums,target,response\n6 9 20,74,\"['6*9+20', '6+9+20']\"\n";
    assert!(feed(CHECK, from_pandas).err.contains("give each its own row\n"));
}

#[test]
fn a_line_may_have_colons_in_its_round_and_in_its_working() {
    let file =
        "75 3 4 300\t75:3\nR1: 75 3 4. Target: 29: 25+4\n75,3,4:29 | 75/3+4\n75\t3\t4\t300\t75*4\n";
    let ran = feed(CHECK, file);
    assert_eq!(column("target", &ran.json()), json!([300, 29, 29, 300]));
    assert_eq!(column("value", &ran.json()), json!([25, null, 29, 300]));
}
