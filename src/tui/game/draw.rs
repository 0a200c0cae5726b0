//! What every stage of the game shows: the header, the controls and the line of help.

use countdown_explorer::play::{Action, Stage};
use ratatui::prelude::*;

use super::controls::{self, Command, Control};
use super::{GameScreen, contest, outcome, spectrum};
use crate::tui::theme::{BLACK, BLUE, CYAN, GREY, RED, WHITE, YELLOW};
use crate::tui::widgets::{Card, Header, panel, tile};

impl GameScreen {
    pub fn draw(&self, frame: &mut Frame<'_>) {
        let mut card = Card::new();
        let mut used = Vec::new();
        let (tiles, target) = match self.game.stage() {
            Stage::Picking(board) => {
                card.centre(4, self.game.prompt().unwrap_or_default().fg(WHITE).bold());
                (board.picked().collect(), None)
            }
            Stage::Choosing(chooser) => {
                spectrum::draw(
                    &mut card,
                    chooser,
                    (self.focus == Command::Field).then_some(&self.number),
                );
                (chooser.round().tiles.to_vec(), Some(chooser.round().target))
            }
            Stage::Playing(contest) => {
                if contest.is_open() {
                    used =
                        contest::draw(&mut card, contest, self.game.prompt(), self.working.text());
                } else {
                    outcome::draw(&mut card, contest);
                }
                (contest.round().tiles.to_vec(), Some(contest.round().target))
            }
        };
        used.resize(tiles.len(), false);
        let score = format!("{} ", self.game.scoreboard());
        let header = Header {
            title: "The game",
            tiles: tiles.into_iter().zip(used).collect(),
            target,
            seed: self.game.seed(),
            remark: score.fg(YELLOW).bold().into(),
        };
        card.put(Rect { height: Header::HEIGHT, ..Card::AREA }, header);

        let controls = controls::of(&self.game);
        controls.iter().for_each(|control| self.draw_control(&mut card, control));
        let helped =
            controls.iter().find(|it| it.command == *self.hover.as_ref().unwrap_or(&self.focus));
        card.centre(
            21,
            match &self.refusal {
                Some(cause) => format!("Not taken: {cause}.").fg(RED).bold(),
                None => helped.map_or("", |control| control.help).fg(CYAN),
            },
        );
        card.show(frame);
    }

    fn draw_control(&self, card: &mut Card, control: &Control) {
        let has_focus = control.command == self.focus;
        match (&control.command, self.game.stage()) {
            (Command::Spectrum, _) => {}
            (Command::Field, Stage::Playing(_)) => {
                let block = panel(&control.label, if has_focus { YELLOW } else { GREY });
                let (text, cursor) = self.field().view(block.inner(control.area));
                card.put(control.area, text.block(block));
                card.cursor = has_focus.then_some(cursor);
            }
            (&Command::Act(Action::Pick(place)), Stage::Picking(board)) => {
                let (ink, ground) = if has_focus {
                    (BLACK, YELLOW)
                } else {
                    (WHITE, if board.is_picked(place) { GREY } else { BLUE })
                };
                card.put(control.area, tile(&control.label, ink, ground));
            }
            _ => {
                let key = control.key.map(|key| format!(" {key}")).unwrap_or_default();
                let line = Line::from_iter([
                    key.fg(YELLOW).bold(),
                    format!(" {} ", control.label).fg(WHITE),
                ]);
                let style = match (control.is_enabled, has_focus) {
                    (false, _) => Style::new().fg(GREY),
                    (true, false) => Style::new().bg(BLUE),
                    (true, true) => Style::new().fg(BLACK).bg(YELLOW),
                };
                card.put(
                    control.area,
                    Line::from_iter(line.into_iter().map(|span| span.patch_style(style))),
                );
            }
        }
        // Colour alone does not show the focus.
        if has_focus && !matches!(control.command, Command::Spectrum | Command::Field) {
            let Rect { x, y, height, .. } = control.area;
            card.put(Rect::new(x.saturating_sub(1), y + height / 2, 1, 1), "▸".fg(YELLOW).bold());
        }
    }
}
