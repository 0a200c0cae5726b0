//! What a command says about one round, whether it was typed or came from a file.

use countdown_explorer::game::Round;
use serde::Serialize;

use super::Status;
use super::options::Format;
use super::output::Output;

/// A row of CSV.
pub trait Cells: IntoIterator<Item: AsRef<str>> {}

impl<T: IntoIterator<Item: AsRef<str>>> Cells for T {}

pub trait Report {
    /// The CSV columns that follow the tiles and the target.
    const COLUMNS: &[&str];

    fn round(&self) -> &Round;

    fn is_exact(&self) -> bool;

    /// How a file's summary counts it.
    fn kind(&self) -> &'static str;

    /// In full, for a round that was typed.
    fn text(&self, out: &mut Output);

    /// In one line, for a row of a file.
    fn brief(&self) -> String;

    /// A struct of the JSON fields that follow the tiles and the target.
    fn fields(&self) -> impl Serialize;

    /// One or more rows of [`Self::COLUMNS`].
    fn rows(&self) -> impl Iterator<Item = impl Cells>;

    /// Its whole JSON object.
    fn with_round(&self) -> impl Serialize {
        WithRound { round: self.round(), fields: self.fields() }
    }

    /// Prints it as the whole output.
    fn print(&self, format: Format, out: &mut Output) -> Status {
        let (round, ink) = (self.round(), out.ink());
        match format {
            Format::Text => {
                writeln!(out, "{}", ink.bold(round));
                self.text(out);
            }
            Format::Json => out.json_line(&self.with_round()),
            Format::Csv => {
                out.csv(["tiles", "target"].iter().chain(Self::COLUMNS));
                for row in self.rows() {
                    out.our_cell(&round.tiles.to_string());
                    out.our_cell(&round.target.to_string());
                    out.csv(row);
                }
            }
        }
        Status::exact_if(self.is_exact())
    }
}

#[derive(Serialize)]
struct WithRound<'a, F> {
    #[serde(flatten)]
    round: &'a Round,
    #[serde(flatten)]
    fields: F,
}
