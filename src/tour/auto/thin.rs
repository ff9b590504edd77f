//! Decides narrow graphs by counting their tours, which takes linear time however hard they are to
//! search.
//!
//! A count of zero is a proof. Otherwise each edge in turn is dropped for good if some tour remains
//! without it, and what is left at the end is a tour.

use num_bigint::BigUint;

use super::circuit::Circuit;
use super::cover::Cover;
use super::plain::Plain;
use crate::search::{Cause, Meter, Observer, Reason, Stop};
use crate::tour::compact::{Id, Lists};
use crate::tour::halt::Halt;
use crate::tour::sweep::{self, Order};

pub(super) struct Thinner<'a> {
    circuit: &'a Circuit<'a>,
    /// The edges that are left at each node.
    kept: Vec<Vec<Id>>,
    /// The edges not yet tried without, once a count has shown that there is a tour.
    untried: Option<Vec<(Id, Id)>>,
}

impl<'a> Thinner<'a> {
    pub fn new(circuit: &'a Circuit<'a>) -> Self {
        let kept = circuit.nodes().map(|node| circuit.edges.of(node).to_vec()).collect();
        Self { circuit, kept, untried: None }
    }

    /// Goes on for at most `patience` steps, if a sweep looks as cheap as that. Returns the tour if
    /// it gets that far.
    pub fn run(&mut self, patience: u64, meter: &mut Meter) -> Result<Option<Cover>, Halt> {
        let order = Order::find(&self.circuit.graph.two_way(meter)?, patience as f64, meter)?;
        if order.states > patience as f64 {
            return Ok(None);
        }
        meter.begin_stage("sweep");
        match meter.aside(patience, |meter| self.thin(&order.nodes, meter)) {
            // The other stages may do with less.
            Err(Halt::Stopped(Stop::Steps | Stop::Memory)) => {
                meter.begin_stage("search");
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    fn thin(&mut self, order: &[Id], meter: &mut Meter) -> Result<Cover, Halt> {
        if self.untried.is_none() {
            if !self.has_tour(None, order, meter)? {
                return Err(Reason::from(Cause::Exhausted).into());
            }
            self.untried = Some(self.edges().collect());
        }
        while let Some(&(a, b)) = self.untried.as_ref().and_then(|untried| untried.last()) {
            let is_spare =
                |node: Id| self.kept[node as usize].len() > self.circuit.free_edges(node);
            if is_spare(a) && is_spare(b) && self.has_tour(Some((a, b)), order, meter)? {
                self.kept[a as usize].retain(|&other| other != b);
                self.kept[b as usize].retain(|&other| other != a);
            }
            self.untried.as_mut().and_then(Vec::pop);
        }
        let mut cover = Cover::new(self.circuit);
        self.edges().for_each(|(a, b)| cover.link(self.circuit, a, b, &mut Observer::default()));
        Ok(cover)
    }

    fn edges(&self) -> impl Iterator<Item = (Id, Id)> {
        let upward =
            |a: Id| self.kept[a as usize].iter().filter(move |&&b| a < b).map(move |&b| (a, b));
        self.circuit.nodes().flat_map(upward)
    }

    fn has_tour(
        &self,
        without: Option<(Id, Id)>,
        order: &[Id],
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let (circuit, bytes) = (self.circuit, 2 * Plain::bytes_for(self.circuit.graph));
        meter.fits(bytes)?;
        let edges = Lists::build(circuit.len(), circuit.edges.items(), meter, |a, list| {
            list.extend(
                self.kept[a as usize].iter().filter(|&&b| Some((a.min(b), a.max(b))) != without),
            );
        })?;
        let plain = Plain::of(&circuit.with_edges(edges), meter)?;
        let vertices = plain.sweep_order(order);
        Ok(sweep::count(&plain.graph, &vertices, order.len(), bytes, meter)? != BigUint::ZERO)
    }
}
