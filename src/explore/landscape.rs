//! A round's landscape, filling in as its climbs come down.

use super::chart::staircase;
use super::pacing::round_above;
use super::watched::{Controls, Subject};
use super::{Action, Axis, Chart, Mood, News, Refusal, Role, Series, Setup, State, Status};
use super::{Tick, Watched};
use crate::game::{Round, Seed};
use crate::prose::{counted, grouped, per_second, percent};
use crate::search::{Landscape, Mix, SearchError};

/// About how many attempts a steepest climb looks at.
const ATTEMPTS_IN_A_CLIMB: u64 = 250;
/// The chart is wide enough to show where this share of the climbs end.
const SHARE_SHOWN: f64 = 0.8;
/// The chart names this many of the deepest pits.
const PITS_NAMED: usize = 4;

/// A landscape that somebody is watching. Its pace is in climbs, not attempts.
pub type Climbs = Watched<Landscape>;

impl Climbs {
    /// Starts `count` steepest climbs on `round`, with the pace and the mix of `setup`.
    ///
    /// # Errors
    ///
    /// If the round does not have six tiles.
    pub fn new(round: Round, seed: Seed, count: u64, setup: Setup) -> Result<Self, SearchError> {
        let subject = Landscape::new(round, setup.mix, seed, count)?;
        Ok(Self { subject, controls: Controls::new(setup) })
    }

    /// Where the climbs so far have ended.
    pub fn landscape(&self) -> &Landscape {
        &self.subject
    }
}

impl Subject for Landscape {
    fn origin(&self) -> (Round, Seed, Mix) {
        (self.round(), self.seed(), self.mix())
    }

    fn is_over(&self) -> bool {
        self.is_finished()
    }

    fn cost(&self) -> u64 {
        ATTEMPTS_IN_A_CLIMB
    }

    fn advance(&mut self, count: u64, _: &Controls, _: &mut News) -> Result<u64, SearchError> {
        let count = count.min(self.count() - self.done());
        for _ in 0..count {
            self.advance(1);
        }
        Ok(count)
    }

    fn status(&self, state: State, controls: &Controls) -> Status {
        let (label, mood) = match state {
            State::Running => ("Climbing", Mood::Busy),
            State::Paused => ("Paused", Mood::Waiting),
            State::Stopped => ("Finished", Mood::Done),
        };
        let done = format!("{} of {}", grouped(self.done()), counted(self.count(), "climb"));
        let rate = controls.pacing.rate().filter(|_| state != State::Stopped).map(per_second);
        Status { label, mood, figures: [done].into_iter().chain(rate).collect() }
    }

    fn allows(&self, action: &Action, state: State, _: &Controls) -> Result<(), Refusal> {
        Refusal::NotHere.unless(*action == Action::Step)?;
        Refusal::NotRunning.unless(state != State::Stopped)
    }
}

/// The values around the target as ground, each dug as deep as the share of climbs that end there.
pub fn landscape_chart(landscape: &Landscape) -> Chart {
    let (ends, target) = (landscape.ends(), landscape.round().target.get());
    let within =
        |away| ends.iter().filter(|end| end.away <= away).map(|end| end.share).sum::<f64>();
    let mut reach = 20;
    while within(reach) < SHARE_SHOWN * within(u64::MAX)
        && let Some(wider) = round_above(reach as f64)
    {
        reach = wider;
    }
    let (low, high) = (target.saturating_sub(reach).max(1), target.saturating_add(reach));
    let at = |value: u64, across: f64| ((value - low) as f64 + across) / (high - low + 1) as f64;
    // A pit among thousands of values is drawn wide enough to be seen.
    let half = (at(low, 0.5)).max(0.004);
    let pits = Vec::from_iter(ends.iter().filter(|end| (low..=high).contains(&end.value)));
    // An even percentage, with room for a label under the deepest pit.
    let deepest = pits.first().map_or(0.0, |pit| pit.share);
    let bottom = (deepest * 1.15 / 0.02).ceil().max(1.0) * 0.02;
    let point = |value, share: f64| (at(value, 0.5), 1.0 - share / bottom);

    let mut edges = vec![0.0];
    edges.extend(pits.iter().flat_map(|pit| [-half, half].map(|side| at(pit.value, 0.5) + side)));
    edges.retain(|edge| (0.0..1.0).contains(edge));
    edges.sort_by(f64::total_cmp);
    edges.dedup_by(|one, other| *one - *other < 1e-6);
    let level = |edge: f64| {
        let pit = pits.iter().find(|pit| (at(pit.value, 0.5) - edge - 2e-6).abs() < half);
        (edge, pit.map_or(1.0, |pit| point(pit.value, pit.share).1))
    };
    let ground = Series::new("", Role::Ground, staircase(edges.into_iter().map(level), 1.0));

    let values = [low, low.midpoint(target), target, target.midpoint(high), high];
    let x = Axis::new("value", values.map(|value| (at(value, 0.5), grouped(value))));
    let depths = [0.0, 0.5, 1.0].map(|at| (at, format!("{:.0} %", (1.0 - at) * bottom * 100.0)));
    let caption = format!(
        "Each value is as deep as the share of steepest climbs that end there. {} hit {target}.",
        crate::prose::capitalised(percent(landscape.hit_share()))
    );
    let notes =
        pits.iter().take(PITS_NAMED).map(|it| (grouped(it.value), point(it.value, it.share)));
    Chart {
        marks: vec![Tick { at: at(target, 0.5), label: "target".to_owned() }],
        notes: notes.collect(),
        ..Chart::new("Where climbs end", &caption, [x, Axis::new("climbs", depths)], vec![ground])
    }
}
