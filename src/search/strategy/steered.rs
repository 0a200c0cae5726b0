//! A search whose attempts a strategy chooses.

use super::Record;
use super::history::History;
use super::layout::Layout;
use super::referee::Referee;
use crate::flags::Flags;
use crate::game::Tiles;
use crate::search::judge::Judge;
use crate::search::{Event, NEAR, SearchError, Totals};

#[derive(Clone, Debug)]
pub(in crate::search) struct Steered {
    referee: Referee,
    history: History,
    /// The layouts that the judge has seen. A climber can make the same hit very often.
    judged: Flags,
}

impl Steered {
    pub fn new(referee: Referee) -> Self {
        Self { referee, history: History::default(), judged: Flags::new(Layout::NUMBERS) }
    }

    pub fn recall(&self, n: u64, tiles: &Tiles) -> Option<Record> {
        self.history.get(n, tiles)
    }

    /// Makes `count` more attempts, or stops where the judge says.
    pub fn advance(
        &mut self,
        count: u64,
        judge: &mut Judge,
        totals: &mut Totals,
        landings: bool,
    ) -> Result<Vec<Event>, SearchError> {
        let target = judge.survey().round().target.get();
        let mut events = Vec::new();
        for _ in 0..count {
            let made = self.referee.next_attempt();
            self.history.push(&made);
            let value = made.value.unwrap_or(0);
            totals.attempts += 1;
            totals.void += u64::from(made.value.is_none());
            totals.negative += u64::from(value < 0);
            if made.away <= NEAR {
                totals.count_near(value.unsigned_abs(), target, landings);
            }
            if made.away <= judge.radius()
                && self.judged.raise(made.draft.layout.number())
                && judge.judge(totals.attempts, self.referee.spell(&made), value, &mut events)?
            {
                break;
            }
        }
        Ok(events)
    }
}
