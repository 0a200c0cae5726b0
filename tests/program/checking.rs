use serde_json::json;

use crate::run;

#[test]
fn check_tells_its_four_outcomes_apart_by_status() {
    let check = |working| run(&format!("check '{working}' 100 2 5 9 8 4 710 --format json"));
    let [exact, near, illegal, unreadable] =
        ["-9*5*2+100*8", "(5+2)*100+8", "100*7", "5^2"].map(check);
    assert_eq!([&exact, &near, &illegal, &unreadable].map(|ran| ran.status), [0, 1, 1, 2]);
    let fields = |ran: &crate::Ran| {
        json!(
            ["legal", "value", "away", "points", "problem"].map(|name| ran.json()[0][name].clone())
        )
    };
    assert_eq!(fields(&near), json!([true, 708, 2, 7, null]));
    assert_eq!(fields(&illegal), json!([false, null, null, 0, "there is no 7"]));
    assert_eq!((&*unreadable.out, unreadable.err.lines().last()), ("", Some("   ^")));
    assert_eq!(run("check --notation '100+5*9' 100 2 5 9 8 4 945").status, 0);
}

#[test]
fn twelve_tiles_are_checked_under_house_rules_with_no_advice() {
    let ran = run("check 1+2+3+4+5+6+7+8+9+10+11+12 1 2 3 4 5 6 7 8 9 10 11 12 -t 79 --fractions");
    assert_eq!((ran.status, ran.out.lines().last()), (1, Some("1 away, 7 points.")));
}

#[test]
fn strict_reading_refuses_the_notation_and_finds_a_marked_expression() {
    let check = |working| run(&format!("check --strict '{working}' 44 19 35 -t 98"));
    let notation = check("44p19p35");
    assert!(notation.status == 1 && notation.out.contains("Illegal: it is not one ordinary"));
    assert_eq!(check("44+19=63, so <answer>44+19+35</answer>").status, 0);
}

#[test]
fn a_working_with_no_round_is_told_only_that_the_round_is_missing() {
    assert!(run("check '100*8'").err.starts_with("error: there is no round"));
}
