//! Picking the tiles.

use super::Refusal;
use crate::game::{Dealer, LARGE_TILES, LargeCount, SMALL_TILES, Tiles};

/// The two sorts of tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    /// 25, 50, 75 or 100.
    Large,
    /// 1 to 10.
    Small,
}

impl Size {
    /// The size of the tile at a place on the board.
    pub fn at(place: usize) -> Self {
        if place < LARGE_TILES.len() { Self::Large } else { Self::Small }
    }
}

/// The 24 tiles laid out, with the large ones in the first four places.
///
/// Face down they are shuffled. Face up they are in order, so turning them over gives nothing away.
#[derive(Clone, Debug)]
pub struct Board {
    shuffled: Vec<u64>,
    face_up: bool,
    /// Indices of `shuffled`, in the order picked.
    picked: Vec<usize>,
}

impl Board {
    /// How many places there are.
    pub const PLACES: usize = LARGE_TILES.len() + SMALL_TILES.len();

    pub(super) fn new(dealer: &mut Dealer, face_up: bool) -> Self {
        let shuffled = [&dealer.shuffled(LARGE_TILES)[..], &dealer.shuffled(SMALL_TILES)].concat();
        Self { shuffled, face_up, picked: Vec::new() }
    }

    /// Whether the tiles show their numbers.
    pub fn is_face_up(&self) -> bool {
        self.face_up
    }

    pub(super) fn turn_over(&mut self) {
        self.face_up = !self.face_up;
    }

    /// The index in `shuffled` of the tile that now lies at `place`.
    fn index(&self, place: usize) -> Option<usize> {
        let mut order = Vec::from_iter(0..Self::PLACES);
        if self.face_up {
            order.sort_by_key(|&index| self.shuffled[index]);
            order.sort_by_key(|&index| Size::at(index));
        }
        order.get(place).copied()
    }

    /// The number at `place`, if it can be seen.
    pub fn shown(&self, place: usize) -> Option<u64> {
        let index = self.index(place)?;
        (self.face_up || self.picked.contains(&index)).then(|| self.shuffled[index])
    }

    /// Whether the tile at `place` has been picked.
    pub fn is_picked(&self, place: usize) -> bool {
        self.index(place).is_some_and(|index| self.picked.contains(&index))
    }

    /// The tiles picked so far, in the order picked.
    pub fn picked(&self) -> impl Iterator<Item = u64> {
        self.picked.iter().map(|&index| self.shuffled[index])
    }

    /// Picks the tile at `place`. Face up, a picked tile is put back instead.
    pub(super) fn pick(&mut self, place: usize) -> Result<(), Refusal> {
        let index = self.index(place).ok_or(Refusal::NoSuchPlace)?;
        if !self.picked.contains(&index) {
            self.picked.push(index);
        } else if self.face_up {
            self.picked.retain(|&other| other != index);
        } else {
            return Err(Refusal::AlreadyPicked);
        }
        Ok(())
    }

    /// Picks the next tile of this size in the shuffle. Only the large ones can run out.
    pub(super) fn pick_any(&mut self, size: Size) -> Result<(), Refusal> {
        let is_free = |index: &usize| Size::at(*index) == size && !self.picked.contains(index);
        let index = (0..Self::PLACES).find(is_free).ok_or(Refusal::NoLargeTile)?;
        self.picked.push(index);
        Ok(())
    }

    /// Picks the rest, with as near to `large` large tiles as is still possible.
    pub(super) fn pick_the_rest(&mut self, large: LargeCount) -> Tiles {
        loop {
            if let Some(tiles) = self.tiles() {
                return tiles;
            }
            let held = self.picked.iter().filter(|&&index| Size::at(index) == Size::Large).count();
            let size = if held < large.get() { Size::Large } else { Size::Small };
            self.pick_any(size).expect("the pool has enough of each size");
        }
    }

    /// The tiles, once all have been picked.
    pub(super) fn tiles(&self) -> Option<Tiles> {
        Tiles::new(&Vec::from_iter(self.picked())).ok().filter(|tiles| tiles.len() == Tiles::USUAL)
    }
}
