//! The words that programs print round a route, by what they say about it.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sense {
    /// Names the answer.
    Route,
    /// Names a list or a figure that is not the answer, unless a `Route` word stands with it.
    NotRoute,
    /// Names a state of the search, even beside a `Route` word.
    Trace,
    /// Asks for input.
    Prompt,
    /// Stands before a step's number.
    Step,
    /// Stands between two places.
    Connector,
    /// Stands after a number that is no place.
    Unit,
    Cost,
    Distance,
    Length,
    /// Says that a number of moves is the least.
    Least,
    /// Says that a cost or a length is not the route's.
    OtherMeasure,
    Filler,
}

const VOCABULARY: [(Sense, &str); 13] = [
    (
        Sense::Route,
        "path route tour cycle circuit solution answer result walk 路径 路线 巡游 回路 解 方案 答案 结果",
    ),
    (
        Sense::NotRoute,
        "visited visiting expanded expanding explored exploring popped checking expansion traversal order closed open marked circled nodes vertices \
        edge edges file neighbors neighbours adjacency graph size board blocked obstacles walls time elapsed runtime memory \
        count total number exit code seed initial empty 访问 扩展 顺序 标记 圈出 棋盘 障碍 时 总 初始",
    ),
    (
        Sense::Trace,
        "current trying partial frontier fringe queue stack parent parents backtrack backtracking 当前 尝试 队列 部分",
    ),
    (Sense::Prompt, "enter input please 输入"),
    (Sense::Step, "step move turn 第"),
    (Sense::Connector, "to then 到"),
    (
        Sense::Unit,
        "s ms us µs ns sec secs seconds milliseconds moves steps hops jumps cells squares nodes vertices \
        edges km miles rows columns 步 秒 个 格",
    ),
    (Sense::Cost, "cost costs weight 代价 费用 花费 权"),
    (Sense::Distance, "distance dist 距离"),
    (Sense::Length, "length len 长度"),
    (Sense::Least, "shortest minimum min minimal fewest least 最短 最少"),
    (
        Sense::OtherMeasure,
        "time search heuristic estimated estimate manhattan euclidean max maximum limit average \
        queue frontier side board s ms us µs ns sec secs seconds milliseconds 时 秒 估",
    ),
    (
        Sense::Filler,
        "the an is are was of in at on by for from with and via using it has found find done finished \
        end start goal target source destination reached ok yes success hamiltonian hamilton knight optimal best \
        cheapest final follows bfs dfs ucs dijkstra astar greedy bye 为 是 完成 结束 起点 终点 从",
    ),
];

/// These have no sense, because in a route of a graph they may be misspelt nodes.
const DIRECTIONS: &str =
    "up down left right u d l r north south east west 上 下 左 右 向上 向下 向左 向右";

pub(super) fn is_direction(word: &str) -> bool {
    DIRECTIONS.split(' ').any(|direction| direction.eq_ignore_ascii_case(word))
}

/// The senses that a word has.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Senses(u16);

impl Senses {
    pub fn of(word: &str) -> Self {
        static BY_WORD: LazyLock<FxHashMap<&str, Senses>> = LazyLock::new(|| {
            let mut by_word = FxHashMap::<_, Senses>::default();
            for (word, sense) in entries() {
                by_word.entry(word).or_default().0 |= 1 << sense as u16;
            }
            by_word
        });
        let known = BY_WORD.get(&*word.to_lowercase()).copied();
        // Chinese has no spaces, so one run of letters may hold several words.
        let parts = || entries().filter(|(part, _)| !part.is_ascii() && word.contains(part));
        match known {
            None if !word.is_ascii() => {
                parts().fold(Self(0), |all, (_, s)| all.and(Self(1 << s as u16)))
            }
            known => known.unwrap_or_default(),
        }
    }

    pub fn has(self, sense: Sense) -> bool {
        self.0 & 1 << sense as u16 != 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn is_known(self) -> bool {
        self.0 != 0
    }

    /// What a label with these words says of the places after it.
    pub fn role(self) -> Option<Role> {
        let measures = [Sense::NotRoute, Sense::Cost, Sense::Distance, Sense::Length];
        match () {
            () if self.has(Sense::Trace) => Some(Role::NotRoute),
            () if self.has(Sense::Route) => Some(Role::Route),
            () if self.has(Sense::Prompt) => Some(Role::Prompt),
            () => measures.into_iter().any(|sense| self.has(sense)).then_some(Role::NotRoute),
        }
    }
}

fn entries() -> impl Iterator<Item = (&'static str, Sense)> {
    VOCABULARY
        .into_iter()
        .flat_map(|(sense, words)| words.split(' ').map(move |word| (word, sense)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Route,
    NotRoute,
    Prompt,
}
