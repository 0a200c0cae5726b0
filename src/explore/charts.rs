//! The three charts of a search. Each sets what has happened against what exact odds expect.

use std::sync::OnceLock;

use super::chart::{LogScale, staircase};
use super::{Axis, Chart, Role, Series, Tick};
use crate::game::Target;
use crate::prose::{grouped, percent};
use crate::search::{Chance, Finding, Findings, Hit, Position, Search, Spread, Survey};

const BINS_A_DECADE: u32 = 3;
/// Every attempt's landing is counted up to this many. After twice as many, one in three stands for
/// the three, and so on: a run of any length then costs little, and the picture is as sharp.
const ALL_COUNTED: u64 = 1 << 16;
/// A strategy's course is drawn across at least this many attempts.
const SHORTEST_COURSE: u64 = 100;

/// What the charts need besides a search's findings.
#[derive(Debug)]
pub(super) struct Charting {
    landings: Landings,
    /// Worked out when a chart is first drawn.
    expected: OnceLock<Expected>,
}

#[derive(Debug)]
struct Expected {
    /// The chance of each bin of the landings.
    shares: Vec<f64>,
    /// Attempts, and how near half of all blind runs have come by then.
    median_run: Vec<(u64, u64)>,
}

impl Charting {
    pub fn new(target: Target) -> Self {
        Self { landings: Landings::new(target), expected: OnceLock::new() }
    }

    /// Takes in the attempts that `search` has made since the last call.
    pub fn catch_up(&mut self, search: &Search) {
        self.landings.catch_up(search);
    }

    /// The charts that have something to show.
    pub fn charts(&self, search: &Search, findings: &Findings) -> Vec<Chart> {
        let (survey, attempts) = (search.survey(), search.totals().attempts);
        if findings.closests.is_empty() {
            return Vec::new();
        }
        let Expected { shares, median_run } = self.expected.get_or_init(|| {
            let spread = survey.spread();
            let median_run = median_run(survey, &spread);
            Expected { shares: self.landings.expected(&spread), median_run }
        });
        // The axis of attempts starts long enough for the usual wait, and grows with the run.
        let wait = median_run.last().map_or(0, |&(attempts, _)| attempts);
        let across = LogScale::up_to(attempts.max(wait.saturating_mul(3)).max(100) as f64);
        let odds = if search.spec().is_blind() { "expected" } else { "blind's odds" };
        let distances = Distances::new(survey, median_run, &findings.closests, odds);
        let distances = match &search.course()[..] {
            [] => distances.whole_run(attempts, across),
            course => distances.lately(course),
        };
        let mut charts = vec![self.landings.chart(shares, odds), distances];
        if !findings.hits.is_empty() {
            charts.push(solutions(survey, &findings.hits, attempts, across, odds));
        }
        charts
    }
}

/// How the middle blind run of all closes in, from as far away as 0 is.
fn median_run(survey: &Survey, spread: &Spread) -> Vec<(u64, u64)> {
    let mut aways = LogScale::up_to(survey.round().target.get().max(100) as f64).steps();
    aways.retain(|&away| away > survey.search_away());
    aways.insert(0, survey.search_away());
    let chances = aways.iter().zip(spread.within(&aways)).rev();
    chances.filter_map(|(&away, chance)| Some((chance.median_attempts()?, away))).collect()
}

/// The chart of distance against attempts, before its span is chosen.
struct Distances<'a> {
    upwards: LogScale,
    median_run: &'a [(u64, u64)],
    closests: &'a [Finding],
    odds: &'a str,
}

impl<'a> Distances<'a> {
    fn new(
        survey: &Survey,
        median_run: &'a [(u64, u64)],
        closests: &'a [Finding],
        odds: &'a str,
    ) -> Self {
        let farthest = survey.round().target.get().max(survey.search_away()).max(100);
        Self { upwards: LogScale::up_to(farthest as f64), median_run, closests, odds }
    }

    /// Lifts a place on the logarithmic scale, to leave half a decade below it for a hit.
    fn lifted(&self, at: f64) -> f64 {
        let floor = 0.5 / (f64::from(self.upwards.decades) + 0.5);
        floor + (1.0 - floor) * at
    }

    fn height(&self, away: u64) -> f64 {
        if away == 0 { 0.0 } else { self.lifted(self.upwards.at(away as f64)) }
    }

