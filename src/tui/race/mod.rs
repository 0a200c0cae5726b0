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
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use super::input::plain_press;
use super::screen::{Reply, Request, Screen};
use super::stint::budgets;

pub struct RaceScreen {
    pub race: Race,
    /// Why the last key did nothing.
    refusal: Option<Refusal>,
}

impl RaceScreen {
    pub fn new(round: Round, entrants: Entrants, setup: Setup) -> anyhow::Result<Self> {
        Ok(Self { race: Race::new(round, entrants, setup)?, refusal: None })
    }
}

impl Screen for RaceScreen {
    fn handle(&mut self, event: &Event, _: Rect) -> Reply {
        let Some(key) = plain_press(event) else { return Ok(None) };
        self.refusal = None;
        let leave = Request::LeaveRace(self.race.survey().round(), self.race.entrants().seed);
        let action = match key {
            KeyCode::Esc if self.race.trials().is_some() => Some(RaceAction::HideTrials),
            KeyCode::Esc | KeyCode::Char('v' | 'V') => return Ok(Some(leave)),
            KeyCode::Char('n' | 'N') => return Ok(Some(Request::RandomRace)),
            KeyCode::Char('o' | 'O') => return Ok(Some(Request::Options)),
            KeyCode::Char('q' | 'Q') => return Ok(Some(Request::Quit)),
            KeyCode::Char('?') => return Ok(Some(Request::Info)),
            KeyCode::Char(letter) => self.race.action_for(letter),
            _ => None,
        };
        let Some(action) = action else { return Ok(None) };
        match self.race.act(action) {
            Ok(news) => return Ok(news.rings.then_some(Request::Bell)),
            Err(ActionError::Refused(refusal)) => self.refusal = Some(refusal),
            Err(ActionError::Search(bug)) => return Err(bug.into()),
        }
        Ok(None)
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        draw::draw(frame, &self.race, self.refusal);
    }

    fn pass(&mut self, time: Duration) -> Reply {
        self.race.pass(time);
        let (mut budgets, mut rings) = (budgets(), false);
        while self.race.has_work()
            && let Some(budget) = budgets.next()
        {
            rings |= self.race.work(budget).with_context(|| self.race.replay())?.rings;
        }
        Ok(rings.then_some(Request::Bell))
    }

    fn next_change(&self) -> Option<Duration> {
        self.race.until_due()
    }
}
