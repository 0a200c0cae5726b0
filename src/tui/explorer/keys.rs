//! Turning the explorer's keys and clicks into actions.

use countdown_explorer::explore::{Action, ActionError, State};
use countdown_explorer::game::read_number;
use ratatui::crossterm::event::{KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Margin, Position, Rect};

use super::layout::Places;
use super::mix::MixPanel;
use super::reveal;
use super::state::{Explorer, View};
use crate::tui::input::plain;
use crate::tui::screen::{Reply, Request};
use crate::tui::widgets::{Field, moved};

impl Explorer {
    pub(super) fn act(&mut self, action: Action, places: &Places) -> Reply {
        let news = match self.exploration.act(action) {
            Ok(news) => news,
            Err(ActionError::Refused(refusal)) => {
                self.refusal = Some(refusal);
                return Ok(None);
            }
            Err(ActionError::Search(bug)) => return Err(bug.into()),
        };
        // A row that is picked must be seen.
        if matches!(action, Action::Select(_) | Action::Inspect | Action::Step)
            && self.chart_in_view(places).is_some()
        {
            self.view = View::Original;
        }
        Ok(news.rings.then_some(Request::Bell))
    }

    /// The keys that lead to another screen, unless a rate is being typed.
    pub(super) fn way_out(&self, key: KeyEvent) -> Option<Request> {
        match plain(key)?.as_char()?.to_ascii_lowercase() {
            _ if self.typed_rate.is_some() => None,
            'n' => Some(Request::RandomRound),
            'e' => Some(Request::TypeRound),
            'g' => Some(Request::Play),
            'v' => Some(Request::Race(self.exploration.round(), self.exploration.search().seed())),
            'o' => Some(Request::Options),
            '?' => Some(Request::Info),
            'q' => Some(Request::Quit),
            _ => None,
        }
    }

    pub(super) fn key(&mut self, key: KeyEvent, places: &Places) -> Option<Action> {
        if self.typed_rate.is_some() {
            return self.type_rate(key);
        }
        let exploration = &self.exploration;
        let code = plain(key)?;
        if let Some(panel) = &mut self.mix_panel {
            if !matches!(code, KeyCode::Char('x' | 'X' | ' ') | KeyCode::Esc | KeyCode::Enter) {
                return panel.key(key, exploration);
            }
            self.mix_panel = None;
            return None;
        }
        match code {
            KeyCode::Char('x' | 'X') => {
                self.mix_panel = Some(MixPanel::default());
                None
            }
            KeyCode::Tab | KeyCode::BackTab if places.charts.is_none() => {
                self.view =
                    self.view.after(if code == KeyCode::Tab { 1 } else { View::ALL.len() - 1 });
                exploration.revealed().map(|_| Action::Hide)
            }
            KeyCode::Char('0'..='9') if exploration.state() != State::Running => {
                self.typed_rate.insert(Field::default()).key(key);
                None
            }
            KeyCode::Char(letter) => exploration.action_for(letter),
            KeyCode::Esc | KeyCode::Enter if exploration.revealed().is_some() => Some(Action::Hide),
            KeyCode::Esc | KeyCode::Enter if exploration.inspection().is_some() => {
                Some(Action::StopInspecting)
            }
            KeyCode::Enter => Some(Action::Inspect),
            other => self.selection_after(other, places),
        }
    }

    fn type_rate(&mut self, key: KeyEvent) -> Option<Action> {
        let field = self.typed_rate.as_mut()?;
        match (key.code, read_number(field.text())) {
            (KeyCode::Esc, _) => self.typed_rate = None,
            (KeyCode::Enter, Ok(rate)) => {
                self.typed_rate = None;
                return Some(Action::SetSample(rate));
            }
            _ => _ = field.key(key),
        }
        None
    }

    /// Moves the selection in whichever list is showing.
    fn selection_after(&self, key: KeyCode, places: &Places) -> Option<Action> {
        let exploration = &self.exploration;
        if let Some(revealed) = exploration.revealed() {
            let rows = exploration.search().survey().answer().workings().len() as u64;
            let row = moved(key, revealed.selected as u64, rows, places.page())?;
            return Some(Action::Reveal(row as usize));
        }
        // With nothing selected, it starts from just below the newest row.
        let from = exploration.selected().unwrap_or(exploration.rows());
        moved(key, from, exploration.rows(), places.page()).map(Action::Select)
    }

    pub(super) fn mouse(&mut self, mouse: MouseEvent, places: &Places) -> Option<Action> {
        let at = Position::new(mouse.column, mouse.row);
        if let Some(panel) = &mut self.mix_panel {
            return panel.mouse(mouse, places.body, &self.exploration);
        }
        match mouse.kind {
            MouseEventKind::ScrollUp => self.selection_after(KeyCode::Up, places),
            MouseEventKind::ScrollDown => self.selection_after(KeyCode::Down, places),
            MouseEventKind::Down(MouseButton::Left) => self.click(at, places),
            _ => None,
        }
    }

    /// A click selects a row, and a second click inspects it.
    fn click(&self, at: Position, places: &Places) -> Option<Action> {
        let row_in = |area: Rect| {
            let rows = area.inner(Margin::new(1, 1));
            rows.contains(at).then(|| u64::from(at.y - rows.y))
        };
        if let Some(revealed) = self.exploration.revealed() {
            let [list, _] = reveal::layout(places.body);
            let top = reveal::top_row(list, revealed.selected);
            return Some(Action::Reveal(top + row_in(list)? as usize));
        }
        if self.chart_in_view(places).is_some() {
            return None;
        }
        let row = self.sample_top + row_in(places.sample)?;
        let is_selected = self.exploration.selected() == Some(row);
        Some(if is_selected { Action::Inspect } else { Action::Select(row) })
    }
}
