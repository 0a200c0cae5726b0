//! Marking a model's completions.

use serde_json::json;

use super::{CHECK, column};
use crate::feed;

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
fn half_an_emoji_in_a_completion_changes_nothing_in_its_answer() {
    let row = r#"{"nums":[6,4],"target":24,"completion":"\ud83d <answer>\n6 \u00d7 4\n</answer>"}"#;
    assert_eq!(feed(CHECK, row).status, 0);
}
