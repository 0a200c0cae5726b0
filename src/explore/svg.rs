//! A chart as an SVG picture.

use std::fmt::Write;

use super::{Chart, Role, Series};

/// The height of a line of text, and a generous width for one of its characters, in pixels.
const LINE: f64 = 18.0;
const CHARACTER: f64 = 7.2;
const MARGIN: f64 = 12.0;

/// Okabe and Ito's colours, which can be told apart with any kind of colour blindness.
const LANES: [&str; 7] =
    ["#d55e00", "#555555", "#009e73", "#e69f00", "#cc79a7", "#0072b2", "#56b4e9"];

impl Chart {
    /// A picture of about this size that stands alone, on white, with its title, axes and key.
    ///
    /// Each part has a class, so that a page's style sheet can colour it anew: `paper`, `heading`,
    /// `caption`, `grid`, `mark`, `note`, and for the curves and their keys `seen`, `positive`,
    /// `negative`, `expected`, `current`, `ground` and `lane-0` to `lane-6`, which set `color`.
    pub fn svg(&self, width: u32, height: u32) -> String {
        let (width, mut svg) = (f64::from(width), String::new());
        let mut y = MARGIN;
        let heading = r#"class="heading" font-size="16" font-weight="bold""#;
        let paragraphs =
            [(&self.title, heading, 1.35), (&self.caption, r#"class="caption""#, 0.95)];
        for (words, attributes, scale) in paragraphs {
            for line in wrapped(words, (width - 2.0 * MARGIN) / (CHARACTER * scale)) {
                y += LINE * scale.max(1.0);
                text(&mut svg, (MARGIN, y - 6.0), attributes, &line);
            }
        }
        y = self.key(&mut svg, y + LINE, width);

        let widest = self.y.ticks.iter().map(|tick| tick.label.chars().count()).max().unwrap_or(0);
        let (left, right) = (MARGIN + LINE + widest as f64 * CHARACTER + 6.0, width - 2.0 * MARGIN);
        // Text that has wrapped makes the picture taller, sooner than leave no room for the plot.
        let (top, foot) = (y + LINE * 0.75, 2.0 * LINE + MARGIN);
        let bottom = (f64::from(height) - foot).max(top + 5.0 * LINE);
        let place = |(x, y): (f64, f64)| (left + x * (right - left), bottom - y * (bottom - top));
        self.axes(&mut svg, &place);
        self.plot(&mut svg, &place);
        let height = (bottom + foot).round();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" \
             font-size=\"13\" fill=\"currentColor\" color=\"#222\">\n<title>{}</title>\n\
             <rect class=\"paper\" width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{svg}</svg>\n",
            escaped(&format!("{}. {}", self.title, self.caption))
        )
    }

    /// Names the curves and the marks, in as many rows from `y` as they need. It gives the last.
    fn key(&self, svg: &mut String, mut y: f64, width: f64) -> f64 {
        let curves = self.series.iter().map(|series| (&series.name, stroke(series.role)));
        let marks = self.marks.first().map(|mark| (&mark.label, MARK.to_owned()));
        let mut x = MARGIN;
        for (name, stroke) in curves.chain(marks).filter(|(name, _)| !name.is_empty()) {
            let length = 40.0 + name.chars().count() as f64 * CHARACTER;
            if x > MARGIN && x + length > width {
                (x, y) = (MARGIN, y + LINE);
            }
            path(svg, &stroke, [(x, y - 4.0), (x + 22.0, y - 4.0)]);
            text(svg, (x + 27.0, y), "", name);
            x += length;
        }
        y
    }

    fn axes(&self, svg: &mut String, place: &impl Fn((f64, f64)) -> (f64, f64)) {
        const GRID: &str = r##"class="grid" color="#ddd""##;
        const CENTRED: &str = r#"text-anchor="middle""#;
        let ((left, bottom), (right, top)) = (place((0.0, 0.0)), place((1.0, 1.0)));
        // A label that would touch the one before it is left out.
        let mut free_below = f64::MAX;
        for tick in &self.y.ticks {
            let (_, y) = place((0.0, tick.at));
            path(svg, GRID, [(left, y), (right, y)]);
            if y <= free_below {
                text(svg, (left - 6.0, y + 4.0), r#"text-anchor="end""#, &tick.label);
                free_below = y - 13.0;
            }
        }
        let room = |label: &String| (label.chars().count() as f64 + 1.0) * CHARACTER;
        let widest = self.x.ticks.iter().map(|tick| room(&tick.label)).fold(0.0, f64::max);
        let gaps = self.x.ticks.array_windows().map(|[one, next]| next.at - one.at);
        let every =
            (widest / (gaps.fold(1.0, f64::min).max(0.01) * (right - left))).ceil() as usize;
        // Thinning from the middle keeps a scale that has 0 there even on both sides.
        let every = every.max(1);
        for tick in self.x.ticks.iter().skip(self.x.ticks.len() / 2 % every).step_by(every) {
            let (x, _) = place((tick.at, 0.0));
            path(svg, GRID, [(x, top), (x, bottom + 4.0)]);
            let x = x.min(right + 2.0 * MARGIN - room(&tick.label) / 2.0);
            text(svg, (x, bottom + LINE), CENTRED, &tick.label);
        }
        text(svg, (left.midpoint(right), bottom + 2.0 * LINE), CENTRED, &self.x.label);
        let upright = format!(r#"{CENTRED} transform="rotate(-90)""#);
        text(svg, (-top.midpoint(bottom), MARGIN + 10.0), &upright, &self.y.label);
    }

    fn plot(&self, svg: &mut String, place: &impl Fn((f64, f64)) -> (f64, f64)) {
        for Series { role, points, .. } in &self.series {
            if let (true, Some(first), Some(last)) =
                (role.is_filled(), points.first(), points.last())
            {
                let outline = points.iter().copied().chain([(last.0, 0.0), (first.0, 0.0)]);
                write!(svg, r#"<polygon {} fill-opacity="0.45" points=""#, colour(*role)).ok();
                coordinates(svg, outline.map(place));
            }
            path(svg, &stroke(*role), points.iter().copied().map(place));
        }
        for mark in &self.marks {
            path(svg, MARK, [(mark.at, 0.0), (mark.at, 1.0)].map(place));
        }
        let mut taken: Vec<(f64, f64)> = Vec::new();
        for (words, at) in &self.notes {
            let (x, y) = place(*at);
            let room = words.chars().count() as f64 * CHARACTER + 4.0;
            if taken.iter().all(|other| (other.0 - x).abs() > room || (other.1 - y).abs() > 13.0) {
                let attributes = r#"class="note" text-anchor="middle" font-weight="bold""#;
                text(svg, (x, y + 14.0), attributes, words);
                taken.push((x, y));
            }
        }
    }
}

const MARK: &str = r##"class="mark" color="#009e73" stroke-dasharray="5 3""##;

fn colour(role: Role) -> String {
    let (class, colour) = match role {
        Role::Seen => ("seen".to_owned(), "#e69f00"),
        Role::Positive => ("positive".to_owned(), "#d55e00"),
        Role::Negative => ("negative".to_owned(), "#cc79a7"),
        Role::Expected => ("expected".to_owned(), "#0072b2"),
        Role::Current => ("current".to_owned(), "#555555"),
        Role::Ground => ("ground".to_owned(), "#56b4e9"),
        Role::Lane(index) => (format!("lane-{}", index % LANES.len()), LANES[index % LANES.len()]),
    };
    format!(r#"class="{class}" color="{colour}""#)
}

fn stroke(role: Role) -> String {
    let (width, dashes) = match role {
        Role::Expected => (2.0, "2 4"),
        // Once the colours run out, dashes tell the lanes apart.
        Role::Lane(index) if index >= LANES.len() => (2.5, "9 4"),
        Role::Seen | Role::Lane(_) => (2.5, "none"),
        _ => (1.2, "none"),
    };
    format!(r#"{} stroke-width="{width}" stroke-dasharray="{dashes}""#, colour(role))
}

fn path(svg: &mut String, attributes: &str, points: impl IntoIterator<Item = (f64, f64)>) {
    write!(svg, r#"<polyline {attributes} fill="none" stroke="currentColor" points=""#).ok();
    coordinates(svg, points);
}

/// Ends an element with its points. Whole tenths are far quicker to write than fractions.
fn coordinates(svg: &mut String, points: impl IntoIterator<Item = (f64, f64)>) {
    for (x, y) in points {
        let [x, y] = [x, y].map(|at| (at * 10.0).round() as u32);
        write!(svg, "{}.{},{}.{} ", x / 10, x % 10, y / 10, y % 10).ok();
    }
    svg.push_str("\"/>\n");
}

fn text(svg: &mut String, (x, y): (f64, f64), attributes: &str, words: &str) {
    let (x, y) = (x.round() as i32, y.round() as i32);
    writeln!(svg, r#"<text x="{x}" y="{y}" {attributes}>{}</text>"#, escaped(words)).ok();
}

/// Somebody's text, such as the command of a program, made safe to stand in an element.
fn escaped(words: &str) -> String {
    crate::prose::printable(words).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// `words` in lines of no more than about `width` characters.
fn wrapped(words: &str, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split_whitespace() {
        match lines.last_mut().filter(|line| ((line.len() + word.len()) as f64) < width) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
