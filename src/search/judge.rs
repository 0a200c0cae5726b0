//! Deciding what is news: the closest so far, its alternatives, and new solutions.

use std::sync::Arc;

use super::draw::Draw;
use super::seen::Seen;
use super::{Event, Finding, SearchError, Survey};
use crate::game::Working;

const MOST_ALTERNATIVES: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Judge {
    survey: Arc<Survey>,
    closest: Option<Finding>,
    /// The workings of the closest and its alternatives.
    shown: Vec<Working>,
    /// By solution.
    is_found: Vec<bool>,
    found: usize,
    seen: Seen,
}

impl Judge {
    pub fn new(survey: Arc<Survey>) -> Self {
        let is_found = vec![false; survey.solutions().len()];
        let seen = Seen::new(&survey.round().tiles);
        Self { survey, closest: None, shown: Vec::new(), is_found, found: 0, seen }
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
        self.found == self.survey.in_reach()
            && self.closest.is_some_and(|closest| closest.away == self.survey.search_away())
    }

    /// No attempt further from the target than this can be news.
    pub fn radius(&self) -> u64 {
        let is_full = self.shown.len() > MOST_ALTERNATIVES;
        self.closest.map_or(u64::MAX, |closest| closest.away - u64::from(is_full))
    }

    #[inline]
    pub fn has_seen(&self, draw: Draw) -> bool {
        self.seen.contains(draw)
    }

    /// Adds to `events` whatever is new about attempt `n`, and says whether the search stops there.
    pub fn judge(
        &mut self,
        n: u64,
        draw: Draw,
        value: i64,
        events: &mut Vec<Event>,
    ) -> Result<bool, SearchError> {
        let round = self.survey.round();
        let away = round.target.away(value.unsigned_abs());
        if away > self.radius() || self.has_seen(draw) {
            return Ok(false);
        }
        self.seen.insert(draw);
        let finding = Finding { n, attempt: draw.attempt(&round.tiles), value, away };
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
    use super::super::draw::words_from;
    use super::*;
    use crate::game::Seed;

    #[test]
    fn a_false_hit_is_caught_and_never_announced() {
        let round = "100 2 5 9 8 4 710".parse().unwrap();
        let survey = Arc::new(Survey::of(round).unwrap());
        let mut words = words_from(Seed(2), 1);
        for n in 1..=200 {
            let draw = Draw::next(&mut words);
            let attempt = draw.attempt(&round.tiles);
            assert_ne!(attempt.value().map(i64::abs), Some(710));

            let mut events = Vec::new();
            let verdict = Judge::new(Arc::clone(&survey)).judge(n, draw, 710, &mut events);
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
        let (mut words, tiles) = (words_from(Seed(2), 1), survey.round().tiles);
        let draws = std::iter::repeat_with(|| Draw::next(&mut words));
        let draws = draws.filter(|draw| draw.attempt(&tiles).working().is_some());
        let (mut judge, mut events) = (Judge::new(survey), Vec::new());
        // Real rounds seldom have so many, so each attempt claims to be 2 away, and the last 1.
        for (n, draw) in (1..=1_000).zip(draws) {
            judge.judge(n, draw, if n < 1_000 { 708 } else { -711 }, &mut events).unwrap();
        }
        assert_eq!(events.iter().filter(|it| matches!(it, Event::Alternative(_))).count(), 100);
        assert!(matches!(events.last(), Some(Event::Closest(Finding { away: 1, .. }))));
    }
}
