//! The game's buttons and its field, and the keys that work them.

use countdown_explorer::play::{Action, Stage};
use yew::prelude::*;

use super::state::{Command, FIELD, Play};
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

pub fn command_for(play: &Play, key: &str) -> Option<Command> {
    let has_field = match play.game.stage() {
        Stage::Choosing(_) => true,
        Stage::Playing(contest) => contest.is_open(),
        _ => false,
    };
    match (key, typed(key)) {
        _ if play.draft.is_some() => None,
        ("o", _) if matches!(play.game.stage(), Stage::Picking(_)) => Some(Command::ShowRules),
        ("Escape", _) if has_field => Some(Command::LeaveField),
        ("Enter", _) if has_field && play.game.contest().is_some() => Some(Command::Submit),
        ("Enter", _) if has_field => Some(Command::Act(Action::Start)),
        (_, Some(_)) if play.ignores_keys() => Some(Command::StrayKey),
        (_, Some(key)) if play.game.types(key) => {
            // The browser goes on to type it there.
            browser::focus(FIELD);
            None
        }
        (_, letter) => play.game.action_for(letter?).map(Command::Act),
    }
}

pub fn button(play: &Play, send: &Callback<Command>, action: Action) -> Button {
    let game = &play.game;
    Button::new(game.label(&action), send, Command::Act(action.clone()))
        .key(game.key(&action))
        .help(game.help(&action))
        .open(game.allows(&action).is_ok())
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
                problem={play.refusal.clone()}
                oninput={send.reform(Command::Type)}
            />
            {submit}
        </form>
    }
}
