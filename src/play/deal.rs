//! Dealing a round to suit a game's settings.

use rustc_hash::FxHashSet;

use super::{Board, HandSize, Refusal, Settings};
use crate::game::{Dealer, Entry, Round, Seed, Target, Targets, Tiles};
use crate::verifier::solvable_targets;

impl Settings {
    /// The round that [`Action::Deal`](super::Action::Deal) gives with this seed, on a fresh board.
    ///
    /// In the game as broadcast, it may be impossible. In any other, its target can be made.
    ///
    /// # Errors
    ///
    /// If no round can be dealt under these settings.
    pub fn deal(&self, seed: Seed) -> Result<Round, Refusal> {
        let mut dealer = Dealer::new(seed);
        let board = self.board(&mut dealer);
        self.deal_the_rest(&board, dealer)
    }

    /// The round that was typed, with a target dealt if it has none.
    ///
    /// # Errors
    ///
    /// If the game cannot be played with its tiles, or they make none of the targets.
    pub fn complete(&self, Entry { tiles, target }: Entry, seed: Seed) -> Result<Round, Refusal> {
        self.admit(&tiles)?;
        let target = match target {
            Some(target) => target,
            None => {
                let drawn = self.draw_target(&tiles, &mut Dealer::new(seed))?;
                drawn.ok_or(Refusal::NoRound(self.targets_for(tiles.len())))?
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
    pub fn admit_game(&self, seed: Seed) -> Result<(), Refusal> {
        let fixtures = self.rounds.as_ref().map_or(&[][..], |lineup| &lineup.0);
        for round in fixtures.iter().filter_map(|fixture| fixture.round) {
            self.admit(&round.tiles)?;
        }
        if fixtures.is_empty() || fixtures.iter().any(|fixture| fixture.round.is_none()) {
            self.deal(seed)?;
        }
        Ok(())
    }

    pub(super) fn admit(&self, tiles: &Tiles) -> Result<(), Refusal> {
        HandSize::new(tiles.len()).ok_or(Refusal::WrongSize(tiles.len()))?;
        Ok(self.rules.admit(tiles)?)
    }

    /// A fresh board, face down, on which only the tiles that the rules require are picked.
    pub(super) fn board(&self, dealer: &mut Dealer) -> Board {
        Board::new(dealer, self.tiles, &self.rules.require)
    }

    /// Keeps the tiles picked on `board`, picks the rest, and draws a target.
    pub(super) fn deal_the_rest(
        &self,
        board: &Board,
        mut dealer: Dealer,
    ) -> Result<Round, Refusal> {
        let kept = Vec::from_iter(board.picked());
        let (mut board, mut tried) = (board.clone(), FxHashSet::default());
        for _ in 0..most_shuffles(board.hand_size(), self.rules.fractions) {
            let tiles = board.pick_the_rest(self.large);
            if tried.insert(tiles)
                && let Some(target) = self.draw_target(&tiles, &mut dealer)?
            {
                return Ok(Round { tiles, target });
            }
            board = Board::new(&mut dealer, board.hand_size(), &kept);
        }
        Err(Refusal::NoRound(self.targets_for(self.tiles.get())))
    }

    /// Any target, in the game as broadcast. Otherwise too many would be hopeless, so it is one
    /// that `tiles` can make and that is not itself a tile, if there is one.
    pub(super) fn draw_target(
        &self,
        tiles: &Tiles,
        dealer: &mut Dealer,
    ) -> Result<Option<Target>, Refusal> {
        let targets = self.checked_targets(tiles)?;
        if self.search_can_play(tiles.len()) && targets == Targets::USUAL {
            return Ok(Some(dealer.target()));
        }
        let mut fit = Vec::new();
        for (target, is_solvable) in
            targets.iter().zip(solvable_targets(tiles, targets, &self.rules)?)
        {
            if is_solvable && !tiles.contains(&target.get()) {
                fit.push(target);
            }
        }
        Ok(fit.get(dealer.below(fit.len())).copied())
    }

    /// The targets for `tiles`, if both are fit for a game.
    pub(super) fn checked_targets(&self, tiles: &Tiles) -> Result<Targets, Refusal> {
        self.admit(tiles)?;
        let targets = self.targets_for(tiles.len());
        if targets.count() <= Self::MAX_TARGETS {
            Ok(targets)
        } else {
            Err(Refusal::TooManyTargets)
        }
    }
}

/// How often tiles that make none of the targets are shuffled back. The dearer a hand is to solve,
/// the fewer are tried, so that hopeless settings are refused within a second.
fn most_shuffles(tiles: HandSize, fractions: bool) -> usize {
    match (tiles.get(), fractions) {
        (..=4, _) => 50_000,
        (5, _) | (_, false) => 1_000,
        (_, true) => 25,
    }
}
