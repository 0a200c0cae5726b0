//! The closest distance against attempts, on logarithmic scales.

use crate::explore::chart::{LogScale, staircase};
use crate::explore::{Axis, Chart, Role, Series, Tick};
use crate::search::{Finding, Spread, Survey};

/// Half of all blind runs have come within `away` by this many attempts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Milestone {
    pub attempts: u64,
    away: u64,
}

/// How the middle run of all closes in, from as far away as 0 is.
pub(super) fn approach(survey: &Survey, spread: &Spread) -> Vec<Milestone> {
    let mut aways = LogScale::up_to(survey.round().target.get().max(100) as f64).steps();
    aways.retain(|&away| away > survey.search_away());
    aways.insert(0, survey.search_away());
    let chances = aways.iter().zip(spread.within(&aways)).rev();
    chances
        .filter_map(|(&away, chance)| Some(Milestone { attempts: chance.median_attempts()?, away }))
        .collect()
}

pub(super) fn chart(
    closests: &[Finding],
    attempts: u64,
    approach: &[Milestone],
    across: LogScale,
    odds: &str,
) -> Chart {
    let upwards = LogScale::up_to(approach.first().map_or(100, |first| first.away.max(100)) as f64);
    // An exact hit has no logarithm, so it stands half a decade below 1.
    let floor = 0.5 / (f64::from(upwards.decades) + 0.5);
    let lifted = |at: f64| floor + (1.0 - floor) * at;
    let point = |attempts: u64, away: u64| {
        (across.at(attempts as f64), if away == 0 { 0.0 } else { lifted(upwards.at(away as f64)) })
    };
    let Axis { label, ticks } = upwards.axis("away");
    let ticks = ticks.into_iter().map(|tick| Tick { at: lifted(tick.at), ..tick });
    let expected = approach.iter().map(|milestone| point(milestone.attempts, milestone.away));
    let seen = closests.iter().map(|closest| point(closest.n, closest.away));
    Chart {
        title: "How far away the closest is".to_owned(),
        caption: "Each step down is a new closest. Half of all blind runs are below the dots."
            .to_owned(),
        x: across.axis("attempts"),
        y: Axis {
            label,
            ticks: [Tick { at: 0.0, label: "hit".into() }].into_iter().chain(ticks).collect(),
        },
        series: vec![
            Series {
                name: odds.to_owned(),
                role: Role::Expected,
                points: staircase(expected, 1.0),
            },
            Series {
                name: "this run".to_owned(),
                role: Role::Seen,
                points: staircase(seen, across.at(attempts as f64)),
            },
        ],
        marks: Vec::new(),
    }
}
