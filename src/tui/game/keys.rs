//! Turning keys and pastes into commands.

use countdown_explorer::play::{Action, Phase, Stage, TYPING_GAP};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Rect;

use super::burst::{Burst, Meaning};
use super::choosing;
use super::control::{Command, Control};
use super::state::GameScreen;
use crate::tui::input::plain;

impl GameScreen {
    pub(super) fn paste(&mut self, text: &str, window: Rect) {
        if self.controls(window).iter().any(|control| control.command == Command::Field) {
            // A working keeps its line breaks, which do not always mean what a semicolon would.
            let joint = if self.takes_working() { "\n" } else { " " };
            self.focus = Command::Field;
            self.field_mut().paste(text, joint);
        } else {
            self.refusal = Some("there is nowhere to paste to just now".to_owned());
        }
    }

    /// Acts on the keys that were held back, if any were, and then lets their time pass.
    pub(super) fn end_burst(&mut self) -> anyhow::Result<()> {
        let Some(burst) = self.burst.take() else { return Ok(()) };
        match burst.meaning() {
            Meaning::Enter { then } => {
                self.hand_in()?;
                for key in then.chars() {
                    self.press(KeyCode::Char(key).into(), Rect::ZERO)?;
                }
            }
            Meaning::Lines { text, has_enter } => {
                self.field_mut().paste(text, "\n");
                if has_enter {
                    self.hand_in()?;
                }
            }
        }
        self.run_clock(burst.held_time)
    }

    /// A working that has just been cut short is not handed in before its player has been told.
    fn hand_in(&mut self) -> anyhow::Result<()> {
        let Some(overflow) = self.working.overflow() else { return self.obey(Command::Submit) };
        // An edit that changes nothing clears the overflow, so that the next Enter is taken.
        self.working.edit(|_| {});
        self.refusal = Some(overflow);
        Ok(())
    }

    pub(super) fn press(&mut self, key: KeyEvent, window: Rect) -> anyhow::Result<()> {
        (self.hover, self.refusal) = (None, None);
        let controls = self.controls(window);
        let has_just_hinted = std::mem::take(&mut self.has_just_hinted);
        let command = match key.code {
            // Esc and then a key, typed quickly, arrive as Alt and that key.
            KeyCode::Char(sign) if key.modifiers == KeyModifiers::ALT && self.game.types(sign) => {
                return self.press(KeyCode::Char(sign).into(), window);
            }
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::ALT => {
                shortcut(&controls, letter)
            }
            KeyCode::Char(letter @ ('h' | 'r'))
                if has_just_hinted && self.focus == Command::Field =>
            {
                shortcut(&controls, letter)
            }
            _ if self.is_too_late(key) || self.types(key) => None,
            _ => plain(key).and_then(|key| self.command(key, &controls)),
        };
        command.map_or(Ok(()), |command| self.obey(command))
    }

    /// What is still being typed as the clock stops was meant for the working, and is dropped.
    fn is_too_late(&mut self, key: KeyEvent) -> bool {
        if !matches!(key.code, KeyCode::Char(_)) {
            return false;
        }
        let is_late = self.phase() == Some(Phase::Declaring) && !self.still_typing.is_zero();
        if is_late || self.focus == Command::Field && self.phase() == Some(Phase::Thinking) {
            self.still_typing = TYPING_GAP;
        }
        is_late
    }

    /// Gives `key` to the field, and says whether it was one for that.
    fn types(&mut self, key: KeyEvent) -> bool {
        let is_arithmetic = match plain(key) {
            Some(KeyCode::Char(key)) => self.game.types(key),
            key => key == Some(KeyCode::Backspace) && self.takes_working(),
        };
        if is_arithmetic {
            self.focus = Command::Field;
        }
        if self.focus != Command::Field {
            return false;
        }
        self.burst = Burst::after(key).filter(|_| self.takes_working());
        self.burst.is_some() || self.field_mut().key(key)
    }

    fn command(&mut self, key: KeyCode, controls: &[Control]) -> Option<Command> {
        if let Stage::Choosing(chooser) = self.game.stage()
            && let Some(by) = choosing::slide(key, chooser, controls[0].area, &self.focus)
        {
            return Some(Command::Act(Action::ChooseRank(chooser.rank_after(by))));
        }
        let at = controls.iter().position(|control| control.command == self.focus).unwrap_or(0);
        let next = match (key, &self.focus) {
            (KeyCode::Enter, Command::Field) => return Some(Command::Submit),
            (KeyCode::Enter | KeyCode::Char(' '), focus) => return Some(focus.clone()),
            (KeyCode::Char(letter), _) => return shortcut(controls, letter),
            (KeyCode::Esc, Command::Field) if self.phase().is_none() => {
                self.reset_focus();
                return None;
            }
            (KeyCode::Esc, Command::Field) => {
                controls.iter().find(|control| control.command == Command::Submit)?
            }
            (KeyCode::Esc, _) => &controls[0],
            (KeyCode::Tab, _) => &controls[(at + 1) % controls.len()],
            (KeyCode::BackTab, _) => &controls[(at + controls.len() - 1) % controls.len()],
            (arrow, _) => neighbour(controls, controls[at].area, arrow)?,
        };
        self.focus = next.command.clone();
        None
    }
}

fn shortcut(controls: &[Control], letter: char) -> Option<Command> {
    let control = controls.iter().find(|control| control.key == Some(letter.to_ascii_lowercase()));
    control.map(|control| control.command.clone())
}

/// The nearest control in an arrow's direction: in the same row, or in the next row up or down.
fn neighbour(controls: &[Control], from: Rect, arrow: KeyCode) -> Option<&Control> {
    let lies_that_way = |to: Rect| match arrow {
        KeyCode::Left => to.y == from.y && to.x < from.x,
        KeyCode::Right => to.y == from.y && to.x > from.x,
        KeyCode::Up => to.y < from.y,
        KeyCode::Down => to.y > from.y,
        _ => false,
    };
    let distance =
        |to: Rect| (to.y.abs_diff(from.y), (2 * to.x + to.width).abs_diff(2 * from.x + from.width));
    controls.iter().filter(|it| lies_that_way(it.area)).min_by_key(|it| distance(it.area))
}
