//! Every setting, spelt once: its name and its help, and how it is read from a [`Link`] and written
//! to one. The command line's flags and the page's parameters both come from here.

use std::time::Duration;

use super::ViewName::{self, Explore, Landscape, Play, Race, Sheet, Solve};
use super::{Link, Problem};
use crate::difficulty::{Difficulty, Order, Pool, TileCounts};
use crate::explore::{Exploration, Setup, race};
use crate::game::{Dealer, Entry, Op, Round, Rules, Seed, Target, Tiles, read_number};
use crate::play::{Game, HandSize, Invitation, PlayError, Settings, Versus};
use crate::prose::answer::rule_labels;
use crate::search::{self, Entrants, Goal, Mix, StrategySpec, Survey, USUAL_CLIMBS};

/// Something that a link or a command can set.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// Its name in an address, which is its flag without the dashes.
    pub name: &'static str,
    /// What stands for its value in help. It is empty for a switch.
    pub value: &'static str,
    /// A line that says what it does. It is empty for a setting that has no flag.
    pub help: &'static str,
}

const WATCHED: &[ViewName] = &[Explore, Race, Landscape];
const SEARCHING: &[ViewName] = &[Explore, Race, Landscape, Play];
const DEALING: &[ViewName] = &[Play, Sheet];
const RULED: &[ViewName] = &[Solve, Play, Sheet];

/// The views that take each setting, and its name, value and help, in the order of `--help`.
#[rustfmt::skip]
const SETTINGS: [(&[ViewName], &str, &str, &str); 39] = [
    (&[Explore, Race, Landscape, Solve], "tiles", "TILES", ""),
    (&[Explore, Race, Landscape, Solve, Play], "target", "TARGET", ""),
    (&[Solve], "working", "WORKING", ""),
    (&[Solve], "notation", "", ""),
    (&[Play], "today", "", ""),
    (&[Explore], "sample", "N", "Show one attempt in N, or none for 0 [default: 5, thinning out]"),
    (&[Explore], "hits", "N|all", "Stop after this many different solutions [default: 1]"),
    (&[Explore], "attempts", "N", "Stop after this many attempts; without --hits, make them all"),
    (&[Race], "strategies", "NAMES", "Those to race, such as climb,anneal:stage=10 [default: all]"),
    (&[Race], "trials", "N", "Run each N times, for statistics [default without a screen: 100]"),
    (&[Race], "attempts", "N", "Cut a run off after this many attempts, as a failure"),
    (&[Landscape], "trials", "N", "Make N climbs [default: 100,000]"),
    (&[Play], "rounds", "N|LIST",
        "Set the rounds: a number to be dealt, or a list such as 2,3,4=24/1,5,6=30"),
    (&[Play], "tiles", "N",
        "How many tiles are picked or dealt, from 2 to 6 [default: 6, or as many as ROUND has]"),
    (&[Sheet], "count", "N", "How many rounds, all different [default: 1]"),
    (&[Sheet], "tiles", "N|A-B", "How many tiles a round has, from 2 to 7 [default: 6]"),
    (&[Sheet], "pool", "A-B", "Draw any whole numbers in this range, not the show's tiles"),
    (&[Sheet], "target", "TARGET", "The target of every round"),
    (DEALING, "from", "TARGET", "The least target [default: 100, or 10 with four tiles or fewer]"),
    (DEALING, "to", "TARGET", "The greatest target [default: 999, or 99 with four tiles or fewer]"),
    (DEALING, "large", "N|A-B", "How many tiles are large: 0 to 4, or a range to mix [default: 1]"),
    (DEALING, "difficulty", "NAME", "Deal only easy, medium, hard or impossible rounds"),
    (&[Sheet], "solvable", "", "Deal only rounds that have a solution"),
    (&[Sheet], "answers", "", "Give each round's simplest solution, or its closest"),
    (&[Play], "seconds", "N", "The time allowed, or 0 for no clock [default: 30]"),
    (&[Play], "opponent", "none|beeb|N",
        "Nobody, or the search at the Beeb's pace or at N attempts a second [default: beeb]"),
    (WATCHED, "pace", "ramp|beeb|max|N", "How fast, or N a second [default: ramp; max in lines]"),
    (&[Explore, Play], "strategy", "NAME",
        "How the search makes its attempts: see race --help for the choices [default: blind]"),
    (SEARCHING, "lengths", "WEIGHTS", "How often to draw 4, 5 and 6 tiles [default: 20,40,40]"),
    (SEARCHING, "symbols", "WEIGHTS", "How often to draw + - * p m t d [default: 4,4,4,4,4,4,1]"),
    (WATCHED, "large", "N", "How many of the dealt tiles are large, from 0 to 4 [default: 1]"),
    (&[Explore, Race, Landscape, Play, Sheet], "seed", "SEED",
        "Fixes everything random, so that a run can be replayed"),
    (&[Explore], "endless", "", "On the screen, deal another round after each hit"),
    (&[Explore, Race], "mute", "", "Do not ring the bell"),
    (RULED, "use-all", "", "Every tile must be used"),
    (RULED, "require", "TILE", "This tile must be used (may be repeated)"),
    (RULED, "fractions", "", "Allow fractions, zero and negatives on the way, as in the 24 game"),
    (RULED, "without", "OPERATION", "Do without plus, minus, times or divide (may be a list)"),
    (RULED, "at-most", "N", "Use no more than N tiles"),
];

