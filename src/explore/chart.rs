//! A chart that any front end can draw. Every place in it runs from 0 to 1, from the bottom left.

use crate::prose::abbreviated;

/// Some curves on a pair of axes.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// What it shows.
    pub title: String,
    /// How to read it, in a sentence or two.
    pub caption: String,
    /// The axis across.
    pub x: Axis,
    /// The axis upwards.
    pub y: Axis,
    /// In the order of drawing.
    pub series: Vec<Series>,
    /// Places on the axis across that deserve an upright line.
    pub marks: Vec<Tick>,
    /// Words that stand at a place in the plot.
    pub notes: Vec<(String, (f64, f64))>,
}

impl Chart {
    /// A chart with no marks or notes.
    pub(super) fn new(title: &str, caption: &str, [x, y]: [Axis; 2], series: Vec<Series>) -> Self {
        let (title, caption) = (title.to_owned(), caption.to_owned());
        Self { title, caption, x, y, series, marks: Vec::new(), notes: Vec::new() }
    }
}

/// One side of a chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    /// What it measures.
    pub label: String,
    /// In order.
    pub ticks: Vec<Tick>,
}

impl Axis {
    pub(super) fn new(label: &str, ticks: impl IntoIterator<Item = (f64, String)>) -> Self {
        let ticks = ticks.into_iter().map(|(at, label)| Tick { at, label }).collect();
        Self { label: label.to_owned(), ticks }
    }
}

/// A named place on an axis.
#[derive(Clone, Debug, PartialEq)]
pub struct Tick {
    /// Where it is.
    pub at: f64,
    /// What it is called.
    pub label: String,
}

/// One curve.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    /// For the legend.
    pub name: String,
    /// What kind of thing it shows.
    pub role: Role,
    /// From left to right, to be joined by straight lines.
    pub points: Vec<(f64, f64)>,
}

impl Series {
    pub(super) fn new(name: &str, role: Role, points: Vec<(f64, f64)>) -> Self {
        Self { name: name.to_owned(), role, points }
    }
}

/// What kind of thing a curve shows, for a front end to colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// What has happened in this run.
    Seen,
    /// Positive attempts, filled in below the curve.
    Positive,
    /// Negative attempts, filled in below the curve.
    Negative,
    /// What the exact odds expect.
    Expected,
    /// The attempt that a strategy is building on.
    Current,
    /// The ground of a landscape, filled in below the curve.
    Ground,
    /// One strategy among others, by its index.
    Lane(usize),
}

impl Role {
    /// Whether the area under the curve is filled in.
    pub fn is_filled(self) -> bool {
        matches!(self, Self::Positive | Self::Negative | Self::Ground)
    }
}

/// A logarithmic scale from 1 to a power of ten.
#[derive(Clone, Copy, Debug)]
pub(super) struct LogScale {
    pub decades: u32,
}

impl LogScale {
    /// The shortest that has room for `most`.
    pub fn up_to(most: f64) -> Self {
        Self { decades: most.log10().ceil().clamp(1.0, 19.0) as u32 }
    }

    /// Where `number` stands.
    pub fn at(self, number: f64) -> f64 {
        (number.log10() / f64::from(self.decades)).clamp(0.0, 1.0)
    }

    /// Whole numbers that are spread along it, closely enough to draw a curve through.
    pub fn steps(self) -> Vec<u64> {
        const STEPS: u32 = 100;
        let number = |step| 10_f64.powf(f64::from(self.decades * step) / f64::from(STEPS)).round();
        let mut steps = Vec::from_iter((0..=STEPS).map(|step| number(step) as u64));
        steps.dedup();
        steps
    }

    /// A tick at each power of ten.
    pub fn axis(self, label: &str) -> Axis {
        let numbers = (0..=self.decades).map(|decade| 10_u64.pow(decade));
        Axis::new(label, numbers.map(|number| (self.at(number as f64), abbreviated(number))))
    }
}

/// A curve that holds each of `levels` until the next one, and the last until `end`.
pub(super) fn staircase(levels: impl IntoIterator<Item = (f64, f64)>, end: f64) -> Vec<(f64, f64)> {
    let mut points: Vec<(f64, f64)> = Vec::new();
    for (x, y) in levels {
        points.extend(points.last().map(|&(_, held)| (x, held)));
        points.push((x, y));
    }
    points.extend(points.last().map(|&(_, held)| (end, held)));
    points
}
