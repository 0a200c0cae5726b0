//! One search, with its sample and whatever the watcher is looking into.

use std::sync::{Arc, OnceLock};

use super::charts::Charting;
use super::pacing::{Pacing, round_above, round_below};
use super::sample::{Sample, history_of};
use super::watched::{Controls, Subject};
use super::{Action, ActionError, Chart, Mood, News, Refusal, Row, Setup, State, Status, Watched};
use crate::game::{Round, Seed};
use crate::notation::{Attempt, Symbol};
use crate::prose::{self, Line, Passage, explorer, grouped};
use crate::search::{
    Findings, Goal, Hit, HitCounts, Mix, Pace, Pacer, Search, SearchError, StrategySpec, Survey,
    USUAL_SAMPLE, Valued, Weights, chance_of_another, neighbours,
};

/// Near misses are counted for this many attempts, and then in only one such stretch out of several.
/// Where they are common, counting them all would halve the search's speed and show nothing more.
const NEAR_MISS_STRETCH: u64 = 1 << 25;
const STRETCHES_TO_ONE_COUNTED: u64 = 8;

/// After Continue, the ramp starts at the rate that would make the expected attempts in this many
/// seconds. It goes on doubling, so the usual wait is about eight.
const SECONDS_TO_NEXT: f64 = 50.0;

/// A search that somebody is watching. See the [module](super) for an example.
pub type Exploration = Watched<Explored>;

/// What an [`Exploration`] holds besides its controls.
#[derive(Debug)]
pub struct Explored {
    search: Search,
    strategies: Vec<StrategySpec>,
    /// Where it next stops. Continue moves it on.
    goal: Goal,
    findings: Findings,
    sample: Sample,
    /// The index of a row of the sample.
    selected: Option<u64>,
    /// While the selected row is inspected, the neighbours that the watcher has stepped through.
    trail: Option<Vec<Attempt>>,
    /// The index of the verifier's working that is selected, while they are revealed.
    revealed: Option<usize>,
    charting: Option<Charting>,
    /// Worked out when the odds of another mix are first wanted.
    hit_counts: OnceLock<HitCounts>,
}

/// The verifier's workings, while they are revealed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revealed {
    /// The list's title.
    pub title: String,
    /// The index of the selected working, in [`Answer::workings`](crate::verifier::Answer::workings).
    pub selected: usize,
    /// That working's steps, and how the search came by it.
    pub detail: Passage,
}

/// The attempts that are one change away from the inspected one.
#[derive(Clone, Debug)]
pub struct Neighbours {
    /// Says how many are nearer to the target, or that none is.
    pub title: String,
    /// The attempt that they are made from.
    pub from: Attempt,
    /// The nearest first.
    pub list: Vec<Valued>,
    /// How many, from the first, are nearer.
    pub nearer: usize,
}

/// One weight of the mix.
#[derive(Clone, Debug, PartialEq)]
pub struct Dial {
    /// What it weighs, such as `4 tiles` or `p plus`.
    pub label: String,
    /// From 0 to [`Dial::MAX`].
    pub weight: u8,
    /// Its share of the lengths, or of the symbols.
    pub share: f64,
}

impl Dial {
    /// The greatest weight.
    pub const MAX: u8 = Weights::<1>::MAX;
    /// How many of the dials are lengths. They come first, and the symbols follow.
    pub const LENGTHS: usize = Mix::LENGTHS.len();
}

impl Exploration {
    /// Weighs `round`, which takes a few milliseconds, and starts a search of it.
    ///
    /// # Errors
    ///
    /// If the round does not have six tiles.
    pub fn new(round: Round, seed: Seed, setup: Setup) -> Result<Self, SearchError> {
        Self::among(StrategySpec::built_in(), round, seed, setup)
    }

    /// The same, with these [`strategies`](Self::strategies) to choose from, and the setup's.
    pub(crate) fn among(
        strategies: Vec<StrategySpec>,
        round: Round,
        seed: Seed,
        setup: Setup,
    ) -> Result<Self, SearchError> {
        let survey = Arc::new(Survey::with_mix(round, setup.mix)?);
        let search = Search::using(survey, seed, &setup.strategy);
        Ok(Self {
            subject: Explored::new(search, strategies, &setup),
            controls: Controls::new(setup),
        })
    }

    /// Also counts where attempts land, for the charts. That slows the search a little.
    #[must_use]
    pub fn charted(mut self) -> Self {
        self.subject.charting = Some(Charting::new(self.round().target));
        self
    }

