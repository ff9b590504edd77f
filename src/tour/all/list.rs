//! The tours in move order, one at a time.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::Range;

use super::circuit::Circuit;
use super::links::Links;
use super::walk::{Walk, arcs_from};
use crate::search::{Meter, Route, Stop};
use crate::tour::compact::Id;
use crate::tour::ends::Ends;
use crate::tour::ground::Numbered;

/// The tours that [`Tours::list`](crate::tour::Tours::list) finds, as they are asked for.
///
/// If the budget ends first, the last item is an `Err` that says what ran out. The budget's clock
/// keeps running between items.
#[must_use = "nothing is searched until the list is read"]
pub struct TourList<N> {
    /// `None` once the last item is out.
    lister: Option<Result<Lister<N>, Stop>>,
}

impl<N: Clone + PartialEq> TourList<N> {
    pub(super) fn new(numbered: Result<Numbered<N>, Stop>, ends: &Ends<N>, meter: Meter) -> Self {
        let lister = numbered.map(|numbered| {
            let ends = numbered.ids(ends);
            let starts = match ends.from {
                Some(from) => from..from + 1,
                None if ends.closed => 0..1,
                None => numbered.graph.nodes(),
            };
            Lister { numbered, ends, starts, walk: None, meter }
        });
        Self { lister: Some(lister) }
    }
}

impl<N: Clone + PartialEq> Iterator for TourList<N> {
    type Item = Result<Route<N>, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = match self.lister.as_mut()? {
            Ok(lister) => lister.next().transpose(),
            Err(stop) => Some(Err(*stop)),
        };
        if !matches!(item, Some(Ok(_))) {
            self.lister = None;
        }
        item
    }
}

impl<N: Clone + PartialEq> FusedIterator for TourList<N> {}

impl<N> fmt::Debug for TourList<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TourList").finish_non_exhaustive()
    }
}

struct Lister<N> {
    numbered: Numbered<N>,
    ends: Ends<Id>,
    /// The starts not yet begun.
    starts: Range<Id>,
    /// The walk from the present start, and its origin.
    walk: Option<(Walk, Id)>,
    meter: Meter,
}

impl<N: Clone + PartialEq> Lister<N> {
    fn next(&mut self) -> Result<Option<Route<N>>, Stop> {
        let (graph, ends) = (&self.numbered.graph, self.ends);
        loop {
            if let Some((walk, origin)) = &mut self.walk {
                let choose = |links: &mut Links| {
                    let (work, arc) = (0..).zip(arcs_from(links, *origin)).last().expect("open");
                    links.unpaid.1 += work;
                    arc
                };
                if walk.advance(choose, &mut self.meter)? {
                    let links = walk.links();
                    let vertices = arcs_from(links, *origin).map(|arc| links.arc(arc).to);
                    let nodes = [*origin]
                        .into_iter()
                        .chain(vertices)
                        .filter(|&v| graph.nodes().contains(&v));
                    return Ok(Some(
                        nodes.take(graph.len()).map(|id| self.numbered.node(id)).collect(),
                    ));
                }
                self.walk = None;
            }
            let Some(start) = self.starts.next() else { return Ok(None) };
            if graph.len() == 1 && !ends.closed {
                return Ok(Some(vec![self.numbered.node(start)].into()));
            }
            if ends.to != Some(start) && (graph.len() >= 3 || !ends.closed) {
                let circuit =
                    Circuit::new(graph, Ends { from: Some(start), ..ends }, &mut self.meter)?;
                self.walk = Some((Walk::new(&circuit.graph), circuit.origin));
            }
        }
    }
}
