//! The screens, tested by feeding them keys and time.

mod explorer;
mod game;
mod race;

use std::time::Duration;

use countdown_explorer::app::{App, Link, ViewName};
use countdown_explorer::game::Seed;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::{Color, Modifier};

use super::screen::Screens;
use super::theme;

const ROUND: &str = "100 2 5 9 8 4 710";
const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

struct User(Screens<'static>);

impl User {
    /// At the page's `address`, or at Options if that is empty.
    fn at(address: &str) -> Self {
        let app = Box::leak(Box::new(App::new(Seed(4471))));
        if !address.is_empty() {
            app.open(&address.parse().unwrap()).unwrap();
        }
        let mut user = Self(Screens::new(app));
        user.settle();
        user
    }

    fn in_view(view: ViewName, round: &str) -> Self {
        Self::at(&Link::of(view).with_round(round.parse().unwrap()).to_string())
    }

    fn exploring(round: &str) -> Self {
        Self::in_view(ViewName::Explore, round)
    }

    /// Lets flat-out work run to its end.
    fn finishes(&mut self) -> &mut Self {
        while self.0.until_due() == Some(Duration::ZERO) {
            self.0.pass(Duration::ZERO).unwrap();
        }
        self
    }

    /// The screens learn the size of the window by being drawn.
    fn settle(&mut self) {
        self.look(80, 24);
    }

    fn press(&mut self, key: KeyCode) -> &mut Self {
        self.0.handle(&Event::Key(key.into())).unwrap();
        self.settle();
        self
    }

    fn types(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |user, c| {
            user.press(if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) })
        })
    }

    fn waits(&mut self, seconds: u64) -> &mut Self {
        for _ in 0..seconds * 10 {
            self.0.pass(Duration::from_millis(100)).unwrap();
            self.finishes();
        }
        self
    }

    fn points(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.0
            .handle(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
            .unwrap();
        self
    }

    fn look(&mut self, width: u16, height: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.0.draw(frame)).unwrap().buffer.clone()
    }

    fn sees(&mut self) -> String {
        self.sees_at(80, 24)
    }

    fn sees_at(&mut self, width: u16, height: u16) -> String {
        let buffer = self.look(width, height);
        let row = |row: &[ratatui::buffer::Cell]| {
            String::from_iter(row.iter().map(|cell| cell.symbol())).trim_end().to_owned()
        };
        Vec::from_iter(buffer.content.chunks(width.into()).map(row)).join("\n")
    }

    /// What it sees, with every kind of space alike.
    fn reads_at(&mut self, width: u16, height: u16) -> String {
        self.sees_at(width, height).replace('\u{a0}', " ")
    }

    fn attempts(&self) -> u64 {
        self.0.app.exploration().unwrap().search().totals().attempts
    }

    /// Draws in windows of every shape, none of which may panic or change anything.
    fn tries_every_size(&mut self) {
        let before = self.sees();
        for width in [0, 1, 9, 59, 60, 71, 79, 108, 176, 300] {
            for height in [0, 1, 19, 20, 23, 32, 38, 90] {
                self.look(width, height);
                self.points(MouseEventKind::Moved, 200, 80);
            }
        }
        assert_eq!(self.sees(), before);
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        let picture = self.reads_at(80, 24);
        assert!(picture.contains(text), "no {text:?} in\n{picture}");
        self
    }
}
