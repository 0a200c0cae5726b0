use std::sync::Arc;

use countdown_explorer::explore::{Chart, Climbs, Role, landscape_chart};
use countdown_explorer::search::{Mix, Search};

use super::*;

/// The height of the curve that has one of `roles` at `x`.
fn height(chart: &Chart, roles: &[Role], x: f64) -> f64 {
    let curves = chart.series.iter().filter(|series| roles.contains(&series.role));
    let mut segments = curves.flat_map(|series| series.points.windows(2));
    let segment = segments.find(|it| it[0].0 <= x && x < it[1].0).unwrap();
    let ((x1, y1), (x2, y2)) = (segment[0], segment[1]);
    y1 + (y2 - y1) * (x - x1) / (x2 - x1)
}

/// Where a power of ten stands on the axis of attempts.
fn place_of(chart: &Chart, decade: usize) -> f64 {
    chart.x.ticks[decade].at
}

/// What a run of this seed has come to after each power of ten of attempts, from 10.
fn by_decade<T>(like: &Exploration, seed: u64, read: impl Fn(&Search) -> T) -> [T; 5] {
    let mut search = Search::new(Arc::new(like.search().survey().clone()), Seed(seed));
    [10, 100, 1_000, 10_000, 100_000].map(|attempts| {
        while search.totals().attempts < attempts {
            search.advance(attempts - search.totals().attempts).unwrap();
        }
        read(&search)
    })
}

#[test]
fn attempts_land_as_the_exact_distribution_says_under_any_mix() {
    let odd = Mix { lengths: "5,0,1".parse().unwrap(), symbols: "1,9,0,2,3,7,5".parse().unwrap() };
    for (round, mix) in [(ROUND, Mix::USUAL), ("25 50 75 100 3 6 952", odd)] {
        // Far enough for most attempts to be stood for by others.
        let goal = Goal { hits: None, attempts: Some(2_000_000) };
        let mut exploration =
            exploring(round, Setup { goal, mix, pace: Pace::Max, ..Setup::default() });
        wait(&mut exploration, 0);
        let chart = exploration.charts().remove(0);
        let top: f64 = chart.y.ticks[2].label.trim_end_matches(" %").parse().unwrap();
        let mut total = 0.0;
        for bin in 0..33 {
            let share = |roles| height(&chart, roles, (f64::from(bin) + 0.5) / 33.0) * top / 100.0;
            let (seen, exact) =
                (share(&[Role::Negative, Role::Positive]), share(&[Role::Expected]));
            assert!((seen - exact).abs() <= 4.0 * (exact / 100_000.0).sqrt(), "{round}, bin {bin}");
            total += exact;
        }
        assert!((total + exploration.search().survey().void().get() - 1.0).abs() < 1e-9);
    }
}

#[test]
fn half_of_all_runs_are_as_close_as_the_expected_curve() {
    const RUNS: u64 = 200;
    let exploration = stopped("3 5 6 7 7 10 759", Goal::of(None, Some(9)));
    let chart = exploration.charts().remove(1);
    let [one, ten] = [1, 2].map(|tick| chart.y.ticks[tick].at);
    let runs =
        Vec::from_iter((0..RUNS).map(|seed| by_decade(&exploration, seed, |it| it.closest())));
    for decade in 1..=5 {
        let y = height(&chart, &[Role::Expected], place_of(&chart, decade));
        let median = if y == 0.0 { 0.0 } else { 10_f64.powf((y - one) / (ten - one)).round() };
        let share = |is_counted: &dyn Fn(f64) -> bool| {
            let aways = runs.iter().map(|run| run[decade - 1].unwrap().away as f64);
            aways.filter(|&away| is_counted(away)).count() as f64 / RUNS as f64
        };
        // Three standard errors, and the curve's distances are 7 % apart.
        assert!(share(&|away| away <= median) > 0.39, "10^{decade}");
        assert!(share(&|away| away < median * 0.93) < 0.61, "10^{decade}");
    }
}

