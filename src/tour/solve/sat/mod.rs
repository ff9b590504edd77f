//! The complete search for wide graphs, by a SAT solver with clause learning.
//!
//! There is a variable for each edge, and the clauses say that each node has two. That the edges
//! make a single cycle is too much to write as clauses, so a propagator sees to it during the search.

mod budget;
pub(crate) mod clauses;
mod exits;
mod subtours;
mod theory;
mod variables;

use std::collections::BTreeMap;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, lbool};

use self::budget::BYTES_PER_CLAUSE;
pub(crate) use self::budget::SatBudget;
use self::theory::TourTheory;
use self::variables::Variables;
use super::cover::CycleCover;
use super::decomposition::Protrusion;
use super::tuning::STEPS_PER_DECISION;
use crate::search::{Meter, Stop};
use crate::tour::reduce::CycleProblem;
use crate::tour::run::Halt;

pub(super) struct Sat<'a> {
    solver: Solver<SatBudget>,
    theory: TourTheory<'a>,
    /// What a decision and its propagations cost in the last turn.
    steps_per_decision: u64,
}

impl<'a> Sat<'a> {
    pub fn new(problem: &'a CycleProblem, meter: &mut Meter) -> Result<Self, Stop> {
        let count = |node| clauses::count(problem.free_edges(node), problem.edges.of(node).len());
        let bytes = CycleProblem::bytes_for(problem.graph)
            + 2 * BYTES_PER_CLAUSE * problem.nodes().map(count).sum::<u64>();
        meter.fits(bytes)?;
        let mut solver = SatBudget::solver(bytes, meter);
        let variables = Variables::new(problem, meter)?;
        for _ in &variables.edges {
            meter.work(1)?;
            solver.new_var_default();
        }
        for node in problem.nodes() {
            let lits: Vec<_> = variables.at(node).map(|(_, lit)| lit).collect();
            clauses::exactly(&mut solver, problem.free_edges(node), &lits, meter)?;
        }
        let theory = TourTheory::new(variables);
        Ok(Self { solver, theory, steps_per_decision: STEPS_PER_DECISION })
    }

    /// Demands all the edges of one way through a protrusion. A new variable selects each way.
    pub fn demand_one_of(&mut self, ways: &Protrusion, meter: &mut Meter) -> Result<(), Stop> {
        let (mut selectors, mut selectors_of) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for way in ways {
            meter.work(way.len() as u64)?;
            let selector = Lit::new(self.solver.new_var_default(), true);
            selectors.push(selector);
            for &(a, b) in way {
                let edge = self.theory.variables.between(a, b);
                self.add([!selector, edge]);
                selectors_of.entry(edge).or_default().push(selector);
            }
        }
        for (edge, selectors) in selectors_of {
            self.add(selectors.into_iter().chain([!edge]));
        }
        self.add(selectors);
        Ok(())
    }

    fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        let clause: Vec<_> = clause.into_iter().collect();
        self.solver.cb_mut().on_new_clause(&clause, ClauseKind::Axiom);
        clauses::add(&mut self.solver, clause);
    }

    /// Searches on for about `steps`, and returns the tour if it finds one.
    pub fn resume(&mut self, steps: u64, meter: &mut Meter) -> Result<Option<CycleCover>, Halt> {
        let Self { solver, theory, steps_per_decision } = self;
        let allowed = 2 + steps.min(meter.steps_left()) / *steps_per_decision;
        solver.cb().decisions_left.set(allowed);
        let propagated = solver.num_propagations();
        let result = solver.solve_limited_th(theory, &[]);
        if let Some(stop) = solver.cb().stop.get() {
            return Err(stop.into());
        }
        let decisions = (allowed - solver.cb().decisions_left.get()).max(1);
        let cost = (STEPS_PER_DECISION * decisions).max(solver.num_propagations() - propagated);
        *steps_per_decision = cost / decisions;
        meter.steps(cost.min(meter.steps_left().max(1)))?;
        if result == lbool::FALSE {
            return Err(Halt::exhausted());
        }
        let Variables { problem, edges, .. } = &theory.variables;
        let is_used =
            |&(number, _): &(u32, _)| solver.value_lit(Variables::used(number)) == lbool::TRUE;
        let used = (0..).zip(edges).filter(is_used).map(|(_, &edge)| edge);
        Ok((result == lbool::TRUE).then(|| CycleCover::of(problem, used)))
    }
}
