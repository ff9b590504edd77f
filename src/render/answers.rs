//! Each kind of answer as a report.

use itertools::Itertools;

use super::language::{Phrase, counted, grouped, phrase};
use super::reason;
use super::report::{Body, Distance, Grounds, Report, Shape, Status};
use super::scene::Scene;
use super::value::Value;
use crate::path::{Distances, Path, PathCount};
use crate::search::{Answer, Cost, Outcome, Reason, Route, Stop, Undecided, Verdict};
use crate::tour::{Starts, TourCount};

/// A longer list of cells is cut short in a sentence.
const MOST_NAMES: usize = 8;

pub(crate) type Ends<S> = (<S as Scene>::Node, <S as Scene>::Node);

pub(crate) fn path<'a, S: Scene>(
    scene: &S,
    ends: Ends<S>,
    answer: Answer<S::Node, Path<S::Node, S::Cost>>,
) -> Report<'a, S::Node> {
    report(scene, answer, unreachable(scene, ends), Some(Shape::Path), |path| {
        let (between, cost) = (between(scene, ends), scene.amount(path.cost));
        let moves = counted(path.route.len() - 1, "move", "步");
        let length = match scene.counts_moves() {
            true => moves,
            false => phrase!("cost {cost}, in {moves}", "代价 {cost}，共 {moves}"; moves),
        };
        let headline = match (path.optimal, !scene.counts_moves()) {
            (true, false) => {
                phrase!("A shortest path {between}: {length}.", "{between}的最短路径：{length}。"; between, length)
            }
            (true, true) => {
                phrase!("A cheapest path {between}: {length}.", "{between}代价最小的路径：{length}。"; between, length)
            }
            (false, _) => phrase!(
                "A path {between}: {length}. This search does not guarantee that it is the best.",
                "{between}的一条路径：{length}。该算法不保证它是最优的。"; between, length
            ),
        };
        Report::new(Status::Found, headline)
            .with(Body::Route(path.route, Shape::Path))
            .stating("cost", Value::Number(cost))
            .stating("optimal", Value::Flag(path.optimal))
    })
}

pub(crate) fn path_count<'a, S: Scene>(
    scene: &S,
    ends: Ends<S>,
    answer: Answer<S::Node, PathCount<S::Cost>>,
) -> Report<'a, S::Node> {
    let number = answer.found().map_or("0".into(), |count| count.number.to_string());
    let report = report(scene, answer, unreachable(scene, ends), None, |count| {
        let (between, paths) = (between(scene, ends), counted(&number, "path", "条"));
        let Some(cost) = count.cost.map(|cost| scene.amount(cost)) else {
            let headline = phrase!("{paths} of any length {between}.", "{between}的简单路径共有 {paths}。"; between, paths);
            return Report::new(Status::Found, headline);
        };
        let least = match scene.counts_moves() {
            true => counted(&cost, "move", "步"),
            false => phrase!("cost {cost}", "代价 {cost}"),
        };
        let headline = phrase!(
            "{paths} of {least} {between}, and none is better.",
            "{between}的最短路径（{least}）共有 {paths}。"; between, paths, least
        );
        Report::new(Status::Found, headline).stating("cost", Value::Number(cost))
    });
    match report.status {
        Status::Undecided => report,
        _ => report.stating("count", Value::Text(number)).stating("directed", Value::Flag(true)),
    }
}

