//! The library's charts, as drawings that stretch to their panel under labels that do not.

use std::fmt::Write;

use countdown_explorer::explore::{Chart, Role, Series, Tick};
use countdown_explorer::search::StrategyKind;
use yew::prelude::*;

/// The most labels that fit along an axis of a small chart.
const MOST_LABELS: usize = 6;

pub fn chart(chart: &Chart) -> Html {
    let (across, up) = (thinned(&chart.x.ticks), thinned(&chart.y.ticks));
    let mut grid = String::new();
    for tick in &up {
        write!(grid, "M0 {:.3}h1", 1.0 - tick.at).ok();
    }
    let marks: String = chart.marks.iter().map(|mark| format!("M{:.3} 0v1", mark.at)).collect();
    let label = |tick: &Tick| html! { <span style={placed(tick.at)}>{&tick.label}</span> };
    html! {
        <figure class="panel chart white" title={chart.caption.clone()}>
            <figcaption>
                <h2>{&chart.title}</h2>
                <ul class="legend">
                    for series in chart.series.iter().filter(|series| !series.name.is_empty()) {
                        <li class={colour(series.role)}>{&series.name}</li>
                    }
                    <li class="axis">{&chart.x.label}{" →"}</li>
                </ul>
            </figcaption>
            <div class="plot" role="img" aria-label={chart.caption.clone()}>
                <div class="up">{for up.into_iter().map(label)}</div>
                <div class="canvas">
                    <svg viewBox="0 0 1 1" preserveAspectRatio="none">
                        <path class="grid" d={grid} />
                        <path class="mark" d={marks} />
                        {for chart.series.iter().map(curve)}
                    </svg>
                    {for chart.marks.iter().map(label)}
                </div>
                <div class="across">{for across.into_iter().map(label)}</div>
            </div>
            <p class="note">{&chart.caption}</p>
        </figure>
    }
}

/// Tells the style sheet how far along something stands, from 0 to 1.
pub fn placed(at: f64) -> String {
    format!("--at: {:.1}%", at * 100.0)
}

fn thinned(ticks: &[Tick]) -> Vec<&Tick> {
    ticks.iter().step_by(ticks.len().div_ceil(MOST_LABELS).max(1)).collect()
}

fn curve(series: &Series) -> Html {
    let mut points = series.points.clone();
    let is_filled = series.role.is_filled();
    if let (true, Some(&(left, _)), Some(&(right, _))) = (is_filled, points.first(), points.last())
    {
        points.extend([(right, 0.0), (left, 0.0)]);
    }
    // Whole thousandths are far quicker to write than fractions.
    let mut path = String::new();
    for (x, y) in points {
        write!(path, "{},{} ", (x * 1e3) as i32, ((1.0 - y) * 1e3) as i32).ok();
    }
    let class = classes!(colour(series.role), is_filled.then_some("filled"));
    html! { <polyline {class} points={path} transform="scale(0.001)" /> }
}

fn colour(role: Role) -> &'static str {
    match role {
        Role::Seen => "yellow",
        Role::Positive => "red",
        Role::Negative => "magenta",
        Role::Expected => "cyan expected",
        Role::Strategy(strategy) => strategy_colour(strategy),
    }
}

pub fn strategy_colour(strategy: StrategyKind) -> &'static str {
    let colours = ["red", "white", "green", "yellow", "magenta", "cyan"];
    colours[strategy as usize % colours.len()]
}
