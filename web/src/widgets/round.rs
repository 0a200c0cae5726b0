//! A round on its board.

use countdown_explorer::game::Round;
use yew::prelude::*;

pub fn round_card(round: Round) -> Html {
    let tiles: Vec<_> = round.tiles.iter().map(u64::to_string).collect();
    slots(&tiles, &round.target.to_string())
}

/// Tiles and a target, any of which may still be blank.
pub fn slots(tiles: &[String], target: &str) -> Html {
    let tile = |tile: &String| {
        html! {
            <span class={classes!("tile", tile.is_empty().then_some("blank"))} style={fit(tile)}>
                {tile}
            </span>
        }
    };
    let spoken = format!("Tiles {}. Target {target}.", tiles.join(", "));
    html! {
        <div class="round" role="img" aria-label={spoken}>
            {for tiles.iter().map(tile)}
            <span class="target" style={fit(target)}>{target}</span>
        </div>
    }
}

/// Tells the style sheet how many digits must fit.
pub fn fit(number: &str) -> String {
    format!("--digits: {}", number.len().max(3))
}
