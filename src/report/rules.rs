//! The textbook's rules in words, as options of the command, and as JSON.

use serde::Serialize;

use super::{Phrase, phrase};
use crate::path::textbook::{Method, Rules, Ties};

pub(crate) const TIES: &[(&str, Ties)] = &[
    ("name", Ties::Name),
    ("path", Ties::Path),
    ("oldest", Ties::Oldest),
    ("newest", Ties::Newest),
];

/// Whether it is a tree search.
pub(crate) const SEARCHES: &[(&str, bool)] = &[("graph", false), ("tree", true)];
/// Whether the goal is tested on generation.
pub(crate) const GOAL_TESTS: &[(&str, bool)] = &[("expand", false), ("generate", true)];

/// The first name that a table gives to `value`. Any later ones are aliases.
pub(crate) fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: T) -> &'static str {
    names.iter().find(|(_, named)| *named == value).map_or("", |(name, _)| name)
}

/// The rules by the names of their options. One that the method does not have is left out.
#[derive(Serialize)]
pub(crate) struct RuleFacts {
    algo: String,
    ties: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    search: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reopen: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal_test: Option<&'static str>,
}

impl RuleFacts {
    pub fn of(rules: Rules) -> Self {
        let choice = |name| rules.method.has_choices().then_some(name);
        Self {
            algo: rules.method.to_string(),
            ties: name_of(TIES, rules.ties),
            search: choice(name_of(SEARCHES, rules.is_tree_search)),
            reopen: rules.method.has_choices().then_some(rules.reopens),
            goal_test: choice(name_of(GOAL_TESTS, rules.tests_on_generation)),
        }
    }
}

/// What turns `rules` into `other`, as the options of `check`.
pub(super) fn changes(rules: Rules, other: Rules) -> Phrase {
    let (old, new) = (RuleFacts::of(rules), RuleFacts::of(other));
    let changed = [
        (old.algo != new.algo).then(|| format!("--order {}", new.algo)),
        (old.ties != new.ties).then(|| format!("--ties {}", new.ties)),
        new.search.filter(|_| old.search != new.search).map(|name| format!("--search {name}")),
        (other.reopens && !rules.reopens).then(|| "--reopen".into()),
        new.goal_test
            .filter(|_| old.goal_test != new.goal_test)
            .map(|at| format!("--goal-test {at}")),
    ];
    let options = changed.into_iter().flatten().collect::<Vec<_>>().join(" ");
    match (options.is_empty(), rules.reopens && !other.reopens) {
        (true, _) => phrase!("without --reopen", "不用 --reopen"),
        (false, true) => {
            phrase!("with {options} and without --reopen", "用 {options} 且不用 --reopen")
        }
        (false, false) => phrase!("with {options}", "用 {options}"),
    }
}

/// All the rules in force, in a sentence.
pub(crate) fn sentence(rules: Rules) -> Phrase {
    let (name, takes, ties, repeats) =
        (rules.method, takes(rules.method), ties(rules), repeats(rules));
    let goal = match rules.tests_on_generation {
        true => phrase!("the goal is tested when it is generated", "生成节点时检测目标"),
        false => phrase!("the goal is tested when it is taken", "取出节点时检测目标"),
    };
    phrase!(
        "Rules: {name} {takes}; {ties}; {repeats}; {goal}.",
        "规则：{name} {takes}；{ties}；{repeats}；{goal}。"; takes, ties, repeats, goal
    )
}

fn takes(method: Method) -> Phrase {
    match method {
        Method::Bfs => phrase!("takes the oldest node", "取最早加入的节点"),
        Method::Dfs => phrase!("takes the deepest node", "取最深的节点"),
        Method::Ucs => phrase!("takes the least f = g", "取 f = g 最小的节点"),
        Method::Greedy => phrase!("takes the least f = h", "取 f = h 最小的节点"),
        Method::AStar => phrase!("takes the least f = g + h", "取 f = g + h 最小的节点"),
        Method::WeightedAStar(weight) => {
            phrase!("takes the least f = g + {weight}·h", "取 f = g + {weight}·h 最小的节点")
        }
        Method::Beam(width) => {
            phrase!(
                "keeps the {width} of least h in each layer",
                "每层保留 h 最小的 {width} 个节点"
            )
        }
        Method::DepthLimited(depth) => {
            phrase!("goes depth first to depth {depth}", "深度优先搜索到深度 {depth}")
        }
        Method::Iddfs => {
            phrase!(
                "goes depth first within a rising limit on depth",
                "在逐轮加大的深度限制内深度优先搜索"
            )
        }
        Method::IdaStar => phrase!(
            "goes depth first within a rising limit on f = g + h",
            "在逐轮加大的 f = g + h 限制内深度优先搜索"
        ),
    }
}

pub(super) fn ties(rules: Rules) -> Phrase {
    match (rules.ties, rules.method.has_priorities()) {
        (Ties::Name, true) => phrase!("ties go to the least name", "并列时取名字最小的"),
        (Ties::Path, true) => {
            phrase!("ties go to the alphabetically first path", "并列时取路径按名字排在最前的")
        }
        (Ties::Oldest, true) => phrase!("ties go to the oldest entry", "并列时取最早加入的"),
        (Ties::Newest, true) => phrase!("ties go to the newest entry", "并列时取最晚加入的"),
        (Ties::Name | Ties::Path, false) => {
            phrase!("children come in name order", "子节点按名字排序")
        }
        (Ties::Oldest, false) => phrase!("children come in move order", "子节点按走法顺序"),
        (Ties::Newest, false) => {
            phrase!("children come in reverse move order", "子节点按走法的逆序")
        }
    }
}

fn repeats(rules: Rules) -> Phrase {
    if rules.method.has_limit() {
        phrase!("a child on its own path is dropped", "丢弃已在自身路径上的子节点")
    } else if rules.is_tree_search {
        phrase!("tree search", "树搜索")
    } else if rules.reopens {
        phrase!("graph search with reopening", "图搜索，可重新打开节点")
    } else {
        phrase!("graph search without reopening", "图搜索，不重新打开节点")
    }
}
