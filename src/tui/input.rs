//! Keys, the mouse and signals, in one queue.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

pub enum Input {
    Event(Event),
    Interrupt,
    /// A signal that stops or ends the program, once the terminal has been put right.
    #[cfg(unix)]
    Signal(i32),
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
            // In raw mode, these two arrive as keys.
            Ok(event) if is_ctrl(&event, 'c') => Input::Interrupt,
            #[cfg(unix)]
            Ok(event) if is_ctrl(&event, 'z') => Input::Signal(signal_hook::consts::SIGTSTP),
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

/// SIGHUP keeps its default, so that the program ends with its terminal.
#[cfg(unix)]
fn forward_signals(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let input = |signal| if signal == SIGINT { Input::Interrupt } else { Input::Signal(signal) };
    let forward = move || signals.forever().all(|signal| sender.send(input(signal)).is_ok());
    thread::Builder::new().spawn(forward).map(drop)
}

/// The key's code, unless Ctrl or Alt makes it a different key. Windows reports AltGr as both.
pub fn plain(key: KeyEvent) -> Option<KeyCode> {
    (key.modifiers.contains(KeyModifiers::CONTROL) == key.modifiers.contains(KeyModifiers::ALT))
        .then_some(key.code)
}
