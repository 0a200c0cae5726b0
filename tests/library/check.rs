mod house_rules;
mod marked;
mod mixed_forms;
mod prose;
mod steps;

use countdown_explorer::check::{Advice, Obstacle, Reading, check, check_unfinished};
use countdown_explorer::game::{Rules, Working};
use countdown_explorer::verifier::solve_all;
use proptest::prelude::*;

use crate::reference::{Reference, Tree};
use crate::verifier::ruled_round;
use crate::{round, seeded};

const ROUND: &str = "100 2 5 9 8 4 710";

/// What it comes to, or `illegal: …`, or `unreadable: …`.
fn verdict_as(reading: Reading, rules: &Rules, text: &str, on: &str) -> String {
    match check(text, reading, &round(on), rules) {
        Ok(verdict) => verdict
            .working()
            .map_or_else(|it| format!("illegal: {it}"), |it| it.value().to_string()),
        Err(cause) => format!("unreadable: {cause}"),
    }
}

fn verdict_by(rules: &Rules, text: &str, on: &str) -> String {
    verdict_as(Reading::Either, rules, text, on)
}

fn verdict_on(text: &str, on: &str) -> String {
    verdict_by(&Rules::default(), text, on)
}

fn verdict(text: &str) -> String {
    verdict_on(text, ROUND)
}

#[test]
fn a_working_is_read_however_it_is_written() {
    for text in [
        "(100*8)-(2*5*9)",
        "100 x 8 - 9X5x2",
        "[9 × 4 + 100 + 8 − 2] × 5\u{200b}",
        "{100·4 – 9·5}(2)",
        "(9*4+100+8-2)5",
        "2(4*100-5*9)",
        "710 = 100*8 – 9*5*2",
        "= 100*8-9*5*2",
        "100*8-9*5*2 = 710.",
        "100*8-9*5*2 = 710.0",
        "100*8-9*5*2 =",
        "-9*5*2+100*8",
        "100 times 8 minus 9 times 5 times 2",
        "100*8=800; 9*5=45; 45*2=90; 800-90=710",
        "100x8=800,9x5x2=90,800-90=710",
        "9x5x2=90,100x8=800,800-90=710",
        "9x5x2=90. 100x8=800. 800-90=710",
        "8x100=800 9x5x2=90 800-90=710",
        "8x100=800 (9x5)x2=90 800-90=710",
        "8x100\n=800\r\n9x5x2=90\n\n800 -\n90",
        "8x100, 9x5x2, 800-90",
        "9x4=36+100=136+8=144-2=142x5=710",
        "100 x 8 = 800 - (9 x 5 x 2)",
        "(100*8)-(2*5*9) = 800-90 = 710",
        "(100*8)-(2*5*9) = 800-45*2",
        "100*8=800; 9*5*2=90; 800-90=710; 100*8-9*5*2=710",
        "100*8+(-9*5*2)",
        "-(9*5*2-100*8)",
        "-8-2+(100-5*4)*9",
        "100x8=800, -9x5x2=710",
        "9x4=36, +100=136, +8=144, -2=142, x5=710",
        "- 100*8=800\n- 9*5*2=90\n- 800-90=710",
        "1) 100*8=800\n2) 9*5*2=90\n3) 800-90=710 ✓",
        "Step 1: 100*8=800. Step 2: 800 take away 9x5x2. Answer: **710**",
        "<answer>$\\boxed{100 \\times 8 - \\left(9 \\times 5\\right) \\times 2}$</answer>",
        "2t5t9-100t8",
        "`2t5\nt9\n- 100t8`.",
        "100T8 − 2T5T9 = 710",
    ] {
        assert_eq!(verdict(text), "710", "{text}");
    }
    let famous = "100+6=106, 106x3=318, 318x75=23,850, 23,850-50=23,800, 23,800/25=952";
    assert_eq!(verdict_by(&Rules::default(), famous, "3 6 25 50 75 100 952"), "952");
}

#[test]
fn an_expression_is_legal_if_some_order_of_it_is() {
    let shown = |text| {
        check(text, Reading::Either, &round(ROUND), &Rules::default())
            .unwrap()
            .working()
            .unwrap()
            .to_string()
    };
    assert_eq!(shown("2-9+100*8"), "100 * 8 - 9 + 2");
    assert_eq!(shown("5/2*4*100"), "100 * 5 / 2 * 4");
    assert_eq!(verdict("(2-9)*(4-8)"), "illegal: 2 - 9 is not positive");
}

