//! How a game is played, and dealing a round to suit.

use std::fmt;
use std::num::NonZeroU64;
use std::str::FromStr;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::{Board, Lineup, PlayError};
use crate::difficulty::{Difficulty, RatedSpectrum};
use crate::game::{
    BackwardTargets, Dealer, Entry, LargeCounts, Round, Rules, Seed, Target, Targets, Tiles,
    read_number,
};
use crate::search::{BEEB_RATE, Mix, StrategySpec};
use crate::verifier::solvable_targets;

/// The show's clock.
pub const USUAL_CLOCK: Duration = Duration::from_secs(30);
/// The most targets that can be dealt or chosen from.
const MAX_TARGETS: usize = 10_000;

/// The terms of a game. The default is the game as broadcast: 30 seconds, against the Beeb.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The time allowed, or `None` for no clock. The opponent then has the usual 30 seconds.
    pub clock: Option<Duration>,
    /// The attempts that the opposing search makes in a second, or `None` to play alone. It sits
    /// out any round that has fewer than six tiles, or a house rule.
    pub opponent: Option<NonZeroU64>,
    /// How the opponent makes its next attempt.
    pub strategy: StrategySpec,
    /// The lengths and symbols of the opponent's attempts.
    pub mix: Mix,
    /// How many tiles are picked or dealt.
    pub tiles: HandSize,
    /// How many large tiles there may be when the tiles are picked for the player.
    pub large: LargeCounts,
    /// The targets to be dealt or chosen from, or `None` for those that
    /// [suit the number of tiles](Targets::usual_for).
    pub targets: Option<Targets>,
    /// How hard every dealt round is, or `None` to take them as they come.
    pub difficulty: Option<Difficulty>,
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
            strategy: StrategySpec::default(),
            mix: Mix::USUAL,
            tiles: HandSize::default(),
            large: LargeCounts::default(),
            targets: None,
            difficulty: None,
            rules: Rules::default(),
            rounds: None,
        }
    }
}

