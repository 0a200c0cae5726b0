//! Strategies side by side on one round.
//!
//! A [`Race`] is driven as an [`Exploration`](super::Exploration) is: it is told the time, given a
//! budget of attempts, and sent actions. Each [`Lane`] is the search that its strategy makes with
//! the race's seed, and they all go attempt for attempt.
//!
//! ```
//! use std::time::Duration;
//! use countdown_explorer::explore::race::{Race, RaceAction};
//! use countdown_explorer::explore::{Setup, State};
//! use countdown_explorer::game::Seed;
//! use countdown_explorer::search::strategy::trials::Entrants;
//!
//! let round = "100 2 5 9 8 4 710".parse()?;
//! let mut race = Race::new(round, Entrants::all(Seed(4471)), Setup::default())?;
//! race.pass(Duration::from_secs(60));
//! race.work(u64::MAX)?;
//! assert_eq!(race.state(), State::Stopped);
//! assert_eq!(race.commentary(), "Breed won, in 104 attempts. Blind took 5,917.");
//!
//! assert!(race.act(RaceAction::Pause).is_err());
//! race.act(RaceAction::Again)?;
//! assert_eq!(race.entrants().seed, Seed(4472));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::sync::Arc;

pub use super::Action as RaceAction;
use super::chart::{LogScale, staircase};
use super::watched::{Controls, Subject};
use super::{Action, ActionError, Mood, News, Refusal, Setup, State, Status, Watched};
use super::{Axis, Chart, Role, Series};
use crate::game::{Round, Seed};
use crate::prose::{abbreviated, distance, printable, race};
use crate::search::strategy::Record;
use crate::search::{
    Entrants, Findings, Mix, Search, SearchError, Statistics, StrategySpec, Survey, Trials,
    USUAL_TRIALS,
};

/// A race that somebody is watching. See the [module](self) for an example.
pub type Race = Watched<Lanes>;

/// What a [`Race`] holds besides its controls.
#[derive(Debug)]
pub struct Lanes {
    survey: Arc<Survey>,
    entrants: Entrants,
    lanes: Vec<Lane>,
    /// The lanes wait while these are showing.
    trials: Option<Trials>,
}

/// One strategy's search, up to its first hit.
#[derive(Debug)]
pub struct Lane {
    search: Search,
    cut_off: u64,
    findings: Findings,
    /// How many of the earlier races on this round it won.
    earlier_wins: u64,
}

/// How a lane stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneState {
    /// It has further to go.
    Racing,
    /// It has hit or, where no attempt can, is as near as any can get.
    Home,
    /// It has been cut off, or no attempt of the mix has a value.
    Out,
}

impl Race {
    /// Weighs `round`, and starts a race on it with the pace, the mix and the bell of `setup`.
    ///
    /// # Errors
    ///
    /// If the round does not have six tiles.
    pub fn new(round: Round, entrants: Entrants, setup: Setup) -> Result<Self, SearchError> {
        let survey = Arc::new(Survey::with_mix(round, setup.mix)?);
        Ok(Self { subject: Lanes::new(survey, entrants), controls: Controls::new(setup) })
    }

    /// What is known of the round.
    pub fn survey(&self) -> &Survey {
        &self.subject.survey
    }

    /// The strategies, the seed and the cut-off.
    pub fn entrants(&self) -> &Entrants {
        &self.subject.entrants
    }

    /// A lane to each strategy, in the order of the entrants.
    pub fn lanes(&self) -> &[Lane] {
        &self.subject.lanes
    }

    /// The trials, finished or not, while they are showing.
    pub fn trials(&self) -> Option<&Trials> {
        self.subject.trials.as_ref()
    }

    /// How many attempts each lane that is still racing has made.
    pub fn attempts(&self) -> u64 {
        self.subject.attempts()
    }

    /// Where a lane that is home came, from 1. Lanes that tie share a place.
    pub fn place(&self, lane: &Lane) -> Option<usize> {
        self.subject.place(lane)
    }

