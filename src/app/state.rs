//! The app, and its moves.

use std::time::Duration;

use super::settings::with_cure;
use super::{Link, Problem};
use crate::explore::race::Race;
use crate::explore::{
    Action, ActionError, Climbs, Exploration, News, Refusal, Setup, State, Status, View, Watched,
};
use crate::game::{Dealer, Entry, Round, Rules, Seed, excerpt};
use crate::play::{self, Change, Game, PlayError, Settings};
use crate::search::{Entrants, Goal, Mix, SearchError, StrategySpec, USUAL_CLIMBS};

/// How long Endless rests on a finished search before it deals again.
const REST: Duration = Duration::from_secs(8);
/// The curves of trials are drawn again from every run as they grow, so more would stutter.
const MOST_TRIALS: u64 = 10_000;

/// One of the things that can be open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewName {
    /// One search.
    Explore,
    /// Strategies side by side.
    Race,
    /// Where a round's climbs end.
    Landscape,
    /// The solver. Its link is all its state.
    Solve,
    /// The game.
    Play,
    /// Rounds to print. Its link is all its state.
    Sheet,
}

impl ViewName {
    /// Every view.
    pub const ALL: [Self; 6] =
        [Self::Explore, Self::Race, Self::Landscape, Self::Solve, Self::Play, Self::Sheet];

    /// Its name in an address.
    pub fn name(self) -> &'static str {
        ["explore", "race", "landscape", "solve", "play", "sheet"][self as usize]
    }

    /// The view that an address names, which is the explorer if it names none.
    ///
    /// # Errors
    ///
    /// If there is no such view.
    pub fn of_address(address: &str) -> Result<Self, Problem> {
        let name = address.trim_start_matches('#').split('?').next().unwrap_or_default();
        Self::ALL.into_iter().find(|view| view.name() == name || name.is_empty()).ok_or_else(|| {
            let (name, views) = (excerpt(name), Self::ALL.map(Self::name).join(", "));
            Problem::new(format!("there is no view called \"{name}\": the views are {views}"))
        })
    }

    fn is_watched(self) -> bool {
        matches!(self, Self::Explore | Self::Race | Self::Landscape)
    }
}

/// Something that the user asks of an [`App`]. The game's own actions go to [`App::play`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Acts on the search, race or landscape that is open. The bell can be muted in any view.
    Act(Action),
    /// Opens a view as it was left, or else on the round that was last watched.
    Show(ViewName),
    /// Opens a view on the round that was last watched: as it was left, if it has that round.
    Bring(ViewName),
    /// Watches another round in a view, with the next seed. It is dealt unless it is given.
    Start(ViewName, Option<Entry>),
    /// Ends the game and its score, and begins another on the same terms.
    NewGame,
}

/// What came of a frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Update {
    /// What was found, and whether the bell rings.
    pub news: News,
    /// What has changed in the game.
    pub change: Option<Change>,
}

/// At most one of each view. See the [module](super) for an example.
#[derive(Debug, Default)]
pub struct App {
    open: Option<ViewName>,
    /// The search, race or landscape that was open last.
    last_watched: Option<ViewName>,
    exploration: Option<Exploration>,
    race: Option<Race>,
    climbs: Option<Climbs>,
    game: Option<Game>,
    /// The seed that the game began with, and that of the latest round of the day.
    game_seed: Seed,
    day: Option<Seed>,
    /// Until the user changes the solver, it has no link of its own and follows the watched round.
    solver: Option<Link>,
    sheet: Option<Link>,
    setup: Setup,
    next_seed: Seed,
    /// How long Endless has been resting.
    rested: Duration,
    steps: u64,
}

impl App {
    /// An app with nothing open, whose first round will take `seed`.
    pub fn new(seed: Seed) -> Self {
        Self { next_seed: seed, ..Self::default() }
    }

    /// The view that is open. The accessor for that view gives `Some`.
    pub fn view(&self) -> Option<ViewName> {
        self.open
    }

    /// Which of the search, the race and the landscape was open last.
    pub fn last_watched(&self) -> Option<ViewName> {
        self.last_watched
    }

