//! Gives every node two edges, or proves that this cannot be done.
//!
//! A greedy sweep serves nearly all the nodes, and alternating trails serve the rest. This is
//! matching, so it takes polynomial time.

use std::cmp::Reverse;
use std::mem::replace;

use super::alternate::{Alternator, Search, Start};
use super::circuit::Circuit;
use super::cover::Cover;
use super::push::push;
use crate::search::{Cause, Meter, Reason, Stop};
use crate::tour::compact::Id;
use crate::tour::halt::Halt;
use crate::tour::proofs::supply;
use crate::tour::run::Run;

/// How often to go over the nodes whose searches were unsure.
const PASSES: usize = 8;

/// Completes the cover and returns true. Only odd cycles can make it give up and return false.
pub(super) fn fill(
    circuit: &Circuit,
    cover: &mut Cover,
    run: &mut Run<'_, Id>,
) -> Result<bool, Halt> {
    sweep(circuit, cover, run)?;
    if let Some(sides) = &circuit.sides {
        push(circuit, sides, cover, run)?;
    }
    let mut alternator = Alternator::new(circuit);
    let mut wanting: Vec<_> = circuit.nodes().filter(|&node| cover.vacancies(node) > 0).collect();
    for _ in 0..PASSES {
        for &root in &wanting {
            while cover.vacancies(root) > 0 {
                match search_from(root, circuit, cover, &mut alternator, run)? {
                    Search::Found(trail) => cover.exchange(circuit, &trail, &mut run.observer),
                    Search::Unsure => break,
                    Search::Exhausted => return explain(circuit, cover, &mut alternator, run),
                }
            }
        }
        wanting.retain(|&node| cover.vacancies(node) > 0);
    }
    Ok(wanting.is_empty())
}

/// Links each node to its neighbours with the fewest choices, and at once any that has no choice.
fn sweep(circuit: &Circuit, cover: &mut Cover, run: &mut Run<'_, Id>) -> Result<(), Stop> {
    // Helpers can serve any cell, so they are saved for the cells that turn out to need them.
    let cells = 0..circuit.first_helper();
    let neighbours = |node| circuit.edges.of(node).iter().copied().filter(|n| cells.contains(n));
    // How many of its neighbours each node can afford to lose.
    let slack_of = |node| neighbours(node).count() as i32 - cover.vacancies(node) as i32;
    let mut slack: Vec<_> = cells.clone().map(slack_of).collect();
    let mut urgent: Vec<_> = cells.clone().filter(|&node| slack[node as usize] <= 0).collect();
    let mut in_order = sweep_order(circuit, run.meter)?;
    while let Some(node) = urgent.pop().or_else(|| in_order.next()) {
        while cover.vacancies(node) > 0 {
            run.meter.step()?;
            run.meter.work(circuit.edges.of(node).len() as u64)?;
            let is_open = |&next: &Id| cover.vacancies(next) > 0 && !cover.has(node, next);
            // The least served and latest go first. That spreads a local surplus of one colour
            // along the front of the sweep, where it can meet a surplus of the other. With one-way
            // moves, going by lateness leaves cycles that are harder to join.
            let lateness = |n: Id| if circuit.graph.is_reversible() { n } else { 0 };
            let rank =
                |&n: &Id| (slack[n as usize] - cover.vacancies(n) as i32, Reverse(lateness(n)));
            let Some(next) = neighbours(node).filter(is_open).min_by_key(rank) else { break };
            cover.link(circuit, node, next, &mut run.observer);
            for full in [node, next].into_iter().filter(|&end| cover.vacancies(end) == 0) {
                for other in neighbours(full).filter(|&other| !cover.has(full, other)) {
                    slack[other as usize] -= 1;
                    if slack[other as usize] == 0 {
                        urgent.push(other);
                    }
                }
            }
        }
    }
    Ok(())
}

/// The nodes by number, except that the last tenth close in on the very last.
///
/// The sweep pushes what it cannot serve ahead of it. If it ended on a whole row, it would leave
/// vacancies all along that row. Ending on a point brings them together, and they fill each other.
fn sweep_order(
    circuit: &Circuit,
    meter: &mut Meter,
) -> Result<impl Iterator<Item = Id> + use<>, Stop> {
    let end = circuit.first_helper();
    let tail = end - end / 10..end;
    let mut is_listed = vec![false; end as usize];
    let mut is_new =
        |&node: &Id| tail.contains(&node) && !replace(&mut is_listed[node as usize], true);
    let (mut outward, mut place) = (Vec::new(), 0);
    for origin in tail.clone().rev() {
        outward.extend(Some(origin).filter(&mut is_new));
        while let Some(&node) = outward.get(place) {
            meter.work(1 + circuit.edges.of(node).len() as u64)?;
            outward.extend(circuit.edges.of(node).iter().copied().filter(&mut is_new));
            place += 1;
        }
    }
    Ok((0..tail.start).chain(outward.into_iter().rev()))
}

fn search_from(
    root: Id,
    circuit: &Circuit,
    cover: &Cover,
    alternator: &mut Alternator,
    run: &mut Run<'_, Id>,
) -> Result<Search, Stop> {
    let start = Start { root, first: circuit.edges.of(root), limit: usize::MAX };
    let has_room = |node| cover.vacancies(node) > u32::from(node == root);
    alternator.search(circuit, cover, start, |_, _| true, has_room, run)
}

/// The nodes that a failed search reached are short of neighbours. If a helper is among them, the
/// count may not show on the board, so this tries a few other searches too.
fn explain<T>(
    circuit: &Circuit,
    cover: &Cover,
    alternator: &mut Alternator,
    run: &mut Run<'_, Id>,
) -> Result<T, Halt> {
    let needy = show_shortage(circuit, alternator)?;
    for root in circuit.nodes().filter(|&node| cover.vacancies(node) > 0).take(PASSES) {
        if let Search::Exhausted = search_from(root, circuit, cover, alternator, run)? {
            show_shortage(circuit, alternator)?;
        }
    }
    Err(Reason::new(Cause::NoCover, needy).into())
}

/// Fails with the count among the cells that the last search reached, or else returns them.
fn show_shortage(circuit: &Circuit, alternator: &Alternator) -> Result<Vec<Id>, Reason<Id>> {
    let needy = circuit.cells(alternator.reached());
    // Each spare end is an edge to a helper, which only a node on the other side can have.
    let root = alternator.reached().next().expect("a search has a root");
    let faces_root = |&helper: &Id| {
        circuit.sides.as_ref().is_none_or(|sides| sides[helper as usize] != sides[root as usize])
    };
    let helpers = circuit.nodes().skip(circuit.first_helper() as usize).filter(faces_root);
    let spare_ends = helpers.map(|helper| circuit.free_edges(helper)).sum();
    supply::check(circuit.graph, circuit.ends, &needy, spare_ends)?;
    Ok(needy)
}
