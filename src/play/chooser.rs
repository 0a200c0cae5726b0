//! Choosing a target by its difficulty.

use std::cmp::Reverse;

use super::Refusal;
use crate::difficulty::{Difficulty, RatedSpectrum};
use crate::game::{Dealer, Round, Target, Targets, Tiles};

/// The targets of some tiles, ranked from the easiest to the impossible, with one of them chosen.
#[derive(Clone, Debug)]
pub struct Chooser {
    round: Round,
    spectrum: RatedSpectrum,
    ranked: Vec<Target>,
    dealer: Dealer,
    /// What [`Chooser::choose_any`] has given, so that it gives another.
    offered: Vec<Target>,
}

impl Chooser {
    /// It starts on a random target.
    pub(super) fn new(tiles: Tiles, mut dealer: Dealer) -> Self {
        let spectrum =
            RatedSpectrum::of(&tiles, Targets::USUAL).expect("900 targets are few enough");
        let mut ranked = Vec::from_iter(Targets::USUAL.iter());
        ranked.sort_by_key(|&target| Reverse(spectrum.rating(target)));
        let round = Round { tiles, target: dealer.target() };
        Self { round, spectrum, ranked, dealer, offered: Vec::new() }
    }

    /// The tiles and the chosen target.
    pub fn round(&self) -> Round {
        self.round
    }

    /// Every target's solutions and rating.
    pub fn spectrum(&self) -> &RatedSpectrum {
        &self.spectrum
    }

    /// The targets on offer, easiest first.
    pub fn ranked(&self) -> &[Target] {
        &self.ranked
    }

    /// Where the chosen target stands in [`ranked`](Self::ranked), if it is among them.
    pub fn rank(&self) -> Option<usize> {
        self.ranked.iter().position(|&target| target == self.round.target)
    }

    /// The rank that is `by` places harder than the chosen target's, or as near as there is.
    pub fn rank_after(&self, by: isize) -> usize {
        self.rank().unwrap_or(0).saturating_add_signed(by).min(self.ranked.len() - 1)
    }

    /// How many targets are of this difficulty.
    pub fn count(&self, difficulty: Difficulty) -> usize {
        self.of_difficulty(Some(difficulty)).count()
    }

    fn of_difficulty(&self, difficulty: Option<Difficulty>) -> impl Iterator<Item = Target> {
        let fits = move |target: &Target| {
            difficulty.is_none() || self.spectrum.difficulty(*target) == difficulty
        };
        self.ranked.iter().copied().filter(fits)
    }

    /// The target of this rank.
    pub(super) fn at_rank(&self, rank: usize) -> Result<Target, Refusal> {
        self.ranked.get(rank).copied().ok_or(Refusal::NoSuchTarget)
    }

    /// The targets of one difficulty, or of any, but for the chosen one. There is at least one.
    pub(super) fn others(&self, difficulty: Option<Difficulty>) -> Result<Vec<Target>, Refusal> {
        let others = self.of_difficulty(difficulty).filter(|&target| target != self.round.target);
        Some(Vec::from_iter(others)).filter(|all| !all.is_empty()).ok_or(Refusal::NoSuchTarget)
    }

    pub(super) fn choose(&mut self, target: Target) {
        self.round.target = target;
    }

    /// Chooses another target at random, of one difficulty or of any. None comes up twice until all
    /// have.
    pub(super) fn choose_any(&mut self, difficulty: Option<Difficulty>) -> Result<(), Refusal> {
        let mut fitting = self.others(difficulty)?;
        if fitting.iter().all(|target| self.offered.contains(target)) {
            self.offered.retain(|target| !fitting.contains(target));
        }
        fitting.retain(|target| !self.offered.contains(target));
        let target = fitting[self.dealer.below(fitting.len())];
        self.offered.push(target);
        self.choose(target);
        Ok(())
    }
}
