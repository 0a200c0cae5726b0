//! The explorer: what its screen holds beside the search, and its keys and clicks.

mod draw;
mod lists;
mod mix;
mod sample;

use countdown_explorer::explore::{Action, Exploration, Mood, State, Status};
use countdown_explorer::game::read_number;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::input::{moved, plain};
use super::widgets::Key;
use draw::Places;
use mix::MixPanel;

/// What the body shows. Tab goes through those that suit the window.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    /// The sample and the boxes, with the charts if the window is large.
    #[default]
    Usual,
    /// The sample and the boxes alone, in a large window.
    NoCharts,
    /// The chart of this index.
    Chart(usize),
    /// The sample alone in a small window, with room for how each row reads.
    Readings,
}

/// What became of a key or a click.
pub enum Outcome {
    Act(Action),
    /// It changed only the screen.
    Consumed,
    /// It is not one of the explorer's own.
    Ignored,
}

impl From<Option<Action>> for Outcome {
    fn from(action: Option<Action>) -> Self {
        action.map_or(Self::Consumed, Self::Act)
    }
}

#[derive(Default)]
pub struct Explorer {
    page: Page,
    /// The sample's top row, while a row is selected.
    sample_top: u64,
    /// The selected neighbour, while the keys are with that list.
    neighbour: Option<usize>,
    mix_panel: Option<MixPanel>,
    /// A sample rate that is being typed.
    pub typed_rate: Option<String>,
}

impl Explorer {
    pub fn close_panels(&mut self) {
        (self.mix_panel, self.typed_rate) = (None, None);
    }

    /// Whether time stands still, as it does behind the mix and while a rate is typed.
    pub fn holds_the_search(&self) -> bool {
        self.mix_panel.is_some() || self.typed_rate.is_some()
    }

    /// Changes the search's status to say what it is being held for, if it is.
    pub fn amend(&self, status: &mut Status) {
        if self.holds_the_search() {
            (status.label, status.mood) = ("Waiting", Mood::Waiting);
        }
        if let Some(text) = &self.typed_rate {
            status.figures = vec![format!("Sample 1 in {text}_")];
            status.figures.extend(read_number(text).err().map(|_| "Type a whole number".into()));
        }
    }

    /// Adds the explorer's own to the `keys` on offer, or gives those of whatever has taken over.
    pub fn keys(&self, mut keys: Vec<Key>, exploration: &Exploration, has_game: bool) -> Vec<Key> {
        if self.typed_rate.is_some() {
            return vec![("Enter", "set"), ("Esc", "leave it")];
        } else if self.mix_panel.is_some() {
            return vec![("x", "run"), ("↑↓", "pick"), ("←→", "change"), ("Tab", "other box")];
        } else if exploration.revealed().is_some() {
            return vec![("↑↓", "choose"), ("r", "hide")];
        } else if exploration.inspection().is_some() && self.neighbour.is_some() {
            return vec![("↑↓", "pick"), ("→", "go there"), ("←", "back"), ("Esc", "sample")];
        } else if exploration.inspection().is_some() {
            return vec![("↑↓", "pick"), ("→", "neighbours"), ("Esc", "close"), (".", "step")];
        }
        keys.extend(exploration.selected().map(|_| ("Enter", "inspect")));
        keys.extend(
            matches!(self.page, Page::Chart(_) | Page::Readings).then_some(("Tab", "next")),
        );
        keys.extend(has_game.then_some(("g", "game")));
        keys.extend([("+/-", "sample"), ("n", "new")]);
        keys
    }

