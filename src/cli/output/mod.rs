//! Standard output, in each format, and progress on standard error.

mod json;
mod page;
mod progress;
mod table;

use std::io::{self, IsTerminal, Write};
use std::ops::{Deref, DerefMut};

use anstream::{AutoStream, ColorChoice};

pub use json::Object;
pub use page::Page;
pub use progress::Progress;
pub use table::{cell, unclashed};

/// Standard output, behind a [`Page`] that is written when it is flushed.
pub struct Output {
    page: Page,
    stdout: Box<dyn Write>,
}

impl Output {
    pub fn new() -> Self {
        let is_coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let stdout: Box<dyn Write> = match is_coloured {
            true => Box::new(AutoStream::auto(io::stdout())),
            false => Box::new(io::stdout()),
        };
        Self { page: Page::new(io::stdout().is_terminal(), is_coloured), stdout }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let written = self.stdout.write_all(self.page.bytes()).and_then(|()| self.stdout.flush());
        self.page.clear();
        written.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write the output: {error}"))
        })
    }

    pub fn is_full(&self) -> bool {
        self.page.bytes().len() >= 1 << 16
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
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl DerefMut for Output {
    fn deref_mut(&mut self) -> &mut Page {
        &mut self.page
    }
}
