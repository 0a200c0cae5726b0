use countdown_explorer::game::{Dealer, LargeCount, Round, Seed, Target, Tiles};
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
