//! Which screen is showing, and the ways between them.

use std::time::Duration;

use countdown_explorer::game::{Dealer, Round, Seed};
use countdown_explorer::play::Settings;
use ratatui::Frame;
use ratatui::crossterm::event::Event;
use ratatui::layout::Rect;

use super::entry::EntryScreen;
use super::explorer::{Explorer, Watching};
use super::game::GameScreen;
use super::info::Info;
use super::options::Options;
use super::request::Request;

/// The first screen.
pub enum Opening {
    Options,
    Explorer(Round),
    Game(Option<Round>),
}

enum Showing {
    Options(Options),
    Explorer,
    Game,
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
    pub explorer: Option<Explorer>,
    pub game: Option<GameScreen>,
    /// For the next search or game.
    seed: Seed,
    watching: Watching,
    settings: Settings,
    /// The window, as it was last drawn.
    pub area: Rect,
    pub is_over: bool,
}

impl App {
    pub fn new(
        opening: Opening,
        seed: Seed,
        watching: Watching,
        settings: Settings,
    ) -> anyhow::Result<Self> {
        let mut app = Self {
            showing: Showing::Options(Options::default()),
            over: None,
            explorer: None,
            game: None,
            seed,
            watching,
            settings,
            area: Rect::ZERO,
            is_over: false,
        };
        match opening {
            Opening::Options => {}
            Opening::Explorer(round) => app.explore_next(|_| round),
            Opening::Game(round) => app.play(round)?,
        }
        Ok(app)
    }

    pub fn handle(&mut self, event: &Event) -> anyhow::Result<()> {
        let (key, area) = (event.as_key_press_event(), self.area);
        let request = match (&mut self.over, &mut self.showing, &mut self.explorer, &mut self.game)
        {
            (Some(Over::Entry(entry)), ..) => entry.handle(event),
            (Some(Over::Info(info)), ..) => key.and_then(|key| info.key(key, area)),
            (_, Showing::Options(options), ..) => options.handle(event, area),
            (_, Showing::Explorer, Some(explorer), _) => {
                key.and_then(|key| explorer.key(key, area))
            }
            (_, Showing::Game, _, Some(game)) => game.handle(event, area)?,
            _ => None,
        };
        request.map_or(Ok(()), |request| self.grant(request))
    }

    fn grant(&mut self, request: Request) -> anyhow::Result<()> {
        self.over = None;
        let large = self.settings.large;
        match request {
            Request::Options => self.showing = Showing::Options(Options::default()),
            Request::RandomRound => self.explore_next(|dealer| dealer.round(large)),
            Request::TypeRound => self.over = Some(Over::Entry(EntryScreen::default())),
            Request::Typed(entry) => self.explore_next(|dealer| dealer.complete(entry)),
            Request::Explore(round, seed) => self.explore(round, seed),
            Request::Play if self.game.is_some() => self.showing = Showing::Game,
            Request::Play => self.play(None)?,
            Request::Info => self.over = Some(Over::Info(Info::default())),
            Request::Back => {}
            Request::Quit => self.is_over = true,
        }
        Ok(())
    }

    fn take_seed(&mut self) -> Seed {
        let next = self.seed.plus(1);
        std::mem::replace(&mut self.seed, next)
    }

    fn explore_next(&mut self, deal: impl FnOnce(&mut Dealer) -> Round) {
        let seed = self.take_seed();
        self.explore(deal(&mut Dealer::new(seed)), seed);
    }

    fn explore(&mut self, round: Round, seed: Seed) {
        self.explorer = Some(Explorer::new(round, seed, self.watching(), self.game.is_some()));
        self.showing = Showing::Explorer;
    }

    fn play(&mut self, round: Option<Round>) -> anyhow::Result<()> {
        self.game = Some(GameScreen::new(self.take_seed(), self.settings, round)?);
        self.showing = Showing::Game;
        Ok(())
    }

    /// What the user has chosen carries over from one round to the next.
    fn watching(&self) -> Watching {
        self.explorer.as_ref().map_or(self.watching, |explorer| explorer.watching)
    }

    /// Lets time pass on the screen that is showing.
    pub fn pass(&mut self, time: Duration) -> anyhow::Result<()> {
        match (&self.over, &self.showing, &mut self.explorer, &mut self.game) {
            (None, Showing::Explorer, Some(explorer), _) => explorer.pass(time),
            (None, Showing::Game, _, Some(game)) => game.pass(time),
            _ => Ok(()),
        }
    }

    /// How long the screen will stay as it is if it is left alone: `None` for ever.
    pub fn next_change(&self) -> Option<Duration> {
        match (&self.over, &self.showing) {
            (None, Showing::Explorer) => self.explorer.as_ref()?.next_change(),
            (None, Showing::Game) => self.game.as_ref()?.next_change(),
            _ => None,
        }
    }

    pub fn take_bell(&mut self) -> bool {
        let explorer = self.explorer.as_mut().is_some_and(|it| std::mem::take(&mut it.bell));
        let game = self.game.as_mut().is_some_and(|it| std::mem::take(&mut it.bell));
        (explorer || game) && !self.watching().mute
    }

    pub fn wants_mouse(&self) -> bool {
        self.over.is_none() && !matches!(self.showing, Showing::Explorer)
    }

    pub fn draw(&self, frame: &mut Frame<'_>) {
        match (&self.over, &self.showing, &self.explorer, &self.game) {
            (Some(Over::Entry(entry)), ..) => entry.draw(frame),
            (Some(Over::Info(info)), ..) => info.draw(frame),
            (_, Showing::Options(options), ..) => options.draw(frame),
            (_, Showing::Explorer, Some(explorer), _) => explorer.draw(frame),
            (_, Showing::Game, _, Some(game)) => game.draw(frame),
            _ => {}
        }
    }
}
