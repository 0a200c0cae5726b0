//! Options: the first screen.

use ratatui::crossterm::event::{Event, KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::prelude::*;

use super::input::plain_press;
use super::screen::Request::{Info, Play, Quit, RandomRound, Resume, TypeRound};
use super::screen::{Reply, Request, Screen};
use super::theme::{BLUE, CYAN, WHITE, YELLOW};
use super::widgets::{Menu, keys};

struct Choice {
    key: char,
    name: &'static str,
    request: Request,
    help: &'static str,
}

const fn choice(key: char, name: &'static str, request: Request, help: &'static str) -> Choice {
    Choice { key, name, request, help }
}

/// The first is offered only when there is something to go back to.
const CHOICES: [Choice; 6] = [
    choice('r', "Resume", Resume, "Go back to the search, race or game that you left."),
    choice(
        'n',
        "Random round",
        RandomRound,
        "Deal six tiles and a target, and watch the search close in.",
    ),
    choice(
        'e',
        "Type your own",
        TypeRound,
        "A round from the television, or one that has you stuck.",
    ),
    choice('g', "Play the game", Play, "Thirty seconds on the clock, against the search."),
    choice('?', "Info", Info, "The notation, the keys, and where all this came from."),
    choice('q', "Quit", Quit, "Back to the shell."),
];

pub struct Options {
    choices: &'static [Choice],
    chosen: usize,
}

impl Options {
    pub fn new(can_resume: bool) -> Self {
        Self { choices: if can_resume { &CHOICES } else { &CHOICES[1..] }, chosen: 0 }
    }

    /// The choices have a row between them if there is room.
    fn place(&self, choice: usize, menu: &Menu) -> Rect {
        let count = self.choices.len() as u16;
        let pitch = if menu.body.height > 2 * count { 2 } else { 1 };
        let top = menu.body.height.saturating_sub(pitch * (count - 1) + 1) / 2;
        let row = Rect { y: menu.body.y + top + pitch * choice as u16, height: 1, ..menu.body };
        row.centered_horizontally(Constraint::Length(24)).intersection(menu.body)
    }

    fn mouse(&mut self, mouse: MouseEvent, window: Rect) -> Option<Request> {
        let (at, menu) = (Position::new(mouse.column, mouse.row), Menu::within(window));
        self.chosen = (0..self.choices.len()).find(|&it| self.place(it, &menu).contains(at))?;
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        is_click.then_some(self.choices[self.chosen].request)
    }

    fn key(&mut self, key: KeyCode) -> Option<Request> {
        let count = self.choices.len();
        let with_key =
            |key: char| self.choices.iter().find(|it| it.key == key).map(|it| it.request);
        match key {
            KeyCode::Up | KeyCode::BackTab => self.chosen = (self.chosen + count - 1) % count,
            KeyCode::Down | KeyCode::Tab => self.chosen = (self.chosen + 1) % count,
            KeyCode::Enter => return Some(self.choices[self.chosen].request),
            KeyCode::Esc => return with_key('r'),
            KeyCode::Char('0'..='9') => return Some(Request::KeepTypingRound),
            KeyCode::Char(key) => return with_key(key.to_ascii_lowercase()),
            _ => {}
        }
        None
    }
}

impl Screen for Options {
    fn handle(&mut self, event: &Event, window: Rect) -> Reply {
        Ok(match event {
            Event::Mouse(mouse) => self.mouse(*mouse, window),
            Event::Paste(_) => Some(Request::KeepTypingRound),
            _ => plain_press(event).and_then(|key| self.key(key)),
        })
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let menu = Menu::within(frame.area());
        let help = self.choices[self.chosen].help.fg(CYAN).into();
        menu.draw(frame, "Options", help, keys(&[("↑ ↓", "choose"), ("Enter", "go")]));
        for (at, Choice { key, name, .. }) in self.choices.iter().enumerate() {
            let line = Line::from_iter([format!("   {key}   ").fg(YELLOW).bold(), name.fg(WHITE)]);
            let line = if at == self.chosen { line.bg(BLUE).bold() } else { line };
            frame.render_widget(line, self.place(at, &menu));
        }
    }
}
