use crate::run;

#[test]
fn the_workings_in_the_help_are_legal() {
    let help = run("--help").out + &run("check --help").out;
    let examples =
        Vec::from_iter(help.lines().filter_map(|line| line.strip_prefix("  countdown check '")));
    assert_eq!(examples.len(), 4);
    for example in examples {
        assert!(
            run(&format!("check '{}", example.split("  ").next().unwrap())).out.contains("Legal"),
            "{example}"
        );
    }
}

#[test]
fn help_opens_with_the_explorer_and_every_command_has_examples_that_parse() {
    assert!(run("--help").out.starts_with("Watch a random search"));
    let (manual, completions) = (run("man").out, run("completions bash").out);
    for command in [
        "explore",
        "solve",
        "check",
        "play",
        "odds",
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