impl ViewName {
    /// The settings that it takes.
    pub fn settings(self) -> impl Iterator<Item = Setting> {
        let own = SETTINGS.iter().filter(move |(views, ..)| views.contains(&self));
        own.map(|&(_, name, value, help)| Setting { name, value, help })
    }
}

impl Setting {
    /// The names of the house [`Rules`].
    pub const HOUSE_RULES: &[&str] = &["use-all", "require", "fractions", "without", "at-most"];

    /// Whether it may be given more than once.
    pub fn is_list(&self) -> bool {
        matches!(self.name, "strategies" | "require" | "without")
    }

    /// The words that its value may be, to offer for completion.
    pub fn words(&self) -> Vec<String> {
        let is_word = |value: &&str| value.starts_with(char::is_lowercase);
        match self.name {
            "strategy" | "strategies" => {
                StrategySpec::built_in().iter().map(<_>::to_string).collect()
            }
            "without" => Op::ALL.map(|op| op.name().to_owned()).into(),
            "difficulty" => Difficulty::ALL.map(|it| it.to_string()).into(),
            _ => self.value.split('|').filter(is_word).map(str::to_owned).collect(),
        }
    }
}

/// Reading settings. One that is not given has its usual value, and one that cannot be used gives a
/// [`Problem`].
#[expect(clippy::missing_errors_doc, reason = "it is said once, for all of them")]
impl Link {
    /// The seed, if it is given.
    pub fn seed(&self) -> Result<Option<Seed>, Problem> {
        Ok(self.get_with("seed", read_number)?.map(Seed))
    }

    /// The tiles, if there are any, with their target if it is given.
    pub fn entry(&self) -> Result<Option<Entry>, Problem> {
        let target = self.get("target")?;
        Ok(self.get("tiles")?.map(|tiles| Entry { tiles, target }))
    }

    pub(super) fn has_round(&self, Round { tiles, target }: Round) -> bool {
        self.entry() == Ok(Some(Entry { tiles, target: Some(target) }))
    }

    /// The round to search, with whatever is left out dealt from `seed`.
    pub fn round(&self, seed: Seed) -> Result<Round, Problem> {
        let (mut dealer, large) = (Dealer::new(seed), self.get("large")?.unwrap_or_default());
        let entry = match self.entry()? {
            Some(entry) => entry,
            None => Entry { tiles: dealer.tiles(large), target: self.get("target")? },
        };
        Survey::admit(&entry.tiles)?;
        Ok(dealer.complete(entry))
    }

    /// The mix.
    pub fn mix(&self) -> Result<Mix, Problem> {
        Ok(Mix {
            lengths: self.get("lengths")?.unwrap_or(Mix::USUAL.lengths),
            symbols: self.get("symbols")?.unwrap_or(Mix::USUAL.symbols),
        })
    }

    fn strategy(&self) -> Result<StrategySpec, Problem> {
        Ok(self.get("strategy")?.or(self.own_strategies.first().cloned()).unwrap_or_default())
    }

