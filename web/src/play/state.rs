//! What the view holds beside the game, and the commands that change it.

use std::time::Duration;

use countdown_explorer::play::{Action, Change, Contest, Game, Phase, TYPING_GAP, Tap};

use crate::address::{Address, Problem, ViewName};
use crate::browser::{self, history, speaker, wall_clock};

/// The one field, which holds a target, a working or a declaration as the game goes on.
pub const FIELD: &str = "#answer";

#[derive(Clone)]
pub struct Play {
    pub game: Game,
    /// The address that the game began from.
    pub opened: Address,
    /// The rules of a new game, while they are being edited.
    pub draft: Option<Address>,
    pub working: String,
    /// A number being typed: a target, or a declaration.
    pub number: String,
    pub refusal: Option<Problem>,
    /// When the game was last told the time. Hiding the tab does not stop its clock.
    pub told_at: Duration,
    /// Until then, keys are taken to be for the working that the clock cut short.
    pub ignores_keys_until: Duration,
    /// Whether the field should take the focus when it is next drawn.
    pub wants_field: bool,
}

#[derive(Clone)]
pub enum Command {
    Act(Action),
    /// Replaces the text of the field.
    Type(String),
    Tap(Tap),
    /// Does with the field what Enter does.
    Submit,
    /// A key that was meant for the working, and came too late.
    StrayKey,
    LeaveField,
    ShowRules,
    /// Edits the rules, or with `None` stops.
    Draft(Option<Address>),
}

impl Play {
    pub fn is_declaring(&self) -> bool {
        self.game.contest().map(Contest::phase) == Some(Phase::Declaring)
    }

    pub fn ignores_keys(&self) -> bool {
        self.is_declaring() && wall_clock() < self.ignores_keys_until
    }

    fn wants_working(&self) -> bool {
        self.game.contest().is_some() && !self.is_declaring()
    }

    pub fn text(&self) -> &str {
        if self.wants_working() { &self.working } else { &self.number }
    }

    pub fn field(&mut self) -> &mut String {
        if self.wants_working() { &mut self.working } else { &mut self.number }
    }

    pub fn submission(&self) -> Action {
        self.game.submission(&self.number, &self.working)
    }

    pub fn act(&mut self, action: Action) {
        match self.game.act(action) {
            Ok(change) => self.follow(change),
            Err(refusal) => self.refusal = Some(refusal.into()),
        }
    }

    pub fn follow(&mut self, change: Change) {
        match change {
            Change::Started => {
                self.working.clear();
                self.number.clear();
                self.wants_field = true;
            }
            Change::TimeUp => {
                speaker::ting();
                self.ignores_keys_until = wall_clock() + TYPING_GAP;
                browser::focus("main");
            }
            Change::Declared => self.wants_field = true,
            Change::Target if !self.number.is_empty() => {
                self.number.clear();
                browser::focus("main");
            }
            Change::NewBoard | Change::Picked | Change::Waiting | Change::Scored => {
                self.number.clear();
                browser::focus("main");
            }
            Change::Explore(round, seed) => {
                let explorer = Address::of(ViewName::Explore).with_round(round).with("seed", seed);
                history::follow(explorer);
            }
            _ => {}
        }
    }
}
