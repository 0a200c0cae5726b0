//! The one field, which holds a target, a working or a declaration as the game goes on.

use countdown_explorer::play::{Action, Contest, Phase};

use super::Play;
use crate::browser::wall_clock;

impl Play {
    pub(super) fn is_declaring(&self) -> bool {
        self.game.contest().map(Contest::phase) == Some(&Phase::Declaring)
    }

    pub(super) fn is_deaf(&self) -> bool {
        self.is_declaring() && wall_clock() < self.deaf_until
    }

    fn wants_working(&self) -> bool {
        self.game.contest().is_some() && !self.is_declaring()
    }

    pub(super) fn text(&self) -> &str {
        if self.wants_working() { &self.working } else { &self.number }
    }

    pub(super) fn field(&mut self) -> &mut String {
        if self.wants_working() { &mut self.working } else { &mut self.number }
    }

    /// What Enter does with the field.
    pub(super) fn submission(&self) -> Action {
        self.game.submission(&self.number, &self.working)
    }
}
