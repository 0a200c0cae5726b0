//! The examples in the README and the docs are real.

use std::fs;
use std::path::Path;

/// Each `$ countdown` line of a `console` block, with the lines that follow it.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let commands = blocks.flat_map(|block| block.split("$ countdown ").skip(1));
    commands
        .map(|text| (text.lines().next().unwrap(), text.trim_end().lines().skip(1).collect()))
        .collect()
}

/// Whether `printed` is `shown`, in which a line of `…` stands for any lines.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((&"…", rest)) => {
            (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]))
        }
        Some((line, rest)) => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

#[test]
fn every_example_prints_what_the_manual_shows() {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = docs
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .chain([Path::new("README.md").into()]);
    let mut count = 0;
    for page in pages.map(|path| fs::read_to_string(path).unwrap()) {
        for (arguments, shown) in examples(&page) {
            let ran = crate::run(arguments);
            let printed = ran.out + &ran.err;
            assert!(
                matches(&shown, &Vec::from_iter(printed.lines().map(str::trim_end))),
                "{arguments} prints:\n{printed}"
            );
            count += 1;
        }
    }
    assert!(count > 15);
}

#[test]
fn the_screen_in_the_manual_is_the_snapshot() {
    let snapshot = "src/tui/tests/snapshots/countdown__tui__tests__explorer__hit.snap";
    let [snapshot, page] = [snapshot, "docs/explorer.md"].map(|it| fs::read_to_string(it).unwrap());
    assert!(page.contains(snapshot.splitn(3, "---\n").last().unwrap()));
}
