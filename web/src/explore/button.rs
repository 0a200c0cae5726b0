//! A button for one of the exploration's actions.

use countdown_explorer::explore::{Action, Exploration};
use yew::Callback;

use super::Command;
use crate::widgets::Button;

/// A button that is dimmed while its action is not open.
pub fn action_button(
    exploration: &Exploration,
    send: &Callback<Command>,
    label: &'static str,
    action: Action,
) -> Button {
    Button::new(label, send, Command::Act(action)).open(exploration.allows(action).is_ok())
}