    /// The search, with its strategy, its totals and its survey of the round.
    pub fn search(&self) -> &Search {
        &self.subject.search
    }

    /// The strategies to choose from: the built-in ones, each with the parameters that it last
    /// had, and then the user's own.
    pub fn strategies(&self) -> &[StrategySpec] {
        &self.subject.strategies
    }

    /// The one so many places on from that in use, going round.
    pub fn strategy_after(&self, places: isize) -> StrategySpec {
        self.subject.strategy_after(places)
    }

    /// Where it next stops.
    pub fn goal(&self) -> Goal {
        self.subject.goal
    }

    /// Each new solution, in the order found.
    pub fn hits(&self) -> &[Hit] {
        &self.subject.findings.hits
    }

    /// How many rows the sample has to scroll through.
    pub fn rows(&self) -> u64 {
        self.subject.rows()
    }

    /// A row of the sample, counting from 0 for the oldest.
    pub fn row(&self, index: u64) -> Option<Row> {
        self.subject.sample.row(self.search(), index)
    }

    /// The index of the selected row.
    pub fn selected(&self) -> Option<u64> {
        self.subject.selected
    }

    /// The sample's title, which gives its rate.
    pub fn sample_title(&self) -> String {
        match self.subject.sample.rate() {
            0 => "Sample: none".to_owned(),
            rate if rate > USUAL_SAMPLE && self.setup().sample.is_none() => {
                format!("Sample: thinned to 1 in {}", grouped(rate))
            }
            rate => format!("Sample: 1 in {}", grouped(rate)),
        }
    }

    /// One line that gives the odds and keeps the number of solutions back, or says that the round
    /// cannot be hit. From the first hit, [`solutions_box`](Self::solutions_box) takes its place.
    pub fn odds(&self) -> Option<Line> {
        self.hits().is_empty().then(|| explorer::odds(self.search()))
    }

    /// The box at the top: the closest so far, the latest hit, or the search for another.
    pub fn closest_box(&self) -> Passage {
        let is_stopped = self.state() == State::Stopped;
        match self.hits() {
            [] => explorer::closest(self.search(), &self.subject.findings, is_stopped),
            hits if is_stopped => self.account(hits.len() - 1),
            [.., latest] => explorer::looking_for_another(self.search(), *latest),
        }
    }

    /// The story of one of the [hits](Self::hits): from the notation to the solution and its steps,
    /// and how lucky the wait was.
    ///
    /// # Panics
    ///
    /// If there is no hit of that index.
    pub fn account(&self, index: usize) -> Passage {
        explorer::account(self.search(), &self.hits()[..index], self.hits()[index])
    }

    /// The solutions found and the odds of another, once there is a hit.
    pub fn solutions_box(&self) -> Option<Passage> {
        (!self.hits().is_empty()).then(|| explorer::solutions(self.search(), self.hits()))
    }

    /// The selected row, or a neighbour reached from it, worked out in full while it is inspected.
    pub fn inspection(&self) -> Option<Passage> {
        let (row, trail) = (self.row(self.selected()?)?, self.subject.trail.as_ref()?);
        Some(explorer::inspection(row.n, &row.record, trail, self.round().target))
    }

    /// The neighbours of the attempt that is being inspected.
    pub fn neighbours(&self) -> Option<Neighbours> {
        self.subject.neighbours()
    }

    /// The verifier's workings, while they are revealed.
    pub fn revealed(&self) -> Option<Revealed> {
        let (selected, answer) = (self.subject.revealed?, self.search().survey().answer());
        let detail = explorer::revealed(answer, selected, self.hits());
        Some(Revealed { title: explorer::revealed_title(answer), selected, detail })
    }

    /// How likely a blind attempt is to find the solution of this index, in a few words.
    pub fn chance_of(&self, solution: usize) -> Option<String> {
        explorer::chance_of(self.search(), solution)
    }

    /// The ten weights of the mix.
    pub fn dials(&self) -> Vec<Dial> {
        let Mix { lengths, symbols } = self.mix();
        let labels = Mix::LENGTHS.map(|length| format!("{length} tiles"));
        let labels = labels.into_iter().chain(Symbol::ALL.map(prose::symbol));
        let weights = lengths.get().into_iter().chain(symbols.get());
        let shares = lengths.shares().into_iter().chain(symbols.shares());
        let dials = labels.zip(weights).zip(shares);
        dials.map(|((label, weight), share)| Dial { label, weight, share }).collect()
    }

