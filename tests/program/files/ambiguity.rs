//! What could be read in two ways is never answered in silence.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::{CHECK, SOLVE, column, refusal, rounds};
use crate::{feed, run};

#[test]
fn an_unknown_header_is_refused_once_with_its_headings_and_the_cure() {
    for (file, heading) in [
        (
            "Manche;Plaques;Cible\n1;100 2 5 9 8 4;710\n2;3 7 25;460\n",
            "\"Manche\", \"Plaques\", \"Cible\"",
        ),
        ("Id,Puzzle\n1,3 3 8 8\n", "\"Id\", \"Puzzle\""),
        ("Id,Puzzle\n1,3,3,8,8\n", "\"Id\", \"Puzzle\""),
        ("Id,Puzzle\nA,3-3-8-8\n", "\"Id\", \"Puzzle\""),
        ("Hands of 2024\n\n#\tHand\n1\t3 3 8 8\n", "\"#\", \"Hand\""),
        ("\"Row\nnumber\",Hand\n1,3 3 8 8\n", "\"Hand\""),
        (",a1,a2,a3,a4,a5,goal\n1,100,2,5,9,8,710\n", "\"a5\", \"goal\""),
        ("Nr;Zahl 1;Zahl 2;Zahl 3;Zahl 4\n1;3;3;8;8\n", "\"Zahl 4\""),
        ("Id Puzzle\n1 3 3 8 8\n", "\"Id Puzzle\""),
        ("id n1 n2 n3 target\n1 3 7 25 460\n", "\"id n1 n2 n3 target\""),
        ("{\"input\":\"3,7,25\",\"output\":\"46\"}\n{\"input\":\"1\"}\n", "\"input\", \"output\""),
    ] {
        for arguments in ["solve --file -", "solve --file - -t 24"] {
            let message = refusal(arguments, file);
            assert!(message.contains(heading) && message.contains("--column tiles="), "{message}");
        }
    }
}

#[test]
fn two_columns_that_could_be_meant_are_refused() {
    for (names, role) in [
        ("nums,target,solution,completion", "working"),
        ("nums,target,working,response", "working"),
        ("nums,target,answer,model_answer", "working"),
        ("nums,target,Target,answer", "target"),
        ("numbers,n1,n2,target,answer", "tiles"),
        ("n1,n2,t1,t2,target,answer", "tiles"),
    ] {
        let message = refusal(CHECK, format!("{names}\n1,1,1,1\n"));
        assert!(
            message.contains(&format!("could be the {role}: choose with --column {role}=")),
            "{message}"
        );
    }
    let row = r#"{"nums":[3,7,25],"target":46,"solution":"3*7+25","completion":"3+7+25"}"#;
    assert!(refusal(CHECK, row).contains("both \"solution\" and \"completion\""));
    assert_eq!(feed(&format!("{CHECK} --column working=completion"), row).json()[0]["value"], 35);
    assert_eq!(feed(CHECK, "tiles,target,answer,working\n6 4,24,24,6*4\n").status, 0);
}

#[test]
fn an_answer_key_is_not_marked_in_place_of_an_answer() {
    let sheet = run("deal -n 2 --seed 1 --answers --format csv").out;
    assert_eq!(
        feed(CHECK, sheet.clone()).err,
        "2 rows: 2 exact. The column \"solution\" was marked.\n"
    );
    for name in ["pupil answer", "Ann"] {
        let message = refusal(CHECK, sheet.replacen('\n', &format!(",{name}\n"), 1));
        assert!(message.contains(&format!("both \"solution\" and \"{name}\"")), "{message}");
    }
    for file in [
        r#"{"nums":[3,7,25],"target":46,"solution":"3*7+25","output":"<answer>3+7</answer>"}"#,
        r#"{"nums":[3,7,25],"target":46,"answer":"3*7+25","said":"It is 3 x 8, I think."}"#,
        "tiles,target,expression,Ann\n3 7 25,46,3*7+25,\n3 7 25,46,3*7+25,25-7\n",
    ] {
        assert!(refusal(CHECK, file).contains("choose with --column working="), "{file}");
    }
    let form = "Timestamp,Name,Class,Answer\n2024-03-07 10:25:03+01:00,Al,Year 7 set 3,3*7+25\n";
    assert_eq!(feed(&format!("{CHECK} 3 7 25 -t 46"), form).status, 0);
}

#[test]
fn a_lines_number_is_a_label_only_where_that_is_plain() {
    assert_eq!(
        rounds("", "1. 25 50 75 100 3 = 499\n25. 50 75 = 150\n"),
        ["3 25 50 75 100 = 499", "50 75 = 150"]
    );
    assert_eq!(rounds("-t 24", "1: 3 3 8 8\n2: 4 7 8 8\n"), ["3 3 8 8 = 24", "4 7 8 8 = 24"]);
    assert_eq!(rounds("", "17. 100 2 5 9 8 4 710\n"), ["2 4 5 8 9 100 = 710"]);
    for (arguments, line) in [
        ("", "25. 50 75 = 150"),
        ("", "7. 25 50 75 100 3 = 499"),
        ("", "1,100 2 5 9 8 4,710"),
        ("", "1,25,50,75,100,3,6,952"),
        ("", "1\t25\t50\t75\t100\t3\t6\t952"),
        ("", "1;25 50 75 100 3;499"),
        ("-t 24", "7\t3 3 8 8"),
        ("-t 24", "7 - 3 3 8 8"),
        ("-t 24", "46: 3 7 25"),
    ] {
        let read = rounds(arguments, line);
        assert!(read[0].contains("could be a tile or the line's label"), "{line}: {read:?}");
    }
}

