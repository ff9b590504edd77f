//! `graph`.

use std::collections::BTreeMap;

use clap::Args;
use itertools::Itertools;
use petgraph::algo::{connected_components, kosaraju_scc};
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;

use super::question::Question;
use crate::cli::console::Console;
use crate::cli::control::Control;
use crate::cli::failure::Failure;
use crate::cli::format::Format;
use crate::cli::options::{Common, RouteOptions};
use crate::cli::printer::Printer;
use crate::cli::world::World;
use crate::path::Space;
use crate::render::answers;
use crate::render::census::Census;
use crate::render::report::Status;
use crate::render::scene::Scene;
use crate::search::{Meter, SearchError, Stop};

/// A node's index and its share of petgraph's work lists; an edge, and its copy for sorting.
const BYTES_PER_NODE: u64 = 120;
const BYTES_PER_MOVE: u64 = 48;

#[derive(Args)]
#[command(after_help = "Examples:
  hoofprint graph --board chess --piece camel
  hoofprint graph --board 4x3 -o moves.dot")]
pub(crate) struct Graph {
    #[command(flatten)]
    common: Common,
}

impl Question for Graph {
    fn common(&self) -> &Common {
        &self.common
    }

    fn answer(&self, world: impl World, console: Console) -> Result<Status, Failure> {
        let formats = [Format::Text, Format::Json, Format::Svg, Format::Dot];
        let mut printer =
            Printer::new(&self.common, &RouteOptions::default(), &[], &formats, console)?;
        let control = Control::new(&self.common.budget, console.language);
        let scene = world.scene();
        let nodes = scene.len().ok_or(SearchError::Infinite)?;
        world.space().check()?;
        let census = control.watching(|budget| census(scene, nodes, &mut Meter::new(&budget)));
        let report = census.map_or_else(answers::stopped, |census| census.report(scene));
        if report.status == Status::Undecided && matches!(printer.format, Format::Svg | Format::Dot)
        {
            console.say(&report.headline);
            return Ok(Status::Undecided);
        }
        printer.report(scene, report)?;
        printer.finish()
    }
}

fn census(scene: &impl Scene, nodes: u64, meter: &mut Meter) -> Result<Census, Stop> {
    let node_bytes = nodes.saturating_mul(BYTES_PER_NODE);
    meter.fits(node_bytes)?;
    let mut graph = DiGraph::<(), ()>::default();
    let ids: FxHashMap<_, NodeIndex> = scene.nodes().map(|n| (n, graph.add_node(()))).collect();
    let mut degrees = BTreeMap::new();
    for node in scene.nodes() {
        let moves = scene.moves(node);
        meter.step().and(meter.work(moves.len() as u64))?;
        meter.fits(node_bytes + (graph.edge_count() + moves.len()) as u64 * BYTES_PER_MOVE)?;
        *degrees.entry(moves.len()).or_default() += 1;
        graph.extend_with_edges(moves.iter().map(|(next, _)| (ids[&node], ids[next])));
    }
    let ends =
        graph.raw_edges().iter().map(|e| (e.source().min(e.target()), e.source().max(e.target())));
    let pairs = ends.sorted_unstable().dedup().count();
    Ok(Census {
        two_way: graph.edge_count() - pairs,
        one_way: 2 * pairs - graph.edge_count(),
        degrees,
        components: connected_components(&graph),
        strong_components: kosaraju_scc(&graph).len(),
    })
}
