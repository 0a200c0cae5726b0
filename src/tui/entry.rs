//! Typing in a round.

use countdown_explorer::game::{Entry, EntryError};
use countdown_explorer::prose::sentence;
use countdown_explorer::search::Survey;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::prelude::*;

use super::screen::{Reply, Request, Screen};
use super::theme::{CYAN, GREEN, RED};
use super::widgets::{Field, Menu, keys, panel, wrapped};

#[derive(Default)]
pub struct EntryScreen {
    field: Field,
    /// Half a round is always wrong, so the cause shows only after Enter.
    is_refused: bool,
}

impl EntryScreen {
    /// What has been typed, or why it is not a round to search.
    fn entry(&self) -> Result<Entry, String> {
        let entry: Entry = self.field.text().parse().map_err(|it: EntryError| it.with_hint())?;
        Survey::admit(&entry.tiles).map_err(|error| error.to_string())?;
        Ok(entry)
    }
}

impl Screen for EntryScreen {
    fn handle(&mut self, event: &Event, _: Rect) -> Reply {
        if let Event::Paste(text) = event {
            self.field.paste(text, " ");
        }
        let Some(key) = event.as_key_press_event() else { return Ok(None) };
        self.is_refused = key.code == KeyCode::Enter;
        self.field.key(key);
        Ok(match key.code {
            KeyCode::Enter => self.entry().ok().map(Request::Typed),
            KeyCode::Esc => Some(Request::Back),
            _ => None,
        })
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let menu = Menu::within(frame.area());
        let help = "Leave the target out, and one is dealt for you.".fg(CYAN).into();
        menu.draw(frame, "", help, keys(&[("Enter", "search"), ("Esc", "back")]));
        let rows = Layout::vertical([Length(3), Fill(1), Length(2)]);
        let [typed, under, examples] = menu.body.centered_horizontally(Max(60)).layout(&rows);
        let block = panel("Type six tiles and the target", CYAN);
        let (text, cursor) = self.field.view(block.inner(typed));
        frame.render_widget(text.block(block), typed);
        frame.set_cursor_position(cursor);
        let overflow = self.field.overflow();
        let is_refused = self.is_refused || overflow.is_some();
        let reading = match overflow.map_or_else(|| self.entry(), Err) {
            Ok(Entry { tiles, target: Some(target) }) => format!("{tiles} → {target}").fg(GREEN),
            Ok(Entry { tiles, target: None }) => format!("{tiles}, with a random target").fg(GREEN),
            Err(cause) if is_refused => sentence(cause).fg(RED).bold(),
            Err(_) => Span::default(),
        };
        frame.render_widget(wrapped(vec![reading.into()]), under.inner(Margin::new(2, 0)));
        let forms = "100 2 5 9 8 4 710      100, 2, 5, 9, 8, 4. Target: 710".fg(CYAN);
        frame.render_widget(Line::from(forms).centered(), examples);
    }
}