    /// The axis upwards, and the curves of the odds and the closest, with attempts placed by `at`.
    fn plot(&self, attempts: u64, at: impl Fn(u64) -> f64) -> (Axis, Vec<Series>) {
        let ticks =
            self.upwards.axis("").ticks.into_iter().map(|it| (self.lifted(it.at), it.label));
        let curve = |levels: Vec<(u64, u64)>, end| {
            // Of the steps that fall off the left of the chart, only the last counts.
            let first = levels.iter().rposition(|&(n, _)| at(n) == 0.0).unwrap_or(0);
            staircase(levels[first..].iter().map(|&(n, away)| (at(n), self.height(away))), end)
        };
        let mut expected = self.median_run.to_vec();
        expected.retain(|&(n, _)| at(n) < 1.0);
        let seen = self.closests.iter().map(|closest| (closest.n, closest.away)).collect();
        let series = vec![
            Series::new(self.odds, Role::Expected, curve(expected, 1.0)),
            Series::new("closest", Role::Seen, curve(seen, at(attempts))),
        ];
        (Axis::new("away", [(0.0, "hit".to_owned())].into_iter().chain(ticks)), series)
    }

    fn whole_run(&self, attempts: u64, across: LogScale) -> Chart {
        let (y, series) = self.plot(attempts, |n| across.at(n as f64));
        let caption = "Each step down is a new closest. Half of all blind runs are below the dots.";
        Chart::new("How far away the closest is", caption, [across.axis("attempts"), y], series)
    }

    /// Only the latest attempts, since a strategy's ups and downs blur together over a whole run.
    fn lately(&self, course: &[Position]) -> Chart {
        let (first, last) = (course[0].n, course[course.len() - 1].n);
        let span = (last - first).max(SHORTEST_COURSE - 1);
        let at = |n: u64| (n.saturating_sub(first) as f64 / span as f64).min(1.0);
        let (y, mut series) = self.plot(last, at);
        let mut changes = Vec::from_iter(course.iter().map(|it| (at(it.n), self.height(it.away))));
        changes.dedup_by_key(|&mut (_, height)| height);
        series.insert(1, Series::new("now", Role::Current, staircase(changes, at(last))));
        let restarts = course.array_windows().filter(|[was, is]| is.restarts > was.restarts);
        let marks = restarts.map(|[_, it]| Tick { at: at(it.n), label: "restart".to_owned() });
        let x =
            Axis::new("attempts", [0, span / 2, span].map(|n| (at(first + n), grouped(first + n))));
        let caption =
            "The attempt that it builds on. Level is a plateau, and a rise is a step uphill.";
        Chart {
            marks: marks.collect(),
            ..Chart::new("How far away it stands", caption, [x, y], series)
        }
    }
}

fn solutions(survey: &Survey, hits: &[Hit], attempts: u64, across: LogScale, odds: &str) -> Chart {
    let in_reach = survey.in_reach();
    let point = |attempts: u64, found: f64| (across.at(attempts as f64), found / in_reach as f64);
    // Each solution adds the chance that it has come up by then.
    let mean = |attempts| survey.solution_chances().map(|chance| chance.within(attempts)).sum();
    let expected = across.steps().into_iter().map(|attempts| point(attempts, mean(attempts)));
    let seen = (1..).zip(hits).map(|(found, hit)| point(hit.finding.n, f64::from(found)));
    let seen = staircase([(0.0, 0.0)].into_iter().chain(seen), across.at(attempts as f64));
    let mut counts = vec![0, in_reach / 2, in_reach];
    counts.dedup();
    let ticks = counts.into_iter().map(|count| (count as f64 / in_reach as f64, grouped(count)));
    Chart::new(
        "Solutions found",
        "The top is all that are in reach. The rarest take far longer than the first.",
        [across.axis("attempts"), Axis::new("solutions", ticks)],
        vec![
            Series::new(odds, Role::Expected, expected.collect()),
            Series::new("this run", Role::Seen, seen),
        ],
    )
}

/// How many attempts have come to each range of values, on a scale that is logarithmic on both
/// sides of 0.
#[derive(Debug)]
struct Landings {
    target: Target,
    scale: LogScale,
    /// The least magnitude in each bin on one side. The last bin has no end.
    edges: Vec<u64>,
    /// From the most negative bin, through one for 0, to the most positive.
    counts: Vec<u64>,
    void: u64,
    /// The attempts that the counts stand for.
    attempts: u64,
}

