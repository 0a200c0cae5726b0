//! Making a round of one's own: picking the tiles, and then choosing a target by its difficulty.

use super::{Action, Change, HandSize, PlayError, Settings};
use crate::difficulty::{Difficulty, RatedSpectrum};
use crate::game::{Dealer, LARGE_TILES, LargeCount, Round, SMALL_TILES, Target, Tiles};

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
    /// How many of those were picked before the player began, and cannot be put back.
    fixed: usize,
    hand_size: HandSize,
    /// How many large tiles to have, if the rest are picked for the player.
    large: LargeCount,
}

impl Board {
    /// How many places there are.
    pub const PLACES: usize = LARGE_TILES.len() + SMALL_TILES.len();

    /// A board that is face down, on which as many of `fixed` are picked as the pool and the hand
    /// have room for.
    pub(super) fn new(dealer: &mut Dealer, settings: &Settings, fixed: &[u64]) -> Self {
        let shuffled = [&dealer.shuffled(LARGE_TILES)[..], &dealer.shuffled(SMALL_TILES)].concat();
        let (hand_size, large) = (settings.tiles, dealer.large_among(settings.large));
        let mut picked = Vec::new();
        for &tile in fixed.iter().take(hand_size.get()) {
            picked.extend(
                (0..Self::PLACES).find(|index| shuffled[*index] == tile && !picked.contains(index)),
            );
        }
        Self { shuffled, face_up: false, fixed: picked.len(), picked, hand_size, large }
    }

    /// How many tiles are to be picked in all.
    pub fn hand_size(&self) -> HandSize {
        self.hand_size
    }

