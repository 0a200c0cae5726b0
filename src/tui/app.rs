//! Which screen is showing, and the ways between them.

use std::time::Duration;

use anyhow::Result;
use countdown_explorer::explore::race::Race;
use countdown_explorer::explore::{Exploration, Setup};
use countdown_explorer::game::{Dealer, Round, Seed};
use countdown_explorer::play::{Game, Settings};
use countdown_explorer::search::strategy::trials::Entrants;
use ratatui::Frame;
use ratatui::crossterm::event::Event;
use ratatui::layout::Rect;

use super::entry::EntryScreen;
use super::explorer::Explorer;
use super::game::GameScreen;
use super::info::Info;
use super::options::Options;
use super::race::RaceScreen;
use super::screen::{Request, Screen};
use super::too_small::{self, TooSmall};

/// The first screen.
pub enum Opening {
    Options,
    Explorer(Round),
    Game(Option<Round>),
    Race(Round, Entrants),
}

enum Showing {
    /// With what it was opened from, to be resumed.
    Options(Options, Option<Box<Showing>>),
    Explorer,
    Game,
    Race(Box<RaceScreen>),
}

impl Showing {
    fn first() -> Self {
        Self::Options(Options::new(false), None)
    }

    fn race(&self) -> Option<&Race> {
        match self {
            Self::Race(screen) => Some(&screen.race),
            Self::Options(_, left) => left.as_ref()?.race(),
            Self::Explorer | Self::Game => None,
        }
    }

    fn open_options(&mut self) {
        if !matches!(self, Self::Options(..)) {
            let left = std::mem::replace(self, Self::first());
            *self = Self::Options(Options::new(true), Some(Box::new(left)));
        }
    }

    fn resume(&mut self) {
        if let Self::Options(_, left) = self
            && let Some(left) = left.take()
        {
            *self = *left;
        }
    }
}

pub struct App {
    showing: Showing,
    /// Info or the entry of a round, which hides what is showing until it is closed.
    over: Option<Box<dyn Screen>>,
    too_small: TooSmall,
    /// These two outlast their screens, to be gone back to and summed up.
    explorer: Option<Explorer>,
    game: Option<GameScreen>,
    /// For the next search or game.
    seed: Seed,
    /// For the first search. Each later one takes the setup of the one before.
    first_setup: Setup,
    settings: Settings,
    /// The window, as it was last drawn.
    window: Rect,
    bell: bool,
    pub is_over: bool,
}

impl App {
    pub fn new(opening: Opening, seed: Seed, setup: Setup, settings: Settings) -> Result<Self> {
        let mut app = Self {
            showing: Showing::first(),
            over: None,
            too_small: TooSmall,
            explorer: None,
            game: None,
            seed,
            first_setup: setup,
            settings,
            window: Rect::ZERO,
            bell: false,
            is_over: false,
        };
        match opening {
            Opening::Options => {}
            Opening::Explorer(round) => app.explore_next(|_| round)?,
            Opening::Game(round) => app.play(round)?,
            Opening::Race(round, entrants) => app.start_race(round, entrants)?,
        }
        Ok(app)
    }

    /// The latest search.
    pub fn exploration(&self) -> Option<&Exploration> {
        self.explorer.as_ref().map(|explorer| &explorer.exploration)
    }

