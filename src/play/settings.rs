//! How a game is played.

use std::num::NonZeroU64;
use std::time::Duration;

use crate::game::LargeCount;
use crate::search::BEEB_RATE;

/// The show's clock.
pub const USUAL_CLOCK: Duration = Duration::from_secs(30);

/// The terms of a game. The default is 30 seconds against the Beeb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The time allowed, or `None` for no clock. The opponent then has the usual 30 seconds.
    pub clock: Option<Duration>,
    /// The attempts that the opposing search makes in a second, or `None` to play alone.
    pub opponent: Option<NonZeroU64>,
    /// How many large tiles there are when the tiles are picked for the player.
    pub large: LargeCount,
}

impl Default for Settings {
    fn default() -> Self {
        Self { clock: Some(USUAL_CLOCK), opponent: Some(BEEB_RATE), large: LargeCount::default() }
    }
}

impl Settings {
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
