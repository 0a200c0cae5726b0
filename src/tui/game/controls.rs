//! The game's controls, and where they go in a window of any size from 60 × 20.

use countdown_explorer::play::{Action, Game, Tap};
use countdown_explorer::prose::sentence;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::tui::screen::Request;
use crate::tui::widgets::wrapped;

/// What pressing a control does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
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

/// Something that can be pressed: where it is, its key, and its line of help.
pub struct Control {
    pub press: Press,
    pub area: Rect,
    pub key: Option<char>,
    pub label: String,
    pub help: String,
    pub is_enabled: bool,
}

impl Control {
    pub fn new(press: Press, label: impl ToString, help: &str) -> Self {
        let (label, help) = (label.to_string(), help.to_owned());
        Self { press, area: Rect::ZERO, key: None, label, help, is_enabled: true }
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
            press: Press::Act(action),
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
            ..Self::new(Press::Leave(request), label, help)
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

/// The parts that every stage has.
pub struct Places {
    pub header: Rect,
    pub house_rules: Rect,
    pub body: Rect,
    pub help: Rect,
    pub footer: Rect,
}

impl Places {
    pub fn of(game: &Game, window: Rect) -> Self {
        // The game has the whole of a small window, and the middle of a large one.
        let card = window.centered(Max(100), Max(32));
        let rules = game.rules_in_force().map_or(0, |rules| rows_for(&rules, card.width));
        let gap = u16::from(card.height >= 24);
        let rows = [Length(3), Length(rules), Fill(1), Length(gap), Length(2), Length(1)];
        let [header, house_rules, body, _, help, footer] = card.layout(&Layout::vertical(rows));
        Self { header, house_rules, body, help, footer }
    }
}

/// Whether a stage's `body` has room for larger pieces than at 80 × 24.
pub fn is_roomy(body: Rect) -> bool {
    body.width >= 90 && body.height >= 22
}

/// `area`, less a margin at each side.
pub fn inset(area: Rect) -> Rect {
    let margins = if area.width < 70 { 2 } else { 4 };
    area.centered_horizontally(Length(area.width.saturating_sub(margins)))
}

/// Bands of these heights, with the spare rows shared out above each. The last is at the foot.
pub fn bands<const N: usize>(area: Rect, heights: [u16; N]) -> [Rect; N] {
    let rows = [0].into_iter().chain(heights).map(Length);
    let bands = Layout::vertical(rows).flex(Flex::SpaceBetween).split(area);
    std::array::from_fn(|nth| bands[nth + 1])
}

/// Places for pieces of these widths, side by side in the middle of `area`. What does not fit goes
/// on to the row below.
pub fn flow(area: Rect, widths: &[u16]) -> Vec<Rect> {
    let span = |widths: &[u16], gap: u16| widths.iter().map(|width| width + gap).sum::<u16>() - gap;
    let gap = if widths.is_empty() || span(widths, 2) + 10 > area.width { 1 } else { 2 };
    let (mut places, mut rest, mut y) = (Vec::new(), widths, area.y);
    while !rest.is_empty() {
        // A column is kept at the left for the mark of the focus.
        let fit = (2..=rest.len()).take_while(|&count| span(&rest[..count], gap) < area.width);
        let (line, later) = rest.split_at(fit.last().unwrap_or(1));
        let mut x = area.x + area.width.saturating_sub(span(line, gap)).div_ceil(2);
        for &width in line {
            places.push(Rect::new(x, y, width, 1));
            x += width + gap;
        }
        (rest, y) = (later, y + 1);
    }
    places
}

/// Draws `widget`, and cuts off whatever would fall outside the window.
pub fn put(frame: &mut Frame<'_>, area: Rect, widget: impl Widget) {
    let area = area.intersection(frame.area());
    if !area.is_empty() {
        frame.render_widget(widget, area);
    }
}

/// Puts `line` in the middle of `area`, on as many of its rows as it needs.
pub fn centre<'a>(frame: &mut Frame<'_>, area: Rect, line: impl Into<Line<'a>>) {
    put(frame, area, wrapped(vec![line.into()]).centered());
}

/// The rows that [`centre`] needs for `text`.
pub fn rows_for(text: &str, width: u16) -> u16 {
    wrapped(vec![text.into()]).line_count(width) as u16
}

/// What the control with this key does.
pub fn shortcut(controls: &[Control], letter: char) -> Option<Press> {
    let control = controls.iter().find(|control| control.key == Some(letter.to_ascii_lowercase()));
    control.map(|control| control.press.clone())
}

/// The nearest control in an arrow's direction: in the same row, or in the next row up or down.
pub fn neighbour(controls: &[Control], from: Rect, arrow: KeyCode) -> Option<&Control> {
    let lies_that_way = |to: Rect| match arrow {
        KeyCode::Left => to.y == from.y && to.x < from.x,
        KeyCode::Right => to.y == from.y && to.x > from.x,
        KeyCode::Up => to.y < from.y,
        KeyCode::Down => to.y > from.y,
        _ => false,
    };
    let distance =
        |to: Rect| (to.y.abs_diff(from.y), (2 * to.x + to.width).abs_diff(2 * from.x + from.width));
    controls.iter().filter(|it| lies_that_way(it.area)).min_by_key(|it| distance(it.area))
}
