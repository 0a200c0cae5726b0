//! What a search reports, and deciding it: the closest so far, its alternatives, and new solutions.

use std::sync::Arc;

use super::{NEAR, SearchError, Survey};
use crate::game::Working;
use crate::notation::Attempt;

/// An attempt worth reporting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Its number in the search, from 1.
    pub n: u64,
    /// The attempt.
    pub attempt: Attempt,
    /// What it comes to.
    pub value: i64,
    /// How far its magnitude is from the target.
    pub away: u64,
}

/// News from a search. Events come in the order of their attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nearer than any before it. The first hit is one of these, and then a [`Event::Hit`].
    Closest(Finding),
    /// As near as the closest, by a working not yet shown.
    Alternative(Finding),
    /// A solution not found before, which the verifier has confirmed.
    Hit {
        /// The attempt that hit.
        finding: Finding,
        /// Its index in [`Survey::solutions`](super::Survey::solutions).
        solution: usize,
    },
}

impl Event {
    /// The attempt that it is about.
    pub fn finding(&self) -> &Finding {
        match self {
            Self::Closest(finding) | Self::Alternative(finding) | Self::Hit { finding, .. } => {
                finding
            }
        }
    }

    /// Whether it rings the bell: a new closest within [`NEAR`], or a new solution.
    pub fn rings(&self) -> bool {
        !matches!(self, Self::Alternative(_)) && self.finding().away <= NEAR
    }
}

const MOST_ALTERNATIVES: usize = 100;

#[derive(Debug)]
pub(super) struct Judge {
    survey: Arc<Survey>,
    closest: Option<Finding>,
    /// The workings of the closest and its alternatives.
    shown: Vec<Working>,
    /// By solution.
    is_found: Vec<bool>,
    found: usize,
}

impl Judge {
    pub fn new(survey: Arc<Survey>) -> Self {
        let is_found = vec![false; survey.solutions().len()];
        Self { survey, closest: None, shown: Vec::new(), is_found, found: 0 }
    }

    pub fn survey(&self) -> &Arc<Survey> {
        &self.survey
    }

    pub fn closest(&self) -> Option<Finding> {
        self.closest
    }

    pub fn found(&self) -> usize {
        self.found
    }

    /// Whether no attempt can come nearer, or find another solution.
    pub fn is_finished(&self) -> bool {
        let is_nearest = self.closest.is_some_and(|it| it.away == self.survey.search_away());
        self.survey.is_all_void() || (is_nearest && self.found == self.survey.in_reach())
    }

    /// No attempt further from the target than this can be news.
    pub fn radius(&self) -> u64 {
        let is_full = self.shown.len() > MOST_ALTERNATIVES;
        self.closest.map_or(u64::MAX, |closest| closest.away - u64::from(is_full))
    }

    /// Adds to `events` whatever is new about attempt `n`, and says whether the search stops there.
    pub fn judge(
        &mut self,
        n: u64,
        attempt: Attempt,
        value: i64,
        events: &mut Vec<Event>,
    ) -> Result<bool, SearchError> {
        let away = self.survey.round().target.away(value.unsigned_abs());
        if value == 0 || away > self.radius() {
            return Ok(false);
        }
        let finding = Finding { n, attempt, value, away };
        let solution = (away == 0).then(|| self.survey.verify(&finding.attempt)).transpose()?;
        let is_closest = self.closest.is_none_or(|closest| away < closest.away);
        if is_closest {
            self.closest = Some(finding);
            self.shown.clear();
            events.push(Event::Closest(finding));
        }
        if let Some(solution) = solution {
            let is_new = !std::mem::replace(&mut self.is_found[solution], true);
            self.found += usize::from(is_new);
            events.extend(is_new.then_some(Event::Hit { finding, solution }));
            return Ok(is_new);
        }
        if let Some(working) = finding.attempt.shortened().filter(|it| !self.shown.contains(it)) {
            self.shown.push(working);
            events.extend((!is_closest).then_some(Event::Alternative(finding)));
        }
        Ok(is_closest && self.is_finished())
    }
}

#[cfg(test)]
mod tests {
    use super::super::blind::Blind;
    use super::*;
    use crate::game::Seed;

    #[test]
    fn a_false_hit_is_caught_and_never_announced() {
        let round = "100 2 5 9 8 4 710".parse().unwrap();
        let survey = Arc::new(Survey::of(round).unwrap());
        for (n, attempt) in (1..=200).zip(Blind::new(&survey, Seed(2)).sample(1, 1)) {
            assert_ne!(attempt.value().map(i64::abs), Some(710));

            let mut events = Vec::new();
            let verdict = Judge::new(Arc::clone(&survey)).judge(n, attempt, 710, &mut events);
            assert_eq!(
                verdict,
                Err(SearchError::FalseHit { round: round.into(), hit: attempt.to_string() })
            );
            assert_eq!(events, []);
        }
    }

    #[test]
    fn a_closest_has_at_most_a_hundred_alternatives_and_can_still_be_beaten() {
        let survey = Arc::new(Survey::of("100 2 5 9 8 4 710".parse().unwrap()).unwrap());
        let attempts = Blind::new(&survey, Seed(2)).sample(1, 1);
        let attempts = attempts.filter(|attempt| attempt.working().is_some());
        let (mut judge, mut events) = (Judge::new(survey), Vec::new());
        // Real rounds seldom have so many, so each attempt claims to be 2 away, and the last 1.
        for (n, attempt) in (1..=1_000).zip(attempts) {
            judge.judge(n, attempt, if n < 1_000 { 708 } else { -711 }, &mut events).unwrap();
        }
        assert_eq!(events.iter().filter(|it| matches!(it, Event::Alternative(_))).count(), 100);
        assert!(matches!(events.last(), Some(Event::Closest(Finding { away: 1, .. }))));
    }
}
