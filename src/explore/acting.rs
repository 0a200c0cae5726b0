//! Which actions are open, and what each does.

use std::sync::Arc;

use super::dials::turned;
use super::history::chance_of_another;
use super::{Action, ActionError, Exploration, News, Pacing, Refusal, Setup, State, ladder};
use crate::search::{Goal, Mix, Pace, Pacer, SearchError, StrategyKind, Survey, USUAL_SAMPLE};

/// After Continue, the ramp starts at the rate that would make the expected attempts in this many
/// seconds. It goes on doubling, so the wait is nearer three.
const SECONDS_TO_NEXT: f64 = 5.0;

impl Exploration {
    /// Whether `action` is open now.
    ///
    /// # Errors
    ///
    /// Why it is not.
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        let (state, setup) = (self.state(), self.setup);
        let unless = |is_open, refusal| if is_open { Ok(()) } else { Err(refusal) };
        let still = unless(state != State::Running, Refusal::Running);
        match action {
            Action::Pause => unless(state == State::Running, Refusal::NotRunning),
            Action::Resume => unless(state == State::Paused, Refusal::NotPaused),
            Action::Continue => unless(state == State::Stopped, Refusal::NotStopped),
            Action::ContinueToAll => {
                unless(self.search.found() < self.search.survey().in_reach(), Refusal::NothingLeft)
            }
            Action::Step | Action::SetSample(_) | Action::SetPace(_) => Ok(()),
            Action::SampleMore => unless(self.denser_sample().is_some(), Refusal::AtTheEnd),
            Action::SampleFewer => unless(self.thinner_sample().is_some(), Refusal::AtTheEnd),
            Action::Slower => unless(self.pacing.slower().is_some(), Refusal::AtTheEnd),
            Action::Faster => unless(self.pacing.faster().is_some(), Refusal::AtTheEnd),
            Action::Select(row) => still.and(unless(row < self.rows(), Refusal::NoSuchRow)),
            Action::Inspect => still.and(unless(self.rows() > 0, Refusal::NoSuchRow)),
            Action::StopInspecting => unless(self.is_inspecting, Refusal::NotShowing),
            Action::Reveal(index) => {
                unless(index < self.search.survey().answer().workings().len(), Refusal::NoSuchRow)
            }
            Action::Hide => unless(self.revealed.is_some(), Refusal::NotShowing),
            Action::SetMuted(is_muted) => unless(is_muted != setup.is_muted, Refusal::Unchanged),
            Action::SetMix(mix) => unless(mix != setup.mix, Refusal::Unchanged),
            Action::Weigh { dial, weight } => {
                self.allows(Action::SetMix(turned(setup.mix, dial, weight)?))
            }
            Action::BestMix => unless(!self.hit_counts().is_empty(), Refusal::NoMixHits),
            Action::SetStrategy(kind) => unless(kind != setup.strategy, Refusal::Unchanged),
        }
    }

    /// The actions that are open now. One that takes a number or a mix is listed with one value.
    pub fn open_actions(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = vec![Pause, Resume, Continue, ContinueToAll, Step];
        actions.extend([SampleMore, SampleFewer, SetSample(USUAL_SAMPLE), Slower, Faster]);
        actions.extend([Pace::BEEB, Pace::Ramp, Pace::Max].map(SetPace));
        actions.extend([Select(0), Inspect, StopInspecting, Reveal(0), Hide]);
        actions.extend([SetMuted(!self.setup.is_muted), SetMix(Mix::USUAL), BestMix]);
        let another_weight = if self.setup.mix.lengths.get()[0] == 1 { 2 } else { 1 };
        actions.push(Weigh { dial: 0, weight: another_weight });
        actions.extend(StrategyKind::ALL.map(SetStrategy));
        actions.retain(|&action| self.allows(action).is_ok());
        actions
    }

    /// What a key asks for now. Every front end has the same keys.
    pub fn action_for(&self, key: char) -> Option<Action> {
        if key == 'C' {
            return Some(Action::ContinueToAll);
        }
        Some(match (key.to_ascii_lowercase(), self.state()) {
            (' ', State::Running) => Action::Pause,
            (' ' | 'c', State::Paused) => Action::Resume,
            (' ' | 'c', _) => Action::Continue,
            ('.', _) => Action::Step,
            ('+' | '=', _) => Action::SampleMore,
            ('-' | '_', _) => Action::SampleFewer,
            ('b', _) => Action::SetPace(Pace::BEEB),
            ('f', _) => Action::SetPace(Pace::Max),
            ('a', _) => Action::SetPace(Pace::Ramp),
            ('[', _) => Action::Slower,
            (']', _) => Action::Faster,
            ('r', _) if self.revealed.is_some() => Action::Hide,
            ('r', _) => Action::Reveal(self.hits().last().map_or(0, |hit| hit.solution)),
            ('m', _) => Action::SetMuted(!self.setup.is_muted),
            ('s', _) => {
                let kinds = StrategyKind::ALL.into_iter().cycle();
                Action::SetStrategy(kinds.skip_while(|&kind| kind != self.setup.strategy).nth(1)?)
            }
            _ => return None,
        })
    }

    /// Does `action`, and says what came of it.
    ///
    /// # Errors
    ///
    /// If it is not [open](Self::allows), or the verifier rejects a hit.
    pub fn act(&mut self, action: Action) -> Result<News, ActionError> {
        self.allows(action)?;
        let mut news = News::default();
        match action {
            Action::Pause => self.is_paused = true,
            Action::Resume => self.run(),
            Action::Continue if self.search.is_finished() => self.go_on_to(None),
            Action::Continue => self.go_on_to(Some(self.search.found() + 1)),
            Action::ContinueToAll => self.go_on_to(Some(Goal::ALL_HITS)),
            Action::Step => self.step(&mut news)?,
            Action::SampleMore => self.resample(self.denser_sample().ok_or(Refusal::AtTheEnd)?),
            Action::SampleFewer => self.resample(self.thinner_sample().ok_or(Refusal::AtTheEnd)?),
            Action::SetSample(rate) => self.resample(rate),
            Action::SetPace(pace) => self.set_pace(pace),
            Action::Slower => self.set_pace(self.pacing.slower().ok_or(Refusal::AtTheEnd)?),
            Action::Faster => self.set_pace(self.pacing.faster().ok_or(Refusal::AtTheEnd)?),
            Action::Select(row) => self.selected = Some(row),
            Action::Inspect => {
                self.selected = self.selected.or(Some(self.rows() - 1));
                (self.is_inspecting, self.revealed) = (true, None);
            }
            Action::StopInspecting => self.is_inspecting = false,
            Action::Reveal(index) => self.revealed = Some(index),
            Action::Hide => self.revealed = None,
            Action::SetMuted(is_muted) => self.setup.is_muted = is_muted,
            Action::SetMix(mix) => news = self.remix(mix)?,
            Action::Weigh { dial, weight } => {
                news = self.remix(turned(self.setup.mix, dial, weight)?)?;
            }
            Action::BestMix => {
                news = self.remix(self.hit_counts().tune().ok_or(Refusal::NoMixHits)?.mix)?;
            }
            Action::SetStrategy(strategy) => {
                news = self.restart(self.search.shared_survey(), Setup { strategy, ..self.setup });
            }
        }
        Ok(news)
    }

    fn run(&mut self) {
        (self.is_paused, self.selected, self.is_inspecting) = (false, None, false);
    }

    fn go_on_to(&mut self, hits: Option<usize>) {
        let expected = chance_of_another(self.search.survey(), self.hits()).expected_attempts();
        self.pacing = Pacing::new(match (self.setup.pace, expected) {
            (Pace::Ramp, Some(attempts)) => Pacer::ramp_from(attempts / SECONDS_TO_NEXT),
            (pace, _) => Pacer::new(pace),
        });
        (self.goal, self.revealed) = (Goal { hits, attempts: None }, None);
        self.run();
    }

    fn step(&mut self, news: &mut News) -> Result<(), SearchError> {
        self.advance(1, news)?;
        self.sample.pin_latest(&self.search, false);
        (self.is_paused, self.selected) = (true, Some(self.rows() - 1));
        (self.is_inspecting, self.revealed) = (true, None);
        Ok(())
    }

    fn denser_sample(&self) -> Option<u64> {
        match self.setup.sample {
            0 => Some(USUAL_SAMPLE),
            rate => ladder::below(rate as f64),
        }
    }

    fn thinner_sample(&self) -> Option<u64> {
        ladder::above(self.setup.sample as f64).filter(|_| self.setup.sample > 0)
    }

    /// The selection stays on its attempt, or goes to the nearest row before it.
    fn resample(&mut self, rate: u64) {
        let selected = self.selected.and_then(|index| self.row(index));
        self.setup.sample = rate;
        self.sample.set_rate(rate, &self.search);
        self.selected = selected.and_then(|row| self.sample.rows_up_to(row.n).checked_sub(1));
        self.is_inspecting &= self.selected.is_some();
    }

    fn set_pace(&mut self, pace: Pace) {
        self.setup.pace = pace;
        self.pacing = Pacing::new(Pacer::new(pace));
    }

    fn remix(&mut self, mix: Mix) -> Result<News, SearchError> {
        let survey = Arc::new(Survey::with_mix(self.round(), mix)?);
        Ok(self.restart(survey, Setup { mix, ..self.setup }))
    }

    fn restart(&mut self, survey: Arc<Survey>, setup: Setup) -> News {
        let mut fresh = Self::start(survey, self.search.seed(), setup);
        fresh.hit_counts = std::mem::take(&mut self.hit_counts);
        *self = if self.charting.is_some() { fresh.charted() } else { fresh };
        News { has_restarted: true, ..News::default() }
    }
}
