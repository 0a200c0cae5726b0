//! `--program`: a strategy that runs as a child process, and is spoken to a line at a time.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Context;
use countdown_explorer::game::{Round, Seed};
use countdown_explorer::notation::Attempt;
use countdown_explorer::search::strategy::{Draft, Drafter, Strategy, Tried};
use countdown_explorer::search::{Mix, StrategySpec};
use serde::Serialize;

/// The longest that a search spends on a program before it returns to its caller.
const TIME_SLICE: Duration = Duration::from_millis(5);
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
/// Waking a sleeping core can take longer than a quick program takes to answer, so an answer is
/// awaited for this long without sleeping.
const SPIN: Duration = Duration::from_micros(50);
/// How long a program has to end by itself, once its input is closed.
const GRACE: Duration = Duration::from_millis(100);
/// In bytes: the longest line, and the most that a program may leave unread.
const LONGEST_LINE: usize = 4_096;
const MOST_UNREAD: usize = 1 << 20;

/// A strategy for each of `commands`. With a screen, their standard error is kept off it.
pub fn specs(commands: &[String], has_screen: bool) -> anyhow::Result<Vec<StrategySpec>> {
    let spec = |command: &String| {
        let words = shlex::split(command).filter(|words| !words.is_empty());
        let words = words.context("--program needs a command, with any quotes in it closed")?;
        let make = move || Program { words: words.clone(), has_screen, ..Program::default() };
        Ok(StrategySpec::own(command, make).as_program())
    };
    commands.iter().map(spec).collect()
}

/// The first line that a program is sent.
#[derive(Serialize)]
struct Opening {
    #[serde(flatten)]
    round: Round,
    seed: Seed,
    #[serde(flatten)]
    mix: Mix,
}

/// One run of a program.
#[derive(Default)]
struct Program {
    words: Vec<String>,
    has_screen: bool,
    /// It is started when it is first needed.
    process: Option<Process>,
    /// Its next attempt, and the value that it will be told.
    next: Option<(Draft, Option<i64>)>,
    slice_end: Option<Instant>,
}

impl Strategy for Program {
    fn is_ready(&mut self, drafter: &Drafter) -> Result<bool, String> {
        let process = match &mut self.process {
            Some(process) => process,
            None => {
                let started = Process::start(&self.words, self.has_screen);
                let process = self
                    .process
                    .insert(started.map_err(|it| format!("it cannot be started: {it}"))?);
                process.send(&Opening {
                    round: *drafter.round(),
                    seed: drafter.seed(),
                    mix: drafter.mix(),
                });
                process
            }
        };
        let deadline = *self.slice_end.get_or_insert_with(|| Instant::now() + TIME_SLICE);
        let Some(line) = process.line(deadline)? else {
            self.slice_end = None;
            return Ok(false);
        };
        let refused = |cause: &dyn std::fmt::Display| {
            let excerpt = String::from_iter(line.trim().chars().take(60));
            format!("it printed {excerpt:?}, which is no attempt of this round and mix: {cause}")
        };
        let attempt = line.parse::<Attempt>().map_err(|cause| refused(&cause))?;
        self.next =
            Some((drafter.copy(&attempt).map_err(|cause| refused(&cause))?, attempt.value()));
        Ok(true)
    }

    fn propose(&mut self, _: &mut Drafter) -> Draft {
        let (process, (draft, value)) =
            self.process.as_mut().zip(self.next.take()).expect("it is ready");
        process.send(&value);
        draft
    }

    fn keeps(&mut self, _: Tried, _: &mut Drafter) -> bool {
        false
    }

    /// It is told each value as it proposes, and gets no free recalls.
    fn learns(&self) -> bool {
        false
    }
}

/// A child that can neither block this program nor outlive it.
struct Process {
    child: Child,
    /// Kills the child's process group when its own input closes. The system closes that however
    /// this program ends, so no signal needs a handler.
    watchdog: Option<Child>,
    /// What the child has not had room for, and what it has printed that is not yet taken.
    unsent: Vec<u8>,
    received: Vec<u8>,
    asked: Instant,
    /// Gives the last line of its standard error, if that is being kept off a screen.
    last_words: Option<JoinHandle<String>>,
}