    /// How to watch. The pace, the sample and the bell stay as in `before` unless they are given. So
    /// does whatever else its view does not take.
    pub fn setup(&self, before: &Setup) -> Result<Setup, Problem> {
        let mut setup = Setup {
            pace: self.get("pace")?.unwrap_or(before.pace),
            sample: self.number("sample", 0..=u64::MAX)?.or(before.sample),
            is_muted: self.is_on("mute")? || before.is_muted,
            mix: self.mix()?,
            large: self.get("large")?.unwrap_or_default(),
            ..before.clone()
        };
        if self.view == Explore {
            let hits = |text: &str| {
                Goal::read_hits(text).ok_or("it must be all, or a whole number from 1")
            };
            setup.goal =
                Goal::of(self.get_with("hits", hits)?, self.number("attempts", 1..=u64::MAX)?);
            (setup.strategy, setup.is_endless) = (self.strategy()?, self.is_on("endless")?);
        }
        Ok(setup)
    }

    /// Who races, from `seed`.
    pub fn entrants(&self, seed: Seed) -> Result<Entrants, Problem> {
        let mut strategies = self.list("strategies", str::parse)?;
        if strategies.is_empty() {
            strategies = StrategySpec::built_in();
        }
        strategies.extend(self.own_strategies.iter().cloned());
        let mut entrants = Entrants::of(&strategies, seed);
        entrants.cut_off = self.number("attempts", 1..=u64::MAX)?;
        Ok(entrants)
    }

    /// How many climbs a landscape makes.
    pub fn climbs(&self) -> Result<u64, Problem> {
        Ok(self.number("trials", 1..=1_000_000_000)?.unwrap_or(USUAL_CLIMBS))
    }

    /// The house rules.
    pub fn rules(&self) -> Result<Rules, Problem> {
        Ok(Rules {
            use_all: self.is_on("use-all")?,
            require: self.list("require", read_number)?,
            fractions: self.is_on("fractions")?,
            without: self.list("without", str::parse::<Op>)?,
            at_most: self.number("at-most", 1..=Tiles::MAX as u64)?.map(|most| most as usize),
        })
    }

    /// The least and the greatest target, where `only` may stand for both.
    fn target_ends(&self, only: Option<Target>) -> Result<[Option<Target>; 2], Problem> {
        match (only, self.get("from")?, self.get("to")?) {
            (None, from, to) => Ok([from, to]),
            (_, None, None) => Ok([only; 2]),
            _ => Err(Problem::with("target", "give one target or a range of them, not both")),
        }
    }

    /// A game's `tiles`, which are those of its first round if they are a list, and otherwise a
    /// count. A command can give both.
    fn game_tiles(&self, is_list: bool) -> Self {
        let mut tiles = self.pairs().filter(|&(name, _)| name == "tiles").map(|(_, value)| value);
        self.clone().with_any("tiles", tiles.find(|it| it.trim().contains([',', ' ']) == is_list))
    }

    /// The terms of a game.
    pub fn game_settings(&self) -> Result<Settings, Problem> {
        let (usual, first) = (Settings::default(), self.game_tiles(true).entry()?);
        if first.is_some() && self.text("rounds").is_some() {
            return Err(Problem::with("rounds", "give these or the tiles of one round, not both"));
        }
        let seconds = self.number("seconds", 0..=3_600)?;
        let first_size = first.and_then(|entry| HandSize::new(entry.tiles.len()));
        let mut settings = Settings {
            clock: seconds.map_or(usual.clock, |it| (it > 0).then(|| Duration::from_secs(it))),
            opponent: self.get("opponent")?.map_or(usual.opponent, |Versus(rate)| rate),
            strategy: self.strategy()?,
            mix: self.mix()?,
            tiles: self.game_tiles(false).get("tiles")?.or(first_size).unwrap_or_default(),
            large: self.get("large")?.unwrap_or_default(),
            targets: None,
            difficulty: self.get("difficulty")?,
            rules: self.rules()?,
            rounds: self.get("rounds")?,
        };
        // With no tiles beside it, a target is that of every round.
        let [from, to] = self.target_ends(self.get("target")?.filter(|_| first.is_none()))?;
        settings.limit_targets(from, to)?;
        Ok(settings)
    }

