//! The complete search: ask a SAT solver for a cover, and forbid its cycles until none is left.
//!
//! There is a variable for each edge. The clauses say at first only that each node has two. When
//! the cycles of a cover cannot be merged, each earns a clause that some edge must leave its nodes.
//! The solver learns from every conflict, which is what refutes the hard boards.

use std::cell::Cell;

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::circuit::Circuit;
use super::clauses;
use super::cover::Cover;
use super::merge::merge;
use super::variables::Variables;
use super::witness::{OnDuty, Witness};
use crate::search::{Cause, Meter, Reason, Stop};
use crate::tour::compact::Id;
use crate::tour::halt::Halt;
use crate::tour::proofs::parts::Parts;
use crate::tour::run::Run;

const BYTES_PER_CLAUSE: u64 = 100;

/// The solver may keep this many at least. Its own limit starts low again with each new cover.
const LEARNT_CLAUSES: i32 = 5000;

/// What one decision of the solver costs, in steps.
const STEPS_PER_DECISION: u64 = 16;

pub(super) struct Sat<'a> {
    solver: Solver<Leash>,
    variables: Variables<'a>,
    witness: Witness,
}

/// Counts the solver's decisions and the literals that it holds, and stops it when told.
struct Leash {
    decisions_left: Cell<u64>,
    bytes: u64,
    /// Knows the clock, the monitor and the memory cap.
    meter: Meter,
}

impl Leash {
    fn check(&self) -> Result<(), Stop> {
        self.meter.fits(self.bytes).and_then(|()| self.meter.interruption())
    }
}

impl Callbacks for Leash {
    fn on_new_clause(&mut self, clause: &[Lit], _: batsat::ClauseKind) {
        self.bytes += BYTES_PER_CLAUSE + 8 * clause.len() as u64;
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.bytes = self.bytes.saturating_sub(BYTES_PER_CLAUSE + 8 * clause.len() as u64);
    }

    fn stop(&self) -> bool {
        let left = self.decisions_left.get().saturating_sub(1);
        self.decisions_left.set(left);
        left == 0 || (left.is_multiple_of(16) && self.check().is_err())
    }
}

impl<'a> Sat<'a> {
    /// Where the circuit has two sides, `cover` must be complete.
    pub fn new(circuit: &'a Circuit, cover: &Cover, meter: &mut Meter) -> Result<Self, Stop> {
        let count = |node| clauses::count(circuit.free_edges(node), circuit.edges.of(node).len());
        let bytes = Circuit::bytes_for(circuit.graph)
            + 2 * BYTES_PER_CLAUSE * circuit.nodes().map(count).sum::<u64>();
        meter.fits(bytes)?;
        let leash = Leash { decisions_left: 0.into(), bytes, meter: Meter::new(&meter.share()) };
        let options = SolverOpts { min_learnts_lim: LEARNT_CLAUSES, ..SolverOpts::default() };
        let mut solver = Solver::new(options, leash);
        let variables = Variables::new(circuit, meter)?;
        for _ in &variables.edges {
            meter.work(1)?;
            solver.new_var_default();
        }
        for node in circuit.nodes() {
            let lits: Vec<_> = variables.at(node).map(|(_, lit)| lit).collect();
            clauses::exactly(&mut solver, circuit.free_edges(node), &lits, meter)?;
        }
        Ok(Self { solver, witness: Witness::new(&variables, cover), variables })
    }

    /// Searches on for about `patience` steps, and returns the tour if it finds one.
    pub fn run(&mut self, patience: u64, run: &mut Run<'_, Id>) -> Result<Option<Cover>, Halt> {
        let (circuit, run) = (self.variables.circuit, &mut run.unwatched());
        let until = run.meter.stats.expanded.saturating_add(patience);
        while let Some(left @ 1..) = until.checked_sub(run.meter.stats.expanded) {
            let Some(mut cover) = self.next_cover(left, run)? else { continue };
            let cycles = cover.cycles(run.meter)?;
            if merge(circuit, &mut cover, &cycles, run)? == 1 {
                return Ok(Some(cover));
            }
            self.forbid(&cycles);
            let merged = cover.cycles(run.meter)?;
            if merged.count() < cycles.count() {
                self.forbid(&merged);
            }
        }
        Ok(None)
    }

    fn next_cover(&mut self, steps: u64, run: &mut Run<'_, Id>) -> Result<Option<Cover>, Halt> {
        let Self { solver, variables, witness } = self;
        let allowed = 2 + steps.min(run.meter.steps_left()) / STEPS_PER_DECISION;
        solver.cb().decisions_left.set(allowed);
        let mut on_duty = OnDuty { witness, variables, run, stop: None };
        let result = solver.solve_limited_th(&mut on_duty, &[]);
        if result == lbool::FALSE {
            return Err(Reason::from(Cause::Exhausted).into());
        }
        on_duty.stop.map_or_else(|| solver.cb().check(), Err)?;
        let decisions = allowed - solver.cb().decisions_left.get();
        run.meter.steps((STEPS_PER_DECISION * decisions).min(run.meter.steps_left().max(1)))?;
        if result != lbool::TRUE {
            return Ok(None);
        }
        let mut cover = Cover::new(variables.circuit);
        for (number, &(a, b)) in (0..).zip(&variables.edges) {
            if solver.value_lit(Variables::used(number)) == lbool::TRUE {
                cover.link(variables.circuit, a, b, &mut run.observer);
            }
        }
        Ok(Some(cover))
    }

    /// Demands an edge out of each of the cycles.
    fn forbid(&mut self, cycles: &Parts) {
        let circuit = self.variables.circuit;
        // With one-way moves, the tour must both enter and leave, which is a clause each.
        let ways = if circuit.graph.is_reversible() { 1 } else { 2 };
        let mut exits = vec![Vec::new(); ways * cycles.count()];
        for a in circuit.nodes() {
            let leaving = self.variables.at(a).filter(|&(b, _)| cycles.of(a) != cycles.of(b));
            let way = a as usize % ways;
            exits[ways * cycles.of(a) as usize + way].extend(leaving.map(|(_, lit)| lit));
        }
        // Two cycles have the same exits.
        if cycles.count() == 2 {
            exits.truncate(ways);
        }
        for clause in exits {
            self.solver.cb_mut().on_new_clause(&clause, batsat::ClauseKind::Axiom);
            clauses::add(&mut self.solver, clause);
        }
    }
}
