//! Pieces that several views draw.

mod button;
mod chart;
mod form;
mod navigation;
mod panel;
mod passage;
mod round;
mod run_controls;
mod slider;

pub use button::{Button, CopyLink, in_force, link_button};
pub use chart::{chart, placed, strategy_colour};
pub use form::{
    Choice, Form, FormDialog, NumberField, TextField, alert, house_rules, problem_line,
    rules_in_force, submitting,
};
pub use navigation::{Mangled, info, masthead};
pub use panel::{Dialog, Highlight, More, panel, scrolling};
pub use passage::{WorkingList, equation, notation, passage, sign_of, steps};
pub use round::{RoundEntry, entry_dialog, fit, round_card, slots};
pub use run_controls::{Bell, RunControls};
pub use slider::{Slider, spectrum};
