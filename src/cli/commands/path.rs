//! `reach` and `path`.

use clap::Args;
use itertools::Itertools;

use super::listing;
use super::question::{self, Question};
use crate::cli::batch::each_question;
use crate::cli::catalog::AlgorithmName;
use crate::cli::console::Console;
use crate::cli::control::Control;
use crate::cli::failure::{Failure, refuse};
use crate::cli::format::{Format, name_of};
use crate::cli::options::{Common, RouteOptions};
use crate::cli::printer::Printer;
use crate::cli::quantities;
use crate::cli::world::{CostOf, Node, World};
use crate::path::{self, Heuristic, Space};
use crate::render::answers;
use crate::render::language::Phrase;
use crate::render::report::{Report, Status};
use crate::render::scene::Scene;
use crate::render::trace::{Recording, Take};
use crate::render::value::Value;
use crate::search::{Budget, Cost};

#[derive(Args)]
#[command(after_help = "Examples:
  hoofprint reach 0,0 8,8
  hoofprint reach 0,0 1,0 --piece camel --board infinite")]
pub(crate) struct Reach {
    /// The start and the goal, or - to read one question a line from standard input
    #[arg(value_name = "P Q")]
    cells: Vec<String>,
    /// The algorithm
    #[arg(long, default_value = "bfs", ignore_case = true)]
    algo: AlgorithmName,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    route: RouteOptions,
}

#[derive(Args)]
#[command(after_help = "Examples:
  hoofprint path 0,0 8,8
  hoofprint path a1 h8 --board chess --count
  hoofprint path 0,0 8,8 --algo bfs -o replay.html
  hoofprint path Ulm Bonn --graph roads.csv")]
pub(crate) struct Path {
    /// The start and the goal, or - to read one question a line from standard input
    #[arg(value_name = "P Q")]
    cells: Vec<String>,
    /// The algorithm
    #[arg(long, default_value = "astar", ignore_case = true)]
    algo: AlgorithmName,
    /// piece (its own bound), zero, manhattan, euclidean, or for a graph a file of estimates
    #[arg(long, value_name = "NAME")]
    heuristic: Option<String>,
    /// List all the shortest paths
    #[arg(long, group = "every", conflicts_with_all = ONE_ROUTE_OPTIONS)]
    all: bool,
    /// Count the shortest paths
    #[arg(long, group = "every", conflicts_with_all = ONE_ROUTE_OPTIONS)]
    count: bool,
    /// List or count every path that repeats no cell
    #[arg(long, requires = "every")]
    any_length: bool,
    /// List at most this many
    #[arg(long, value_name = "N", requires = "all", conflicts_with = "count")]
    #[arg(value_parser = quantities::positive)]
    limit: Option<u64>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    route: RouteOptions,
}

const ONE_ROUTE_OPTIONS: [&str; 5] = ["algo", "heuristic", "show", "number_from", "trace"];

impl Question for Reach {
    fn common(&self) -> &Common {
        &self.common
    }

    fn answer(&self, world: impl World, console: Console) -> Result<Status, Failure> {
        let printer = Printer::new(&self.common, &self.route, &[], Format::ALL, console)?;
        let control = Control::new(&self.common.budget, console.language);
        each_question(&self.cells, world, printer, &control, console, |world, words, printer| {
            let ends = question::start_and_goal(world, words)?;
            let records = printer.needs_events();
            let take =
                control.watching(|budget| search(world, ends, self.algo, None, budget, records))?;
            printer.take(world.scene(), take)
        })
    }
}

impl Question for Path {
    fn common(&self) -> &Common {
        &self.common
    }

    fn answer(&self, world: impl World, console: Console) -> Result<Status, Failure> {
        if self.heuristic.is_some() && !self.algo.uses_heuristic() {
            let name = name_of(&self.algo);
            refuse!(
                "{name} uses no heuristic; leave out --heuristic, or use astar, idastar, fringe or greedy",
                "{name} 不使用启发函数；请去掉 --heuristic，或改用 astar、idastar、fringe 或 greedy"
            );
        }
        let formats = match (self.all, self.count) {
            (true, _) => listing::FORMATS,
            (_, true) => Format::RECORDS,
            _ => Format::ALL,
        };
        let inputs = self.heuristic.iter().map(std::path::Path::new).collect_vec();
        let printer = Printer::new(&self.common, &self.route, &inputs, formats, console)?;
        let control = Control::new(&self.common.budget, console.language);
        each_question(&self.cells, world, printer, &control, console, |world, words, printer| {
            let ends = question::start_and_goal(world, words)?;
            if self.all || self.count {
                return self.every_path(world, ends, &control, printer);
            }
            let heuristic =
                question::heuristic(world, self.heuristic.as_deref(), Some(ends.1), console)?;
            let (heuristic, records) = (heuristic.as_deref(), printer.needs_events());
            let take = control
                .watching(|budget| search(world, ends, self.algo, heuristic, budget, records))?;
            printer.take(world.scene(), take)
        })
    }
}

impl Path {
    fn every_path<W: World>(
        &self,
        world: &W,
        ends: (Node<W>, Node<W>),
        control: &Control,
        printer: &mut Printer,
    ) -> Result<(), Failure> {
        let (scene, space) = (world.scene(), world.space());
        let paths = |budget| {
            let paths = path::all_between(&space, ends.0, ends.1).budget(budget);
            if self.any_length { paths.any_length() } else { paths }
        };
        if self.count {
            let answer = control.watching(|budget| paths(budget).count())?;
            return printer.report(scene, answers::path_count(scene, ends, answer));
        }
        let mut routes = None;
        let answer = control.watching(|budget| paths(budget).list())?;
        let report =
            answers::report(scene, answer, answers::unreachable(scene, ends), None, |list| {
                routes = Some(list);
                Report::new(Status::Found, Phrase::default())
            });
        let Some(routes) = routes else { return printer.report(scene, report) };
        listing::print(printer, scene, routes, self.limit, control, |report| {
            let moves =
                report.route().into_iter().flat_map(|(route, _)| route.iter().tuple_windows());
            let mut costs = moves.filter_map(|(from, to)| space.cost(&from, &to));
            let cost = costs.try_fold(CostOf::<W>::ZERO, Cost::checked_add);
            drop(costs);
            report
                .stating("cost", cost.map(|cost| Value::Number(scene.amount(cost))).into())
                .stating("optimal", Value::Flag(!self.any_length))
        })
    }
}

/// Runs one algorithm, and keeps its events if it `records`.
pub(super) fn search<'a, W: World>(
    world: &W,
    ends: (Node<W>, Node<W>),
    name: AlgorithmName,
    heuristic: Option<&dyn Heuristic<Node<W>, CostOf<W>>>,
    budget: Budget,
    records: bool,
) -> Result<Take<'a, Node<W>>, Failure> {
    let mut recording = Recording::new();
    let mut search = path::between(world.space(), ends.0, ends.1)
        .algorithm(world.algorithm(name)?)
        .budget(budget);
    if let Some(heuristic) = heuristic {
        search = search.heuristic(heuristic);
    }
    if records {
        search = search.observe(|event| recording.record(event));
    }
    let report = answers::path(world.scene(), ends, search.run()?);
    Ok(Take { name: name_of(&name), ends: [ends.0, ends.1].map(Some), recording, report })
}