    /// The exact odds of the mix, beside those of the 8BS program's.
    pub fn mix_odds(&self) -> Passage {
        explorer::mix_odds(self.search(), self.subject.hit_counts())
    }

    /// Those of its charts that have something to show: where attempts land, how far away the
    /// search is, and the solutions found. There are none unless it is [`charted`](Self::charted).
    pub fn charts(&self) -> Vec<Chart> {
        let Explored { charting, search, findings, .. } = &self.subject;
        charting.as_ref().map_or(Vec::new(), |charting| charting.charts(search, findings))
    }
}

impl Explored {
    fn new(search: Search, mut strategies: Vec<StrategySpec>, setup: &Setup) -> Self {
        let spec = search.spec().clone();
        match strategies.iter_mut().find(|it| it.family() == spec.family()) {
            Some(earlier) => *earlier = spec,
            None => strategies.push(spec),
        }
        Self {
            search,
            strategies,
            goal: setup.goal,
            findings: Findings::default(),
            sample: Sample::new(setup.sample),
            selected: None,
            trail: None,
            revealed: None,
            charting: None,
            hit_counts: OnceLock::new(),
        }
    }

    fn strategy_after(&self, places: isize) -> StrategySpec {
        let at = self.strategies.iter().position(|it| it == self.search.spec()).unwrap_or(0);
        let next = (at as isize + places).rem_euclid(self.strategies.len() as isize);
        self.strategies[next as usize].clone()
    }

    fn attempts(&self) -> u64 {
        self.search.totals().attempts
    }

    fn rows(&self) -> u64 {
        self.sample.rows_up_to(self.attempts())
    }

    fn hit_counts(&self) -> &HitCounts {
        self.hit_counts.get_or_init(|| HitCounts::of(self.origin().0).expect("it has six tiles"))
    }

    fn neighbours(&self) -> Option<Neighbours> {
        let (round, _, mix) = self.origin();
        let attempt = match self.trail.as_ref()?.last() {
            Some(&attempt) => attempt,
            None => self.sample.row(&self.search, self.selected?)?.record.attempt,
        };
        let around = neighbours(round, mix, &attempt).ok()?;
        let (title, nearer) = (explorer::neighbours(&around), around.nearer());
        Some(Neighbours { title, from: attempt, list: around.neighbours, nearer })
    }

    /// The mix, with one dial turned to `weight`.
    fn turned(&self, dial: usize, weight: u8) -> Result<Mix, Refusal> {
        let mix = self.search.survey().mix();
        let (mut lengths, mut symbols) = (mix.lengths.get(), mix.symbols.get());
        *lengths.iter_mut().chain(&mut symbols).nth(dial).ok_or(Refusal::NoSuchRow)? = weight;
        Refusal::AtTheEnd.unless(weight <= Dial::MAX)?;
        match (Weights::new(lengths), Weights::new(symbols)) {
            (Ok(lengths), Ok(symbols)) => Ok(Mix { lengths, symbols }),
            _ => Err(Refusal::NothingToDraw),
        }
    }

    /// The sample rate that [`Action::SampleMore`] or [`Action::SampleFewer`] leads to.
    fn rate_after(&self, action: &Action) -> Result<u64, Refusal> {
        let rate = match (action, self.sample.rate()) {
            (Action::SampleMore, 0) => Some(USUAL_SAMPLE),
            (Action::SampleMore, rate) => round_below(rate as f64),
            (_, 0) => None,
            (_, rate) => round_above(rate as f64),
        };
        rate.ok_or(Refusal::AtTheEnd)
    }

    /// Changes the sample rate. The selection stays on its attempt, or goes to the row before it.
    fn resample(&mut self, rate: Option<u64>) {
        let selected = self.selected.and_then(|index| self.sample.row(&self.search, index));
        self.sample.choose(rate, &self.search);
        self.selected = selected.and_then(|row| self.sample.rows_up_to(row.n).checked_sub(1));
        let now_selected = self.selected.and_then(|index| self.sample.row(&self.search, index));
        if now_selected != selected {
            self.select(self.selected);
        }
    }

    /// An inspection moves with the selection, and ends with it.
    fn select(&mut self, row: Option<u64>) {
        self.selected = row;
        self.trail = self.trail.take().and(row).map(|_| Vec::new());
    }

    fn inspect(&mut self, row: u64) {
        (self.selected, self.trail, self.revealed) = (Some(row), Some(Vec::new()), None);
    }

