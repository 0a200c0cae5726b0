//! Exit statuses.

use std::io::{self, Write};
use std::panic::{UnwindSafe, catch_unwind};
use std::process::{ExitCode, Termination};

use countdown_explorer::explore::ActionError;
use countdown_explorer::play::PlayError;
use countdown_explorer::prose::printable;
use countdown_explorer::search::SearchError;

/// How the program ends. A later one is worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Done, and exact where that applies.
    #[default]
    Done = 0,
    /// No hit, only a closest answer, or a working that is illegal or not exact.
    Missed = 1,
    /// Input that cannot be used, or output that cannot be written.
    Unusable = 2,
    Bug = 70,
    /// On Unix it dies by SIGINT, which a shell shows as this number.
    Interrupted = 130,
}

impl Status {
    /// Runs the program, and says what went wrong if anything did.
    pub fn of(run: impl FnOnce() -> anyhow::Result<Self> + UnwindSafe) -> Self {
        match catch_unwind(run) {
            Ok(Ok(status)) => status,
            Ok(Err(error)) => report(&error),
            // A panic has printed its own message by the time that it arrives here.
            Err(_) => Self::Bug,
        }
    }

    pub fn exact_if(is_exact: bool) -> Self {
        if is_exact { Self::Done } else { Self::Missed }
    }
}

impl Termination for Status {
    fn report(self) -> ExitCode {
        // A shell ends a loop only for a program that the signal killed, whatever its exit status.
        #[cfg(unix)]
        if self == Self::Interrupted {
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT).ok();
        }
        ExitCode::from(self as u8)
    }
}

/// Says what went wrong, unless it is only that the reader has gone.
pub fn report(error: &anyhow::Error) -> Status {
    if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe) {
        return Status::Done;
    }
    remark(format_args!("error: {}", printable(&format!("{error:#}"))));
    if let Some(SearchError::FalseHit { .. }) = search_error(error) {
        remark("This is a bug. Please report it, with the line above.");
        return Status::Bug;
    }
    Status::Unusable
}

/// The search's own error, which the explorer and the game pass on inside theirs.
fn search_error(error: &anyhow::Error) -> Option<&SearchError> {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(ActionError::Search(cause)), _) | (_, Some(PlayError::Search(cause))) => Some(cause),
        _ => error.downcast_ref(),
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn remark(line: impl std::fmt::Display) {
    io::stderr().write_all(format!("{line}\n").as_bytes()).ok();
}

#[cfg(test)]
mod tests {
    use std::panic::AssertUnwindSafe;

    use super::*;

    /// No input makes the program panic or hit falsely, so these stand in for it.
    #[test]
    fn a_panic_or_a_false_hit_exits_with_70() {
        let exit_code = |error: anyhow::Error| Status::of(AssertUnwindSafe(|| Err(error))).report();
        let round = Box::new("100 2 5 9 8 4 710".parse().unwrap());
        let false_hit = || SearchError::FalseHit { round: Box::clone(&round), hit: "100t8".into() };
        for error in [
            anyhow::Error::from(false_hit()).context("line 3"),
            ActionError::from(false_hit()).into(),
            PlayError::from(false_hit()).into(),
        ] {
            assert_eq!(exit_code(error), ExitCode::from(70));
        }
        assert_eq!(Status::of(|| panic!("on purpose")).report(), ExitCode::from(70));
        assert_eq!(exit_code(SearchError::NotSixTiles(3).into()), ExitCode::from(2));
    }
}
