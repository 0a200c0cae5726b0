//! What a search has found so far, kept for somebody to look back over.

use super::{Chance, Event, Finding, Survey};

/// An attempt that found a new solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The attempt.
    pub finding: Finding,
    /// The solution's index in [`Survey::solutions`].
    pub solution: usize,
}

/// A search's events, sorted by kind.
#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    /// Each closest so far, in turn.
    pub closests: Vec<Finding>,
    /// The alternatives to the latest closest.
    pub alternatives: Vec<Finding>,
    pub hits: Vec<Hit>,
}

impl Findings {
    pub fn record(&mut self, event: Event) {
        match event {
            Event::Closest(finding) => {
                self.closests.push(finding);
                self.alternatives.clear();
            }
            Event::Alternative(finding) => self.alternatives.push(finding),
            Event::Hit { finding, solution } => self.hits.push(Hit { finding, solution }),
        }
    }
}

/// The chance that a blind attempt finds a solution that none of `hits` found.
pub(crate) fn chance_of_another(survey: &Survey, hits: &[Hit]) -> Chance {
    let is_new = |solution| !hits.iter().any(|hit| hit.solution == solution);
    let chances = survey.solution_chances().enumerate();
    chances.filter(|&(solution, _)| is_new(solution)).map(|(_, chance)| chance).sum()
}
