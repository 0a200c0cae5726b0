//! The whole visit: one app, with the masthead, the keys, the frames and the address bar round it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use countdown_explorer::app::{self, App, Link, Problem, ViewName};
use countdown_explorer::explore::Watched;
use countdown_explorer::game::Entry;
use countdown_explorer::play::{Action, Contest};
use countdown_explorer::prose::capitalised;
use countdown_explorer::prose::guide::{self, Keys};
use countdown_explorer::search::Pace;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::frames::{Frames, TIME_SLICE};
use crate::browser::{self, history, keys, now, random_seed, seed_of_the_day, wall_clock};
use crate::play::{self, Play};
use crate::sheet::{self, Sheet};
use crate::solve::{self, Solve};
use crate::watching::{self, Watching};
use crate::widgets::{Mangled, alert, info, masthead};

/// A longer gap between frames means that the tab was hidden. Only a game's clock counts it all.
const LONGEST_FRAME: Duration = Duration::from_millis(200);
/// The ramp starts so slowly that a visitor would first see an empty sample.
const HEAD_START: Duration = Duration::from_secs(3);

enum Command {
    /// Opens what the address bar has been changed to.
    Arrive,
    ShowInfo(bool),
    /// Watches one of the rounds that Info suggests.
    Try(Entry),
    Watching(watching::Command),
    Play(play::Command),
    Solve(solve::Command),
    Sheet(sheet::Command),
}

/// The app, and what each view holds beside it.
struct Visit {
    app: App,
    watching: Watching,
    play: Play,
    /// The app keeps only the links of these two, so they are made again when that changes.
    solve: Option<Solve>,
    sheet: Option<Sheet>,
    /// An address that cannot be read, which shows in place of any view.
    mangled: Option<(String, Problem)>,
    /// Why the open view has had to stop.
    failure: Option<Problem>,
    shows_info: bool,
    /// When the app was last told the time.
    told_at: Duration,
}

impl Visit {
    fn view(&self) -> Option<ViewName> {
        self.app.view().filter(|_| self.mangled.is_none())
    }

    fn command_for(&self, key: &str) -> Option<Command> {
        match (self.view(), &self.solve) {
            _ if key == "?" => Some(Command::ShowInfo(true)),
            (None, _) => None,
            (Some(ViewName::Play), _) => {
                self.play.command_for(self.app.game()?, key).map(Command::Play)
            }
            (Some(ViewName::Solve), solve) => solve.as_ref()?.command_for(key).map(Command::Solve),
            (Some(ViewName::Sheet), _) => sheet::command_for(key).map(Command::Sheet),
            _ => self.watching.command_for(&self.app, key).map(Command::Watching),
        }
    }

    fn act(&mut self, command: Command) {
        self.failure = None;
        if self.view() == Some(ViewName::Play) {
            // The clock may have run out since the last frame.
            self.run_frame();
        }
        let (before, app) = (self.app.view(), &mut self.app);
        match (command, &mut self.solve, &mut self.sheet) {
            (Command::Arrive, ..) => {
                let address = history::current();
                self.mangled = self.open(&address).err().map(|problem| (address, problem));
            }
            (Command::ShowInfo(shows), ..) => self.shows_info = shows,
            (Command::Try(entry), ..) => {
                let start = app::Command::Start(ViewName::Explore, Some(entry));
                self.watching.act(app, watching::Command::App(start));
                (self.shows_info, self.mangled) = (false, None);
            }
            (Command::Watching(command), ..) => self.watching.act(app, command),
            (Command::Play(command), ..) => self.play.act(app, command),
            // Only the game can refuse what the solver asks for.
            (Command::Solve(it), Some(solve), _) => self.play.refusal = solve.act(app, it).err(),
            (Command::Sheet(command), _, Some(sheet)) => sheet.act(app, command),
            _ => {}
        }
        if self.app.view() != before {
            self.watching.rung_at = None;
        }
        self.follow_app();
        self.told_at = wall_clock();
    }