impl Process {
    fn start(words: &[String], has_screen: bool) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if has_screen { Stdio::piped() } else { Stdio::inherit() });
        #[cfg(not(unix))]
        let (mut child, watchdog) = (command.spawn()?, None);
        #[cfg(unix)]
        let (mut child, watchdog) = {
            use std::os::unix::process::CommandExt;
            let mut watchdog = Command::new("/bin/sh");
            watchdog.args(["-c", "read _; kill -s KILL 0"]).process_group(0);
            let watchdog = watchdog
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()?;
            let child = command.process_group(watchdog.id() as i32).spawn()?;
            rustix::io::ioctl_fionbio(child.stdin.as_ref().expect("it is piped"), true)?;
            (child, Some(watchdog))
        };
        let last_words = child.stderr.take().map(|errors| thread::spawn(|| last_line(errors)));
        let (unsent, received) = (Vec::new(), Vec::new());
        Ok(Self { child, watchdog, unsent, received, asked: Instant::now(), last_words })
    }

    fn send(&mut self, value: &impl Serialize) {
        serde_json::to_writer(&mut self.unsent, value).expect("our values are all JSON");
        self.unsent.push(b'\n');
        self.asked = Instant::now();
        self.flush();
    }

    fn flush(&mut self) {
        let Some(input) = self.child.stdin.as_mut().filter(|_| !self.unsent.is_empty()) else {
            return;
        };
        match input.write(&self.unsent) {
            Ok(written) => drop(self.unsent.drain(..written)),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            // If it has gone, the end of its output will say so.
            Err(_) => self.unsent.clear(),
        }
    }

    /// Its next line, unless `deadline` comes first.
    fn line(&mut self, deadline: Instant) -> Result<Option<String>, String> {
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let end = self.received.iter().position(|&byte| byte == b'\n');
            if self.unsent.len() > MOST_UNREAD {
                return Err("it does not read the values that it is sent".to_owned());
            } else if end.unwrap_or(self.received.len()) > LONGEST_LINE {
                return Err(format!("it printed a line of over {LONGEST_LINE} bytes"));
            } else if let Some(end) = end {
                let line = String::from_utf8_lossy(&self.received[..end]).into_owned();
                self.received.drain(..=end);
                return Ok(Some(line));
            }
            self.flush();
            let (output, mut bytes) = (self.child.stdout.as_mut().expect("it is piped"), [0; 512]);
            let is_spinning = self.asked.elapsed() < SPIN;
            if is_readable(output, if is_spinning { Duration::ZERO } else { left }) {
                match output.read(&mut bytes) {
                    Ok(count @ 1..) => self.received.extend(&bytes[..count]),
                    _ if !self.received.is_empty() => self.received.push(b'\n'),
                    _ => return Err(self.ending()),
                }
            } else if is_spinning {
                thread::yield_now();
            } else if self.asked.elapsed() > LONGEST_SILENCE {
                let advice = "does it flush its output after each line?";
                return Err(format!(
                    "it printed no line for {} seconds: {advice}",
                    LONGEST_SILENCE.as_secs()
                ));
            }
        }
        Ok(None)
    }

    /// Why there is no more output.
    fn ending(&mut self) -> String {
        let cause = self
            .stop()
            .map_or("it closed its output".to_owned(), |it| format!("it ended early ({it})"));
        let reader =
            self.last_words.take().filter(|it| soon(|| it.is_finished().then_some(())).is_some());
        match reader.and_then(|it| it.join().ok()).filter(|words| !words.is_empty()) {
            Some(words) => format!("{cause}: {words}"),
            None => cause,
        }
    }

    /// Ends the child and all that it started. It gives the status, if the child ended by itself.
    fn stop(&mut self) -> Option<ExitStatus> {
        self.child.stdin = None;
        let status = soon(|| self.child.try_wait().ok()?);
        self.child.kill().and_then(|()| self.child.wait()).ok();
        // Waiting closes its input.
        self.watchdog.take().map(|mut watchdog| watchdog.wait());
        status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

/// What `poll` gives, if it gives anything within [`GRACE`].
fn soon<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match poll() {
            None if start.elapsed() < GRACE => thread::sleep(Duration::from_millis(1)),
            found => return found,
        }
    }
}

fn last_line(mut errors: ChildStderr) -> String {
    let (mut tail, mut bytes) = (Vec::new(), [0; 4_096]);
    while let Ok(count @ 1..) = errors.read(&mut bytes) {
        tail.extend(&bytes[..count]);
        tail.drain(..tail.len().saturating_sub(300));
    }
    String::from_utf8_lossy(&tail).trim().lines().last().unwrap_or_default().to_owned()
}

#[cfg(unix)]
fn is_readable(output: &impl std::os::fd::AsFd, within: Duration) -> bool {
    use rustix::event::{PollFd, PollFlags, poll};
    poll(&mut [PollFd::new(output, PollFlags::IN)], within.try_into().ok().as_ref()) == Ok(1)
}

/// Windows cannot poll a pipe, so there a read waits for as long as the program takes.
#[cfg(not(unix))]
fn is_readable<T>(_: &T, _: Duration) -> bool {
    true
}
