//! What could be read in two ways is never answered in silence.

use serde_json::json;

use super::{CHECK, SOLVE, column, refusal, rounds};
use crate::feed;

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
        ("-t 24", "46: 3 7 25"),
    ] {
        let read = rounds(arguments, line);
        assert!(read[0].contains("could be a tile or the line's label"), "{line}: {read:?}");
    }
}

#[test]
fn a_number_that_could_be_a_lines_own_target_is_not_taken_for_a_tile() {
    for line in ["3 7 25 460", "3 3 8 8,10", "1 2 3 4 5 6 100"] {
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
