//! What both comparisons share: the sweep over sizes, each run's budget, and the output.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::board::Board;
use crate::cli::board_world::BoardWorld;
use crate::cli::commands::question::{Question, ask};
use crate::cli::console::Console;
use crate::cli::control::Control;
use crate::cli::failure::{Failure, refuse};
use crate::cli::format::Format;
use crate::cli::options::{Common, RouteOptions};
use crate::cli::printer::{Printer, advice};
use crate::cli::quantities::{self, Sizes};
use crate::cli::world::{Node, World};
use crate::compare::Comparison;
use crate::render::language::{Phrase, counted, grouped, phrase};
use crate::render::report::{Report, Status};
use crate::render::scene::Scene;
use crate::render::table::Table;
use crate::render::trace::Take;
use crate::render::value::Value;
use crate::render::{answers, chart};
use crate::search::{Budget, Meter, SearchError, process_can_hold};

const FORMATS: &[Format] = {
    use Format::{Csv, Html, Json, Markdown, Plain, Svg, Text};
    &[Text, Plain, Json, Csv, Markdown, Svg, Html]
};
/// A row of `--each` as values, and again as text.
const BYTES_PER_ROW: u64 = 3000;

#[derive(Args)]
pub(super) struct TableOptions {
    /// Sweep over boards, such as 5..40 or 5..20x5..20
    #[arg(long, value_name = "RANGE", value_parser = quantities::sizes)]
    #[arg(conflicts_with_all = ["board", "graph", "free", "cost", "trace", "directed", "header"])]
    sizes: Option<Sizes>,
    /// Give a row for every run
    #[arg(long)]
    each: bool,
    /// Write the events of each algorithm on one question to this file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    pub common: Common,
}

impl TableOptions {
    /// The steps for each run, when each algorithm gets `questions` on each board. Unless they are
    /// given, an algorithm's runs share ten million, but each has enough to cross the board.
    pub fn steps(&self, questions: u64, scene: &impl Scene) -> u64 {
        let boards = self.sizes.as_ref().map_or(1, |sizes| sizes.0.len() as u64);
        let share = 10_000_000 / questions.saturating_mul(boards).max(1);
        let least = scene.len().unwrap_or(0).saturating_mul(10).clamp(20_000, 200_000_000);
        self.common.budget.max_steps.unwrap_or(share.max(least))
    }
}

/// One of the two kinds of comparison.
pub(super) trait Contest {
    fn options(&self) -> &TableOptions;

    fn input(&self) -> Option<&Path> {
        None
    }

    /// The comparison on one board, and the steps that each run had.
    fn compare<W: World>(
        &self,
        world: &mut W,
        budget: Budget,
        console: Console,
    ) -> Result<(Comparison<Node<W>>, u64), Failure>;

    /// Each algorithm on one question, with its events.
    fn takes<W: World>(
        &self,
        world: &mut W,
        clock: &Meter,
        console: Console,
    ) -> Result<Vec<Take<'static, Node<W>>>, Failure>;
}

pub(super) fn run(contest: &impl Contest, console: Console) -> Result<Status, Failure> {
    let options = contest.options();
    let Some(Sizes(sizes)) = &options.sizes else { return ask(&OneBoard(contest), console) };
    let world = |&(width, height): &(u32, u32)| {
        BoardWorld::new(&options.common.space, Board::new(width, height)?.into())
    };
    hold(contest, sizes.iter().map(world), console)
}

struct OneBoard<'a, C>(&'a C);

impl<C: Contest> Question for OneBoard<'_, C> {
    fn common(&self) -> &Common {
        &self.0.options().common
    }

    fn answer(&self, world: impl World, console: Console) -> Result<Status, Failure> {
        hold(self.0, [Ok(world)].into_iter(), console)
    }
}

/// The results so far.
struct Tally<W: World> {
    comparison: Comparison<Node<W>>,
    table: Table,
    /// The fewest and the most steps that a run had.
    steps: (u64, u64),
    last_world: W,
}