impl Settings {
    /// The targets for a round of so many tiles: those that are set, or else the usual ones.
    fn targets_for(&self, tiles: usize) -> Targets {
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
    pub(super) fn search_can_play(&self, tiles: usize) -> bool {
        tiles == Tiles::USUAL && self.rules == Rules::default()
    }

    /// The opponent's rate in a round of so many tiles, if it plays.
    pub(super) fn opponent_for(&self, tiles: usize) -> Option<NonZeroU64> {
        self.opponent.filter(|_| self.search_can_play(tiles))
    }

    pub(crate) fn next_round_opponent(&self) -> Option<NonZeroU64> {
        self.opponent_for(self.tiles.get())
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

    /// The round that [`Action::Deal`](super::Action::Deal) gives with this seed, on a fresh board.
    ///
    /// In the game as broadcast, it may be impossible. In any other, its target can be made,
    /// unless impossible rounds are asked for.
    ///
    /// # Errors
    ///
    /// If no round can be dealt under these settings.
    pub fn deal(&self, seed: Seed) -> Result<Round, PlayError> {
        let mut dealer = Dealer::new(seed);
        let board = Board::new(&mut dealer, self, &self.rules.require);
        self.deal_the_rest(&board, dealer)
    }

    /// The round that was typed, with a target dealt if it has none.
    pub(crate) fn complete(
        &self,
        Entry { tiles, target }: Entry,
        seed: Seed,
    ) -> Result<Round, PlayError> {
        self.admit(&tiles)?;
        let target = match target {
            Some(target) => target,
            None => {
                let drawn = self.draw_target(&tiles, &mut Dealer::new(seed))?;
                drawn.ok_or(self.no_round(tiles.len()))?
            }
        };
        Ok(Round { tiles, target })
    }

    /// Checks that the first round of a game with this seed can be dealt, and that any rounds that
    /// are set can be played.
    ///
    /// # Errors
    ///
    /// With the first reason why not.
    pub fn admit_game(&self, seed: Seed) -> Result<(), PlayError> {
        let fixtures = self.rounds.as_ref().map_or(&[][..], |lineup| &lineup.0);
        for round in fixtures.iter().filter_map(|fixture| fixture.round) {
            self.admit(&round.tiles)?;
        }
        if fixtures.is_empty() || fixtures.iter().any(|fixture| fixture.round.is_none()) {
            self.deal(seed)?;
        }
        Ok(())
    }

    pub(super) fn admit(&self, tiles: &Tiles) -> Result<(), PlayError> {
        HandSize::new(tiles.len()).ok_or(PlayError::WrongSize(tiles.len()))?;
        Ok(self.rules.admit(tiles)?)
    }

    /// Keeps the tiles picked on `board`, picks the rest, and draws a target.
    pub(super) fn deal_the_rest(
        &self,
        board: &Board,
        mut dealer: Dealer,
    ) -> Result<Round, PlayError> {
        let kept = Vec::from_iter(board.picked());
        let (mut board, mut tried) = (board.clone(), FxHashSet::default());
        for _ in 0..self.most_shuffles() {
            let tiles = board.pick_the_rest();
            if tried.insert(tiles)
                && let Some(target) = self.draw_target(&tiles, &mut dealer)?
            {
                return Ok(Round { tiles, target });
            }
            board = Board::new(&mut dealer, self, &kept);
        }
        Err(self.no_round(self.tiles.get()))
    }

    /// How often tiles that make none of the targets are shuffled back. The dearer a hand is to
    /// solve, the fewer are tried, so that hopeless settings are refused within a second.
    fn most_shuffles(&self) -> usize {
        match (self.tiles.get(), self.rules.fractions, self.difficulty) {
            (..=4, ..) => 50_000,
            (5, ..) | (_, false, None) => 1_000,
            (_, false, Some(_)) => 100,
            (_, true, _) => 25,
        }
    }

    fn no_round(&self, tiles: usize) -> PlayError {
        let any = PlayError::NoRound(self.targets_for(tiles));
        self.difficulty.map_or(any, PlayError::NoRoundOfDifficulty)
    }

    /// Any target, in the game as broadcast. Otherwise too many would be hopeless, so it is one
    /// that `tiles` can make, or one of the set difficulty, and is not itself a tile.
    pub(super) fn draw_target(
        &self,
        tiles: &Tiles,
        dealer: &mut Dealer,
    ) -> Result<Option<Target>, PlayError> {
        let targets = self.checked_targets(tiles)?;
        let mut fit = if let Some(wanted) = self.difficulty {
            let rated = RatedSpectrum::under(tiles, targets, &self.rules)?;
            Vec::from_iter(targets.iter().filter(|&it| rated.difficulty(it) == Some(wanted)))
        } else if self.search_can_play(tiles.len()) && targets == Targets::USUAL {
            return Ok(Some(dealer.target()));
        } else {
            let marked = targets.iter().zip(solvable_targets(tiles, targets, &self.rules)?);
            marked.filter_map(|(target, is_solvable)| is_solvable.then_some(target)).collect()
        };
        fit.retain(|target| !tiles.contains(&target.get()));
        Ok(fit.get(dealer.below(fit.len())).copied())
    }

    /// The targets for `tiles`, if both are fit for a game.
    pub(super) fn checked_targets(&self, tiles: &Tiles) -> Result<Targets, PlayError> {
        self.admit(tiles)?;
        let targets = self.targets_for(tiles.len());
        if targets.count() <= MAX_TARGETS { Ok(targets) } else { Err(PlayError::TooManyTargets) }
    }
}

/// A [`Settings::opponent`]. It reads and prints as `none`, `beeb` or a
/// number of attempts a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Versus(pub Option<NonZeroU64>);

impl FromStr for Versus {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text, read_number(text)) {
            ("none", _) => Ok(Self(None)),
            ("beeb", _) => Ok(Self(Some(BEEB_RATE))),
            (_, Ok(rate @ 1..)) => Ok(Self(NonZeroU64::new(rate))),
            _ => Err("it must be none, beeb or a whole number from 1"),
        }
    }
}

impl fmt::Display for Versus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            None => f.write_str("none"),
            Some(BEEB_RATE) => f.write_str("beeb"),
            Some(rate) => rate.fmt(f),
        }
    }
}

/// How many tiles a round has: from two to six, and six by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandSize(usize);

impl HandSize {
    /// `None` if the game does not take so many.
    pub fn new(tiles: usize) -> Option<Self> {
        (2..=Tiles::USUAL).contains(&tiles).then_some(Self(tiles))
    }

    /// The number itself.
    pub fn get(self) -> usize {
        self.0
    }
}

impl Default for HandSize {
    fn default() -> Self {
        Self(Tiles::USUAL)
    }
}

impl FromStr for HandSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or("the game takes from 2 to 6 tiles")
    }
}

impl fmt::Display for HandSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
