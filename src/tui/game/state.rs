//! What the game's screen holds beside the game: the focus, and what is being typed.

use std::time::Duration;

use anyhow::Result;
use countdown_explorer::game::{Round, Seed};
use countdown_explorer::play::{Action, Change, Contest, Game, Phase, PlayError, Settings, Stage};
use ratatui::layout::Rect;

use super::burst::Burst;
use super::control::{Command, Control};
use super::layout::Places;
use super::{choosing, picking, playing, results};
use crate::tui::screen::Request;
use crate::tui::stint::budgets;
use crate::tui::widgets::Field;

pub struct GameScreen {
    pub game: Game,
    pub focus: Command,
    pub hover: Option<Command>,
    /// A target, or a declared number.
    pub number: Field,
    pub working: Field,
    /// Why the latest command was not taken.
    pub refusal: Option<String>,
    /// How much longer the player counts as typing the working.
    pub still_typing: Duration,
    /// Whether the last thing done was to ask for a hint.
    pub has_just_hinted: bool,
    /// An Enter in the working that may yet prove to be a pasted line break.
    pub burst: Option<Burst>,
    /// For the next reply.
    pub request: Option<Request>,
}

impl GameScreen {
    pub fn new(seed: Seed, settings: &Settings, round: Option<Round>) -> Result<Self> {
        let mut screen = Self {
            game: Game::new(seed, settings.clone()),
            focus: Command::Field,
            hover: None,
            number: Field::default(),
            working: Field::default(),
            refusal: None,
            still_typing: Duration::ZERO,
            has_just_hinted: false,
            burst: None,
            request: None,
        };
        if let Some(round) = round {
            screen.game.play(round)?;
        }
        screen.reset_focus();
        Ok(screen)
    }

    /// The controls of the present stage. The first has the focus when the stage begins.
    pub fn controls(&self, window: Rect) -> Vec<Control> {
        let (game, places) = (&self.game, Places::of(&self.game, window));
        let mut controls = match game.stage() {
            Stage::Ready | Stage::Picking(_) => picking::controls(game, places.body),
            Stage::Choosing(_) => choosing::controls(game, places.body),
            Stage::Playing(contest) if contest.is_open() => {
                playing::controls(game, contest, places.body)
            }
            Stage::Playing(contest) => results::controls(game, contest, places.body),
        };
        controls.extend(Control::ways_out(places.footer));
        controls
    }

    pub fn phase(&self) -> Option<Phase> {
        self.game.contest().map(Contest::phase)
    }

    pub fn takes_working(&self) -> bool {
        self.game.contest().is_some_and(Contest::takes_working)
    }

    /// The field that typing goes to.
    pub fn field(&self) -> &Field {
        if self.takes_working() { &self.working } else { &self.number }
    }

    pub fn field_mut(&mut self) -> &mut Field {
        self.refusal = None;
        if self.takes_working() { &mut self.working } else { &mut self.number }
    }

    /// Tells the game the time, and lets its opponent catch up for as long as a frame allows.
    pub fn run_clock(&mut self, time: Duration) -> Result<()> {
        let mut change = self.game.pass(time)?;
        for budget in budgets() {
            if change.is_some() || self.game.next_change() != Some(Duration::ZERO) {
                break;
            }
            change = self.game.catch_up(budget)?;
        }
        if let Some(change) = change {
            self.follow(change);
        }
        Ok(())
    }

    pub fn reset_focus(&mut self) {
        // The first control is the same in any window.
        self.focus = self.controls(Rect::ZERO).swap_remove(0).command;
        (self.hover, self.number, self.refusal) = (None, Field::default(), None);
    }

    pub fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Act(action) => self.act(action)?,
            Command::Spectrum => self.act(Action::Start)?,
            Command::Submit => {
                self.act(self.game.submission(self.number.text(), self.working.text()))?
            }
            Command::Field => self.focus = Command::Field,
            Command::Tap(_, tap) => self.field_mut().edit(|text| tap.edit(text)),
            Command::Leave(request) => self.request = Some(request),
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<()> {
        self.has_just_hinted = action == Action::Hint;
        match self.game.act(action) {
            Ok(change) => self.follow(change),
            Err(PlayError::Search(bug)) => return Err(bug.into()),
            Err(refusal) => self.refusal = Some(refusal.to_string()),
        }
        Ok(())
    }

    /// Brings the focus and the fields into line with the game.
    fn follow(&mut self, change: Change) {
        self.refusal = None;
        match change {
            Change::Board | Change::Settings | Change::Revealed => return,
            Change::Hinted => {
                // The player goes back to typing.
                self.focus = Command::Field;
                return;
            }
            Change::Started => self.working = Field::default(),
            Change::TimeUp => self.request = Some(Request::Bell),
            Change::Explore(round, seed) => self.request = Some(Request::Explore(round, seed)),
            _ => {}
        }
        self.reset_focus();
    }
}
