//! Which of a row's columns or fields hold the round and the working.

use anyhow::{bail, ensure};

const TILES: [&str; 4] = ["tiles", "numbers", "nums", "selection"];
const WORKING: [&str; 4] = ["working", "answer", "solution", "expression"];
/// With a number after it, or repeated, each of these names a column of one tile.
const ONE_TILE: [&str; 11] =
    ["tile", "tiles", "number", "numbers", "num", "nums", "no", "n", "t", "large", "small"];

/// Places among the names.
#[derive(Debug)]
pub struct Columns {
    /// One column of all the tiles, or several of one each.
    pub tiles: Vec<usize>,
    /// Whether those are for large and small tiles, so that any may be empty. Otherwise only the last may.
    pub has_gaps: bool,
    pub target: Option<usize>,
    pub working: Option<usize>,
}

impl Columns {
    /// Whether these names are a header, be it usable or not.
    pub fn is_header(names: &[&str]) -> bool {
        let is_known = |name: &&str| is_one_of(name, &TILES) || is_one_of(name, &["target"]);
        names.iter().any(is_known) || single_tiles(names).len() > 1
    }

    pub fn find(names: &[&str], has_workings: bool) -> anyhow::Result<Self> {
        let singles = || single_tiles(names);
        // `numbers,numbers,numbers` is no clash.
        let all = only(names, &TILES)
            .or_else(|clash| if singles().len() > 2 { Ok(None) } else { Err(clash) })?;
        let tiles = match all {
            // A heading over merged cells leaves the others blank.
            Some(first) => {
                let blanks =
                    names[first + 1..].iter().position(|name| !name.is_empty()).unwrap_or(0);
                Vec::from_iter(first..=first + if blanks > 1 { blanks } else { 0 })
            }
            None => singles(),
        };
        ensure!(
            !tiles.is_empty(),
            "nothing is named tiles, numbers, nums, selection, or n1, n2 and so on: name the tiles"
        );
        let working = if has_workings { only(names, &WORKING)? } else { None };
        ensure!(
            working.is_some() || !has_workings,
            "nothing is named working, answer, solution or expression: name the working"
        );
        Ok(Self {
            has_gaps: has_small(names, &tiles),
            tiles,
            target: only(names, &["target"])?,
            working,
        })
    }
}

fn is_one_of(name: &str, known: &[&str]) -> bool {
    let name = name.trim_ascii();
    let name = name.strip_suffix(':').unwrap_or(name);
    known.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// The one column with any of the `known` names. The first name is ours, and wins over the others.
fn only(names: &[&str], known: &[&str]) -> anyhow::Result<Option<usize>> {
    for known_now in [&known[..1], known] {
        let mut found = (0..names.len()).filter(|&at| is_one_of(names[at], known_now));
        match (found.next(), found.next()) {
            (Some(a), Some(b)) => bail!(
                "both \"{}\" and \"{}\" could be the {ours}: let only the right one be named {ours}",
                names[a],
                names[b],
                ours = known[0]
            ),
            (Some(only), None) => return Ok(Some(only)),
            _ => {}
        }
    }
    Ok(None)
}

fn has_small(names: &[&str], tiles: &[usize]) -> bool {
    tiles.iter().any(|&at| {
        names[at].trim_ascii().get(..5).is_some_and(|it| it.eq_ignore_ascii_case("small"))
    })
}

fn single_tiles(names: &[&str]) -> Vec<usize> {
    let is_single = |&at: &usize| {
        let name = names[at].trim();
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_repeated = || names.iter().filter(|other| other.trim() == name).nth(1).is_some();
        is_one_of(stem.trim_end_matches([' ', '_', '-', '#', '.']), &ONE_TILE)
            && (stem != name || is_repeated())
    };
    let mut singles = Vec::from_iter((0..names.len()).filter(is_single));
    // Beside `small 1` to `small 5`, a bare `large` is the sixth tile.
    if has_small(names, &singles) {
        singles.extend(
            (0..names.len()).filter(|at| is_one_of(names[*at], &["large"]) && !is_single(at)),
        );
    }
    singles
}
