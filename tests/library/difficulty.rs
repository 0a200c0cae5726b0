mod orders;

use countdown_explorer::difficulty::{RatedSpectrum, rate};
use countdown_explorer::game::{Dealer, LargeCount, Round, Seed, Targets};

use crate::round;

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
