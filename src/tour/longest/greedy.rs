//! A first route, by Warnsdorff's rule without backtracking.

use crate::search::Meter;
use crate::tour::graph::{Id, TourProblem};

/// As much of the walk as meets the demands, which may be nothing. It ends early if the budget does.
pub(super) fn route(question: TourProblem, meter: &mut Meter) -> Vec<Id> {
    let TourProblem { graph, ends } = question;
    let first = ends.from.or(ends.to).unwrap_or(0);
    let (mut route, mut is_visited) = (vec![first], vec![false; graph.len()]);
    // How many moves each node has to nodes not yet visited.
    let mut degrees: Vec<_> = graph.nodes().map(|node| graph.successors(node).len()).collect();
    loop {
        let last = route[route.len() - 1];
        is_visited[last as usize] = true;
        graph.predecessors(last).iter().for_each(|&node| degrees[node as usize] -= 1);
        let rank = |&&next: &&Id| {
            let degree = degrees[next as usize];
            // The first required move at the start may be that of a given beginning.
            let required = graph.required().partners(last).position(|partner| partner == next);
            (required.unwrap_or(2), degree == 0, degree)
        };
        let work = graph.neighbours(last).count() as u64;
        match graph.successors(last).iter().filter(|&&n| !is_visited[n as usize]).min_by_key(rank) {
            Some(&next) if meter.work(work).and_then(|()| meter.step()).is_ok() => route.push(next),
            _ => break,
        }
    }
    let may_end = |&last: &Id| match ends.closed {
        true => graph.is_move(last, first),
        false => ends.to.is_none_or(|to| to == last),
    };
    route.truncate(route.iter().rposition(may_end).map_or(0, |place| place + 1));
    if question.meets_demands(&route) { route } else { Vec::new() }
}