pub(crate) fn distances<'a, S: Scene>(
    scene: &'a S,
    from: S::Node,
    answer: Answer<S::Node, Distances<S::Node, S::Cost>>,
) -> Report<'a, S::Node> {
    report(scene, answer, Phrase::default(), None, |distances| {
        let costs = distances.iter().map(|(_, cost)| cost);
        let greatest = costs.fold(S::Cost::ZERO, |a, b| if b > a { b } else { a });
        let (from, most) = (scene.name(from), scene.amount(greatest));
        let (reached, all) =
            (grouped(distances.iter().len()), scene.places(scene.len().unwrap_or(0)));
        let headline = phrase!(
            "From {from}, {reached} of {all} can be reached, the furthest at distance {most}.",
            "从 {from} 出发，{all}中能到达 {reached} 个，最远距离为 {most}。"; all
        );
        let share = move |cost: S::Cost| cost.to_f64() / greatest.to_f64().max(f64::MIN_POSITIVE);
        let to = move |node| {
            distances
                .to(&node)
                .map(|cost| Distance { cost: scene.amount(cost), share: share(cost) })
        };
        Report::new(Status::Found, headline).with(Body::Distances(Box::new(to)))
    })
}

pub(crate) fn tour<'a, S: Scene>(
    scene: &S,
    closed: bool,
    answer: Answer<S::Node>,
) -> Report<'a, S::Node> {
    let none = match closed {
        true => phrase!("There is no such closed tour", "不存在这样的闭合巡游"),
        false => phrase!("There is no such tour", "不存在这样的巡游"),
    };
    report(scene, answer, none, Some(Shape::OpenTour), |route| found_tour(scene, closed, route))
}

fn found_tour<'a, S: Scene>(scene: &S, closed: bool, route: Route<S::Node>) -> Report<'a, S::Node> {
    let all = scene.places(route.len());
    let first = route.first().expect("a tour has a cell");
    // Finding the last cell of a huge tour takes a while, and a closed one does not need it.
    let (headline, shape, closes) = if closed {
        let first = scene.name(first);
        let headline = phrase!(
            "A closed tour of {all}, from {first} and back.",
            "找到闭合巡游：从 {first} 出发，走遍 {all}后回到起点。"; all
        );
        (headline, Shape::ClosedTour, true)
    } else {
        let last = route.last().unwrap_or(first);
        let closes = route.len() >= 3 && scene.moves(last).iter().any(|&(next, _)| next == first);
        let between = between(scene, (first, last));
        let also = if closes {
            phrase!(" It also closes.", "它恰好也是闭合的。")
        } else {
            Phrase::default()
        };
        let headline = phrase!(
            "A tour of {all}, {between}.{also}",
            "找到{between}的巡游，走遍 {all}。{also}"; all, between, also
        );
        (headline, Shape::OpenTour, closes)
    };
    Report::new(Status::Found, headline)
        .with(Body::Route(route, shape))
        .stating("closed", Value::Flag(closes))
}

pub(crate) fn tour_count<'a, S: Scene>(
    scene: &S,
    closed: bool,
    answer: Answer<S::Node, TourCount>,
) -> Report<'a, S::Node> {
    let swept = answer.stats.swept;
    let mut report = report(scene, answer, Phrase::default(), None, |count| {
        let tours = match closed {
            true => counted(&count.number, "closed tour", "条闭合巡游"),
            false => counted(&count.number, "tour", "条巡游"),
        };
        let headline = match count.directed {
            true => {
                phrase!("{tours}, with each direction counted apart.", "共有 {tours}（两个方向分别计数）。"; tours)
            }
            false => {
                phrase!("{tours}, with both directions counted as one.", "共有 {tours}（两个方向算作一条）。"; tours)
            }
        };
        Report::new(Status::Found, headline)
            .stating("count", Value::Text(count.number.to_string()))
            .stating("directed", Value::Flag(count.directed))
    });
    if let Some((done, all)) = swept.filter(|_| report.status == Status::Undecided) {
        let all = scene.places(all);
        report.remarks.push(phrase!("The count had swept {done} of {all}.", "计数已扫过 {all}中的 {done} 个。"; all));
    }
    report
}

