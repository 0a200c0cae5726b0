//! Where attempts land, on a scale that is logarithmic on both sides of 0.

use crate::explore::chart::{LogScale, staircase};
use crate::explore::{Axis, Chart, Role, Series, Tick};
use crate::game::Target;
use crate::prose::percent;
use crate::search::{Chance, Search, Spread};

const BINS_A_DECADE: u32 = 3;
/// Every attempt is counted up to this many. After twice as many, one in three stands for the
/// three, and so on: a run of any length then costs little, and the picture is as sharp.
const ALL_COUNTED: u64 = 1 << 16;

/// How many attempts have come to each range of values.
#[derive(Clone, Debug)]
pub(super) struct Landings {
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
    pub fn new(target: Target) -> Self {
        let scale = LogScale::up_to((target.get() as f64 * 100.0).max(1e4));
        let edge = |bin| 10_f64.powf(f64::from(bin) / f64::from(BINS_A_DECADE)).round() as u64;
        let edges = Vec::from_iter((0..=scale.decades * BINS_A_DECADE).map(edge));
        Self { target, scale, counts: vec![0; 2 * edges.len() + 1], edges, void: 0, attempts: 0 }
    }

    pub fn catch_up(&mut self, search: &Search) {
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
    pub fn expected(&self, spread: &Spread) -> Vec<f64> {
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

    pub fn chart(&self, expected: &[f64], odds: &str) -> Chart {
        let share = |count: u64| count as f64 / self.attempts.max(1) as f64;
        let seen = Vec::from_iter(self.counts.iter().copied().map(share));
        // The first few attempts are each a large share. They are cut off, to keep the scale still.
        let settled = if self.attempts < 1_000 { &[][..] } else { &seen };
        let tallest = expected.iter().chain(settled).copied().fold(0.01, f64::max);
        let top = (tallest * 110.0 / 4.0).ceil() * 4.0 / 100.0;
        let series = |name: &str, role, shares: &[f64], bins: std::ops::Range<usize>| {
            let levels = bins.clone().map(|bin| (self.start_of(bin), (shares[bin] / top).min(1.0)));
            Series {
                name: name.to_owned(),
                role,
                points: staircase(levels, self.start_of(bins.end)),
            }
        };
        let (zero, all) = (self.edges.len(), self.counts.len());
        let shares =
            [0.0, 0.5, 1.0].map(|at| Tick { at, label: format!("{:.0} %", at * top * 100.0) });
        let target = self.offset_of(self.target.get() as f64);
        Chart {
            title: "Where attempts land".to_owned(),
            caption: format!(
                "The share of attempts by value. Both {0} and -{0} hit. Void, and so not shown: {1}.",
                self.target,
                percent(share(self.void))
            ),
            x: self.values(),
            y: Axis { label: "share of attempts".to_owned(), ticks: shares.into() },
            series: vec![
                series("", Role::Negative, &seen, 0..zero),
                series("seen", Role::Positive, &seen, zero..all),
                series(odds, Role::Expected, expected, 0..all),
            ],
            marks: [0.5 - target, 0.5 + target]
                .map(|at| Tick { at, label: "target".into() })
                .into(),
        }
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
