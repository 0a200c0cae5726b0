//! The real program, through pipes and in a pseudo-terminal.

mod bad_input;
mod checking;
mod dealing;
mod explore;
mod files;
mod help;
mod landscape;
mod manual;
mod odds;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod pty;
mod race;
#[cfg(unix)]
mod screens;
mod solving;
#[cfg(unix)]
mod stopping;
#[cfg(unix)]
mod terminal;

use std::time::Duration;

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_countdown");
/// Only so that a test that would hang fails instead.
const PATIENCE: Duration = Duration::from_secs(120);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn csv(&self) -> Vec<Vec<String>> {
        let mut reader =
            csv::ReaderBuilder::new().has_headers(false).from_reader(self.out.as_bytes());
        reader.deserialize().map(Result::unwrap).collect()
    }
}

/// Runs the program with `arguments`, split as a shell would, and `input` on standard input.
fn feed(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command
        .args(shlex::split(arguments).unwrap())
        .env_remove("CLICOLOR_FORCE")
        .env("COLUMNS", "80")
        .timeout(PATIENCE);
    let output = command.write_stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

fn run(arguments: &str) -> Ran {
    feed(arguments, "")
}

/// The child's exit status, or `None` if it had to be killed.
fn wait(child: &mut std::process::Child) -> Option<i32> {
    let start = std::time::Instant::now();
    while child.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(5));
    }
    child.kill().and_then(|()| child.wait()).unwrap().code()
}
