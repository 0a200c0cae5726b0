//! A game of many rounds.

use std::time::Duration;

use super::contest::Played;
use super::lineup::Fixture;
use super::{Action, Board, Change, Chooser, Contest, Invitation, Phase, PlayError, Settings};
use crate::game::{Dealer, Round, Seed};
use crate::search::SearchError;

/// The most attempts that an opponent makes for an action or a tick, so that either is quick.
const BUDGET: u64 = 1 << 13;
/// How often a running clock is worth drawing again.
const TICK: Duration = Duration::from_millis(100);

/// What the player is doing.
#[derive(Debug)]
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

/// The total over the rounds that have been scored. It prints as a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// How many there were.
    pub rounds: usize,
    /// The player's points.
    pub player: u32,
    /// The points that the best answers would have scored.
    pub most: u32,
    /// The opponent's points, if any round had one.
    pub opponent: Option<u32>,
    /// How many of the rounds took hints.
    pub hinted: usize,
}

/// A game. See the [module](super) for an example.
#[derive(Debug)]
pub struct Game {
    /// The terms of the next contest. [`Game::set_settings`] changes them safely.
    pub settings: Settings,
    /// It moves on with each board, so that the seed of a contest replays its opponent.
    seed: Seed,
    dealer: Dealer,
    stage: Stage,
    face_up: bool,
    /// The rounds that have been scored, in order.
    pub(crate) played: Vec<Played>,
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
            played: Vec::new(),
        };
        game.prepare(seed);
        game
    }

    /// The seed of the present round.
    pub fn seed(&self) -> Seed {
        self.contest().map_or(self.seed, |contest| contest.seed)
    }

    /// What the player is doing.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The contest, while a round is being played or looked back on.
    pub fn contest(&self) -> Option<&Contest> {
        if let Stage::Playing(contest) = &self.stage { Some(contest) } else { None }
    }

    /// The total so far.
    pub fn score(&self) -> Score {
        let played = || self.played.iter();
        Score {
            rounds: self.played.len(),
            player: played().map(|round| round.points).sum(),
            most: played().map(Played::most).sum(),
            opponent: played().filter_map(|round| round.opponent_points).reduce(|a, b| a + b),
            hinted: played().filter(|round| round.is_hinted).count(),
        }
    }

    /// What gives a friend the rounds that have been scored, if any have. One command has one set
    /// of house rules, so it goes back only as far as the last round's were in force.
    pub fn invitation(&self) -> Option<Invitation> {
        let mut runs = self.played.chunk_by(|one, next| one.settings.rules == next.settings.rules);
        Invitation::to(runs.next_back()?)
    }

    /// Changes the terms, and keeps the score. A round that has not begun is laid out afresh.
    ///
    /// # Errors
    ///
    /// If a round has still to be scored, or no round can be dealt on the new terms.
    pub fn set_settings(&mut self, settings: Settings) -> Result<Change, PlayError> {
        self.allows_another_round()?;
        settings.admit_game(self.seed)?;
        self.settings = settings;
        if self.contest().is_some() {
            return Ok(Change::Settings);
        }
        self.prepare(self.seed);
        Ok(Change::NewBoard)
    }

    /// Lets `time` pass. The opponent makes the attempts that are due, or some thousands of them.
    ///
    /// # Errors
    ///
    /// If the opponent's search and the verifier disagree, which is a bug.
    pub fn pass(&mut self, time: Duration) -> Result<Option<Change>, SearchError> {
        let Stage::Playing(contest) = &mut self.stage else { return Ok(None) };
        let time_up = contest.pass(time);
        Ok(self.catch_up(BUDGET)?.or(time_up))
    }

    /// Lets the opponent make up to `budget` more of the attempts that it is owed, and scores a
    /// round that was waiting only for those.
    ///
    /// # Errors
    ///
    /// As [`pass`](Self::pass).
    pub fn catch_up(&mut self, budget: u64) -> Result<Option<Change>, SearchError> {
        let Stage::Playing(contest) = &mut self.stage else { return Ok(None) };
        contest.search(budget)?;
        Ok((contest.phase() == Phase::Waiting && !contest.is_behind()).then(|| self.score_round()))
    }

    /// How soon [`pass`](Self::pass) should be called again: at once while the opponent is owed
    /// attempts, and never while nothing depends on time.
    pub fn next_change(&self) -> Option<Duration> {
        let contest = self.contest()?;
        if contest.is_behind() { Some(Duration::ZERO) } else { contest.is_timed().then_some(TICK) }
    }

    /// Checks that `action` is open now. It may still be refused for its text, or because the
    /// settings leave no round to be dealt.
    ///
    /// # Errors
    ///
    /// With the reason that [`act`](Self::act) would give.
    pub fn allows(&self, action: &Action) -> Result<(), PlayError> {
        match (&self.stage, action) {
            (_, Action::DealDay(_)) if self.next_set_round().is_some() => {
                Err(PlayError::RoundsAreSet)
            }
            (_, Action::DealDay(_)) => self.allows_another_round(),
            (Stage::Playing(contest), _) => contest.allows(action),
            (_, Action::NextOpponent) | (Stage::Choosing(_), Action::Explore) => {
                let can_play = self.settings.search_can_play(self.settings.tiles.get());
                if can_play { Ok(()) } else { Err(PlayError::SearchCannotPlay) }
            }
            (_, Action::NextClock)
            | (Stage::Ready | Stage::Picking(_), Action::Deal)
            | (Stage::Choosing(_), Action::Start | Action::NextRound) => Ok(()),
            (Stage::Ready, _) => Err(PlayError::RoundsAreSet),
            (Stage::Picking(board), _) => board.clone().act(action).map(drop),
            (Stage::Choosing(chooser), _) => chooser.allows(action),
        }
    }

    /// Takes `action`, and says what it changed.
    ///
    /// # Errors
    ///
    /// If it is out of turn, its text cannot be read, or no round can be dealt. Nothing has then
    /// changed.
    pub fn act(&mut self, action: Action) -> Result<Change, PlayError> {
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
            (_, Action::DealDay(date)) => {
                let own = self.seed;
                self.start(self.settings.deal(date)?, date)?;
                self.seed = own;
                Ok(Change::Started)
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
            (Stage::Playing(_), Action::StopOpponent) => Ok(self.score_round()),
            (Stage::Playing(contest), action) => {
                let change = contest.act(&action)?;
                let scored = self.catch_up(BUDGET)?;
                Ok(scored.filter(|_| action != Action::Explore).unwrap_or(change))
            }
        }
    }

    /// Starts the clock on `round`, which has from two to six tiles.
    ///
    /// # Errors
    ///
    /// If another round has still to be scored, or this one cannot be played under the rules.
    pub fn play(&mut self, round: Round) -> Result<Change, PlayError> {
        self.allows_another_round()?;
        self.start(round, self.seed)
    }

    fn allows_another_round(&self) -> Result<(), PlayError> {
        self.contest().map_or(Ok(()), |contest| contest.allows(&Action::NextRound))
    }

    /// Acts on a copy of the board, which is kept only if all goes well.
    fn pick(&mut self, mut board: Board, action: &Action) -> Result<Change, PlayError> {
        let change = board.act(action)?;
        (self.face_up, self.settings.tiles) = (board.is_face_up(), board.hand_size());
        self.stage = match board.tiles().filter(|_| change == Change::Picked) {
            Some(tiles) => {
                Stage::Choosing(Box::new(Chooser::new(tiles, &self.settings, self.dealer.clone())?))
            }
            None => Stage::Picking(board),
        };
        Ok(change)
    }

    fn next_set_round(&self) -> Option<Fixture> {
        self.settings.rounds.as_ref()?.0.get(self.played.len()).copied()
    }

    /// Goes to the beginning of the next round, which has `seed` unless it is set with another.
    fn prepare(&mut self, seed: Seed) {
        if let Some(set) = self.next_set_round() {
            (self.stage, self.seed) = (Stage::Ready, set.seed.unwrap_or(seed));
            return;
        }
        self.dealer = Dealer::new(seed);
        let mut board = Board::new(&mut self.dealer, &self.settings, &self.settings.rules.require);
        if self.face_up {
            board.turn_over();
        }
        (self.stage, self.seed) = (Stage::Picking(board), seed);
    }

    /// Starts the next round at once, with `seed` unless it is set with another.
    fn deal(&mut self, seed: Seed) -> Result<Change, PlayError> {
        let set = self.next_set_round();
        let seed = set.and_then(|set| set.seed).unwrap_or(seed);
        match set.and_then(|set| set.round) {
            Some(round) => self.start(round, seed),
            None => self.start(self.settings.deal(seed)?, seed),
        }
    }

    fn start(&mut self, round: Round, seed: Seed) -> Result<Change, PlayError> {
        let contest = Contest::new(round, seed, self.settings.clone())?;
        (self.stage, self.seed) = (Stage::Playing(Box::new(contest)), seed);
        Ok(Change::Started)
    }

    fn score_round(&mut self) -> Change {
        if let Stage::Playing(contest) = &mut self.stage {
            self.played.push(contest.finish());
        }
        Change::Scored
    }
}
