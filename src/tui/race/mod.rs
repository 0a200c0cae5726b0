//! The race: a lane to each strategy.

mod draw;
mod lane;
mod trials;

use std::time::Duration;

use anyhow::Context;
use countdown_explorer::explore::race::{Race, RaceAction};
use countdown_explorer::explore::{ActionError, Refusal, Setup};
use countdown_explorer::game::Round;
use countdown_explorer::search::strategy::trials::Entrants;
use ratatui::crossterm::event::{Event, KeyCode};

use super::input::plain;
use super::request::Request;
use super::stint::budgets;

pub struct RaceScreen {
    race: Race,
    /// Why the last key did nothing.
    refusal: Option<Refusal>,
    pub bell: bool,
}

impl RaceScreen {
    pub fn new(round: Round, entrants: Entrants, setup: Setup) -> anyhow::Result<Self> {
        Ok(Self { race: Race::new(round, entrants, setup)?, refusal: None, bell: false })
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn pass(&mut self, time: Duration) -> anyhow::Result<()> {
        self.race.pass(time);
        let mut budgets = budgets();
        while self.race.has_work()
            && let Some(budget) = budgets.next()
        {
            let news = self.race.work(budget).with_context(|| self.race.replay())?;
            self.bell |= news.rings;
        }
        Ok(())
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.race.until_due()
    }

    pub fn handle(&mut self, event: &Event) -> anyhow::Result<Option<Request>> {
        let Some(key) = event.as_key_press_event().and_then(plain) else { return Ok(None) };
        self.refusal = None;
        let action = match key {
            KeyCode::Esc if self.race.trials().is_some() => Some(RaceAction::HideTrials),
            KeyCode::Esc | KeyCode::Char('v' | 'V') => return Ok(Some(Request::LeaveRace)),
            KeyCode::Char('n' | 'N') => return Ok(Some(Request::RandomRace)),
            KeyCode::Char('o' | 'O') => return Ok(Some(Request::Options)),
            KeyCode::Char('q' | 'Q') => return Ok(Some(Request::Quit)),
            KeyCode::Char('?') => return Ok(Some(Request::Info)),
            KeyCode::Char(letter) => self.race.action_for(letter),
            _ => None,
        };
        match action.map(|action| self.race.act(action)) {
            Some(Ok(news)) => self.bell |= news.rings,
            Some(Err(ActionError::Refused(refusal))) => self.refusal = Some(refusal),
            Some(Err(ActionError::Search(bug))) => return Err(bug.into()),
            None => {}
        }
        Ok(None)
    }
}
