//! Running the stages, from a path to rows.

use std::io;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use encoding_rs::Encoding;
use rayon::prelude::*;

use super::columns::Wanted;
use super::records::Records;
use super::rounds::{Layout, Row};
use super::shape;
use super::text::Text;
use crate::cli::status::remark;

/// So few rows are done before threads could be started.
pub const FEW_ROWS: usize = 16;

/// A file, and what is wanted of its rows.
pub struct Source {
    /// `-` is standard input.
    pub path: PathBuf,
    pub encoding: Option<&'static Encoding>,
    pub wanted: Wanted,
}

impl Source {
    /// Gives all the rows to `take`, as many at a time as have arrived.
    pub fn read(
        self,
        mut take: impl FnMut(&Layout, &[Row<'_>]) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let path = Some(&*self.path).filter(|path| path.as_os_str() != "-");
        let name = path.map_or("standard input".into(), |path| path.to_string_lossy());
        let unreadable = || format!("cannot read {name}");
        let no_rounds = || format!("there are no rounds in {name}");

        let mut text = Text::open(path, self.encoding).with_context(unreadable)?;
        let (shape, titles) = shape::read(&mut text, &self.wanted).with_context(unreadable)?;
        let mut records = Records::new(text, shape);
        let mut batch = records.batch().with_context(unreadable)?;
        let first = batch.first().with_context(no_rounds)?;
        let layout = Layout::of(first, shape, self.wanted)
            .with_context(|| format!("{}, line {}", unreadable(), first.line))?;
        for line in titles {
            remark(format_args!("note: line {line} was taken for a title"));
        }
        let mut has_rows = false;
        while !batch.is_empty() {
            let rows: Vec<_> = match batch.len() {
                ..=FEW_ROWS => batch.iter().filter_map(|record| layout.row(record)).collect(),
                _ => batch.par_iter().filter_map(|record| layout.row(record)).collect(),
            };
            if !rows.is_empty() {
                has_rows = true;
                take(&layout, &rows)?;
            }
            drop(rows);
            drop(batch);
            batch = records.batch().with_context(unreadable)?;
        }
        ensure!(has_rows, no_rounds());
        Ok(())
    }
}
