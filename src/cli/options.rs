//! Arguments that several commands take.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser, ValueParser, ValueParserFactory};
use clap::{ArgMatches, Args};
use countdown_explorer::app::{Link, read_count};
use countdown_explorer::game::{
    BackwardTargets, Entry, EntryError, Round, Rules, Seed, Target, Targets, Tiles,
};

use super::file::FileArgs;
use super::flags::{Flags, or_random, unusable};

// The arguments that `solve` and `check` share.
#[derive(Args)]
pub struct QuestionArgs {
    #[command(flatten)]
    pub round: RoundArgs,
    #[command(flatten)]
    pub file: FileArgs,
    #[command(flatten)]
    pub format: FormatArg,
    #[command(flatten)]
    pub threads: ThreadsArg,
    #[command(flatten)]
    pub rules: Flags<Rules>,
}

#[derive(Args)]
pub struct RoundArgs {
    /// The tiles and the target, such as 100 2 5 9 8 4 710
    #[arg(value_name = "ROUND", allow_negative_numbers = true)]
    pub words: Vec<String>,
    /// The target, if it is not the only number above 100
    #[arg(short, long, allow_negative_numbers = true)]
    pub target: Option<Target>,
}

impl RoundArgs {
    pub fn text(&self) -> String {
        let words = self.words.join(" ");
        self.target.map_or_else(|| words.clone(), |target| format!("-t {target} {words}"))
    }

    /// What was typed, if anything was.
    pub fn entry(&self) -> anyhow::Result<Option<Entry>> {
        if let [word] = &self.words[..]
            && word.parse::<Entry>().is_err()
        {
            refuse_a_path(word)?;
        }
        self.is_given().then(|| self.text().parse().map_err(advised)).transpose()
    }

    /// What was typed, where the tiles may be any number and need no target.
    pub fn tiles(&self) -> anyhow::Result<Entry> {
        Entry::of_tiles(&self.text()).map_err(advised)
    }

    /// The tiles and the target, for a file whose rows may have either of their own.
    pub fn parts(&self) -> anyhow::Result<(Option<Tiles>, Option<Target>)> {
        if self.words.is_empty() {
            return Ok((None, self.target));
        }
        let entry = self.text().parse().or_else(|_| self.tiles())?;
        Ok((Some(entry.tiles), entry.target))
    }

    /// A command's settings with as much of a round as was typed, and with a seed.
    pub fn added_to(&self, mut link: Link) -> anyhow::Result<(Link, Seed)> {
        let entry = if self.words.is_empty() { None } else { self.entry()? };
        if let Some(entry) = entry {
            // The comma makes even one tile a list, where `play` would take it for a count.
            link.push("tiles", format!("{},", entry.tiles));
        }
        link.set("target", entry.map_or(self.target, |entry| entry.target));
        let seed = or_random(link.seed().map_err(unusable)?)?;
        Ok((link.with("seed", seed), seed))
    }

    pub fn is_given(&self) -> bool {
        !self.words.is_empty() || self.target.is_some()
    }

    pub fn round(&self) -> anyhow::Result<Round> {
        let entry = self.entry()?.context(
            "there is no round: give one, such as 100 2 5 9 8 4 710, or pipe some to --file -",
        )?;
        entry.round().map_err(advised)
    }

    /// A first word that is no part of a round, and so was probably meant as a command.
    pub fn stray_word(&self) -> Option<&str> {
        let word = self.words.first().filter(|word| word.chars().all(char::is_alphabetic))?;
        matches!(word.parse::<Entry>(), Err(EntryError::NotANumber(_))).then_some(word)
    }
}

/// Refuses a file's name that was given without `--file`.
pub fn refuse_a_path(word: &str) -> anyhow::Result<()> {
    ensure!(!Path::new(word).is_file(), "{word} is a file: give it to solve or check after --file");
    Ok(())
}

/// The cause, and what to do about it in a shell.
fn advised(error: EntryError) -> anyhow::Error {
    let advice = match error {
        EntryError::Unmarked => "mark the target with -t",
        EntryError::NoTarget => "add one, or mark the target with -t",
        EntryError::NotOneTarget => "mark the target with -t, once",
        EntryError::LoneSign(_) => {
            "a shell takes the > of -> or => as a redirect, so mark the target with -t"
        }
        _ => return anyhow!(error.with_hint()),
    };
    anyhow!("{error}: {advice}")
}

#[derive(Args)]
pub struct TargetsArgs {
    /// The first target [default: 100, or 1 if --to is below that]
    #[arg(long, value_name = "TARGET", allow_negative_numbers = true)]
    from: Option<Target>,
    /// The last target [default: 999]
    #[arg(long, value_name = "TARGET", allow_negative_numbers = true)]
    to: Option<Target>,
}

impl TargetsArgs {
    /// With neither end given, they are those around the target that is `picked` out.
    pub fn targets(&self, picked: Option<Target>) -> Result<Targets, BackwardTargets> {
        match (self.from, self.to, picked) {
            (None, None, Some(target)) => Ok(Targets::around(target)),
            _ => Targets::USUAL.with_ends(self.from, self.to),
        }
    }
}

#[derive(Args)]
pub struct ThreadsArg {
    /// How many threads do long work [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count::<1, 256>, allow_negative_numbers = true)]
    threads: Option<u64>,
}

impl ThreadsArg {
    /// Left alone, `rayon` starts its pool only when there is long work for it.
    pub fn apply(&self) -> anyhow::Result<()> {
        let Some(threads) = self.threads else { return Ok(()) };
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads as usize).use_current_thread();
        pool.build_global().context("cannot start the threads: ask for fewer")
    }
}

/// What a command prints. `--format excel` is [`Format::Csv`]: only the output knows the difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

impl Format {
    pub const NAMES: [&str; 4] = ["text", "json", "csv", "excel"];
}

impl ValueParserFactory for Format {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        let names = PossibleValuesParser::new(Self::NAMES);
        ValueParser::new(names.map(|name| match &*name {
            "text" => Self::Text,
            "json" => Self::Json,
            _ => Self::Csv,
        }))
    }
}

/// Whether the command that is run was given `--format excel`.
pub fn is_for_excel(matches: &ArgMatches) -> bool {
    let command = matches.subcommand().map_or(matches, |(_, command)| command);
    let formats = command.try_get_raw("format").ok().flatten();
    formats.is_some_and(|mut formats| formats.any(|format| format == "excel"))
}

#[derive(Args)]
pub struct FormatArg {
    /// Text for people, JSON Lines or CSV for programs, or CSV as Excel wants it
    #[arg(long, default_value = "text")]
    pub format: Format,
}

/// Reads a whole number from `LEAST` to `MOST`.
pub fn count<const LEAST: u64, const MOST: u64>(text: &str) -> anyhow::Result<u64> {
    read_count(text, LEAST..=MOST).map_err(|cause| anyhow!(cause))
}