    /// Moves the goal on to so many hits, at a pace that makes the wait worth watching.
    fn go_on_to(&mut self, hits: Option<usize>, controls: &mut Controls) {
        controls.restart();
        // Only a blind search has exact odds. Another is expected to do as it has done so far.
        let expected = if self.search.spec().is_blind() {
            chance_of_another(self.search.survey(), &self.findings.hits).expected_attempts()
        } else {
            Some(self.attempts() as f64 / self.search.found().max(1) as f64)
        };
        if let (Pace::Ramp, Some(attempts)) = (controls.setup.pace, expected) {
            controls.pacing = Pacing::new(Pacer::ramp_from(attempts / SECONDS_TO_NEXT));
        }
        (self.goal, self.revealed) = (Goal { hits, attempts: None }, None);
        self.select(None);
    }

    /// Starts the run again with the same seed.
    fn restart(
        &mut self,
        mix: Mix,
        strategy: &StrategySpec,
        controls: &mut Controls,
    ) -> Result<News, ActionError> {
        let (round, seed, mix_before) = self.origin();
        let survey = if mix == mix_before {
            self.search.shared_survey()
        } else {
            Arc::new(Survey::with_mix(round, mix)?)
        };
        let search = Search::using(survey, seed, strategy);
        *self = Self {
            charting: self.charting.as_ref().map(|_| Charting::new(round.target)),
            hit_counts: std::mem::take(&mut self.hit_counts),
            ..Self::new(search, self.strategies.clone(), &controls.setup)
        };
        controls.restart();
        Ok(News::restarted())
    }
}

impl Subject for Explored {
    fn origin(&self) -> (Round, Seed, Mix) {
        (self.search.survey().round(), self.search.seed(), self.search.survey().mix())
    }

    fn is_over(&self) -> bool {
        self.goal.attempts_left(&self.search) == 0
    }

    fn may_wait(&self) -> bool {
        self.search.spec().is_program()
    }

    fn advance(
        &mut self,
        count: u64,
        controls: &Controls,
        news: &mut News,
    ) -> Result<u64, SearchError> {
        let (before, found) = (self.attempts(), self.search.found());
        let is_counted = (before / NEAR_MISS_STRETCH).is_multiple_of(STRETCHES_TO_ONE_COUNTED);
        self.search.record_landings(self.charting.is_some() && is_counted);
        // A step may pass the goal.
        let most = self.goal.attempts_left(&self.search).clamp(1, history_of(&self.search));
        for event in self.search.advance(count.min(most))? {
            news.flashes |= event.rings();
            news.events.push(event);
            self.findings.record(event);
        }
        self.sample.catch_up(&self.search, controls.pacing.rate());
        if let Some(charting) = &mut self.charting {
            charting.catch_up(&self.search);
        }
        // A search breaks off at a new solution, so a hit is always its latest attempt.
        let is_hit = self.search.found() > found;
        if is_hit || self.is_over() {
            self.sample.pin_latest(&self.search, is_hit);
        }
        Ok(self.attempts() - before)
    }

    fn status(&self, state: State, controls: &Controls) -> Status {
        let is_at_hit = self.findings.hits.last().is_some_and(|it| it.finding.n == self.attempts());
        let (label, mood) = match (state, controls.setup.pace) {
            (State::Stopped, _) if is_at_hit => ("Hit!", Mood::Triumphant),
            (State::Stopped, _) => ("Stopped", Mood::Done),
            (State::Paused, _) => ("Paused", Mood::Waiting),
            (State::Running, Pace::Ramp) => ("Speeding up", Mood::Busy),
            (State::Running, Pace::BEEB) => ("Beeb's pace", Mood::Busy),
            (State::Running, Pace::Steady(_)) => ("Steady", Mood::Busy),
            (State::Running, Pace::Max) => ("Flat out", Mood::Busy),
        };
        Status { label, mood, figures: controls.figures(self.attempts(), state) }
    }

    fn action_for(&self, key: char, state: State) -> Option<Action> {
        Some(match (key.to_ascii_lowercase(), state) {
            _ if key == 'C' => Action::ContinueToAll,
            ('c', State::Paused) => Action::Resume,
            ('c', _) | (' ', State::Stopped) => Action::Continue,
            ('+' | '=', _) => Action::SampleMore,
            ('-' | '_', _) => Action::SampleFewer,
            ('u', _) => Action::SetSample(None),
            ('r', _) if self.revealed.is_some() => Action::Hide,
            ('r', _) => Action::Reveal(self.findings.hits.last().map_or(0, |hit| hit.solution)),
            ('s', _) => Action::SetStrategy(self.strategy_after(1)),
            _ => return None,
        })
    }

