//! The exact odds under a mix, and the best mix.

use countdown_explorer::game::{Dealer, LargeCount, Round, Seed};
use countdown_explorer::notation::Symbol;
use countdown_explorer::search::{Chance, HitCounts, Mix, SearchError, Survey, Tuning, Weights};
use proptest::prelude::*;

use super::{any_mix, mix};
use crate::{round, seeded};

/// An attempt as far as it has been written, and its chance among attempts of its length.
#[derive(Clone, Copy)]
struct Partial {
    used: u8,
    total: i64,
    sign: Symbol,
    group: i64,
    chance: f64,
}

impl Partial {
    fn value(self) -> i64 {
        match self.sign {
            Symbol::Plus => self.total + self.group,
            Symbol::Minus => self.total - self.group,
            _ => self.total * self.group,
        }
    }

    /// Gives `each` the length, value and chance of this and of every attempt that starts with it.
    fn extend(self, round: &Round, shares: &[f64; 7], each: &mut impl FnMut(usize, i64, f64)) {
        let length = self.used.count_ones() as usize;
        each(length, self.value(), self.chance);
        for place in (0..6).filter(|place| self.used & 1 << place == 0) {
            let tile = round.tiles[place] as i64;
            for (symbol, share) in Symbol::ALL.into_iter().zip(shares).filter(|it| *it.1 > 0.0) {
                let next = match symbol {
                    Symbol::P => Self { group: self.group + tile, ..self },
                    Symbol::M => Self { group: self.group - tile, ..self },
                    Symbol::T => Self { group: self.group * tile, ..self },
                    Symbol::D if self.group % tile != 0 => continue,
                    Symbol::D => Self { group: self.group / tile, ..self },
                    sign => Self { total: self.value(), sign, group: tile, ..self },
                };
                let chance = self.chance * share / (6 - length) as f64;
                Self { used: self.used | 1 << place, chance, ..next }.extend(round, shares, each);
            }
        }
    }
}

/// Writes out every attempt that is not void, and gives `each` its place in [`Mix::LENGTHS`], its
/// value, and its chance among attempts of that length.
fn brute_force(round: &Round, mix: Mix, mut each: impl FnMut(usize, i64, f64)) {
    for place in 0..6 {
        let group = round.tiles[place] as i64;
        let first =
            Partial { used: 1 << place, total: 0, sign: Symbol::Plus, group, chance: 1.0 / 6.0 };
        first.extend(round, &mix.symbols.shares(), &mut |length, value, chance| {
            if length >= 4 {
                each(length - 4, value, chance);
            }
        });
    }
}

fn agree(exact: &[Chance], plain: &[f64]) -> bool {
    let is_close = |(exact, plain): (&Chance, &f64)| (exact.get() - plain).abs() <= 1e-8 * plain;
    exact.len() == plain.len() && exact.iter().zip(plain).all(is_close)
}

proptest! {
    #![proptest_config(seeded(14))]

    #[test]
    fn every_chance_is_that_of_writing_out_every_attempt(
        tiles in prop::array::uniform6(prop_oneof![5 => 1..=10_u64, 1 => 11..=1_000_u64]),
        target in prop_oneof![1..20_u64, 100..500_u64],
        mix in any_mix(),
    ) {
        let round = round(&format!("{tiles:?} = {target}"));
        let lengths = mix.lengths.shares();
        let (mut by_length, mut values, mut within) = ([0.0; 3], [0.0; 3], [0.0; 3]);
        let mut away = u64::MAX;
        brute_force(&round, mix, |length, value, chance| {
            let distance = value.unsigned_abs().abs_diff(target);
            by_length[length] += if distance == 0 { chance } else { 0.0 };
            let chance = chance * lengths[length];
            values[usize::from(value >= 0) + usize::from(value >= 1)] += chance;
            if value != 0 && chance > 0.0 {
                away = away.min(distance);
                for (within, most) in within.iter_mut().zip([0, 10, 5_000]) {
                    *within += if distance <= most { chance } else { 0.0 };
                }
            }
        });

        let (survey, hits) = (Survey::with_mix(round, mix).unwrap(), HitCounts::of(round).unwrap());
        prop_assert_eq!(survey.search_away(), away);
        prop_assert!(agree(&[survey.chance(), hits.chance(mix)], &[within[0]; 2]));
        prop_assert!(agree(&hits.by_length(mix), &by_length));
        prop_assert!(agree(&[survey.negative()], &values[..1]));
        prop_assert!((survey.void().get() + values.iter().sum::<f64>() - 1.0).abs() < 1e-8);
        let spread = survey.spread();
        prop_assert!(agree(&spread.values(&[i64::MIN, 0, 1, i64::MAX]), &values));
        prop_assert!(agree(&spread.within(&[0, 10, 5_000]), &within));
    }
}

