//! Pieces that several views draw.

mod button;
mod chart;
mod form;
mod navigation;
mod panel;
mod passage;
mod round;
mod slider;

pub use button::{Button, CopyLink, in_force};
pub use chart::{Picture, placed};
pub use form::{
    Form, FormDialog, NumberField, TextField, alert, counts_and_ranges, house_rules, submitting,
};
pub use navigation::{Mangled, info, masthead};
pub use panel::{Dialog, Highlight, More, panel, scrolling};
pub use passage::{WorkingList, equation, line, notation, passage, plain_notation, sign_of, steps};
pub use round::{RoundEntry, entry_dialog, fit, round_card, slots};
pub use slider::{Slider, spectrum};
