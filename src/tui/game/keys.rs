//! Turning the game's keys and clicks into commands.

use std::time::Duration;

use countdown_explorer::play::{Action, Phase, Stage};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;

use super::GameScreen;
use super::controls::{self, Command, Control, SPECTRUM};
use super::spectrum::TARGETS_A_COLUMN;
use crate::tui::input::plain;
use crate::tui::request::Request;
use crate::tui::widgets::Card;

/// A pause of this length ends a burst of typing.
const TYPING_GAP: Duration = Duration::from_secs(1);

impl GameScreen {
    pub fn handle(&mut self, event: &Event, window: Rect) -> anyhow::Result<Option<Request>> {
        let controls = controls::of(&self.game);
        if let Event::Paste(text) = event
            && controls.iter().any(|control| control.command == Command::Field)
        {
            self.focus = Command::Field;
            self.field_mut().paste(text, "; ");
        }
        let command = match (event.as_key_press_event(), event.as_mouse_event()) {
            (Some(key), _) => self.key(key, &controls),
            (_, Some(mouse)) => self.mouse(mouse, window, &controls),
            _ => None,
        };
        command.map_or(Ok(None), |command| self.obey(command))
    }

    fn key(&mut self, key: KeyEvent, controls: &[Control]) -> Option<Command> {
        self.hover = None;
        if let KeyCode::Char(_) = key.code {
            // What is still being typed as the clock stops was meant for the working.
            if self.phase() == Some(&Phase::Declaring) && !self.still_typing.is_zero() {
                self.still_typing = TYPING_GAP;
                return None;
            } else if self.focus == Command::Field && self.phase() == Some(&Phase::Thinking) {
                self.still_typing = TYPING_GAP;
            }
        }
        let is_choosing = matches!(self.game.stage(), Stage::Choosing(_));
        if matches!(key.code, KeyCode::Char('0'..='9' | '('))
            && controls.iter().any(|it| it.command == Command::Field)
        {
            self.focus = Command::Field;
        }
        if self.focus == Command::Field && self.field_mut().key(key) {
            return None;
        }
        let at = controls.iter().position(|control| control.command == self.focus).unwrap_or(0);
        let column = TARGETS_A_COLUMN as isize;
        match (plain(key)?, self.focus.clone()) {
            (KeyCode::Enter, Command::Field) => return Some(Command::Submit),
            (KeyCode::Enter | KeyCode::Char(' '), focus) => return Some(focus),
            (KeyCode::Esc, Command::Field) if is_choosing => self.begin_stage(),
            (KeyCode::Esc, Command::Field) => self.focus = Command::Submit,
            (KeyCode::Esc, _) => self.focus = controls[0].command.clone(),
            (KeyCode::Tab, _) => self.focus = controls[(at + 1) % controls.len()].command.clone(),
            (KeyCode::BackTab, _) => {
                self.focus = controls[(at + controls.len() - 1) % controls.len()].command.clone()
            }
            (KeyCode::Left, Command::Spectrum) => return self.slide(-column),
            (KeyCode::Right, Command::Spectrum) => return self.slide(column),
            (KeyCode::Home, _) => return self.slide(isize::MIN),
            (KeyCode::End, _) => return self.slide(isize::MAX),
            (KeyCode::Char('-'), _) => return self.slide(-1),
            (KeyCode::Char('+' | '='), _) => return self.slide(1),
            (KeyCode::Char(letter), _) => {
                return controls
                    .iter()
                    .find(|it| it.key == Some(letter.to_ascii_lowercase()))
                    .map(|it| it.command.clone());
            }
            (arrow, _) => self.focus = neighbour(controls, controls[at].area, arrow)?,
        }
        None
    }

    fn mouse(&mut self, mouse: MouseEvent, window: Rect, controls: &[Control]) -> Option<Command> {
        let at = Card::under(window, mouse.column, mouse.row);
        self.hover = controls
            .iter()
            .find(|it| at.is_some_and(|at| it.area.contains(at)))
            .map(|it| it.command.clone());
        match (mouse.kind, self.hover.clone()?) {
            (
                MouseEventKind::Down(MouseButton::Left) | MouseEventKind::Drag(MouseButton::Left),
                Command::Spectrum,
            ) => {
                // The ends of the spectrum are the very easiest and the very hardest.
                let column = usize::from(at?.x - SPECTRUM.x);
                let within = column * (TARGETS_A_COLUMN - 1) / usize::from(SPECTRUM.width - 1);
                return Some(Command::Act(Action::ChooseRank(column * TARGETS_A_COLUMN + within)));
            }
            (MouseEventKind::ScrollUp, Command::Spectrum) => return self.slide(-1),
            (MouseEventKind::ScrollDown, Command::Spectrum) => return self.slide(1),
            (MouseEventKind::Down(MouseButton::Left), command) => {
                // While a round is open, clicks leave the keys with the field.
                if matches!(self.phase(), None | Some(Phase::Over(_))) {
                    self.focus = command.clone();
                }
                return Some(command);
            }
            _ => {}
        }
        None
    }

    /// Moves along the spectrum, if it is showing.
    fn slide(&self, by: isize) -> Option<Command> {
        let Stage::Choosing(chooser) = self.game.stage() else { return None };
        Some(Command::Act(Action::ChooseRank(chooser.rank_after(by))))
    }
}

/// The nearest control in an arrow's direction: in the same row, or in the next row up or down.
fn neighbour(controls: &[Control], from: Rect, arrow: KeyCode) -> Option<Command> {
    let lies_that_way = |to: Rect| match arrow {
        KeyCode::Left => to.y == from.y && to.x < from.x,
        KeyCode::Right => to.y == from.y && to.x > from.x,
        KeyCode::Up => to.y < from.y,
        KeyCode::Down => to.y > from.y,
        _ => false,
    };
    let distance =
        |to: Rect| (to.y.abs_diff(from.y), (2 * to.x + to.width).abs_diff(2 * from.x + from.width));
    controls
        .iter()
        .filter(|it| lies_that_way(it.area))
        .min_by_key(|it| distance(it.area))
        .map(|it| it.command.clone())
}
