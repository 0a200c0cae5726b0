use countdown_explorer::app::{Link, ViewName};
use countdown_explorer::game::{
    Dealer, LargeCount, LargeCounts, Op, Round, Rules, Seed, Shape, Target, Tiles, TilesError,
    Working,
};
use countdown_explorer::prose::answer::house_rules;
use proptest::prelude::*;

use crate::seeded;

#[test]
fn a_seed_always_deals_the_same_round() {
    assert_eq!(Dealer::new(Seed(1)).round(LargeCount::default()).to_string(), "3 7 8 8 9 25 → 896");
}

#[test]
fn deals_come_fairly_from_the_pool() {
    const DEALS: usize = 40_000;
    let mut dealer = Dealer::new(Seed(2));
    let rounds = Vec::from_iter((0..DEALS).map(|_| dealer.round(LargeCount::new(2).unwrap())));
    let share = |test: &dyn Fn(&Round) -> bool| {
        rounds.iter().filter(|it| test(it)).count() as f64 / DEALS as f64
    };
    let copies = |round: &Round, tile| round.tiles.iter().filter(|&&it| it == tile).count();
    for large in [25, 50, 75, 100] {
        assert!((share(&|round| copies(round, large) == 1) - 0.5).abs() < 0.01);
    }
    for small in 1..=10 {
        // Four are drawn from twenty, and both copies are among them 4/20 × 3/19 of the time.
        assert!((share(&|round| copies(round, small) == 2) - 12.0 / 380.0).abs() < 0.004);
        assert!(rounds.iter().all(|round| copies(round, small) <= 2));
    }
    assert!((share(&|round| round.target.get() < 550) - 0.5).abs() < 0.01);
    let targets = || rounds.iter().map(|round| round.target.get());
    assert_eq!((targets().min(), targets().max()), (Some(100), Some(999)));
}

fn working(text: &str) -> Working {
    text.parse().unwrap()
}

#[test]
fn a_working_can_be_walked_and_its_value_taken_apart() {
    let whole = working("8 / (3 - 8 / 3)");
    let Shape::Product([top, bottom]) = whole.shape() else { panic!("{whole:?}") };
    assert_eq!((top.inverted, top.working.shape()), (false, Shape::Tile(8)));
    let third = bottom.working.value();
    assert_eq!((bottom.inverted, third.numerator(), third.denominator()), (true, 1, 3));
    let Shape::Sum([_, taken]) = bottom.working.shape() else { panic!("{bottom:?}") };
    assert_eq!((taken.inverted, taken.working.to_string()), (true, "8 / 3".into()));
}

#[test]
fn twelve_tiles_are_held_even_if_all_are_equal() {
    assert_eq!(Tiles::new(&[7; 13]), Err(TilesError::TooMany));
    let quotient = working("7 * 7 * 7 * 7 * 7 * 7 / 7 / 7 / 7 / 7 / 7 / 7");
    assert_eq!(quotient, working("7 / 7 * 7 / 7 * 7 / 7 * 7 / 7 * 7 / 7 * 7 / 7"));
    assert_eq!((quotient.size(), quotient.peak().whole()), (12, Some(7)));
    let ones = working("1 + 1 + 1 + 1 + 1 + 1 + 1 - 1 - 1 - 1 - 1 - 1");
    assert_eq!((ones.tiles().len(), ones.peak().whole()), (12, Some(2)));
    assert_eq!(working(&ones.to_string()), ones);
}

#[test]
fn a_quotient_of_one_is_the_same_either_way_up() {
    assert_eq!(working("9 * 6 / (2 * 3)"), working("9 * 2 * 3 / 6"));
    assert_eq!(working("9 * 1 * 1 / 1"), working("9 * 1 / 1 / 1"));
    assert_ne!(working("9 * 1"), working("9 / 1"));
}

#[test]
fn a_working_keeps_a_ban_only_if_some_grouping_does() {
    let shown = |text, op| {
        let rules = Rules { without: vec![op], ..Rules::default() };
        working(text).keeping(&rules).map(|kept| (kept == working(text), kept.to_string()))
    };
    assert_eq!(shown("10 + 2 - 5", Op::Add), Some((true, "10 - (5 - 2)".into())));
    assert_eq!(shown("5 + 4 - 1", Op::Add), None);
    assert_eq!(shown("10 - (5 - 2)", Op::Subtract), None);
    assert_eq!(shown("100 * 2 / 10", Op::Multiply), Some((true, "100 / (10 / 2)".into())));
    assert_eq!(shown("7 * 6 + 1", Op::Divide), Some((true, "7 * 6 + 1".into())));
}

#[test]
fn house_rules_are_told_in_words_and_as_options() {
    assert_eq!(house_rules(&Rules::default()), None);
    let without = vec![Op::Divide, Op::Multiply, Op::Divide];
    let rules = Rules { require: vec![9, 7], without, at_most: Some(4), ..Rules::default() };
    assert_eq!(
        house_rules(&rules).unwrap(),
        "House rules: use 9 and 7; at most 4 tiles; no × or ÷."
    );
    assert_eq!(
        Link::of(ViewName::Solve).with_rules(&rules).command(),
        "countdown solve --require 9 --require 7 --without times,divide --at-most 4"
    );
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn a_printed_round_reads_back(tiles in prop::collection::vec(1..200_u64, 1..=8), target in 1..=Target::MAX) {
        let round = Round { tiles: Tiles::new(&tiles).unwrap(), target: Target::new(target).unwrap() };
        prop_assert_eq!(round.to_string().parse(), Ok(round));
    }

    #[test]
    fn any_text_gives_a_round_or_a_short_safe_message(text in r"([0-9]{1,21}|[ ,;.=→:>-]|-t|target|\PC|\pC){0,24}") {
        match text.parse::<Round>() {
            Ok(round) => prop_assert_eq!(round.to_string().parse(), Ok(round)),
            Err(error) => prop_assert!(error.to_string().len() < 400 && !error.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn a_range_of_large_tiles_is_mixed_evenly_and_one_count_draws_nothing() {
    let counts = |text: &str| text.parse::<LargeCounts>();
    let (mut dealer, mut times) = (Dealer::new(Seed(1)), [0; 5]);
    for _ in 0..3_000 {
        times[dealer.large_among(counts("1-3").unwrap()).get()] += 1;
    }
    assert!(matches!(times, [0, 900..1_100, 900..1_100, 900..1_100, 0]), "{times:?}");

    let mut dealer = Dealer::new(Seed(1));
    let large = dealer.large_among(counts("2").unwrap());
    assert_eq!(dealer.round(large), Dealer::new(Seed(1)).round(LargeCount::new(2).unwrap()));

    assert_eq!(
        ["0 to 4", "2-2", "3"].map(|text| counts(text).unwrap().to_string()),
        ["0-4", "2", "3"]
    );
    assert!(["5", "0-5", "3-1", "-1", "1,2", ""].iter().all(|text| counts(text).is_err()));
}