    fn open(&mut self, address: &str) -> Result<(), Problem> {
        let link: Link = address.parse()?;
        let (app, wants_today) = (&mut self.app, link.is_on("today")?);
        // After a reload, the app has not seen what the address or Back leads to.
        let is_known = app.view().is_some() && (app.game().is_some() || !wants_today);
        if history::has_been_here() && is_known {
            app.revisit(&link)?;
        } else {
            app.open(&link)?;
            if wants_today && app.link().text("today").is_none() {
                self.play.act(app, play::Command::Act(Action::DealDay(seed_of_the_day())));
            }
        }
        (self.shows_info, self.play.shows_rules, self.watching.asking) = (false, false, None);
        let is_unstarted = app.exploration().is_some_and(|it| it.search().totals().attempts == 0);
        if link.view == ViewName::Explore && is_unstarted && app.setup().pace == Pace::Ramp {
            let update = app.run_frame(HEAD_START, TIME_SLICE, &now)?;
            self.watching.hear(app, &update.news);
        }
        Ok(())
    }

    /// Brings the open view's own state into line with the app's.
    fn follow_app(&mut self) {
        let link = self.app.link();
        match (link.view, self.app.game()) {
            (ViewName::Play, Some(game)) => self.play.follow(game),
            (ViewName::Solve, _) if self.solve.as_ref().is_none_or(|it| *it.link() != link) => {
                self.solve = Some(Solve::open(link));
            }
            (ViewName::Sheet, _) if self.sheet.as_ref().is_none_or(|it| it.link() != link) => {
                self.app.keep(self.sheet.insert(Sheet::open(link)).link());
            }
            _ => {}
        }
    }

    /// How long it is until there is work to do, or `None` if no frames are wanted.
    fn until_due(&self) -> Option<Duration> {
        match self.view()? {
            _ if self.shows_info || self.failure.is_some() => None,
            ViewName::Sheet => self.sheet.as_ref()?.is_dealing().then_some(Duration::ZERO),
            _ if self.watching.holds(&self.app) => None,
            _ => self.app.until_due(),
        }
    }

    fn run_frame(&mut self) {
        let before = std::mem::replace(&mut self.told_at, wall_clock());
        let passed = self.told_at.saturating_sub(before);
        if self.until_due().is_none() {
            return;
        }
        let passed = match (self.view(), &mut self.sheet) {
            (Some(ViewName::Sheet), Some(sheet)) => return sheet.run_frame(),
            (Some(ViewName::Play), _) => passed,
            _ => passed.min(LONGEST_FRAME),
        };
        match self.app.run_frame(passed, TIME_SLICE, &now) {
            Ok(update) => {
                self.watching.hear(&self.app, &update.news);
                self.play.note(update.change);
            }
            Err(error) => self.failure = Some(error.into()),
        }
    }

    /// What must be drawn as soon as it changes, and what can wait for its turn.
    fn summary(&self) -> (impl PartialEq + use<>, impl PartialEq + use<>) {
        let contest = self.app.game().and_then(|game| game.contest());
        let state = self.app.watched().map(Watched::state);
        let urgent = (state, contest.map(|it| (it.phase(), it.seconds_left())));
        let dealt = self.sheet.as_ref().map(Sheet::progress);
        (urgent, (self.app.status(), contest.map(Contest::opponent_status), dealt))
    }

    fn draw(&self, send: &Callback<Command>) -> Html {
        let app = &self.app;
        let view = match &self.mangled {
            Some((link, _)) => ViewName::of_address(link).unwrap_or(ViewName::Explore),
            None => app.link().view,
        };
        let class = self.view().map_or("mangled", ViewName::name);
        let content = match (view, &self.solve, &self.sheet) {
            _ if let Some((link, problem)) = self.mangled.clone() => {
                html! { <Mangled {link} {problem} {view} /> }
            }
            (ViewName::Play, ..) if let Some(game) = app.game() => {
                self.play.draw(game, &send.reform(Command::Play))
            }
            (ViewName::Solve, Some(solve), _) => solve.draw(&send.reform(Command::Solve)),
            (ViewName::Sheet, _, Some(sheet)) => sheet.draw(&send.reform(Command::Sheet)),
            _ => self.watching.draw(app, &send.reform(Command::Watching)),
        };
        let keys: &[Keys] = match view {
            ViewName::Explore => &[guide::EXPLORER_KEYS, guide::PACE_KEYS, watching::KEYS],
            ViewName::Race => &[guide::RACE_KEYS, guide::PACE_KEYS],
            ViewName::Landscape => &[guide::LANDSCAPE_KEYS, guide::PACE_KEYS],
            ViewName::Solve => &[solve::KEYS],
            ViewName::Play => &[play::KEYS],
            ViewName::Sheet => &[sheet::KEYS],
        };
        html! {
            <div class="surround" onmousedown={keep_focus}>
                {masthead(view, &send.reform(Command::ShowInfo))}
                {alert(self.failure.as_ref())}
                <main key={class} {class} tabindex="-1">{content}</main>
                if self.shows_info {
                    {info(keys, send.reform(Command::Try), send.reform(|()| Command::ShowInfo(false)))}
                }
            </div>
        }
    }
}

