//! The Play view: the game, against the clock and the search. Here are its commands and its keys.

mod draw;

use std::time::Duration;

use countdown_explorer::app::{self, App, Link, Problem};
use countdown_explorer::game::{Round, Seed};
use countdown_explorer::play::{Action, Change, Contest, Game, Phase, Stage, TYPING_GAP, Tap};
use countdown_explorer::prose::guide::Keys;

use crate::browser::{self, keys::typed, wall_clock};

pub const KEYS: Keys = &[
    ("d", "deal tiles and a target, and start the clock"),
    ("l s a f", "pick a large tile, a small one or the rest; turn them face up"),
    ("e m d i r", "choose a target by its difficulty, or at random"),
    ("← → - + t", "move along the spectrum, finely, or type a target"),
    ("c v t o", "change the clock, the opponent, the number of tiles, or the rules"),
    ("Enter", "start the clock, or hand in"),
    ("Esc", "leave the field, so that these keys work"),
    ("h r", "a hint, or give up and reveal"),
    ("x n", "after a round, hand it to the explorer, or go on to the next"),
];

/// The field of each stage: a target, or else a working or a declaration.
const FIELD: &str = "#answer";
/// The arrows cross the spectrum in this many presses.
const ARROW_STEPS: usize = 50;

/// What the view holds beside the game.
#[derive(Default)]
pub struct Play {
    /// The open round, which is what the text below was typed for.
    round: Option<(Round, Seed)>,
    working: String,
    declaration: String,
    pub refusal: Option<Problem>,
    pub shows_rules: bool,
    /// Until then, keys are taken to be for the working that the clock cut short.
    ignores_keys_until: Duration,
    /// Whether the field should take the focus when it is next drawn.
    wants_focus: bool,
}

#[derive(Clone)]
pub enum Command {
    Act(Action),
    /// Replaces the text of the working.
    TypeWorking(String),
    TypeDeclaration(String),
    Tap(Tap),
    /// Does with the field what Enter does.
    Submit,
    /// A key that was meant for the working, and came too late.
    StrayKey,
    Focus(&'static str),
    ShowRules,
    /// Closes the rules, and takes any that have changed.
    SetRules(Option<Link>),
    NewGame,
}

fn is_declaring(game: &Game) -> bool {
    game.contest().map(Contest::phase) == Some(Phase::Declaring)
}

impl Play {
    fn ignores_keys(&self, game: &Game) -> bool {
        is_declaring(game) && wall_clock() < self.ignores_keys_until
    }

    pub fn command_for(&self, game: &Game, key: &str) -> Option<Command> {
        let is_open = game.contest().is_some_and(Contest::is_open);
        if let Stage::Choosing(chooser) = game.stage() {
            let stride = chooser.ranked().len().div_ceil(ARROW_STEPS) as isize;
            let slide = |by| Some(Command::Act(Action::ChooseRank(chooser.rank_after(by))));
            match key {
                "ArrowLeft" => return slide(-stride),
                "ArrowRight" => return slide(stride),
                "-" => return slide(-1),
                "+" | "=" => return slide(1),
                "t" => return Some(Command::Focus(FIELD)),
                "Enter" => return Some(Command::Act(Action::Start)),
                _ => {}
            }
        }
        match (key, typed(key)) {
            ("Enter", _) if is_open => Some(Command::Submit),
            ("o", _) if !is_open => Some(Command::ShowRules),
            (_, Some(_)) if self.ignores_keys(game) => Some(Command::StrayKey),
            (_, Some(key)) if game.types(key) => {
                // The browser goes on to type it there.
                browser::focus(FIELD);
                None
            }
            (_, letter) => game.action_for(letter?).map(Command::Act),
        }
    }

    pub fn act(&mut self, app: &mut App, command: Command) {
        let Some(game) = app.game() else { return };
        let mut outcome = Ok(None);
        match command {
            Command::Act(action) => outcome = app.play(action).map(Some).map_err(Into::into),
            Command::Submit => {
                let action = game.submission(&self.declaration, &self.working);
                return self.act(app, Command::Act(action));
            }
            Command::TypeWorking(text) => self.working = text,
            Command::TypeDeclaration(text) => self.declaration = text,
            Command::Tap(_) if self.ignores_keys(game) => {}
            Command::Tap(tap) if is_declaring(game) => tap.edit(&mut self.declaration),
            Command::Tap(tap) => tap.edit(&mut self.working),
            Command::StrayKey => self.ignores_keys_until = wall_clock() + TYPING_GAP,
            Command::Focus(selector) => browser::focus(selector),
            Command::ShowRules => self.shows_rules = true,
            Command::SetRules(link) => {
                self.shows_rules = false;
                outcome = link.map(|link| app.set_rules(&link)).transpose();
            }
            Command::NewGame => {
                outcome = app.act(app::Command::NewGame).map(|_| None).map_err(Into::into)
            }
        }
        self.refusal = outcome.map(|change| self.note(change)).err();
    }

    /// Moves the focus to suit a change in the game.
    pub fn note(&mut self, change: Option<Change>) {
        match change {
            Some(Change::TimeUp) => {
                (self.ignores_keys_until, self.refusal) = (wall_clock() + TYPING_GAP, None);
                browser::focus("main");
            }
            Some(Change::Declared) => self.wants_focus = true,
            Some(Change::NewBoard | Change::Picked | Change::Waiting | Change::Scored) => {
                browser::focus("main");
            }
            _ => {}
        }
    }

    /// Clears the field for a round that has just begun, however it came to.
    pub fn follow(&mut self, game: &Game) {
        let round = game.contest().filter(|it| it.is_open()).map(|it| (it.round(), game.seed()));
        if std::mem::replace(&mut self.round, round) != round && round.is_some() {
            *self = Self { round, wants_focus: true, ..Self::default() };
        }
    }

    /// Called once the page shows what was last drawn.
    pub fn drawn(&mut self) {
        if std::mem::take(&mut self.wants_focus) {
            browser::focus_field(FIELD);
        }
    }
}
