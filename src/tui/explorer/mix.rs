//! The panel that changes the search: the mix's ten weights, and beside them the strategy with its
//! parameters.

use countdown_explorer::explore::{Action, Dial, Exploration};
use countdown_explorer::notation::Symbol;
use countdown_explorer::prose::{percent, printable, sentence};
use countdown_explorer::search::{Mix, StrategySpec};
use ratatui::crossterm::event::MouseEventKind::{Down, ScrollDown, ScrollUp};
use ratatui::crossterm::event::{Event, KeyCode, MouseButton};
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::prelude::*;

use super::{Outcome, lists};
use crate::tui::input::{moved, plain_press};
use crate::tui::theme::{CYAN, GREY, RED, WHITE, YELLOW};
use crate::tui::widgets::{PassageBox, panel, wrapped};

/// The columns beside a dial's bar, for its label, its weight and its share.
const BESIDE_BAR: usize = 20;
/// The rows that can be chosen are the dials, then this one, and then the parameters.
const STRATEGY: usize = Dial::LENGTHS + Symbol::ALL.len();

const DIAL_HELP: &str = "PgUp and PgDn move a weight by 10, and Home and End to 0 and 100. \
    u gives the 8BS mix, and b the best for this round.";

#[derive(Default)]
pub struct MixPanel {
    chosen: usize,
}

/// The boxes of the dials, the strategy and the odds, and the help under them.
fn layout(body: Rect, strategy: &StrategySpec) -> [Rect; 4] {
    let help = if body.height > 16 { 3 } else { 2 };
    let area = body.centered(Max(110), Max(26));
    let [boxes, help] = area.layout(&Layout::vertical([Fill(1), Length(help)]));
    let [dials, right] = boxes.layout(&Layout::horizontal([Fill(1); 2]));
    let height = (strategy.parameters().len() as u16 + 3).min(right.height.saturating_sub(5));
    let [strategy, odds] = right.layout(&Layout::vertical([Length(height), Fill(1)]));
    [dials, strategy, odds, help.inner(Margin::new(1, 0))]
}

impl MixPanel {
    /// A click chooses the row under the pointer, and the wheel changes it too.
    pub fn handle(&mut self, event: &Event, exploration: &Exploration, body: Rect) -> Outcome {
        let strategy = exploration.search().spec();
        let rows = STRATEGY + 1 + strategy.parameters().len();
        let key = match event.as_mouse_event().map(|it| (it.kind, Position::new(it.column, it.row)))
        {
            Some((kind @ (ScrollUp | ScrollDown | Down(MouseButton::Left)), at)) => {
                self.chosen = self.row_at(at, body, strategy).unwrap_or(self.chosen).min(rows - 1);
                let turn = if kind == ScrollUp { KeyCode::Right } else { KeyCode::Left };
                Some(turn).filter(|_| !matches!(kind, Down(_)))
            }
            _ => plain_press(event),
        };
        let by: i32 = match key {
            Some(KeyCode::Char('u' | 'U')) => {
                return Outcome::Act(Action::SetMix(Mix::USUAL));
            }
            Some(KeyCode::Char('b' | 'B')) => return Outcome::Act(Action::BestMix),
            Some(KeyCode::Left | KeyCode::Char('-')) => -1,
            Some(KeyCode::Right | KeyCode::Char('+' | '=')) => 1,
            Some(KeyCode::PageDown) => -10,
            Some(KeyCode::PageUp) => 10,
            Some(KeyCode::Home | KeyCode::Char('0')) => -100,
            Some(KeyCode::End) => 100,
            Some(KeyCode::Char('s' | 'S')) => {
                self.chosen = STRATEGY;
                1
            }
            // These keys leave the explorer's screen, and so the panel.
            Some(KeyCode::Char(key)) if "negvwo?q".contains(key.to_ascii_lowercase()) => {
                return Outcome::Ignored;
            }
            Some(KeyCode::Tab | KeyCode::BackTab) => {
                self.chosen = if self.chosen < STRATEGY { STRATEGY } else { 0 };
                return Outcome::Consumed;
            }
            other => {
                let row = other.and_then(|key| moved(key, self.chosen as u64, rows as u64, 1));
                self.chosen = row.map_or(self.chosen, |row| row as usize);
                return Outcome::Consumed;
            }
        };
        self.change(by, exploration).into()
    }

