//! Solutions found against attempts.

use crate::explore::chart::{LogScale, staircase};
use crate::explore::{Axis, Chart, Hit, Role, Series, Tick};
use crate::prose::grouped;
use crate::search::Survey;

pub(super) fn chart(
    survey: &Survey,
    hits: &[Hit],
    attempts: u64,
    across: LogScale,
    odds: &str,
) -> Chart {
    let in_reach = survey.in_reach();
    let point =
        |attempts: u64, found: f64| (across.at(attempts as f64), found / in_reach.max(1) as f64);
    // Each solution adds the chance that it has come up by then.
    let mean = |attempts| survey.solution_chances().map(|chance| chance.within(attempts)).sum();
    let expected = across.steps().into_iter().map(|attempts| point(attempts, mean(attempts)));
    let seen = (1..).zip(hits).map(|(found, hit)| point(hit.finding.n, f64::from(found)));
    let mut counts = vec![0, in_reach / 2, in_reach];
    counts.dedup();
    let tick = |count: usize| Tick { at: point(1, count as f64).1, label: grouped(count) };
    let caption = match in_reach {
        0 => "No solution is in reach, so none will be found.",
        _ => "The top is all that are in reach. The rarest take far longer than the first.",
    };
    Chart {
        title: "Solutions found".to_owned(),
        caption: caption.to_owned(),
        x: across.axis("attempts"),
        y: Axis { label: "solutions".to_owned(), ticks: counts.into_iter().map(tick).collect() },
        series: vec![
            Series { name: odds.to_owned(), role: Role::Expected, points: expected.collect() },
            Series {
                name: "this run".to_owned(),
                role: Role::Seen,
                points: staircase([(0.0, 0.0)].into_iter().chain(seen), across.at(attempts as f64)),
            },
        ],
        marks: Vec::new(),
    }
}