#[test]
fn a_number_that_could_be_a_lines_own_target_is_not_taken_for_a_tile() {
    for line in ["3 7 25 460", "3 3 8 8,10", "3 3 8 8 | 10", "1 2 3 4 5 6 100"] {
        assert!(rounds("-t 24", line)[0].contains("a tile or this line's own target"), "{line}");
    }
    let read = rounds("-t 24", "100 2 5 9 8 4 710\n3,3,8,8\n3 7 25 460 = 24\n");
    assert_eq!(read, ["2 4 5 8 9 100 = 710", "3 3 8 8 = 24", "3 7 25 460 = 24"]);

    let ran = feed(&format!("{CHECK} -t 29"), "75 3 4: 75:3+4\n75 3 4: 75/3+4\n");
    assert_eq!(column("points", &ran.json()), json!([null, 10]));
    assert!(ran.err.contains("75 could be the target or start the working"), "{}", ran.err);
}

#[test]
fn a_comma_that_could_mark_thousands_or_not_is_refused() {
    assert!(rounds("", "100 2 5 9 8 4 1,250")[0].contains("the comma in 1,250 could"));
    let read = rounds("", "tiles;target\n1,250 3;5\n3 7;1,000\n3 7;1,250\n");
    assert!(read[0].contains("comma in 1,250") && read[1].contains("comma in 1,000"), "{read:?}");
    assert_eq!(read[2], "3 7 = 1250");
    assert_eq!(feed(SOLVE, "tiles,target\n10 100,\"1,000\"\n").status, 0);
}

const WORKINGS: &[&str] =
    &["100*8-9*5*2", "(100*4-9*5)", "(5+2)*100+8", "8/4", "100 - 4 = 96", "9x5=45; 45+2", "100*7"];

/// A file of workings for one round, in some shape, with room to disturb it.
#[derive(Clone, Debug)]
struct Class {
    shape: &'static str,
    heading: &'static str,
    workings: Vec<&'static str>,
    /// One more column, with its name and its cells, which stands first.
    column: Option<(&'static str, Vec<&'static str>)>,
    /// What stands before each line, with N for its number.
    label: &'static str,
    first_row: Option<&'static str>,
}

impl Class {
    fn text(&self) -> String {
        let (name, cells) = self.column.clone().unzip();
        let mut lines = Vec::from_iter(self.first_row.map(str::to_owned));
        for (at, working) in self.workings.iter().enumerate() {
            let cell = cells.as_ref().map(|cells| cells[at]);
            let label = self.label.replace('N', &(at + 1).to_string());
            lines.push(match self.shape {
                "bare" => format!("{label}{working}"),
                "lines" => format!("{label}100 2 5 9 8 4 = 710: {working}"),
                "json" => {
                    Value::from_iter(name.zip(cell).into_iter().chain([(self.heading, *working)]))
                        .to_string()
                }
                separator => Vec::from_iter(cell.into_iter().chain([*working])).join(separator),
            });
        }
        if self.shape.len() == 1 {
            lines
                .insert(0, Vec::from_iter(name.into_iter().chain([self.heading])).join(self.shape));
        }
        lines.join("\n")
    }

    /// Each row's verdict, or `None` for a bad row. A file that is refused has no rows.
    fn verdicts(&self) -> Vec<Option<Value>> {
        let ran = feed(&format!("{CHECK} 100 2 5 9 8 4 710"), self.text());
        let verdict = |row: &Value| json!([row["legal"], row["read_as"], row["points"]]);
        let rows = Vec::from_iter(ran.json().iter().map(|it| it.get("legal").map(|_| verdict(it))));
        assert_eq!(ran.status == 2, rows.is_empty() || rows.contains(&None), "{}", ran.err);
        rows
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(18), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_column_a_label_or_a_first_bad_row_changes_no_verdict_in_silence(
        shape in select(&["bare", "lines", "json", ",", "\t"][..]),
        heading in select(&["working", "answer", "solution", "expression", "response"][..]),
        workings in prop::collection::vec(select(WORKINGS), 3),
        name in select(&["Ann", "output", "pupil answer", "solution", "answer", "notes"][..]),
        cells in prop::option::of(prop::collection::vec(
            prop_oneof![select(WORKINGS), select(&["", "dunno", "12/5/2024"][..])], 3,
        )),
        label in select(&["", "(N) ", "N: ", "N. ", "N) ", "Zeile N: ", "Élève: "][..]),
        first_row in prop::option::of(select(&["5^2", "9 8 ^ 4", "7. 5^2", "2 ^"][..])),
    ) {
        let clean = Class { shape, heading, workings, column: None, label: "", first_row: None };
        let column = cells.filter(|_| name != heading).map(|cells| (name, cells));
        let first_row = first_row.filter(|_| shape != "json");
        let disturbed = Class { column, label, first_row, ..clean.clone() };
        let (before, mut after) = (clean.verdicts(), disturbed.verdicts());
        prop_assert!(before.len() == 3 && !before.contains(&None), "{}", clean.text());

        // Where the working may be an answer key, nobody else's working may be passed over.
        let has_rival = disturbed.column.as_ref().is_some_and(|(_, cells)| cells.iter().any(|it| WORKINGS.contains(it)));
        let has_columns = !["bare", "lines"].contains(&shape);
        let is_key = ["answer", "solution", "expression"].contains(&heading);
        prop_assert!(after.is_empty() || !(has_columns && is_key && has_rival), "{}", disturbed.text());
        if after.is_empty() {
            prop_assert!(has_columns && disturbed.column.is_some(), "{}", disturbed.text());
            return Ok(());
        }
        prop_assert_eq!(after.len(), 3 + usize::from(first_row.is_some()), "{}", disturbed.text());
        for (before, after) in before.iter().zip(after.split_off(after.len() - 3)) {
            prop_assert!(after.is_none() || after == *before, "{}", disturbed.text());
        }
    }
}
