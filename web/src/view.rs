//! What every view does.

use std::time::Duration;

use yew::prelude::*;

use crate::address::{Address, Problem, ViewName};

/// One of the page's five views. A key or a touch becomes a command, a command changes the view,
/// and drawing only reads it.
pub trait View: Sized + 'static {
    const NAME: ViewName;
    /// What its address may hold, in groups.
    const PARAMETERS: &[&[&str]];
    /// Its keys, and what each does.
    const KEYS: &[(&str, &str)];

    type Command: 'static;

    fn open(address: Address) -> Result<Self, Problem>;
    /// The address that opens it as it is now.
    fn address(&self) -> Address;
    fn command_for(&self, key: &str) -> Option<Self::Command>;
    fn obey(&mut self, command: Self::Command);
    fn draw(&self, send: &Callback<Self::Command>) -> Html;

    /// How long it is until it has work to do, or `None` if it wants no frames.
    fn until_due(&self) -> Option<Duration> {
        None
    }

    /// Does a frame's work, and says whether to draw again.
    fn frame(&mut self, _passed: Duration) -> bool {
        false
    }

    /// Called once the page shows what was last drawn.
    fn drawn(&mut self) {}

    /// Called as Info is closed. The time that it was open is not to count.
    fn resume(&mut self) {}

    /// Called as another address is opened.
    fn leave(&self) {}
}
