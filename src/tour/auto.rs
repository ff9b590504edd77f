//! The default way to a tour or a reason: a pipeline of stages.

use super::backtrack::{Backtracker, Settings};
use super::compact::{Compact, Id};
use super::ends::Ends;
use super::run::Run;
use super::strategies::Warnsdorff;
use crate::search::Verdict;

pub(super) fn decide(graph: &Compact, ends: Ends<Id>, run: &mut Run<'_, Id>) -> Verdict<Id> {
    run.begin_stage("backtrack");
    let settings = Settings { prune: true, ..Settings::TEXTBOOK };
    Backtracker::search(graph, &vec![(); graph.len()], ends, &mut Warnsdorff, settings, run)
}
