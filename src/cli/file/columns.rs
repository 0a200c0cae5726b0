//! Which columns, or which fields of an object, hold the round and the working.

use anyhow::{Context, ensure};
use countdown_explorer::game::{Target, Tiles};

use super::shape::numbers;

/// The most columns or fields in a row, as in a spreadsheet.
pub const MAX_COLUMNS: usize = 16_384;
/// The names that each role goes by. The first is ours, and wins over the others.
const TILES: &[&str] = &["tiles", "numbers", "nums", "selection"];
const TARGET: &[&str] = &["target"];
const WORKING: &[&str] =
    &["working", "answer", "solution", "expression", "completion", "response", "model_answer"];
/// These often hold the answer key, so one is marked only if no other column could be.
const OF_A_KEY: &[&str] = WORKING.split_at(4).0.split_at(1).1;
/// Beside a model's answer, even a `working` may be the one that the puzzle came with.
const OF_A_MODEL: &[&str] = WORKING.split_at(4).1;
/// With a number after it, or repeated, each of these names a column of one tile.
const ONE_TILE: &[&str] =
    &["tile", "tiles", "number", "numbers", "num", "nums", "no", "n", "t", "large", "small"];

/// What `deal`, `solve` and `check` write beside a round. None of these is anybody's answer.
const OURS: &str = "tiles target difficulty rating seed away value solutions route reasons legal \
    points problem fault marked read_as advice line error other_fields";

/// One `--column ROLE=NAME`.
#[derive(Clone)]
pub struct Choice {
    role: &'static str,
    name: String,
}

pub fn choice(text: &str) -> anyhow::Result<Choice> {
    let (role, name) = text.split_once('=').context("write ROLE=NAME, as in tiles=Puzzle")?;
    let role = [TILES[0], TARGET[0], WORKING[0]].into_iter().find(|it| is_one_of(role, &[it]));
    let role = role.context("a role is tiles, target or working")?;
    Ok(Choice { role, name: name.trim().into() })
}

/// What the command line says about the rows.
pub struct Wanted {
    pub choices: Vec<Choice>,
    /// For the rows that have none.
    pub tiles: Option<Tiles>,
    pub target: Option<Target>,
    pub has_workings: bool,
}

impl Wanted {
    pub fn takes_bare_workings(&self) -> bool {
        self.has_workings && self.tiles.is_some()
    }

    /// Whether these names are a header, be it usable or not. `Target,710` is none.
    pub fn is_header(&self, names: &[&str]) -> bool {
        let is_known = |name: &&str| {
            is_one_of(name, TILES)
                || is_one_of(name, TARGET)
                || self.has_workings && is_one_of(name, WORKING)
        };
        let is_number =
            |cell: &&str| cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic);
        names.iter().position(is_known).is_some_and(|at| !names.get(at + 1).is_some_and(is_number))
            || !single_tiles(names).is_empty()
            || self.choices.iter().any(|choice| Place::named(&choice.name, names).is_ok())
    }

    /// The places that `--column` gives for `role`.
    fn chosen(&self, role: &str, names: &[&str]) -> anyhow::Result<Vec<Place>> {
        let choices = self.choices.iter().filter(|choice| choice.role == role);
        let places: Vec<_> =
            choices.map(|it| Place::named(&it.name, names)).collect::<Result<_, _>>()?;
        ensure!(places.len() < 2 || role == TILES[0], "--column {role} can be given only once");
        Ok(places)
    }
}

/// A column, and the path to a value inside it if it is not the whole.
pub struct Place {
    pub at: usize,
    pub path: Option<String>,
}

impl Place {
    fn whole(at: usize) -> Self {
        Self { at, path: None }
    }

    fn named(name: &str, names: &[&str]) -> anyhow::Result<Self> {
        let is_whole = !places(names, &[name]).is_empty();
        let inside = name.split_once('.').filter(|(outer, _)| !is_whole && names.contains(outer));
        let (name, path) = inside.map_or((name, None), |(outer, path)| (outer, Some(path)));
        let found = places(names, &[name]);
        ensure!(!found.is_empty(), "nothing is named \"{name}\" among {}", listed(names));
        let is_best = |&&at: &&usize| found.len() == 1 || names[at] == name;
        let best = Vec::from_iter(found.iter().filter(is_best));
        ensure!(best.len() == 1, "\"{name}\" is the name of several columns: rename one");
        Ok(Self { at: *best[0], path: path.map(str::to_owned) })
    }
}