    pub(crate) fn is_face_up(&self) -> bool {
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

    /// Takes an action that stays on the board.
    pub(super) fn act(&mut self, action: &Action) -> Result<Change, PlayError> {
        match *action {
            Action::Pick(place) => self.pick(place)?,
            Action::PickAny(size) => self.pick_any(size)?,
            Action::PickTheRest => _ = self.pick_the_rest(),
            Action::TurnOver => {
                self.turn_over();
                return Ok(Change::Board);
            }
            Action::NextHandSize => {
                self.next_hand_size()?;
                return Ok(Change::Settings);
            }
            _ => return Err(PlayError::StillPicking),
        }
        Ok(if self.tiles().is_some() { Change::Picked } else { Change::Board })
    }

    /// Goes on to one tile fewer and then back to six, always leaving a tile to be picked.
    fn next_hand_size(&mut self) -> Result<(), PlayError> {
        let fewer =
            HandSize::new(self.hand_size.get() - 1).filter(|size| size.get() > self.picked.len());
        let next = fewer.unwrap_or_default();
        if next == self.hand_size {
            return Err(PlayError::TooManyPicked);
        }
        self.hand_size = next;
        Ok(())
    }

    /// Picks the tile at `place`. Face up, a picked tile is put back instead.
    fn pick(&mut self, place: usize) -> Result<(), PlayError> {
        let index = self.index(place).ok_or(PlayError::NoSuchPlace)?;
        match self.picked.iter().position(|&other| other == index) {
            None => return self.take(index),
            Some(nth) if nth < self.fixed => return Err(PlayError::Required),
            Some(_) if !self.face_up => return Err(PlayError::AlreadyPicked),
            Some(nth) => self.picked.remove(nth),
        };
        Ok(())
    }

    /// Picks the next tile of this size in the shuffle. Only the large ones can run out.
    fn pick_any(&mut self, size: Size) -> Result<(), PlayError> {
        let is_free = |index: &usize| Size::at(*index) == size && !self.picked.contains(index);
        self.take((0..Self::PLACES).find(is_free).ok_or(PlayError::NoLargeTile)?)
    }

    fn take(&mut self, index: usize) -> Result<(), PlayError> {
        if self.tiles().is_some() {
            return Err(PlayError::TooManyPicked);
        }
        self.picked.push(index);
        Ok(())
    }

    /// Picks the rest, with as near to the wanted number of large tiles as is still possible.
    pub(super) fn pick_the_rest(&mut self) -> Tiles {
        loop {
            if let Some(tiles) = self.tiles() {
                return tiles;
            }
            let held = self.picked.iter().filter(|&&index| Size::at(index) == Size::Large).count();
            let size = if held < self.large.get() { Size::Large } else { Size::Small };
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

/// The targets of some tiles, ranked from the easiest to the impossible, with one of them chosen.
#[derive(Clone, Debug)]
pub struct Chooser {
    round: Round,
    spectrum: RatedSpectrum,
    ranked: Vec<Target>,
    dealer: Dealer,
    /// What [`Chooser::offer`] has given, so that it gives another.
    offered: Vec<Target>,
}

impl Chooser {
    /// It starts on a random target.
    pub(super) fn new(
        tiles: Tiles,
        settings: &Settings,
        mut dealer: Dealer,
    ) -> Result<Self, PlayError> {
        let spectrum =
            RatedSpectrum::under(&tiles, settings.checked_targets(&tiles)?, &settings.rules)?;
        let ranked = spectrum.ranked();
        let target = settings.draw_target(&tiles, &mut dealer)?.unwrap_or(ranked[0]);
        Ok(Self { round: Round { tiles, target }, spectrum, ranked, dealer, offered: Vec::new() })
    }

    /// The tiles and the chosen target.
    pub fn round(&self) -> Round {
        self.round
    }

    /// Every target's solutions and rating.
    pub fn spectrum(&self) -> &RatedSpectrum {
        &self.spectrum
    }

    /// The targets on offer, easiest first.
    pub fn ranked(&self) -> &[Target] {
        &self.ranked
    }

    /// Where the chosen target stands in [`ranked`](Self::ranked), if it is among them.
    pub fn rank(&self) -> Option<usize> {
        self.ranked.iter().position(|&target| target == self.round.target)
    }

    /// The rank that is `by` places harder than the chosen target's, or as near as there is.
    pub fn rank_after(&self, by: isize) -> usize {
        self.rank().unwrap_or(0).saturating_add_signed(by).min(self.ranked.len() - 1)
    }

    /// The difficulty of the chosen target, if it is among those on offer.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.spectrum.difficulty(self.round.target)
    }

    /// The targets of one difficulty, or of any, but for the chosen one.
    fn others(&self, difficulty: Option<Difficulty>) -> impl Iterator<Item = Target> {
        let fits = move |&target: &Target| {
            difficulty.is_none() || self.spectrum.difficulty(target) == difficulty
        };
        self.ranked.iter().copied().filter(fits).filter(|&target| target != self.round.target)
    }

    /// Checks that `action` chooses a target, and that there is one for it.
    pub(super) fn allows(&self, action: &Action) -> Result<(), PlayError> {
        let has_target = match *action {
            Action::ChooseRank(rank) => rank < self.ranked.len(),
            Action::ChooseAny(difficulty) => self.others(difficulty).next().is_some(),
            Action::ChooseTyped(_) => true,
            _ => return Err(PlayError::StillChoosing),
        };
        if has_target { Ok(()) } else { Err(PlayError::NoSuchTarget) }
    }

    /// Takes an action that it allows.
    pub(super) fn act(&mut self, action: &Action) -> Result<Change, PlayError> {
        self.round.target = match action {
            Action::ChooseRank(rank) => self.ranked[*rank],
            Action::ChooseAny(difficulty) => self.offer(*difficulty),
            Action::ChooseTyped(text) => text.parse().map_err(|_| PlayError::NotATarget)?,
            _ => return Err(PlayError::StillChoosing),
        };
        Ok(Change::Target)
    }

    /// Another target at random, of one difficulty or of any. None comes up twice until all have.
    fn offer(&mut self, difficulty: Option<Difficulty>) -> Target {
        let mut fitting = Vec::from_iter(self.others(difficulty));
        if fitting.iter().all(|target| self.offered.contains(target)) {
            self.offered.retain(|target| !fitting.contains(target));
        }
        fitting.retain(|target| !self.offered.contains(target));
        let target = fitting[self.dealer.below(fitting.len())];
        self.offered.push(target);
        target
    }
}
