//! Which screen is showing, and the ways between them.

use std::time::Duration;

use countdown_explorer::explore::race::Race;
use countdown_explorer::explore::{Exploration, Setup};
use countdown_explorer::game::{Dealer, Round, Seed};
use countdown_explorer::play::Settings;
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
use super::request::Request;
use super::too_small;

/// The first screen.
pub enum Opening {
    Options,
    Explorer(Round),
    Game(Option<Round>),
    Race(Round, Entrants),
}

enum Showing {
    Options(Options),
    Explorer,
    Game,
    Race(Box<RaceScreen>),
}

/// A screen that lies over another, and stops its time.
enum Over {
    Entry(EntryScreen),
    Info(Info),
}

pub struct App {
    showing: Showing,
    over: Option<Over>,
    /// These two outlast their screens, to be gone back to and summed up.
    explorer: Option<Explorer>,
    pub game: Option<GameScreen>,
    /// For the next search or game.
    seed: Seed,
    /// For the first search. Each later one takes the setup of the one before.
    first_setup: Setup,
    settings: Settings,
    /// The window, as it was last drawn.
    pub area: Rect,
    pub is_over: bool,
}

impl App {
    pub fn new(
        opening: Opening,
        seed: Seed,
        setup: Setup,
        settings: Settings,
    ) -> anyhow::Result<Self> {
        let mut app = Self {
            showing: Showing::Options(Options::new(false)),
            over: None,
            explorer: None,
            game: None,
            seed,
            first_setup: setup,
            settings,
            area: Rect::ZERO,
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
        self.explorer.as_ref().map(Explorer::exploration)
    }

    /// The race that is showing.
    pub fn race(&self) -> Option<&Race> {
        match &self.showing {
            Showing::Race(screen) => Some(screen.race()),
            _ => None,
        }
    }

    pub fn handle(&mut self, event: &Event) -> anyhow::Result<()> {
        let (key, area) = (event.as_key_press_event(), self.area);
        let request = match (&mut self.over, &mut self.showing, &mut self.explorer, &mut self.game)
        {
            _ if too_small::is(area) => key.and_then(too_small::key),
            (Some(Over::Entry(entry)), ..) => entry.handle(event),
            (Some(Over::Info(info)), ..) => key.and_then(|key| info.key(key, area)),
            (_, Showing::Options(options), ..) => options.handle(event, area),
            (_, Showing::Explorer, Some(explorer), _) => explorer.handle(event, area)?,
            (_, Showing::Game, _, Some(game)) => game.handle(event, area)?,
            (_, Showing::Race(race), ..) => race.handle(event)?,
            _ => None,
        };
        request.map_or(Ok(()), |request| self.grant(request))
    }

    fn grant(&mut self, request: Request) -> anyhow::Result<()> {
        self.over = None;
        let large = self.settings.large;
        match request {
            Request::Options => {
                self.showing = Showing::Options(Options::new(self.explorer.is_some()))
            }
            Request::Resume => self.showing = Showing::Explorer,
            Request::RandomRound => self.explore_next(|dealer| dealer.round(large))?,
            Request::TypeRound => self.over = Some(Over::Entry(EntryScreen::default())),
            Request::Typed(entry) => self.explore_next(|dealer| dealer.complete(entry))?,
            Request::Explore(round, seed) => {
                let Settings { strategy, mix, .. } = self.settings;
                self.explore(round, seed, Setup { strategy, mix, ..self.setup() })?;
            }
            Request::Race => self.race_explored_round()?,
            Request::RandomRace => self.race_next()?,
            Request::LeaveRace => self.leave_race()?,
            Request::Play if self.game.is_some() => self.showing = Showing::Game,
            Request::Play => self.play(None)?,
            Request::Info => self.over = Some(Over::Info(Info::default())),
            Request::Back => {}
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

    fn explore_next(&mut self, deal: impl FnOnce(&mut Dealer) -> Round) -> anyhow::Result<()> {
        let seed = self.take_seed();
        self.explore(deal(&mut Dealer::new(seed)), seed, self.setup())
    }

    fn explore(&mut self, round: Round, seed: Seed, setup: Setup) -> anyhow::Result<()> {
        self.explorer = Some(Explorer::new(round, seed, setup)?);
        self.showing = Showing::Explorer;
        Ok(())
    }

    fn play(&mut self, round: Option<Round>) -> anyhow::Result<()> {
        self.game = Some(GameScreen::new(self.take_seed(), &self.settings, round)?);
        self.showing = Showing::Game;
        Ok(())
    }

    fn start_race(&mut self, round: Round, entrants: Entrants) -> anyhow::Result<()> {
        self.showing = Showing::Race(Box::new(RaceScreen::new(round, entrants, self.setup())?));
        Ok(())
    }

    fn race_explored_round(&mut self) -> anyhow::Result<()> {
        let Some(explored) = self.exploration() else { return Ok(()) };
        self.start_race(explored.round(), Entrants::all(explored.search().seed()))
    }

    fn race_next(&mut self) -> anyhow::Result<()> {
        let Some(mut entrants) = self.race().map(|race| race.entrants().clone()) else {
            return Ok(());
        };
        entrants.seed = entrants.seed.plus(1);
        self.start_race(Dealer::new(entrants.seed).round(self.settings.large), entrants)
    }

    /// A search of the race's round is gone back to as it was left.
    fn leave_race(&mut self) -> anyhow::Result<()> {
        let Some(race) = self.race() else { return Ok(()) };
        let (round, seed) = (race.survey().round(), race.entrants().seed);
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

    /// Time stops for a screen that cannot be seen.
    fn is_hidden(&self) -> bool {
        self.over.is_some() || too_small::is(self.area)
    }

    /// Lets time pass on the screen that is showing.
    pub fn pass(&mut self, time: Duration) -> anyhow::Result<()> {
        match (self.is_hidden(), &mut self.showing, &mut self.explorer, &mut self.game) {
            (false, Showing::Explorer, Some(explorer), _) => explorer.pass(time),
            (false, Showing::Game, _, Some(game)) => {
                game.pass(time)?;
                game.take_request().map_or(Ok(()), |request| self.grant(request))
            }
            (false, Showing::Race(race), ..) => race.pass(time),
            _ => Ok(()),
        }
    }

    /// How long the screen will stay as it is if it is left alone: `None` for ever.
    pub fn next_change(&self) -> Option<Duration> {
        match (self.is_hidden(), &self.showing) {
            (false, Showing::Explorer) => self.explorer.as_ref()?.next_change(),
            (false, Showing::Game) => self.game.as_ref()?.next_change(),
            (false, Showing::Race(race)) => race.next_change(),
            _ => None,
        }
    }

    pub fn take_bell(&mut self) -> bool {
        let explorer = self.explorer.as_mut().is_some_and(|it| std::mem::take(&mut it.bell));
        let game = self.game.as_mut().is_some_and(|it| std::mem::take(&mut it.bell));
        let race = match &mut self.showing {
            Showing::Race(race) => std::mem::take(&mut race.bell),
            _ => false,
        };
        (explorer || game || race) && !self.setup().is_muted
    }

    pub fn wants_mouse(&self) -> bool {
        match (self.is_hidden(), &self.showing, &self.explorer) {
            (true, ..) | (_, Showing::Race(_), _) => false,
            (_, Showing::Explorer, Some(explorer)) => explorer.wants_mouse(),
            _ => true,
        }
    }

    pub fn draw(&self, frame: &mut Frame<'_>) {
        match (&self.over, &self.showing, &self.explorer, &self.game) {
            _ if too_small::is(frame.area()) => too_small::draw(frame),
            (Some(Over::Entry(entry)), ..) => entry.draw(frame),
            (Some(Over::Info(info)), ..) => info.draw(frame),
            (_, Showing::Options(options), ..) => options.draw(frame),
            (_, Showing::Explorer, Some(explorer), _) => explorer.draw(frame),
            (_, Showing::Game, _, Some(game)) => game.draw(frame),
            (_, Showing::Race(race), ..) => race.draw(frame),
            _ => {}
        }
    }
}
