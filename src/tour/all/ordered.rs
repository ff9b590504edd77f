//! The tours from one start, in move order.
//!
//! Move order knows nothing of good moves, so the walk often spoils the board long before it runs
//! into the fact. When it has gone a while without a tour, the tour finder is asked which was the
//! first fatal choice, and the walk jumps back to that.

use itertools::Itertools;

use super::refute::{brief, leads_nowhere};
use super::walk::{Rule, Walk};
use crate::search::{Meter, Stop};
use crate::tour::auto::plain::Plain;
use crate::tour::compact::{Compact, Id};
use crate::tour::ends::Ends;

pub(super) struct Ordered {
    ends: Ends<Id>,
    plain: Plain,
    walk: Walk,
}

impl Ordered {
    /// Returns `None` if a glance shows that there is no tour. The graph needs three nodes.
    pub fn new(graph: &Compact, ends: Ends<Id>, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        Ok(Plain::new(graph, ends, meter)?.map(|plain| {
            let walk = Walk::new(&plain.graph, Rule::OnwardFrom(plain.origin));
            Self { ends, plain, walk }
        }))
    }

    pub fn next(&mut self, graph: &Compact, meter: &mut Meter) -> Result<Option<Vec<Id>>, Stop> {
        meter.work(graph.len() as u64)?;
        let mut patience = brief(graph);
        let is_found = loop {
            match self.walk.advance(meter.stats.expanded.saturating_add(patience), meter) {
                Err(Stop::Stuck) => match self.first_fatal_choice(graph, patience, meter)? {
                    Some(depth) => self.walk.give_up(depth),
                    None => patience = patience.saturating_mul(2),
                },
                result => break result?,
            }
        };
        // A cell with two vertices may be met again at the very end.
        let cells = || self.plain.cells(self.walk.path(self.plain.origin)).take(graph.len());
        Ok(is_found.then(|| cells().collect()))
    }

    /// The depth of the earliest choice after which the finder proves, within `steps` for each try,
    /// that no tour is left.
    fn first_fatal_choice(
        &self,
        graph: &Compact,
        steps: u64,
        meter: &mut Meter,
    ) -> Result<Option<usize>, Stop> {
        let chosen = self.walk.chosen().collect_vec();
        let (mut sound, mut fatal) = (0, chosen.len());
        while sound < fatal {
            let depth = sound.midpoint(fatal);
            let path = self.walk.path(self.plain.origin);
            let so_far = path.take_while_inclusive(|&vertex| vertex != chosen[depth]);
            let route = self.plain.cells(so_far).collect_vec();
            match leads_nowhere(graph, self.ends, &route, steps, meter)? {
                true => fatal = depth,
                false => sound = depth + 1,
            }
        }
        Ok((fatal < chosen.len()).then_some(fatal))
    }
}
