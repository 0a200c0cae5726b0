use crate::run;

#[test]
fn the_workings_in_the_help_are_legal() {
    let help = run("--help").out + &run("check --help").out;
    let examples =
        Vec::from_iter(help.lines().filter_map(|line| line.strip_prefix("  countdown check '")));
    assert!(examples.len() >= 4);
    for example in examples {
        assert!(
            run(&format!("check '{}", example.split("  ").next().unwrap())).out.contains("Legal"),
            "{example}"
        );
    }
}

#[test]
fn help_groups_every_command_with_the_explorer_first() {
    let help = run("--help").out;
    let groups = &help[help.find("The explorer:").unwrap()..help.find("Arguments:").unwrap()];
    let commands = groups.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let mut listed = Vec::from_iter(commands.map(str::to_uppercase));
    assert_eq!(listed[..3], ["EXPLORE", "RACE", "ODDS"]);

    // The manual page has a section for each command that there is, after three of its own.
    let manual = run("man").out;
    let mut all = Vec::from_iter(manual.lines().filter_map(|it| it.strip_prefix(".SH ")).skip(3));
    all.sort_unstable();
    listed.sort_unstable();
    assert_eq!(listed, all);
    assert_eq!([run("-h").out, run("help").out].map(|it| it.contains(groups)), [true; 2]);
}

#[test]
fn help_opens_with_the_explorer_and_every_command_has_examples_that_parse() {
    assert!(run("--help").out.starts_with("Watch a random search"));
    let (manual, completions) = (run("man").out, run("completions bash").out);
    for command in [
        "explore",
        "race",
        "solve",
        "check",
        "play",
        "odds",
        "landscape",
        "spectrum",
        "census",
        "deal",
        "completions",
        "man",
    ] {
        let help = run(&format!("{command} --help")).out;
        assert!(
            manual.contains(&format!(".SH {}\n", command.to_uppercase()))
                && completions.contains(command)
        );
        for example in help.split_once("Examples:\n").unwrap().1.lines() {
            let words =
                example.trim().split("  ").next().unwrap().split(['>', '|']).next().unwrap();
            assert_eq!(
                run(&format!("{} --help", words.strip_prefix("countdown").unwrap())).status,
                0,
                "{example}"
            );
        }
    }
    assert!(manual.contains("\\-\\-use\\-all") && completions.contains("--use-all"));
}

#[test]
fn an_option_of_another_command_is_met_with_that_commands_name() {
    let ran = run("100 2 5 9 8 4 710 --explain");
    assert!(
        ran.status == 2 && ran.err.contains("--explain is an option of: countdown solve"),
        "{}",
        ran.err
    );
    assert!(!ran.err.contains("--plain"), "{}", ran.err);
}
