//! Telling a file's shape from its first lines.

use std::collections::VecDeque;
use std::io;

use super::Job;
use super::columns::Columns;
use super::json::{Fields, Items};
use super::records::{Body, Cut, Records};
use super::row::typed;
use super::source::{Line, SEPARATORS, Source};
use super::table::{Cutter, Header};

/// How many lines may stand above a header.
const TITLE_LINES: usize = 20;

pub enum Shape {
    /// A round to a line, as people type them.
    Lines,
    Table(Header),
    /// Objects. The names are those of the first.
    Json(Vec<String>),
}

impl Records {
    pub fn of(source: Source, job: &Job) -> anyhow::Result<(Shape, Self)> {
        let mut records =
            Self { source, cut: Cut::Lines, waiting: VecDeque::new(), titles: Vec::new() };
        let start = records.source.bytes()?.trim_ascii_start();
        let second = start.get(1..).unwrap_or_default();
        let shape = match (start.first(), second.trim_ascii_start().first()) {
            (Some(b'['), None | Some(b'{' | b']')) => records.json(Cut::Items(Items::default()))?,
            (Some(b'{'), _) if second.starts_with(b"\n") || second.starts_with(b"\r") => {
                records.json(Cut::Items(Items::default()))?
            }
            _ => records.lines_or_table(job)?,
        };
        Ok((shape, records))
    }

    fn json(&mut self, cut: Cut) -> io::Result<Shape> {
        self.cut = cut;
        let mut names = Vec::new();
        while names.is_empty()
            && self.waiting.len() < TITLE_LINES
            && let Some(record) = self.read()?
        {
            if let Body::Text(text) = &record.body {
                names.extend(
                    Fields::read(text).into_iter().flat_map(|it| it.0).map(|it| it.0.into_owned()),
                );
            }
            self.waiting.push_back(record);
        }
        Ok(Shape::Json(names))
    }

    /// An object, a usable header or two rounds settle it. One round might be a date above a header.
    fn lines_or_table(&mut self, job: &Job) -> anyhow::Result<Shape> {
        let (mut above, mut rounds) = (Vec::<Line>::new(), Vec::new());
        let mut cutters = None;
        // A title such as "Numbers" looks like a poor header, until a good one follows.
        let mut refusal = None;
        while above.len() <= TITLE_LINES
            && (rounds.is_empty() || rounds.len() < 2 && self.source.has_row(b"\r\n"))
            && let Some(line) = self.next_line()?
        {
            let text = self.source.decode(line.number, line.bytes.clone());
            if refusal.is_none() && rounds.is_empty() && text.trim_start().starts_with('{') {
                above.push(line);
                self.source.put_back(above);
                return Ok(self.json(Cut::Lines)?);
            } else if typed(&text, job).is_ok() {
                rounds.push(line.number);
                above.push(line);
                continue;
            }
            let cutters = cutters.get_or_insert_with(|| Vec::from(SEPARATORS.map(Cutter::new)));
            match self
                .header_in(&line, cutters)
                .map(|(at, cells)| (at, cells.len(), Header::of(&cells, job)))
            {
                Some((at, width, Ok(header))) => {
                    self.titles.extend(above.iter().map(|line| line.number));
                    // A header of one name shows no separator, and its cells may hold any of them.
                    let cutter = if width == 1 { Cutter::new(0) } else { cutters.swap_remove(at) };
                    self.cut = Cut::Cells(Box::new(cutter));
                    return Ok(Shape::Table(header));
                }
                Some((.., Err(cause))) if rounds.is_empty() => {
                    refusal = Some(cause.context(format!("in the header, line {}", line.number)));
                }
                _ => {}
            }
            above.push(line);
        }
        let is_title = |line: &mut Line| {
            rounds.first().is_some_and(|&first| line.number < first) && is_wordy(&line.bytes)
        };
        self.titles.extend(above.extract_if(.., is_title).map(|line| line.number));
        self.source.put_back(above);
        refusal.map_or(Ok(Shape::Lines), Err)
    }

    /// The cutter that finds the most names in `line`, if it is a header, and those names.
    fn header_in(&mut self, line: &Line, cutters: &mut [Cutter]) -> Option<(usize, Vec<String>)> {
        let mut best: Option<(usize, Vec<String>)> = None;
        for (at, cutter) in cutters.iter_mut().enumerate() {
            if let Ok(cells) = cutter.cut_line(line, &mut self.source)
                && Columns::is_header(&Vec::from_iter(cells.iter().map(String::as_str)))
                && best.as_ref().is_none_or(|(_, best)| cells.len() > best.len())
            {
                best = Some((at, cells));
            }
        }
        best
    }
}

/// Whether a line above plain rounds is a title, such as `25 March 2024`, and not a mistyped round.
fn is_wordy(line: &[u8]) -> bool {
    let numbers =
        line.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    numbers == 0
        || numbers <= 3 && line.windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic))
}
