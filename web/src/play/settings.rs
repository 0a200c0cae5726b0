//! The terms of a game, as parameters and as fields.

use countdown_explorer::game::{Entry, LARGE_TILES, Seed};
use countdown_explorer::play::{Game, HandSize, Invitation, Seconds, Settings, Versus};
use countdown_explorer::search::StrategyKind;
use yew::prelude::*;

use crate::address::{Address, Problem, ViewName};
use crate::widgets::{Choice, Form, house_rules};

/// The opponent's attempts between two looks at the time.
const BUDGET: u64 = 1 << 13;

/// The game that an address asks for.
pub fn new_game(address: &Address, seed: Seed) -> Result<Game, Problem> {
    let mut game = Game::new(seed, address.settings()?).with_budget(BUDGET);
    match address.first_round()? {
        Some(entry) => _ = game.play(game.settings.complete(entry, seed)?)?,
        None => game.settings.admit_game(seed)?,
    }
    Ok(game)
}

impl Address {
    /// The round to go straight to, if there is one. With no target, one number in `tiles` is a count.
    fn first_round(&self) -> Result<Option<Entry>, Problem> {
        let is_a_count = self.items("tiles").count() == 1 && self.text("target").is_none();
        let entry = if is_a_count { None } else { self.entry()? };
        if entry.is_some() && self.text("rounds").is_some() {
            return Err(Problem::with("rounds", "give these or the tiles of one round, not both"));
        }
        Ok(entry)
    }

    fn settings(&self) -> Result<Settings, Problem> {
        let usual = Settings::default();
        let tiles = match self.first_round()? {
            Some(entry) => HandSize::new(entry.tiles.len()),
            None => self.get("tiles")?,
        };
        let mut settings = Settings {
            clock: self.get("seconds")?.map_or(usual.clock, |Seconds(clock)| clock),
            opponent: self.get("opponent")?.map_or(usual.opponent, |Versus(rate)| rate),
            strategy: self.get("strategy")?.unwrap_or_default(),
            mix: self.mix()?,
            tiles: tiles.unwrap_or_default(),
            large: self.get("large")?.unwrap_or_default(),
            targets: None,
            difficulty: self.get("difficulty")?,
            rules: self.rules()?,
            rounds: self.get("rounds")?,
        };
        settings.limit_targets(self.get("from")?, self.get("to")?)?;
        Ok(settings)
    }

    /// Takes those of the settings that the game's own buttons change.
    pub fn with_terms(self, settings: &Settings) -> Self {
        let usual = Settings::default();
        let address = self.with_unusual("seconds", Seconds(settings.clock), Seconds(usual.clock));
        address.with_unusual("opponent", Versus(settings.opponent), Versus(usual.opponent))
    }

    /// The link that gives a friend the same rounds.
    pub fn inviting(invitation: &Invitation) -> Self {
        let mut address = Self::of(ViewName::Play);
        for argument in invitation.arguments() {
            let flag = argument.trim_start_matches('-');
            let (name, value) = flag.split_once(' ').unwrap_or((flag, ""));
            address.append(name, value);
        }
        address
    }
}

pub fn fields(form: &Form) -> Html {
    let large = Choice::or_usual("usual", 0..=LARGE_TILES.len());
    let strategies = Choice::or_usual("usual", StrategyKind::ALL);
    html! {
        <div class="fields">
            {form.text("from", "Targets from", "usual")}
            {form.text("to", "Targets up to", "usual")}
            {form.choice("large", "Large tiles in a deal", &large)}
            {form.choice("strategy", "The search's strategy", &strategies)}
            {house_rules(form)}
        </div>
    }
}
