//! Charts, as lines of text or as a picture.

use anstyle::AnsiColor::{self, Blue, Cyan, Green, Magenta, Red, White, Yellow};
use clap::ValueEnum;
use countdown_explorer::explore::Chart;
use countdown_explorer::explore::race::solved_chart;
use countdown_explorer::search::{Statistics, StrategySpec};

use super::options::Format;
use super::output::Output;

const COLUMNS: usize = 68;
/// Marks differ in shape as well as colour, so that a plot reads without colour.
const MARKS: [(char, AnsiColor); 10] = [
    ('o', Red),
    ('#', Cyan),
    ('+', Green),
    ('x', Yellow),
    ('*', Magenta),
    ('@', Blue),
    ('=', White),
    ('%', Red),
    ('&', Cyan),
    ('~', Green),
];

// The formats of a command that has a chart. A doc comment here would become its help.
#[derive(Clone, Copy, ValueEnum)]
pub enum PlotFormat {
    Text,
    Json,
    Csv,
    Excel,
    Svg,
}

impl PlotFormat {
    pub fn unless_picture(self) -> Option<Format> {
        match self {
            Self::Text => Some(Format::Text),
            Self::Json => Some(Format::Json),
            Self::Csv | Self::Excel => Some(Format::Csv),
            Self::Svg => None,
        }
    }
}

/// Prints `chart` as SVG, with words that say what it is `about`, since it must stand alone.
pub fn picture(out: &mut Output, mut chart: Chart, about: &str) {
    chart.caption = format!("{about}. {}", chart.caption);
    out.push(chart.svg(800, 500));
}

/// Each row marks where each strategy had solved that share of its runs. A curve that stops short
/// of the top is of runs that were cut off.
pub fn solved(out: &mut Output, strategies: &[(StrategySpec, Statistics)]) {
    if strategies.iter().all(|(_, statistics)| statistics.hits() == 0) {
        return;
    }
    let (chart, ink) = (solved_chart(strategies), out.ink());
    let marks = MARKS.map(|(shape, colour)| ink.paint(colour, shape).to_string());
    let curves = || chart.series.iter().zip(marks.iter().cycle());
    frame(out, &chart, 20, |share, cells| {
        for (series, mark) in curves() {
            if let Some(&(at, _)) = series.points.iter().find(|&&(_, solved)| solved >= share) {
                cells[column(at)].clone_from(mark);
            }
        }
    });
    let key = curves().map(|(series, mark)| format!("{mark} {}", series.name));
    writeln!(out, "       {}\n", Vec::from_iter(key).join("   "));
}

/// Draws the pits in the ground of a landscape's chart, with the marked one in another shade.
pub fn pits(out: &mut Output, chart: &Chart) {
    const ROWS: u8 = 12;
    let mut floors = [1.0_f64; COLUMNS + 1];
    for pair in chart.series.iter().flat_map(|series| series.points.windows(2)) {
        let [(from, floor), (to, _)] = [pair[0], pair[1]];
        if from < to {
            for lowest in &mut floors[column(from)..column(to).max(column(from) + 1)] {
                *lowest = lowest.min(floor);
            }
        }
    }
    let target = chart.marks.first().map(|mark| floors[column(mark.at)]);
    let ink = out.ink();
    frame(out, chart, ROWS, |level, cells| {
        for (at, (cell, &floor)) in cells.iter_mut().zip(&floors).enumerate() {
            let is_target = Some(floor) == target
                && chart.marks.iter().any(|it| column(it.at).abs_diff(at) < 2);
            let (colour, whole) = if is_target { (Green, '▒') } else { (Cyan, '█') };
            match (level - floor) * f64::from(ROWS) {
                0.75.. => *cell = ink.paint(colour, whole).to_string(),
                0.05.. => *cell = ink.paint(colour, '▀').to_string(),
                _ => {}
            }
        }
    });
}

fn column(at: f64) -> usize {
    (at * COLUMNS as f64).round() as usize
}

/// Prints the title and the axes, around rows that `fill` draws, given the height of each one's top.
fn frame(out: &mut Output, chart: &Chart, rows: u8, fill: impl Fn(f64, &mut [String])) {
    writeln!(out, "{}", out.ink().bold(&chart.title));
    for row in (1..=rows).rev() {
        let (level, mut cells) =
            (f64::from(row) / f64::from(rows), vec![" ".to_owned(); COLUMNS + 1]);
        fill(level, &mut cells);
        let tick = chart.y.ticks.iter().find(|tick| tick.at == level);
        let axis = tick.map_or("│".to_owned(), |tick| format!("{} ┤", tick.label));
        writeln!(out, "{axis:>7}{}", cells.concat().trim_end());
    }
    let (mut axis, mut labels) = (['─'; COLUMNS + 1], String::new());
    for tick in &chart.x.ticks {
        axis[column(tick.at)] = '┬';
        labels = format!("{labels:<0$}{label}", column(tick.at), label = tick.label);
    }
    writeln!(out, "      └{}\n       {labels}", String::from_iter(axis));
}
