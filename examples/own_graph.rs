//! A path and a tour on a petgraph graph of your own.

use hoofprint::petgraph::graph::{NodeIndex, UnGraph};
use hoofprint::{Route, SearchError, path, tour};
use itertools::Itertools;

fn main() -> Result<(), SearchError> {
    let mut campus = UnGraph::<&str, f64>::new_undirected();
    let [gate, library, canteen, lab, pond] =
        ["gate", "library", "canteen", "lab", "pond"].map(|name| campus.add_node(name));
    campus.extend_with_edges([
        (gate, library, 0.5),
        (gate, canteen, 0.25),
        (canteen, library, 0.125),
        (library, lab, 0.75),
        (canteen, pond, 0.5),
        (pond, lab, 1.0),
    ]);
    let names = |route: &Route<NodeIndex>| route.iter().map(|node| campus[node]).join(" → ");

    if let Some(walk) = path::between(path::graph(&campus), gate, lab).run()?.found() {
        println!("The shortest walk is {} km: {}", walk.cost, names(&walk.route));
    }
    if let Some(round) = tour::on(&campus).from(gate).closed().run()?.found() {
        println!("A round of every place: {}", names(round));
    }
    Ok(())
}
