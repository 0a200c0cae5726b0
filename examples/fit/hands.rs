//! An outside test: how the rating ranks hands of the 24 game, on which nothing was fitted.

use countdown_explorer::difficulty::Rating;
use countdown_explorer::game::{Round, Rules, Target};
use countdown_explorer::verifier::solve_all;

use crate::Fallible;
use crate::maths::spearman;
use crate::records::columns;

pub fn report(path: &str) -> Fallible<()> {
    let rules = Rules { use_all: true, fractions: true, ..Rules::default() };
    let (mut solved, mut counts, mut ratings) = (Vec::new(), Vec::new(), Vec::new());
    for [tiles, share] in columns(path, ["Puzzles", "Solved rate"])? {
        let answer = solve_all(&Round { tiles: tiles.parse()?, target: Target::new(24)? }, &rules)?;
        solved.push(share.trim().trim_end_matches('%').parse()?);
        counts.push(answer.solutions().len() as f64);
        ratings.push(Rating::of(&answer).map_or(0.0, Rating::get));
    }
    println!("## The 24 game\n");
    println!("| {} hands | Spearman, against the share who solved each |", solved.len());
    println!("| --- | --- |");
    println!("| the number of solutions | {:.2} |", spearman(&counts, &solved));
    println!("| the library's rating | {:.2} |", spearman(&ratings, &solved));
    Ok(())
}