    fn allows(&self, action: &Action, state: State, controls: &Controls) -> Result<(), Refusal> {
        use Refusal::*;
        let (survey, still) = (self.search.survey(), Running.unless(state != State::Running));
        match *action {
            Action::Step | Action::SetEndless(_) => Ok(()),
            Action::Continue => NotStopped.unless(state == State::Stopped),
            Action::ContinueToAll => NothingLeft.unless(self.search.found() < survey.in_reach()),
            Action::SampleMore | Action::SampleFewer => self.rate_after(action).map(drop),
            Action::SetSample(rate) => Unchanged.unless(rate.or(controls.setup.sample).is_some()),
            Action::Select(row) => still.and(NoSuchRow.unless(row < self.rows())),
            Action::Inspect => still.and(NoSuchRow.unless(self.rows() > 0)),
            Action::InspectNeighbour(index) => {
                NoSuchRow.unless(index < self.neighbours().ok_or(NotShowing)?.list.len())
            }
            Action::InspectPrevious => {
                AtTheEnd.unless(!self.trail.as_ref().ok_or(NotShowing)?.is_empty())
            }
            Action::StopInspecting => NotShowing.unless(self.trail.is_some()),
            Action::Reveal(index) => NoSuchRow.unless(index < survey.answer().workings().len()),
            Action::Hide => NotShowing.unless(self.revealed.is_some()),
            Action::SetMix(mix) => Unchanged.unless(mix != survey.mix()),
            Action::Weigh { dial, weight } => {
                Unchanged.unless(self.turned(dial, weight)? != survey.mix())
            }
            Action::BestMix => NoMixHits.unless(!self.hit_counts().is_empty()),
            Action::SetStrategy(ref strategy) => Unchanged.unless(strategy != self.search.spec()),
            _ => Err(NotHere),
        }
    }

    fn act(&mut self, action: Action, controls: &mut Controls) -> Result<News, ActionError> {
        let (mix, strategy) = (self.search.survey().mix(), self.search.spec().clone());
        match action {
            Action::Resume => self.select(None),
            Action::Step => {
                self.sample.pin_latest(&self.search, false);
                self.inspect(self.rows() - 1);
            }
            Action::Continue if self.search.is_finished() => self.go_on_to(None, controls),
            Action::Continue => self.go_on_to(Some(self.search.found() + 1), controls),
            Action::ContinueToAll => self.go_on_to(Some(Goal::ALL_HITS), controls),
            Action::SampleMore | Action::SampleFewer => {
                return self.act(Action::SetSample(Some(self.rate_after(&action)?)), controls);
            }
            Action::SetSample(rate) => {
                controls.setup.sample = rate;
                self.resample(rate);
            }
            Action::Select(row) => self.select(Some(row)),
            Action::Inspect => self.inspect(self.selected.unwrap_or(self.rows() - 1)),
            Action::InspectNeighbour(index) => {
                let neighbour = self.neighbours().ok_or(Refusal::NotShowing)?.list[index].attempt;
                self.trail.get_or_insert_default().push(neighbour);
            }
            Action::InspectPrevious => _ = self.trail.as_mut().and_then(Vec::pop),
            Action::StopInspecting => self.trail = None,
            Action::Reveal(index) => self.revealed = Some(index),
            Action::Hide => self.revealed = None,
            Action::SetMix(mix) => {
                controls.setup.mix = mix;
                return self.restart(mix, &strategy, controls);
            }
            Action::Weigh { dial, weight } => {
                return self.act(Action::SetMix(self.turned(dial, weight)?), controls);
            }
            // It suits no other round, so it is left out of the setup.
            Action::BestMix => {
                let best = self.hit_counts().tune().ok_or(Refusal::NoMixHits)?.mix;
                return self.restart(best, &strategy, controls);
            }
            Action::SetStrategy(strategy) => {
                controls.setup.strategy = strategy.clone();
                return self.restart(mix, &strategy, controls);
            }
            _ => {}
        }
        Ok(News::default())
    }

    fn follow(&mut self, setup: &Setup) {
        if setup.sample != self.sample.chosen() {
            self.resample(setup.sample);
        }
    }
}
