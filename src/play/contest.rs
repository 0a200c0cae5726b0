//! One round, from the start of the clock to the score.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use super::{Action, Change, PlayError, Settings, USUAL_CLOCK};
use crate::check::{Reading, Verdict, check, check_unfinished_under};
use crate::difficulty::Route;
use crate::game::{Round, Seed, Working, points, read_number};
use crate::search::{Finding, Goal, Pace, Search, SearchError, Survey};
use crate::verifier::{Answer, solve_all};

/// Where a contest has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The clock is running, or there is none.
    Thinking,
    /// The clock has stopped, and the player must declare a number.
    Declaring,
    /// The player has declared this number, and has no limit of time to give the working.
    Explaining(u64),
    /// The player has finished, and a very fast opponent is still making its attempts.
    Waiting,
    /// It has been scored.
    Over,
}

/// A round being played.
#[derive(Debug)]
pub struct Contest {
    round: Round,
    pub(super) seed: Seed,
    settings: Settings,
    pub(crate) answer: Answer,
    pub(crate) route: Route,
    /// The search, and the attempts that it makes in a second. What it finds depends on the time
    /// that it is given, never on how that is cut into budgets.
    opponent: Option<(Search, NonZeroU64)>,
    elapsed: Duration,
    phase: Phase,
    hints: Vec<String>,
    /// How many times a working has been asked for.
    reveals: usize,
    /// On the working that was handed in, legal or not.
    pub(crate) verdict: Option<Verdict>,
    /// The number that was declared, if a legal working then came to another.
    pub(crate) misdeclared: Option<u64>,
}

/// A round that has been scored.
#[derive(Clone, Debug)]
pub(crate) struct Played {
    pub round: Round,
    pub seed: Seed,
    pub settings: Settings,
    pub is_answered: bool,
    /// The value of the player's working, if it counted.
    pub made: Option<u64>,
    pub points: u32,
    pub opponent_points: Option<u32>,
    pub is_hinted: bool,
    /// A working that is as near as any, and how near that is.
    pub best: Working,
    pub best_away: u64,
}

impl Played {
    pub fn most(&self) -> u32 {
        points(self.best_away)
    }
}