    /// The search, open or left.
    pub fn exploration(&self) -> Option<&Exploration> {
        self.exploration.as_ref()
    }

    /// The race, open or left.
    pub fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }

    /// The landscape, open or left.
    pub fn climbs(&self) -> Option<&Climbs> {
        self.climbs.as_ref()
    }

    /// The game, open or left.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The search, race or landscape that is open.
    pub fn watched(&self) -> Option<&Watched> {
        self.watched_in(self.open?)
    }

    fn watched_in(&self, view: ViewName) -> Option<&Watched> {
        match view {
            ViewName::Explore => Some(self.exploration.as_ref()?),
            ViewName::Race => Some(self.race.as_ref()?),
            ViewName::Landscape => Some(self.climbs.as_ref()?),
            _ => None,
        }
    }

    fn latest(&self) -> Option<&Watched> {
        self.watched_in(self.last_watched?)
    }

    fn watched_mut(&mut self) -> Option<&mut Watched> {
        match self.open? {
            ViewName::Explore => Some(self.exploration.as_mut()?),
            ViewName::Race => Some(self.race.as_mut()?),
            ViewName::Landscape => Some(self.climbs.as_mut()?),
            _ => None,
        }
    }

    /// The choices that last from one view and round to the next.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How many times the user has gone to another view or round. Each is a step for Back.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// What the open search, race or landscape is doing, and when Endless will deal.
    pub fn status(&self) -> Option<Status> {
        let mut status = self.watched()?.status();
        if let Some(rest) = self.rest_left() {
            status.figures.insert(1, format!("next round in {} s", rest.as_secs_f64().ceil()));
        }
        Some(status)
    }

    /// How long Endless has still to rest, if it is resting. It waits while anything is looked into.
    fn rest_left(&self) -> Option<Duration> {
        let exploration = self.exploration().filter(|_| self.open == Some(ViewName::Explore))?;
        let is_looked_into =
            [Action::StopInspecting, Action::Hide].iter().any(|it| exploration.allows(it).is_ok());
        (self.setup.is_endless && exploration.state() == State::Stopped && !is_looked_into)
            .then(|| REST.saturating_sub(self.rested))
    }

    /// How long the open view will stay as it is: zero while it has work, and `None` for ever.
    pub fn until_due(&self) -> Option<Duration> {
        if self.open == Some(ViewName::Play) {
            return self.game()?.until_due();
        }
        let next_second = |rest: Duration| match rest.subsec_nanos() {
            0 => Duration::from_secs(1),
            nanos => Duration::from_nanos(nanos.into()),
        };
        self.watched()?.until_due().or(self.rest_left().map(next_second))
    }

    /// Lets `passed` pass in the open view, and has it work until `clock` has moved on by `slice`.
    ///
    /// # Errors
    ///
    /// If a strategy fails, or the verifier rejects a hit, which is a bug.
    pub fn run_frame(
        &mut self,
        passed: Duration,
        slice: Duration,
        clock: &dyn Fn() -> Duration,
    ) -> Result<Update, SearchError> {
        let mut update = Update::default();
        if let Some(rest) = self.rest_left() {
            self.rested = self.rested.saturating_add(passed);
            if passed >= rest {
                update.news = self.start(ViewName::Explore, None)?;
            }
        } else if let Some(watched) = self.watched_mut() {
            watched.run_frame(passed, slice, clock, &mut |news| update.news.add(news))?;
        } else if let (Some(ViewName::Play), Some(game)) = (self.open, &mut self.game) {
            game.run_frame(passed, slice, clock, &mut |it| update.change = it.or(update.change))?;
            update.news.flashes = update.change == Some(Change::TimeUp);
            update.news.rings = update.news.flashes && !self.setup.is_muted;
        }
        Ok(update)
    }

    /// What a key asks for in the open search, race or landscape. Every front end has these keys.
    pub fn command_for(&self, key: char) -> Option<Command> {
        let (view, watched) = (self.open?, self.watched()?);
        let there_and_back =
            |other| Command::Bring(if view == other { ViewName::Explore } else { other });
        Some(match key.to_ascii_lowercase() {
            'n' => Command::Start(view, None),
            'v' => there_and_back(ViewName::Race),
            'w' => there_and_back(ViewName::Landscape),
            'g' => Command::Show(ViewName::Play),
            'l' if view == ViewName::Explore => {
                Command::Act(Action::SetEndless(!self.setup.is_endless))
            }
            _ => Command::Act(watched.action_for(key)?),
        })
    }

    /// Whether `command` is open now.
    ///
    /// # Errors
    ///
    /// Why it is not.
    pub fn allows(&self, command: &Command) -> Result<(), Refusal> {
        match (command, self.watched()) {
            (Command::Act(action), Some(watched)) => watched.allows(action),
            (Command::Act(Action::SetMuted(_)), None) => Ok(()),
            (Command::Act(_), None) => Err(Refusal::NotHere),
            (Command::Start(view, _), _) => Refusal::NotHere.unless(view.is_watched()),
            _ => Ok(()),
        }
    }

    /// Does `command`, and says what came of it.
    ///
    /// # Errors
    ///
    /// If it is not [open](Self::allows), a round to start has not six tiles, or a search fails.
    pub fn act(&mut self, command: Command) -> Result<News, ActionError> {
        self.allows(&command)?;
        self.rested = Duration::ZERO;
        let (before, is_start) = (self.open, matches!(command, Command::Start(..)));
        let news = match command {
            Command::Act(action) => self.act_on_watched(action)?,
            Command::Show(view) => self.show(view)?,
            Command::Bring(view) => self.bring(view)?,
            Command::Start(view, entry) => self.start(view, entry)?,
            Command::NewGame => self.new_game(),
        };
        self.steps += u64::from(is_start || self.open != before);
        Ok(news)
    }

    fn act_on_watched(&mut self, action: Action) -> Result<News, ActionError> {
        let Some(watched) = self.watched_mut() else {
            self.setup.is_muted = action == Action::SetMuted(true);
            return Ok(News::default());
        };
        let is_again = action == Action::Again;
        let news = watched.act(action)?;
        let (setup, seed) = (watched.setup().clone(), watched.seed());
        self.setup = Setup { goal: self.setup.goal, ..setup };
        if is_again {
            self.next_seed = seed.plus(1);
        }
        Ok(news)
    }

    /// Takes one of the game's actions. [`Change::Explore`] has then opened the explorer, on the
    /// opponent's own search.
    ///
    /// # Errors
    ///
    /// As [`Game::act`].
    ///
    /// # Panics
    ///
    /// If there is no game.
    pub fn play(&mut self, action: play::Action) -> Result<Change, PlayError> {
        let game = self.game.as_mut().expect("the game is open");
        let day = if let play::Action::DealDay(day) = action { Some(day) } else { self.day };
        let change = game.act(action)?;
        self.day = day;
        if let Change::Explore(round, seed) = change {
            let Settings { mix, strategy, .. } =
                game.contest().map_or(&game.settings, |it| it.settings()).clone();
            let is_same = |it: &Exploration| {
                (it.round(), it.seed(), it.mix(), it.search().spec())
                    == (round, seed, mix, &strategy)
            };
            if !self.exploration().is_some_and(is_same) {
                self.explore(round, seed, Setup { mix, strategy, ..self.setup.clone() })?;
            }
            self.switch_to(ViewName::Explore);
            self.steps += 1;
        }
        Ok(change)
    }

    /// Gives the game the terms in `link` from its next round on. The score stays.
    ///
    /// # Errors
    ///
    /// If they cannot be read or played, or a round has still to be scored.
    pub fn set_rules(&mut self, link: &Link) -> Result<Change, Problem> {
        let game = self.game.as_mut().ok_or(Refusal::NotHere)?;
        game.set_settings(link.game_settings()?).map_err(with_cure)
    }

    /// Opens the game, and starts the clock on `entry` under these house rules. The score stays.
    ///
    /// # Errors
    ///
    /// If it cannot be played, or a round has still to be scored. The game is open all the same.
    pub fn play_round(&mut self, entry: Entry, rules: Rules) -> Result<Change, Problem> {
        self.act(Command::Show(ViewName::Play))?;
        let game = self.game.as_mut().ok_or(Refusal::NotHere)?;
        let settings = Settings { rules, ..game.settings.clone() };
        let round = settings.complete(entry, game.seed())?;
        game.set_settings(settings).and_then(|_| game.play(round)).map_err(with_cure)
    }

    fn show(&mut self, view: ViewName) -> Result<News, SearchError> {
        match view {
            ViewName::Play if self.game.is_none() => return Ok(self.new_game()),
            _ if view.is_watched() && self.watched_in(view).is_none() => return self.bring(view),
            _ => self.switch_to(view),
        }
        Ok(News::default())
    }

    fn bring(&mut self, view: ViewName) -> Result<News, SearchError> {
        let Some((round, seed, mix)) = self.latest().map(|it| (it.round(), it.seed(), it.mix()))
        else {
            return if view.is_watched() { self.start(view, None) } else { self.show(view) };
        };
        if view == ViewName::Solve && !self.solver.as_ref().is_some_and(|it| it.has_round(round)) {
            self.solver = None;
        }
        let is_kept =
            self.watched_in(view).is_some_and(|it| (it.round(), it.mix()) == (round, mix));
        let lacks_a_lane = view == ViewName::Race
            && self
                .race()
                .is_some_and(|it| it.lanes().len() < self.entrants(seed).strategies().len());
        if view.is_watched() && (!is_kept || lacks_a_lane) {
            self.watch(view, round, seed, mix)
        } else {
            self.show(view)
        }
    }

    fn start(&mut self, view: ViewName, entry: Option<Entry>) -> Result<News, SearchError> {
        let (seed, mut dealer) = (self.next_seed, Dealer::new(self.next_seed));
        let round = match entry {
            Some(entry) => dealer.complete(entry),
            None => dealer.round(self.setup.large),
        };
        let news = self.watch(view, round, seed, self.setup.mix)?;
        self.next_seed = seed.plus(1);
        Ok(news)
    }

    /// Opens a new search, race or landscape.
    fn watch(
        &mut self,
        view: ViewName,
        round: Round,
        seed: Seed,
        mix: Mix,
    ) -> Result<News, SearchError> {
        let setup = Setup { mix, ..self.setup.clone() };
        match view {
            ViewName::Race => self.race = Some(Race::new(round, self.entrants(seed), setup)?),
            ViewName::Landscape => {
                self.climbs = Some(Climbs::new(round, seed, USUAL_CLIMBS, setup)?)
            }
            _ => self.explore(round, seed, setup)?,
        }
        self.switch_to(view);
        Ok(News::restarted())
    }

    fn explore(&mut self, round: Round, seed: Seed, setup: Setup) -> Result<(), SearchError> {
        let exploration = Exploration::among(self.strategies(), round, seed, setup)?;
        self.exploration = Some(exploration.charted());
        self.spend_goal();
        Ok(())
    }

    /// A limit on attempts suits only the round that it was set for.
    fn spend_goal(&mut self) {
        self.setup.goal = Goal::of(self.setup.goal.hits, None);
    }

    /// The built-in strategies as the user has tuned them, and any that the user has brought.
    fn strategies(&self) -> Vec<StrategySpec> {
        self.exploration().map_or_else(StrategySpec::built_in, |it| it.strategies().to_vec())
    }

    /// Those of the last race, or else all. A strategy that the user has tuned or brought joins them.
    fn entrants(&self, seed: Seed) -> Entrants {
        let last = self.race().map_or(Entrants::all(seed), |race| race.entrants().clone());
        let known = self.strategies().into_iter().chain([self.setup.strategy.clone()]);
        let own = known.filter(|it| !StrategySpec::built_in().contains(it));
        let strategies = Vec::from_iter(last.strategies().iter().cloned().chain(own));
        let mut entrants = Entrants::of(&strategies, seed);
        entrants.cut_off = last.cut_off;
        entrants
    }

    fn new_game(&mut self) -> News {
        let Setup { mix, strategy, large, .. } = self.setup.clone();
        // A game cannot wait for a program.
        let strategy = if strategy.is_program() { StrategySpec::default() } else { strategy };
        let settings = match self.game() {
            Some(game) => game.settings.clone(),
            None => Settings { mix, strategy, large: large.into(), ..Settings::default() },
        };
        let seed = self.game().map_or(self.next_seed, |game| game.seed().plus(1));
        self.begin(Game::new(seed, settings), seed);
        News::restarted()
    }

    fn begin(&mut self, game: Game, seed: Seed) {
        (self.game, self.game_seed) = (Some(game), seed);
        if seed == self.next_seed {
            self.next_seed = seed.plus(1);
        }
        self.switch_to(ViewName::Play);
    }

    fn switch_to(&mut self, view: ViewName) {
        (self.open, self.rested) = (Some(view), Duration::ZERO);
        let setup = self.setup.clone();
        if let Some(watched) = self.watched_mut() {
            watched.follow(&setup);
            self.last_watched = Some(view);
        }
    }
}

