//! What the view holds beside the race, and the commands that change it.

use countdown_explorer::explore::race::{Race, RaceAction};
use countdown_explorer::explore::{ActionError, News};
use countdown_explorer::game::{Dealer, Entry, LargeCount, Round};
use countdown_explorer::search::SearchError;

use crate::address::{Address, Problem, ViewName};
use crate::browser::{frames::Redraws, history};
use crate::widgets::Bell;

pub struct Racing {
    pub race: Race,
    pub large: LargeCount,
    pub is_entering: bool,
    pub problem: Option<Problem>,
    pub bell: Bell,
    pub redraws: Redraws,
}

#[derive(Clone)]
pub enum Command {
    Act(RaceAction),
    NewRound,
    ShowEntry(bool),
    Enter(Entry),
    Explore,
}

impl Racing {
    /// The same round, seed and setup, in `view`.
    pub fn address_of(&self, view: ViewName) -> Address {
        let (round, seed) = (self.race.survey().round(), self.race.entrants().seed);
        Address::of(view).with_round(round).with("seed", seed).with_setup(self.race.setup())
    }

    /// A search of this round is gone back to as it was left.
    pub fn way_to_explorer(&self) -> Address {
        let fresh = self.address_of(ViewName::Explore);
        let left = history::way_back_to(ViewName::Explore);
        let address = left.filter(|left| left.entry() == fresh.entry()).unwrap_or(fresh);
        address.with_switch("mute", self.race.setup().is_muted)
    }

    pub fn command_for_letter(&self, letter: char) -> Option<Command> {
        match letter.to_ascii_lowercase() {
            'n' => Some(Command::NewRound),
            'e' => Some(Command::ShowEntry(true)),
            'v' => Some(Command::Explore),
            _ => self.race.action_for(letter).map(Command::Act),
        }
    }

    pub fn try_to_obey(&mut self, command: Command) -> Result<(), SearchError> {
        let mut dealer = Dealer::new(self.race.entrants().seed.plus(1));
        match command {
            Command::Act(action) => match self.race.act(action) {
                Ok(news) => self.hear(&news),
                Err(ActionError::Refused(_)) => {}
                Err(ActionError::Search(error)) => return Err(error),
            },
            Command::NewRound => self.start(dealer.round(self.large))?,
            Command::Enter(entry) => self.start(dealer.complete(entry))?,
            Command::ShowEntry(shows) => self.is_entering = shows,
            Command::Explore => history::follow(self.way_to_explorer()),
        }
        Ok(())
    }

    pub fn hear(&mut self, news: &News) {
        if news.rings {
            self.bell.ring(true);
        }
    }

    fn start(&mut self, round: Round) -> Result<(), SearchError> {
        let mut entrants = self.race.entrants().clone();
        entrants.seed = entrants.seed.plus(1);
        self.race = Race::new(round, entrants, self.race.setup())?;
        self.is_entering = false;
        Ok(())
    }
}