impl Contest {
    pub(super) fn new(round: Round, seed: Seed, settings: Settings) -> Result<Self, PlayError> {
        settings.admit(&round.tiles)?;
        let answer = solve_all(&round, &settings.rules)?;
        let mut opponent = None;
        if let Some(rate) = settings.opponent_for(round.tiles.len()) {
            let survey = Arc::new(Survey::with_mix(round, settings.mix)?);
            opponent = Some((Search::using(survey, seed, &settings.strategy), rate));
        }
        Ok(Self {
            round,
            seed,
            settings,
            route: Route::of(&round, &answer),
            answer,
            opponent,
            elapsed: Duration::ZERO,
            phase: Phase::Thinking,
            hints: Vec::new(),
            reveals: 0,
            verdict: None,
            misdeclared: None,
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

    /// Where it has got to.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether the player can still answer.
    pub fn is_open(&self) -> bool {
        !matches!(self.phase, Phase::Waiting | Phase::Over)
    }

    /// Whether it has been scored.
    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// Whether what is typed now is a working.
    pub fn takes_working(&self) -> bool {
        matches!(self.phase, Phase::Thinking | Phase::Explaining(_))
    }

    /// What is left on the clock, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        self.settings.clock.map(|clock| clock.saturating_sub(self.elapsed))
    }

    /// The seconds left on the clock, rounded up so that they are 0 only when the time is up.
    pub fn seconds_left(&self) -> Option<u64> {
        self.time_left().map(|left| left.as_secs_f64().ceil() as u64)
    }

    /// Whether the clock is in its last five seconds.
    pub fn is_nearly_up(&self) -> bool {
        self.seconds_left().is_some_and(|seconds| seconds <= 5)
    }

    /// The hints given so far.
    pub fn hints(&self) -> &[String] {
        &self.hints
    }

    /// The working on show, and how many come before it. The route's is first, and then the rest,
    /// simplest first.
    pub fn revealed(&self) -> Option<(usize, &Working)> {
        let turn = self.reveals.checked_sub(1)? % self.answer.workings().len();
        let index = match turn {
            0 => self.route.index(),
            _ if turn <= self.route.index() => turn - 1,
            _ => turn,
        };
        Some((turn, &self.answer.workings()[index]))
    }

    /// The opponent's search. It is a secret while the round is open.
    pub fn opponent(&self) -> Option<&Search> {
        self.opponent.as_ref().map(|(search, _)| search)
    }

    /// The attempts that the opponent has had time for, whether or not it needed them all. It has
    /// the whole clock, however soon the player answers.
    pub(crate) fn attempts_due(&self) -> Option<u64> {
        let time = if self.is_open() { self.elapsed } else { self.full_time() };
        self.opponent.as_ref().map(|&(_, rate)| Pace::Steady(rate).attempts_in(time))
    }

    /// The attempts that are due, have not been made, and could still better its answer.
    fn attempts_owed(&self) -> u64 {
        let goal = Goal { attempts: self.attempts_due(), ..Goal::FIRST_HIT };
        self.opponent().filter(|_| !self.is_over()).map_or(0, |search| goal.attempts_left(search))
    }

    pub(super) fn is_behind(&self) -> bool {
        self.attempts_owed() > 0
    }

    /// Lets the opponent make up to `budget` of the attempts that it is owed.
    pub(super) fn search(&mut self, budget: u64) -> Result<(), SearchError> {
        let count = self.attempts_owed().min(budget);
        self.opponent.as_mut().map_or(Ok(()), |(search, _)| search.advance(count).map(drop))
    }

    /// Whether the passing of time still changes anything.
    pub(super) fn is_timed(&self) -> bool {
        let has_limit = self.settings.clock.is_some() || self.opponent.is_some();
        self.phase == Phase::Thinking && has_limit && self.elapsed < self.full_time()
    }

    fn full_time(&self) -> Duration {
        self.settings.clock.unwrap_or(USUAL_CLOCK)
    }

    /// Runs the clock, and says so if it has just run out.
    pub(super) fn pass(&mut self, time: Duration) -> Option<Change> {
        if self.phase != Phase::Thinking {
            return None;
        }
        self.elapsed = self.elapsed.saturating_add(time).min(self.full_time());
        (self.time_left()?.is_zero()).then(|| {
            self.phase = Phase::Declaring;
            Change::TimeUp
        })
    }

    /// Checks that `action` is in turn.
    pub(super) fn allows(&self, action: &Action) -> Result<(), PlayError> {
        match (action, self.phase) {
            (Action::Hint, _) if self.is_open() && self.hints.len() == self.route.hints().len() => {
                Err(PlayError::NoMoreHints)
            }
            (Action::Reveal, _) if self.reveals > 0 && self.answer.workings().len() == 1 => {
                Err(PlayError::NoOtherAnswer)
            }
            (Action::Explore, _) if !self.settings.search_can_play(self.round.tiles.len()) => {
                Err(PlayError::SearchCannotPlay)
            }
            (Action::Hint | Action::GiveUp, _) if self.is_open() => Ok(()),
            (Action::Reveal | Action::Explore, _)
            | (Action::HandIn(_), Phase::Thinking | Phase::Explaining(_))
            | (Action::Declare { .. }, Phase::Declaring)
            | (Action::StopOpponent, Phase::Waiting)
            | (Action::Deal | Action::NextRound, Phase::Over) => Ok(()),
            (Action::HandIn(_), Phase::Declaring) => Err(PlayError::NotDeclared),
            (_, Phase::Waiting) => Err(PlayError::StillSearching),
            (_, Phase::Over) => Err(PlayError::RoundIsOver),
            _ => Err(PlayError::StillPlaying),
        }
    }

    /// Takes an action that it allows, and that stays within the round.
    pub(super) fn act(&mut self, action: &Action) -> Result<Change, PlayError> {
        match action {
            Action::Hint => {
                self.hints.push(self.route.hints()[self.hints.len()].to_string());
                return Ok(Change::Hinted);
            }
            Action::Declare { number, working } => {
                if let Some(number) = self.declared(number, working)? {
                    self.phase = Phase::Explaining(number);
                    return Ok(Change::Declared);
                }
            }
            Action::HandIn(working) => self.judge(working)?,
            Action::Reveal => self.reveals += 1,
            _ => {}
        }
        // All the others end the player's part in the round.
        let was_open = self.is_open();
        if was_open {
            self.phase = Phase::Waiting;
        }
        Ok(match action {
            Action::Explore => Change::Explore(self.round, self.seed),
            _ if was_open => Change::Waiting,
            _ => Change::Revealed,
        })
    }

    fn judge(&mut self, working: &str) -> Result<(), PlayError> {
        let verdict = check(working, Reading::Either, &self.round, &self.settings.rules)?;
        match (verdict.value(), self.phase) {
            (None, _) if read_number(working).is_ok() => return Err(PlayError::OnlyANumber),
            (Some(value), Phase::Explaining(declared)) if value != declared => {
                self.misdeclared = Some(declared);
            }
            _ => {}
        }
        self.verdict = Some(verdict);
        Ok(())
    }

    /// The number that is declared, or `None` for a pass.
    fn declared(&self, number: &str, working: &str) -> Result<Option<u64>, PlayError> {
        if !number.trim().is_empty() {
            return read_number(number).map(Some).map_err(|_| PlayError::NotANumber);
        }
        // Enter may have been meant for the working, a moment before the clock stopped.
        let verdict = check_unfinished_under(working, &self.round, &self.settings.rules);
        Ok(verdict.ok().and_then(|verdict| verdict.value()))
    }

    /// The verdict on the player's working, unless that was not as declared.
    pub(crate) fn counted_verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref().filter(|_| self.misdeclared.is_none())
    }

    /// The player's points and the opponent's. Only the nearer side scores, and both do in a tie.
    pub(crate) fn points(&self) -> (u32, u32) {
        let ours = self.counted_verdict().and_then(Verdict::away).unwrap_or(u64::MAX);
        let closest = self.opponent().and_then(Search::closest);
        let theirs = closest.map_or(u64::MAX, |Finding { away, .. }| away);
        let scores = |away, other| if away <= other { points(away) } else { 0 };
        (scores(ours, theirs), scores(theirs, ours))
    }

    /// Scores the round on what the opponent has so far.
    pub(super) fn finish(&mut self) -> Played {
        self.phase = Phase::Over;
        let (points, opponent_points) = self.points();
        Played {
            round: self.round,
            seed: self.seed,
            settings: self.settings.clone(),
            is_answered: self.verdict.is_some(),
            made: self.counted_verdict().and_then(Verdict::value),
            points,
            opponent_points: self.opponent().map(|_| opponent_points),
            is_hinted: !self.hints.is_empty(),
            best: self.answer.workings()[self.route.index()].clone(),
            best_away: self.answer.away(),
        }
    }
}
