use rustix::process::Signal;

use crate::pty::Pty;

const ROUND: &str = "100 2 5 9 8 4 710 --seed 4471";

fn bash() -> Pty {
    Pty::shell("bash").expect("the tests need bash")
}

#[test]
fn the_terminal_is_restored_however_the_program_is_stopped() {
    assert!(Pty::start(ROUND).shows("Sample").types("\x03").is_interrupted());
    assert!(Pty::start(ROUND).shows("Sample").signal(Signal::INT).is_interrupted());
    for (signal, name) in [(Signal::TERM, "Terminated"), (Signal::HUP, "Hangup")] {
        let status = Pty::start(ROUND).shows("Sample").signal(signal).ends();
        assert!(status.signal().is_some_and(|it| it.starts_with(name)), "{status}");
    }
}

#[test]
fn ctrl_c_ends_a_loop_after_the_summary() {
    for (wrapper, options, running) in [
        ("eval", "--plain", "seed 1"),
        ("bash -c", "--plain", "seed 1"),
        ("eval", "", "Sample"),
        ("bash -c", "", "Sample"),
    ] {
        let run = format!("countdown 3 5 6 7 7 10 759 --seed $s --pace 1 {options}");
        let mut shell = bash();
        shell.types(&format!("{wrapper} 'for s in 1 2; do {run}; done'\r")).shows(running);
        shell.types("\x03").shows("To replay");
        shell.until(|shell| shell.screen().contents().matches("READY").count() == 2);
        assert!(!shell.screen().contents().contains("seed 2"), "{wrapper} {options}");
    }
}

fn is_at_prompt(shell: &Pty) -> bool {
    shell.screen().contents().trim_end().ends_with("READY") && !shell.screen().alternate_screen()
}

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_the_screen_even_under_a_script() {
    for command in ["countdown ARGUMENTS", "sh -c 'countdown ARGUMENTS; exit'"] {
        let mut shell = bash();
        let command = command.replace("ARGUMENTS", &format!("{ROUND} --pace 1"));
        shell.types(&format!("{command}\r")).shows("Sample").types(" ").shows("Paused");
        for _ in 0..2 {
            shell.types("\x1a").until(|shell| !shell.screen().alternate_screen());
            shell.shows("Stopped").until(is_at_prompt).types("clear; fg\r").shows("Paused");
        }
        shell.types("q").shows("To replay").until(is_at_prompt);
    }
}

#[test]
fn a_stop_signal_from_outside_restores_the_terminal_too() {
    let mut shell = bash();
    shell.types(&format!("countdown {ROUND} --pace 1\r")).shows("Sample");
    shell.signal_job(Signal::TSTP).shows("Stopped").until(is_at_prompt);
    shell.types("fg\r").shows("Sample").types("q").shows("To replay");
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_bring_the_program_back() {
    let mut pty = Pty::start(&format!("{ROUND} --pace 1"));
    pty.shows("Sample").types("\x1a").types(" ").shows("Paused");
    assert!(pty.types("q").ends().success());
}

#[test]
fn a_key_is_heard_at_the_end_of_a_flood_of_others() {
    for flood in ["~".repeat(3_000), "\x1b[<35;10;10M".repeat(250)] {
        let start = || Pty::start(&format!("{ROUND} --pace 1"));
        assert!(start().shows("Sample").types(&format!("{flood}q")).ends().success());
        assert!(start().shows("Sample").types(&format!("{flood}\x03")).is_interrupted());
    }
}

#[test]
fn shells_complete_options_after_a_command_or_a_round_and_values_but_no_files() {
    for (name, load) in [
        ("bash", "source <(countdown completions bash)"),
        ("zsh", "autoload compinit; compinit -D -u; source <(countdown completions zsh)"),
        ("fish", "set fish_autosuggestion_enabled 0; countdown completions fish | source"),
    ] {
        let Some(mut shell) = Pty::shell(name) else {
            eprintln!("{name} is not installed, so its completions are not tested");
            continue;
        };
        shell.types(&format!("{load}; clear; printf 'load%s\\n' ed\r")).shows("loaded");
        shell.until(is_at_prompt);
        // The tests run in the project's folder, where `Cargo.t` starts the name of one file.
        for (typed, completed) in [
            ("sol", "solve"),
            ("solve --fra", "solve --fractions"),
            ("solve 3 3 8 8 --fra", "solve 3 3 8 8 --fractions"),
            ("check 4x6 4 6 --use", "check 4x6 4 6 --use-all"),
            ("100 2 5 9 8 4 710 --pla", "100 2 5 9 8 4 710 --plain"),
            ("--pace b", "--pace beeb"),
            ("100 2 5 9 8 4 710 --hits a", "100 2 5 9 8 4 710 --hits all"),
            ("play --opponent n", "play --opponent none"),
            ("solve --without d", "solve --without divide"),
            ("--seed Cargo.t", "--seed Cargo.t"),
            ("solve --file Cargo.t", "solve --file Cargo.toml"),
        ] {
            // The % shows that the shell has dealt with the tab, whether or not it added a space.
            let line = format!("countdown {completed}%");
            shell.types(&format!("countdown {typed}\t%"));
            shell.until(|shell| shell.screen().contents().replace(" %", "%").contains(&line));
            shell.types("\x15");
        }
    }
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
