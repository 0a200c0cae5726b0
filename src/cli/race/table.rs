//! A small table of figures, as text.

use crate::cli::output::Page;

/// The first column is set to the left, and the others to the right.
pub fn table<const N: usize>(page: &mut Page, headings: [&str; N], rows: &[[String; N]]) {
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].len()).fold(headings[column].len(), usize::max)
    });
    let line = |cells: [&str; N]| {
        let mut line = format!("{:<1$}", cells[0], widths[0]);
        for (cell, width) in cells.iter().zip(widths).skip(1) {
            line += &format!("   {cell:>width$}");
        }
        line
    };
    let ink = page.ink();
    writeln!(page, "{}", ink.bold(line(headings)));
    for row in rows {
        writeln!(page, "{}", line(row.each_ref().map(String::as_str)));
    }
}
