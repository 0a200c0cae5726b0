//! Reading the drawings of `glyphs.txt`, and tracing them with a pen.
//!
//! The file has blocks, parted by blank lines. A block's first line names its characters, and the
//! rest draw them side by side, five dots wide. Rows after the seventh hang below the line.

use std::collections::BTreeSet;

/// The distance between two dots, in the font's units.
pub const DOT: i16 = 100;
/// A character's width in dots, with the gap that follows it.
pub const CELL: i16 = 6;
/// The height of a capital, in dots.
pub const CAPITAL: i16 = 7;

/// A place across and up from the start of a character's baseline.
pub type Point = (i16, i16);

/// The pen is an octagon, so that slanting strokes are as thick as upright ones. Clockwise.
const NIB: [Point; 8] =
    [(34, 56), (56, 34), (56, -34), (34, -56), (-34, -56), (-56, -34), (-56, 34), (-34, 56)];
const DIRECTIONS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

pub struct Drawing {
    pub character: char,
    dots: BTreeSet<Point>,
}

impl Drawing {
    pub fn blank(character: char) -> Self {
        Self { character, dots: BTreeSet::new() }
    }

    pub fn read_all(text: &str) -> Vec<Self> {
        let mut all = Vec::new();
        for block in text.replace('\r', "").split("\n\n") {
            let (names, rows) = block.split_once('\n').expect("a block has names, then rows");
            let mut drawings: Vec<_> = names.replace(' ', "").chars().map(Self::blank).collect();
            for (down, row) in (1..).zip(rows.lines()) {
                for (drawing, marks) in drawings.iter_mut().zip(row.split(' ')) {
                    let inked = (0..).zip(marks.chars()).filter(|&(_, mark)| mark == '#');
                    drawing.dots.extend(inked.map(|(across, _)| (across, CAPITAL - down)));
                }
            }
            all.append(&mut drawings);
        }
        all
    }

    /// The outline of each longest straight run of dots, and of each dot that stands alone.
    pub fn strokes(&self) -> Vec<[Point; 8]> {
        let mut strokes = Vec::new();
        for &start in &self.dots {
            let mut is_alone = true;
            for (across, up) in DIRECTIONS {
                if self.joins(start, (-across, -up)) {
                    is_alone = false;
                    continue;
                }
                let mut end = start;
                while self.joins(end, (across, up)) {
                    end = (end.0 + across, end.1 + up);
                }
                if end != start {
                    is_alone = false;
                    strokes.push(stroke(start, end));
                }
            }
            if is_alone {
                strokes.push(stroke(start, start));
            }
        }
        strokes
    }

    /// Whether the pen goes from a dot to its neighbour. It does not cut a corner that is drawn,
    /// unless the slant carries on.
    fn joins(&self, (x, y): Point, (across, up): Point) -> bool {
        let has = |right: i16, above: i16| self.dots.contains(&(x + right, y + above));
        let is_corner = across != 0 && up != 0 && has(across, 0) != has(0, up);
        let is_clear = |from: i16| {
            let (x, y) = (from * across, from * up);
            has(x, y) && has(x + across, y + up) && !has(x + across, y) && !has(x, y + up)
        };
        has(across, up) && (!is_corner || is_clear(-1) || is_clear(1))
    }
}

/// What the nib covers between two dots: its leading corners at the end, the rest at the start.
fn stroke(start: Point, end: Point) -> [Point; 8] {
    NIB.map(|(x, y)| {
        let leads = x * (end.0 - start.0) + y * (end.1 - start.1) > 0;
        let (across, up) = if leads { end } else { start };
        (across * DOT + DOT + x, up * DOT + DOT / 2 + y)
    })
}
