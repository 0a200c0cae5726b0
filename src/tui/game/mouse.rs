//! Turning clicks into commands.

use countdown_explorer::play::{Action, Contest, Stage};
use ratatui::crossterm::event::MouseButton::Left;
use ratatui::crossterm::event::MouseEvent;
use ratatui::crossterm::event::MouseEventKind::{Down, Drag, ScrollDown, ScrollUp};
use ratatui::layout::{Position, Rect};

use super::control::Command;
use super::layout::Places;
use super::state::GameScreen;
use super::{choosing, header};

impl GameScreen {
    pub(super) fn mouse(&mut self, mouse: MouseEvent, window: Rect) -> Option<Command> {
        let at = Position::new(mouse.column, mouse.row);
        let mut controls = self.controls(window);
        if self.takes_working() {
            // The round's own tiles can be clicked, as well as those of the keypad.
            let tiles = header::tile_areas(&self.game, Places::of(&self.game, window).header);
            let keys =
                controls.iter_mut().filter(|control| matches!(control.command, Command::Tap(..)));
            for (key, tile) in keys.zip(tiles).filter(|(_, tile)| tile.contains(at)) {
                key.area = tile;
            }
        }
        let control = controls.into_iter().find(|control| control.area.contains(at));
        let under = control.as_ref().map(|control| control.command.clone());
        if under.is_some() && under != self.hover {
            self.refusal = None;
        }
        self.hover = under;
        let control = control?;
        if let (Command::Spectrum, Stage::Choosing(chooser)) = (&control.command, self.game.stage())
        {
            let rank = match mouse.kind {
                Down(Left) | Drag(Left) => choosing::rank_at(chooser, control.area, at.x),
                ScrollUp => chooser.rank_after(-1),
                ScrollDown => chooser.rank_after(1),
                _ => return None,
            };
            return Some(Command::Act(Action::ChooseRank(rank)));
        }
        if mouse.kind != Down(Left) {
            return None;
        }
        // While a round is open, clicks leave the keys with the field.
        let is_open = self.game.contest().is_some_and(Contest::is_open);
        self.focus = if is_open { Command::Field } else { control.command.clone() };
        Some(control.command)
    }
}