#[test]
fn an_illegal_working_has_its_wrong_step_named_and_marked() {
    for (text, cause, marked) in [
        ("2*5*9-100*8", "it comes to -710, which is not a positive whole number", "2*5*9-100*8"),
        ("2-9=-7; 100*8=800", "it comes to -7, which is not a positive whole number", "2-9"),
        ("100*7+5*2", "there is no 7", "7"),
        ("(5+2)*100+5*2", "there is only one 5", "5"),
        ("(9/2+4)*8", "9 / 2 is not whole", "9/2"),
        ("100/(8-4*2)", "8 - 8 is not positive", "(8-4*2)"),
        ("5/2=2.5; 2.5*4=10", "5 / 2 is not whole", "5/2"),
        ("100*8=800; 9*5*2=80; 800-80=720", "9 * 5 * 2 is 90, not 80", "9*5*2=80"),
        ("720 = 100×8", "100 * 8 is 800, not 720", "720 = 100×8"),
        ("5+2=7; 7*100=700; 700+7=707", "the 7 is used twice", "7"),
        (
            "100*8 = 400*2",
            "400 * 2 is not made from the tiles and results of 100 * 8",
            "100*8 = 400*2",
        ),
        ("100*3.5=350", "there is no 3.5", "3.5"),
        ("-100*8", "it comes to -800, which is not a positive whole number", "-100*8"),
        ("100t8 = -800", "100t8 is 800, not -800", "100t8 = -800"),
        ("9d2t100", "9 / 2 is not whole", "9d2t100"),
        ("100t8 = 810", "100t8 is 800, not 810", "100t8 = 810"),
    ] {
        let verdict = check(text, Reading::Either, &round(ROUND), &Rules::default()).unwrap();
        let fault = verdict.working().unwrap_err();
        assert_eq!(
            (&*fault.to_string(), &text[fault.span.clone()], verdict.points()),
            (cause, marked, 0)
        );
    }
    assert_eq!(
        verdict_by(&Rules::default(), "6*34/11-1", "6 34 1 11 = 17"),
        "illegal: 204 / 11 is not whole"
    );
}

#[test]
fn what_cannot_be_read_is_told_from_what_is_illegal() {
    for (text, cause) in [
        (" ", "the working is empty"),
        ("((5+2)*100+8", "a bracket is not closed"),
        ("5+2)*100", "a bracket is closed that was not opened"),
        ("5^2*8", "^ is not one of + - * /"),
        ("5 mod 2", "the word \"mod\" cannot be read as arithmetic"),
        ("5**(2)", "a number is missing"),
        ("5+*2", "a number is missing"),
        ("100 8", "an operation is missing between two numbers"),
        ("9+5=14, 14=15, 14*8", "an operation is missing between two numbers"),
        ("8t100m(9t5)", "the notation has no brackets"),
        ("99999999999999999999+1", "99999999999999999999 has too many digits"),
    ] {
        assert_eq!(verdict(text), format!("unreadable: {cause}"));
    }
}

#[test]
fn length_and_nesting_are_limited() {
    let obstacle = |text: String| {
        check(&text, Reading::Either, &round(ROUND), &Rules::default()).err().map(|it| it.obstacle)
    };
    let nested = |depth| format!("{}100{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(
        [64, 65, 100_000].map(nested).map(obstacle),
        [None, Some(Obstacle::TooDeep), Some(Obstacle::TooLong)]
    );
    assert_eq!(verdict(&format!("{}2", "2+".repeat(127))), "illegal: there is only one 2");
    assert_eq!(obstacle(format!("{}2", "2+".repeat(2_000))), Some(Obstacle::TooManyNumbers));
}

#[test]
fn equal_tiles_and_results_cannot_stall_the_reading() {
    let text =
        format!("1/1=1,1*1=1,1/1=1,1*1=1,1*1*1*1{}=1*1*1*1*1*1*(9-8)", "=1*1*1*1*1*1".repeat(16));
    assert!(verdict_by(&Rules::default(), &text, "1 1 1 1 1 1 1 1 = 9").starts_with("illegal"));
}