#[test]
fn runs_find_as_many_solutions_on_average_as_the_expected_curve() {
    const RUNS: u64 = 200;
    let exploration = stopped(ROUND, Goal { hits: None, attempts: Some(200_000) });
    let chart = exploration.charts().remove(2);
    let runs = Vec::from_iter((0..RUNS).map(|seed| by_decade(&exploration, seed, Search::found)));
    for decade in 3..=5 {
        let expected = height(&chart, &[Role::Expected], place_of(&chart, decade)) * 24.0;
        let mean = runs.iter().map(|run| run[decade - 1] as f64).sum::<f64>() / RUNS as f64;
        assert!((mean - expected).abs() < 3.0 * (expected / RUNS as f64).sqrt(), "10^{decade}");
    }
    let seen = chart.series.last().unwrap().points.last().unwrap();
    assert_eq!(seen.1, exploration.hits().len() as f64 / 24.0);
}

#[test]
fn every_point_lies_within_its_chart_on_any_round() {
    for round in
        [ROUND, "1 1 2 2 3 3 999", "1 2 3 4 5 6 -t 1", "1 1 2 3 4 10000000000000000 = 999999999"]
    {
        for attempts in [1, 5_000] {
            for chart in stopped(round, Goal { hits: None, attempts: Some(attempts) }).charts() {
                let points = chart.series.iter().flat_map(|series| &series.points);
                let ticks = chart.x.ticks.iter().chain(&chart.y.ticks).chain(&chart.marks);
                let mut places = points.flat_map(|&(x, y)| [x, y]).chain(ticks.map(|tick| tick.at));
                assert!(places.all(|at| (0.0..=1.0).contains(&at)), "{round}: {}", chart.title);
            }
        }
    }
}

#[test]
fn a_chart_appears_only_once_it_has_something_to_show() {
    let mut exploration = exploring(ROUND, Setup::default());
    let counts = [0, 5, 60].map(|seconds| {
        wait(&mut exploration, seconds);
        exploration.charts().len()
    });
    assert_eq!(counts, [0, 2, 3]);
}

#[test]
fn under_a_strategy_the_distance_chart_shows_its_ups_and_its_restarts() {
    let rises_between_restarts = |strategy: &str| {
        let (goal, strategy) = (Goal::of(None, Some(3_000)), strategy.parse().unwrap());
        let setup = Setup { goal, strategy, pace: Pace::Max, ..Setup::default() };
        let mut exploration = exploring("3 6 25 50 75 100 952", setup);
        wait(&mut exploration, 0);
        let chart = exploration.charts().remove(1);
        assert!(!chart.marks.is_empty() && chart.x.ticks[2].label == "3,000");
        let now = chart.series.iter().find(|series| series.role == Role::Current).unwrap();
        let is_restart = |x: f64| chart.marks.iter().any(|mark| (mark.at - x).abs() < 0.01);
        now.points.array_windows().filter(|[a, b]| b.1 > a.1 && !is_restart(b.0)).count()
    };
    assert_eq!(rises_between_restarts("climb"), 0);
    assert!(rises_between_restarts("anneal") > 10);
}

#[test]
fn a_landscape_fills_in_at_its_pace_with_each_pit_as_deep_as_its_share() {
    let setup = Setup { pace: Pace::BEEB, ..Setup::default() };
    let mut climbs =
        Climbs::new(crate::round("3 6 25 50 75 100 952"), Seed(1), 700, setup).unwrap();
    let done = [10, 1_000].map(|seconds| {
        climbs.pass(Duration::from_secs(seconds));
        climbs.work(u64::MAX).unwrap();
        climbs.landscape().done()
    });
    assert_eq!(done, [70, 700]);
    let chart = landscape_chart(climbs.landscape());
    let bottom: f64 = chart.y.ticks[0].label.trim_end_matches(" %").parse().unwrap();
    let ends = climbs.landscape().ends();
    for (name, (x, _)) in &chart.notes {
        let end = ends.iter().find(|end| end.value.to_string() == *name).unwrap();
        let depth = (1.0 - height(&chart, &[Role::Ground], *x)) * bottom / 100.0;
        assert!((depth - end.share).abs() < 1e-9, "{name}");
    }
    assert_eq!(chart.notes[0].0, "950");
}

#[test]
fn a_picture_has_its_title_axes_and_key_and_keeps_a_name_as_text() {
    let mut chart = stopped(ROUND, Goal::FIRST_HIT).charts().remove(1);
    chart.series[1].name = "a <b> & c".to_owned();
    let svg = chart.svg(800, 500);
    for text in ["How far away the closest is", "attempts", "away", "10K", "a &lt;b&gt; &amp; c"] {
        assert!(svg.contains(&format!(">{text}</text>")), "{text}");
    }
}