/// Links: opening them, and saying which would open each view as it is.
impl App {
    /// Takes the watcher's choices from `link`, for the rounds to come, and opens nothing.
    ///
    /// # Errors
    ///
    /// If they cannot be read. Nothing has then changed.
    pub fn adopt(&mut self, link: &Link) -> Result<(), Problem> {
        if link.view.is_watched() {
            self.setup = link.setup(&self.setup)?;
        }
        Ok(())
    }

    /// Opens a link that the user has followed. One with no settings, or with those that its view
    /// has now, shows the view as it was left. For `today`, the caller goes on to deal that round.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or its round cannot be searched or played. Nothing has then changed.
    pub fn open(&mut self, link: &Link) -> Result<(), Problem> {
        let view = link.view;
        let is_bare = link.clone().without("today") == Link::of(view);
        if is_bare || self.link_to(view).as_ref() == Some(link) {
            return Ok(self.show(view).map(drop)?);
        }
        self.load(link)?;
        self.adopt(link)?;
        self.spend_goal();
        self.switch_to(view);
        Ok(())
    }

    /// Opens a link that Back or Forward has led to. It was written earlier, so it changes no
    /// choice and no game, and a round that its view still has is as it was left.
    ///
    /// # Errors
    ///
    /// As [`open`](Self::open).
    pub fn revisit(&mut self, link: &Link) -> Result<(), Problem> {
        let view = link.view;
        let is_kept = match (self.watched_in(view), self.link_to(view)) {
            (Some(watched), _) => link.has_round(watched.round()),
            (None, Some(kept)) => view == ViewName::Play || *link == kept,
            (None, None) => return self.open(link),
        };
        if !is_kept {
            self.load(link)?;
        }
        self.switch_to(view);
        Ok(())
    }

