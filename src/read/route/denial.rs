//! Recognises a claim that there is no solution.

use crate::board::typed::to_ascii;

const DENIALS: &str = "impossible unreachable unsolvable infeasible 无解 不可能 不可达";
const NEGATIONS: &str = "no not t cannot unable fail failed 无 没 不 未";
const SUBJECTS: &str = "solution solutions path paths tour tours route routes cycle circuit way reach \
    reached reachable solve solved solvable possible hamiltonian connected cost distance 解 路 到达 巡游 遍历 走";
/// These deny a solution if they are all that a line says, or all that follows a subject's colon.
const BARE_DENIALS: [&str; 12] = [
    "-1",
    "no",
    "none",
    "null",
    "false",
    "[]",
    "inf",
    "fail",
    "failed",
    "failure",
    "not found",
    "不能",
];
/// These show that a program gave up, or speaks of a further solution or a negative cycle.
const RESERVATIONS: &str = "undecided within timeout timed limit budget yet more other further shorter better \
    cheaper negative 负 未决 超时 更 其他";
const CRASHES: &str = "exception traceback file directory import module errno 文件";

fn has_any(text: &str, wanted: &str) -> bool {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let has = |word: &str| {
        if word.is_ascii() { words.clone().any(|own| own == word) } else { text.contains(word) }
    };
    wanted.split(' ').any(has)
}

/// Whether a line says that there is no solution.
pub(super) fn denies_solution(line: &str) -> bool {
    let line: String = line.trim().chars().take(300).collect();
    let line = to_ascii(&line).to_lowercase();
    let (label, value) = line.rsplit_once([':', '=']).unwrap_or(("path", &line));
    let is_bare = BARE_DENIALS.contains(&value.trim_matches([' ', '.', '!', '。', '"']));
    if !is_bare && !line.contains(char::is_alphabetic) {
        return false;
    }
    let denies = |clause: &str| {
        (has_any(clause, DENIALS) || has_any(clause, NEGATIONS) && has_any(clause, SUBJECTS))
            && !has_any(clause, RESERVATIONS)
    };
    (is_bare && has_any(label, SUBJECTS) || line.split([':', '.', ',', ';', '。']).any(denies))
        && !has_any(&line, CRASHES)
}
