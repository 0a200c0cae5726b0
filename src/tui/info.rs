//! Info: how to read the screen, the keys, and some rounds to try.

use countdown_explorer::game::Entry;
use countdown_explorer::prose::guide::{Paragraph, ROUNDS_TO_TRY, SECTIONS};
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::prelude::*;

use super::input::plain_press;
use super::screen::{Reply, Request, Screen};
use super::theme::{CYAN, GREEN, WHITE, YELLOW};
use super::widgets::{Key, keys_within, moved, panel, wrapped};

const KEYS: [Key; 14] = [
    ("space", "pause, and resume"),
    ("↑ ↓ Enter", "while still, pick a row and inspect it"),
    (".", "make one more attempt, and inspect it"),
    ("+ -", "sample more, or fewer; or type a rate"),
    ("c C", "continue after a hit, or find all"),
    ("r", "reveal every solution"),
    ("Tab", "the charts, in a small window"),
    ("b f", "the Beeb's pace, or flat out"),
    ("[ ] a", "slower, faster, or accelerate again"),
    ("x s", "change the mix, or the strategy"),
    ("v", "race the strategies"),
    ("n e", "a new random round, or enter your own"),
    ("g o", "play the game, or go to Options"),
    ("m q", "mute the bell, or quit"),
];

/// The keys and the rounds come after this many sections of the guide.
const SECTIONS_FIRST: usize = 2;

#[derive(Default)]
pub struct Info {
    top: u64,
}

/// The text's box and the line of keys.
fn layout(window: Rect) -> [Rect; 2] {
    let column = window.centered_horizontally(Constraint::Max(80));
    column.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]))
}

fn heading(text: &str) -> [Line<'static>; 2] {
    [text.to_owned().fg(YELLOW).bold().into(), Line::default()]
}

/// A term in a column of `indent`, and its meaning wrapped beside it.
fn definition(term: &str, indent: usize, meaning: &str, width: u16) -> Vec<Line<'static>> {
    let mut lines = vec![Line::from(format!("  {term:<indent$} ").fg(GREEN))];
    for word in meaning.split(' ').map(|word| format!(" {word}").fg(WHITE)) {
        match lines.last_mut().filter(|line| line.width() + word.width() <= width.into()) {
            Some(line) => line.push_span(word),
            None => lines.push(Line::from_iter([" ".repeat(indent + 3).into(), word])),
        }
    }
    lines
}

fn text(width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (at, section) in SECTIONS.iter().enumerate() {
        if at == SECTIONS_FIRST {
            lines.extend(heading("Some to try: press the number"));
            for (number, (round, why)) in (1..).zip(ROUNDS_TO_TRY) {
                lines.extend(definition(&format!("{number}  {round}"), 23, why, width));
            }
            lines.push(Line::default());
            lines.extend(heading("Keys"));
            lines.extend(KEYS.iter().flat_map(|(key, does)| definition(key, 9, does, width)));
            lines.push(Line::default());
        }
        lines.extend(heading(section.heading));
        let terms = section.paragraphs.iter().filter_map(|paragraph| match paragraph {
            Paragraph::Entry(term, _) => Some(term.chars().count()),
            Paragraph::Text(_) => None,
        });
        let indent = terms.max().unwrap_or_default();
        for paragraph in section.paragraphs {
            match *paragraph {
                Paragraph::Text(text) => lines.extend([text.fg(WHITE).into(), Line::default()]),
                Paragraph::Entry(term, meaning) => {
                    lines.extend(definition(term, indent, meaning, width))
                }
            }
        }
        if indent > 0 {
            lines.push(Line::default());
        }
    }
    lines
}

/// The last row that can be at the top, and how many rows are in view.
fn extent(window: Rect) -> (u64, u64) {
    let inner = panel("", CYAN).inner(layout(window)[0]);
    let (rows, page) =
        (wrapped(text(inner.width)).line_count(inner.width) as u64, u64::from(inner.height));
    (rows.saturating_sub(page), page)
}

/// The round to try that `digit` names.
fn round_to_try(digit: char) -> Option<Entry> {
    let (round, _) = ROUNDS_TO_TRY.get(digit.to_digit(10)?.checked_sub(1)? as usize)?;
    round.parse().ok()
}

impl Screen for Info {
    fn handle(&mut self, event: &Event, window: Rect) -> Reply {
        let Some(key) = plain_press(event) else { return Ok(None) };
        Ok(match key {
            KeyCode::Char('q' | 'Q') => Some(Request::Quit),
            KeyCode::Char('o' | 'O') => Some(Request::Options),
            KeyCode::Char(' ' | '?') | KeyCode::Esc | KeyCode::Enter => Some(Request::Back),
            KeyCode::Char(digit) => round_to_try(digit).map(Request::Typed),
            _ => {
                let (last, page) = extent(window);
                self.top = moved(key, self.top.min(last), last + 1, page).unwrap_or(self.top);
                None
            }
        })
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let ([area, foot], (last, _)) = (layout(frame.area()), extent(frame.area()));
        let more = Line::from(if self.top < last { " more ↓ " } else { "" }).right_aligned();
        let block = panel("Info", CYAN).title_bottom(more);
        let text = wrapped(text(block.inner(area).width)).scroll((self.top.min(last) as u16, 0));
        frame.render_widget(text.block(block), area);
        let keys = [("↑↓", "scroll"), ("space", "back"), ("1-5", "try a round"), ("q", "quit")];
        frame.render_widget(keys_within(foot.width, &keys, &[]), foot);
    }
}
