//! Holding a working to the house rules.

use super::{Breach, UnusedTile};
use crate::game::{Op, Rules, Tiles, Working};

/// Signs are judged as they are written, since regrouping a working can change them.
pub(super) fn allowed(op: Op, rules: &Rules) -> Result<(), Breach> {
    if rules.allows(op) { Ok(()) } else { Err(Breach::Banned(op)) }
}

/// The checks that only a finished working can fail. It comes back in an order that keeps the rules.
pub(super) fn obeying(working: Working, tiles: &Tiles, rules: &Rules) -> Result<Working, Breach> {
    if working.value().whole().is_none() {
        return Err(Breach::BadResult(working.value()));
    }
    if let Some(most) = rules.at_most.filter(|&most| working.size() > most) {
        return Err(Breach::TooManyTiles { used: working.size(), most });
    }
    let demanded = rules.demanded(tiles);
    let unused = if demanded.is_empty() { Vec::new() } else { working.tiles().lacks(demanded) };
    if !unused.is_empty() {
        let has_twin = |tile| tiles.iter().filter(|&&it| it == tile).count() > 1;
        let unused = unused.into_iter().map(|tile| UnusedTile { tile, has_twin: has_twin(tile) });
        return Err(Breach::Unused(unused.collect()));
    }
    if rules.without.is_empty() {
        return Ok(working);
    }
    working.keeping(rules).ok_or_else(|| {
        let only = |op| Rules { without: vec![op], ..rules.clone() };
        let needed = rules.without.iter().find(|&&op| working.keeping(&only(op)).is_none());
        Breach::NeedsBanned(*needed.unwrap_or(&rules.without[0]))
    })
}
