//! A pseudo-terminal with the real program in it.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use crate::{PATIENCE, PROGRAM};

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    terminal: vt100::Parser,
    /// The terminal's modes before the program ran.
    modes: String,
    pub bells: usize,
}

impl Pty {
    pub fn start(arguments: &str) -> Self {
        Self::with(arguments, ("NO_COLOR", ""))
    }

    pub fn with(arguments: &str, (name, value): (&str, &str)) -> Self {
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(shlex::split(arguments).unwrap());
        command.env(name, value);
        Self::running(command)
    }

    /// An interactive shell at its prompt, `READY`, with `countdown` on its path. `None` if the
    /// machine does not have that shell.
    pub fn shell(name: &str) -> Option<Self> {
        std::process::Command::new(name).arg("--version").output().ok()?;
        let mut command = CommandBuilder::new(name);
        command.args(match name {
            "bash" => &["--norc", "--noprofile"][..],
            "fish" => {
                &["--no-config", "--private", "-C", "function fish_prompt; echo 'READY '; end"]
            }
            _ => &["--no-rcs"],
        });
        let folder = Path::new(PROGRAM).parent().unwrap().display();
        command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
        command.env("PS1", "READY ");
        command.env("HISTFILE", "");
        let mut shell = Self::running(command);
        shell.shows("READY");
        Some(shell)
    }

    fn running(mut command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = format!("{:?}", pair.master.get_termios());
        command.cwd(env!("CARGO_MANIFEST_DIR"));
        command.env("TERM", "xterm-256color");
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        });
        let keys = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            keys,
            child,
            output,
            terminal: vt100::Parser::default(),
            modes,
            bells: 0,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.terminal.screen()
    }

    fn read(&mut self, wait: Duration) -> Result<(), mpsc::RecvTimeoutError> {
        let bytes = self.output.recv_timeout(wait)?;
        self.bells += bytes.iter().filter(|&&byte| byte == 7).count();
        self.terminal.process(&bytes);
        Ok(())
    }

    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_so(self) {
            let has_ended =
                self.read(Duration::from_millis(50)) == Err(mpsc::RecvTimeoutError::Disconnected);
            assert!(
                !has_ended && start.elapsed() < PATIENCE,
                "gave up on:\n{}",
                self.screen().contents()
            );
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(|pty| pty.screen().contents().contains(text))
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn clicks_at(&mut self, column: usize, row: usize) -> &mut Self {
        self.types(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1))
    }

    /// Clicks on `label`, once it shows in `row`.
    #[track_caller]
    pub fn clicks(&mut self, label: &str, row: usize) -> &mut Self {
        let column = |pty: &Self| {
            let text = pty.screen().rows(0, 80).nth(row)?;
            Some(text[..text.find(label)?].chars().count() + 1)
        };
        let column = column(self.until(|pty| column(pty).is_some())).unwrap();
        self.clicks_at(column, row)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.terminal.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let child = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        kill_process(child, signal).unwrap();
        self
    }

    /// Sends `signal` to the job that a shell is running.
    pub fn signal_job(&mut self, signal: Signal) -> &mut Self {
        let job = Pid::from_raw(self.master.process_group_leader().unwrap()).unwrap();
        kill_process_group(job, signal).unwrap();
        self
    }

    pub fn is_as_it_was(&self) -> bool {
        let screen = self.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.get_termios()) == self.modes
    }

    /// Waits for the program to end, and checks that it left the terminal as it was.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        let start = Instant::now();
        while self.read(PATIENCE).is_ok() && start.elapsed() < PATIENCE {}
        assert!(self.is_as_it_was(), "{}", self.screen().contents());
        self.child.wait().unwrap()
    }

    /// Waits for the program to end, and says whether SIGINT killed it.
    #[track_caller]
    pub fn is_interrupted(&mut self) -> bool {
        self.ends().signal().is_some_and(|name| name.starts_with("Interrupt"))
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
        }
    }
}
