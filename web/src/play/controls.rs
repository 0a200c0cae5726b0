//! The game's buttons and its field, and the keys that work them.

use countdown_explorer::difficulty::Difficulty;
use countdown_explorer::play::{Action, Size, Stage};
use yew::prelude::*;

use super::{Command, FIELD, Play};
use crate::browser::{self, keys::typed};
use crate::widgets::{Button, TextField, submitting};

pub const KEYS: &[(&str, &str)] = &[
    ("d", "deal tiles and a target, and start the clock"),
    ("l s a f", "pick a large tile, a small one or the rest; turn them face up"),
    ("e m d i r", "choose a target by its difficulty, or at random"),
    ("c v t o", "change the clock, the opponent, the number of tiles, or the rules"),
    ("Enter", "start the clock, or hand in"),
    ("Esc", "leave the field, so that these keys work"),
    ("h r x", "a hint, reveal, or hand the round to the explorer"),
    ("n", "the next round"),
];

/// A key does the first of its actions that is open.
const SHORTCUTS: [(&str, Action); 20] = [
    ("d", Action::Deal),
    ("a", Action::PickTheRest),
    ("l", Action::PickAny(Size::Large)),
    ("s", Action::PickAny(Size::Small)),
    ("f", Action::TurnOver),
    ("t", Action::NextHandSize),
    ("c", Action::NextClock),
    ("v", Action::NextOpponent),
    ("e", Action::ChooseAny(Some(Difficulty::Easy))),
    ("m", Action::ChooseAny(Some(Difficulty::Medium))),
    ("d", Action::ChooseAny(Some(Difficulty::Hard))),
    ("i", Action::ChooseAny(Some(Difficulty::Impossible))),
    ("r", Action::ChooseAny(None)),
    ("s", Action::Start),
    ("h", Action::Hint),
    ("r", Action::Reveal),
    ("s", Action::StopOpponent),
    ("x", Action::Explore),
    ("n", Action::NextRound),
    ("Enter", Action::Start),
];

pub fn command_for(play: &Play, key: &str) -> Option<Command> {
    let has_field = match play.game.stage() {
        Stage::Choosing(_) => true,
        Stage::Playing(contest) => contest.is_open(),
        _ => false,
    };
    match (key, typed(key)) {
        _ if play.draft.is_some() => return None,
        ("o", _) if matches!(play.game.stage(), Stage::Picking(_)) => {
            return Some(Command::ShowRules);
        }
        ("Escape", _) if has_field => return Some(Command::LeaveField),
        (_, Some(_)) if play.is_deaf() => return Some(Command::StrayKey),
        (_, Some('0'..='9' | '(')) if has_field => {
            // The browser goes on to type it there.
            browser::focus(FIELD);
            return None;
        }
        ("Enter", _) if has_field && play.game.contest().is_some() => {
            return Some(Command::Submit);
        }
        _ => {}
    }
    let is_meant = |(shortcut, action): &(&str, Action)| {
        shortcut.eq_ignore_ascii_case(key) && play.game.allows(action).is_ok()
    };
    SHORTCUTS.into_iter().find(is_meant).map(|(_, action)| Command::Act(action))
}

pub fn button(play: &Play, send: &Callback<Command>, action: Action) -> Button {
    let game = &play.game;
    let button = Button::new(game.label(&action), send, Command::Act(action.clone()))
        .help(game.help(&action))
        .open(game.allows(&action).is_ok());
    match SHORTCUTS.into_iter().find(|(_, other)| *other == action) {
        Some((key, _)) => button.key(key),
        None => button,
    }
}

/// A button for each of `actions`.
pub fn buttons(play: &Play, send: &Callback<Command>, actions: &[Action]) -> Html {
    html! { <>{for actions.iter().map(|action| button(play, send, action.clone()).draw())}</> }
}

pub fn field(play: &Play, send: &Callback<Command>, label: &'static str, submit: Html) -> Html {
    html! {
        <form class="with-button" onsubmit={submitting(send, Command::Submit)}>
            <TextField
                name="answer"
                {label}
                text={play.text().to_owned()}
                problem={play.refusal.as_ref().map(|refusal| refusal.cause.clone())}
                oninput={send.reform(Command::Type)}
            />
            {submit}
        </form>
    }
}
