//! Timing jobs side by side.

use std::ffi::OsStr;
use std::fmt::Display;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_countdown");

fn command(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(shlex::split(arguments).expect("the quotes are paired"));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // Cargo's library path would add a search of several folders to every start.
    command.env_remove("LD_LIBRARY_PATH");
    command
}

/// Runs a whole process, which may miss its target but must not fail.
pub fn process(program: impl AsRef<OsStr>, arguments: &str) {
    let status = command(program, arguments).status().expect("the program can be run");
    assert!(matches!(status.code(), Some(0 | 1)), "{arguments}: {status}");
}

pub fn ours(arguments: &str) {
    process(PROGRAM, arguments);
}

/// The one number that `command` prints.
pub fn printed_number(command: &mut Command) -> f64 {
    let output = command.output().expect("the command can be run");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().parse().expect("it prints a number")
}

/// The least seconds that each job takes. The jobs take turns, and noise only ever adds time.
pub fn race<const N: usize>(runs: usize, jobs: [&dyn Fn(); N]) -> [f64; N] {
    let mut times = [f64::MAX; N];
    for _ in 0..runs {
        for (job, least) in jobs.iter().zip(&mut times) {
            let start = Instant::now();
            job();
            *least = least.min(start.elapsed().as_secs_f64());
        }
    }
    times
}

pub fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

/// Our peak resident memory, where the system tells it.
pub fn memory(arguments: &str) -> String {
    let mut child = command(PROGRAM, arguments).spawn().expect("the program can be run");
    let mut peak = None;
    while child.try_wait().expect("it is our child").is_none() {
        peak = peak.max(peak_kilobytes(child.id()));
        std::thread::sleep(Duration::from_millis(1));
    }
    megabytes(peak)
}

pub fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()
}

pub fn megabytes(kilobytes: Option<u64>) -> String {
    kilobytes.map_or("memory unknown".to_owned(), |it| format!("{} MB", it.div_ceil(1_000)))
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..1e-5 => format!("{:.1} µs", seconds * 1e6),
        ..1e-3 => format!("{:.0} µs", seconds * 1e6),
        ..1e-2 => format!("{:.2} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

pub fn millions(count: u64, seconds: f64) -> String {
    let rate = count as f64 / seconds / 1e6;
    format!("{rate:.0$} M/s", if rate < 10.0 { 2 } else { usize::from(rate < 100.0) })
}

/// Prints a row of the table. The ratio is how many times faster we are.
pub fn row(job: impl Display, ours: impl Display, baseline: Option<(String, f64)>) {
    let (baseline, ratio) = baseline.map_or_else(Default::default, |(name, ratio)| {
        (name, format!("{ratio:.0$}", if ratio < 10.0 { 2 } else { 1 }))
    });
    println!("| {job} | {ours} | {baseline} | {ratio} |");
}