    /// How many races on this round a lane has won, with this one.
    pub fn wins(&self, lane: &Lane) -> u64 {
        self.subject.wins(lane)
    }

    /// What there is to race for or, once that is settled, who won.
    pub fn commentary(&self) -> String {
        let first = Vec::from_iter(self.lanes().iter().filter(|lane| self.place(lane) == Some(1)));
        let names = Vec::from_iter(first.iter().map(|lane| lane.strategy().clone()));
        let blind = self.subject.lanes_in(LaneState::Home).find(|it| it.strategy().is_blind());
        match first.first().map(|winner| winner.attempts()) {
            None if self.attempts() > 0 && self.subject.is_race_over() => {
                "Nobody won: every lane was cut off.".to_owned()
            }
            None => race::odds(self.survey()),
            Some(attempts) if self.survey().in_reach() == 0 => {
                race::result_without_a_hit(&names, attempts, self.survey())
            }
            Some(attempts) => race::result(&names, attempts, blind.map(Lane::attempts)),
        }
    }

    /// `3 away` while a lane races, and then `2nd, in 1,204 attempts`.
    pub fn standing(&self, lane: &Lane) -> String {
        let closest = lane.search.closest().map(|closest| distance(closest.away));
        match (self.place(lane), closest, lane.state()) {
            (Some(place), ..) => race::finish(place, lane.attempts()),
            (None, Some(closest), LaneState::Out) => format!("cut off, {closest}"),
            (None, Some(closest), _) => closest,
            (None, None, _) => "nowhere".to_owned(),
        }
    }

    /// What is worth keeping when the watcher leaves: the result, and how each lane stands.
    pub fn summary(&self) -> String {
        let mut lines = vec![self.round().to_string(), printable(&self.commentary()).into_owned()];
        let width =
            self.lanes().iter().map(|it| race::name_width(it.strategy())).fold(0, usize::max);
        for lane in self.lanes() {
            let name = printable(lane.strategy().name());
            let closest = lane.search.closest().map(|closest| closest.attempt.to_string());
            let (standing, closest) = (self.standing(lane), closest.unwrap_or_default());
            lines.push(format!("  {name:<width$}  {standing:<30}{closest}").trim_end().to_owned());
        }
        lines.join("\n")
    }

    /// How near each lane has come, against attempts. While trials show, it is their
    /// [`solved_chart`] instead.
    pub fn chart(&self) -> Chart {
        if let Some(trials) = self.trials() {
            return solved_chart(&trials.statistics());
        }
        let (survey, across) = (self.survey(), LogScale::up_to(self.attempts().max(1_000) as f64));
        let series = self.lanes().iter().enumerate().map(|(index, lane)| {
            let closests = lane.findings.closests.iter();
            let levels = closests.map(|it| (across.at(it.n as f64), progress(survey, it.away)));
            let points = staircase(levels, across.at(lane.attempts() as f64));
            Series::new(&printable(lane.strategy().name()), Role::Lane(index), points)
        });
        let to_go = (0..10).rev().map(|decade| 10_u64.pow(decade)).chain([0]);
        let ticks = to_go.map(|to_go| survey.search_away().saturating_add(to_go)).map(|away| {
            (progress(survey, away), if away == 0 { "hit".to_owned() } else { abbreviated(away) })
        });
        let ticks = ticks.filter(|&(at, _)| at > 0.0 && !survey.is_all_void());
        Chart::new(
            "How far away the closest is",
            "Each step up is a new closest. The first lane to the top wins.",
            [across.axis("attempts"), Axis::new("away", ticks)],
            series.collect(),
        )
    }
}

