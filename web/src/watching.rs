//! What Explore, Race and Landscape share: their commands, their controls and the bell.

use std::time::Duration;

use countdown_explorer::app::{self, App, Link, Problem, ViewName};
use countdown_explorer::explore::{Action, ActionError, Mood, News, State};
use countdown_explorer::prose::guide::Keys;
use countdown_explorer::search::{Event, Pace};
use yew::prelude::*;

use crate::browser::{keys::typed, now, speaker};
use crate::widgets::{Button, More, alert, entry_dialog, in_force, round_card};
use crate::{explore, laboratory, race};

/// Any quicker, and the bell's flashing could do harm.
const LEAST_BETWEEN_BELLS: Duration = Duration::from_millis(400);

/// The explorer's keys that the terminal lacks.
pub const KEYS: Keys = &[("h", "show the charts, or hide them")];

/// What these views hold beside the app.
#[derive(Default)]
pub struct Watching {
    pub asking: Option<Question>,
    pub shows_charts: bool,
    /// What a screen reader says.
    pub announcement: String,
    problem: Option<Problem>,
    /// When the bell last rang in this view.
    pub rung_at: Option<Duration>,
}

/// What a dialog is asking for.
#[derive(Clone, PartialEq)]
pub enum Question {
    Round,
    /// With what was typed to open it.
    SampleRate(String),
    StrategyAndMix,
}

#[derive(Clone)]
pub enum Command {
    App(app::Command),
    Ask(Option<Question>),
    /// Pauses if need be, and works out the sample's row of this index.
    Inspect(u64),
    ShowCharts(bool),
    /// Takes the settings of this link, which lacks one that was in force.
    Amend(Link),
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::App(app::Command::Act(action))
    }
}

impl Watching {
    pub fn command_for(&self, app: &App, key: &str) -> Option<Command> {
        let exploration = app.exploration().filter(|_| app.view() == Some(ViewName::Explore));
        let Some(letter) = typed(key) else {
            return match exploration {
                Some(exploration) => explore::selection_for(exploration, key).map(Command::from),
                None if key == "Escape" => {
                    Some(Command::App(app::Command::Bring(ViewName::Explore)))
                }
                None => None,
            };
        };
        Some(match (letter.to_ascii_lowercase(), exploration) {
            ('e', _) => Command::Ask(Some(Question::Round)),
            ('x', Some(_)) => Command::Ask(Some(Question::StrategyAndMix)),
            ('h', Some(_)) => Command::ShowCharts(!self.shows_charts),
            ('0'..='9', Some(exploration)) if exploration.state() != State::Running => {
                Command::Ask(Some(Question::SampleRate(key.to_owned())))
            }
            _ => Command::App(app.command_for(letter)?),
        })
    }

    pub fn act(&mut self, app: &mut App, command: Command) {
        self.problem = None;
        match command {
            Command::App(command) => self.pass_on(app, command),
            Command::Ask(question) => self.asking = question,
            Command::Inspect(row) => {
                for action in [Action::Pause, Action::Select(row), Action::Inspect] {
                    self.pass_on(app, app::Command::Act(action));
                }
            }
            Command::ShowCharts(shows) => self.shows_charts = shows,
            Command::Amend(link) => self.problem = app.amend(&link).err(),
        }
    }

    /// A control whose command would be refused is dimmed, so a refusal needs no words.
    fn pass_on(&mut self, app: &mut App, command: app::Command) {
        match app.act(command) {
            Ok(news) => {
                // The other dialogs each ask for one thing.
                self.asking.take_if(|it| *it != Question::StrategyAndMix);
                self.hear(app, &news);
            }
            Err(ActionError::Refused(_)) => {}
            Err(ActionError::Search(error)) => self.problem = Some(error.into()),
        }
    }

    /// Rings the bell, for the game too, and tells a screen reader what has been found.
    pub fn hear(&mut self, app: &App, news: &News) {
        if let Some(exploration) = app.exploration()
            && news.events.iter().any(|event| !matches!(event, Event::Alternative(_)))
        {
            self.announcement = explore::announcement(exploration);
        }
        if news.flashes && self.rung_at.is_none_or(|last| now() - last >= LEAST_BETWEEN_BELLS) {
            self.rung_at = Some(now());
            if news.rings {
                speaker::ting();
            }
        }
    }

    /// Whether a dialog keeps Endless from dealing behind it.
    pub fn holds(&self, app: &App) -> bool {
        self.asking.is_some() && app.watched().is_some_and(|it| it.state() == State::Stopped)
    }

    /// A flash round the panel that holds it. A new key makes a new element, which flashes afresh.
    pub fn bell(&self) -> Html {
        let flash = |time: Duration| {
            html! { <span key={time.as_millis()} class="bell" aria-hidden="true">{"♪"}</span> }
        };
        html! { <>{for self.rung_at.map(flash)}</> }
    }

