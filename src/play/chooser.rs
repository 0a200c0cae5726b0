//! Choosing a target by its difficulty.

use std::cmp::Reverse;

use crate::difficulty::{Difficulty, RatedSpectrum};
use crate::game::{Dealer, Round, Target, Targets, Tiles};

/// The targets of six tiles, ranked from the easiest to the impossible, with one of them chosen.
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

    /// The targets from 100 to 999, easiest first.
    pub fn ranked(&self) -> &[Target] {
        &self.ranked
    }

    /// Where the chosen target stands in [`ranked`](Self::ranked), if it is among them.
    pub fn rank(&self) -> Option<usize> {
        self.ranked.iter().position(|&target| target == self.round.target)
    }

    /// Whether any target is of this difficulty.
    pub fn has(&self, difficulty: Difficulty) -> bool {
        self.ranked.iter().any(|&target| self.spectrum.difficulty(target) == Some(difficulty))
    }

    /// Chooses `target`.
    pub fn choose(&mut self, target: Target) {
        self.round.target = target;
    }

    /// Chooses the target of this rank, or the hardest.
    pub fn choose_rank(&mut self, rank: usize) {
        self.choose(self.ranked[rank.min(self.ranked.len() - 1)]);
    }

    /// Chooses another target at random, of one difficulty or of any. None comes up twice until all
    /// have. Nothing changes if there is no other.
    pub fn choose_any(&mut self, difficulty: Option<Difficulty>) {
        let fits = |target: &Target| {
            *target != self.round.target
                && difficulty.is_none_or(|wanted| self.spectrum.difficulty(*target) == Some(wanted))
        };
        let mut fitting = Vec::from_iter(self.ranked.iter().copied().filter(fits));
        if fitting.iter().all(|target| self.offered.contains(target)) {
            self.offered.retain(|target| !fitting.contains(target));
        }
        fitting.retain(|target| !self.offered.contains(target));
        if let Some(&target) = fitting.get(self.dealer.below(fitting.len())) {
            self.offered.push(target);
            self.choose(target);
        }
    }
}
