//! The complete search: ask a SAT solver for a cover, and forbid its cycles until none is left.
//!
//! There is a variable for each edge. The clauses say at first only that each node has two. When
//! the cycles of a cover cannot be merged, each earns a clause that some edge must leave its nodes.
//! The solver learns from every conflict, which makes this the best way known to refute hard boards.

use std::cell::Cell;

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, Var, lbool};

use super::circuit::Circuit;
use super::clauses;
use super::cover::Cover;
use super::merge::merge;
use crate::search::{Cause, Meter, Observer, Reason, Stop};
use crate::tour::compact::{Id, Lists, NONE};
use crate::tour::halt::Halt;
use crate::tour::proofs::parts::Parts;
use crate::tour::run::Run;

const BYTES_PER_CLAUSE: u64 = 100;

/// What one decision of the solver costs, in steps.
const STEPS_PER_DECISION: u64 = 16;

pub(super) struct Sat {
    solver: Solver<Leash>,
    /// The variable of each edge, laid out like the circuit's edges.
    variables: Lists,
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

impl Sat {
    pub fn new(circuit: &Circuit, meter: &mut Meter) -> Result<Self, Stop> {
        let wanted = |node| if circuit.fixed(node) == NONE { 2 } else { 1 };
        let count = |node| clauses::count(wanted(node), circuit.edges.of(node).len());
        let bytes = Circuit::bytes_for(circuit.graph)
            + 2 * BYTES_PER_CLAUSE * circuit.nodes().map(count).sum::<u64>();
        meter.fits(bytes)?;
        let leash = Leash { decisions_left: 0.into(), bytes, meter: Meter::new(&meter.share()) };
        let mut solver = Solver::new(SolverOpts::default(), leash);
        let mut numbers = rustc_hash::FxHashMap::default();
        let variables = Lists::build(circuit.len(), circuit.edges.items(), meter, |a, list| {
            list.extend(circuit.edges.of(a).iter().map(|&b| {
                let fresh = || solver.new_var_default().idx();
                *numbers.entry((a.min(b), a.max(b))).or_insert_with(fresh)
            }));
        })?;
        for node in circuit.nodes() {
            let lits: Vec<_> = variables.of(node).iter().map(|&number| chosen(number)).collect();
            clauses::exactly(&mut solver, wanted(node), &lits, meter)?;
        }
        Ok(Self { solver, variables })
    }

    /// Searches on for about `patience` steps, and returns the tour if it finds one.
    pub fn run(
        &mut self,
        circuit: &Circuit,
        patience: u64,
        run: &mut Run<'_, Id>,
    ) -> Result<Option<Cover>, Halt> {
        // The covers that come and go here are not worth watching.
        let run = &mut Run {
            meter: run.meter,
            random: run.random.clone(),
            observer: Observer::default(),
        };
        let until = run.meter.stats.expanded.saturating_add(patience);
        while let Some(left @ 1..) = until.checked_sub(run.meter.stats.expanded) {
            let Some(mut cover) = self.next_cover(circuit, left, run)? else { continue };
            let cycles = cover.cycles(run.meter)?;
            if merge(circuit, &mut cover, &cycles, run)? == 1 {
                return Ok(Some(cover));
            }
            self.forbid(circuit, &cycles);
            let merged = cover.cycles(run.meter)?;
            if merged.count() < cycles.count() {
                self.forbid(circuit, &merged);
            }
        }
        Ok(None)
    }

    fn next_cover(
        &mut self,
        circuit: &Circuit,
        steps: u64,
        run: &mut Run<'_, Id>,
    ) -> Result<Option<Cover>, Halt> {
        let allowed = 1 + steps.min(run.meter.steps_left()) / STEPS_PER_DECISION;
        self.solver.cb().decisions_left.set(allowed);
        let result = self.solver.solve_limited(&[]);
        if result == lbool::FALSE {
            return Err(Reason::from(Cause::Exhausted).into());
        }
        self.solver.cb().check()?;
        let decisions = allowed - self.solver.cb().decisions_left.get();
        run.meter.steps((STEPS_PER_DECISION * decisions).min(run.meter.steps_left().max(1)))?;
        if result != lbool::TRUE {
            return Ok(None);
        }
        let mut cover = Cover::new(circuit);
        for a in circuit.nodes() {
            for (b, lit) in self.edges(circuit, a) {
                if a < b && self.solver.value_lit(lit) == lbool::TRUE {
                    cover.link(circuit, a, b, &mut run.observer);
                }
            }
        }
        Ok(Some(cover))
    }

    /// Demands an edge out of each of the cycles.
    fn forbid(&mut self, circuit: &Circuit, cycles: &Parts) {
        let mut exits = vec![Vec::new(); cycles.count()];
        for a in circuit.nodes() {
            let leaving = self.edges(circuit, a).filter(|&(b, _)| cycles.of(a) != cycles.of(b));
            exits[cycles.of(a) as usize].extend(leaving.map(|(_, lit)| lit));
        }
        // Two cycles have the same exits.
        exits.truncate(if cycles.count() == 2 { 1 } else { cycles.count() });
        for clause in exits {
            self.solver.cb_mut().on_new_clause(&clause, batsat::ClauseKind::Axiom);
            clauses::add(&mut self.solver, clause);
        }
    }

    fn edges<'a>(&'a self, circuit: &'a Circuit, node: Id) -> impl Iterator<Item = (Id, Lit)> + 'a {
        let lits = self.variables.of(node).iter().map(|&number| chosen(number));
        circuit.edges.of(node).iter().copied().zip(lits)
    }
}

fn chosen(number: u32) -> Lit {
    Lit::new(Var::unsafe_from_idx(number), true)
}