/// The share of each strategy's runs that had hit, against attempts on a logarithmic scale.
pub fn solved_chart(strategies: &[(StrategySpec, Statistics)]) -> Chart {
    let slowest = strategies.iter().filter_map(|(_, statistics)| statistics.curve().last());
    let across = LogScale::up_to(slowest.map(|point| point.attempts).max().unwrap_or(1) as f64);
    let series = strategies.iter().enumerate().map(|(index, (strategy, statistics))| {
        let level = |attempts| (across.at(attempts as f64), statistics.solved_within(attempts));
        let points = across.steps().into_iter().map(level).collect();
        Series::new(&printable(strategy.name()), Role::Lane(index), points)
    });
    let ticks = [0, 25, 50, 75, 100].map(|share| (f64::from(share) / 100.0, format!("{share} %")));
    Chart::new(
        "Share of runs solved, against attempts",
        "The further left a curve is, the sooner its strategy hits.",
        [across.axis("attempts"), Axis::new("solved", ticks)],
        series.collect(),
    )
}

impl Lanes {
    fn new(survey: Arc<Survey>, entrants: Entrants) -> Self {
        let lane = |strategy| Lane {
            search: Search::using(Arc::clone(&survey), entrants.seed, strategy),
            cut_off: entrants.cut_off_for(strategy).unwrap_or(u64::MAX),
            findings: Findings::default(),
            earlier_wins: 0,
        };
        let lanes = entrants.strategies().iter().map(lane).collect();
        Self { survey, entrants, lanes, trials: None }
    }

    fn lanes_in(&self, state: LaneState) -> impl Iterator<Item = &Lane> {
        self.lanes.iter().filter(move |lane| lane.state() == state)
    }

    fn is_race_over(&self) -> bool {
        self.lanes_in(LaneState::Racing).next().is_none()
    }

    fn attempts(&self) -> u64 {
        let hindmost = self.lanes_in(LaneState::Racing).map(Lane::attempts).min();
        hindmost.or(self.lanes.iter().map(Lane::attempts).max()).unwrap_or_default()
    }

    fn place(&self, lane: &Lane) -> Option<usize> {
        let ahead = self.lanes_in(LaneState::Home).filter(|it| it.attempts() < lane.attempts());
        (lane.state() == LaneState::Home).then(|| ahead.count() + 1)
    }

    fn wins(&self, lane: &Lane) -> u64 {
        lane.earlier_wins + u64::from(self.place(lane) == Some(1))
    }
}

impl Subject for Lanes {
    fn origin(&self) -> (Round, Seed, Mix) {
        (self.survey.round(), self.entrants.seed, self.survey.mix())
    }

    fn is_over(&self) -> bool {
        self.trials.as_ref().map_or_else(|| self.is_race_over(), Trials::is_finished)
    }

    fn is_unpaced(&self) -> bool {
        self.trials.is_some()
    }

    fn may_wait(&self) -> bool {
        self.entrants.strategies().iter().any(StrategySpec::is_program)
    }

    fn advance(&mut self, count: u64, _: &Controls, news: &mut News) -> Result<u64, SearchError> {
        if let Some(trials) = &mut self.trials {
            trials.advance(count)?;
            return Ok(count);
        }
        let (before, home) = (self.attempts(), self.lanes_in(LaneState::Home).count());
        // Programs go first, and the others keep level with any that is slow to answer.
        let mut lanes = Vec::from_iter(&mut self.lanes);
        lanes.sort_by_key(|lane| !lane.strategy().is_program());
        let mut level = before.saturating_add(count);
        for lane in lanes.into_iter().filter(|lane| lane.state() == LaneState::Racing) {
            let count = level.min(lane.cut_off).saturating_sub(lane.attempts());
            for event in lane.search.advance(count)? {
                lane.findings.record(event);
            }
            if lane.state() == LaneState::Racing {
                level = level.min(lane.attempts());
            }
        }
        news.flashes |= self.lanes_in(LaneState::Home).count() > home;
        Ok(self.attempts() - before)
    }