pub(crate) fn starts<'a, S: Scene>(scene: &S, starts: Starts<S::Node>) -> Report<'a, S::Node> {
    let count = |outcome| starts.cells.iter().filter(|cell| cell.1 == outcome).count();
    let [yes, no, open] = [Outcome::Found, Outcome::Impossible, Outcome::Undecided].map(count);
    let all = scene.places(starts.cells.len());
    let tally = phrase!("{yes} of {all} can start such a tour, and {no} cannot.", "{all}中有 {yes} 个可以作起点，{no} 个不可以。"; all);
    let mut report = match starts.stop {
        Some(stop) => stopped(stop),
        None => Report::new(Status::Found, tally.clone()),
    };
    if !starts.cells.is_empty() {
        report.remarks.extend((open > 0).then_some(tally));
        report.body = Body::Starts(starts.cells.into_iter().collect());
    }
    Report { stats: Some(starts.stats), ..report }
}

/// A report on any answer. `none` opens the sentence for an impossible one, and `partial` is the
/// shape of an undecided one's route, if the question was for a route.
pub(crate) fn report<'a, S: Scene, T>(
    scene: &S,
    answer: Answer<S::Node, T>,
    none: Phrase,
    partial: Option<Shape>,
    found: impl FnOnce(T) -> Report<'a, S::Node>,
) -> Report<'a, S::Node> {
    let report = match answer.verdict {
        Verdict::Found(what) => found(what),
        Verdict::Impossible(reason) => impossible(scene, none, reason),
        Verdict::Undecided(Undecided { stop, partial: route }) => {
            let mut report = stopped(stop);
            let length = scene.places(route.len());
            let remark = phrase!("The longest partial route has {length}.", "最长的部分路线有 {length}。"; length);
            report.remarks.extend((!route.is_empty()).then_some(remark));
            report.with(partial.map_or(Body::Nothing, |shape| Body::Route(route, shape)))
        }
    };
    Report { stats: Some(answer.stats), ..report }
}

pub(crate) fn stopped<'a, N: Copy + Eq + std::hash::Hash>(stop: Stop) -> Report<'a, N> {
    let why = reason::stop(stop);
    let report = Report::new(Status::Undecided, phrase!("Undecided: {why}.", "未决：{why}。"; why));
    Report { grounds: Some(Grounds::new(stop.kind(), why)), ..report }
}

fn impossible<'a, S: Scene>(
    scene: &S,
    none: Phrase,
    reason: Reason<S::Node>,
) -> Report<'a, S::Node> {
    let message = scene.reworded(reason::cause(&reason.cause));
    let headline = phrase!("{none}: {message}.", "{none}：{message}。"; none, message);
    let list = |title: Phrase, nodes: &[S::Node]| {
        let names = nodes.iter().take(MOST_NAMES).map(|&node| scene.name(node)).collect_vec();
        let (english, chinese, all) = (names.join("; "), names.join("；"), grouped(nodes.len()));
        match nodes.len() {
            0 => None,
            1..=MOST_NAMES => Some(phrase!("{title}: {english}.", "{title}：{chinese}。"; title)),
            _ => Some(
                phrase!("{title}: {english}; … ({all} in all).", "{title}：{chinese}……（共 {all} 个）。"; title),
            ),
        }
    };
    let marked = list(phrase!("Marked", "标记"), &reason.cells);
    let circled = list(phrase!("Circled", "圈出"), &reason.others);
    let kind = reason.cause.kind();
    Report {
        remarks: marked.into_iter().chain(circled).collect(),
        grounds: Some(Grounds { kind, message, marked: reason.cells, circled: reason.others }),
        ..Report::new(Status::Impossible, headline)
    }
}

fn between<S: Scene>(scene: &S, (from, to): Ends<S>) -> Phrase {
    let (from, to) = (scene.name(from), scene.name(to));
    phrase!("from {from} to {to}", "从 {from} 到 {to} ")
}

pub(crate) fn unreachable<S: Scene>(scene: &S, (from, to): Ends<S>) -> Phrase {
    let (from, to) = (scene.name(from), scene.name(to));
    phrase!("There is no path from {from} to {to}", "P无法到达Q（P 为 {from}，Q 为 {to}）")
}
