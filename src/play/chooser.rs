//! Choosing a target by its difficulty.

use super::{Action, Change, Refusal, Settings};
use crate::difficulty::{Difficulty, RatedSpectrum};
use crate::game::{Dealer, Round, Target, Tiles};

/// The targets of some tiles, ranked from the easiest to the impossible, with one of them chosen.
#[derive(Clone, Debug)]
pub struct Chooser {
    round: Round,
    spectrum: RatedSpectrum,
    ranked: Vec<Target>,
    dealer: Dealer,
    /// What [`Chooser::offer`] has given, so that it gives another.
    offered: Vec<Target>,
}

impl Chooser {
    /// It starts on a random target.
    pub(super) fn new(
        tiles: Tiles,
        settings: &Settings,
        mut dealer: Dealer,
    ) -> Result<Self, Refusal> {
        let spectrum =
            RatedSpectrum::under(&tiles, settings.checked_targets(&tiles)?, &settings.rules)?;
        let ranked = spectrum.ranked();
        let target = settings.draw_target(&tiles, &mut dealer)?.unwrap_or(ranked[0]);
        Ok(Self { round: Round { tiles, target }, spectrum, ranked, dealer, offered: Vec::new() })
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
        self.spectrum.count(difficulty)
    }

    /// The targets of one difficulty, or of any, but for the chosen one.
    fn others(&self, difficulty: Option<Difficulty>) -> impl Iterator<Item = Target> {
        let fits = move |&target: &Target| {
            difficulty.is_none() || self.spectrum.difficulty(target) == difficulty
        };
        self.ranked.iter().copied().filter(fits).filter(|&target| target != self.round.target)
    }

    /// Checks that `action` chooses a target, and that there is one for it.
    pub(super) fn allows(&self, action: &Action) -> Result<(), Refusal> {
        let has_target = match *action {
            Action::ChooseRank(rank) => rank < self.ranked.len(),
            Action::ChooseAny(difficulty) => self.others(difficulty).next().is_some(),
            Action::ChooseTyped(_) => true,
            _ => return Err(Refusal::StillChoosing),
        };
        if has_target { Ok(()) } else { Err(Refusal::NoSuchTarget) }
    }

    /// Takes an action that it allows.
    pub(super) fn act(&mut self, action: &Action) -> Result<Change, Refusal> {
        self.round.target = match action {
            Action::ChooseRank(rank) => self.ranked[*rank],
            Action::ChooseAny(difficulty) => self.offer(*difficulty),
            Action::ChooseTyped(text) => text.parse().map_err(|_| Refusal::NotATarget)?,
            _ => return Err(Refusal::StillChoosing),
        };
        Ok(Change::Target)
    }

    /// Another target at random, of one difficulty or of any. None comes up twice until all have.
    fn offer(&mut self, difficulty: Option<Difficulty>) -> Target {
        let mut fitting = Vec::from_iter(self.others(difficulty));
        if fitting.iter().all(|target| self.offered.contains(target)) {
            self.offered.retain(|target| !fitting.contains(target));
        }
        fitting.retain(|target| !self.offered.contains(target));
        let target = fitting[self.dealer.below(fitting.len())];
        self.offered.push(target);
        target
    }
}
