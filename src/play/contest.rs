//! One round, from the start of the clock to the score.

use std::time::Duration;

use super::opponent::Opponent;
use super::score::Played;
use super::solutions::Solutions;
use super::{Action, Change, Outcome, Refusal, Response, Score, Settings, USUAL_CLOCK};
use crate::check::{Reading, check, check_unfinished_under};
use crate::game::{Round, Seed, Working, points, read_number};
use crate::search::SearchError;
use crate::verifier::Answer;

/// Where a contest has got to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The clock is running, or there is none.
    Thinking,
    /// The clock has stopped, and the player must declare a number.
    Declaring,
    /// The player has declared this number, and has no limit of time to give the working.
    Explaining(u64),
    /// The player has handed this in, and a very fast opponent is still making its attempts.
    Waiting(Box<Response>),
    /// It has been scored.
    Over(Box<Outcome>),
}

/// A round being played.
#[derive(Clone, Debug)]
pub struct Contest {
    round: Round,
    seed: Seed,
    settings: Settings,
    pub(super) solutions: Solutions,
    pub(super) opponent: Option<Opponent>,
    /// The most attempts that the opponent makes in one call.
    budget: u64,
    elapsed: Duration,
    phase: Phase,
}

impl Contest {
    pub(super) fn new(
        round: Round,
        seed: Seed,
        settings: Settings,
        budget: u64,
    ) -> Result<Self, Refusal> {
        settings.admit(&round.tiles)?;
        let solutions = Solutions::of(&round, &settings.rules)?;
        let rate = settings.opponent_for(round.tiles.len());
        let opponent = rate.map(|rate| Opponent::new(round, seed, &settings, rate)).transpose()?;
        Ok(Self {
            round,
            seed,
            settings,
            solutions,
            opponent,
            budget,
            elapsed: Duration::ZERO,
            phase: Phase::Thinking,
        })
    }

    /// The round.
    pub fn round(&self) -> Round {
        self.round
    }

    /// The terms on which it is played.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Every solution, or every closest working.
    pub fn answer(&self) -> &Answer {
        self.solutions.answer()
    }

    /// The attempts that the opponent has made, if there is one.
    pub fn opponent_attempts(&self) -> Option<u64> {
        self.opponent.as_ref().map(Opponent::attempts)
    }

