//! The tours in move order, one at a time.
//!
//! Move order knows nothing of good moves, so the walk often spoils the board long before it runs
//! into the fact. When it has gone a while without a tour, the tour finder is asked which was the
//! first fatal choice, and the walk jumps back to that.

use std::fmt;
use std::iter::FusedIterator;

use itertools::Itertools;

use super::plain::{Plain, tiny_tours};
use super::refute;
use super::walk::{Rule, Walk};
use crate::search::{Meter, Route, Stop};
use crate::tour::compact::{Compact, Id};
use crate::tour::ends::Ends;
use crate::tour::ground::Numbered;

/// The tours that [`Tours::list`](crate::tour::Tours::list) finds, as they are asked for.
///
/// If the budget ends first, the last item is an `Err` that says what ran out. The budget's clock
/// keeps running between items.
#[must_use = "nothing is searched until the list is read"]
pub struct TourList<N> {
    /// `None` once the last item is out.
    lister: Option<Result<Lister, Stop>>,
    nodes: Vec<N>,
}

impl<N: Clone + PartialEq> TourList<N> {
    pub(super) fn new(numbered: Result<Numbered<N>, Stop>, ends: &Ends<N>, meter: Meter) -> Self {
        match numbered {
            Ok(numbered) => {
                let (ends, Numbered { graph, nodes }) = (numbered.ids(ends), numbered);
                let lister = Lister { graph, ends, starts: None, present: None, meter };
                Self { lister: Some(Ok(lister)), nodes }
            }
            Err(stop) => Self { lister: Some(Err(stop)), nodes: Vec::new() },
        }
    }
}

impl<N: Clone> Iterator for TourList<N> {
    type Item = Result<Route<N>, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.lister.as_mut()?.as_mut().map_err(|stop| *stop).and_then(Lister::next);
        if !matches!(item, Ok(Some(_))) {
            self.lister = None;
        }
        let named = |ids: Vec<Id>| ids.iter().map(|&id| self.nodes[id as usize].clone()).collect();
        item.map(|tour| tour.map(named)).transpose()
    }
}

impl<N: Clone> FusedIterator for TourList<N> {}

impl<N> fmt::Debug for TourList<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TourList").finish_non_exhaustive()
    }
}

struct Lister {
    graph: Compact,
    ends: Ends<Id>,
    /// The starts not yet begun, once they are known.
    starts: Option<std::vec::IntoIter<Id>>,
    /// The question from the present start, and the walk on it.
    present: Option<(Plain, Walk)>,
    meter: Meter,
}

impl Lister {
    fn next(&mut self) -> Result<Option<Vec<Id>>, Stop> {
        loop {
            if let Some(tour) = self.next_from_present_start()? {
                return Ok(Some(tour));
            }
            self.present = None;
            let starts = match &mut self.starts {
                Some(starts) => starts,
                None => {
                    self.starts.insert(starts(&self.graph, self.ends, &mut self.meter)?.into_iter())
                }
            };
            let Some(start) = starts.next() else { return Ok(None) };
            let ends = Ends { from: Some(start), ..self.ends };
            if self.graph.len() < 3 {
                if let Some(tour) = tiny_tours(&self.graph, ends).pop() {
                    return Ok(Some(tour));
                }
            } else if let Some(plain) = Plain::new(&self.graph, ends, &mut self.meter)? {
                let walk = Walk::new(&plain.graph, Rule::OnwardFrom(plain.origin));
                self.present = Some((plain, walk));
            }
        }
    }

    fn next_from_present_start(&mut self) -> Result<Option<Vec<Id>>, Stop> {
        let Self { graph, ends, present: Some((plain, walk)), meter, .. } = self else {
            return Ok(None);
        };
        let mut patience = refute::brief(graph);
        loop {
            match walk.advance(meter.stats.expanded.saturating_add(patience), meter) {
                Ok(true) => {
                    return Ok(Some(
                        plain.cells(walk.path(plain.origin)).take(graph.len()).collect(),
                    ));
                }
                Ok(false) => return Ok(None),
                Err(Stop::Stuck) => {
                    match first_fatal_choice(graph, *ends, plain, walk, patience, meter)? {
                        Some(depth) => walk.give_up(depth),
                        None => patience = patience.saturating_mul(2),
                    }
                }
                Err(stop) => return Err(stop),
            }
        }
    }
}

/// The cells that may begin a tour, in order.
fn starts(graph: &Compact, ends: Ends<Id>, meter: &mut Meter) -> Result<Vec<Id>, Stop> {
    if graph.len() < 3 {
        return Ok(tiny_tours(graph, ends).iter().map(|tour| tour[0]).collect());
    }
    if refute::has_no_tour(graph, ends, refute::brief(graph), meter)? {
        return Ok(Vec::new());
    }
    // Trying a start takes a look at the whole graph, so those that must be ends rule out the rest.
    let source = graph.nodes().find(|&node| graph.predecessors(node).is_empty());
    let is_end = |&node: &Id| Some(node) == ends.to || graph.neighbours(node).all_equal();
    let mut starts = match ends.from.or(ends.closed.then_some(0)).or(source) {
        Some(start) => vec![start],
        None if graph.nodes().filter(is_end).count() >= 2 => graph.nodes().filter(is_end).collect(),
        None => graph.nodes().collect(),
    };
    starts.retain(|&start| Some(start) != ends.to);
    Ok(starts)
}

/// The depth of the earliest choice after which the finder proves, within `steps` for each try,
/// that no tour is left.
fn first_fatal_choice(
    graph: &Compact,
    ends: Ends<Id>,
    plain: &Plain,
    walk: &Walk,
    steps: u64,
    meter: &mut Meter,
) -> Result<Option<usize>, Stop> {
    let (path, chosen) = (walk.path(plain.origin).collect_vec(), walk.chosen().collect_vec());
    let (mut sound, mut fatal) = (0, chosen.len());
    while sound < fatal {
        let depth = sound.midpoint(fatal);
        let so_far = path.iter().copied().take_while_inclusive(|&vertex| vertex != chosen[depth]);
        match refute::leads_nowhere(graph, ends, &plain.cells(so_far).collect_vec(), steps, meter)?
        {
            true => fatal = depth,
            false => sound = depth + 1,
        }
    }
    Ok((fatal < chosen.len()).then_some(fatal))
}
