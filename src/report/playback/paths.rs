//! The frames of a path search.
//!
//! An algorithm reports only what it expands and generates. Its [`Bookkeeping`] says how it chooses
//! parents, and from that the search tree is built again here, with g, h and f.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Action, Counters, Frame, Label, Playback, Swatch};
use crate::path::{Bookkeeping, ParentRule};
use crate::report::{Place, Recording, Scene, counted, phrase, verdict};
use crate::search::{Cost, Event};

/// What the search knew of its space.
pub(crate) struct PathMeasures<'a> {
    pub bookkeeping: Bookkeeping,
    pub cost: &'a dyn Fn(Place, Place) -> f64,
    /// `None` if the algorithm uses no heuristic.
    pub estimate: Option<&'a dyn Fn(Place) -> f64>,
}

pub(crate) fn of_path(
    scene: &dyn Scene,
    ends: [Place; 2],
    recording: &Recording,
    measures: &PathMeasures,
    most_frames: usize,
) -> Playback {
    let mut tree = SearchTree::new(scene, measures);
    let mut expansions = recording.events.chunk_by(|_, next| matches!(next, Event::Generate(_)));
    while tree.frames.len() < most_frames
        && let Some([expansion, generated @ ..]) = expansions.next()
    {
        let children = generated.iter().filter_map(|event| match event {
            Event::Generate(child) => Some(*child),
            _ => None,
        });
        match *expansion {
            Event::Expand(node) => tree.expand(Action::Expand, node, children.collect()),
            Event::ExpandBackward(node) => {
                tree.expand(Action::ExpandBackward, node, children.collect())
            }
            _ => {}
        }
    }
    let is_two_sided = tree.frames.iter().any(|frame| frame.action == Action::ExpandBackward);
    Playback {
        is_capped: expansions.next().is_some() || recording.is_cut_short(),
        ..outline(scene, ends, tree.frames, measures.weights(), is_two_sided)
    }
}

/// A path search's playback with these frames. `weights` are those of g and h in f.
pub(super) fn outline(
    scene: &dyn Scene,
    ends: [Place; 2],
    frames: Vec<Frame>,
    weights: [f64; 2],
    is_two_sided: bool,
) -> Playback {
    let mut key = vec![
        (Swatch::Current, phrase!("being expanded", "正在扩展")),
        (Swatch::Expanded, phrase!("expanded", "已扩展")),
    ];
    key.extend(
        is_two_sided
            .then(|| (Swatch::Backward, phrase!("expanded from the goal", "从终点一侧扩展"))),
    );
    let numbers = match weights {
        [_, 0.0] => phrase!("g, the cost so far", "g，已走的代价"),
        [0.0, _] => phrase!("h, the estimate of the cost to go", "h，剩余代价的估计"),
        [_, 1.0] => phrase!("f = g + h, cost so far + estimate", "f = g + h，已走代价 + 估计"),
        [_, w] => phrase!(
            "f = g + {w}·h, cost so far + {w} × estimate",
            "f = g + {w}·h，已走代价 + {w} × 估计"
        ),
    };
    key.extend([
        (Swatch::Waiting, phrase!("waiting", "待扩展")),
        (Swatch::Tree, phrase!("link to the parent", "连向父节点")),
        (Swatch::Number, numbers),
    ]);
    let between = verdict::between(scene, ends);
    let question = phrase!("Find a path {between}", "求{between}的路径"; between);
    Playback {
        question,
        frames,
        key,
        steps_are: phrase!("expanded", "扩展"),
        ..Playback::default()
    }
}

impl PathMeasures<'_> {
    fn weights(&self) -> [f64; 2] {
        if self.estimate.is_some() { self.bookkeeping.weights } else { [1.0, 0.0] }
    }
}

/// A node of the search tree.
#[derive(Clone, Copy)]
struct Node {
    place: Place,
    parent: Option<Place>,
    g: f64,
    h: f64,
}

struct SearchTree<'a> {
    scene: &'a dyn Scene,
    measures: &'a PathMeasures<'a>,
    /// For a graph search: the node of each place that was reached, from either side.
    reached: FxHashMap<(bool, Place), Node>,
    expanded: FxHashSet<Place>,
    /// For a depth-first tree search: the current path, with the children that each node has left.
    path: Vec<(Place, Vec<Node>)>,
    /// The limit of this round, and the least value that has exceeded it.
    limit: f64,
    next_limit: Option<f64>,
    counters: Counters,
    frames: Vec<Frame>,
}

impl<'a> SearchTree<'a> {
    fn new(scene: &'a dyn Scene, measures: &'a PathMeasures) -> Self {
        let (reached, expanded, path, limit, next_limit, counters, frames) = Default::default();
        Self { scene, measures, reached, expanded, path, limit, next_limit, counters, frames }
    }

