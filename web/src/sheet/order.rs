//! An order, as parameters and as fields.

use countdown_explorer::difficulty::{Difficulty, Order, Pool, TileCounts};
use countdown_explorer::game::{LARGE_TILES, Targets};
use yew::prelude::*;

use crate::address::{Address, Problem};
use crate::widgets::{Choice, Form, house_rules};

const USUAL_COUNT: u64 = super::paper::ROUNDS_TO_A_PAGE as u64;
/// A hundred pages. The command line deals more.
const MOST_ROUNDS: u64 = 1_000;

impl Address {
    pub fn order(&self) -> Result<Order, Problem> {
        let tiles: TileCounts = self.get("tiles")?.unwrap_or_default();
        let (only, from, to) = (self.get("target")?, self.get("from")?, self.get("to")?);
        if only.is_some() && (from.is_some() || to.is_some()) {
            return Err(Problem::with("target", "give one target or a range of them, not both"));
        }
        Ok(Order {
            count: self.number("count", 1..=MOST_ROUNDS)?.unwrap_or(USUAL_COUNT) as usize,
            tiles,
            pool: Pool::new(self.get("large")?, self.get("pool")?)?,
            targets: tiles.targets(from.or(only), to.or(only))?,
            rules: self.rules()?,
            solvable: self.is_on("solvable")?,
            difficulty: self.get("difficulty")?,
        })
    }
}

pub fn fields(form: &Form) -> Html {
    let difficulties = Choice::or_usual("any", Difficulty::ALL);
    let large = Choice::or_usual("usual", 0..=LARGE_TILES.len());
    let tiles: TileCounts = form.address.get("tiles").ok().flatten().unwrap_or_default();
    let usual = tiles.targets(None, None).unwrap_or(Targets::USUAL).range();
    html! {
        <div class="fields">
            {form.text("count", "Rounds", &USUAL_COUNT.to_string())}
            {form.choice("difficulty", "Difficulty", &difficulties)}
            {form.switch("solvable", "Only rounds that can be solved")}
            {form.switch("answers", "Answers, on their own page")}
            {form.text("tiles", "Tiles in a round", "6, or 3-4")}
            {form.choice("large", "Large tiles", &large)}
            {form.text("from", "Targets from", &usual.start().to_string())}
            {form.text("to", "Targets up to", &usual.end().to_string())}
            {form.text("pool", "Or any tiles from", "1-20")}
            {form.text("target", "Or one target", "24")}
            <h3 class="wide">{"House rules"}</h3>
            {house_rules(form)}
            {form.text("seed", "Seed", "random")}
        </div>
    }
}
