//! Counts for the SAT solver, which cannot.
//!
//! Clauses take exponential time to see that ten cells cannot share nine neighbours. So while the
//! solver searches, this keeps a cover among the edges that it has not ruled out. When the cover
//! cannot be mended, the solver is told which of those edges it must allow again.

use batsat::{Lit, Theory, TheoryArg, lbool};

use super::alternate::{Alternator, Search, Start};
use super::cover::Cover;
use super::variables::Variables;
use crate::search::Stop;
use crate::tour::compact::Id;
use crate::tour::run::Run;

pub(super) struct Witness {
    cover: Cover,
    alternator: Alternator,
    /// The nodes that may have a vacancy.
    wanting: Vec<Id>,
    /// How much of the solver's trail has been read, now and at the start of each level.
    read: usize,
    levels: Vec<usize>,
}

/// A [`Witness`] for the length of one call of the solver.
pub(super) struct OnDuty<'a, 'r> {
    pub witness: &'a mut Witness,
    pub variables: &'a Variables<'a>,
    pub run: &'a mut Run<'r, Id>,
    /// What kept it from its work. It must not be trusted after that.
    pub stop: Option<Stop>,
}

impl Witness {
    pub fn new(variables: &Variables, cover: &Cover) -> Self {
        let (cover, alternator) = (cover.clone(), Alternator::new(variables.circuit));
        Self { cover, alternator, wanting: Vec::new(), read: 0, levels: Vec::new() }
    }
}

impl OnDuty<'_, '_> {
    fn mend(&mut self, solver: &mut TheoryArg) -> Result<(), Stop> {
        let Witness { cover, alternator, wanting, read, .. } = &mut *self.witness;
        let (variables, circuit, run) = (self.variables, self.variables.circuit, &mut *self.run);
        for lit in solver.model()[*read..].iter().filter(|lit| !lit.sign()) {
            if let Some(&(a, b)) = variables.edges.get(lit.var().idx() as usize)
                && cover.has(a, b)
            {
                cover.unlink(circuit, a, b, &mut run.observer);
                wanting.extend([a, b]);
            }
        }
        *read = solver.model().len();

        let is_ruled_out = |lit: Lit| solver.value(lit.var()) == lbool::FALSE;
        while let Some(&root) = wanting.last() {
            if cover.vacancies(root) == 0 {
                wanting.pop();
                continue;
            }
            let start = Start { root, first: circuit.edges.of(root), limit: usize::MAX };
            let is_open = |a, b| !is_ruled_out(variables.between(a, b));
            let has_room = |node| cover.vacancies(node) > u32::from(node == root);
            match alternator.search(circuit, cover, start, is_open, has_room, run)? {
                Search::Found(trail) => cover.exchange(circuit, &trail, &mut run.observer),
                Search::Unsure => unreachable!("the graph has no odd cycle"),
                Search::Exhausted => {
                    // Only an edge that leads to something new could change the outcome.
                    let is_new = |mate| !alternator.has_reached(mate);
                    let helps =
                        |next| has_room(next) || cover.loose_mates(circuit, next).any(is_new);
                    let edges = alternator.reached().flat_map(|node| variables.at(node));
                    let clause: Vec<_> = edges
                        .filter(|&(next, lit)| is_ruled_out(lit) && helps(next))
                        .map(|(_, lit)| lit)
                        .collect();
                    solver.raise_conflict(&clause, false);
                    break;
                }
            }
        }
        Ok(())
    }
}

impl Theory for OnDuty<'_, '_> {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        if self.stop.is_none() && self.variables.circuit.sides.is_some() {
            self.stop = self.mend(solver).err();
        }
    }

    fn final_check(&mut self, _: &mut TheoryArg) {}

    fn create_level(&mut self) {
        self.witness.levels.push(self.witness.read);
    }

    fn pop_levels(&mut self, count: usize) {
        let Witness { read, levels, .. } = self.witness;
        *read = levels.drain(levels.len() - count..).next().unwrap_or(*read);
    }

    fn n_levels(&self) -> usize {
        self.witness.levels.len()
    }

    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        unreachable!("it raises conflicts only")
    }
}
