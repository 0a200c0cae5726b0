//! Stage 2: telling a file's shape from its first lines, and passing over its titles.

use anyhow::bail;

use super::columns::{Columns, Wanted};
use super::json;
use super::text::{Lookahead, Text, is_blank};
use super::title::Line;

/// How many lines may stand above a header.
const TITLE_LINES: usize = 20;

#[derive(Clone, Copy)]
pub enum Shape {
    /// A round to a line, as people type them.
    Lines,
    /// A header and rows, with this separator if there are several columns.
    Table(Option<u8>),
    JsonLines,
    /// In an array or not, and over any number of lines.
    JsonObjects,
}

impl Shape {
    pub fn separator(self) -> Option<u8> {
        if let Self::Table(separator) = self { separator } else { None }
    }

    pub fn is_json(self) -> bool {
        matches!(self, Self::JsonLines | Self::JsonObjects)
    }
}

/// The shape, and the numbers of the title lines. It leaves `text` at the header or first row.
pub fn read(text: &mut Text, wanted: &Wanted) -> anyhow::Result<(Shape, Vec<u64>)> {
    let mut lines = Vec::new();
    let (shape, start) = loop {
        match find(text.ahead(), wanted, &mut lines) {
            Some(found) => break found,
            None => text.wait()?,
        }
    };
    let first = &text.ahead().bytes[..text.ahead().line_end().unwrap_or(0).min(64)];
    if matches!(first, [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..]) {
        bail!("it is a workbook or an archive: save the sheet as CSV");
    } else if first.contains(&0) && !matches!(shape, Shape::JsonObjects) {
        bail!("it is not text: save it as CSV in UTF-8, or for UTF-16 give --encoding utf-16");
    }
    let (mut titles, mut passed) = (Vec::new(), 0);
    for line in lines.iter().take_while(|line| line.start < start) {
        text.pass(line.start - passed);
        titles.push(text.line);
        passed = line.start;
    }
    text.pass(start - passed);
    Ok((shape, titles))
}

/// The shape, and where its header or first row starts. `lines` are those that it had to look at.
fn find(ahead: Lookahead<'_>, wanted: &Wanted, lines: &mut Vec<Line>) -> Option<(Shape, usize)> {
    lines.clear();
    let (mut next, mut first_row) = (0, None);
    while lines.len() <= TITLE_LINES && next <= ahead.bytes.len() {
        let (start, rest) = (next, ahead.after(next));
        if first_row.is_none() && json::starts(rest)? {
            let is_in_lines = json::is_in_lines(rest)?;
            return Some((if is_in_lines { Shape::JsonLines } else { Shape::JsonObjects }, start));
        }
        let bytes = &rest.bytes[..rest.line_end()?];
        next += bytes.len() + 1;
        if is_blank(bytes) {
            continue;
        }
        let line = Line::read(start, rest)?;
        let is_header = wanted.is_header(&line.names());
        if is_header && Columns::find(&line.names(), wanted).is_ok() {
            return Some((Shape::Table(line.separator), start));
        }
        let is_row = !is_header && !line.is_title(wanted.takes_bare_workings());
        let is_settled = is_row && !line.could_be_title();
        first_row = first_row.or(is_row.then_some(lines.len()));
        lines.push(line);
        if is_settled {
            break;
        }
    }
    // No header can be used. If there is one all the same, the next stages will say what it lacks.
    let (above, row) = (&lines[..first_row.unwrap_or(lines.len())], first_row.map(|at| &lines[at]));
    let headers = above.iter().filter(|line| wanted.is_header(&line.names()) || line.heads(row));
    Some(match headers.rev().max_by_key(|line| line.width) {
        Some(header) => (Shape::Table(header.separator), header.start),
        None => (Shape::Lines, row.map_or(0, |row| row.start)),
    })
}
