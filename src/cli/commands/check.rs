//! `check`.

use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;

use super::question::Question;
use crate::check;
use crate::cli::console::Console;
use crate::cli::control::Control;
use crate::cli::failure::Failure;
use crate::cli::format::Format;
use crate::cli::input;
use crate::cli::options::{Common, FIRST_STEPS, RouteOptions, one_of};
use crate::cli::printer::Printer;
use crate::cli::world::{Node, World};
use crate::render::faults::{self, Claim};
use crate::render::language::phrase;
use crate::render::report::{Report, Status};
use crate::render::scene::Scene;
use crate::render::value::Value;

#[derive(Args)]
#[command(after_help = "Examples:
  hoofprint check tour.txt
  hoofprint check ann.txt bo.txt --board chess --from a1 --format csv
  hoofprint check path.txt --shortest --from 0,0 --to 8,8")]
pub(crate) struct Check {
    /// Routes, each a matrix of step numbers or a list of cells; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Demand this start
    #[arg(long, value_name = "P")]
    from: Option<String>,
    /// Demand this end
    #[arg(long, value_name = "Q")]
    to: Option<String>,
    /// Demand a move from the last cell back to the first
    #[arg(long)]
    closed: bool,
    /// Accept any legal route, not only a tour
    #[arg(long)]
    path: bool,
    /// Demand a shortest path
    #[arg(long, conflicts_with = "closed")]
    shortest: bool,
    /// The number of a route's first cell [default: what the matrix shows, else 1]
    #[arg(long, value_name = "N", value_parser = one_of(&FIRST_STEPS))]
    number_from: Option<i64>,
    #[command(flatten)]
    common: Common,
}

impl Question for Check {
    fn common(&self) -> &Common {
        &self.common
    }

    fn answer(&self, mut world: impl World, console: Console) -> Result<Status, Failure> {
        let files = self.files.iter().map(PathBuf::as_path).collect_vec();
        // Standard input is read first, while Ctrl-C still ends a wait for it.
        let mut piped =
            files.iter().find(|path| input::is_stdin(path)).map(|path| input::text(path));
        let mut printer =
            Printer::new(&self.common, &RouteOptions::default(), &files, Format::STILLS, console)?;
        let control = Control::new(&self.common.budget, console.language);
        let is_class = files.len() > 1;
        if is_class {
            printer.expect_several()?;
        }
        for path in files {
            let name = input::name(path);
            let text =
                piped.take_if(|_| input::is_stdin(path)).unwrap_or_else(|| input::text(path));
            let judged =
                text.and_then(|text| self.judge(&mut world, path, &text, &control, console));
            let (report, first_step) = match judged {
                Ok(judged) => judged,
                Err(failure) if is_class => (Report::error(failure.message), 1),
                Err(failure) => return Err(failure.within(&name)),
            };
            if is_class && printer.format == Format::Text {
                let said = [&report.headline].into_iter().chain(&report.remarks).cloned();
                let said =
                    said.reduce(|a, b| phrase!("{a} {b}", "{a}{b}"; a, b)).unwrap_or_default();
                printer.say(&phrase!("{name}: {said}", "{name}：{said}"; said))?;
                printer.note_status(report.status);
            } else {
                printer.style.first_step = first_step;
                printer.report(world.scene(), report.stating("file", Value::Text(name)))?;
            }
        }
        printer.finish()
    }
}

impl Check {
    /// The report, and the number from which the file counts its steps.
    fn judge<W: World>(
        &self,
        world: &mut W,
        path: &Path,
        text: &str,
        control: &Control,
        console: Console,
    ) -> Result<(Report<'static, Node<W>>, i64), Failure> {
        let claim = match (self.shortest, self.path) {
            (true, _) => Claim::ShortestPath,
            (_, true) => Claim::Path,
            _ => Claim::Tour,
        };
        let submission = world.submission(text, claim, self.number_from)?;
        console.notes(&input::name(path), &submission.notes);
        let mut end = |word: &Option<String>, option| {
            word.as_deref().map(|word| world.place(word).map_err(|f| f.within(option))).transpose()
        };
        let (from, to) = (end(&self.from, "--from")?, end(&self.to, "--to")?);
        let scene = world.scene();
        let report = match submission.route {
            Err(report) => *report,
            Ok(route) => {
                let judgement = control.watching(|budget| {
                    let check = match claim {
                        Claim::Tour => check::tour(world.space(), scene.nodes(), &route),
                        Claim::Path => check::path(world.space(), &route),
                        Claim::ShortestPath => check::path(world.space(), &route).shortest(budget),
                    };
                    let check = from.into_iter().fold(check, check::Check::from);
                    let check = to.into_iter().fold(check, check::Check::to);
                    if self.closed { check.closed() } else { check }.run()
                })?;
                faults::judgement(scene, claim, route, submission.first_step, judgement)
            }
        };
        let mut report = faults::stating_board(report, scene, submission.is_board_inferred);
        if report.status == Status::Invalid {
            report.remarks.extend(submission.doubts);
        }
        Ok((report, submission.first_step))
    }
}
