//! `check --order`: is this the order in which a search expands its nodes?

use itertools::Itertools;

use super::explain::rules;
use super::question::Question;
use crate::app::world::World;
use crate::app::{AlgorithmName, Failure, Session, refuse};
use crate::report::{self, NameKey, Report};
use crate::{check, read};

pub(super) fn mark<W: World>(
    session: &Session,
    world: &mut W,
    algorithm: AlgorithmName,
    text: &str,
) -> Result<Report<'static>, Failure> {
    let (request, rules) = (session.request, rules(session, algorithm)?);
    let claim = claim(world, text)?;
    let [start, goal] = world.marked_ends().map_or([None, None], |ends| ends.map(Some));
    let (Some(from), Some(to)) =
        (request.check.from.clone().or(start), request.tour.to.clone().or(goal))
    else {
        refuse!("--order needs --from and --to", "--order 需要 --from 和 --to");
    };
    let question = Question::read(session, world, &[from, to])?;
    let (scene, search) = (world.scene(), question.search(session, world)?);
    let mark = check::order(search, rules, |node| NameKey::of(scene, scene.place(node)), &claim)?;
    Ok(report::order::report(scene, rules, claim.len(), mark))
}

/// The nodes that the text lists.
fn claim<W: World>(world: &mut W, text: &str) -> Result<Vec<W::Node>, Failure> {
    let mut claim = Vec::new();
    for line in read::order_lines(text) {
        // The first way of splitting it that gives only nodes is taken. A label may hold a colon,
        // so the whole line is tried before the part after its heading.
        let splits = read::order_readings(&line).iter().map(|text| world.words(text)).collect_vec();
        let mut readings = splits.iter().filter(|words| !words.is_empty());
        match readings.find_map(|words| world.read_nodes(words).ok()) {
            Some(nodes) => claim.extend(nodes),
            None => {
                let words = world.words(read::after_heading(&line));
                if !words.is_empty() && !world.is_title(&words) {
                    world.read_nodes(&words)?;
                }
            }
        }
    }
    if claim.is_empty() {
        refuse!(
            "it holds no order of expansion; write the nodes in order, as in S, A, G",
            "其中没有扩展顺序；请按顺序写出节点，如 S, A, G"
        );
    }
    Ok(claim)
}
