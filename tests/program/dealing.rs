use serde_json::json;

use crate::{feed, run};

#[test]
fn what_deal_prints_check_reads_back() {
    let sheet = run("deal --count 25 --difficulty hard --large 2 --answers --format csv").out;
    let marked = feed("check --file -", sheet);
    assert!(marked.status == 0 && marked.err.starts_with("25 rows: 25 exact."), "{}", marked.err);
}

#[test]
fn what_is_dealt_under_house_rules_is_answered_under_them() {
    let rules = "--use-all --without divide";
    let order = "--count 300 --tiles 3-4 --pool 1-99 --from 10 --to 100 --solvable --answers";
    let sheet = run(&format!("deal {order} {rules} --format csv")).out;
    let summary = feed(&format!("check --file - {rules}"), sheet).err;
    assert!(summary.starts_with("300 rows: 300 exact."), "{summary}");
}

#[test]
fn a_seed_deals_what_the_first_release_dealt() {
    for (order, last) in [
        ("--count 50", "2 3 6 9 10 100,134,easy,0.942,7"),
        ("--count 30 --large 0 --difficulty easy", "3 5 7 7 8 10,235,easy,0.771,7"),
        ("--count 30 --large 2 --difficulty medium", "1 1 2 9 25 75,976,medium,0.711,7"),
        ("--count 30 --large 3 --difficulty hard", "2 7 9 25 50 75,865,hard,0.049,7"),
        ("--count 5735 --large 4 --difficulty impossible", "5 5 25 50 75 100,958,impossible,,7"),
        ("--count 10000 --large 3 --difficulty impossible", "2 5 10 25 50 100,851,impossible,,7"),
    ] {
        let sheet = run(&format!("deal {order} --seed 7 --format csv")).out;
        assert_eq!(sheet.lines().last(), Some(last), "{order}");
    }
}

#[test]
fn a_sheet_is_in_school_signs_with_its_answers_on_a_new_page() {
    let sheet = run("deal --count 40 --difficulty hard --answers --seed 1").out;
    let (questions, answers) = sheet.split_once('\x0c').unwrap();
    assert!(!questions.contains('=') && answers.trim_start().starts_with("Answers"));
    assert_eq!(answers.matches('=').count(), 40);
    assert!(answers.contains('×') && answers.contains('÷') && !sheet.contains(['*', '/', '-']));
}

#[test]
fn no_answer_on_a_sheet_for_a_class_is_a_bare_tile() {
    let sheet = run("deal -n 40 --seed 1 --tiles 3 --solvable --answers").out;
    let answers = Vec::from_iter(sheet.lines().filter(|line| line.contains('=')));
    assert_eq!(answers.len(), 40);
    assert!(answers.iter().all(|answer| answer.contains(['+', '−', '×', '÷'])), "{sheet}");
}

#[test]
fn difficult_is_hard() {
    let [hard, difficult] =
        ["hard", "difficult"].map(|name| run(&format!("deal --difficulty {name} --seed 1")).out);
    assert!(hard.contains("(hard)") && difficult == hard);
}

#[test]
fn a_sheet_states_its_house_rules() {
    let sheet = run("deal --without divide --at-most 4 --require 7").out;
    assert_eq!(
        sheet.lines().nth(1).unwrap(),
        "Make the target with + − ×, using each tile at most once. Use 4 tiles at most. \
         You must use 7."
    );
}

#[test]
fn a_round_with_no_working_at_all_has_an_empty_answer() {
    let order = "deal --tiles 2 --pool 5-5 -t 7 --use-all --answers \
                 --without plus --without times --without divide";
    assert!(run(order).out.ends_with("1. impossible: no working keeps the rules\n"));
    let round = &run(&format!("{order} --format json")).json()[0];
    assert_eq!((&round["away"], &round["solutions"]), (&json!(null), &json!([])));
}

#[test]
fn a_refused_order_prints_no_round_and_names_the_cause() {
    for (order, cause) in [
        ("--count 1363 --tiles 4 --pool 1-13 -t 24 --use-all --fractions --solvable", "only 1362"),
        ("--count 1000000 --large 0 --difficulty easy", "only about"),
        ("--pool 1-99 --large 2", "belong to the show's pool"),
        ("-t 24 --from 10", "not both"),
        ("--from 60 --to 50", "from 60 down to 50"),
        ("--pool 1,2,5,10", "give a range"),
        ("--tiles 8", "2 to 7 tiles"),
        ("--pool 99", "give 1-99"),
        ("--large 3-5", "0 to 4 large tiles"),
        ("10", "write --count 10"),
        ("--use-all --at-most 4", "allow 4 at most"),
    ] {
        let ran = run(&format!("deal {order} --seed 1"));
        assert_eq!((ran.status, &*ran.out), (2, ""), "{order}");
        assert!(ran.err.contains(cause), "{order}: {}", ran.err);
    }
}

#[test]
fn explaining_adds_a_route_and_changes_nothing_else() {
    let reasons =
        ["Get near: 100 × 8 = 800, which is 90 too many.", "Make 90 from the rest: 9 × 5 × 2."];
    for (solve, input) in [
        ("solve 100 2 5 9 8 4 710", ""),
        ("solve 100 2 5 9 8 4 710 --all", ""),
        ("solve --file -", "100 2 5 9 8 4 710\n"),
    ] {
        let both = |format| {
            ["", "--explain"].map(|flag| feed(&format!("{solve} {flag} --format {format}"), input))
        };
        let [plain, explained] = both("text");
        let added = explained.out.strip_prefix(plain.out.trim_end()).unwrap();
        assert!(added.contains("easy") && reasons.iter().all(|it| added.contains(it)), "{added}");

        let [plain, mut explained] = both("json").map(|ran| ran.json().remove(0));
        let [rating, difficulty, route] = ["rating", "difficulty", "route"]
            .map(|name| explained.as_object_mut().unwrap().remove(name).unwrap());
        assert_eq!(explained, plain);
        assert_eq!((rating, difficulty), (json!(0.789), json!("easy")));
        assert_eq!(route["working"]["expression"], "100 * 8 - 9 * 5 * 2");
        assert_eq!(route["reasons"], json!(reasons));

        let [plain, explained] = both("csv").map(|ran| ran.csv());
        assert_eq!(plain.len(), explained.len());
        let from = explained[0].iter().position(|name| name == "rating").unwrap();
        assert_eq!(explained[1][..from], plain[1][..from]);
        assert_eq!(
            explained[1][from..from + 4],
            ["0.789", "easy", "100 * 8 - 9 * 5 * 2 = 710", &reasons.join(" ")]
        );
    }
}

#[test]
fn a_round_with_no_rating_still_has_a_route() {
    for (round, difficulty, first_reason) in [
        ("1 3 7 10 25 50 831", json!("impossible"), "831 cannot be made, so aim for 83"),
        ("1 2 3 4 5 6 7 100 -t 703", json!(null), "Get near: 100 × 7 = 700"),
    ] {
        let explained = &run(&format!("solve {round} --explain --format json")).json()[0];
        assert_eq!((&explained["rating"], &explained["difficulty"]), (&json!(null), &difficulty));
        assert!(explained["route"]["reasons"][0].as_str().unwrap().starts_with(first_reason));
    }
}
