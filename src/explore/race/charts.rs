//! The lanes against attempts, and the trials against attempts.

use super::Race;
use super::lane::progress;
use crate::explore::chart::{LogScale, staircase};
use crate::explore::{Axis, Chart, Role, Series, Tick};
use crate::prose::abbreviated;
use crate::search::StrategyKind;
use crate::search::strategy::trials::Statistics;

impl Race {
    /// How near each lane has come, against attempts. While trials show, it is their
    /// [`solved_chart`] instead.
    pub fn chart(&self) -> Chart {
        if let Some(trials) = &self.trials {
            return solved_chart(&trials.statistics());
        }
        let across = LogScale::up_to(self.attempts().max(1_000) as f64);
        let mut series = Vec::new();
        for lane in &self.lanes {
            let closests = lane.closests.iter();
            let levels =
                closests.map(|it| (across.at(it.n as f64), progress(&self.survey, it.away)));
            series
                .push(curve(lane.strategy(), staircase(levels, across.at(lane.attempts() as f64))));
        }
        Chart {
            title: "How far away the closest is".to_owned(),
            caption: "Each step up is a new closest. The first lane to the top wins.".to_owned(),
            x: across.axis("attempts"),
            y: self.distances(),
            series,
            marks: Vec::new(),
        }
    }

    /// The track, stood on end.
    fn distances(&self) -> Axis {
        let nearest = self.survey.search_away();
        let mut ticks = Vec::new();
        for to_go in (0..10).rev().map(|decade| 10_u64.pow(decade)).chain([0]) {
            let away = nearest.saturating_add(to_go);
            let at = progress(&self.survey, away);
            if at > 0.0 && !self.survey.is_all_void() {
                ticks.push(Tick {
                    at,
                    label: if away == 0 { "hit".into() } else { abbreviated(away) },
                });
            }
        }
        Axis { label: "away".to_owned(), ticks }
    }
}

/// The share of each strategy's runs that had hit, against attempts on a logarithmic scale.
pub fn solved_chart(strategies: &[(StrategyKind, Statistics)]) -> Chart {
    let slowest = strategies.iter().filter_map(|(_, statistics)| statistics.curve().last());
    let across = LogScale::up_to(slowest.map(|point| point.attempts).max().unwrap_or(1) as f64);
    let mut series = Vec::new();
    for (strategy, statistics) in strategies {
        let level = |attempts| (across.at(attempts as f64), statistics.solved_within(attempts));
        series.push(curve(*strategy, across.steps().into_iter().map(level).collect()));
    }
    let tick = |percent: u8| Tick { at: f64::from(percent) / 100.0, label: format!("{percent} %") };
    Chart {
        title: "Share of runs solved, against attempts".to_owned(),
        caption: "The further left a curve is, the sooner its strategy hits.".to_owned(),
        x: across.axis("attempts"),
        y: Axis { label: "solved".to_owned(), ticks: [0, 25, 50, 75, 100].map(tick).into() },
        series,
        marks: Vec::new(),
    }
}

fn curve(strategy: StrategyKind, points: Vec<(f64, f64)>) -> Series {
    Series { name: strategy.to_string(), role: Role::Strategy(strategy), points }
}