fn hold<W: World>(
    contest: &impl Contest,
    worlds: impl Iterator<Item = Result<W, Failure>>,
    console: Console,
) -> Result<Status, Failure> {
    let options = contest.options();
    let route = RouteOptions { trace: options.trace.clone(), ..RouteOptions::default() };
    let inputs = Vec::from_iter(contest.input());
    let mut printer = Printer::new(&options.common, &route, &inputs, FORMATS, console)?;
    if printer.format == Format::Html && options.sizes.is_some() {
        refuse!(
            "a replay shows one board; leave out --sizes",
            "回放只显示一个棋盘；请去掉 --sizes"
        );
    }
    if options.each && matches!(printer.format, Format::Html | Format::Svg) {
        refuse!(
            "--each is for tables, not pictures; leave it out",
            "--each 用于表格，不用于图片；请去掉它"
        );
    }
    let control = Control::new(&options.common.budget, console.language);
    let clock = Meter::new(&control.budget);
    let mut tally: Option<Tally<W>> = None;
    for world in worlds {
        let mut world = world?;
        if world.scene().len() == Some(0) {
            return Err(SearchError::NoCells.into());
        }
        if printer.needs_events() {
            let takes = control.watching(|_| contest.takes(&mut world, &clock, console))?;
            printer.events(world.scene(), &takes)?;
        }
        if printer.format == Format::Html {
            return printer.finish();
        }
        let next = control.watching(|_| Tally::of(contest, world, clock.share(), console))?;
        let is_cut_short = next.comparison.stop.is_some();
        tally = Some(match tally {
            Some(tally) => tally.followed_by(next),
            None => next,
        });
        if is_cut_short {
            break;
        }
    }
    tally.map_or(Ok(()), |tally| tally.print(&mut printer, options, console))?;
    printer.finish()
}

impl<W: World> Tally<W> {
    fn of(
        contest: &impl Contest,
        mut world: W,
        budget: Budget,
        console: Console,
    ) -> Result<Self, Failure> {
        let options = contest.options();
        let (mut comparison, steps) = contest.compare(&mut world, budget, console)?;
        let scene = world.scene();
        let size = scene.grid().and_then(|grid| grid.board.size());
        if let Some((width, height)) = size.filter(|_| options.sizes.is_some()) {
            comparison = comparison.at_size(width, height);
        }
        let runs: usize = comparison.rows.iter().map(|row| row.runs.len()).sum();
        let table = match options.each {
            false => Table::of(&comparison),
            true if process_can_hold(runs as u64 * BYTES_PER_ROW) => {
                Table::of_each(&comparison, |&node| scene.value(node))
            }
            true => refuse!(
                "these are too many runs for --each; ask for fewer",
                "运行次数太多，无法用 --each 列出；请减少次数"
            ),
        };
        let table = Table { language: console.language, ..table };
        Ok(Self { comparison, table, steps: (steps, steps), last_world: world })
    }

    fn followed_by(mut self, next: Self) -> Self {
        self.table.rows.extend(next.table.rows);
        Self {
            comparison: self.comparison.followed_by(next.comparison),
            table: self.table,
            steps: (self.steps.0.min(next.steps.0), self.steps.1.max(next.steps.1)),
            last_world: next.last_world,
        }
    }

    fn print(
        self,
        printer: &mut Printer,
        options: &TableOptions,
        console: Console,
    ) -> Result<(), Failure> {
        let Self { comparison, table, last_world, .. } = &self;
        let report = match comparison.stop {
            Some(stop) => answers::stopped(stop),
            None => Report::new(Status::Found, Phrase::default()),
        };
        printer.note_status(report.status);
        if let Some(grounds) = &report.grounds {
            let (why, advice) = (&grounds.message, advice(grounds.kind).unwrap_or_default());
            console.warn(&phrase!("the table is incomplete, since {why}. {advice}", "表格不完整：{why}。{advice}"; why, advice));
        }
        let text = match printer.format {
            Format::Json => {
                let report = report
                    .stating("set_aside", Value::number(comparison.set_aside))
                    .stating("rows", Value::Structured { text: String::new(), json: table.json() });
                return printer.report(last_world.scene(), report);
            }
            Format::Plain => table.plain(),
            Format::Csv => table.csv(),
            Format::Markdown => table.markdown(),
            Format::Svg => chart::chart_in(
                comparison,
                self.footer(options).get(console.language),
                console.language,
            ),
            _ => {
                writeln!(printer.out(), "{table}")?;
                return Ok(printer.say(&self.footer(options))?);
            }
        };
        Ok(printer.out().write_all(text.as_bytes())?)
    }

    fn footer(&self, options: &TableOptions) -> Phrase {
        let title = match &options.sizes {
            Some(sizes) => counted(sizes.0.len(), "board", "个棋盘"),
            None => self.last_world.scene().title(),
        };
        let steps = match [self.steps.0, self.steps.1].map(grouped) {
            [least, most] if least == most => least,
            [least, most] => format!("{least}–{most}"),
        };
        let aside = match self.comparison.set_aside {
            0 => Phrase::default(),
            starts => {
                let starts = counted(starts, "start", "个起点");
                phrase!(" · {starts} without a tour set aside", " · {starts}没有巡游，未参与比较"; starts)
            }
        };
        phrase!(
            "{title} · at most {steps} steps a run · costs and counters are means{aside}",
            "{title} · 每次至多 {steps} 步 · 代价和各项计数为平均值{aside}"; title, aside
        )
    }
}