    /// A game from `seed`, with the clock started if its first round is given.
    pub fn game(&self, seed: Seed) -> Result<Game, Problem> {
        let mut game = Game::new(seed, self.game_settings()?);
        let begun = match self.game_tiles(true).entry()? {
            Some(entry) => {
                game.settings.complete(entry, seed).and_then(|it| game.play(it).map(drop))
            }
            None => game.settings.admit_game(seed),
        };
        begun.map(|()| game).map_err(with_cure)
    }

    /// An order for rounds: `usual` of them unless a count is given, which is `most` at most.
    pub fn order(&self, usual: u64, most: u64) -> Result<Order, Problem> {
        let tiles: TileCounts = self.get("tiles")?.unwrap_or_default();
        let [from, to] = self.target_ends(self.get("target")?)?;
        Ok(Order {
            count: self.number("count", 1..=most)?.unwrap_or(usual) as usize,
            tiles,
            pool: Pool::new(self.get("large")?, self.get("pool")?)?,
            targets: tiles.targets(from, to)?,
            rules: self.rules()?,
            solvable: self.is_on("solvable")?,
            difficulty: self.get("difficulty")?,
        })
    }
}

/// The settings that outlast a round, and a few words for them. Values stand in for `{}`.
const LASTING: [(&[&str], &str); 12] = [
    (&["strategy"], "{}"),
    (&["strategies"], "only {}"),
    (&["lengths", "symbols"], "another mix"),
    (&["pace"], "pace {}"),
    (&["hits"], "{} hits"),
    (&["attempts"], "{} attempts"),
    (&["rounds"], "set rounds"),
    (&["difficulty"], "{} rounds"),
    (&["large"], "{} large"),
    (&["from", "to"], "targets {} to {}"),
    (&["endless"], "endless"),
    (&["mute"], "muted"),
];

/// Settings that could be forgotten, each in a few words and with the link that lacks it.
impl Link {
    /// The house rules.
    pub fn rules_in_force(&self) -> Vec<(String, Self)> {
        let in_force = |name: &&str| {
            let alone = Self::of(self.view).with(name, self.text(name)?);
            Some((rule_labels(&alone.rules().ok()?).pop()?, self.clone().without(name)))
        };
        Setting::HOUSE_RULES.iter().filter_map(in_force).collect()
    }

    /// The house rules, and the other settings that outlast a round.
    pub fn in_force(&self) -> Vec<(String, Self)> {
        let in_force = |(names, words): (&[&str], &str)| {
            let mut values = names.iter().filter_map(|name| self.text(name)).peekable();
            values.peek()?;
            let words = values.fold(words.to_owned(), |words, it| words.replacen("{}", it, 1));
            Some((words, names.iter().fold(self.clone(), |link, name| link.without(name))))
        };
        self.rules_in_force().into_iter().chain(LASTING.into_iter().filter_map(in_force)).collect()
    }
}

/// Why a game's terms were refused, and what to do about it.
pub(super) fn with_cure(error: PlayError) -> Problem {
    match error {
        PlayError::NoRound(_) | PlayError::NoRoundOfDifficulty(_) => {
            Problem::new(format!("{error}: change the targets, the tiles or the house rules"))
        }
        PlayError::TooManyTargets => Problem::new(format!("{error}: narrow their range")),
        _ => error.into(),
    }
}

/// Writing settings. One that has its usual value is left out.
impl Link {
    /// The link that makes the attempts of `exploration` again.
    pub(super) fn to_search(exploration: &Exploration) -> Self {
        let link = Self::of(Explore).with_round(exploration.round());
        let link = link.with("seed", exploration.seed()).with_strategy(exploration.search().spec());
        link.with_mix(exploration.mix())
    }

    /// The link that makes the attempts of `exploration` again, and stops where it was to stop.
    pub fn to_replay(exploration: &Exploration) -> Self {
        Self::to_search(exploration).with_goal(match exploration.goal() {
            // It was running on with no goal, so only the count says where it ended.
            Goal { hits: None, attempts: None } => {
                Goal::of(None, Some(exploration.search().totals().attempts.max(1)))
            }
            goal => goal,
        })
    }

    /// The link that runs `race` again.
    pub fn to_race(race: &race::Race) -> Self {
        let link = Self::of(Race).with_round(race.round());
        link.with_entrants(race.entrants()).with_mix(race.mix())
    }

