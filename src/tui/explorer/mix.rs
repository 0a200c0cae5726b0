//! The panel of the mix's ten weights.

use countdown_explorer::explore::{Action, Dial, Exploration};
use countdown_explorer::prose::percent;
use countdown_explorer::search::Mix;
use ratatui::crossterm::event::{
    KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Constraint::{Fill, Max};
use ratatui::layout::Offset;
use ratatui::prelude::*;

use crate::tui::theme::{BLUE, CYAN, GREY, RED, WHITE, YELLOW};
use crate::tui::widgets::{Key, PassageBox, moved, panel};

/// The columns before a dial's bar, for its label and weight, and after it, for its share.
const BEFORE_BAR: u16 = 14;
const AFTER_BAR: u16 = 7;

/// The panel's two lines of keys.
pub const KEYS: &[Key] =
    &[("x", "run"), ("↑↓", "pick"), ("←→", "weigh"), ("u", "8BS mix"), ("b", "best mix")];
pub const MORE_KEYS: &[Key] = &[("PgUp PgDn", "by 10"), ("Home End", "0 or 100")];

#[derive(Default)]
pub struct MixPanel {
    chosen: usize,
}

/// The dials' box, and that of the odds.
fn layout(area: Rect) -> [Rect; 2] {
    area.centered(Max(110), Max(16)).layout(&Layout::horizontal([Fill(1); 2]))
}

/// The row of a dial. The lengths and the symbols each have a heading above them.
fn place(area: Rect, dial: usize) -> Rect {
    let inner = panel("", CYAN).inner(layout(area)[0]);
    let gap = u16::from(inner.height > 12);
    let y = inner.y + dial as u16 + if dial < Dial::LENGTHS { 1 } else { 2 + gap };
    Rect { y, height: 1, ..inner }.intersection(inner)
}

impl MixPanel {
    pub fn key(&mut self, key: KeyEvent, exploration: &Exploration) -> Option<Action> {
        let dials = exploration.dials();
        let stride = if key.modifiers.contains(KeyModifiers::SHIFT) { 10 } else { 1 };
        let weight = dials[self.chosen].weight;
        let weight = match key.code {
            KeyCode::Char('u' | 'U' | '8') => return Some(Action::SetMix(Mix::USUAL)),
            KeyCode::Char('b' | 'B') => return Some(Action::BestMix),
            KeyCode::Left => weight.saturating_sub(stride),
            KeyCode::Right => weight + stride,
            KeyCode::Char('-') => weight.saturating_sub(1),
            KeyCode::Char('+' | '=') => weight + 1,
            KeyCode::PageDown => weight.saturating_sub(10),
            KeyCode::PageUp => weight + 10,
            KeyCode::Home | KeyCode::Char('0') => 0,
            KeyCode::End => Dial::MAX,
            other => {
                self.chosen = moved(other, self.chosen as u64, dials.len() as u64, 1)? as usize;
                return None;
            }
        };
        Some(Action::Weigh { dial: self.chosen, weight: weight.min(Dial::MAX) })
    }

    /// A click chooses the dial under the pointer, and the wheel turns it too.
    pub fn mouse(
        &mut self,
        mouse: MouseEvent,
        area: Rect,
        exploration: &Exploration,
    ) -> Option<Action> {
        let turn = match mouse.kind {
            MouseEventKind::ScrollUp => Some(KeyCode::Right),
            MouseEventKind::ScrollDown => Some(KeyCode::Left),
            MouseEventKind::Down(MouseButton::Left) => None,
            _ => return None,
        };
        let (at, mut dials) =
            (Position::new(mouse.column, mouse.row), 0..exploration.dials().len());
        self.chosen = dials.find(|&dial| place(area, dial).contains(at)).unwrap_or(self.chosen);
        self.key(turn?.into(), exploration)
    }

    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect, exploration: &Exploration) {
        let [weights, odds] = layout(area);
        let foot = Line::from(" a change restarts the run ").right_aligned();
        frame.render_widget(panel("The mix", YELLOW).title_bottom(foot), weights);
        frame.render_widget(PassageBox { passage: &exploration.mix_odds(), colour: CYAN }, odds);
        for (heading, first) in [("Lengths", 0), ("Symbols", Dial::LENGTHS)] {
            frame.render_widget(heading.fg(CYAN), place(area, first) - Offset::new(0, 1));
        }
        for (at, dial) in exploration.dials().iter().enumerate() {
            let row = place(area, at);
            let width = usize::from(row.width.saturating_sub(BEFORE_BAR + AFTER_BAR));
            let full = (dial.share * width as f64).ceil() as usize;
            let is_chosen = at == self.chosen;
            let mark = if is_chosen { '▸' } else { ' ' };
            let label = format!("{mark}{:<8} {:>3}", dial.label, dial.weight);
            let share = percent(dial.share);
            let line = Line::from_iter([
                if is_chosen { label.fg(WHITE).bg(BLUE).bold() } else { label.fg(WHITE) },
                format!(" {}", "▆".repeat(full)).fg(if at < Dial::LENGTHS { YELLOW } else { RED }),
                "▁".repeat(width.saturating_sub(full)).fg(GREY),
                format!("{share:>7}").fg(CYAN),
            ]);
            frame.render_widget(line, row);
        }
    }
}
