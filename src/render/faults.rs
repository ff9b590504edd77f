//! The judgement on someone's route as a report, in the terms in which it was written.

use super::answers;
use super::language::{Phrase, counted, phrase};
use super::report::{Body, Grounds, Report, Shape, Status};
use super::scene::{self, Scene};
use super::value::{Value, json_object};
use crate::board::Cell;
use crate::check::{Fault, Judgement, MatrixFault};

/// What a route was checked as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Claim {
    Tour,
    Path,
    ShortestPath,
}

pub(crate) fn judgement<'a, S: Scene>(
    scene: &S,
    claim: Claim,
    route: Vec<S::Node>,
    first_step: i64,
    judgement: Judgement<S::Node, S::Cost>,
) -> Report<'a, S::Node> {
    let mut shape = if claim == Claim::Tour { Shape::OpenTour } else { Shape::Path };
    let report = match judgement {
        Judgement::Undecided(stop) => answers::stopped(stop),
        Judgement::Invalid(fault) => invalid(grounds(scene, &fault, first_step as usize)),
        Judgement::Valid { cost, closes } => {
            let (cost, moves) = (scene.amount(cost), counted(route.len() - 1, "move", "步"));
            let length = match scene.counts_moves() {
                true => moves,
                false => phrase!("{moves} and cost {cost}", "{moves}，代价 {cost}"; moves),
            };
            let all = scene.places(scene.len().unwrap_or(0));
            let headline = match claim {
                Claim::Tour if closes => {
                    shape = Shape::ClosedTour;
                    phrase!("Valid: a closed tour of {all}.", "正确：这是走遍 {all}的闭合巡游。"; all)
                }
                Claim::Tour => phrase!(
                    "Valid: an open tour of {all}, which does not close.",
                    "正确：这是走遍 {all}的巡游，不闭合。"; all
                ),
                Claim::Path => {
                    phrase!("Valid: a legal path of {length}.", "正确：路径合法，共 {length}。"; length)
                }
                Claim::ShortestPath => {
                    phrase!("Valid: a shortest path of {length}.", "正确：这是最短路径，共 {length}。"; length)
                }
            };
            Report::new(Status::Valid, headline)
                .stating("closed", Value::Flag(closes))
                .stating("cost", Value::Number(cost))
        }
    };
    report.with(Body::Submitted(route.into(), shape))
}

fn invalid<'a, N: Copy + Eq + std::hash::Hash>(grounds: Grounds<N>) -> Report<'a, N> {
    let message = &grounds.message;
    let headline = phrase!("Invalid: {message}.", "不正确：{message}。"; message);
    Report { grounds: Some(grounds), ..Report::new(Status::Invalid, headline) }
}

