//! Prints a lazy list of routes, one a line.

use crate::cli::control::Control;
use crate::cli::failure::Failure;
use crate::cli::format::Format;
use crate::cli::printer::Printer;
use crate::render::language::{Phrase, counted, phrase};
use crate::render::report::{Body, Report, Shape, Status};
use crate::render::scene::Scene;
use crate::render::{answers, plain, text};
use crate::search::{Route, Stop};

pub(super) const FORMATS: &[Format] = &[Format::Text, Format::Plain, Format::Json, Format::Csv];

/// `facts` adds what else the JSON of a route should say.
pub(super) fn print<'a, S: Scene>(
    printer: &mut Printer,
    scene: &S,
    mut routes: impl Iterator<Item = Result<Route<S::Node>, Stop>>,
    limit: Option<u64>,
    control: &Control,
    facts: impl Fn(Report<'a, S::Node>) -> Report<'a, S::Node>,
) -> Result<(), Failure> {
    printer.expect_several()?;
    let mut listed = 0;
    // The wait for the first route is the one that can be long with nothing to see.
    let first = control.watching(|_| routes.next());
    for route in first.into_iter().chain(routes) {
        let route = match route {
            Ok(route) => route,
            Err(stop) => return printer.report(scene, answers::stopped(stop)),
        };
        match printer.format {
            Format::Text => writeln!(printer.out(), "{}", text::arrows(scene, &route, usize::MAX))?,
            Format::Plain => writeln!(printer.out(), "{}", plain::line(scene, &route))?,
            _ => {
                let report = Report::new(Status::Found, Phrase::default());
                printer.report(scene, facts(report.with(Body::Route(route, Shape::Path))))?;
            }
        }
        listed += 1;
        // The first routes of a slow list should not wait for a full buffer.
        if listed <= 100 {
            printer.out().flush()?;
        }
        if Some(listed) == limit {
            break;
        }
    }
    if printer.format == Format::Text {
        let routes = counted(listed, "route", "条路线");
        printer.say(&match Some(listed) == limit {
            true => phrase!("Stopped at the limit of {routes}.", "已达到 {routes}的上限。"; routes),
            false => phrase!("{routes} in all.", "共 {routes}。"; routes),
        })?;
    }
    Ok(())
}
