//! Turning the weights of attempts into chances.

use super::chance::Chance;
use crate::game::Tiles;
use crate::search::mix::Mix;
use crate::search::space::Space;

/// A number of equally likely draws. A draw is a length, an order of all six tiles and five
/// symbols, of which a short attempt uses only the first.
pub(in crate::search) type Weight = u128;

/// A length that a mix draws.
#[derive(Clone, Copy)]
pub(super) struct Length {
    pub tiles: usize,
    /// What a weight in the [`Space`] is multiplied by, to make a [`Weight`].
    pub factor: Weight,
}

/// What a mix makes attempts weigh.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Scale(Mix);

impl Scale {
    pub fn of(mix: Mix) -> Self {
        Self(mix.in_lowest_terms())
    }

    pub(super) fn space(self, tiles: Tiles) -> Space {
        Space::of(tiles, self.0.symbols)
    }

    pub(super) fn lengths(self) -> impl Iterator<Item = Length> {
        let weighted = Mix::LENGTHS.into_iter().zip(self.0.lengths.get());
        weighted.filter(|&(_, weight)| weight > 0).map(move |(tiles, weight)| {
            let unused = Tiles::USUAL - tiles;
            Length { tiles, factor: Weight::from(weight) * self.draws(unused, unused) }
        })
    }

    /// The weight of every draw.
    pub(super) fn whole(self) -> Weight {
        Weight::from(self.0.lengths.total()) * self.draws(Tiles::USUAL, Tiles::USUAL - 1)
    }

    /// The ways in which so many tiles and symbols can fall.
    fn draws(self, tiles: usize, symbols: usize) -> Weight {
        let orders: Weight = (1..=tiles as Weight).product();
        orders * Weight::from(self.0.symbols.total()).pow(symbols as u32)
    }

    pub fn chance(self, weight: Weight) -> Chance {
        Chance(weight as f64 / self.whole() as f64)
    }
}
