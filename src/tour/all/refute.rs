//! Asks the tour finder, briefly, whether there is any tour to count or list.

use crate::search::{DEFAULT_SEED, Meter, Observer, Outcome, Random, Stop};
use crate::tour::auto;
use crate::tour::compact::{Compact, Id, Lists, NONE};
use crate::tour::ends::Ends;
use crate::tour::run::Run;

/// Enough steps for the finder's polynomial stages, and a short search after them.
pub(super) fn brief(graph: &Compact) -> u64 {
    2000 + 50 * graph.len() as u64
}

/// Whether the finder proves within `steps` that there is no tour.
pub(super) fn has_no_tour(
    graph: &Compact,
    ends: Ends<Id>,
    steps: u64,
    meter: &mut Meter,
) -> Result<bool, Stop> {
    let (random, observer) = (Random::new(DEFAULT_SEED), Observer::default());
    let decide =
        |meter: &mut Meter| auto::decide(graph, ends, &mut Run { meter, random, observer });
    let verdict = meter.aside(steps, decide);
    meter.interruption()?;
    Ok(verdict.outcome() == Outcome::Impossible)
}

/// Whether the finder proves within `steps` that no tour begins with `route`.
pub(super) fn leads_nowhere(
    graph: &Compact,
    ends: Ends<Id>,
    route: &[Id],
    steps: u64,
    meter: &mut Meter,
) -> Result<bool, Stop> {
    // The rest is an open tour from the route's last cell, and to its first if it must close.
    let [first, .., last] = *route else { return Ok(false) };
    let to = if ends.closed { Some(first) } else { ends.to };
    if route.len() + 2 > graph.len() || to == Some(last) {
        return Ok(false);
    }
    let mut ids = vec![0; graph.len()];
    route.iter().filter(|&&cell| cell != last).for_each(|&cell| ids[cell as usize] = NONE);
    let left = graph.nodes().filter(|&cell| ids[cell as usize] != NONE || Some(cell) == to);
    let left: Vec<_> = left.collect();
    (0..).zip(&left).for_each(|(id, &cell)| ids[cell as usize] = id);
    let successors = Lists::build(left.len(), graph.moves(), meter, |id, list| {
        let moves = graph.successors(left[id as usize]).iter().map(|&next| ids[next as usize]);
        list.extend(moves.filter(|&next| next != NONE));
    })?;
    let ends = Ends { from: Some(last), to, closed: false }.map(|&cell| ids[cell as usize]);
    has_no_tour(&Compact::new(successors, meter)?, ends, steps, meter)
}
