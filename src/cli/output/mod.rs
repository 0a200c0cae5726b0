//! Standard output, in each format, and progress on standard error.

mod json;
mod printout;
mod progress;
mod table;

use std::io::{self, IsTerminal, Write};
use std::ops::{Deref, DerefMut};

use anstream::{AutoStream, ColorChoice};

pub use printout::Printout;
pub use progress::Progress;
pub use table::{cell, unclashed};

/// Standard output, behind a [`Printout`] that is written when it is flushed.
pub struct Output {
    printout: Printout,
    stdout: Box<dyn Write>,
    /// What goes before the first output, if there ever is any.
    byte_order_mark: Option<&'static str>,
}

impl Output {
    pub fn new() -> Self {
        let is_coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let stdout: Box<dyn Write> = if is_coloured {
            Box::new(AutoStream::auto(io::stdout()))
        } else {
            Box::new(io::stdout())
        };
        let printout = Printout::new(io::stdout().is_terminal(), is_coloured);
        Self { printout, stdout, byte_order_mark: None }
    }

    /// Starts the output with the byte-order mark without which Excel misreads UTF-8.
    pub fn write_for_excel(&mut self) {
        self.byte_order_mark = Some("\u{feff}");
        self.printout.excel_separator = Some(b',');
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if let Some(mark) = self.byte_order_mark.take_if(|_| !self.printout.bytes.is_empty()) {
            self.printout.bytes.splice(..0, mark.bytes());
        }
        let written =
            self.stdout.write_all(self.printout.bytes()).and_then(|()| self.stdout.flush());
        self.printout.clear();
        written.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write the output: {error}"))
        })
    }

    pub fn is_full(&self) -> bool {
        self.printout.bytes().len() >= 1 << 16
    }

    /// Fails as a write would if nobody is reading any more. A quiet search would not find out.
    pub fn check_reader(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            use rustix::event::{PollFd, PollFlags, Timespec, poll};
            let stdout = io::stdout();
            let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
            let is_polled = poll(&mut watched, Some(&Timespec::default())).is_ok();
            if is_polled && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP) {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
        }
        Ok(())
    }
}

impl Deref for Output {
    type Target = Printout;

    fn deref(&self) -> &Printout {
        &self.printout
    }
}

impl DerefMut for Output {
    fn deref_mut(&mut self) -> &mut Printout {
        &mut self.printout
    }
}