#[test]
fn a_certain_hit_takes_one_attempt() {
    let survey =
        Survey::with_mix(round("1 2 3 4 5 100 115"), mix("0,0,1", "1,0,0,2,0,0,0")).unwrap();
    let chance = survey.chance();
    assert_eq!((chance.expected_attempts(), chance.median_attempts()), (Some(1.0), Some(1)));
    assert_eq!([0, 1].map(|attempts| chance.within(attempts)), [0.0, 1.0]);
}

#[test]
fn the_best_mix_for_one_hit_draws_its_symbols_in_their_proportions() {
    // Only the product of all six comes to this, and five symbols that multiply always do.
    let hits = HitCounts::of(round("2 3 5 7 11 13 = 30030")).unwrap();
    assert_eq!(hits.chance(hits.tune().unwrap().mix).get(), 1.0);

    // The one solution multiplies four times, and adds 7.
    let hits = HitCounts::of(round("101 103 107 109 2 7 = 242660385")).unwrap();
    let [plus, minus, star, p, m, t, d] = hits.tune().unwrap().mix.symbols.shares();
    assert_eq!(minus + m + d, 0.0);
    assert!((plus + p - 0.2).abs() < 0.005 && (star + t - 0.8).abs() < 0.005);
}

#[test]
fn the_tuned_gain_is_that_of_the_weights_given_and_no_nearby_mix_does_better() {
    let mut dealer = Dealer::new(Seed(3));
    let mut rounds = Vec::from_iter((0..30).map(|_| dealer.round(LargeCount::default())));
    rounds.push(round("1 1 2 2 3 3 999"));
    let hits = Vec::from_iter(rounds.into_iter().map(|round| HitCounts::of(round).unwrap()));
    let gain = |mix: Mix| {
        let in_reach = Vec::from_iter(hits.iter().filter(|hits| !hits.is_empty()));
        let ratios = in_reach.iter().map(|it| it.chance(mix).get() / it.chance(Mix::USUAL).get());
        (ratios.map(f64::ln).sum::<f64>() / in_reach.len() as f64).exp()
    };
    let best = Tuning::of(&hits).unwrap();
    assert!((best.gain / gain(best.mix) - 1.0).abs() < 1e-9);
    assert!(best.gain > gain(mix("2,22,76", "13,8,8,26,15,28,2")));
    for (nth, change) in (0..7).flat_map(|nth| [(nth, -1), (nth, 1)]) {
        let mut symbols = best.mix.symbols.get();
        symbols[nth] = symbols[nth].saturating_add_signed(change).min(100);
        let nearby = Mix { symbols: Weights::new(symbols).unwrap(), ..best.mix };
        assert!(gain(nearby) <= best.gain * (1.0 + 1e-9));
    }
}

#[test]
fn there_is_no_best_mix_where_nothing_can_hit() {
    assert_eq!(HitCounts::of(round("100 9 6 6 3 1 374")).unwrap().tune(), None);
    assert_eq!(Tuning::of(&[]), None);
    assert_eq!(HitCounts::of(round("1 2 3 400")).err(), Some(SearchError::NotSixTiles(3)));
}
