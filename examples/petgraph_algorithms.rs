//! petgraph's own algorithms, run on the move graph.

use hoofprint::petgraph::algo::{connected_components, dijkstra, kosaraju_scc, maximum_matching};
use hoofprint::petgraph::visit::EdgeRef;
use hoofprint::{Board, Cell, Piece, Puzzle};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The computed graph stores nothing, and its nodes are the cells themselves.
    let knight = Puzzle::default();
    let distances = dijkstra(knight.graph()?, Cell::new(0, 0), None, |edge| *edge.weight());
    let furthest = distances.into_values().max().unwrap_or(0);
    println!("From the corner, the knight needs at most {furthest} moves");

    // The most knights that do not attack each other: all cells but one of each matched pair.
    if let Some(graph) = knight.graph()?.to_ungraph()? {
        let peaceful = graph.node_count() - maximum_matching(&graph).len();
        println!("{peaceful} knights fit on 9x9 without attacking each other");
    }

    // Blocked legs make the horse's moves one-way, so it can walk into a corner and not get out.
    let horse = Puzzle::new(Board::chess().block([(1, 0), (0, 1)])?, Piece::horse());
    let graph = horse.graph()?.to_graph()?;
    let (parts, strong_parts) = (connected_components(&graph), kosaraju_scc(&graph).len());
    println!("The horse's graph has {parts} component, and {strong_parts} strong ones");
    Ok(())
}
