//! The share of runs solved against attempts, on a log scale, as text.

use anstyle::AnsiColor;
use countdown_explorer::prose::race::{PLOT_TITLE, power_of_ten};
use countdown_explorer::search::StrategyKind;
use countdown_explorer::search::strategy::trials::Tally;

use crate::cli::output::Page;

/// One for every 5 %.
const ROWS: usize = 20;
const MOST_COLUMNS: usize = 70;

/// Marks differ in shape as well as colour, so that the plot reads without colour.
fn mark(strategy: StrategyKind) -> (char, AnsiColor) {
    match strategy {
        StrategyKind::Blind => ('o', AnsiColor::Red),
        StrategyKind::Methodical => ('#', AnsiColor::Yellow),
        StrategyKind::Climb => ('+', AnsiColor::Green),
        StrategyKind::Anneal => ('x', AnsiColor::Magenta),
        StrategyKind::Breed => ('*', AnsiColor::Cyan),
    }
}

/// Each row marks where each strategy had solved that share of its runs. A curve that stops short
/// of the top is of runs that were cut off. With no marks at all, there is no plot.
pub fn plot(page: &mut Page, tallies: &[(StrategyKind, Tally)]) {
    let mut marks = Vec::new();
    for (strategy, tally) in tallies {
        for row in 1..=ROWS {
            if let Some(attempts) = tally.attempts_for(row as f64 / ROWS as f64) {
                marks.push((row, attempts, *strategy));
            }
        }
    }
    let decades = marks.iter().map(|&(_, attempts, _)| attempts.ilog10());
    let Some((first, last)) = decades.clone().min().zip(decades.max()) else { return };
    let per_decade = MOST_COLUMNS / (last + 1 - first) as usize;
    let width = per_decade * (last + 1 - first) as usize;

    let mut grid = vec![vec![None; width + 1]; ROWS + 1];
    for (row, attempts, strategy) in marks {
        let column = ((attempts as f64).log10() - f64::from(first)) * per_decade as f64;
        grid[row][column.round() as usize] = Some(strategy);
    }

    let ink = page.ink();
    let painted = |strategy| {
        let (shape, colour) = mark(strategy);
        ink.paint(colour, shape).to_string()
    };
    writeln!(page, "{}", ink.bold(PLOT_TITLE));
    for row in (1..=ROWS).rev() {
        let axis =
            if row % 5 == 0 { format!("{} % ┤", row * 100 / ROWS) } else { "│".to_owned() };
        let cells = grid[row].iter().map(|cell| cell.map_or(" ".to_owned(), painted));
        writeln!(page, "{axis:>7}{}", String::from_iter(cells).trim_end());
    }
    let ticks = format!("┬{}", "─".repeat(per_decade - 1)).repeat(width / per_decade);
    let labels = (first..=last + 1).map(|decade| format!("{:<per_decade$}", power_of_ten(decade)));
    writeln!(page, "      └{ticks}┬\n       {}", String::from_iter(labels).trim_end());
    let key = tallies.iter().map(|&(strategy, _)| format!("{} {strategy}", painted(strategy)));
    writeln!(page, "       {}\n", Vec::from_iter(key).join("   "));
}