#[test]
fn the_notations_reading_is_pointed_out_where_only_it_is_exact() {
    let read = |reading| {
        check("100+5*9", reading, &round("100 2 5 9 8 4 945"), &Rules::default()).unwrap()
    };
    let (ordinary, notation) = (read(Reading::Either), read(Reading::Notation));
    assert_eq!((ordinary.value(), ordinary.is_exact_only_as_notation()), (Some(145), true));
    assert_eq!((notation.value(), notation.is_exact_only_as_notation()), (Some(945), false));
}

#[test]
fn a_tile_counts_as_used_only_if_it_feeds_the_result() {
    let use_all = Rules { use_all: true, ..Rules::default() };
    assert_eq!(verdict_by(&use_all, "4*6", "4 3 4 6 = 24"), "illegal: a 4 and the 3 are unused");
    assert_eq!(
        verdict_by(&use_all, "4-3=1; 4*6=24", "4 3 4 6 = 24"),
        "illegal: a 4 and the 3 are unused"
    );
    assert_eq!(verdict_by(&use_all, "4-3=1. 6*1=6", "4 3 5 6 = 6"), "illegal: the 5 is unused");
    assert_eq!(verdict_by(&use_all, "4*6=24*1=24*1=24", "4 6 1 1 = 24"), "24");
    assert_eq!(verdict_by(&use_all, "4-3=1; 4*6*1=24", "4 3 4 6 = 24"), "24");
}

#[test]
fn a_number_is_a_tile_or_a_result_whichever_makes_it_legal() {
    for require in [5, 3] {
        let rules = Rules { require: vec![require], ..Rules::default() };
        assert_eq!(verdict_by(&rules, "2+3=5; 5*4=20", "2 3 4 5 = 20"), "20");
    }
}

#[test]
fn fractions_zero_and_negatives_are_legal_only_by_their_rule() {
    let fractions = Rules { fractions: true, use_all: true, ..Rules::default() };
    for text in ["8/(3-8/3)", "8/3=8/3; 3-8/3=1/3; 8/(1/3)=24"] {
        assert_eq!(verdict_by(&fractions, text, "3 3 8 8 = 24"), "24");
        assert_eq!(
            verdict_by(&Rules::default(), text, "3 3 8 8 = 24"),
            "illegal: 8 / 3 is not whole"
        );
    }
    assert_eq!(verdict_by(&fractions, "3-8=-5; 3-8=-5; -5*(-5)=25", "3 3 8 8 = 24"), "25");
    assert_eq!(verdict_by(&fractions, "3-8=-5; -5+8--3", "3 3 8 8 = 24"), "6");
    assert_eq!(verdict_by(&fractions, "8/(3-3)+8", "3 3 8 8 = 24"), "illegal: it divides by zero");
    assert!(verdict_by(&fractions, "8/3+8+3", "3 3 8 8 = 24").contains("it comes to 41/3"));
}

#[test]
fn advice_names_an_exact_a_nearer_or_a_shorter_answer() {
    let advice = |text, on| {
        let verdict = check(text, Reading::Either, &round(on), &Rules::default()).unwrap();
        Advice::on(Some(&verdict), &round(on), &Rules::default()).unwrap()
    };
    assert_eq!(advice("100*6+2", "25 100 9 6 2 5 602"), None);
    assert_eq!(advice("25*(10+1)*3+7", "1 3 7 10 25 50 831"), None);
    assert!(matches!(advice("100*6", "25 100 9 6 2 5 602"), Some(Advice::Exact(_))));
    assert!(matches!(advice("100*6+9-5-2", "25 100 9 6 2 5 602"), Some(Advice::Shorter(_))));
    assert!(matches!(advice("50*10", "1 3 7 10 25 50 831"), Some(Advice::Nearer(_))));
}

#[test]
fn an_unfinished_working_has_a_running_value() {
    for (text, value) in [
        ("100", 100),
        ("100 x", 100),
        ("((5+2", 7),
        ("5+2=", 7),
        ("5+2=7; 7*100+(", 700),
        ("100t8m", 800),
    ] {
        assert_eq!(check_unfinished(text, &round(ROUND)).unwrap().value(), Some(value), "{text}");
    }
    assert_eq!(check_unfinished("(9/2", &round(ROUND)).unwrap().working().unwrap_err().span, 0..4);
}