#[derive(Default)]
pub struct Columns {
    /// One place with all the tiles, or several with one each.
    pub tiles: Vec<Place>,
    /// Whether those are for large and small tiles, so that any may be empty, not only the last.
    pub has_gaps: bool,
    pub target: Option<Place>,
    pub working: Option<Place>,
    /// If that may be the answer key, the columns in which a working would show that it is.
    pub rivals: Vec<usize>,
}

impl Columns {
    pub fn find(headings: &[&str], wanted: &Wanted) -> anyhow::Result<Self> {
        ensure!(headings.len() <= MAX_COLUMNS, "it has over 16,384 columns");
        let mut tiles = wanted.chosen(TILES[0], headings)?;
        let mut target = wanted.chosen(TARGET[0], headings)?.pop();
        let working = wanted.chosen(WORKING[0], headings)?.pop();
        // A column that was chosen for one role has no other, whatever its name.
        let mut names = headings.to_vec();
        for place in tiles.iter().chain(&target).chain(&working) {
            names[place.at] = "?";
        }
        let lacks = |role: &str, or_else: &str| {
            let headings = listed(headings);
            format!("cannot find the {role} among {headings}: give --column {role}=NAME{or_else}")
        };
        if tiles.is_empty() {
            tiles.extend(tile_columns(&names)?.into_iter().map(Place::whole));
            ensure!(!tiles.is_empty() || wanted.tiles.is_some(), lacks("tiles", ""));
        }
        if target.is_none() {
            target = only(&names, TARGET)?.map(Place::whole);
            let has_target = target.is_some() || wanted.target.is_some();
            ensure!(has_target, lacks("target", ", or give the target with -t"));
        }
        let has_gaps = tiles.iter().any(|place| is_one_of(stem(names[place.at]), &["small"]));
        let mut columns = Self { tiles, has_gaps, target, working, rivals: Vec::new() };
        if columns.working.is_none() && wanted.has_workings {
            let at = only(&names, WORKING)?.with_context(|| lacks("working", ""))?;
            if is_one_of(names[at], OF_A_KEY) {
                columns.rivals = columns.rivals_of(at, headings)?;
            }
            columns.working = Some(Place::whole(at));
        }
        Ok(columns)
    }

    /// The user's columns beside a `key` and the round, unless the names alone show a clash.
    fn rivals_of(&self, key: usize, names: &[&str]) -> anyhow::Result<Vec<usize>> {
        let is_taken =
            |at| at == key || self.tiles.iter().chain(&self.target).any(|it| it.at == at);
        let is_ours =
            |name: &str| OURS.split(' ').any(|it| it == name.trim_start_matches("countdown_"));
        let rivals = (0..names.len()).filter(|&at| !is_taken(at) && !is_ours(names[at]));
        let is_our_sheet = names[key] == "solution" && names.contains(&"away");
        let is_plain_rival = |name: &&str| {
            let name = stem(name).to_lowercase();
            let is_named_so = WORKING.iter().chain(&["output"]).any(|it| name.ends_with(it));
            is_named_so || is_our_sheet && !name.is_empty()
        };
        match rivals.clone().map(|at| names[at]).find(is_plain_rival) {
            Some(rival) => clash(names[key], rival, WORKING[0]),
            None => Ok(rivals.collect()),
        }
    }

    /// The columns that hold tiles or the target, and nothing else.
    pub fn round(&self) -> impl Iterator<Item = usize> {
        self.tiles.iter().chain(&self.target).filter(|it| it.path.is_none()).map(|it| it.at)
    }
}

fn listed(names: &[&str]) -> String {
    let shown = Vec::from_iter(names.iter().take(12).map(|name| format!("\"{name:.40}\"")));
    format!("the headings {}{}", shown.join(", "), if names.len() > 12 { ", …" } else { "" })
}

fn is_one_of(name: &str, known: &[&str]) -> bool {
    let name = name.trim();
    let bare = name.strip_suffix(':').unwrap_or(name);
    known.iter().any(|known| bare.eq_ignore_ascii_case(known) || name == *known)
}

fn places(names: &[&str], known: &[&str]) -> Vec<usize> {
    (0..names.len()).filter(|&at| is_one_of(names[at], known)).collect()
}

