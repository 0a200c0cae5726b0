//! Reading the files.

use countdown_explorer::check::{Reading, check};
use countdown_explorer::game::{Round, Rules};
use countdown_explorer::verifier::{Answer, solve_all};

use crate::Fallible;

/// A broadcast round.
pub struct Record {
    pub round: Round,
    pub answer: Answer,
    pub was_solved: bool,
    /// Which of the solutions was recorded. `None` if the record is blank, mistyped or padded.
    pub recorded: Option<usize>,
}

/// The rounds that are held out, and the rest.
pub fn read(path: &str) -> Fallible<(Vec<Record>, Vec<Record>)> {
    let (mut held_out, mut fitted_on) = (Vec::new(), Vec::new());
    let rows = columns(path, ["tiles", "target", "contestant_solved", "working"])?;
    for (at, row) in rows.iter().enumerate() {
        let record = record(row).map_err(|error| format!("{path}, row {}: {error}", at + 1))?;
        // Neither the rating nor the route has anything to say about an impossible round.
        if record.answer.away() == 0 {
            if at % 3 == 0 { held_out.push(record) } else { fitted_on.push(record) }
        }
    }
    if held_out.is_empty() || fitted_on.is_empty() {
        return Err(format!("{path} has too few solvable rounds to fit on and to score").into());
    }
    Ok((held_out, fitted_on))
}

fn record([tiles, target, solved, working]: &[String; 4]) -> Fallible<Record> {
    let (round, rules) =
        (Round { tiles: tiles.parse()?, target: target.parse()? }, Rules::default());
    let answer = solve_all(&round, &rules)?;
    let was_solved = match solved.trim() {
        "yes" => true,
        "no" => false,
        _ => return Err("contestant_solved must be yes or no".into()),
    };
    let recorded = check(working, Reading::Either, &round, &rules).ok().and_then(|verdict| {
        let working = verdict.working().ok()?;
        answer.solutions().iter().position(|solution| solution == working)
    });
    Ok(Record { round, answer, was_solved, recorded })
}

/// The cells of each row of a CSV file that are under these headings.
pub fn columns<const N: usize>(path: &str, names: [&str; N]) -> Fallible<Vec<[String; N]>> {
    let mut file = csv::Reader::from_path(path).map_err(|error| format!("{path}: {error}"))?;
    let mut places = [0; N];
    for (place, name) in places.iter_mut().zip(names) {
        let found = file.headers()?.iter().position(|heading| heading == name);
        *place = found.ok_or(format!("{path} has no column called {name}"))?;
    }
    let cells = |row: csv::StringRecord| places.map(|place| row[place].to_owned());
    Ok(file.records().map(|row| row.map(cells)).collect::<Result<_, _>>()?)
}
