//! Taking the terminal over, and giving it back as it was.

#[cfg(unix)]
pub mod job;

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

use super::app::App;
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
    pub fn show(&mut self, app: &mut App) -> io::Result<()> {
        // Elsewhere the mouse is left to the terminal, for copying text.
        match (std::mem::replace(&mut self.has_mouse, app.wants_mouse()), app.wants_mouse()) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture)?,
            (true, false) => execute!(io::stdout(), DisableMouseCapture)?,
            _ => {}
        }
        self.canvas.draw(|frame| {
            app.draw(frame);
            theme::finish(frame.buffer_mut(), self.is_coloured);
        })?;
        if app.take_bell() { execute!(io::stdout(), Print('\x07')) } else { Ok(()) }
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

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use crate::cli::Status;

    /// The program has no way to panic on demand, so this test runs itself in a pseudo-terminal.
    #[test]
    fn a_panic_restores_the_terminal_and_its_message_stays_in_view() {
        if std::env::var_os("PANIC_ON_SCREEN").is_some() {
            let status = Status::of(|| {
                let _terminal = super::Terminal::open()?;
                panic!("on purpose");
            });
            std::process::exit(status as i32);
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_restores_the_terminal"]);
        command.env("PANIC_ON_SCREEN", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let (mut output, mut terminal) = (Vec::new(), vt100::Parser::default());
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        terminal.process(&output);
        assert_eq!(child.wait().unwrap().exit_code(), 70);
        assert!(
            String::from_utf8_lossy(&output).contains("\x1b[?1049h"),
            "the screen was never taken"
        );
        assert!(
            !terminal.screen().alternate_screen()
                && terminal.screen().contents().contains("on purpose")
        );
        assert_eq!(pty.master.get_termios(), before);
    }
}
