//! Drawing by a mix.

use countdown_explorer::game::Seed;
use countdown_explorer::notation::{Attempt, Symbol};
use countdown_explorer::search::{Mix, MixError, Weights};

use super::{fits, mix, run, search_by};

const ROUND: &str = "100 2 5 9 8 4 710";

fn drawn(mix: Mix, count: usize) -> Vec<Attempt> {
    search_by(mix, ROUND, 1).sample(1, 1).take(count).collect()
}

#[test]
fn weights_are_read_as_they_print_and_refused_with_the_cause() {
    assert_eq!("20, 40 ,40".parse::<Weights<3>>().unwrap().to_string(), "20,40,40");
    for (text, error) in [
        ("20,40", MixError::Count(3)),
        ("20,40,40,", MixError::Count(3)),
        ("20,40,101", MixError::OutOfRange),
        ("20,-4,40", MixError::OutOfRange),
        ("0.2,0.4,0.4", MixError::OutOfRange),
        ("0,0,0", MixError::AllZero),
    ] {
        assert_eq!(text.parse::<Weights<3>>(), Err(error), "{text}");
    }
}

#[test]
fn only_the_proportions_decide_the_draws() {
    let usual = drawn(Mix::USUAL, 500);
    assert_eq!(drawn(mix("1,2,2", "100,100,100,100,100,100,25"), 500), usual);
    assert_ne!(drawn(mix("1,2,2", "100,100,100,100,100,100,24"), 500), usual);
    assert_eq!(
        drawn(mix("0,3,9", "6,0,2,2,4,4,2"), 500),
        drawn(mix("0,1,3", "3,0,1,1,2,2,1"), 500)
    );
}

#[test]
fn a_seed_always_draws_the_same_attempts_under_another_mix() {
    let search = search_by(mix("2,22,76", "13,8,8,26,15,28,2"), ROUND, 1);
    let drawn = [1, 2, u64::MAX].map(|n| search.sample(n, 1).next().unwrap().to_string());
    assert_eq!(drawn, ["5p8-100t2-4d9", "2p100t9m5*4+8", "9p5-4p8t100p2"]);
    assert!(search.sample(2, 3).take(20).eq(search.sample(1, 1).skip(1).step_by(3).take(20)));
}

#[test]
fn draws_keep_to_odd_mixes_and_never_use_a_weight_of_zero() {
    for mix in [
        mix("2,22,76", "13,8,8,26,15,28,2"),
        mix("100,1,1", "1,0,100,0,3,0,50"),
        mix("0,0,1", "0,0,0,1,1,1,1"),
        mix("100,0,100", "100,100,100,100,100,100,1"),
        mix("20,40,40", "0,1,0,0,0,63,0"),
    ] {
        let attempts = drawn(mix, 400_000);
        let (lengths, symbols) = (mix.lengths.shares(), mix.symbols.shares());
        let kinds = |shares: &[f64]| shares.iter().filter(|&&share| share > 0.0).count();

        // Within 1 %, for whatever is drawn often enough to tell.
        let all_symbols = Vec::from_iter(attempts.iter().flat_map(Attempt::symbols));
        for (symbol, share) in Symbol::ALL.into_iter().zip(symbols) {
            let seen = all_symbols.iter().filter(|&&it| it == symbol).count() as f64;
            let expected = share * all_symbols.len() as f64;
            let allowed = (0.01 * expected).max(4.0 * expected.sqrt());
            assert!((seen - expected).abs() <= allowed, "{symbol:?} of {mix:?}");
        }

        // The length and the symbols that share random bits are independent, as are the others.
        let symbol = |attempt: &Attempt, nth| attempt.symbols().nth(nth).map(|it| it as usize);
        let firsts = attempts.iter().map(|it| (it.tiles().count() - 4, symbol(it, 0).unwrap()));
        let is_common = symbols.iter().all(|&share| share == 0.0 || share > 0.01);
        if is_common {
            let kinds = kinds(&lengths) * kinds(&symbols);
            assert!(fits(firsts, kinds, |&(length, first)| lengths[length] * symbols[first]));
            for nth in 0..4 {
                let pairs =
                    attempts.iter().filter_map(|it| symbol(it, nth).zip(symbol(it, nth + 1)));
                let kinds = symbols.iter().filter(|&&share| share > 0.0).count().pow(2);
                assert!(fits(pairs, kinds, |&(a, b)| symbols[a] * symbols[b]), "{mix:?}");
            }
        } else {
            assert!(fits(firsts.map(|(length, _)| length), kinds(&lengths), |&it| lengths[it]));
        }
        let sixes = attempts.iter().filter(|it| it.tiles().count() == 6);
        assert!(
            fits(sixes.take(50_000).map(|it| Vec::from_iter(it.tiles().take(5))), 720, |_| 1.0
                / 720.0)
                || lengths[2] < 0.1
        );
    }
}

#[test]
fn trials_agree_with_the_odds_under_any_mix() {
    for mix in [
        mix("0,0,1", "0,0,0,1,1,1,1"),
        mix("2,22,76", "13,8,8,26,15,28,2"),
        mix("1,1,0", "9,1,9,1,0,9,2"),
    ] {
        let search = search_by(mix, ROUND, 0);
        let trials = search.survey().trials(Seed(1), 1_600, |_| {}).unwrap();
        let mean = trials.iter().sum::<u64>() as f64 / 1_600.0;
        assert!((mean * search.survey().chance().get() - 1.0).abs() < 0.075, "{mix:?}");
    }
}

#[test]
fn a_search_ends_with_what_its_mix_can_reach() {
    // Sums of four tiles get no nearer than 100 + 9 + 8 + 5.
    let mut sums = search_by(mix("1,0,0", "1,0,0,1,0,0,0"), ROUND, 1);
    sums.advance(u64::MAX).unwrap();
    assert!(sums.is_finished());
    assert_eq!((sums.survey().search_away(), sums.closest().unwrap().value), (588, 122));

    let mut letters = search_by(mix("0,0,1", "0,0,0,1,1,1,1"), ROUND, 1);
    while !letters.is_finished() {
        letters.advance(u64::MAX).unwrap();
    }
    let possible = letters.survey().solution_chances().filter(|it| it.get() > 0.0).count();
    assert_eq!(letters.found(), possible);
    assert!((1..letters.survey().solutions().len()).contains(&possible));
}

#[test]
fn a_mix_whose_every_attempt_is_void_is_finished_at_once() {
    let mut search = search_by(mix("20,40,40", "0,0,0,0,0,0,1"), "2 3 5 7 11 13 100", 1);
    assert!(search.survey().is_all_void() && search.is_finished());
    assert_eq!((search.survey().void().get(), search.survey().chance().get()), (1.0, 0.0));
    assert_eq!(run(&mut search, 1_000, u64::MAX), []);
    assert_eq!((search.totals().void, search.closest()), (1_000, None));
}
