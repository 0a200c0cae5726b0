//! The house rules that leave out operations or limit the tiles, and rounds of many tiles.

use countdown_explorer::check::{Advice, Reading, check, check_unfinished_under};
use countdown_explorer::game::{Op, Rules};

use super::{ROUND, verdict_by};
use crate::round;

fn without(op: Op) -> Rules {
    Rules { without: vec![op], ..Rules::default() }
}

#[test]
fn an_operation_that_is_left_out_is_illegal_however_it_is_written() {
    for (op, texts, doing) in [
        (Op::Add, ["100-5+2", "100, add 2", "100p2"], "adding"),
        (Op::Subtract, ["100-2", "100+(9-5)", "100m2"], "subtracting"),
        (Op::Multiply, ["100/4*2", "100(8)", "100t8"], "multiplying"),
        (Op::Divide, ["100:4", "\\frac{100}{4}", "100d4"], "dividing"),
    ] {
        for text in texts {
            let expected = format!("illegal: the rules do not allow {doing}");
            assert_eq!(verdict_by(&without(op), text, ROUND), expected, "{text}");
        }
    }
}

#[test]
fn a_working_is_shown_in_an_order_that_keeps_the_rule() {
    let shown = |op, text| {
        let verdict = check(text, Reading::Either, &round(ROUND), &without(op)).unwrap();
        verdict.working().map_or_else(ToString::to_string, ToString::to_string)
    };
    assert_eq!(shown(Op::Add, "100-(5-2)"), "100 - (5 - 2)");
    assert_eq!(shown(Op::Add, "2-(5-100)"), "100 - (5 - 2)");
    assert_eq!(shown(Op::Multiply, "100/(8/2)"), "100 / (8 / 2)");
    assert_eq!(shown(Op::Add, "100-(2-5)"), "no order of its steps is legal without adding");
    assert_eq!(shown(Op::Subtract, "-9+100"), "no order of its steps is legal without subtracting");
}

#[test]
fn only_tiles_that_feed_the_answer_count_towards_the_most() {
    let three = Rules { at_most: Some(3), ..Rules::default() };
    assert_eq!(verdict_by(&three, "9*4=36; (5+2)*100", ROUND), "700");
    for text in ["(5+2)*100+8", "5p2t100p8"] {
        let expected = "illegal: it uses 4 tiles, and the rules allow 3 at most";
        assert_eq!(verdict_by(&three, text, ROUND), expected);
    }
}

#[test]
fn an_unfinished_working_keeps_the_rules_but_may_yet_use_its_tiles() {
    let rules = Rules { use_all: true, fractions: true, ..without(Op::Add) };
    let so_far = |text| check_unfinished_under(text, &round(ROUND), &rules).unwrap().value();
    assert_eq!(["100/(5/2", "100 tim", "100+5"].map(so_far), [Some(40), Some(100), None]);
}

#[test]
fn twelve_tiles_are_checked_under_any_rule_with_no_advice() {
    let rules = Rules { use_all: true, fractions: true, ..Rules::default() };
    assert_eq!(verdict_by(&rules, "1+2+3+4+5+6+7+8+9", "1 2 3 4 5 6 7 8 9 = 45"), "45");
    let twelve = "1 2 3 4 5 6 7 8 9 10 11 12 = 70";
    let text = "12/(1-2/3)+4+5+6+7+8+9-10+11 = 36+39+1 = 76";
    assert_eq!(verdict_by(&rules, text, twelve), "76");
    let verdict = check(text, Reading::Either, &round(twelve), &rules).unwrap();
    assert_eq!(Advice::on(Some(&verdict), &round(twelve), &rules), Ok(None));
}
