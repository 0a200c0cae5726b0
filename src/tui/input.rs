//! Keys, the mouse and signals, in one queue.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

/// Where a request to stop comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// In raw mode Ctrl-C and Ctrl-Z are only keys, and no other process has heard of them.
    Key,
    #[cfg(unix)]
    Signal,
}

pub enum Input {
    Event(Event),
    Interrupt(Source),
    #[cfg(unix)]
    Suspend(Source),
    /// A signal that ends the program, once the terminal has been put right.
    #[cfg(unix)]
    Fatal(i32),
    Failed(io::Error),
}

pub struct Inputs(Receiver<Input>);

impl Inputs {
    /// The threads are never joined: on a terminal that has hung up, a read may never return.
    pub fn start() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        thread::Builder::new().spawn(move || forward_events(&sender))?;
        Ok(Self(receiver))
    }

    pub fn next(&self, wait: Duration) -> Option<Input> {
        self.0.recv_timeout(wait).ok()
    }
}

fn forward_events(sender: &Sender<Input>) {
    loop {
        let input = match event::read() {
            Ok(event) if is_ctrl(&event, 'c') => Input::Interrupt(Source::Key),
            #[cfg(unix)]
            Ok(event) if is_ctrl(&event, 'z') => Input::Suspend(Source::Key),
            Ok(event) => Input::Event(event),
            Err(error) => Input::Failed(error),
        };
        let is_last = matches!(input, Input::Failed(_));
        if sender.send(input).is_err() || is_last {
            return;
        }
    }
}

fn is_ctrl(event: &Event, letter: char) -> bool {
    event.as_key_press_event().is_some_and(|key| {
        key.code == KeyCode::Char(letter) && key.modifiers == KeyModifiers::CONTROL
    })
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let forward = move || {
        for signal in signals.forever() {
            let input = match signal {
                SIGINT => Input::Interrupt(Source::Signal),
                SIGTSTP => Input::Suspend(Source::Signal),
                _ => Input::Fatal(signal),
            };
            if sender.send(input).is_err() {
                return;
            }
        }
    };
    thread::Builder::new().spawn(forward).map(drop)
}

/// The code of a key that is pressed, if it is [`plain`].
pub fn plain_press(event: &Event) -> Option<KeyCode> {
    event.as_key_press_event().and_then(plain)
}

/// Where `key` leads from row `from` of `rows`, with `page` of them in view. `None` for other keys.
pub fn moved(key: KeyCode, from: u64, rows: u64, page: u64) -> Option<u64> {
    let step = page.saturating_sub(1).max(1);
    let to = match key {
        KeyCode::Up => from.saturating_sub(1),
        KeyCode::Down => from.saturating_add(1),
        KeyCode::PageUp => from.saturating_sub(step),
        KeyCode::PageDown => from.saturating_add(step),
        KeyCode::Home => 0,
        KeyCode::End => u64::MAX,
        _ => return None,
    };
    Some(to.min(rows.saturating_sub(1)))
}

/// The key's code, unless Ctrl or Alt makes it a different key. Windows reports AltGr as both.
pub fn plain(key: KeyEvent) -> Option<KeyCode> {
    (key.modifiers.contains(KeyModifiers::CONTROL) == key.modifiers.contains(KeyModifiers::ALT))
        .then_some(key.code)
}