    fn expand(&mut self, action: Action, place: Place, children: Vec<Place>) {
        let is_backward = action == Action::ExpandBackward;
        let (node, waiting) = match self.measures.bookkeeping.is_tree_search() {
            true => self.expand_depth_first(place, &children),
            false => self.expand_in_graph(is_backward, place, &children),
        };
        self.counters.steps += 1;
        self.counters.generated += children.len() as u64;
        let (name, values) = (self.scene.name(place), self.values(node));
        let (moves, kept) = (counted(children.len(), "move", "种走法"), waiting.len());
        let sentence = match is_backward {
            false => phrase!(
                "Expanded {name} ({values}). It has {moves}, of which the search keeps {kept}.",
                "扩展 {name}（{values}）：有 {moves}，其中 {kept} 种被保留。"; moves
            ),
            true => phrase!(
                "Expanded {name} from the goal's side ({values}). It has {moves} in, of which the search keeps {kept}.",
                "从终点一侧扩展 {name}（{values}）：有 {moves}通向它，其中 {kept} 种被保留。"; moves
            ),
        };
        self.frames.push(Frame {
            from: node.parent,
            label: self.label(node),
            offers: waiting.into_iter().map(|child| (child.place, self.label(child))).collect(),
            ..Frame::new(action, Some(place), self.counters, sentence)
        });
    }

    /// Returns the node, and the children that now have it as their parent.
    fn expand_in_graph(
        &mut self,
        is_backward: bool,
        place: Place,
        children: &[Place],
    ) -> (Node, Vec<Node>) {
        let root = self.node(place, None, 0.0);
        let node = *self.reached.entry((is_backward, place)).or_insert(root);
        self.expanded.insert(place);
        let mut kept = Vec::new();
        for &to in children {
            let (a, b) = if is_backward { (to, place) } else { (place, to) };
            let child = self.node(to, Some(place), node.g + (self.measures.cost)(a, b));
            let replaces = |old: &Node| match self.measures.bookkeeping.parents {
                ParentRule::Latest => !self.expanded.contains(&to),
                ParentRule::Cheapest => old.g.exceeds(child.g),
                _ => false,
            };
            if self.reached.get(&(is_backward, to)).is_none_or(replaces) {
                self.reached.insert((is_backward, to), child);
                kept.push(child);
            }
        }
        (node, kept)
    }

    /// Every child within the limit is expanded before the search backs up. So the node is a child
    /// of the deepest one that has any left, and if none has, it begins a round.
    fn expand_depth_first(&mut self, place: Place, children: &[Place]) -> (Node, Vec<Node>) {
        while self.path.pop_if(|(_, left)| left.is_empty()).is_some() {}
        let taken = self.path.last_mut().and_then(|(_, left)| {
            left.iter().position(|child| child.place == place).map(|index| left.remove(index))
        });
        let node = taken.unwrap_or_else(|| self.begin_round(place));
        let mut kept = Vec::new();
        for &to in
            children.iter().filter(|&&to| self.path.iter().all(|(on_path, _)| *on_path != to))
        {
            let child = self.node(to, Some(place), node.g + (self.measures.cost)(place, to));
            let value = match self.measures.bookkeeping.parents {
                ParentRule::RisingCost => child.g + child.h,
                _ => self.path.len() as f64 + 1.0,
            };
            if value.exceeds(self.limit) {
                self.next_limit = Some(self.next_limit.map_or(value, |least| least.min(value)));
            } else {
                kept.push(child);
            }
        }
        self.path.push((place, kept.clone()));
        (node, kept)
    }

    fn begin_round(&mut self, start: Place) -> Node {
        let root = self.node(start, None, 0.0);
        self.path.clear();
        self.limit = self.next_limit.take().unwrap_or(root.h);
        match self.measures.bookkeeping.parents {
            // A node at the limit itself is tested, but not expanded.
            ParentRule::DepthLimit(depth) => self.limit = f64::from(depth) - 1.0,
            rule => {
                self.frames.push(round(rule == ParentRule::RisingCost, self.limit, self.counters))
            }
        }
        root
    }

    fn node(&self, place: Place, parent: Option<Place>, g: f64) -> Node {
        Node { place, parent, g, h: self.measures.estimate.map_or(0.0, |estimate| estimate(place)) }
    }

    fn label(&self, node: Node) -> Label {
        label(node.g, node.h, self.measures.weights())
    }

    fn values(&self, node: Node) -> String {
        values(node.g, node.h, self.measures.weights())
    }
}

/// The frame that begins a round of a deepening search.
pub(super) fn round(limits_cost: bool, limit: f64, counters: Counters) -> Frame {
    let limit = number(limit);
    let sentence = match limits_cost {
        true => phrase!(
            "A round begins, for nodes whose f is at most {limit}.",
            "新的一轮开始，只搜索 f 不超过 {limit} 的节点。"
        ),
        false => {
            phrase!("A round begins, to a depth of {limit}.", "新的一轮开始，深度限制为 {limit}。")
        }
    };
    Frame::new(Action::Clear, None, counters, sentence)
}

pub(super) fn label(g: f64, h: f64, [g_weight, h_weight]: [f64; 2]) -> Label {
    let is_sum = g_weight > 0.0 && h_weight > 0.0;
    let sum =
        if is_sum { format!("{}+{}", number(g), number(h_weight * h)) } else { String::new() };
    Label(number(g_weight * g + if h_weight > 0.0 { h_weight * h } else { 0.0 }), sum)
}

pub(super) fn values(g: f64, h: f64, weights: [f64; 2]) -> String {
    match weights {
        [_, 0.0] => format!("g={}", number(g)),
        _ => format!("g={}, h={}, f={}", number(g), number(h), label(g, h, weights).0),
    }
}

/// Rounded to two decimal places, since it has to fit into a cell.
fn number(value: f64) -> String {
    if value.is_finite() { ((value * 100.0).round() / 100.0).to_string() } else { "∞".into() }
}