    /// The link that makes the climbs of `landscape` again.
    pub fn to_landscape(landscape: &search::Landscape) -> Self {
        let link = Self::of(Landscape).with_round(landscape.round());
        let link = link.with("seed", landscape.seed()).with_mix(landscape.mix());
        link.with_unusual("trials", landscape.count(), USUAL_CLIMBS)
    }

    /// The link that gives a friend the rounds of `invitation`.
    pub fn inviting(invitation: &Invitation) -> Self {
        Self::of(Play).with("seed", invitation.seed).with_game_settings(&invitation.settings)
    }

    /// The link with these tiles.
    #[must_use]
    pub fn with_tiles(self, tiles: &Tiles) -> Self {
        self.with("tiles", tiles.to_string().replace(' ', ","))
    }

    /// The link with this round.
    #[must_use]
    pub fn with_round(self, round: Round) -> Self {
        self.with_tiles(&round.tiles).with("target", round.target)
    }

    /// The link with this mix.
    #[must_use]
    pub fn with_mix(self, mix: Mix) -> Self {
        let link = self.with_unusual("lengths", mix.lengths, Mix::USUAL.lengths);
        link.with_unusual("symbols", mix.symbols, Mix::USUAL.symbols)
    }

    /// The link with these house rules.
    #[must_use]
    pub fn with_rules(self, rules: &Rules) -> Self {
        let banned = Op::ALL.into_iter().filter(|&op| !rules.allows(op)).map(Op::name);
        self.with_switch("use-all", rules.use_all)
            .with_any("require", joined(&rules.require))
            .with_switch("fractions", rules.fractions)
            .with_any("without", joined(banned))
            .with_any("at-most", rules.at_most)
    }

    fn with_strategy(mut self, strategy: &StrategySpec) -> Self {
        if strategy.family().is_some() {
            return self.with_unusual("strategy", strategy, &StrategySpec::default());
        }
        self.own_strategies.push(strategy.clone());
        self
    }

    pub(super) fn with_goal(self, goal: Goal) -> Self {
        let hits = goal.hits.filter(|_| goal != Goal::FIRST_HIT).map(Goal::write_hits);
        self.with_any("hits", hits).with_any("attempts", goal.attempts)
    }

    fn with_entrants(mut self, entrants: &Entrants) -> Self {
        let strategies = entrants.strategies().iter().cloned();
        let (built_in, own): (Vec<_>, _) = strategies.partition(|it| it.family().is_some());
        self.own_strategies = own;
        self.with("seed", entrants.seed)
            .with_any(
                "strategies",
                joined(&built_in).filter(|_| built_in != StrategySpec::built_in()),
            )
            .with_any("attempts", entrants.cut_off)
    }

    /// The link with those of the watcher's choices that its view takes and that change no run.
    pub(super) fn with_controls(self, setup: &Setup) -> Self {
        let (view, usual) = (self.view, Setup::default());
        self.with_switch("endless", setup.is_endless && view == Explore)
            .with_unusual("pace", setup.pace, usual.pace)
            .with_any("sample", setup.sample.filter(|_| view == Explore))
            .with_switch("mute", setup.is_muted && view != Landscape)
            .with_unusual("large", setup.large, usual.large)
    }

    /// The link with the terms of a game.
    #[must_use]
    pub fn with_game_settings(self, settings: &Settings) -> Self {
        let (usual, range) = (Settings::default(), settings.targets.map(|it| it.range()));
        let seconds = |settings: &Settings| settings.clock.unwrap_or_default().as_secs();
        self.with_any("rounds", settings.rounds.as_ref())
            .with_unusual("seconds", seconds(settings), seconds(&usual))
            .with_unusual("opponent", Versus(settings.opponent), Versus(usual.opponent))
            .with_strategy(&settings.strategy)
            .with_mix(settings.mix)
            .with_unusual("tiles", settings.tiles, usual.tiles)
            .with_unusual("large", settings.large, usual.large)
            .with_any("difficulty", settings.difficulty)
            .with_any("from", range.as_ref().map(|range| range.start()))
            .with_any("to", range.as_ref().map(|range| range.end()))
            .with_rules(&settings.rules)
    }
}

/// The value of a list, unless it is empty.
fn joined(items: impl IntoIterator<Item: ToString>) -> Option<String> {
    items.into_iter().map(|item| item.to_string()).reduce(|list, item| list + "," + &item)
}
