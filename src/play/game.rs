//! A game of many rounds.

use std::time::Duration;

use super::lineup::Fixture;
use super::score::Played;
use super::{
    Action, Board, Change, Chooser, Contest, Invitation, Refusal, Score, Settings, USUAL_BUDGET,
};
use crate::game::{Dealer, Round, Seed};
use crate::search::SearchError;

/// How often a running clock is worth drawing again.
const TICK: Duration = Duration::from_millis(100);

/// What the player is doing.
#[derive(Clone, Debug)]
pub enum Stage {
    /// Getting ready for a round that is [set beforehand](Settings::rounds), and still hidden.
    Ready,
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
    /// The rounds before the present stage.
    earlier: Vec<Played>,
}

impl Game {
    /// A game before its first round.
    pub fn new(seed: Seed, settings: Settings) -> Self {
        let mut game = Self {
            settings,
            seed,
            dealer: Dealer::new(seed),
            stage: Stage::Ready,
            face_up: false,
            budget: USUAL_BUDGET,
            earlier: Vec::new(),
        };
        game.prepare(seed);
        game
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

    /// The number of the present round, from 1.
    pub fn round_number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// The total so far.
    pub fn score(&self) -> Score {
        self.played().fold(Score::default(), |total, played| total.plus(played.score))
    }

    /// What gives a friend the rounds that have been scored, if any have.
    pub fn invitation(&self) -> Option<Invitation> {
        Invitation::to(&Vec::from_iter(self.played()))
    }

    /// The rounds that have been scored, in order.
    pub(super) fn played(&self) -> impl Iterator<Item = Played> {
        self.earlier.iter().cloned().chain(self.contest().and_then(Contest::played))
    }

    /// Lets `time` pass. The opponent makes the attempts that are due, up to its budget.
    ///
    /// # Errors
    ///
    /// If the opponent's search and the verifier disagree, which is a bug.
    pub fn pass(&mut self, time: Duration) -> Result<Option<Change>, SearchError> {
        self.contest_mut().map_or(Ok(None), |contest| contest.pass(time))
    }

    /// Lets the opponent make up to `budget` more of the attempts that it is owed, for a front end
    /// that sizes each budget by the time that it has left.
    ///
    /// # Errors
    ///
    /// As [`pass`](Self::pass).
    pub fn catch_up(&mut self, budget: u64) -> Result<Option<Change>, SearchError> {
        self.contest_mut().map_or(Ok(None), |contest| contest.catch_up(budget))
    }

    /// How soon [`pass`](Self::pass) should be called again: at once while the opponent is owed
    /// attempts, and never while nothing depends on time.
    pub fn next_change(&self) -> Option<Duration> {
        let contest = self.contest()?;
        if contest.is_behind() { Some(Duration::ZERO) } else { contest.is_timed().then_some(TICK) }
    }

    /// The actions that are open now. Those that take text are listed with none.
    pub fn actions(&self) -> Vec<Action> {
        Action::all().into_iter().filter(|action| self.allows(action).is_ok()).collect()
    }

    /// Checks that `action` is open now. It may still be refused for its text, or because the
    /// settings leave no round to be dealt.
    ///
    /// # Errors
    ///
    /// With the reason that [`act`](Self::act) would give.
    pub fn allows(&self, action: &Action) -> Result<(), Refusal> {
        match (&self.stage, action) {
            (Stage::Playing(contest), _) => contest.allows(action),
            (_, Action::NextOpponent) | (Stage::Choosing(_), Action::Explore) => {
                let can_play = self.settings.search_can_play(self.settings.tiles.get());
                if can_play { Ok(()) } else { Err(Refusal::SearchCannotPlay) }
            }
            (_, Action::NextClock)
            | (Stage::Ready | Stage::Picking(_), Action::Deal)
            | (Stage::Choosing(_), Action::Start | Action::NextRound) => Ok(()),
            (Stage::Ready, _) => Err(Refusal::RoundsAreSet),
            (Stage::Picking(board), _) => board.clone().act(action, self.settings.large).map(drop),
            (Stage::Choosing(chooser), _) => chooser.allows(action),
        }
    }

    /// Takes `action`, and says what it changed.
    ///
    /// # Errors
    ///
    /// If it is out of turn, its text cannot be read, or no round can be dealt. Nothing has then
    /// changed.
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
            (_, Action::NextRound) => {
                self.prepare(self.seed.plus(1));
                Ok(Change::NewBoard)
            }
            (Stage::Picking(board), Action::Deal) => {
                let round = self.settings.deal_the_rest(board, self.dealer.clone())?;
                self.start(round, self.seed)
            }
            (Stage::Picking(board), action) => {
                let board = board.clone();
                self.pick(board, &action)
            }
            (Stage::Ready, _) => self.deal(self.seed),
            (_, Action::Deal) => self.deal(self.seed.plus(1)),
            (Stage::Choosing(chooser), Action::Start) => {
                let round = chooser.round();
                self.start(round, self.seed)
            }
            (Stage::Choosing(chooser), Action::Explore) => {
                Ok(Change::Explore(chooser.round(), self.seed))
            }
            (Stage::Choosing(chooser), action) => chooser.act(&action),
            (Stage::Playing(contest), action) => contest.act(&action),
        }
    }

    /// Starts the clock on `round`, which has from two to six tiles.
    ///
    /// # Errors
    ///
    /// If another round has still to be scored, or this one cannot be played under the rules.
    pub fn play(&mut self, round: Round) -> Result<Change, Refusal> {
        if let Some(contest) = self.contest() {
            contest.allows(&Action::NextRound)?;
        }
        self.start(round, self.seed)
    }

    /// Acts on a copy of the board, which is kept only if all goes well.
    fn pick(&mut self, mut board: Board, action: &Action) -> Result<Change, Refusal> {
        let change = board.act(action, self.settings.large)?;
        (self.face_up, self.settings.tiles) = (board.is_face_up(), board.hand_size());
        self.stage = match board.tiles().filter(|_| change == Change::Picked) {
            Some(tiles) => {
                Stage::Choosing(Box::new(Chooser::new(tiles, &self.settings, self.dealer.clone())?))
            }
            None => Stage::Picking(board),
        };
        Ok(change)
    }

    /// The next round to be played, if it is set.
    fn fixture(&self) -> Option<Fixture> {
        self.settings.rounds.as_ref()?.0.get(self.score().rounds as usize).copied()
    }

    /// Goes to the beginning of the next round, which has `seed` unless it is set with another.
    fn prepare(&mut self, seed: Seed) {
        if let Some(fixture) = self.fixture() {
            return self.enter(Stage::Ready, fixture.seed.unwrap_or(seed));
        }
        self.dealer = Dealer::new(seed);
        let mut board = self.settings.board(&mut self.dealer);
        if self.face_up {
            board.turn_over();
        }
        self.enter(Stage::Picking(board), seed);
    }

    /// Starts the next round at once, with `seed` unless it is set with another.
    fn deal(&mut self, seed: Seed) -> Result<Change, Refusal> {
        let fixture = self.fixture();
        let seed = fixture.and_then(|fixture| fixture.seed).unwrap_or(seed);
        match fixture.and_then(|fixture| fixture.round) {
            Some(round) => self.start(round, seed),
            None => self.start(self.settings.deal(seed)?, seed),
        }
    }

    fn start(&mut self, round: Round, seed: Seed) -> Result<Change, Refusal> {
        let contest = Contest::new(round, seed, self.settings.clone(), self.budget)?;
        self.enter(Stage::Playing(Box::new(contest)), seed);
        Ok(Change::Started)
    }

    fn enter(&mut self, stage: Stage, seed: Seed) {
        self.earlier.extend(self.contest().and_then(Contest::played));
        (self.stage, self.seed) = (stage, seed);
    }
}