    /// Gives the open search, race or landscape just the settings of `link`, so one that it lacks is
    /// cleared. The run starts again only if that setting shapes it.
    ///
    /// # Errors
    ///
    /// As [`open`](Self::open).
    pub fn amend(&mut self, link: &Link) -> Result<(), Problem> {
        let run =
            |link: Link| ["pace", "mute", "endless", "large"].into_iter().fold(link, Link::without);
        if run(link.clone()) != run(self.link()) {
            self.open(link)?;
        }
        let is_muted = self.setup.is_muted && link.view == ViewName::Landscape;
        let cleared = Setup { pace: Setup::default().pace, is_muted, ..self.setup.clone() };
        // The mix and the strategy of this run are not the app's, unless the link has changed them.
        let Setup { goal, mix, strategy, .. } = cleared.clone();
        self.setup = Setup { goal, mix, strategy, ..link.setup(&cleared)? };
        self.switch_to(link.view);
        Ok(())
    }

    /// Replaces what a view holds by what `link` asks for.
    fn load(&mut self, link: &Link) -> Result<(), Problem> {
        let seed = link.seed()?.unwrap_or(self.next_seed);
        let start = || Ok::<_, Problem>((link.round(seed)?, link.setup(&self.setup)?));
        match link.view {
            ViewName::Explore => {
                let (round, setup) = start()?;
                self.explore(round, seed, setup)?;
            }
            ViewName::Race => {
                let (round, setup) = start()?;
                let mut race = Race::new(round, link.entrants(seed)?, setup)?;
                if let Some(count) = link.number("trials", 1..=MOST_TRIALS)? {
                    let shown = race.act(Action::ShowTrials(count as usize));
                    shown.map_err(|refusal| Problem::with("trials", refusal))?;
                }
                self.race = Some(race);
            }
            ViewName::Landscape => {
                let ((round, setup), count) = (start()?, link.climbs()?);
                self.climbs = Some(Climbs::new(round, seed, count, setup)?);
            }
            ViewName::Play => self.begin(link.game(seed)?, seed),
            ViewName::Solve => {
                let _ = (link.entry()?, link.rules()?, link.is_on("notation")?);
                self.solver = Some(link.clone());
            }
            ViewName::Sheet => self.sheet = Some(link.clone()),
        }
        if link.view.is_watched() {
            self.next_seed = seed.plus(1);
        }
        Ok(())
    }