impl Landings {
    fn new(target: Target) -> Self {
        let scale = LogScale::up_to((target.get() as f64 * 100.0).max(1e4));
        let edge = |bin| 10_f64.powf(f64::from(bin) / f64::from(BINS_A_DECADE)).round() as u64;
        let edges = Vec::from_iter((0..=scale.decades * BINS_A_DECADE).map(edge));
        Self { target, scale, counts: vec![0; 2 * edges.len() + 1], edges, void: 0, attempts: 0 }
    }

    fn catch_up(&mut self, search: &Search) {
        loop {
            let stride = self.attempts / ALL_COUNTED + 1;
            let count = ((search.totals().attempts - self.attempts) / stride).min(1 << 10);
            if count == 0 {
                return;
            }
            for attempt in search.sample(self.attempts + stride, stride).take(count as usize) {
                match attempt.value() {
                    Some(value) => *self.count_of(value) += stride,
                    None => self.void += stride,
                }
            }
            self.attempts += count * stride;
        }
    }

    fn count_of(&mut self, value: i64) -> &mut u64 {
        let out = self.edges.partition_point(|&edge| edge <= value.unsigned_abs());
        &mut self.counts[if value < 0 { self.edges.len() - out } else { self.edges.len() + out }]
    }

    /// The exact chance of each bin.
    fn expected(&self, spread: &Spread) -> Vec<f64> {
        let positive = self.edges.iter().map(|&edge| edge as i64);
        let negative = positive.clone().rev().map(|edge| 1 - edge);
        let edges = [i64::MIN].into_iter().chain(negative).chain(positive).chain([i64::MAX]);
        spread.values(&Vec::from_iter(edges)).into_iter().map(Chance::get).collect()
    }

    /// Where a bin starts, on the axis across.
    fn start_of(&self, bin: usize) -> f64 {
        bin as f64 / self.counts.len() as f64
    }

    /// How far from the middle of the axis a magnitude stands.
    fn offset_of(&self, magnitude: f64) -> f64 {
        (0.5 + magnitude.log10() * f64::from(BINS_A_DECADE)) / self.counts.len() as f64
    }

    fn chart(&self, expected: &[f64], odds: &str) -> Chart {
        let share = |count: u64| count as f64 / self.attempts.max(1) as f64;
        let seen = Vec::from_iter(self.counts.iter().copied().map(share));
        // The first few attempts are each a large share. They are cut off, to keep the scale still.
        let settled = if self.attempts < 1_000 { &[][..] } else { &seen };
        let tallest = expected.iter().chain(settled).copied().fold(0.01, f64::max);
        let top = (tallest * 110.0 / 4.0).ceil() * 4.0 / 100.0;
        let series = |name: &str, role, shares: &[f64], bins: std::ops::Range<usize>| {
            let levels = bins.clone().map(|bin| (self.start_of(bin), (shares[bin] / top).min(1.0)));
            Series::new(name, role, staircase(levels, self.start_of(bins.end)))
        };
        let (zero, all) = (self.edges.len(), self.counts.len());
        let shares = [0.0, 0.5, 1.0].map(|at| (at, format!("{:.0} %", at * top * 100.0)));
        let caption = format!(
            "The share of attempts by value. Both {0} and -{0} hit. Void, and so not shown: {1}.",
            self.target,
            percent(share(self.void))
        );
        let series = vec![
            series("", Role::Negative, &seen, 0..zero),
            series("seen", Role::Positive, &seen, zero..all),
            series(odds, Role::Expected, expected, 0..all),
        ];
        let axes = [self.values(), Axis::new("share of attempts", shares)];
        let target = self.offset_of(self.target.get() as f64);
        let marks = [0.5 - target, 0.5 + target].map(|at| Tick { at, label: "target".into() });
        Chart { marks: marks.into(), ..Chart::new("Where attempts land", &caption, axes, series) }
    }

    fn values(&self) -> Axis {
        let Axis { label, ticks: decades } = self.scale.axis("value");
        let mut ticks = vec![Tick { at: 0.5, label: "0".to_owned() }];
        for (decade, Tick { label, .. }) in (0..).zip(decades).skip(1) {
            let offset = self.offset_of(10_f64.powi(decade));
            ticks.insert(0, Tick { at: 0.5 - offset, label: format!("-{label}") });
            // The last bin holds all that lies beyond it.
            let label = if decade as u32 == self.scale.decades { label + "+" } else { label };
            ticks.push(Tick { at: 0.5 + offset, label });
        }
        Axis { label, ticks }
    }
}
