//! The mark for a claimed order of expansion as a report.

use super::explain::step_node;
use super::rules::{self, RuleFacts};
use super::{Diagnosis, Phrase, Report, SceneOf, Status, counted, phrase, verdict};
use crate::check::{Mark, Mistake};
use crate::path::textbook::{Fate, Method, Rules, TreeNode};
use crate::search::Cost;

/// `steps` is the length of the claim.
pub(crate) fn report<'a, N, C: Cost>(
    scene: &dyn SceneOf<N>,
    rules: Rules,
    steps: usize,
    mark: Mark<N, C>,
) -> Report<'a> {
    let mut report = match mark {
        Mark::Undecided(stop) => verdict::undecided(stop),
        Mark::Right => {
            let (method, steps) = (rules.method, counted(steps, "step", "步"));
            let headline = phrase!(
                "Valid: this is the order of {method}, in {steps}.",
                "正确：这是 {method} 的扩展顺序，共 {steps}。"; steps
            );
            Report::new(Status::Valid, headline)
        }
        Mark::Wrong(wrong) => invalid(scene, rules, &wrong),
    };
    report.facts.rules = Some(RuleFacts::of(rules));
    report
}

fn invalid<'a, N, C: Cost>(
    scene: &dyn SceneOf<N>,
    rules: Rules,
    wrong: &Mistake<N, C>,
) -> Report<'a> {
    let mut message = fault(scene, rules, wrong);
    if let Some(other) = wrong.right_under {
        let changes = rules::changes(rules, other);
        message = phrase!(
            "{message}. It would be right {changes}",
            "{message}。如果{changes}，它就是对的"; message, changes
        );
    }
    let mut report = super::check::invalid(Diagnosis::new("wrong-order", message));
    report.facts.wrong_step = Some(wrong.index + 1);
    report.facts.right_under = wrong.right_under.map(RuleFacts::of);
    report
}

fn fault<N, C: Cost>(scene: &dyn SceneOf<N>, rules: Rules, wrong: &Mistake<N, C>) -> Phrase {
    let (method, step) = (rules.method, wrong.index + 1);
    let valued = |node: &TreeNode<N, C>| {
        let (name, f) = (scene.name_of(&node.state), step_node(scene, method, node).f);
        match method.has_values() {
            true => phrase!("{name}, f = {f}", "{name}（f = {f}）"),
            false => phrase!("{name}", "{name}"),
        }
    };
    let claimed = wrong.claimed.as_ref().map(|state| scene.name_of(state));
    let Some(expected) = &wrong.expected else {
        let claimed = claimed.unwrap_or_default();
        return phrase!(
            "there is no step {step}: the search has ended before {claimed}",
            "没有第 {step} 步：搜索在 {claimed} 之前已经结束"
        );
    };
    let right = valued(expected);
    let instead = match (claimed, &wrong.waiting) {
        (None, _) => phrase!("but the order ends too soon", "但给出的顺序提前结束了"),
        (Some(_), Some(waiting)) => {
            let (claimed, why) = (valued(waiting), why_later(rules, expected, waiting));
            phrase!("not {claimed}{why}", "而不是 {claimed}{why}"; claimed, why)
        }
        (Some(claimed), None) => {
            let why = why_not_waiting(wrong);
            phrase!("not {claimed}, which {why}", "而不是 {claimed}，它{why}"; why)
        }
    };
    phrase!("step {step} should be {right}, {instead}", "第 {step} 步应为 {right}，{instead}"; right, instead)
}

/// Why one node of the frontier comes after another, unless their values of f show it.
fn why_later<N, C>(rules: Rules, first: &TreeNode<N, C>, later: &TreeNode<N, C>) -> Phrase {
    let method = rules.method;
    let goes_by_layer = matches!(method, Method::Bfs | Method::Beam(_));
    let why = if goes_by_layer && first.depth < later.depth {
        phrase!("a layer is finished before the next", "一层取完才取下一层")
    } else if method.is_depth_first() && first.depth > later.depth {
        phrase!("the deepest node comes first", "先取最深的节点")
    } else if method.has_priorities() && first.f < later.f {
        return Phrase::default();
    } else if method == Method::Bfs && first.parent != later.parent {
        phrase!("the oldest node comes first", "先取最早加入的节点")
    } else {
        rules::ties(rules)
    };
    phrase!(": {why}", "：{why}"; why)
}

fn why_not_waiting<N, C>(wrong: &Mistake<N, C>) -> Phrase {
    let taken =
        wrong.earlier.as_ref().and_then(|node| node.step).filter(|&step| step < wrong.index);
    match (taken.map(|step| step + 1), wrong.earlier.as_ref().map(|node| node.fate)) {
        (Some(step), _) => phrase!("was already taken at step {step}", "已在第 {step} 步取出"),
        (None, Some(Fate::CutOff)) => phrase!("was cut off", "已被剪掉"),
        _ => phrase!("is not in the frontier", "不在边缘队列中"),
    }
}
