//! How a game is played.

use std::num::NonZeroU64;
use std::time::Duration;

use super::{HandSize, Lineup};
use crate::game::{BackwardTargets, LargeCount, Rules, Target, Targets, Tiles};
use crate::search::{BEEB_RATE, Mix, StrategyKind};

/// The show's clock.
pub const USUAL_CLOCK: Duration = Duration::from_secs(30);

/// The terms of a game. The default is the game as broadcast: 30 seconds, against the Beeb.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The time allowed, or `None` for no clock. The opponent then has the usual 30 seconds.
    pub clock: Option<Duration>,
    /// The attempts that the opposing search makes in a second, or `None` to play alone. It sits
    /// out any round that it [cannot play](Self::search_can_play).
    pub opponent: Option<NonZeroU64>,
    /// How the opponent makes its next attempt.
    pub strategy: StrategyKind,
    /// The lengths and symbols of the opponent's attempts.
    pub mix: Mix,
    /// How many tiles are picked or dealt.
    pub tiles: HandSize,
    /// How many large tiles there are when the tiles are picked for the player.
    pub large: LargeCount,
    /// The targets to be dealt or chosen from, or `None` for those that
    /// [suit the number of tiles](Self::targets_for).
    pub targets: Option<Targets>,
    /// The house rules.
    pub rules: Rules,
    /// The first rounds of the game, if they are set beforehand.
    pub rounds: Option<Lineup>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            clock: Some(USUAL_CLOCK),
            opponent: Some(BEEB_RATE),
            strategy: StrategyKind::default(),
            mix: Mix::USUAL,
            tiles: HandSize::default(),
            large: LargeCount::default(),
            targets: None,
            rules: Rules::default(),
            rounds: None,
        }
    }
}

impl Settings {
    /// The most targets that can be dealt or chosen from.
    pub const MAX_TARGETS: usize = 10_000;

    /// The targets for a round of so many tiles: those that are set, or else the
    /// [usual ones](Targets::usual_for).
    pub fn targets_for(&self, tiles: usize) -> Targets {
        self.targets.unwrap_or(Targets::usual_for(tiles))
    }

    /// [Moves either end](Targets::with_ends) of the targets.
    ///
    /// # Errors
    ///
    /// If they would run backwards.
    pub fn limit_targets(
        &mut self,
        from: Option<Target>,
        to: Option<Target>,
    ) -> Result<(), BackwardTargets> {
        if from.is_some() || to.is_some() {
            self.targets = Some(self.targets_for(self.tiles.get()).with_ends(from, to)?);
        }
        Ok(())
    }

    /// Whether the search can play a round of so many tiles: it takes six, and no house rule.
    pub fn search_can_play(&self, tiles: usize) -> bool {
        tiles == Tiles::USUAL && self.rules == Rules::default()
    }

    /// The opponent's rate in a round of so many tiles, if it plays.
    pub(super) fn opponent_for(&self, tiles: usize) -> Option<NonZeroU64> {
        self.opponent.filter(|_| self.search_can_play(tiles))
    }

    /// Goes on to a longer clock, from the longest to none, and round again.
    pub(super) fn next_clock(&mut self) {
        let mut clocks = [1, 2, 4, 10].into_iter().map(|times| USUAL_CLOCK * times);
        self.clock = clocks.find(|&clock| Some(clock) > self.clock);
    }

    /// Goes on to a faster opponent, from the fastest to none, and round again.
    pub(super) fn next_opponent(&mut self) {
        let mut rates =
            (0..5).filter_map(|tens| NonZeroU64::new(BEEB_RATE.get() * 10_u64.pow(tens)));
        self.opponent = rates.find(|&rate| Some(rate) > self.opponent);
    }
}
