//! A game of many rounds.

use std::time::Duration;

use super::{Action, Board, Change, Chooser, Contest, Refusal, Score, Settings, USUAL_BUDGET};
use crate::game::{Dealer, Round, Seed};
use crate::search::SearchError;

/// How often a running clock is worth drawing again.
const TICK: Duration = Duration::from_millis(100);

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

/// A game. See the [module](super) for an example.
#[derive(Clone, Debug)]
pub struct Game {
    /// The terms of the next contest.
    pub settings: Settings,
    /// It moves on with each board, so that the seed of a contest replays its opponent.
    seed: Seed,
    dealer: Dealer,
    stage: Stage,
    face_up: bool,
    budget: u64,
    /// The score before the present stage.
    earlier: Score,
}

impl Game {
    /// A game at the picking of its first tiles.
    pub fn new(seed: Seed, settings: Settings) -> Self {
        let mut dealer = Dealer::new(seed);
        let stage = Stage::Picking(Board::new(&mut dealer, false));
        let (budget, earlier) = (USUAL_BUDGET, Score::default());
        Self { settings, seed, dealer, stage, face_up: false, budget, earlier }
    }

    /// Lets the opponents of later rounds make up to `attempts` in one call, in place of
    /// [`USUAL_BUDGET`]. It decides how long a call can take, and never how a round ends.
    #[must_use]
    pub fn with_budget(self, attempts: u64) -> Self {
        Self { budget: attempts.max(1), ..self }
    }

    /// The seed of the present round.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// What the player is doing.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The contest, while a round is being played or looked back on.
    pub fn contest(&self) -> Option<&Contest> {
        if let Stage::Playing(contest) = &self.stage { Some(contest) } else { None }
    }

    /// The same, to be played directly.
    pub fn contest_mut(&mut self) -> Option<&mut Contest> {
        if let Stage::Playing(contest) = &mut self.stage { Some(contest) } else { None }
    }

    /// The total so far.
    pub fn score(&self) -> Score {
        self.contest().map_or(self.earlier, |contest| self.earlier.with(contest))
    }

    /// Lets `time` pass. The opponent makes the attempts that are due, up to its budget.
    ///
    /// # Errors
    ///
    /// If the opponent's search and the verifier disagree, which is a bug.
    pub fn pass(&mut self, time: Duration) -> Result<Option<Change>, SearchError> {
        self.contest_mut().map_or(Ok(None), |contest| contest.pass(time))
    }

    /// How soon [`pass`](Self::pass) should be called again: at once while the opponent is owed
    /// attempts, and never while nothing depends on time.
    pub fn next_change(&self) -> Option<Duration> {
        let contest = self.contest()?;
        if contest.is_behind() { Some(Duration::ZERO) } else { contest.is_timed().then_some(TICK) }
    }

    /// The actions that are open now. Those that take text are listed with none.
    pub fn actions(&self) -> Vec<Action> {
        Action::all(Board::PLACES)
            .into_iter()
            .filter(|action| self.allows(action).is_ok())
            .collect()
    }

    /// Checks that `action` is open now. Its text, if it has any, is read only when it is taken.
    ///
    /// # Errors
    ///
    /// With the reason that [`act`](Self::act) would give.
    pub fn allows(&self, action: &Action) -> Result<(), Refusal> {
        match (&self.stage, action) {
            (Stage::Playing(contest), _) => contest.allows(action),
            (_, Action::NextClock | Action::NextOpponent) => Ok(()),
            (Stage::Picking(board), Action::Pick(place)) => board.clone().pick(*place),
            (Stage::Picking(board), Action::PickAny(size)) => board.clone().pick_any(*size),
            (Stage::Picking(_), Action::Deal | Action::PickTheRest | Action::TurnOver) => Ok(()),
            (Stage::Picking(_), _) => Err(Refusal::StillPicking),
            (Stage::Choosing(chooser), Action::ChooseRank(rank)) => {
                chooser.at_rank(*rank).map(drop)
            }
            (Stage::Choosing(chooser), Action::ChooseAny(kind)) => chooser.others(*kind).map(drop),
            (
                Stage::Choosing(_),
                Action::ChooseTyped(_) | Action::Start | Action::Explore | Action::NextRound,
            ) => Ok(()),
            (Stage::Choosing(_), _) => Err(Refusal::StillChoosing),
        }
    }

    /// Takes `action`, and says what it changed.
    ///
    /// # Errors
    ///
    /// If it is out of turn, or its text cannot be read. Nothing has then changed.
    pub fn act(&mut self, action: Action) -> Result<Change, Refusal> {
        self.allows(&action)?;
        match (&mut self.stage, action) {
            (_, Action::NextClock) => {
                self.settings.next_clock();
                Ok(Change::Settings)
            }
            (_, Action::NextOpponent) => {
                self.settings.next_opponent();
                Ok(Change::Settings)
            }
            (_, Action::NextRound) => Ok(self.lay_out_board()),
            (Stage::Playing(_), Action::Deal) => {
                self.lay_out_board();
                self.act(Action::Deal)
            }
            (Stage::Playing(contest), action) => contest.act(&action),
            (Stage::Picking(board), Action::Deal) => {
                let tiles = board.pick_the_rest(self.settings.large);
                let target = self.dealer.target();
                self.play(Round { tiles, target })
            }
            (Stage::Picking(board), action) => {
                match action {
                    Action::Pick(place) => board.pick(place)?,
                    Action::PickAny(size) => board.pick_any(size)?,
                    Action::TurnOver => board.turn_over(),
                    _ => _ = board.pick_the_rest(self.settings.large),
                }
                self.face_up = board.is_face_up();
                let Some(tiles) = board.tiles() else { return Ok(Change::Board) };
                self.enter(Stage::Choosing(Box::new(Chooser::new(tiles, self.dealer.clone()))));
                Ok(Change::Picked)
            }
            (Stage::Choosing(chooser), Action::Start) => {
                let round = chooser.round();
                self.play(round)
            }
            (Stage::Choosing(chooser), Action::Explore) => {
                Ok(Change::Explore(chooser.round(), self.seed))
            }
            (Stage::Choosing(chooser), action) => {
                match action {
                    Action::ChooseRank(rank) => chooser.choose(chooser.at_rank(rank)?),
                    Action::ChooseAny(difficulty) => chooser.choose_any(difficulty)?,
                    Action::ChooseTyped(text) => {
                        chooser.choose(text.parse().map_err(|_| Refusal::NotATarget)?)
                    }
                    _ => return Err(Refusal::StillChoosing),
                }
                Ok(Change::Target)
            }
        }
    }

    /// Starts the clock on `round`.
    ///
    /// # Errors
    ///
    /// If another round has still to be scored, or this one cannot be played.
    pub fn play(&mut self, round: Round) -> Result<Change, Refusal> {
        if let Some(contest) = self.contest() {
            contest.allows(&Action::NextRound)?;
        }
        let contest = Contest::new(round, self.seed, self.settings, self.budget)?;
        self.enter(Stage::Playing(Box::new(contest)));
        Ok(Change::Started)
    }

    fn lay_out_board(&mut self) -> Change {
        self.seed = self.seed.plus(1);
        self.dealer = Dealer::new(self.seed);
        let board = Board::new(&mut self.dealer, self.face_up);
        self.enter(Stage::Picking(board));
        Change::NewBoard
    }

    fn enter(&mut self, stage: Stage) {
        self.earlier = self.score();
        self.stage = stage;
    }
}
