//! The difficulty spectrum: every target, from easy on the left to impossible on the right.

use std::fmt::Write;

use countdown_explorer::difficulty::{Difficulty, RatedSpectrum};
use countdown_explorer::game::Target;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The drawing's height in its own units, which are whole since those are quicker to write.
const HEIGHT: u32 = 1_000;
/// The height of an impossible target's bar, as a share of the whole, so that it can be seen.
const LEAST_HEIGHT: f64 = 0.04;

pub fn spectrum(rated: &RatedSpectrum, chosen: Option<Target>, choose: Callback<Target>) -> Html {
    let ranked = rated.ranked();
    let (count, rank) = (ranked.len(), ranked.iter().position(|&target| Some(target) == chosen));
    let bands = Difficulty::ALL.map(|difficulty| band(rated, &ranked, difficulty));
    let view_box = format!("0 0 {count} {HEIGHT}");
    let marker =
        rank.map(|rank| format!("left: {:.2}%", 100.0 * (rank as f64 + 0.5) / count as f64));
    let oninput = move |event: InputEvent| {
        let rank = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        choose.emit(ranked[rank as usize]);
    };
    html! {
        <div class="spectrum">
            <div class="skyline">
                <svg viewBox={view_box} preserveAspectRatio="none" aria-hidden="true">
                    {for bands}
                </svg>
                if let Some(style) = marker { <div class="marker" {style} /> }
                <input
                    type="range"
                    max={(count - 1).to_string()}
                    value={rank.unwrap_or(0).to_string()}
                    aria-label="Target, from easy to impossible"
                    aria-valuetext={chosen.map(|target| target.to_string())}
                    {oninput}
                />
            </div>
            <ul class="legend">
                for difficulty in Difficulty::ALL {
                    <li class={difficulty.name()}>
                        {format!("{} {difficulty}", rated.count(difficulty))}
                    </li>
                }
            </ul>
        </div>
    }
}

/// The bars of one difficulty, which stand together, as one shape.
fn band(rated: &RatedSpectrum, ranked: &[Target], difficulty: Difficulty) -> Html {
    let mut outline = String::new();
    for (rank, &target) in ranked.iter().enumerate() {
        if rated.difficulty(target) != Some(difficulty) {
            continue;
        }
        if outline.is_empty() {
            write!(outline, "M{rank} {HEIGHT}").ok();
        }
        let height = rated.rating(target).map_or(0.0, |rating| rating.get()).max(LEAST_HEIGHT);
        write!(outline, "V{}h1", HEIGHT - (height * f64::from(HEIGHT)) as u32).ok();
    }
    html! {
        if !outline.is_empty() {
            <path class={difficulty.name()} d={format!("{outline}V{HEIGHT}z")} />
        }
    }
}
