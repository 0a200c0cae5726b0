//! The statistics of trials as text: a plot of the share solved against attempts, and a table.

use anstyle::AnsiColor;
use countdown_explorer::explore::race::solved_chart;
use countdown_explorer::prose::race;
use countdown_explorer::search::StrategyKind;
use countdown_explorer::search::strategy::trials::Statistics;

use crate::cli::output::Printout;

/// One for every 5 %.
const ROWS: u8 = 20;
const COLUMNS: usize = 68;

/// Marks differ in shape as well as colour, so that the plot reads without colour.
fn mark(strategy: StrategyKind) -> (char, AnsiColor) {
    match strategy {
        StrategyKind::Blind => ('o', AnsiColor::Red),
        StrategyKind::Methodical => ('#', AnsiColor::Cyan),
        StrategyKind::Climb => ('+', AnsiColor::Green),
        StrategyKind::Anneal => ('x', AnsiColor::Yellow),
        StrategyKind::Breed => ('*', AnsiColor::Magenta),
    }
}

fn column(at: f64) -> usize {
    (at * COLUMNS as f64).round() as usize
}

/// Each row marks where each strategy had solved that share of its runs. A curve that stops short
/// of the top is of runs that were cut off.
pub fn plot(out: &mut Printout, strategies: &[(StrategyKind, Statistics)]) {
    if strategies.iter().all(|(_, statistics)| statistics.hits() == 0) {
        return;
    }
    let (chart, ink) = (solved_chart(strategies), out.ink());
    let painted = |strategy| {
        let (shape, colour) = mark(strategy);
        ink.paint(colour, shape).to_string()
    };
    writeln!(out, "{}", ink.bold(&chart.title));
    for row in (1..=ROWS).rev() {
        let share = f64::from(row) / f64::from(ROWS);
        let mut cells = vec![" ".to_owned(); COLUMNS + 1];
        for (series, &(strategy, _)) in chart.series.iter().zip(strategies) {
            if let Some(&(at, _)) = series.points.iter().find(|&&(_, solved)| solved >= share) {
                cells[column(at)] = painted(strategy);
            }
        }
        let tick = chart.y.ticks.iter().find(|tick| tick.at == share);
        let axis = tick.map_or("│".to_owned(), |tick| format!("{} ┤", tick.label));
        writeln!(out, "{axis:>7}{}", cells.concat().trim_end());
    }
    let (mut axis, mut labels) = (['─'; COLUMNS + 1], String::new());
    for tick in &chart.x.ticks {
        axis[column(tick.at)] = '┬';
        labels = format!("{labels:<0$}{label}", column(tick.at), label = tick.label);
    }
    let key = strategies.iter().map(|&(strategy, _)| format!("{} {strategy}", painted(strategy)));
    writeln!(out, "      └{}\n       {labels}", String::from_iter(axis));
    writeln!(out, "       {}\n", Vec::from_iter(key).join("   "));
}

pub fn table(out: &mut Printout, headings: [&str; 6], rows: &[[String; 6]]) {
    let (lines, ink) = (race::table(headings, rows, usize::MAX), out.ink());
    writeln!(out, "{}\n{}", ink.bold(&lines[0]), lines[1..].join("\n"));
}
