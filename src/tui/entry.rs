//! Typing in a round.

use countdown_explorer::game::Entry;
use countdown_explorer::prose::capitalised;
use countdown_explorer::search::Survey;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::prelude::*;

use super::request::Request;
use super::theme::{CYAN, GREEN, RED};
use super::widgets::{Banner, Card, Field, keys, panel, wrapped};

#[derive(Default)]
pub struct EntryScreen {
    field: Field,
    /// Half a round is always wrong, so the cause shows only after Enter.
    is_refused: bool,
}

impl EntryScreen {
    fn entry(&self) -> anyhow::Result<Entry> {
        let entry: Entry = self.field.text().parse()?;
        Survey::admit(&entry.tiles)?;
        Ok(entry)
    }

    pub fn handle(&mut self, event: &Event) -> Option<Request> {
        if let Event::Paste(text) = event {
            self.field.paste(text, " ");
        }
        let key = event.as_key_press_event()?;
        self.is_refused = key.code == KeyCode::Enter;
        match key.code {
            _ if self.field.key(key) => None,
            KeyCode::Enter => self.entry().ok().map(Request::Typed),
            KeyCode::Esc => Some(Request::Back),
            _ => None,
        }
    }

    pub fn draw(&self, frame: &mut Frame<'_>) {
        let mut card = Card::new();
        card.put(Rect { y: 1, height: 5, ..Card::AREA }, Banner);
        let (area, block) = (Rect::new(10, 9, 60, 3), panel("Type six tiles and the target", CYAN));
        let (text, cursor) = self.field.view(block.inner(area));
        card.put(area, text.block(block));
        card.cursor = Some(cursor);
        let reading = match self.entry() {
            Ok(Entry { tiles, target: Some(target) }) => format!("{tiles} → {target}").fg(GREEN),
            Ok(Entry { tiles, target: None }) => format!("{tiles}, with a random target").fg(GREEN),
            Err(cause) if self.is_refused => format!("{}.", capitalised(cause)).fg(RED).bold(),
            Err(_) => Span::default(),
        };
        card.put(Rect::new(12, 12, 56, 4), wrapped(vec![reading.into()]));
        card.centre(17, "100 2 5 9 8 4 710      100, 2, 5, 9, 8, 4. Target: 710".fg(CYAN));
        card.centre(18, "Leave the target out, and one is dealt for you.".fg(CYAN));
        card.centre(22, keys(&[("Enter", "search"), ("Esc", "back")]));
        card.show(frame);
    }
}
