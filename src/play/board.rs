//! Picking six tiles.

use crate::game::{Dealer, LARGE_TILES, LargeCount, SMALL_TILES, Tiles};

/// The 24 tiles laid out, with the large ones in the first four places.
///
/// Face down they are shuffled. Face up they are in order, so turning them over gives nothing away.
#[derive(Clone, Debug)]
pub struct Board {
    shuffled: Vec<u64>,
    face_up: bool,
    /// Places in `shuffled`, in the order picked.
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

    /// Turns all the tiles over.
    pub(super) fn turn_over(&mut self) {
        self.face_up = !self.face_up;
    }

    /// Where the tile at `place` lies when face down.
    fn index(&self, place: usize) -> usize {
        let mut order = Vec::from_iter(0..Self::PLACES);
        if self.face_up {
            order.sort_by_key(|&at| (at >= LARGE_TILES.len(), self.shuffled[at]));
        }
        order[place % Self::PLACES]
    }

    /// The number at `place`, if it can be seen.
    pub fn shown(&self, place: usize) -> Option<u64> {
        (self.face_up || self.is_picked(place)).then(|| self.shuffled[self.index(place)])
    }

    /// Whether the tile at `place` has been picked.
    pub fn is_picked(&self, place: usize) -> bool {
        self.picked.contains(&self.index(place))
    }

    /// The tiles picked so far, in the order picked.
    pub fn picked(&self) -> impl Iterator<Item = u64> {
        self.picked.iter().map(|&at| self.shuffled[at])
    }

    /// Picks the tile at `place`. Face up, a picked tile is put back instead.
    pub(super) fn pick(&mut self, place: usize) {
        let index = self.index(place);
        if !self.picked.contains(&index) {
            self.picked.push(index);
        } else if self.face_up {
            self.picked.retain(|&at| at != index);
        }
    }

    /// Picks the next large tile, or small one, of the shuffle.
    pub(super) fn pick_any(&mut self, large: bool) {
        let is_free = |at: &usize| (*at < LARGE_TILES.len()) == large && !self.picked.contains(at);
        self.picked.extend((0..Self::PLACES).find(is_free));
    }

    /// Picks the rest, with as near to `large` large tiles as is still possible.
    pub(super) fn pick_the_rest(&mut self, large: LargeCount) {
        while self.picked.len() < Tiles::USUAL {
            self.pick_any(
                self.picked.iter().filter(|&&at| at < LARGE_TILES.len()).count() < large.get(),
            );
        }
    }

    /// The tiles, once there are six.
    pub(super) fn tiles(&self) -> Option<Tiles> {
        Tiles::new(&Vec::from_iter(self.picked())).ok().filter(|tiles| tiles.len() == Tiles::USUAL)
    }
}