    /// Keeps what the user has made of the solver or the sheet. Other tiles to solve are a
    /// [step](Self::steps).
    pub fn keep(&mut self, link: Link) {
        let before = self.link_to(link.view).unwrap_or(Link::of(link.view));
        if link.view == ViewName::Solve && link != before {
            let is_step = before.text("tiles").is_some_and(|it| Some(it) != link.text("tiles"));
            (self.solver, self.steps) = (Some(link), self.steps + u64::from(is_step));
        } else if link.view == ViewName::Sheet {
            self.sheet = Some(link);
        }
    }

    /// The link that opens the open view as it is now, at the start of its round.
    pub fn link(&self) -> Link {
        let view = self.open.unwrap_or(ViewName::Explore);
        self.link_to(view).unwrap_or(Link::of(view))
    }

    /// The link that opens `view` as it is, if it holds anything.
    fn link_to(&self, view: ViewName) -> Option<Link> {
        let link = match view {
            ViewName::Explore => {
                let exploration = self.exploration()?;
                Link::to_search(exploration).with_goal(exploration.setup().goal)
            }
            ViewName::Race => {
                let race = self.race()?;
                Link::to_race(race).with_any("trials", race.trials().map(|trials| trials.count()))
            }
            ViewName::Landscape => Link::to_landscape(self.climbs()?.landscape()),
            ViewName::Solve => {
                let following = self.latest().map(|it| Link::of(view).with_round(it.round()));
                return self.solver.clone().or(following);
            }
            ViewName::Play => return Some(self.game_link(self.game()?)),
            ViewName::Sheet => return self.sheet.clone(),
        };
        Some(link.with_controls(&self.setup))
    }

    fn game_link(&self, game: &Game) -> Link {
        let link = Link::of(ViewName::Play).with_game_settings(&game.settings);
        let set = game.settings.rounds.as_ref().map_or(0, |lineup| lineup.rounds());
        let is_scored = game.contest().is_some_and(|contest| contest.is_over());
        if game.score().rounds + usize::from(!is_scored) <= set {
            return link.with("seed", self.game_seed);
        }
        let link = link.without("rounds");
        match game.contest() {
            // Its seed is the date, and the next would deal tomorrow's round.
            Some(_) if self.day == Some(game.seed()) => link.with_switch("today", true),
            Some(contest) => link.with_round(contest.round()).with("seed", game.seed()),
            None => link.with("seed", game.seed()),
        }
    }
}

impl View for Game {
    type News = Option<Change>;

    fn pass(&mut self, time: Duration) -> Result<Option<Change>, SearchError> {
        self.pass(time)
    }

    fn until_due(&self) -> Option<Duration> {
        self.next_change()
    }

    fn work(&mut self, budget: u64) -> Result<Option<Change>, SearchError> {
        self.catch_up(budget)
    }
}
