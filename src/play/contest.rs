//! One round, from the start of the clock to the score.

use std::sync::Arc;
use std::time::Duration;

use super::{Settings, USUAL_CLOCK};
use crate::check::{Reading, Unreadable, Verdict, check};
use crate::game::{Round, Rules, Seed, Step, Working, points};
use crate::search::{Finding, Goal, Pace, Search, SearchError, Survey};

/// Where a contest has got to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The clock is running, or there is none.
    Thinking,
    /// The clock has stopped, and the player must declare a number.
    Declaring,
    /// The player has declared this number, and has no limit of time to give the working.
    Explaining(u64),
    /// It has been scored.
    Over(Box<Outcome>),
}

/// What the player handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// Nothing.
    None,
    /// A working, legal or not.
    Working(Verdict),
    /// A legal working, which does not come to the number declared.
    NotAsDeclared {
        /// The number declared.
        declared: u64,
        /// The working.
        verdict: Verdict,
    },
}

/// How a contest ended. Only the nearer side scores, and both do in a tie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What the player handed in.
    pub response: Response,
    /// What the player scored.
    pub points: u32,
    /// The opponent's closest.
    pub opponent: Option<Finding>,
    /// What the opponent scored.
    pub opponent_points: u32,
}

/// Why a working was not handed in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HandInError {
    /// It cannot be read. The player may mend it.
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    /// The opponent's search failed.
    #[error(transparent)]
    Search(#[from] SearchError),
}

/// A round being played.
#[derive(Clone, Debug)]
pub struct Contest {
    settings: Settings,
    /// The opponent. With none, it makes no attempts.
    search: Search,
    elapsed: Duration,
    phase: Phase,
    hints: usize,
    reveals: usize,
}

impl Contest {
    pub(super) fn new(round: Round, seed: Seed, settings: Settings) -> Result<Self, SearchError> {
        let search = Search::new(Arc::new(Survey::of(round)?), seed);
        Ok(Self {
            settings,
            search,
            elapsed: Duration::ZERO,
            phase: Phase::Thinking,
            hints: 0,
            reveals: 0,
        })
    }

    /// The round.
    pub fn round(&self) -> Round {
        self.search.survey().round()
    }

    /// The terms on which it is played.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The opposing search, with its seed and its survey of the round.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// Where it has got to.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// What is left on the clock, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        self.settings.clock.map(|clock| clock.saturating_sub(self.elapsed))
    }

    /// Whether the passing of time still changes anything.
    pub fn is_timed(&self) -> bool {
        let opponent_has_time = self.settings.opponent.is_some() && self.elapsed < USUAL_CLOCK;
        self.phase == Phase::Thinking && (self.settings.clock.is_some() || opponent_has_time)
    }

    /// Lets `time` pass.
    pub fn pass(&mut self, time: Duration) -> Result<(), SearchError> {
        if self.phase == Phase::Thinking {
            self.elapsed = self.elapsed.saturating_add(time);
            self.let_opponent_think(self.elapsed)?;
            if self.time_left() == Some(Duration::ZERO) {
                self.phase = Phase::Declaring;
            }
        }
        Ok(())
    }

    fn let_opponent_think(&mut self, time: Duration) -> Result<(), SearchError> {
        let time = time.min(self.settings.clock.unwrap_or(USUAL_CLOCK));
        let attempts =
            self.settings.opponent.map_or(0, |rate| Pace::Steady(rate).attempts_in(time));
        let goal = Goal { attempts: Some(attempts), ..Goal::FIRST_HIT };
        self.search.advance(goal.attempts_left(&self.search)).map(drop)
    }

    /// Declares a number, once the clock has stopped.
    pub fn declare(&mut self, number: u64) {
        if self.phase == Phase::Declaring {
            self.phase = Phase::Explaining(number);
        }
    }

    /// Hands in a working, unless a number has still to be declared, and scores the round.
    pub fn hand_in(&mut self, working: &str) -> Result<(), HandInError> {
        let verdict = check(working, Reading::Either, &self.round(), &Rules::default())?;
        Ok(match self.phase {
            Phase::Explaining(declared) if verdict.value().is_some_and(|it| it != declared) => {
                self.score(Response::NotAsDeclared { declared, verdict })
            }
            Phase::Thinking | Phase::Explaining(_) => self.score(Response::Working(verdict)),
            Phase::Declaring | Phase::Over(_) => Ok(()),
        }?)
    }

    /// Ends the round with no answer, if it has not ended.
    pub fn give_up(&mut self) -> Result<(), SearchError> {
        if self.outcome().is_none() { self.score(Response::None) } else { Ok(()) }
    }

    fn score(&mut self, response: Response) -> Result<(), SearchError> {
        // The opponent has all its time, however soon the player answers.
        self.let_opponent_think(Duration::MAX)?;
        let opponent = self.search.closest();
        let away = match &response {
            Response::Working(verdict) => verdict.away(),
            _ => None,
        };
        let [ours, theirs] =
            [away, opponent.map(|it| it.away)].map(|away| away.unwrap_or(u64::MAX));
        let scores = |away, other| if away <= other { points(away) } else { 0 };
        let (points, opponent_points) = (scores(ours, theirs), scores(theirs, ours));
        self.phase = Phase::Over(Box::new(Outcome { response, points, opponent, opponent_points }));
        Ok(())
    }

    /// Gives away one more step of the simplest working.
    pub fn hint(&mut self) {
        self.hints += 1;
    }

    /// The steps given away so far. A working of one tile has none to give.
    pub fn hints(&self) -> Option<Vec<Step>> {
        let steps = || self.search.survey().answer().simplest().steps();
        (self.hints > 0).then(|| steps().into_iter().take(self.hints).collect())
    }

    /// Shows the simplest solution or closest working, and then each of the others in turn. Seeing
    /// one gives up a round that is still open.
    pub fn reveal(&mut self) -> Result<(), SearchError> {
        self.reveals += 1;
        self.give_up()
    }

    /// The working on show, and its index among the verifier's.
    pub fn revealed(&self) -> Option<(usize, &Working)> {
        let workings = self.search.survey().answer().workings();
        let index = self.reveals.checked_sub(1)? % workings.len();
        Some((index, &workings[index]))
    }
}
