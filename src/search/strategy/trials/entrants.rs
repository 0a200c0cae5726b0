//! Who races, and on what terms.

use crate::game::Seed;
use crate::search::StrategyKind;

/// The strategies in a race, and what they all share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrants {
    strategies: Vec<StrategyKind>,
    /// The seed of each strategy's first run.
    pub seed: Seed,
    /// A run that has not hit after this many attempts is stopped, and is a failure.
    pub cut_off: Option<u64>,
}

impl Entrants {
    /// Every strategy, with no cut-off.
    pub fn all(seed: Seed) -> Self {
        Self::of(&[], seed)
    }

    /// Each of `named` once, in the order given, or every strategy if none is named.
    pub fn of(named: &[StrategyKind], seed: Seed) -> Self {
        let mut strategies = Vec::new();
        for &strategy in if named.is_empty() { &StrategyKind::ALL } else { named } {
            if !strategies.contains(&strategy) {
                strategies.push(strategy);
            }
        }
        Self { strategies, seed, cut_off: None }
    }

    /// The strategies: at least one, and none twice.
    pub fn strategies(&self) -> &[StrategyKind] {
        &self.strategies
    }
}