/// Two columns could have one role.
#[derive(Debug, thiserror::Error)]
#[error("both \"{0:.40}\" and \"{1:.40}\" could be the {2}: choose with --column {2}=NAME")]
pub struct Clash(String, String, &'static str);

pub fn clash<T>(first: &str, second: &str, role: &'static str) -> anyhow::Result<T> {
    Err(Clash(first.into(), second.into(), role).into())
}

/// Whether a cell looks like a working for these tiles, and not like a name, a date or a remark.
pub fn could_be_working(text: &str, tiles: &Tiles) -> bool {
    let is_tile = |it: &str| !it.starts_with('0') && it.parse().is_ok_and(|it| tiles.contains(&it));
    // Dates and scores have `-`, `/` and `:` too, so with those every number must be a tile.
    let is_all_tiles = |side: &str| {
        side.starts_with(|c: char| c.is_ascii_digit() || c == '(')
            && side.contains(|c: char| !c.is_ascii_digit() && !" ,;.()".contains(c))
            && numbers(side).nth(1).is_some()
            && numbers(side).all(is_tile)
    };
    let joins_a_tile = |(at, sign): (usize, &str)| {
        let before = text[..at].trim_end_matches([' ', ')']).rsplit(|c: char| !c.is_ascii_digit());
        let after = text[at + sign.len()..].trim_start_matches([' ', '(']);
        let sides = before.take(1).chain(after.split(|c: char| !c.is_ascii_digit()).take(1));
        sides.clone().all(|side| !side.is_empty()) && sides.clone().any(is_tile)
    };
    text.split('=').map(str::trim).any(is_all_tiles)
        || has_mark(text)
        || text.match_indices(['+', '*', 'x', '×', '÷']).any(joins_a_tile)
}

/// Whether some text marks a part of itself as the answer, as a language model's does.
pub fn has_mark(text: &str) -> bool {
    text.contains("<answer>") || text.contains("\\boxed")
}

/// The one column with any of the `known` names.
fn only(names: &[&str], known: &[&'static str]) -> anyhow::Result<Option<usize>> {
    let (ours, all) = (places(names, &known[..1]), places(names, known));
    let is_ours_best = !ours.is_empty() && !all.iter().any(|&at| is_one_of(names[at], OF_A_MODEL));
    match (if is_ours_best { ours } else { all })[..] {
        [first, second, ..] => clash(names[first], names[second], known[0]),
        ref found => Ok(found.first().copied()),
    }
}

fn tile_columns(names: &[&str]) -> anyhow::Result<Vec<usize>> {
    let singles = single_tiles(names);
    // `numbers,numbers,numbers` is no clash.
    let is_repeated = singles.len() > 2 && singles.iter().all(|&at| names[at] == names[singles[0]]);
    let all = if is_repeated { None } else { only(names, TILES)? };
    let family = |at: usize| stem(names[at]).to_lowercase().replace("small", "large");
    let stranger = singles.iter().find(|&&at| family(at) != family(singles[0]));
    match (all, singles.first(), stranger) {
        (Some(all), Some(&one), _) if !is_one_of(names[all], &TILES[..1]) => {
            clash(names[all], names[one], TILES[0])
        }
        // A heading over merged cells leaves the others blank.
        (Some(first), ..) => match names[first + 1..].iter().position(|name| !name.is_empty()) {
            Some(blanks @ 2..) => Ok((first..=first + blanks).collect()),
            _ => Ok(vec![first]),
        },
        (None, Some(&one), Some(&other)) => clash(names[one], names[other], TILES[0]),
        _ => Ok(singles),
    }
}

/// The `Tile` of `Tile #3`.
fn stem(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit() || " _-#.".contains(c))
}

/// The columns that hold one tile each, if there are several.
fn single_tiles(names: &[&str]) -> Vec<usize> {
    let is_numbered = |name: &str| name.ends_with(|c: char| c.is_ascii_digit());
    let is_repeated = |name: &str| names.iter().filter(|it| **it == name).nth(1).is_some();
    // Beside `small 1` to `small 5`, a bare `large` is the sixth tile.
    let has_small = names.iter().any(|name| is_numbered(name) && is_one_of(stem(name), &["small"]));
    let is_single = |name: &str| {
        is_one_of(stem(name), ONE_TILE) && (is_numbered(name) || is_repeated(name))
            || has_small && is_one_of(name, &["large"])
    };
    let singles = Vec::from_iter((0..names.len()).filter(|&at| is_single(names[at])));
    if singles.len() > 1 { singles } else { Vec::new() }
}
