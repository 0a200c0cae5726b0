//! A game of many rounds.

use super::{Board, Chooser, Contest, Settings};
use crate::game::{Dealer, Round, Seed};
use crate::search::SearchError;

/// What the player is doing.
#[derive(Clone, Debug)]
pub enum Stage {
    /// Picking tiles.
    Picking(Board),
    /// Choosing a target.
    Choosing(Box<Chooser>),
    /// Playing the round, or looking at its result.
    Playing(Box<Contest>),
}

/// The total over the rounds that have been scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// How many there were.
    pub rounds: u32,
    /// The player's points.
    pub player: u32,
    /// The opponent's points, if any round had one.
    pub opponent: Option<u32>,
}

/// A game.
#[derive(Clone, Debug)]
pub struct Game {
    /// The terms of the next contest.
    pub settings: Settings,
    /// It moves on with each deal, so that the seed of a contest replays its opponent.
    seed: Seed,
    dealer: Dealer,
    stage: Stage,
    face_up: bool,
    /// The score before the present stage.
    earlier: Score,
}

impl Game {
    /// A game at the picking of its first tiles.
    pub fn new(seed: Seed, settings: Settings) -> Self {
        let mut dealer = Dealer::new(seed);
        let stage = Stage::Picking(Board::new(&mut dealer, false));
        Self { settings, seed, dealer, stage, face_up: false, earlier: Score::default() }
    }

    /// The seed of the present round.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// What the player is doing.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The chooser, while a target is being chosen.
    pub fn chooser_mut(&mut self) -> Option<&mut Chooser> {
        if let Stage::Choosing(chooser) = &mut self.stage { Some(chooser) } else { None }
    }

    /// The contest, while a round is being played.
    pub fn contest_mut(&mut self) -> Option<&mut Contest> {
        if let Stage::Playing(contest) = &mut self.stage { Some(contest) } else { None }
    }

    /// The total so far.
    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        if let Stage::Playing(contest) = &self.stage
            && let Some(outcome) = contest.outcome()
        {
            score.rounds += 1;
            score.player += outcome.points;
            if contest.settings().opponent.is_some() {
                *score.opponent.get_or_insert(0) += outcome.opponent_points;
            }
        }
        score
    }

    fn enter(&mut self, stage: Stage) {
        self.earlier = self.score();
        self.stage = stage;
    }

    /// Lays out a fresh board.
    pub fn next_round(&mut self) {
        self.seed = self.seed.plus(1);
        self.dealer = Dealer::new(self.seed);
        let board = Board::new(&mut self.dealer, self.face_up);
        self.enter(Stage::Picking(board));
    }

    /// Turns the board's tiles over, for this round and those after it.
    pub fn turn_over(&mut self) {
        self.on_board(Board::turn_over);
    }

    /// Picks the tile at a place on the board. The sixth tile moves the game on.
    pub fn pick(&mut self, place: usize) {
        self.on_board(|board| board.pick(place));
    }

    /// Picks a large tile, or a small one, at random.
    pub fn pick_any(&mut self, large: bool) {
        self.on_board(|board| board.pick_any(large));
    }

    /// Picks the rest of the tiles at random.
    pub fn pick_the_rest(&mut self) {
        let large = self.settings.large;
        self.on_board(|board| board.pick_the_rest(large));
    }

    fn on_board(&mut self, change: impl FnOnce(&mut Board)) {
        let Stage::Picking(board) = &mut self.stage else { return };
        change(board);
        self.face_up = board.is_face_up();
        if let Some(tiles) = board.tiles() {
            self.enter(Stage::Choosing(Box::new(Chooser::new(tiles, self.dealer.clone()))));
        }
    }

    /// Starts the clock on `round`, which must have six tiles.
    pub fn play(&mut self, round: Round) -> Result<(), SearchError> {
        let contest = Contest::new(round, self.seed, self.settings)?;
        self.enter(Stage::Playing(Box::new(contest)));
        Ok(())
    }
}
