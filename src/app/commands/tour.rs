//! `tour` and `starts`: a route through every cell, and where one can begin.

use std::time::Duration;

use itertools::Itertools;

use super::tour_request::TourRequest;
use crate::app::batch::each_question;
use crate::app::printer::Printer;
use crate::app::world::World;
use crate::app::{Failure, Format, Session, StrategyName, refuse};
use crate::export::record;
use crate::render::Show;
use crate::report::{self, Phrase, Report, Scene, Status, phrase};
use crate::search::{Cause, Outcome, Stop};
use crate::tour::TourSearch;

/// What each of the checks behind a piece of advice may spend.
const ADVICE_STEPS: u64 = 100_000;
const ADVICE_TIME: Duration = Duration::from_millis(20);

pub(super) fn run(session: &Session, world: impl World) -> Result<Status, Failure> {
    if session.request.output.show == Some(Show::Cost) {
        refuse!(
            "costs play no part in a tour; use --show matrix or --show cells",
            "巡游不计代价；请用 --show matrix 或 --show cells"
        );
    }
    if !world.scene().counts_moves() {
        session.warn(&phrase!(
            "the costs are ignored: this looks for any tour, not for the cheapest",
            "代价被忽略：这里寻找的是任意一条巡游，而不是代价最小的"
        ));
    }
    let options = &session.request.tour;
    each_question(session, world, Format::ALL, |world, words, printer| {
        let tour = TourRequest::read(session.request, world, words)?;
        let search = search(session, world, &tour)?;
        let (scene, record) =
            (world.scene(), if options.longest { record::longest } else { record::tour });
        let searched = record(scene, search, printer.needs_events());
        let mut searched = searched.map_err(|error| tour.explain(world, error))?;
        let report = &mut searched.report;
        if !options.longest {
            let beginning = tour.beginning.iter().map(|node| scene.place(node)).collect_vec();
            report::tours::add_beginning(report, scene, &beginning, printer.style.first_step);
            report.remarks.extend(after_proof(report, scene, &tour));
        }
        if let Some(diagnosis) = &mut report.diagnosis
            && diagnosis.stop.is_some_and(|stop| stop != Stop::Cancelled)
            && let Some(advice) = quicker_proof(session, world, &tour)
        {
            diagnosis.stop = None;
            report.remarks.push(advice);
        }
        printer.search(scene, searched)
    })
}

pub(super) fn starts(session: &Session, mut world: impl World) -> Result<Status, Failure> {
    super::refuse_too_many_cells(world.scene())?;
    let mut printer = Printer::new(session, Format::STILLS)?;
    let tour = TourRequest::read(session.request, &mut world, &[])?;
    let starts = search(session, &world, &tour)?.starts();
    let starts = starts.map_err(|error| tour.explain(&world, error))?;
    printer.report(world.scene(), report::tours::starts(world.scene(), starts))?;
    printer.finish()
}

/// The search for the tour by the request's strategy.
fn search<'a, W: World>(
    session: &Session,
    world: &'a W,
    tour: &TourRequest<W::Node>,
) -> Result<TourSearch<'a, W::Node>, Failure> {
    let options = &session.request.tour;
    let name = options.strategies.first().copied().unwrap_or(StrategyName::Auto);
    let search = world.strategy(name)?.into_iter().fold(tour.one(world), TourSearch::strategy);
    let search = if options.prune { search.prune() } else { search };
    let search = if options.no_backtrack { search.no_backtrack() } else { search };
    Ok(search.seed(session.request.seed).budget(session.budget()))
}

/// What else to say when there is no tour, unless the demands contradict each other.
fn after_proof<N: Clone + PartialEq>(
    report: &Report,
    scene: &dyn Scene,
    tour: &TourRequest<N>,
) -> Vec<Phrase> {
    // Every contradiction between demands has the same kind, so any one of them can name it.
    let is_contradiction = |kind| kind == Cause::TwoStarts.kind();
    if report.status != Status::Impossible
        || report.diagnosis.iter().any(|g| is_contradiction(g.kind))
    {
        return Vec::new();
    }
    let (noun, mut remarks) = (scene.noun(), Vec::new());
    remarks.extend(tour.restricts_moves().then(|| {
        phrase!(
            "The argument counts only the moves that the demands leave open.",
            "这个论证只计入满足各项要求后还能走的步。"
        )
    }));
    remarks.push(phrase!(
        "Add --longest for the route that visits the most {noun}s.",
        "加上 --longest 可以得到经过{noun}最多的路线。"; noun
    ));
    remarks
}

/// For a named strategy that gave up: the option that proves at once that there is no tour, if one
/// does. A larger budget would then be the wrong advice.
fn quicker_proof<W: World>(
    session: &Session,
    world: &W,
    tour: &TourRequest<W::Node>,
) -> Option<Phrase> {
    session.request.tour.strategies.first().filter(|&&name| name != StrategyName::Auto)?;
    let refutes = |search: TourSearch<W::Node>| {
        let budget = session.budget().steps(ADVICE_STEPS).time(ADVICE_TIME);
        search
            .budget(budget)
            .run()
            .is_ok_and(|answer| answer.verdict.outcome() == Outcome::Impossible)
    };
    if refutes(search(session, world, tour).ok()?.prune()) {
        return Some(phrase!(
            "Add --prune: it proves at once that there is no such tour.",
            "请加上 --prune：它能立即证明不存在这样的巡游。"
        ));
    }
    refutes(tour.one(world)).then(|| {
        phrase!(
            "The strategy auto proves at once that there is no such tour.",
            "auto 策略能立即证明不存在这样的巡游。"
        )
    })
}
