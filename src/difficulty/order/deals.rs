//! An order being dealt.

use std::collections::VecDeque;
use std::fmt;

use super::cost::{Method, PATIENCE};
use super::drawing::Drawing;
use super::picking::{Picking, last_draw};
use super::stocktake::Stocktake;
use super::{Dealt, Order, OrderError, Stage, Task};
use crate::game::{Dealer, Seed};

/// The rounds of an order, as they are dealt.
///
/// As an iterator it gives a round at a time, however long that takes. A caller that must stay
/// awake can [`advance`](Self::advance) it a stint at a time instead. Either way, rounds are held
/// back until it is clear that the order can be met, so a refusal comes before any of them.
pub struct Deals {
    order: Order,
    drawing: Drawing,
    phase: Phase,
    /// How many rounds have been found, and those of them that the caller has not had.
    found: usize,
    held: VecDeque<Dealt>,
    can_be_met: bool,
}

enum Phase {
    Drawing,
    TakingStock(Stocktake),
    Picking(Picking),
    Refused,
}

impl Order {
    /// Starts dealing. It returns at once, and the work is done as rounds are asked for.
    ///
    /// # Errors
    ///
    /// If the parts of the order clash, or it plainly cannot be met.
    pub fn deal(&self, seed: Seed) -> Result<Deals, OrderError> {
        self.check()?;
        Ok(Deals {
            order: self.clone(),
            drawing: Drawing::new(Dealer::new(seed)),
            phase: Phase::Drawing,
            found: 0,
            held: VecDeque::new(),
            can_be_met: self.takes_any_round(),
        })
    }
}

impl Deals {
    /// Works for a fraction of a second, and gives the next rounds, of which there may be none.
    ///
    /// # Errors
    ///
    /// If the order has proved too large, or its rounds too rare. It is then done.
    pub fn advance(&mut self) -> Result<Vec<Dealt>, OrderError> {
        self.work()?;
        Ok(if self.can_be_met { self.held.drain(..).collect() } else { Vec::new() })
    }

    /// Whether there is nothing more to give.
    pub fn is_done(&self) -> bool {
        self.is_over() && self.held.is_empty()
    }

    /// How far it has got.
    pub fn progress(&self) -> Stage {
        match &self.phase {
            Phase::TakingStock(stocktake) => stocktake.progress(),
            Phase::Picking(picking) if let Some(stage) = picking.progress() => stage,
            _ => Stage { task: Task::Dealing, done: self.found, total: self.order.count },
        }
    }

    fn is_over(&self) -> bool {
        self.found == self.order.count || matches!(self.phase, Phase::Refused)
    }

    fn work(&mut self) -> Result<(), OrderError> {
        if self.is_over() {
            return Ok(());
        }
        let new = self.do_a_stint().inspect_err(|_| {
            self.phase = Phase::Refused;
            self.held.clear();
        })?;
        self.found += new.len();
        self.held.extend(new);
        self.can_be_met |=
            self.found == self.order.count || self.drawing.promises(self.order.count);
        Ok(())
    }

    fn do_a_stint(&mut self) -> Result<Vec<Dealt>, OrderError> {
        let order = &self.order;
        match &mut self.phase {
            Phase::Drawing => {
                if let Some(method) = self.stocktake_that_is_due() {
                    self.phase = Phase::TakingStock(Stocktake::new(order, method));
                } else if self.drawing.is_dry() {
                    return Err(OrderError::TooRare {
                        drawn: self.drawing.draws,
                        found: self.found,
                    });
                } else {
                    let last =
                        if Stocktake::is_possible(order) { last_draw(order) } else { u64::MAX };
                    return self.drawing.draw(order, last - self.drawing.draws);
                }
            }
            Phase::TakingStock(stocktake) => {
                if let Some(stock) = stocktake.advance(order)? {
                    self.phase = Phase::Picking(Picking::new(order, stock, &self.drawing));
                    self.can_be_met = true;
                }
            }
            Phase::Picking(picking) => return picking.advance(order, order.count - self.found),
            Phase::Refused => {}
        }
        Ok(Vec::new())
    }

    /// How to take stock, if that has become better than drawing on.
    fn stocktake_that_is_due(&self) -> Option<Method> {
        let Self { order, drawing, .. } = self;
        if !Stocktake::is_possible(order) {
            return None;
        }
        let wanted = order.count - self.found;
        let (method, cost) = order.cheapest_stocktake(wanted);
        let outlay = order.cost_of_stocktake(method);
        // A short trial says what drawing on would cost. Near the end of the stock it says too
        // little, so drawing is never let cost much more than the stocktake would have.
        let is_cheaper = drawing.spent > outlay / 64.0 && drawing.cost_of(wanted) > cost;
        let is_overdue = drawing.spent - self.found as f64 * order.cost_of_rating() > outlay;
        // With nothing found, a long stocktake would most likely only be a slow refusal.
        let is_worthwhile = self.found > 0 || outlay <= PATIENCE;
        let must_shuffle = drawing.draws == last_draw(order);
        (must_shuffle || is_worthwhile && (is_cheaper || is_overdue)).then_some(method)
    }
}

impl fmt::Debug for Deals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Deals");
        fields
            .field("order", &self.order)
            .field("progress", &self.progress())
            .finish_non_exhaustive()
    }
}

impl Iterator for Deals {
    type Item = Result<Dealt, OrderError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.is_over() && (self.held.is_empty() || !self.can_be_met) {
            if let Err(error) = self.work() {
                return Some(Err(error));
            }
        }
        self.held.pop_front().map(Ok)
    }
}