    fn status(&self, state: State, controls: &Controls) -> Status {
        if let Some(trials) = &self.trials {
            let mood = if trials.is_finished() { Mood::Done } else { Mood::Busy };
            let figures = vec![race::terms(trials.done(), &self.entrants)];
            return Status { label: "Trials", mood, figures };
        }
        let has_hit = self.lanes.iter().any(|lane| lane.search.found() > 0);
        let (label, mood) = match state {
            State::Running => ("Racing", Mood::Busy),
            State::Paused => ("Paused", Mood::Waiting),
            State::Stopped => ("Finished", if has_hit { Mood::Triumphant } else { Mood::Done }),
        };
        Status { label, mood, figures: controls.figures(self.attempts(), state) }
    }

    fn action_for(&self, key: char, state: State) -> Option<Action> {
        match (key.to_ascii_lowercase(), state) {
            (' ' | 't', _) if self.trials.is_some() => Some(Action::HideTrials),
            ('t', _) => Some(Action::ShowTrials(USUAL_TRIALS)),
            ('c', _) | (' ', State::Stopped) => Some(Action::Again),
            _ => None,
        }
    }

    fn allows(&self, action: &Action, state: State, _: &Controls) -> Result<(), Refusal> {
        match *action {
            Action::Step => Refusal::NotRunning.unless(state != State::Stopped),
            Action::Again => Ok(()),
            Action::ShowTrials(count) => {
                Refusal::NothingToTry.unless(self.survey.in_reach() > 0)?;
                Refusal::Unchanged.unless(self.trials.as_ref().map(Trials::count) != Some(count))
            }
            Action::HideTrials => Refusal::NotShowing.unless(self.trials.is_some()),
            _ => Err(Refusal::NotHere),
        }
    }

    fn act(&mut self, action: Action, controls: &mut Controls) -> Result<News, ActionError> {
        let survey = Arc::clone(&self.survey);
        match action {
            Action::Again => {
                let mut entrants = self.entrants.clone();
                entrants.seed = entrants.seed.plus(1);
                let mut next = Self::new(survey, entrants);
                for (next, lane) in next.lanes.iter_mut().zip(&self.lanes) {
                    next.earlier_wins = self.wins(lane);
                }
                *self = next;
                controls.restart();
                return Ok(News::restarted());
            }
            Action::ShowTrials(count) => {
                self.trials = Some(Trials::new(survey, &self.entrants, count));
            }
            Action::HideTrials => self.trials = None,
            _ => {}
        }
        Ok(News::default())
    }
}

impl Lane {
    /// Whose lane it is.
    pub fn strategy(&self) -> &StrategySpec {
        self.search.spec()
    }

    /// Its search, with the closest so far.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// How many attempts it has made.
    pub fn attempts(&self) -> u64 {
        self.search.totals().attempts
    }

    /// How it stands.
    pub fn state(&self) -> LaneState {
        let survey = self.search.survey();
        if self.search.closest().is_some_and(|closest| closest.away == survey.search_away()) {
            LaneState::Home
        } else if self.attempts() >= self.cut_off || survey.is_all_void() {
            LaneState::Out
        } else {
            LaneState::Racing
        }
    }

    /// Its latest attempts with their numbers, the newest first.
    pub fn latest(&self) -> impl Iterator<Item = (u64, Record)> {
        (1..=self.attempts()).rev().map_while(|n| Some((n, self.search.recall(n)?)))
    }

    /// How far along the track its closest attempt stands, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.progress_of(self.search.closest().map(|closest| closest.value))
    }

    /// How far along the track an attempt of this value stands, from 0 to 1.
    pub fn progress_of(&self, value: Option<i64>) -> f64 {
        let survey = self.search.survey();
        match value {
            None | Some(0) => 0.0,
            Some(value) => progress(survey, survey.round().target.away(value.unsigned_abs())),
        }
    }
}

/// The track starts as far off as the target is from 0, and ends as near as an attempt can get. Its
/// scale is logarithmic, so that the last few steps can be seen.
fn progress(survey: &Survey, away: u64) -> f64 {
    let length = survey.round().target.get().saturating_sub(survey.search_away()).max(100);
    let to_go = away.saturating_sub(survey.search_away());
    (1.0 - (to_go as f64).ln_1p() / (length as f64).ln_1p()).max(0.0)
}
