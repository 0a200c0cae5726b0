use rustix::process::Signal;

use crate::pty::Pty;

const ROUND: &str = "100 2 5 9 8 4 710 --seed 4471";

#[test]
fn the_terminal_is_restored_however_the_program_is_stopped() {
    assert_eq!(Pty::start(ROUND).shows("Sample").types("\x03").ends().exit_code(), 130);
    assert_eq!(Pty::start("play").shows("Pick six").signal(Signal::INT).ends().exit_code(), 130);
    assert!(Pty::start("play").shows("Pick six").signal(Signal::TERM).ends().signal().is_some());
}

#[test]
fn ctrl_z_suspends_and_the_screen_comes_back() {
    let mut pty = Pty::start(&format!("{ROUND} --pace beeb"));
    pty.shows("Sample").types(" ").shows("Paused").types("\x1a").until(Pty::is_as_it_was);
    // It may not have stopped yet, and would then miss a single signal.
    pty.until(|pty| pty.resume() && pty.screen().alternate_screen())
        .shows("Paused")
        .shows("Sample: 1 in 5");
    assert!(pty.types("q").ends().success());
}

#[test]
fn the_program_ends_when_its_terminal_goes_away() {
    use std::os::fd::OwnedFd;
    use std::process::Command;

    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

    // This is not its controlling terminal, so no SIGHUP comes: it has to notice for itself.
    let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let path = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    let slave =
        || OwnedFd::from(std::fs::File::options().read(true).write(true).open(&path).unwrap());
    let mut command = Command::new(crate::PROGRAM);
    let mut child = command
        .env("TERM", "xterm")
        .stdin(slave())
        .stdout(slave())
        .stderr(slave())
        .spawn()
        .unwrap();
    assert!(rustix::io::read(&master, &mut [0; 8]).unwrap() > 0);
    drop(master);
    assert_eq!(crate::wait(&mut child), Some(2));
}
