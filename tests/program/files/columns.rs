use serde_json::json;

use super::{CHECK, SOLVE, column, refusal, rounds};
use crate::feed;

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
fn columns_can_be_named() {
    for (arguments, file) in [
        (
            "--column tiles=input --column target=output",
            "{\"input\":\"3,7,25\",\"output\":\"46\"}\n",
        ),
        (
            "--column tiles=plaques --column target=Cible",
            "Jeu\nManche;Plaques;Cible\n1;3 7 25;46\n",
        ),
        ("--column tiles=Puzzles -t 46", "Rank,Puzzles,AMT (s),Solved rate\n1,3 7 25,4.4,99.20%\n"),
        ("--column tiles=Hand -t 46", "Hand\n3,7,25\n"),
        ("--column tiles=a --column tiles=b --column tiles=c", "id,a,b,c,target\n9,3,7,25,46\n"),
        ("--column tiles=truth.0 --column target=truth.1", "{\"truth\":[[3,7,25],46]}"),
        ("--column tiles=a.b.c --column target=x.y", "{\"a\":{\"b\":{\"c\":[3,7,25]}},\"x.y\":46}"),
        ("--column tiles=m.nums -t 46", "id,m\n1,\"{\"\"nums\"\": [3, 7, 25]}\"\n"),
        ("--column tiles=nums", "nums,numbers,target\n3 7 25,3,46\n"),
    ] {
        assert_eq!(rounds(arguments, file), ["3 7 25 = 46"], "{file}");
    }
}

#[test]
fn a_column_that_was_named_for_one_role_has_no_other() {
    let arguments = "check --file - --format csv --column working=target -t 24";
    let table = feed(arguments, "nums,target\n6 4,6*4\n").csv();
    assert_eq!(table[0][..5], ["nums", "target", "tiles", "countdown_target", "legal"]);
    assert_eq!(table[1][..5], ["6 4", "6*4", "4 6", "24", "true"]);
}

#[test]
fn a_working_that_is_a_list_of_messages_must_be_reached_inside() {
    let row = r#"{"nums":[6,4],"target":24,"completion":[{"role":"assistant","content":"6*4"}]}"#;
    assert!(
        feed(CHECK, row).err.contains("reach inside, as in --column working=completion.0.content")
    );
    assert_eq!(feed(&format!("{CHECK} --column working=completion.0.content"), row).status, 0);
}

#[test]
fn a_column_that_is_not_there_is_refused() {
    for (choices, file, cause) in [
        (
            "tiles=Hand",
            "Id,Puzzle\n1,3 3 8 8\n",
            "nothing is named \"Hand\" among the headings \"Id\", \"Puzzle\"",
        ),
        ("tiles=Hand", "3 3 8 8\n", "--column needs a header"),
        ("tiles=a", "a,a\n1,2\n", "several columns"),
        ("target=a --column target=b", "tiles,a,b\n1,2,3\n", "only once"),
    ] {
        let message = refusal(&format!("{SOLVE} -t 24 --column {choices}"), file);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(rounds("-t 24 --column tiles=a.1", "{\"a\":[[6,4]]}"), ["\"a\" has no 1"]);
}

#[test]
fn a_round_on_the_command_line_serves_the_rows_that_have_none() {
    for file in [
        "Name,Answer\nAl,3*7+25\nBo,25+7\n",
        "Answer\n3*7=21, 21+25=46\n25+7\n",
        "Class 4b,,\nName,tiles,Answer\nAl,,3*7+25\nBo,7 25,25+7\n",
        "{\"completion\":\"3*7+25\"}\n{\"completion\":\"25+7\",\"nums\":null}\n",
        "3*7+25\n25+7\n",
        "3 x 7 = 21; 21 + 25 = 46\n7 25 = 32: 25+7\n",
    ] {
        for arguments in
            [format!("{CHECK} 3 7 25 -t 46"), "check -t 46 3,7,25 --format json --file -".into()]
        {
            let ran = feed(&arguments, file);
            assert_eq!(column("value", &ran.json()), json!([46, 32]), "{file}\n{}", ran.err);
        }
    }
    assert_eq!(rounds("3 7 25", "target\n46\n32\n"), ["3 7 25 = 46", "3 7 25 = 32"]);
    assert!(
        refusal(&format!("{CHECK} 3 7 25 -t 46"), "Name,Antwort\nAl,3*7+25\n")
            .contains("--column working=")
    );
    assert!(refusal(&format!("{CHECK} 3*7+25"), "").contains("with --file, give only a round"));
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