    pub fn draw(&self, app: &App, send: &Callback<Command>) -> Html {
        let (Some(view), Some(watched)) = (app.view(), app.watched()) else { return html! {} };
        let controls = Controls { app, watching: self, send };
        let shown = match (view, app.exploration(), app.race(), app.climbs()) {
            (ViewName::Race, _, Some(race), _) => race::draw(race, &controls),
            (ViewName::Landscape, .., Some(climbs)) => laboratory::landscape(climbs.landscape()),
            (_, Some(exploration), ..) => explore::draw(exploration, &controls),
            _ => html! {},
        };
        let is_entering = self.asking == Some(Question::Round);
        let enter = send.reform(move |entry| Command::App(app::Command::Start(view, Some(entry))));
        html! {
            <>
                <div class="top">
                    {round_card(watched.round())}
                    {in_force(&send.reform(Command::Amend), app.link().in_force())}
                    {alert(self.problem.as_ref().filter(|_| !is_entering))}
                </div>
                <div class="shown">{shown}</div>
                {controls.bar(view, watched.state())}
                if is_entering {
                    {entry_dialog(enter, self.problem.clone(), send.reform(|()| Command::Ask(None)))}
                }
            </>
        }
    }
}

/// Makes buttons that are dimmed while the app would refuse them.
pub struct Controls<'a> {
    pub app: &'a App,
    pub watching: &'a Watching,
    pub send: &'a Callback<Command>,
}

impl Controls<'_> {
    pub fn button(&self, label: impl Into<AttrValue>, command: impl Into<Command>) -> Button {
        let command = command.into();
        let is_refused = matches!(&command, Command::App(it) if self.app.allows(it).is_err());
        Button::new(label, self.send, command).open(!is_refused)
    }

    /// A button that does what `key` does.
    pub fn key(&self, label: &'static str, key: char) -> Button {
        match self.watching.command_for(self.app, &key.to_string()) {
            Some(command) => self.button(label, command).key(key),
            None => Button::perhaps(label, self.send, None),
        }
    }

    /// The status, and the few controls that are always in reach of a thumb.
    fn bar(&self, view: ViewName, state: State) -> Html {
        let Some(status) = self.app.status() else { return html! {} };
        let colour = match status.mood {
            Mood::Busy => "cyan",
            Mood::Waiting => "yellow",
            Mood::Triumphant => "green",
            Mood::Done => "white",
        };
        let has_trials =
            view == ViewName::Race && self.app.race().is_some_and(|it| it.trials().is_some());
        let way_on = match (state, view) {
            _ if has_trials => self.key("Lanes", ' '),
            (State::Paused, _) => self.key("Resume", ' '),
            (State::Stopped, ViewName::Explore) => self.key("Continue", 'c'),
            (State::Stopped, ViewName::Race) => self.key("Again", 'c'),
            (State::Stopped, _) => self.key("Watch", 'w'),
            (State::Running, _) => self.key("Pause", ' '),
        };
        let own = match view {
            ViewName::Race => vec![self.key("Trials", 't').chosen(has_trials)],
            ViewName::Landscape => vec![self.key("Race it", 'v')],
            _ => vec![
                self.key("−", '-').spoken("Sample fewer").class("rate"),
                self.key("+", '+').spoken("Sample more").class("rate"),
            ],
        };
        html! {
            <div class="run-controls">
                <p class={classes!("status", colour)}>
                    <b>{status.label}</b>
                    for figure in status.figures { <span>{figure}</span> }
                </p>
                <div class="buttons">
                    {way_on.primary().draw()}
                    {for own.into_iter().map(Button::draw)}
                    {self.key("New", 'n').draw()}
                    <More>{self.more(view)}</More>
                </div>
            </div>
        }
    }

    fn more(&self, view: ViewName) -> Html {
        let (setup, key) = (self.app.setup(), |label, key| self.key(label, key));
        let pace = |label, letter, pace| key(label, letter).chosen(setup.pace == pace);
        let group = |title: &'static str, buttons: Vec<Button>| {
            html! {
                <fieldset class="buttons">
                    <legend>{title}</legend>{for buttons.into_iter().map(Button::draw)}
                </fieldset>
            }
        };
        let paces = vec![
            pace("Beeb", 'b', Pace::BEEB),
            pace("Speed up", 'a', Pace::Ramp),
            pace("Flat out", 'f', Pace::Max),
            key("Slower", '[').class("stays"),
            key("Faster", ']').class("stays"),
            key("Mute", 'm').chosen(setup.is_muted),
        ];
        let (mut run, mut round) = (vec![key("Step", '.')], vec![key("Enter a round", 'e')]);
        let laboratory = match view {
            ViewName::Race => vec![key("Watch", 'v'), key("Landscape", 'w')],
            ViewName::Landscape => vec![key("Watch", 'w')],
            _ => {
                run.extend([key("Find all", 'C'), key("Reveal", 'r')]);
                round.push(key("Endless", 'l').chosen(self.app.setup().is_endless));
                let charts = if self.watching.shows_charts { "Hide charts" } else { "Charts" };
                vec![
                    key(charts, 'h'),
                    key("Strategy, mix", 'x'),
                    key("Race it", 'v'),
                    key("Landscape", 'w'),
                ]
            }
        };
        html! {
            <>
                {group("The laboratory", laboratory)}
                {group("The round", round)}
                {group("The run", run)}
                {group("The pace, and the bell", paces)}
            </>
        }
    }
}
