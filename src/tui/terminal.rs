//! Taking the terminal over, and giving it back as it was.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::style::Print;
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};

use super::screen::Screens;
use super::theme;

/// A panic and a drop may both restore the terminal. Leaving twice would move the cursor back over
/// the panic's message.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, for as long as this lives.
pub struct Terminal {
    /// Its own drop would only show the cursor, and panics if the terminal has gone.
    canvas: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    is_coloured: bool,
    has_mouse: bool,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let taken = Self {
            canvas: ManuallyDrop::new(ratatui::Terminal::new(backend)?),
            is_coloured: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            has_mouse: false,
        };
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
        // Otherwise a pasted line break is Enter. An old Windows console has no such mode.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        Ok(taken)
    }

    /// Draws a frame, and rings the bell at most once.
    pub fn show(&mut self, screens: &mut Screens<'_>) -> io::Result<()> {
        self.canvas.draw(|frame| {
            screens.draw(frame);
            theme::finish(frame.buffer_mut(), self.is_coloured);
        })?;
        // Only now is it known whether the window is large enough to click in.
        match (self.has_mouse, screens.wants_mouse()) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture)?,
            (true, false) => execute!(io::stdout(), DisableMouseCapture)?,
            _ => {}
        }
        self.has_mouse = screens.wants_mouse();
        if screens.take_bell() { execute!(io::stdout(), Print('\x07')) } else { Ok(()) }
    }

    /// Gives the terminal back while `aside` runs, and then takes it again.
    #[cfg(unix)]
    pub fn set_aside(self, aside: impl FnOnce() -> io::Result<()>) -> io::Result<Self> {
        drop(self);
        aside()?;
        Self::open()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Each part is tried whether or not the others work.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        execute!(io::stdout(), DisableMouseCapture).ok();
        execute!(io::stdout(), DisableBracketedPaste).ok();
        execute!(io::stdout(), LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

/// Does for Ctrl-C and Ctrl-Z what the terminal itself does when it is not in raw mode. It signals
/// the whole job: this program, and any script that is running it.
#[cfg(unix)]
pub mod job {
    use std::io;

    use rustix::process::{
        Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process,
    };
    use rustix::termios::tcgetpgrp;

    pub fn interrupt() -> io::Result<()> {
        signal_job(Signal::INT)
    }

    /// A job that leads its session, as under `xterm -e`, has no shell to bring it back.
    pub fn can_be_resumed() -> bool {
        getsid(None) != Ok(getpgrp())
    }

    /// Stops the job until it is resumed. SIGTSTP would stop only the others, since we catch it, and a
    /// shell could then resume them before we had stopped.
    pub fn stop() -> io::Result<()> {
        signal_job(Signal::STOP)
    }

    /// Stops this process alone, until it is resumed.
    pub fn stop_self() -> io::Result<()> {
        Ok(kill_process(getpid(), Signal::STOP)?)
    }

    /// A terminal's keys reach only the job in its foreground. Any other has only us listening.
    fn signal_job(signal: Signal) -> io::Result<()> {
        if tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
            Ok(kill_current_process_group(signal)?)
        } else {
            Ok(kill_process(getpid(), signal)?)
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use countdown_explorer::app::App;
    use countdown_explorer::game::Seed;
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::{Screens, Terminal};
    use crate::cli::Status;

    /// Runs `test` again in a pseudo-terminal, where it does `work` and no more. Gives its exit code
    /// and its output, having checked that the terminal's modes are as they were.
    fn in_a_terminal(test: &str, work: fn(Terminal) -> anyhow::Result<Status>) -> (u32, String) {
        if std::env::var_os("IN_A_TERMINAL").is_some() {
            std::process::exit(Status::of(|| work(Terminal::open()?)) as i32);
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", test]);
        command.env("IN_A_TERMINAL", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        let code = child.wait().unwrap().exit_code();
        assert_eq!(pty.master.get_termios(), before);
        (code, output)
    }

    #[test]
    fn a_panic_restores_the_terminal_and_its_message_stays_in_view() {
        let (code, output) = in_a_terminal("a_panic_restores", |_taken| panic!("on purpose"));
        assert_eq!(code, 70);
        assert!(output.contains("\x1b[?1049h"), "the screen was never taken");
        let mut terminal = vt100::Parser::default();
        terminal.process(output.as_bytes());
        assert!(!terminal.screen().alternate_screen());
        assert!(terminal.screen().contents().contains("on purpose"));
    }

    #[test]
    fn the_first_screen_takes_clicks_before_any_key() {
        let (_, output) = in_a_terminal("the_first_screen_takes_clicks", |mut terminal| {
            terminal.show(&mut Screens::new(&mut App::new(Seed(1))))?;
            Ok(Status::Done)
        });
        assert!(output.contains("\x1b[?1000h"), "the mouse was never asked for");
    }
}