    /// `body` is the area that it was last drawn in.
    pub fn handle(&mut self, event: &Event, exploration: &Exploration, body: Rect) -> Outcome {
        self.neighbour = self.neighbour.filter(|_| exploration.inspection().is_some());
        self.sample_top = self.top_row(exploration, body);
        let outcome = if let Some(panel) = &mut self.mix_panel {
            match event.as_key_press_event().and_then(plain) {
                Some(KeyCode::Char('x' | 'X' | ' ') | KeyCode::Esc | KeyCode::Enter) => {
                    self.mix_panel = None;
                    Outcome::Consumed
                }
                _ => panel.handle(event, exploration, body),
            }
        } else if let Some(key) = event.as_key_press_event() {
            self.key(key, exploration, body)
        } else if let Some(mouse) = event.as_mouse_event() {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::ScrollUp => self.move_in_list(KeyCode::Up, exploration, body),
                MouseEventKind::ScrollDown => self.move_in_list(KeyCode::Down, exploration, body),
                MouseEventKind::Down(MouseButton::Left) => self.click(at, exploration, body),
                _ => None,
            }
            .into()
        } else {
            Outcome::Ignored
        };
        // A row that is picked must be seen.
        if matches!((&outcome, self.page), (Outcome::Act(Action::Select(_)), Page::Chart(_))) {
            self.page = Page::Usual;
        }
        outcome
    }

    fn key(&mut self, key: KeyEvent, exploration: &Exploration, body: Rect) -> Outcome {
        if let Some(text) = &mut self.typed_rate {
            match (key.code, read_number(text)) {
                (KeyCode::Char(digit), _) if text.len() < 20 => text.push(digit),
                (KeyCode::Backspace, _) => _ = text.pop(),
                (KeyCode::Esc, _) => self.typed_rate = None,
                (KeyCode::Enter, Ok(rate)) => {
                    self.typed_rate = None;
                    return Outcome::Act(Action::SetSample(Some(rate)));
                }
                _ => {}
            }
            return Outcome::Consumed;
        }
        let (is_revealed, is_inspecting) =
            (exploration.revealed().is_some(), exploration.inspection().is_some());
        let Some(code) = plain(key) else { return Outcome::Ignored };
        let action = match (code, self.neighbour) {
            (KeyCode::Char('x' | 'X'), _) => {
                self.mix_panel = Some(MixPanel::default());
                None
            }
            (KeyCode::Char(digit @ '0'..='9'), _) if exploration.state() != State::Running => {
                self.typed_rate = Some(digit.into());
                None
            }
            (KeyCode::Char(letter), _) => {
                // A step inspects its own attempt.
                self.neighbour = self.neighbour.filter(|_| letter != '.');
                return Outcome::Ignored;
            }
            (KeyCode::Esc | KeyCode::Enter | KeyCode::Tab, _) if is_revealed => Some(Action::Hide),
            (KeyCode::Tab, _) if is_inspecting => Some(Action::StopInspecting),
            (KeyCode::Tab | KeyCode::BackTab, _) => {
                self.turn_page(code == KeyCode::Tab, exploration, body);
                None
            }
            (KeyCode::Enter | KeyCode::Right, Some(index)) if !is_revealed => self.climb_to(index),
            (KeyCode::Right, None) if is_inspecting => {
                self.neighbour = Some(0);
                None
            }
            (KeyCode::Left, Some(_)) if exploration.allows(&Action::InspectPrevious).is_ok() => {
                self.neighbour = Some(0);
                Some(Action::InspectPrevious)
            }
            (KeyCode::Left | KeyCode::Esc, Some(_)) => {
                self.neighbour = None;
                Some(Action::Inspect)
            }
            (KeyCode::Esc | KeyCode::Enter, _) if is_inspecting => Some(Action::StopInspecting),
            (KeyCode::Enter, _) => Some(Action::Inspect),
            (KeyCode::Esc, _) if matches!(self.page, Page::Chart(_) | Page::Readings) => {
                self.page = Page::Usual;
                None
            }
            (other, _) => self.move_in_list(other, exploration, body),
        };
        action.into()
    }

    fn climb_to(&mut self, neighbour: usize) -> Option<Action> {
        self.neighbour = Some(0);
        Some(Action::InspectNeighbour(neighbour))
    }

    fn turn_page(&mut self, is_forwards: bool, exploration: &Exploration, body: Rect) {
        let is_large = draw::has_room_for_charts(body);
        let mut pages = vec![Page::Usual];
        pages.extend(is_large.then_some(Page::NoCharts));
        pages.extend((0..exploration.charts().len()).map(Page::Chart));
        pages.extend((!is_large).then_some(Page::Readings));
        let at = pages.iter().position(|&page| page == self.page).unwrap_or(0);
        self.page = pages[(at + if is_forwards { 1 } else { pages.len() - 1 }) % pages.len()];
    }

    /// Moves the selection in whichever list has the keys.
    fn move_in_list(
        &mut self,
        key: KeyCode,
        exploration: &Exploration,
        body: Rect,
    ) -> Option<Action> {
        let page = rows_in(body);
        if let Some(revealed) = exploration.revealed() {
            let rows = exploration.search().survey().answer().workings().len() as u64;
            return Some(
                Action::Reveal(moved(key, revealed.selected as u64, rows, page)? as usize),
            );
        }
        if let Some(from) = self.neighbour {
            let rows = exploration.neighbours()?.list.len() as u64;
            self.neighbour = Some(moved(key, from as u64, rows, page)? as usize);
            return None;
        }
        // With nothing selected, it starts from just below the newest row.
        let from = exploration.selected().unwrap_or(exploration.rows());
        moved(key, from, exploration.rows(), page).map(Action::Select)
    }

    /// In the sample, a click selects a row and a second click inspects it.
    fn click(&mut self, at: Position, exploration: &Exploration, body: Rect) -> Option<Action> {
        let Places { sample, list, .. } = self.places(exploration, body);
        let revealed = exploration.revealed().map(|revealed| revealed.selected);
        let top = lists::top_row(list, revealed.or(self.neighbour).unwrap_or(0));
        if let Some(row) = lists::row_at(list, top, at) {
            return if revealed.is_some() { Some(Action::Reveal(row)) } else { self.climb_to(row) };
        }
        let row = self.sample_top + lists::row_at(sample, 0, at)? as u64;
        Some(if exploration.selected() == Some(row) {
            Action::Inspect
        } else {
            Action::Select(row)
        })
    }

    /// The sample's top row: the newest rows are in view, unless the selected one is older.
    fn top_row(&self, exploration: &Exploration, body: Rect) -> u64 {
        let page = rows_in(body);
        let newest = exploration.rows().saturating_sub(page);
        match exploration.selected() {
            Some(row) => self.sample_top.clamp(row.saturating_sub(page - 1), row).min(newest),
            None => newest,
        }
    }
}

/// How many rows of a list fit in a box of this area.
fn rows_in(area: Rect) -> u64 {
    area.height.saturating_sub(2).max(1).into()
}
