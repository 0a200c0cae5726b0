use std::collections::HashSet;

use countdown_explorer::difficulty::{
    Difficulty, Order, RatedSpectrum, Rating, TooFewRounds, rate,
};
use countdown_explorer::game::{Dealer, LargeCount, Round, Seed, Targets};

use crate::round;

fn order(count: usize, large: usize, difficulty: Option<Difficulty>) -> Order {
    Order { count, large: LargeCount::new(large).unwrap(), difficulty }
}

#[test]
fn a_rating_follows_the_formula_in_the_manual() {
    // The one solution is 47 * 13, which is beyond the tables and has no round number in it.
    let effort = 0.84 + 0.59 * 13_f64.ln() + 3.0 + 1.21;
    let expected = 1.0 / (1.0 + (0.65 * effort - 6.39).exp());
    assert!((rate(&round("47 13 = 611")).unwrap().unwrap().get() - expected).abs() < 0.001);

    let effort = 0.84 + 0.59 * 47_f64.ln() + 3.31;
    let expected = 1.0 / (1.0 + (0.65 * effort - 6.39).exp());
    assert!((rate(&round("611 47 = 13")).unwrap().unwrap().get() - expected).abs() < 0.001);
}

#[test]
fn a_round_has_the_same_rating_alone_and_in_a_spectrum() {
    let mut dealer = Dealer::new(Seed(3));
    for large in 0..=4 {
        let tiles = dealer.tiles(LargeCount::new(large).unwrap());
        let spectrum = RatedSpectrum::of(&tiles, Targets::USUAL).unwrap();
        for target in Targets::USUAL.iter().step_by(7) {
            assert_eq!(
                spectrum.rating(target),
                rate(&Round { tiles, target }).unwrap(),
                "{tiles} {target}"
            );
        }
    }
}

#[test]
fn an_order_gets_different_rounds_of_its_kind() {
    for (large, difficulty) in (0..=4).flat_map(|large| Difficulty::ALL.map(|it| (large, it))) {
        let deals = Vec::from_iter(order(6, large, Some(difficulty)).deal(Seed(9)).unwrap());
        assert_eq!(HashSet::<Round>::from_iter(deals.iter().map(|it| it.round)).len(), 6);
        for dealt in deals {
            assert_eq!(dealt.round.tiles.iter().filter(|&&tile| tile > 10).count(), large);
            assert_eq!(dealt.rating, rate(&dealt.round).unwrap());
            let band = match dealt.rating.map(Rating::get) {
                Some(0.75..) => Difficulty::Easy,
                Some(0.4..) => Difficulty::Medium,
                Some(_) => Difficulty::Hard,
                None => Difficulty::Impossible,
            };
            assert_eq!(band, difficulty);
        }
    }
}

#[test]
fn a_longer_order_starts_with_the_same_rounds() {
    let deal =
        |count| Vec::from_iter(order(count, 4, Some(Difficulty::Hard)).deal(Seed(2)).unwrap());
    assert_eq!(deal(40), deal(400)[..40]);
}

#[test]
fn an_order_can_take_every_round_of_its_kind_and_no_more() {
    // The census has 43,765 of the 49,500 rounds with four large tiles as solvable.
    let impossible = |count| order(count, 4, Some(Difficulty::Impossible)).deal(Seed(1));
    assert_eq!(
        HashSet::<Round>::from_iter(impossible(5_735).unwrap().map(|it| it.round)).len(),
        5_735
    );
    assert_eq!(impossible(5_736).err(), Some(TooFewRounds(5_735)));
}
