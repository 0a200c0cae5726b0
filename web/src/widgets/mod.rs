//! Pieces that several views draw, one to a file.

mod bell;
mod button;
mod chart;
mod dialog;
mod entry;
mod form;
mod info;
mod mangled;
mod masthead;
mod panel;
mod passage;
mod problem;
mod round;
mod rules;
mod run_controls;
mod spectrum;
mod text_field;
mod working;

pub use bell::Bell;
pub use button::{Button, link_button};
pub use chart::{chart, placed, strategy_colour};
pub use dialog::Dialog;
pub use entry::{RoundEntry, entry_dialog};
pub use form::{Choice, Form};
pub use info::info;
pub use mangled::Mangled;
pub use masthead::masthead;
pub use panel::{panel, scrolling};
pub use passage::{notation, passage, sign_of};
pub use problem::{alert, problem_line};
pub use round::{fit, round_card, slots};
pub use rules::house_rules;
pub use run_controls::RunControls;
pub use spectrum::spectrum;
pub use text_field::{TextField, submitting};
pub use working::{WorkingList, equation, steps};
