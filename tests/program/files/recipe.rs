//! The recipe in the manual for scoring from Python.

use std::path::Path;
use std::process::Command;

use serde_json::json;

use super::{CHECK, column};
use crate::{PROGRAM, feed};

#[test]
fn a_strict_reward_goes_only_to_one_exact_expression() {
    let row = |completion| json!({"nums": [44, 19, 35], "target": 98, "completion": completion});
    let rows =
        ["<think>44+19=63</think><answer>44 + 19 + 35</answer>", "44p19p35", "44+19=63, 63+35=98"];
    let file = rows.map(|completion| row(completion).to_string()).join("\n");
    assert_eq!(column("points", &feed(CHECK, file.clone()).json()), json!([10, 10, 10]));
    let strict = feed(&format!("{CHECK} --strict"), file).json();
    assert_eq!(column("legal", &strict), json!([true, false, false]));
}

#[test]
fn the_recipe_prints_what_the_manual_shows_wherever_there_is_a_python() {
    let page = std::fs::read_to_string("docs/scoring.md").unwrap();
    let recipe = std::fs::read_to_string("docs/scoring.py").unwrap();
    assert!(page.contains(&recipe), "the page must show the whole file");

    let others = std::env::var_os("PATH").unwrap_or_default();
    let ours = Path::new(PROGRAM).parent().unwrap().to_owned();
    let path = std::env::join_paths([ours].into_iter().chain(std::env::split_paths(&others)));
    let python = |argument| {
        Command::new("python3").arg(argument).env("PATH", path.as_ref().unwrap()).output()
    };
    if !python("--version").is_ok_and(|ran| ran.status.success()) {
        return eprintln!("There is no python3, so the recipe was not run.");
    }
    let ran = python("docs/scoring.py").unwrap();
    let printed = String::from_utf8_lossy(&ran.stdout).replace('\r', "");
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    assert!(page.contains(&format!("```text\n{printed}```")), "{printed}");
}

#[test]
fn half_an_emoji_in_a_completion_changes_nothing_in_its_answer() {
    let row = r#"{"nums":[6,4],"target":24,"completion":"\ud83d <answer>\n6 \u00d7 4\n</answer>"}"#;
    assert_eq!(feed(CHECK, row).status, 0);
}