    /// Where it has got to.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Whether the player can still answer.
    pub fn is_open(&self) -> bool {
        !matches!(self.phase, Phase::Waiting(_) | Phase::Over(_))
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

    /// The same in seconds, rounded up so that it is 0 only when the time is up.
    pub fn seconds_left(&self) -> Option<u64> {
        self.time_left().map(|left| left.as_secs_f64().ceil() as u64)
    }

    /// Whether the clock is in its last five seconds.
    pub fn is_nearly_up(&self) -> bool {
        self.seconds_left().is_some_and(|seconds| seconds <= 5)
    }

    /// The hints given so far.
    pub fn hints(&self) -> &[String] {
        self.solutions.hints()
    }

    /// The working on show, and how many come before it. The route's is the first.
    pub fn revealed(&self) -> Option<(usize, &Working)> {
        self.solutions.revealed()
    }

    /// Its record, once it has been scored.
    pub(super) fn played(&self) -> Option<Played> {
        let outcome = self.outcome()?;
        let score = Score {
            rounds: 1,
            player: outcome.points,
            most: points(self.answer().away()),
            opponent: self.opponent.is_some().then_some(outcome.opponent_points),
            hinted: u32::from(!self.hints().is_empty()),
        };
        Some(Played { round: self.round, seed: self.seed, settings: self.settings.clone(), score })
    }

    /// Whether the passing of time still changes anything.
    pub(super) fn is_timed(&self) -> bool {
        let has_limit = self.settings.clock.is_some() || self.opponent.is_some();
        self.phase == Phase::Thinking && has_limit && self.elapsed < self.full_time()
    }

    /// Whether the opponent is owed attempts that its budget has not yet let it make.
    pub(super) fn is_behind(&self) -> bool {
        self.outcome().is_none() && self.opponent.as_ref().is_some_and(Opponent::is_behind)
    }

    /// The opponent has all of this, however soon the player answers.
    fn full_time(&self) -> Duration {
        self.settings.clock.unwrap_or(USUAL_CLOCK)
    }

    /// Lets `time` pass, as [`Game::pass`](super::Game::pass) does.
    ///
    /// # Errors
    ///
    /// If the opponent's search and the verifier disagree, which is a bug.
    pub fn pass(&mut self, time: Duration) -> Result<Option<Change>, SearchError> {
        if self.phase == Phase::Thinking {
            self.elapsed = self.elapsed.saturating_add(time).min(self.full_time());
        }
        let change = self.catch_up(self.budget)?;
        if self.phase == Phase::Thinking && self.time_left() == Some(Duration::ZERO) {
            self.phase = Phase::Declaring;
            return Ok(Some(Change::TimeUp));
        }
        Ok(change)
    }

    /// Lets the opponent make up to `budget` of the attempts that it is owed, and scores a round
    /// that was waiting only for those.
    pub(super) fn catch_up(&mut self, budget: u64) -> Result<Option<Change>, SearchError> {
        let time = match self.phase {
            Phase::Over(_) => return Ok(None),
            Phase::Waiting(_) => self.full_time(),
            _ => self.elapsed,
        };
        if let Some(opponent) = &mut self.opponent {
            opponent.think_until(time, budget)?;
        }
        Ok(if self.is_behind() { None } else { self.settle() })
    }

    /// Hands in a working, as [`Action::HandIn`] does.
    ///
    /// # Errors
    ///
    /// If it is not the time for a working, or this one cannot be read.
    pub fn hand_in(&mut self, working: &str) -> Result<Change, Refusal> {
        self.act(&Action::HandIn(working.to_owned()))
    }

    /// Checks that `action` is in turn.
    pub(super) fn allows(&self, action: &Action) -> Result<(), Refusal> {
        match (action, &self.phase) {
            (Action::Hint, _) if self.is_open() && !self.solutions.has_hint() => {
                Err(Refusal::NoMoreHints)
            }
            (Action::Reveal, _) if !self.solutions.has_another() => Err(Refusal::NoOtherAnswer),
            (Action::Explore, _) if !self.settings.search_can_play(self.round.tiles.len()) => {
                Err(Refusal::SearchCannotPlay)
            }
            (Action::Hint | Action::GiveUp, _) if self.is_open() => Ok(()),
            (Action::Reveal | Action::Explore, _)
            | (Action::HandIn(_), Phase::Thinking | Phase::Explaining(_))
            | (Action::Declare { .. }, Phase::Declaring)
            | (Action::StopOpponent, Phase::Waiting(_))
            | (Action::Deal | Action::NextRound, Phase::Over(_)) => Ok(()),
            (Action::HandIn(_), Phase::Declaring) => Err(Refusal::NotDeclared),
            (_, Phase::Waiting(_)) => Err(Refusal::StillSearching),
            (_, Phase::Over(_)) => Err(Refusal::RoundIsOver),
            _ => Err(Refusal::StillPlaying),
        }
    }

    /// Takes an action that stays within the round.
    pub(super) fn act(&mut self, action: &Action) -> Result<Change, Refusal> {
        self.allows(action)?;
        match action {
            Action::HandIn(working) => self.judge(working),
            Action::Declare { number, working } => self.declare(number, working),
            Action::Hint => {
                self.solutions.hint();
                Ok(Change::Hinted)
            }
            Action::Reveal => {
                self.solutions.reveal();
                Ok(self.give_up()?.unwrap_or(Change::Revealed))
            }
            Action::GiveUp => Ok(self.close(Response::None)?),
            Action::StopOpponent => self.settle().ok_or(Refusal::RoundIsOver),
            Action::Explore => {
                self.give_up()?;
                Ok(Change::Explore(self.round, self.seed))
            }
            _ => Err(Refusal::RoundIsOver),
        }
    }

    fn judge(&mut self, working: &str) -> Result<Change, Refusal> {
        let verdict = check(working, Reading::Either, &self.round, &self.settings.rules)?;
        if verdict.value().is_none() && read_number(working).is_ok() {
            return Err(Refusal::OnlyANumber);
        }
        let response = match self.phase {
            Phase::Explaining(declared)
                if verdict.value().is_some_and(|value| value != declared) =>
            {
                Response::NotAsDeclared { declared, verdict }
            }
            _ => Response::Working(verdict),
        };
        Ok(self.close(response)?)
    }

    fn declare(&mut self, number: &str, working: &str) -> Result<Change, Refusal> {
        let number = if number.trim().is_empty() {
            // Enter may have been meant for the working, a moment before the clock stopped.
            check_unfinished_under(working, &self.round, &self.settings.rules)
                .ok()
                .and_then(|verdict| verdict.value())
        } else {
            Some(read_number(number).map_err(|_| Refusal::NotANumber)?)
        };
        let Some(number) = number else { return Ok(self.close(Response::None)?) };
        self.phase = Phase::Explaining(number);
        Ok(Change::Declared)
    }

    /// Closes the round with no answer, if it is open.
    fn give_up(&mut self) -> Result<Option<Change>, SearchError> {
        self.is_open().then(|| self.close(Response::None)).transpose()
    }

    /// Ends the player's part, and scores the round if the opponent can finish within its budget.
    fn close(&mut self, response: Response) -> Result<Change, SearchError> {
        self.phase = Phase::Waiting(Box::new(response));
        Ok(self.catch_up(self.budget)?.unwrap_or(Change::Waiting))
    }

    /// Scores the round on what the opponent has so far, if the player has finished.
    fn settle(&mut self) -> Option<Change> {
        let Phase::Waiting(response) = &self.phase else { return None };
        let closest = self.opponent.as_ref().and_then(Opponent::closest);
        self.phase = Phase::Over(Box::new(Outcome::of(Response::clone(response), closest)));
        Some(Change::Scored)
    }
}
