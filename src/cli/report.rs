//! What `solve` and `check` say about one round, whether it was typed or came from a file.

use countdown_explorer::game::Round;

use super::Status;
use super::options::Format;
use super::output::{Object, Page};

pub trait Report {
    /// The CSV columns that follow the tiles and the target.
    const COLUMNS: &[&str];

    fn round(&self) -> &Round;

    fn is_exact(&self) -> bool;

    /// How a file's summary counts it.
    fn kind(&self) -> &'static str;

    /// In full, for a round that was typed.
    fn text(&self, page: &mut Page);

    /// In one line, for a row of a file.
    fn brief(&self) -> String;

    /// The fields that follow the tiles and the target.
    fn json(&self, json: &mut Object<'_>);

    /// One or more rows of [`Self::COLUMNS`].
    fn rows(&self) -> Vec<Vec<String>>;

    /// Prints it as the whole output.
    fn print(&self, format: Format, page: &mut Page) -> Status {
        let (round, ink) = (self.round(), page.ink());
        match format {
            Format::Text => {
                writeln!(page, "{}", ink.bold(round));
                self.text(page);
            }
            Format::Json => page.json(|json| self.json(json.round(round))),
            Format::Csv => {
                page.csv(["tiles", "target"].iter().chain(Self::COLUMNS));
                for row in self.rows() {
                    page.csv(
                        [round.tiles.to_string(), round.target.to_string()].iter().chain(&row),
                    );
                }
            }
        }
        Status::exact_if(self.is_exact())
    }
}
