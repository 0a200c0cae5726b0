//! One search, with what the screen remembers of it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use countdown_explorer::game::Seed;
use countdown_explorer::search::{Chance, Event, Finding, Goal, Search, SearchError, Survey};

/// The longest that the search runs before keys are read again.
const STINT: Duration = Duration::from_millis(25);

pub struct Run {
    pub search: Search,
    goal: Goal,
    /// Each closest so far, in turn.
    pub closests: Vec<Finding>,
    /// To the latest of those.
    pub alternatives: Vec<Finding>,
    /// Each with the index of its solution.
    pub hits: Vec<(Finding, usize)>,
    /// The attempts a second that were last reached, if the pace asked for more.
    pub top_speed: Option<f64>,
}

impl Run {
    pub fn new(survey: Survey, seed: Seed, goal: Goal) -> Self {
        let search = Search::new(Arc::new(survey), seed).recording_landings();
        Self {
            search,
            goal,
            closests: Vec::new(),
            alternatives: Vec::new(),
            hits: Vec::new(),
            top_speed: None,
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.goal.attempts_left(&self.search) == 0
    }

    /// Goes on to a solution not yet found or, if there can be none, until it is paused.
    pub fn carry_on(&mut self) {
        let hits = (!self.search.is_finished()).then_some(self.search.found() + 1);
        self.goal = Goal { hits, attempts: None };
    }

    /// Makes as many of the attempts `due` as there is time for, and says whether the bell rings.
    pub fn advance(&mut self, due: u64) -> Result<bool, SearchError> {
        let (start, first) = (Instant::now(), self.search.totals().attempts);
        let mut rings = false;
        self.top_speed = None;
        loop {
            let (done, time) = (self.search.totals().attempts - first, start.elapsed());
            let left = (due - done).min(self.goal.attempts_left(&self.search));
            if left == 0 {
                return Ok(rings);
            } else if time >= STINT && done > 0 {
                self.top_speed = Some(done as f64 / time.as_secs_f64());
                return Ok(rings);
            }
            // No more than has been done already, nor than the rest of the stint has room for.
            let room = done as f64 * STINT.saturating_sub(time).div_duration_f64(time);
            for event in self.search.advance(left.min(done.min(room as u64).max(1 << 16)))? {
                rings |= event.rings();
                match event {
                    Event::Closest(finding) => {
                        self.closests.push(finding);
                        self.alternatives.clear();
                    }
                    Event::Alternative(finding) => self.alternatives.push(finding),
                    Event::Hit { finding, solution } => self.hits.push((finding, solution)),
                }
            }
        }
    }

    /// The chance of an attempt finding a new solution, once the first `hits` have been found.
    pub fn chance_after(&self, hits: usize) -> Chance {
        let is_new = |solution| !self.hits[..hits].iter().any(|hit| hit.1 == solution);
        let chances = self.search.survey().solution_chances().enumerate();
        chances.filter(|&(solution, _)| is_new(solution)).map(|(_, chance)| chance).sum()
    }
}