    fn row_at(&self, at: Position, body: Rect, strategy: &StrategySpec) -> Option<usize> {
        let [dials, list, ..] = layout(body, strategy);
        let top = STRATEGY + lists::top_row(list, self.chosen.saturating_sub(STRATEGY));
        let dial = lists::row_at(dials, 0, at).filter(|&dial| dial < STRATEGY);
        dial.or(lists::row_at(list, top, at))
    }

    /// A weight moves by `by`, and anything else by one step that way.
    fn change(&self, by: i32, exploration: &Exploration) -> Option<Action> {
        let strategy = exploration.search().spec();
        Some(Action::SetStrategy(match self.chosen.checked_sub(STRATEGY) {
            None => {
                let weight = i32::from(exploration.dials()[self.chosen].weight) + by;
                let weight = weight.clamp(0, Dial::MAX.into()) as u8;
                return Some(Action::Weigh { dial: self.chosen, weight });
            }
            Some(0) => exploration.strategy_after(by.signum() as isize),
            Some(row) => strategy.stepped(strategy.parameters().get(row - 1)?.name, by > 0)?,
        }))
    }

    pub fn draw(&self, frame: &mut Frame<'_>, body: Rect, exploration: &Exploration) {
        let strategy = exploration.search().spec();
        let ([dials, list, odds, help], parameters) =
            (layout(body, strategy), strategy.parameters());
        self.draw_dials(frame, dials, exploration);
        frame.render_widget(PassageBox { passage: &exploration.mix_odds(), colour: CYAN }, odds);

        let chosen = self.chosen.checked_sub(STRATEGY);
        let name = printable(strategy.name());
        let name =
            if parameters.is_empty() { &name } else { name.split(':').next().unwrap_or_default() };
        let block = panel("The strategy", YELLOW);
        lists::draw_list(frame, list, block, (chosen, 1 + parameters.len()), |row, width| {
            let Some(it) = row.checked_sub(1).map(|index| &parameters[index]) else {
                return format!("‹ {name} ›").fg(YELLOW).bold().into();
            };
            let usual = if it.value == it.usual || width < 36 {
                ""
            } else {
                &format!("  usually {}", it.usual)
            };
            Line::from_iter([
                format!("{:<13}{:>8}", it.name, it.value).fg(WHITE),
                usual.to_owned().fg(GREY),
            ])
        });
        let text = match chosen {
            None => DIAL_HELP.to_owned(),
            Some(row) => match row.checked_sub(1).and_then(|index| parameters.get(index)) {
                Some(it) => format!("{} It may be {}.", sentence(it.help), it.range),
                None => format!("{name} {}.", strategy.summary()),
            },
        };
        frame.render_widget(wrapped(vec![text.fg(CYAN).into()]), help);
    }

    fn draw_dials(&self, frame: &mut Frame<'_>, area: Rect, exploration: &Exploration) {
        let foot = " a change restarts the run ";
        let (block, dials) = (panel("The mix", YELLOW).title_bottom(foot), exploration.dials());
        let chosen = Some(self.chosen).filter(|&chosen| chosen < STRATEGY);
        lists::draw_list(frame, area, block, (chosen, dials.len()), |at, width| {
            let (dial, width) = (&dials[at], width.saturating_sub(BESIDE_BAR));
            let full = (dial.share * width as f64).ceil() as usize;
            Line::from_iter([
                format!("{:<8} {:>3} ", dial.label, dial.weight).fg(WHITE),
                "▆".repeat(full).fg(if at < Dial::LENGTHS { YELLOW } else { RED }),
                "▁".repeat(width.saturating_sub(full)).fg(GREY),
                format!("{:>7}", percent(dial.share)).fg(CYAN),
            ])
        });
    }
}
