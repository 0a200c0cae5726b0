//! Something that can be pressed: where it is, its key, and its line of help.

use countdown_explorer::play::{Action, Game, Tap};
use countdown_explorer::prose::sentence;
use ratatui::layout::Rect;

use super::layout::flow;
use crate::tui::screen::Request;

/// What a control does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Act(Action),
    /// The spectrum itself.
    Spectrum,
    /// The text field itself.
    Field,
    /// A key of the keypad, and its place, since two tiles may be alike.
    Tap(usize, Tap),
    /// Takes what is in the field.
    Submit,
    Leave(Request),
}

pub struct Control {
    pub command: Command,
    pub area: Rect,
    pub key: Option<char>,
    pub label: String,
    pub help: String,
    pub is_enabled: bool,
}

impl Control {
    pub fn new(command: Command, label: impl ToString, help: &str) -> Self {
        let (label, help) = (label.to_string(), help.to_owned());
        Self { command, area: Rect::ZERO, key: None, label, help, is_enabled: true }
    }

    /// The button for `action`. If the action is not open, its help says why.
    pub fn of(game: &Game, action: Action) -> Self {
        let allowed = game.allows(&action);
        Self {
            area: Rect::ZERO,
            key: game.key(&action),
            label: game.label(&action),
            help: allowed.as_ref().map_or_else(sentence, |()| game.help(&action).to_owned()),
            is_enabled: allowed.is_ok(),
            command: Command::Act(action),
        }
    }

    /// The buttons that every stage has.
    pub fn ways_out(area: Rect) -> Vec<Self> {
        let buttons = [
            ('o', "Options", Request::Options, "Go to Options. The game waits for you."),
            ('?', "Info", Request::Info, "Read about the game and the search."),
            ('q', "Quit", Request::Quit, "Leave, with the score and a way to share these rounds."),
        ];
        let button = |(key, label, request, help)| Self {
            key: Some(key),
            ..Self::new(Command::Leave(request), label, help)
        };
        row(area, buttons.map(button).into())
    }

    /// The columns that it takes as a button.
    pub fn width(&self) -> u16 {
        self.label.chars().count() as u16 + if self.key.is_some() { 4 } else { 2 }
    }
}

/// A [`row`] of buttons for `actions`.
pub fn buttons(game: &Game, area: Rect, actions: &[Action]) -> Vec<Control> {
    row(area, actions.iter().map(|action| Control::of(game, action.clone())).collect())
}

/// Lays buttons out in the middle of `area`, going on to the row below if they must.
pub fn row(area: Rect, mut buttons: Vec<Control>) -> Vec<Control> {
    let widths = Vec::from_iter(buttons.iter().map(Control::width));
    for (button, area) in buttons.iter_mut().zip(flow(area, &widths)) {
        button.area = area;
    }
    buttons
}
