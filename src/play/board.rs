//! Picking the tiles.

use super::{Action, Change, HandSize, Refusal, Size};
use crate::game::{Dealer, LARGE_TILES, LargeCount, SMALL_TILES, Tiles};

/// The 24 tiles laid out, with the large ones in the first four places.
///
/// Face down they are shuffled. Face up they are in order, so turning them over gives nothing away.
#[derive(Clone, Debug)]
pub struct Board {
    shuffled: Vec<u64>,
    face_up: bool,
    /// Indices of `shuffled`, in the order picked.
    picked: Vec<usize>,
    /// How many of those were picked before the player began, and cannot be put back.
    fixed: usize,
    hand_size: HandSize,
}

impl Board {
    /// How many places there are.
    pub const PLACES: usize = LARGE_TILES.len() + SMALL_TILES.len();

    /// A board that is face down, on which as many of `fixed` are picked as the pool and the hand
    /// have room for.
    pub(super) fn new(dealer: &mut Dealer, hand_size: HandSize, fixed: &[u64]) -> Self {
        let shuffled = [&dealer.shuffled(LARGE_TILES)[..], &dealer.shuffled(SMALL_TILES)].concat();
        let mut picked = Vec::new();
        for &tile in fixed.iter().take(hand_size.get()) {
            picked.extend(
                (0..Self::PLACES).find(|index| shuffled[*index] == tile && !picked.contains(index)),
            );
        }
        Self { shuffled, face_up: false, fixed: picked.len(), picked, hand_size }
    }

    /// How many tiles are to be picked in all.
    pub fn hand_size(&self) -> HandSize {
        self.hand_size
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
            order.sort_by_key(|&index| (Size::at(index), self.shuffled[index]));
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

    /// Takes an action that stays on the board. The rest is picked with `large` large tiles.
    pub(super) fn act(&mut self, action: &Action, large: LargeCount) -> Result<Change, Refusal> {
        match *action {
            Action::Pick(place) => self.pick(place)?,
            Action::PickAny(size) => self.pick_any(size)?,
            Action::PickTheRest => _ = self.pick_the_rest(large),
            Action::TurnOver => {
                self.turn_over();
                return Ok(Change::Board);
            }
            Action::NextHandSize => {
                self.next_hand_size()?;
                return Ok(Change::Settings);
            }
            _ => return Err(Refusal::StillPicking),
        }
        Ok(if self.tiles().is_some() { Change::Picked } else { Change::Board })
    }

    /// Goes on to one tile fewer and then back to six, always leaving a tile to be picked.
    fn next_hand_size(&mut self) -> Result<(), Refusal> {
        let fewer =
            HandSize::new(self.hand_size.get() - 1).filter(|size| size.get() > self.picked.len());
        let next = fewer.unwrap_or_default();
        if next == self.hand_size {
            return Err(Refusal::TooManyPicked);
        }
        self.hand_size = next;
        Ok(())
    }

    /// Picks the tile at `place`. Face up, a picked tile is put back instead.
    fn pick(&mut self, place: usize) -> Result<(), Refusal> {
        let index = self.index(place).ok_or(Refusal::NoSuchPlace)?;
        match self.picked.iter().position(|&other| other == index) {
            None => return self.take(index),
            Some(nth) if nth < self.fixed => return Err(Refusal::Required),
            Some(_) if !self.face_up => return Err(Refusal::AlreadyPicked),
            Some(nth) => self.picked.remove(nth),
        };
        Ok(())
    }

    /// Picks the next tile of this size in the shuffle. Only the large ones can run out.
    fn pick_any(&mut self, size: Size) -> Result<(), Refusal> {
        let is_free = |index: &usize| Size::at(*index) == size && !self.picked.contains(index);
        self.take((0..Self::PLACES).find(is_free).ok_or(Refusal::NoLargeTile)?)
    }

    fn take(&mut self, index: usize) -> Result<(), Refusal> {
        if self.tiles().is_some() {
            return Err(Refusal::TooManyPicked);
        }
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
        Tiles::new(&Vec::from_iter(self.picked()))
            .ok()
            .filter(|tiles| tiles.len() == self.hand_size.get())
    }
}
