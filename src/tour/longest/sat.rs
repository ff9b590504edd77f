//! The complete search: asks a SAT solver for a cycle of at least some length.
//!
//! The clauses say that each node has two edges or is left out. They do not count the nodes, which
//! SAT solvers do badly: a matching is kept among the edges not yet ruled out, and raises a
//! conflict when its bound falls short. A solution may be several cycles, and then each that is
//! too short gets a clause that a route which visits it must also leave it.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, Theory, TheoryArg, lbool};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::longest_cycle::LongestCycle;
use super::matching::{ArcId, Matching};
use crate::search::{Meter, Stop};
use crate::tour::graph::{Id, IndexedGraph, NONE};
use crate::tour::solve::{STEPS_PER_DECISION, SatBudget, clauses};

/// An estimate of the memory of the clauses and tables, for each move.
const BYTES_PER_MOVE: u64 = 3000;

pub(super) enum Progress {
    Found(Vec<Id>),
    /// There is no cycle of that length.
    Exhausted,
    Paused,
}

pub(super) struct CycleSat {
    solver: Solver<SatBudget>,
    /// The graph without directions.
    two_way: IndexedGraph,
    /// For each node, the literal that says that it is left out.
    left_out: Vec<Lit>,
    /// For each move, the literal that says that it is made. A two-way graph has one for both ways.
    moves: FxHashMap<(Id, Id), Lit>,
    bound: Bound,
}

/// The matching, and how far it has followed the solver.
struct Bound {
    matching: Matching,
    /// The literal of each arc.
    lits: Vec<Lit>,
    /// By variable: the arcs that it stands for.
    arcs: Vec<Vec<ArcId>>,
    /// How much of the solver's trail has been read, now and at the start of each level.
    read: usize,
    levels: Vec<usize>,
}

fn fresh(solver: &mut impl SolverInterface) -> Lit {
    Lit::new(solver.new_var_default(), true)
}

impl CycleSat {
    /// `held` is the memory that is in use already.
    pub fn new(
        problem: &LongestCycle,
        matching: Matching,
        held: u64,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let graph = &problem.graph;
        // A one-way move has a literal besides that of its edge.
        let copies = if graph.is_reversible() { 1 } else { 2 };
        let bytes = held + BYTES_PER_MOVE * copies * graph.moves() as u64;
        meter.fits(bytes)?;
        let mut solver = SatBudget::solver(bytes, meter);
        let two_way = graph.two_way(meter)?;
        let (mut edges, mut left_out) = (FxHashMap::default(), Vec::new());
        for a in graph.nodes() {
            for &b in two_way.successors(a).iter().filter(|&&b| a < b) {
                let edge = fresh(&mut solver);
                edges.extend([((a, b), edge), ((b, a), edge)]);
            }
            // A node that is left out fills both its places.
            let (out, twin) = (fresh(&mut solver), fresh(&mut solver));
            clauses::add(&mut solver, [out, !twin]);
            clauses::add(&mut solver, [!out, twin]);
            let own = two_way.successors(a).iter().map(|&b| edges[&(a, b)]);
            clauses::exactly(&mut solver, 2, &own.chain([out, twin]).collect_vec(), meter)?;
            left_out.push(out);
        }
        let required = graph.required().pairs().iter().map(|&[a, b]| edges[&(a, b)]);
        for lit in required.chain(problem.anchor.map(|node| !left_out[node as usize])) {
            clauses::add(&mut solver, [lit]);
        }
        let moves = match graph.is_reversible() {
            true => edges,
            false => directions(&mut solver, graph, &edges, &left_out, meter)?,
        };

        let mut arcs = vec![Vec::new(); solver.num_vars() as usize];
        let lits = matching.arcs.iter().map(|[a, b]| moves[&(a / 2, b / 2)]).collect_vec();
        (0..).zip(&lits).for_each(|(arc, lit)| arcs[lit.var().idx() as usize].push(arc));
        let bound = Bound { matching, lits, arcs, read: 0, levels: Vec::new() };
        Ok(Self { solver, two_way, left_out, moves, bound })
    }

    /// Searches on until the meter reads `until`. `least` must never fall from one call to the
    /// next, nor pass the bound of the matching.
    pub fn resume(
        &mut self,
        problem: &LongestCycle,
        least: usize,
        until: u64,
        meter: &mut Meter,
    ) -> Result<Progress, Stop> {
        let needed = problem.count_needed(problem.graph.nodes());
        while let Some(steps @ 1..) = until.checked_sub(meter.stats.expanded) {
            let allowed = 2 + steps.min(meter.steps_left()) / STEPS_PER_DECISION;
            self.solver.cb().decisions_left.set(allowed);
            let mut theory = BoundTheory { bound: &mut self.bound, least, meter, stop: None };
            let result = self.solver.solve_limited_th(&mut theory, &[]);
            if result == lbool::FALSE {
                return Ok(Progress::Exhausted);
            }
            if let Some(stop) = theory.stop.or(self.solver.cb().stop.get()) {
                return Err(stop);
            }
            let decisions = allowed - self.solver.cb().decisions_left.get();
            meter.steps((STEPS_PER_DECISION * decisions).clamp(1, meter.steps_left().max(1)))?;
            if result == lbool::TRUE {
                meter.work(problem.graph.moves() as u64)?;
                let (mut good, bad): (Vec<_>, _) = self.cycles().into_iter().partition(|cycle| {
                    cycle.len() >= least && problem.count_needed(cycle.iter().copied()) == needed
                });
                bad.iter().for_each(|cycle| self.forbid(cycle));
                if let Some(cycle) = good.pop() {
                    return Ok(Progress::Found(cycle));
                }
            }
        }
        Ok(Progress::Paused)
    }

