//! Runs the subtour propagator before each decision of the SAT solver, and backtracks it with it.

use batsat::{Lit, Theory, TheoryArg};

use super::subtours::SubtourPropagator;
use super::variables::Variables;

pub(super) struct TourTheory<'a> {
    pub variables: Variables<'a>,
    subtours: SubtourPropagator,
    /// How much of the solver's trail has been read, now and at the start of each level.
    read: usize,
    levels: Vec<usize>,
}

impl<'a> TourTheory<'a> {
    pub fn new(variables: Variables<'a>) -> Self {
        let subtours = SubtourPropagator::new(&variables);
        Self { variables, subtours, read: 0, levels: Vec::new() }
    }
}

impl Theory for TourTheory<'_> {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        let start = std::mem::replace(&mut self.read, solver.model().len());
        self.subtours.check(&self.variables, start, solver);
    }

    /// A partial check has seen every literal already.
    fn final_check(&mut self, _: &mut TheoryArg) {}

    fn create_level(&mut self) {
        self.levels.push(self.read);
    }

    fn pop_levels(&mut self, count: usize) {
        let Self { variables, subtours, read, levels } = self;
        *read = levels.drain(levels.len() - count..).next().unwrap_or(*read);
        subtours.undo(variables.problem, *read);
    }

    fn n_levels(&self) -> usize {
        self.levels.len()
    }

    fn explain_propagation(&mut self, lit: Lit) -> &[Lit] {
        self.subtours.explain(&self.variables, lit)
    }
}