pub enum Message {
    Redraw,
    Frame,
}

pub struct Page {
    /// Shared with the listeners. A command is done at once, so the next key finds it done.
    visit: Rc<RefCell<Visit>>,
    send: Callback<Command>,
    frames: Frames,
    /// The view that was last drawn, and the app's count of steps by then.
    drawn: Option<(Option<ViewName>, u64)>,
    _listeners: [EventListener; 2],
}

impl Component for Page {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let mut visit = Visit {
            app: App::new(random_seed()),
            watching: Watching::default(),
            play: Play::default(),
            solve: None,
            sheet: None,
            mangled: None,
            failure: None,
            shows_info: false,
            told_at: wall_clock(),
        };
        visit.act(Command::Arrive);
        history::note_arrival();
        let visit = Rc::new(RefCell::new(visit));
        let shared = Rc::clone(&visit);
        let send = context.link().callback(move |command| {
            shared.borrow_mut().act(command);
            Message::Redraw
        });
        let arrive = send.clone();
        let links =
            EventListener::new(&window(), "popstate", move |_| arrive.emit(Command::Arrive));
        let listeners = [links, listen_for_keys(Rc::clone(&visit), send.clone())];
        let frames = Frames::new(context.link().callback(|()| Message::Frame));
        Self { visit, send, frames, drawn: None, _listeners: listeners }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let Message::Frame = message else { return true };
        let mut visit = self.visit.borrow_mut();
        let before = visit.summary();
        visit.run_frame();
        let (after, wait) = (visit.summary(), visit.until_due());
        self.frames.ask(wait);
        self.frames.is_time_to_draw(after.1 != before.1, wait) || after.0 != before.0
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.visit.borrow().draw(&self.send)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let mut visit = self.visit.borrow_mut();
        let (view, steps) = (visit.view(), visit.app.steps());
        let before = self.drawn.replace((view, steps));
        if before.is_none_or(|(before, _)| before != view) {
            let name = view.map_or("link", ViewName::name);
            document().set_title(&format!("{} · Countdown Explorer", capitalised(name)));
            if document().active_element() == document().body().map(Into::into) {
                browser::focus("main");
            }
            browser::scroll_to_top();
        }
        visit.play.drawn();
        self.frames.wake(visit.until_due());
        if view.is_some() {
            // Leaving the page would end the score, so Back must have another view to go to.
            let has_score = visit.app.game().is_some_and(|game| game.score().rounds > 0);
            if has_score && view == Some(ViewName::Play) {
                history::put_before_arrival(Link::of(ViewName::Explore).to_string());
            }
            history::show(visit.app.link().to_string(), before.is_some_and(|it| it.1 != steps));
        }
    }
}

fn listen_for_keys(visit: Rc<RefCell<Visit>>, send: Callback<Command>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let key = event.dyn_ref().and_then(keys::shortcut);
        if let Some(command) = key.and_then(|key| visit.borrow().command_for(&key)) {
            event.prevent_default();
            send.emit(command);
        }
    })
}

/// A button that is clicked does not take the focus, or the next space would press it again.
fn keep_focus(event: MouseEvent) {
    if matches!(event.target_unchecked_into::<web_sys::Element>().closest("button"), Ok(Some(_))) {
        event.prevent_default();
    }
}
