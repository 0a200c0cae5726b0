//! Rounds that are set beforehand, which is how a game is passed on to a friend.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::Settings;
use super::contest::Played;
use crate::game::{EntryError, Round, Seed, Tiles, TilesError, read_number};

/// One round of a [`Lineup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fixture {
    /// `None` for the seed that comes next.
    pub seed: Option<Seed>,
    /// `None` for the round that the seed deals.
    pub round: Option<Round>,
}

/// The rounds of a game, set beforehand so that two people can play the same ones.
///
/// It reads and prints as parts with `/` between them. A part is a number of rounds to be dealt,
/// which gives nothing away, or one round's tiles and target. Each round takes the next seed,
/// unless `@` gives its part another to start from.
///
/// ```
/// use countdown_explorer::play::Lineup;
///
/// let lineup: Lineup = "2/3,6,25,50,75,100=952/1@4480".parse()?;
/// assert_eq!(lineup.rounds(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup(pub(super) Arc<[Fixture]>);

/// Why some text is not a [`Lineup`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineupError {
    /// A part is neither a count nor a round.
    #[error("give a number of rounds, such as 3, or rounds such as 2,3,4=24/3,6,25,50,75,100=952")]
    NotAPart,
    /// There are too many rounds.
    #[error("there can be 10,000 rounds at most")]
    TooMany,
    /// A tile, target or seed is not a number that it can be.
    #[error(transparent)]
    Number(#[from] EntryError),
    /// A round's tiles are not a set.
    #[error(transparent)]
    Tiles(#[from] TilesError),
}

impl Lineup {
    const MAX: usize = 10_000;

    /// How many rounds there are.
    pub fn rounds(&self) -> usize {
        self.0.len()
    }
}

impl FromStr for Lineup {
    type Err = LineupError;

    fn from_str(text: &str) -> Result<Self, LineupError> {
        let mut fixtures = Vec::new();
        for part in text.split('/') {
            let (part, seed) = match part.split_once('@') {
                Some((part, seed)) => (part, Some(Seed(read_number(seed)?))),
                None => (part, None),
            };
            let (round, count) = match part.split_once('=') {
                Some((tiles, target)) => (Some(read_round(tiles, target)?), 1),
                None => (None, part.trim().parse().unwrap_or(0)),
            };
            if count == 0 {
                return Err(LineupError::NotAPart);
            } else if count > (Self::MAX - fixtures.len()) as u64 {
                return Err(LineupError::TooMany);
            }
            fixtures.push(Fixture { seed, round });
            fixtures.extend((1..count).map(|_| Fixture { seed: None, round: None }));
        }
        Ok(Self(fixtures.into()))
    }
}

/// Here a comma always parts two tiles, so that `1,100` has one reading.
fn read_round(tiles: &str, target: &str) -> Result<Round, LineupError> {
    let words = tiles.split([',', ' ']).filter(|word| !word.is_empty());
    let tiles = words.map(read_number).collect::<Result<Vec<_>, _>>()?;
    Ok(Round { tiles: Tiles::new(&tiles)?, target: target.parse()? })
}

impl fmt::Display for Lineup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_same_part = |one: &Fixture, next: &Fixture| {
            one.round.is_none() && next.round.is_none() && next.seed.is_none()
        };
        for (nth, part) in self.0.chunk_by(is_same_part).enumerate() {
            if nth > 0 {
                f.write_str("/")?;
            }
            match part[0].round {
                Some(Round { tiles, target }) => {
                    write!(f, "{}={target}", tiles.to_string().replace(' ', ","))?
                }
                None => write!(f, "{}", part.len())?,
            }
            if let Some(seed) = part[0].seed {
                write!(f, "@{seed}")?;
            }
        }
        Ok(())
    }
}

/// What a friend needs in order to play the same rounds, against the same opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The seed for [`Game::new`](super::Game::new).
    pub seed: Seed,
    /// The terms of the last round that was played, with all the rounds set.
    pub settings: Settings,
}

impl Invitation {
    pub(super) fn to(played: &[Played]) -> Option<Self> {
        let (seed, terms) = (played.first()?.seed, &played.last()?.settings);
        let mut next = seed;
        let fixtures = played.iter().map(|played| {
            let is_next = std::mem::replace(&mut next, played.seed.plus(1)) == played.seed;
            // A round is spelt out only if its seed would deal another.
            let is_dealt = terms.deal(played.seed) == Ok(played.round);
            Fixture {
                seed: (!is_next).then_some(played.seed),
                round: (!is_dealt).then_some(played.round),
            }
        });
        Some(Self {
            seed,
            settings: Settings { rounds: Some(Lineup(fixtures.collect())), ..terms.clone() },
        })
    }
}
