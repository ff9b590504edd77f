//! The colour argument: where every move changes colour, a tour takes the two colours in turn.

use super::reach;
use crate::search::{Cause, Meter, Reason};
use crate::tour::compact::{Compact, Id};
use crate::tour::ends::Ends;
use crate::tour::halt::Halt;

/// Two colours for the nodes, such that every move changes colour.
pub(in crate::tour) struct Colours {
    is_rare: Vec<bool>,
    more: u64,
    fewer: u64,
}

impl Colours {
    /// Colours the graph outward from `origin`, unless it has an odd cycle. A node that gets no
    /// colour is cut off, which is a proof of its own.
    pub fn of_connected(
        graph: &Compact,
        origin: Id,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Halt> {
        let mut colours = vec![None; graph.len()];
        colours[origin as usize] = Some(false);
        // Nodes take their turns in the order of memory. One that is reached too late for its turn
        // waits on the stack.
        let (mut stack, mut alternates) = (Vec::new(), true);
        for turn in graph.nodes() {
            stack.extend(colours[turn as usize].map(|colour| (turn, colour)));
            while let Some((node, colour)) = stack.pop() {
                meter.work(graph.successors(node).len() as u64)?;
                graph.neighbours(node).for_each(|next| match colours[next as usize] {
                    Some(other) => alternates &= other != colour,
                    None => {
                        colours[next as usize] = Some(!colour);
                        if next < turn {
                            stack.push((next, !colour));
                        }
                    }
                });
            }
        }
        if colours.contains(&None) {
            let missed = graph.nodes().filter(|&node| colours[node as usize].is_none());
            return Err(reach::cut_off(graph, origin, missed.collect()).into());
        }
        let odd = colours.iter().filter(|&&colour| colour == Some(true)).count() as u64;
        let even = graph.len() as u64 - odd;
        Ok(alternates.then(|| Self {
            is_rare: colours.iter().map(|&colour| colour == Some(odd <= even)).collect(),
            more: odd.max(even),
            fewer: odd.min(even),
        }))
    }

    /// Whether `node` has the rarer colour. Of two even colours, one counts as the rarer.
    pub fn is_rare(&self, node: Id) -> bool {
        self.is_rare[node as usize]
    }

    pub fn are_even(&self) -> bool {
        self.more == self.fewer
    }

    /// Like [`check`](Self::check), but in constant time, because it marks no cells.
    pub fn clash(&self, ends: Ends<Id>) -> Option<Reason<Id>> {
        colour_clash(self.more, self.fewer, &ends, |&end| self.is_rare(end))
    }

    pub fn check(&self, ends: Ends<Id>) -> Result<(), Reason<Id>> {
        let Some(reason) = self.clash(ends) else { return Ok(()) };
        let rare = (0..self.is_rare.len() as Id).filter(|&node| self.is_rare(node));
        Err(Reason { cells: rare.collect(), ..reason })
    }
}

/// What is wrong with these ends, among `more` cells of one colour and `fewer` of the other.
pub(crate) fn colour_clash<N: Clone>(
    more: u64,
    fewer: u64,
    ends: &Ends<N>,
    is_rare: impl Fn(&N) -> bool,
) -> Option<Reason<N>> {
    let (cause, at_fault) = match (more - fewer, &ends.from, &ends.to) {
        (0, Some(from), Some(to)) if is_rare(from) == is_rare(to) => {
            (Cause::ColourOfBothEnds { each: more }, vec![from.clone(), to.clone()])
        }
        (0, ..) => return None,
        (excess, ..) if excess > 1 || ends.closed => (Cause::ColourCount { more, fewer }, vec![]),
        (_, Some(from), _) if is_rare(from) => {
            (Cause::ColourOfStart { more, fewer }, vec![from.clone()])
        }
        (_, _, Some(to)) if is_rare(to) => (Cause::ColourOfEnd { more, fewer }, vec![to.clone()]),
        _ => return None,
    };
    Some(Reason { others: at_fault, ..cause.into() })
}
