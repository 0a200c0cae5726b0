//! Options: the first screen.

use ratatui::crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::prelude::*;

use super::input::plain;
use super::request::Request;
use super::theme::{BLUE, CYAN, WHITE, YELLOW};
use super::widgets::{Banner, Card, keys};

const CHOICES: [(char, &str, &str, Request); 5] = [
    (
        'n',
        "Random round",
        "Deal six tiles and a target, and watch the search close in.",
        Request::RandomRound,
    ),
    (
        'e',
        "Type your own",
        "Give it a round from the television, or one that has you stuck.",
        Request::TypeRound,
    ),
    (
        'g',
        "Play the game",
        "Thirty seconds on the clock, with the search as your opponent.",
        Request::Play,
    ),
    ('?', "Info", "The game, the notation, the keys, and where all this came from.", Request::Info),
    ('q', "Quit", "Back to the shell.", Request::Quit),
];

#[derive(Default)]
pub struct Options {
    chosen: usize,
}

fn place(choice: usize) -> Rect {
    Rect::new(28, 10 + 2 * choice as u16, 24, 1)
}

impl Options {
    pub fn handle(&mut self, event: &Event, window: Rect) -> Option<Request> {
        if let Some(mouse) = event.as_mouse_event() {
            let at = Card::under(window, mouse.column, mouse.row)?;
            self.chosen = (0..CHOICES.len()).find(|&choice| place(choice).contains(at))?;
            return (mouse.kind == MouseEventKind::Down(MouseButton::Left))
                .then_some(CHOICES[self.chosen].3);
        }
        match plain(event.as_key_press_event()?)? {
            KeyCode::Up | KeyCode::BackTab => {
                self.chosen = (self.chosen + CHOICES.len() - 1) % CHOICES.len()
            }
            KeyCode::Down | KeyCode::Tab => self.chosen = (self.chosen + 1) % CHOICES.len(),
            KeyCode::Enter => return Some(CHOICES[self.chosen].3),
            KeyCode::Char(key) => {
                return CHOICES.iter().find(|it| it.0 == key.to_ascii_lowercase()).map(|it| it.3);
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, frame: &mut Frame<'_>) {
        let mut card = Card::new();
        card.put(Rect { y: 1, height: 5, ..Card::AREA }, Banner);
        card.centre(8, "Options".fg(YELLOW).bold());
        for (choice, (key, name, ..)) in CHOICES.into_iter().enumerate() {
            let line = Line::from_iter([format!("   {key}   ").fg(YELLOW).bold(), name.fg(WHITE)]);
            card.put(
                place(choice),
                if choice == self.chosen { line.bg(BLUE).bold() } else { line },
            );
        }
        card.centre(20, CHOICES[self.chosen].2.fg(CYAN));
        card.centre(22, keys(&[("↑ ↓", "choose"), ("Enter", "go")]));
        card.show(frame);
    }
}
