//! The parameters that several views take, read from an address and written back to one.

use std::ops::RangeInclusive;

use countdown_explorer::explore::Setup;
use countdown_explorer::game::{
    Dealer, Entry, LargeCount, Op, Round, Rules, Seed, Tiles, read_number,
};
use countdown_explorer::prose::grouped;
use countdown_explorer::search::{Goal, Mix};

use crate::address::{Address, Problem};
use crate::browser::random_seed;

pub const MIX: &[&str] = &["lengths", "symbols"];
pub const HOUSE_RULES: &[&str] = &["use-all", "require", "fractions", "without", "at-most"];

impl Address {
    pub fn number(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Problem> {
        let (least, most) = (range.start(), grouped(*range.end()));
        self.get_with(name, |text| {
            let number = read_number(text).ok().filter(|number| range.contains(number));
            number.ok_or_else(|| format!("it must be a whole number from {least} to {most}"))
        })
    }

    pub fn seed(&self) -> Result<Option<Seed>, Problem> {
        Ok(self.get_with("seed", read_number)?.map(Seed))
    }

    pub fn seed_or_random(&self) -> Result<Seed, Problem> {
        Ok(self.seed()?.unwrap_or_else(random_seed))
    }

    pub fn large(&self) -> Result<LargeCount, Problem> {
        Ok(self.get("large")?.unwrap_or_default())
    }

    /// The tiles, if there are any, with their target if it is given.
    pub fn entry(&self) -> Result<Option<Entry>, Problem> {
        match (self.get("tiles")?, self.get("target")?) {
            (Some(tiles), target) => Ok(Some(Entry { tiles, target })),
            (None, None) => Ok(None),
            (None, Some(_)) => {
                Err(Problem::with("target", "it has no tiles: add them, or drop it"))
            }
        }
    }

    /// The round, with whatever the address leaves out dealt as the command line would deal it.
    pub fn round_or_dealt(&self, seed: Seed) -> Result<Round, Problem> {
        let (mut dealer, large) = (Dealer::new(seed), self.large()?);
        Ok(match self.entry()? {
            Some(entry) => dealer.complete(entry),
            None => dealer.round(large),
        })
    }

    pub fn with_tiles(self, tiles: &Tiles) -> Self {
        self.with("tiles", tiles.to_string().replace(' ', ","))
    }

    pub fn with_round(self, round: Round) -> Self {
        self.with_tiles(&round.tiles).with("target", round.target)
    }

    pub fn mix(&self) -> Result<Mix, Problem> {
        Ok(Mix {
            lengths: self.get("lengths")?.unwrap_or(Mix::USUAL.lengths),
            symbols: self.get("symbols")?.unwrap_or(Mix::USUAL.symbols),
        })
    }

    pub fn with_mix(self, mix: Mix) -> Self {
        let address = self.with_unusual("lengths", mix.lengths, Mix::USUAL.lengths);
        address.with_unusual("symbols", mix.symbols, Mix::USUAL.symbols)
    }

    pub fn setup(&self) -> Result<Setup, Problem> {
        let usual = Setup::default();
        let read_hits =
            |text: &str| Goal::read_hits(text).ok_or("it must be all, or a number from 1");
        Ok(Setup {
            goal: Goal::of(
                self.get_with("hits", read_hits)?,
                self.number("attempts", 1..=u64::MAX)?,
            ),
            pace: self.get("pace")?.unwrap_or(usual.pace),
            sample: self.number("sample", 0..=u64::MAX)?.unwrap_or(usual.sample),
            is_muted: self.is_on("mute")?,
            mix: self.mix()?,
            strategy: self.get("strategy")?.unwrap_or(usual.strategy),
        })
    }

    pub fn with_setup(mut self, setup: Setup) -> Self {
        let usual = Setup::default();
        if setup.goal != usual.goal {
            self.set("hits", setup.goal.hits.map(Goal::write_hits));
            self.set("attempts", setup.goal.attempts);
        }
        self.with_unusual("pace", setup.pace, usual.pace)
            .with_unusual("sample", setup.sample, usual.sample)
            .with_unusual("strategy", setup.strategy, usual.strategy)
            .with_mix(setup.mix)
            .with_switch("mute", setup.is_muted)
    }

    pub fn rules(&self) -> Result<Rules, Problem> {
        Ok(Rules {
            use_all: self.is_on("use-all")?,
            require: self.list("require", read_number)?,
            fractions: self.is_on("fractions")?,
            without: self.list("without", str::parse::<Op>)?,
            at_most: self.number("at-most", 1..=Tiles::MAX as u64)?.map(|most| most as usize),
        })
    }

    /// Takes the house rules of `other`, as they were typed.
    pub fn with_rules_of(mut self, other: &Self) -> Self {
        for rule in HOUSE_RULES {
            self.set(rule, other.text(rule));
        }
        self
    }
}