    /// The game, if one has been begun.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref().map(|screen| &screen.game)
    }

    /// The race that is showing, or waiting behind Options.
    pub fn race(&self) -> Option<&Race> {
        self.showing.race()
    }

    /// The screen that can be seen. It alone gets keys and time.
    fn screen(&mut self) -> &mut dyn Screen {
        if too_small::is(self.window) {
            return &mut self.too_small;
        }
        if let Some(over) = &mut self.over {
            return over.as_mut();
        }
        match &mut self.showing {
            Showing::Options(options, _) => options,
            Showing::Explorer => self.explorer.as_mut().expect("it shows only after a search"),
            Showing::Game => self.game.as_mut().expect("it shows only after a game begins"),
            Showing::Race(race) => race.as_mut(),
        }
    }

    pub fn handle(&mut self, event: &Event) -> Result<()> {
        let window = self.window;
        let Some(request) = self.screen().handle(event, window)? else { return Ok(()) };
        self.grant(request)?;
        if request == Request::KeepTypingRound { self.handle(event) } else { Ok(()) }
    }

    pub fn pass(&mut self, time: Duration) -> Result<()> {
        self.screen().pass(time)?.map_or(Ok(()), |request| self.grant(request))
    }

    pub fn next_change(&mut self) -> Option<Duration> {
        self.screen().next_change()
    }

    pub fn wants_mouse(&mut self) -> bool {
        self.screen().wants_mouse()
    }

    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.bell)
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        self.window = frame.area();
        self.screen().draw(frame);
    }

    fn grant(&mut self, request: Request) -> Result<()> {
        self.over = None;
        let large = self.settings.large;
        match request {
            Request::Options => self.showing.open_options(),
            Request::Resume => self.showing.resume(),
            Request::RandomRound => self.explore_next(|dealer| dealer.round(large.fewest()))?,
            Request::TypeRound | Request::KeepTypingRound => {
                self.over = Some(Box::new(EntryScreen::default()))
            }
            Request::Typed(entry) => self.explore_next(|dealer| dealer.complete(entry))?,
            Request::Explore(round, seed) => {
                let Settings { strategy, mix, .. } = self.settings;
                self.explore(round, seed, Setup { strategy, mix, ..self.setup() })?;
            }
            Request::Race(round, seed) => self.start_race(round, Entrants::all(seed))?,
            Request::RandomRace => self.race_next()?,
            Request::LeaveRace(round, seed) => self.leave_race(round, seed)?,
            Request::Play if self.game.is_some() => self.showing = Showing::Game,
            Request::Play => self.play(None)?,
            Request::Info => self.over = Some(Box::new(Info::default())),
            Request::Back => {}
            Request::Bell => self.bell |= !self.setup().is_muted,
            Request::Quit => self.is_over = true,
        }
        if let Some(explorer) = &mut self.explorer {
            explorer.has_game = self.game.is_some();
        }
        Ok(())
    }

    fn take_seed(&mut self) -> Seed {
        let next = self.seed.plus(1);
        std::mem::replace(&mut self.seed, next)
    }

    fn explore_next(&mut self, deal: impl FnOnce(&mut Dealer) -> Round) -> Result<()> {
        let seed = self.take_seed();
        self.explore(deal(&mut Dealer::new(seed)), seed, self.setup())
    }

    fn explore(&mut self, round: Round, seed: Seed, setup: Setup) -> Result<()> {
        self.explorer = Some(Explorer::new(round, seed, setup)?);
        self.showing = Showing::Explorer;
        Ok(())
    }

    fn play(&mut self, round: Option<Round>) -> Result<()> {
        self.game = Some(GameScreen::new(self.take_seed(), &self.settings, round)?);
        self.showing = Showing::Game;
        Ok(())
    }

    fn start_race(&mut self, round: Round, entrants: Entrants) -> Result<()> {
        self.showing = Showing::Race(Box::new(RaceScreen::new(round, entrants, self.setup())?));
        Ok(())
    }

    fn race_next(&mut self) -> Result<()> {
        let Some(race) = self.race() else { return Ok(()) };
        let mut entrants = race.entrants().clone();
        entrants.seed = entrants.seed.plus(1);
        self.start_race(Dealer::new(entrants.seed).round(self.settings.large.fewest()), entrants)
    }

    /// A search of the race's round is gone back to as it was left.
    fn leave_race(&mut self, round: Round, seed: Seed) -> Result<()> {
        if self.exploration().is_some_and(|explored| explored.round() == round) {
            self.showing = Showing::Explorer;
            return Ok(());
        }
        self.seed = seed.plus(1);
        self.explore(round, seed, self.setup())
    }

    fn setup(&self) -> Setup {
        let latest = self.race().map(Race::setup).or(self.exploration().map(Exploration::setup));
        latest.unwrap_or(self.first_setup)
    }
}
