mod orders;
mod routes;

use countdown_explorer::difficulty::{Difficulty, RatedSpectrum, Rating, rate};
use countdown_explorer::game::{Dealer, LargeCount, Op, Round, Rules, Seed, Targets};
use countdown_explorer::verifier::{SolveError, solve_all};

use crate::round;

/// The rating of `round` from a list of all the solutions that keep `rules`.
fn rate_under(round: &Round, rules: &Rules) -> Option<Rating> {
    match solve_all(round, rules) {
        Err(SolveError::NoWorking) => None,
        answer => Rating::of(&answer.unwrap()),
    }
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
fn a_round_is_rated_by_the_solutions_that_keep_the_rules() {
    let twenty_four = Rules { use_all: true, fractions: true, ..Rules::default() };
    let hand = round("3 3 8 8 = 24");
    assert_eq!(Difficulty::of(rate(&hand).unwrap()), Difficulty::Easy);
    assert_eq!(rate_under(&hand, &Rules { use_all: true, ..Rules::default() }), None);

    // 8 ÷ 3, 3 − 8/3 and 8 ÷ (1/3) all have fractions, and their smaller numbers count as 3, 3 and 1.
    let effort = 3.0 * (0.84 + 3.31) + 2.0 * 0.59 * 3_f64.ln();
    let expected = 1.0 / (1.0 + (0.65 * effort - 6.39).exp());
    assert!((rate_under(&hand, &twenty_four).unwrap().get() - expected).abs() < 0.001);
}

#[test]
fn a_round_has_the_same_rating_alone_and_in_a_spectrum_under_any_rules() {
    let targets = Targets::new("1".parse().unwrap(), "60".parse().unwrap()).unwrap();
    for tiles in ["3 3 8 8", "1 2 6 6 25"].map(|tiles| tiles.parse().unwrap()) {
        for (choice, banned) in (0..4).flat_map(|choice| (0..=4).map(move |at| (choice, at))) {
            let rules = Rules {
                use_all: choice & 1 != 0,
                fractions: choice & 2 != 0,
                without: Vec::from_iter(Op::ALL.get(banned).copied()),
                ..Rules::default()
            };
            let spectrum = RatedSpectrum::under(&tiles, targets, &rules).unwrap();
            for target in targets.iter().step_by(3) {
                let alone = rate_under(&Round { tiles, target }, &rules);
                assert_eq!(spectrum.rating(target), alone, "{tiles} {target} {rules:?}");
            }
        }
    }
}