    /// The cycles of the solver's solution.
    fn cycles(&self) -> Vec<Vec<Id>> {
        let is_true = |lit: &Lit| self.solver.value_lit(*lit) == lbool::TRUE;
        let mut is_done = self.left_out.iter().map(is_true).collect_vec();
        let mut cycles = Vec::new();
        for first in self.two_way.nodes() {
            let (mut cycle, mut previous, mut node) = (Vec::new(), NONE, first);
            while !std::mem::replace(&mut is_done[node as usize], true) {
                cycle.push(node);
                let is_next =
                    |&b: &Id| b != previous && self.moves.get(&(node, b)).is_some_and(is_true);
                let next = self.two_way.neighbours(node).find(is_next).expect("it has two edges");
                (previous, node) = (node, next);
            }
            cycles.extend((!cycle.is_empty()).then_some(cycle));
        }
        cycles
    }

    /// Demands a move out of these nodes, if any of them is visited.
    fn forbid(&mut self, nodes: &[Id]) {
        let (is_visited, sorted) = (fresh(&mut self.solver), nodes.iter().sorted().collect_vec());
        let pairs = nodes.iter().flat_map(|&a| self.two_way.neighbours(a).map(move |b| (a, b)));
        let exits = pairs.filter(|(_, b)| sorted.binary_search(&b).is_err());
        let exits = exits.filter_map(|pair| self.moves.get(&pair).copied());
        let visits = nodes.iter().map(|&node| vec![self.left_out[node as usize], is_visited]);
        for clause in visits.chain([exits.chain([!is_visited]).collect()]) {
            self.solver.cb_mut().on_new_clause(&clause, ClauseKind::Axiom);
            clauses::add(&mut self.solver, clause);
        }
    }
}

/// Gives each move of a one-way graph a literal. An edge is one of its moves, and a node that is
/// not left out has one move in and one out.
fn directions(
    solver: &mut impl SolverInterface,
    graph: &IndexedGraph,
    edges: &FxHashMap<(Id, Id), Lit>,
    left_out: &[Lit],
    meter: &mut Meter,
) -> Result<FxHashMap<(Id, Id), Lit>, Stop> {
    let pairs = || graph.nodes().flat_map(|a| graph.successors(a).iter().map(move |&b| (a, b)));
    let moves: FxHashMap<_, _> = pairs().map(|pair| (pair, fresh(solver))).collect();
    for (a, b) in pairs().filter(|&(a, b)| a < b || !moves.contains_key(&(b, a))) {
        let ways = [(a, b), (b, a)].into_iter().filter_map(|pair| moves.get(&pair).copied());
        clauses::exactly(solver, 1, &ways.chain([!edges[&(a, b)]]).collect_vec(), meter)?;
    }
    for (a, &left_out) in graph.nodes().zip(left_out) {
        let out = graph.successors(a).iter().map(|&b| moves[&(a, b)]);
        clauses::exactly(solver, 1, &out.chain([left_out]).collect_vec(), meter)?;
        let into = graph.predecessors(a).iter().map(|&b| moves[&(b, a)]);
        clauses::exactly(solver, 1, &into.chain([left_out]).collect_vec(), meter)?;
    }
    Ok(moves)
}

/// [`Bound`] for the length of one call of the solver.
struct BoundTheory<'a> {
    bound: &'a mut Bound,
    least: usize,
    meter: &'a mut Meter,
    stop: Option<Stop>,
}

impl BoundTheory<'_> {
    fn repair_matching(&mut self, solver: &mut TheoryArg) -> Result<(), Stop> {
        let Bound { matching, lits, arcs, read, .. } = self.bound;
        for lit in solver.model()[*read..].iter().filter(|lit| !lit.sign()) {
            for &arc in arcs.get(lit.var().idx() as usize).into_iter().flatten() {
                matching.release(arc);
            }
        }
        *read = solver.model().len();
        let is_open = |arc: ArcId| solver.value(lits[arc as usize].var()) != lbool::FALSE;
        if !matching.grow(self.least, is_open, self.meter)? {
            // batsat takes a clause of one literal as a fact. That is safe here: had the literal
            // been false before any decision, the check at that time would have failed already.
            let clause = matching.cut().map(|arc| lits[arc as usize]).sorted().dedup();
            solver.raise_conflict(&clause.collect_vec(), false);
        }
        Ok(())
    }
}

impl Theory for BoundTheory<'_> {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        if self.stop.is_none() {
            self.stop = self.repair_matching(solver).err();
        }
    }

    fn final_check(&mut self, _: &mut TheoryArg) {}

    fn create_level(&mut self) {
        self.bound.levels.push(self.bound.read);
    }

    fn pop_levels(&mut self, count: usize) {
        let Bound { read, levels, .. } = self.bound;
        *read = levels.drain(levels.len() - count..).next().unwrap_or(*read);
    }

    fn n_levels(&self) -> usize {
        self.bound.levels.len()
    }

    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        unreachable!("it raises conflicts only")
    }
}
