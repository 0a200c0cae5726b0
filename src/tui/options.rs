//! The opening screens: Options, and typing in a round.

use countdown_explorer::app::{App, ViewName};
use countdown_explorer::game::{Entry, EntryError};
use countdown_explorer::prose::sentence;
use countdown_explorer::search::Survey;
use ratatui::crossterm::event::{Event, KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::prelude::*;

use super::input::plain_press;
use super::screen::{Reply, Request, Screen};
use super::theme::{BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW};
use super::widgets::{Field, keys, panel, wrapped};

/// A key, its name, what it asks for, and a line of help.
type Choice = (char, &'static str, Request, &'static str);

/// The first is offered only when there is something to go back to.
const CHOICES: &[Choice] = &[
    ('r', "Resume", Request::Back, "Go back to the search, race or game that you left."),
    (
        'n',
        "Random round",
        Request::Start(ViewName::Explore, None),
        "Deal six tiles and a target, and watch the search close in.",
    ),
    (
        'e',
        "Type your own",
        Request::Entry,
        "A round from the television, or one that has you stuck.",
    ),
    ('g', "Play the game", Request::Play, "Thirty seconds on the clock, against the search."),
    ('?', "Info", Request::Info, "The notation, the keys, and where all this came from."),
    ('q', "Quit", Request::Quit, "Back to the shell."),
];

pub struct Options {
    choices: &'static [Choice],
    chosen: usize,
}

impl Options {
    pub fn new(can_resume: bool) -> Self {
        Self { choices: if can_resume { CHOICES } else { &CHOICES[1..] }, chosen: 0 }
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
        is_click.then_some(self.choices[self.chosen].2)
    }

    fn key(&mut self, key: KeyCode) -> Option<Request> {
        let count = self.choices.len();
        let with_key = |key: char| self.choices.iter().find(|it| it.0 == key).map(|it| it.2);
        match key {
            KeyCode::Up | KeyCode::BackTab => self.chosen = (self.chosen + count - 1) % count,
            KeyCode::Down | KeyCode::Tab => self.chosen = (self.chosen + 1) % count,
            KeyCode::Enter => return Some(self.choices[self.chosen].2),
            KeyCode::Esc => return with_key('r'),
            KeyCode::Char('0'..='9') => return Some(Request::EntryBegun),
            KeyCode::Char(key) => return with_key(key.to_ascii_lowercase()),
            _ => {}
        }
        None
    }
}

impl Screen for Options {
    fn handle(&mut self, event: &Event, _: &mut App, window: Rect) -> Reply {
        Ok(match event {
            Event::Mouse(mouse) => self.mouse(*mouse, window),
            Event::Paste(_) => Some(Request::EntryBegun),
            _ => plain_press(event).and_then(|key| self.key(key)),
        })
    }

    fn wants_mouse(&self, _: &App) -> bool {
        true
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &App) {
        let menu = Menu::within(frame.area());
        let help = self.choices[self.chosen].3.fg(CYAN).into();
        menu.draw(frame, "Options", help, keys(&[("↑ ↓", "choose"), ("Enter", "go")]));
        for (at, (key, name, ..)) in self.choices.iter().enumerate() {
            let line = Line::from_iter([format!("   {key}   ").fg(YELLOW).bold(), name.fg(WHITE)]);
            let line = if at == self.chosen { line.bg(BLUE).bold() } else { line };
            frame.render_widget(line, self.place(at, &menu));
        }
    }
}

/// Typing in a round.
pub struct EntryScreen {
    /// Where the round will be watched.
    view: ViewName,
    field: Field,
    /// Half a round is always wrong, so the cause shows only after Enter.
    is_refused: bool,
}

impl EntryScreen {
    pub fn new(view: ViewName) -> Self {
        Self { view, field: Field::default(), is_refused: false }
    }

    /// What has been typed, or why it is not a round to search.
    fn entry(&self) -> Result<Entry, String> {
        let entry: Entry = self.field.text().parse().map_err(|it: EntryError| it.with_hint())?;
        Survey::admit(&entry.tiles).map_err(|error| error.to_string())?;
        Ok(entry)
    }
}

impl Screen for EntryScreen {
    fn handle(&mut self, event: &Event, _: &mut App, _: Rect) -> Reply {
        if let Event::Paste(text) = event {
            self.field.paste(text, " ");
        }
        let Some(key) = event.as_key_press_event() else { return Ok(None) };
        self.is_refused = key.code == KeyCode::Enter;
        self.field.key(key);
        Ok(match key.code {
            KeyCode::Enter => self.entry().ok().map(|it| Request::Start(self.view, Some(it))),
            KeyCode::Esc => Some(Request::Back),
            _ => None,
        })
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &App) {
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

/// The frame of the opening screens: the banner, a title, a body, help and keys.
struct Menu {
    banner: Rect,
    title: Rect,
    body: Rect,
    help: Rect,
    keys: Rect,
}

impl Menu {
    /// No larger than 80 × 24, in the middle of `window`.
    fn within(window: Rect) -> Self {
        let rows = [Length(1), Length(6), Length(1), Fill(1), Length(2), Length(1)];
        let [_, banner, title, body, help, keys] =
            window.centered(Max(80), Max(24)).layout(&Layout::vertical(rows));
        Self { banner, title, body, help, keys }
    }

    /// Draws all but the body.
    fn draw(&self, frame: &mut Frame<'_>, title: &str, help: Line<'_>, keys: Line<'_>) {
        frame.render_widget(banner(), self.banner);
        frame.render_widget(Line::from(title.fg(YELLOW).bold()).centered(), self.title);
        frame.render_widget(help.centered(), self.help);
        frame.render_widget(keys.centered(), self.keys);
    }
}

/// The name in tall letters, in five rows.
fn banner() -> Text<'static> {
    const C: [&str; 3] = ["▄▀▀▀", "█   ", "▀▄▄▄"];
    const O: [&str; 3] = ["▄▀▀▄", "█  █", "▀▄▄▀"];
    const U: [&str; 3] = ["█  █", "█  █", "▀▄▄▀"];
    const N: [&str; 3] = ["█▄ █", "█ ▀█", "█  █"];
    const T: [&str; 3] = ["▀▀█▀▀", "  █  ", "  █  "];
    const D: [&str; 3] = ["█▀▀▄", "█  █", "█▄▄▀"];
    const W: [&str; 3] = ["█   █", "█ ▄ █", "▀▄▀▄▀"];
    let row = |row: usize| {
        let colours = [RED, YELLOW, GREEN, CYAN, MAGENTA].into_iter().cycle();
        let letters = [C, O, U, N, T, D, O, W, N].into_iter().zip(colours);
        Line::from_iter(letters.map(|(letter, colour)| format!(" {} ", letter[row]).fg(colour)))
    };
    let rest = [Line::default(), "E X P L O R E R".fg(WHITE).bold().into()];
    Text::from_iter((0..3).map(row).chain(rest)).centered()
}