#[test]
fn only_one_expression_of_possible_tiles_parses_as_a_working() {
    let parsed =
        |text: &str| text.parse::<Working>().map_or_else(|it| it.to_string(), |it| it.to_string());
    assert_eq!(parsed("8/(3-8/3)"), "8 / (3 - 8 / 3)");
    assert_eq!(parsed("5+2, x100"), "it is not one ordinary expression");
    assert_eq!(parsed("2-9"), "it comes to -7, which is not a positive whole number");
    assert!(parsed("0+2").starts_with("a tile cannot be 0"));
    assert!(parsed(&["1"; 13].join("+")).starts_with("there are too many tiles"));
}

/// Any expression in the tiles 2, 3, 4 and 6, which may use one twice.
fn any_expression() -> impl Strategy<Value = String> {
    "[2346]".prop_recursive(3, 6, 2, |side| {
        (side.clone(), "[-+*/]", side).prop_map(|(a, op, b)| format!("({a} {op} {b})"))
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn check_accepts_whatever_solve_prints((round, rules) in ruled_round(6)) {
        let answer = solve_all(&round, &rules).unwrap();
        for working in answer.workings().iter().take(30) {
            prop_assert_eq!(working.to_string().parse(), Ok(working.clone()));
            prop_assert_eq!(format!("{working:#}").parse(), Ok(working.clone()));
            let steps = Vec::from_iter(working.steps().iter().map(ToString::to_string)).join("\n");
            for text in [working.to_string(), format!("{working:#} = {}", working.value()), steps] {
                if !text.is_empty() {
                    let verdict = check(&text, Reading::Either, &round, &rules).unwrap();
                    prop_assert_eq!(verdict.away(), Some(answer.away()), "{} {:?}", text, verdict);
                }
            }
        }
    }

    #[test]
    fn an_expression_is_legal_exactly_if_the_plain_solver_has_the_same_one(text in any_expression()) {
        let reference = Reference::new(&[2, 3, 4, 6], &Rules::default(), false);
        let expected = Tree::read(&text).filter(|tree| reference.has(tree)).map(|tree| tree.value.to_integer() as u64);
        let verdict = check(&text, Reading::Either, &round("2 3 4 6 = 24"), &Rules::default()).unwrap();
        prop_assert_eq!(verdict.value(), expected);
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_gets_a_sound_verdict_or_a_safe_message(
        text in r"(100|[2589]|4|800|90|[0-9]{1,20}|[-+*/x×()=;,. \n]|[-+*/=]|[pmtd]|[:!{}]| and |\n- |->|\*\*|\\frac|\\boxed\{|</?answer>|Answer:|\PC|\pC){0,14}",
        fractions: bool,
    ) {
        let (round, rules) = (round(ROUND), Rules { fractions, ..Rules::default() });
        let (message, span) = match check(&text, Reading::Either, &round, &rules) {
            Err(cause) => (cause.to_string(), cause.span),
            Ok(verdict) => match verdict.working() {
                Err(fault) => (fault.to_string(), fault.span.clone()),
                Ok(working) => {
                    prop_assert!(round.tiles.lacks(&working.tiles()).is_empty());
                    (working.to_string(), 0..0)
                }
            },
        };
        prop_assert!(text.get(span).is_some() && !message.contains(char::is_control));
    }
}

#[test]
fn a_working_is_read_as_a_viewer_would_post_it() {
    for (text, expected) in [
        ("50+8=58 / 7x2=14 / 58x14=812", "812"),
        ("75x8=600 / 3x2=400", "400"),
        ("75x8=600 / 3x2=401", "illegal: 600 / 3 * 2 is 400, not 401"),
        ("8+3=11, 75x11=825, 7x2=14, 825-14=811, 1 away", "811"),
        ("58x14 (50+8, 7x2)", "unreadable: a step ends inside a bracket"),
    ] {
        assert_eq!(verdict_by(&Rules::default(), text, "75 50 2 3 8 7 812"), expected, "{text}");
    }
}

#[test]
fn each_kind_of_problem_has_a_word_for_programs() {
    let word = |text| {
        let verdict = check(text, Reading::Either, &round("100 5 9 = 945"), &Rules::default());
        countdown_explorer::prose::verdict::fault(verdict.ok().as_ref())
    };
    assert_eq!(word("(100+5)*9"), None);
    assert_eq!(
        ["", "100+7", "5*5", "100/9", "5+9=15", "100+5*9"].map(|text| word(text).unwrap()),
        [
            "no_answer",
            "no_such_number",
            "too_few_tiles",
            "not_whole",
            "miscalculated",
            "exact_only_as_notation"
        ]
    );
}