fn grounds<S: Scene>(scene: &S, fault: &Fault<S::Node, S::Cost>, first: usize) -> Grounds<S::Node> {
    let grid = scene.grid();
    let name = |node: &S::Node| scene.name(*node);
    let amount = |cost: &S::Cost| scene.amount(*cost);
    let mover = match grid.as_ref().map(|grid| scene::piece_name(&grid.puzzle.piece().to_string()))
    {
        Some(piece) => phrase!("{piece}'s move", "{piece}的走法"; piece),
        None => phrase!("edge of the graph", "图中的边"),
    };
    let chinese = match fault {
        Fault::Empty => "路线是空的".into(),
        Fault::WrongStart { found, wanted } => {
            format!("路线从 {} 出发，而不是 {}", name(found), name(wanted))
        }
        Fault::NotFree { index, node } => {
            format!("第 {} 步落在 {}，那里不能落子", index + first, name(node))
        }
        Fault::IllegalMove { index, from, to } => {
            format!("第 {} 步从 {} 到 {} 不是{}", index + first, name(from), name(to), mover.zh)
        }
        Fault::Revisit { index, earlier, node } => {
            format!(
                "第 {} 步又回到 {}，第 {} 步已经走过",
                index + first,
                name(node),
                earlier + first
            )
        }
        Fault::Unvisited { visited, node } => {
            format!("路线只走了 {visited} 处，没有经过 {}", name(node))
        }
        Fault::WrongEnd { found, wanted } => {
            format!("路线在 {} 结束，而不是 {}", name(found), name(wanted))
        }
        Fault::NotClosed { last, first } => {
            format!("路线不能从 {} 回到 {}，没有闭合", name(last), name(first))
        }
        Fault::NotShortest { cost, least } => {
            format!("路径合法，但代价为 {}，而最小代价是 {}", amount(cost), amount(least))
        }
    };
    let message = Phrase::translating(fault.describe(name, amount, first, &mover.en), chinese);
    let marked = fault.cells().into_iter().copied().collect();
    let mut grounds = Grounds { marked, ..Grounds::new(fault.kind(), message) };

    // Say more where the scene knows more than the judge.
    let said = &grounds.message;
    match (fault, grid) {
        (Fault::NotFree { index, .. }, None) => {
            let step = index + first;
            grounds.message =
                phrase!("step {step} is not a node of the graph", "第 {step} 步不是图中的顶点");
            grounds.marked.clear();
        }
        (&Fault::NotFree { node, .. }, Some(grid)) => {
            grounds.message = match grid.board.contains((grid.cell)(node)) {
                true => phrase!("{said}: it is blocked", "{said}：那是障碍"; said),
                false => phrase!("{said}: it is off the board", "{said}：那在棋盘之外"; said),
            };
        }
        (&Fault::IllegalMove { from, to, .. }, Some(grid)) => {
            if let Some(blocker) = grid.puzzle.rules().blocker((grid.cell)(from), (grid.cell)(to)) {
                let (blocker, is_lame) =
                    ((grid.node)(blocker), grid.puzzle.piece().steps().iter().any(|s| s.lame));
                let at = name(&blocker);
                grounds.message = match is_lame {
                    true => {
                        phrase!("{said}: the leg at {at} is blocked", "{said}：在 {at} 处被蹩了腿"; said)
                    }
                    false => {
                        phrase!("{said}: the way is blocked at {at}", "{said}：在 {at} 处被挡住"; said)
                    }
                };
                grounds.circled.push(blocker);
            }
        }
        _ => {}
    }
    grounds
}

pub(crate) fn matrix_fault<'a>(
    scene: &impl Scene<Node = Cell>,
    fault: MatrixFault,
    steps: Vec<(Cell, i64)>,
) -> Report<'a, Cell> {
    match fault {
        MatrixFault::WrongSize(width, height) => {
            let (size, title) = (scene::size((width, height)), scene.title());
            let message = phrase!(
                "the matrix has {size}, but the question is the {title}",
                "矩阵是 {size}，而题目是：{title}"; size, title
            );
            invalid(Grounds::new("wrong-size", message))
        }
        MatrixFault::Numbering { repeated, missing } => {
            let twice =
                repeated.map(|(number, _)| match steps.iter().filter(|s| s.1 == number).count() {
                    2 => phrase!("{number} appears twice", "{number} 出现了两次"),
                    times => {
                        phrase!("{number} appears {times} times", "{number} 出现了 {times} 次")
                    }
                });
            let missing = missing.map(|number| phrase!("{number} is missing", "缺少 {number}"));
            let parts = twice.into_iter().chain(missing);
            let message = parts.reduce(|a, b| phrase!("{a} and {b}", "{a}，而且{b}"; a, b));
            let marked = repeated.into_iter().flat_map(|(_, cells)| cells).collect();
            invalid(Grounds { marked, ..Grounds::new("numbering", message.unwrap_or_default()) })
                .with(Body::Numbers(steps))
        }
    }
}

/// Says which board the route was judged on, since a board that was inferred may be the wrong one.
pub(crate) fn stating_board<'a, S: Scene>(
    mut report: Report<'a, S::Node>,
    scene: &S,
    is_inferred: bool,
) -> Report<'a, S::Node> {
    let Some(grid) = scene.grid() else { return report };
    let Some((width, height)) = grid.board.size() else { return report };
    let holes = grid.board.blocked_cells();
    if is_inferred {
        let (size, holes) = (scene::size((width, height)), counted(holes, "hole", "个空洞"));
        report.remarks.push(phrase!(
            "The board was inferred from the file: {size}, with {holes}.",
            "棋盘是从文件推断的：{size}，{holes}。"; size, holes
        ));
    }
    let json = json_object([
        ("width", width.to_string()),
        ("height", height.to_string()),
        ("holes", holes.to_string()),
        ("inferred", is_inferred.to_string()),
    ]);
    let text = format!("{width}x{height}")
        + &if holes > 0 {
            format!(" with {}", counted(holes, "hole", "").en)
        } else {
            String::new()
        };
    report.stating("board", Value::Structured { text, json })
}
