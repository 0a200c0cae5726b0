//! What every screen does, and which one can be seen.

use std::time::{Duration, Instant};

use anyhow::Result;
use countdown_explorer::app::{App, Command, Update, ViewName};
use countdown_explorer::game::Entry;
use countdown_explorer::search::SearchError;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::prelude::*;

use super::game::GameScreen;
use super::info::Info;
use super::input::plain_press;
use super::options::{EntryScreen, Options};
use super::theme::{WHITE, YELLOW};
use super::watching::Watching;
use super::widgets::wrapped;

const LEAST_WINDOW: Size = Size::new(60, 20);
/// The longest that a search runs before keys are read again.
const TIME_SLICE: Duration = Duration::from_millis(25);

pub trait Screen {
    /// Takes a key, a paste or the mouse. `window` is the area that it was last drawn in.
    fn handle(&mut self, event: &Event, app: &mut App, window: Rect) -> Reply;

    fn draw(&self, frame: &mut Frame<'_>, app: &App);

    /// Lets time pass. Only the screen that can be seen is given any.
    fn pass(&mut self, _time: Duration, _app: &mut App) -> Reply {
        Ok(None)
    }

    /// How long it will stay as it is if it is left alone: `None` for ever.
    fn until_due(&self, _app: &App) -> Option<Duration> {
        None
    }

    /// If not, the mouse is left to the terminal, for copying text.
    fn wants_mouse(&self, _app: &App) -> bool {
        false
    }
}

/// An error is the failure of a search, and ends the program.
pub type Reply = Result<Option<Request>>;

/// What a screen can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Options,
    Info,
    /// Type in a round.
    Entry,
    /// Type in a round, starting with the digit or the paste that asked for it.
    EntryBegun,
    /// Close the screen that lies on top.
    Back,
    /// Watch this round in a view, or one that is dealt.
    Start(ViewName, Option<Entry>),
    Play,
    Bell,
    Quit,
}

/// Lets `time` pass in the app's open view, and has it work for one frame.
pub fn run_frame(app: &mut App, time: Duration) -> Result<Update> {
    let start = Instant::now();
    app.run_frame(time, TIME_SLICE, &|| start.elapsed()).map_err(|error| match error {
        SearchError::FalseHit { .. } => anyhow::Error::new(error).context(app.link().command()),
        _ => error.into(),
    })
}

/// The app, and the screens that show it.
pub struct Screens<'a> {
    pub app: &'a mut App,
    watching: Watching,
    game: GameScreen,
    /// Options, Info or the entry of a round. The last hides the others, and the app's view.
    overlays: Vec<Box<dyn Screen>>,
    too_small: TooSmall,
    /// The window, as it was last drawn.
    window: Rect,
    bell: bool,
    pub is_over: bool,
}

impl<'a> Screens<'a> {
    /// They start on the view that is open, or else on Options.
    pub fn new(app: &'a mut App) -> Self {
        let options = app.view().is_none().then(|| Box::new(Options::new(false)) as _);
        Self {
            app,
            watching: Watching::default(),
            game: GameScreen::default(),
            overlays: Vec::from_iter(options),
            too_small: TooSmall,
            window: Rect::ZERO,
            bell: false,
            is_over: false,
        }
    }

    /// The screen that can be seen, which alone gets keys and time.
    fn top(&mut self) -> (&mut dyn Screen, &mut App) {
        let Rect { width, height, .. } = self.window;
        let screen: &mut dyn Screen = match self.overlays.last_mut() {
            _ if width < LEAST_WINDOW.width || height < LEAST_WINDOW.height => &mut self.too_small,
            Some(overlay) => overlay.as_mut(),
            None if self.app.view() == Some(ViewName::Play) => &mut self.game,
            None => &mut self.watching,
        };
        (screen, self.app)
    }

    pub fn handle(&mut self, event: &Event) -> Result<()> {
        let window = self.window;
        let (screen, app) = self.top();
        let request = screen.handle(event, app, window)?;
        self.grant(request)?;
        if request == Some(Request::EntryBegun) { self.handle(event) } else { Ok(()) }
    }

    pub fn pass(&mut self, time: Duration) -> Result<()> {
        let (screen, app) = self.top();
        let request = screen.pass(time, app)?;
        self.grant(request)
    }

    pub fn until_due(&mut self) -> Option<Duration> {
        let (screen, app) = self.top();
        screen.until_due(app)
    }

    pub fn wants_mouse(&mut self) -> bool {
        let (screen, app) = self.top();
        screen.wants_mouse(app)
    }

    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.bell)
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        self.window = frame.area();
        let (screen, app) = self.top();
        screen.draw(frame, app);
    }

    fn grant(&mut self, request: Option<Request>) -> Result<()> {
        // The view that was on show, unless Options hid it.
        let view = self.app.view().filter(|_| self.overlays.is_empty());
        match request {
            None => {}
            Some(Request::Options) => {
                self.overlays = vec![Box::new(Options::new(self.app.view().is_some()))];
            }
            Some(Request::Info) => self.overlays.push(Box::new(Info::new(view))),
            Some(Request::Entry | Request::EntryBegun) => {
                self.overlays.push(Box::new(EntryScreen::new(view.unwrap_or(ViewName::Explore))));
            }
            Some(Request::Back) => _ = self.overlays.pop(),
            Some(Request::Start(view, entry)) => self.go(Command::Start(view, entry))?,
            Some(Request::Play) => self.go(Command::Show(ViewName::Play))?,
            Some(Request::Bell) => self.bell = true,
            Some(Request::Quit) => self.is_over = true,
        }
        Ok(())
    }

    fn go(&mut self, command: Command) -> Result<()> {
        self.overlays.clear();
        self.watching.act(command, self.app).map(drop)
    }
}

/// What stands in for every screen in a window that is too small.
struct TooSmall;

impl Screen for TooSmall {
    fn handle(&mut self, event: &Event, _: &mut App, _: Rect) -> Reply {
        Ok((plain_press(event) == Some(KeyCode::Char('q'))).then_some(Request::Quit))
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &App) {
        let (Rect { width, height, .. }, least) = (frame.area(), LEAST_WINDOW);
        let advice = format!("Enlarge the window to {} × {}.", least.width, least.height);
        let size = format!("It is {width} × {height}. Everything waits for you, or q quits.");
        let text = wrapped(vec![advice.fg(YELLOW).bold().into(), size.fg(WHITE).into()]).centered();
        let rows = Constraint::Length(text.line_count(width) as u16);
        frame.render_widget(text, frame.area().centered_vertically(rows));
    }
}
