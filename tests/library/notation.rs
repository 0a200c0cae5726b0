use countdown_explorer::game::{Round, Rules, Target, Tiles};
use countdown_explorer::notation::{Attempt, NotationError};
use countdown_explorer::verifier::solve_all;
use proptest::prelude::*;

use crate::seeded;

fn attempt(text: &str) -> Attempt {
    text.parse().unwrap()
}

#[test]
fn letters_bind_before_signs_and_nothing_has_precedence() {
    for (text, value) in [
        ("8t4m5t2+25*9", Some(711)),
        ("5t9+3*7p10+5", Some(821)),
        ("100+5*9", Some(945)),
        ("2p3t4", Some(20)),
        ("10-2p3", Some(5)),
        ("2t5t9-100t8", Some(-710)),
        ("2m8d3", Some(-2)),
        ("9d2t4", None),
        ("5m5*9d2", None),
    ] {
        assert_eq!(attempt(text).value(), value, "{text}");
    }
}

#[test]
fn signs_are_turned_and_zeros_dropped() {
    let working = |text| attempt(text).working().map(|working| working.to_string());
    assert_eq!(working("2t5t9-100t8").unwrap(), "100 * 8 - 9 * 5 * 2");
    assert_eq!(working("2m9*3m8").unwrap(), "(9 - 2) * (8 - 3)");
    assert_eq!(working("5m5t9+100t8").unwrap(), "100 * 8");
    assert_eq!(working("5m5t9"), None);
    assert_eq!(working("9d2t4"), None);
}

#[test]
fn workings_that_differ_only_in_order_and_grouping_are_the_same() {
    assert_eq!(attempt("9-5m2").working(), attempt("2p9m5").working());
    assert_eq!(attempt("2t3d6").working(), attempt("6d3d2").working());
    assert_ne!(attempt("2p3t4").working(), attempt("2t4+3t4").working());
    assert_ne!(attempt("2p2").working(), attempt("2t2").working());
}

#[test]
fn every_kind_of_padding_is_dropped() {
    for (padded, short) in [
        ("9t1", "9"),
        ("6m3", "3"),
        ("4d2", "2"),
        ("9p5m5", "9"),
        ("8p4d3", "4"),
        ("25p3m6t7", "(25 - 3) * 7"),
    ] {
        assert_eq!(attempt(padded).shortened().unwrap().to_string(), short);
    }
}

#[test]
fn text_that_is_not_the_notation_is_refused() {
    assert_eq!("8t100m(9t5)".parse::<Attempt>(), Err(NotationError::Bracket));
    assert_eq!("8t4/2".parse::<Attempt>(), Err(NotationError::NotASymbol("/".into())));
    for text in ["", "8t", "t8", "8tt4", "8 4"] {
        assert_eq!(text.parse::<Attempt>(), Err(NotationError::OutOfTurn), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn an_attempt_reads_back_and_shortens_to_a_solution(text in "([1-6]|10|25)([-+*pmtd]([1-6]|10|25)){0,5}") {
        let attempt = attempt(&text);
        prop_assert_eq!(attempt.to_string(), text);
        let magnitude = attempt.value().map(i64::unsigned_abs).filter(|&it| it != 0);
        prop_assert_eq!(attempt.working().and_then(|it| it.value().whole()), magnitude);
        if let Some(magnitude) = magnitude {
            let tiles = Tiles::new(&Vec::from_iter(attempt.tiles())).unwrap();
            let round = Round { tiles, target: Target::new(magnitude).unwrap() };
            let answer = solve_all(&round, &Rules::default()).unwrap();
            prop_assert!(answer.solutions().contains(&attempt.shortened().unwrap()));
        }
    }
}
