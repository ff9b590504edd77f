//! What an answer is about: a board or a graph, and how its places are written.

use std::hash::Hash;

use itertools::Itertools;
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;

use super::language::{Phrase, counted, grouped, phrase};
use super::value::{Value, json_string};
use crate::board::{Board, Cell, Coords, Wrap};
use crate::path::Space;
use crate::puzzle::Puzzle;
use crate::read::GraphFile;
use crate::search::{Cost, Decimal};

pub(crate) trait Scene {
    type Node: Copy + Eq + Hash + 'static;
    type Cost: Cost;

    /// Such as "knight on 9 columns × 9 rows".
    fn title(&self) -> Phrase;

    fn name(&self, node: Self::Node) -> String;

    fn json(&self, node: Self::Node) -> String;

    /// A cost, written exactly.
    fn amount(&self, cost: Self::Cost) -> String;

    /// Whether every move costs one, so that a route's cost is its number of moves.
    fn counts_moves(&self) -> bool;

    /// The free cells in reading order, or the nodes in the file's.
    fn nodes(&self) -> impl Iterator<Item = Self::Node>;

    /// How many those are, unless they are endless.
    fn len(&self) -> Option<u64>;

    fn moves(&self, node: Self::Node) -> Vec<(Self::Node, Self::Cost)>;

    /// The board, unless this is a graph.
    fn grid(&self) -> Option<Grid<'_, Self::Node>>;

    fn value(&self, node: Self::Node) -> Value {
        Value::Structured { text: self.name(node), json: self.json(node) }
    }

    /// `81 cells` or `81 nodes`.
    fn places(&self, number: impl ToString) -> Phrase {
        match self.grid() {
            Some(_) => counted(number, "cell", "个格子"),
            None => counted(number, "node", "个顶点"),
        }
    }

    /// The library speaks of cells, and a graph has nodes. `phrase` must not hold users' text.
    fn reworded(&self, phrase: Phrase) -> Phrase {
        match self.grid() {
            Some(_) => phrase,
            None => Phrase {
                en: phrase.en.replace("cell", "node"),
                zh: phrase.zh.replace("格子", "顶点"),
            },
        }
    }
}

/// A scene's board. Its nodes are cells, which the two functions prove to generic code.
pub(crate) struct Grid<'a, N> {
    pub puzzle: &'a Puzzle,
    pub board: &'a Board,
    pub coords: Coords,
    pub cell: fn(N) -> Cell,
    pub node: fn(Cell) -> N,
}

impl<N> Grid<'_, N> {
    /// Each row from the top, as its cells from the left. The infinite board has none.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let (width, height) = self.board.size().unwrap_or_default();
        (0..height as i32).map(move |y| (0..width as i32).map(move |x| Cell::new(x, y)))
    }
}

#[derive(Clone)]
pub(crate) struct BoardScene {
    pub puzzle: Puzzle,
    pub coords: Coords,
    /// Costs on a board are whole numbers, so those with decimals are scaled by this power of ten.
    pub decimal_places: u32,
}

impl Scene for BoardScene {
    type Node = Cell;
    type Cost = u64;

    fn title(&self) -> Phrase {
        let board = self.puzzle.board();
        let piece = piece_name(&self.puzzle.piece().to_string());
        let size = board.size().map_or_else(|| phrase!("the infinite board", "无限棋盘"), size);
        let blocked = match grouped(board.blocked_cells()).as_str() {
            "0" => Phrase::default(),
            cells => phrase!(", {cells} blocked", "，{cells} 个障碍"),
        };
        let wrap = match board.wrapping() {
            Wrap::None => Phrase::default(),
            Wrap::X => phrase!(", left and right joined", "，左右相连"),
            Wrap::Y => phrase!(", top and bottom joined", "，上下相连"),
            Wrap::Xy => phrase!(", opposite edges joined", "，对边相连"),
        };
        phrase!("{piece} on {size}{blocked}{wrap}", "{piece}，{size}{blocked}{wrap}"; piece, size, blocked, wrap)
    }

    fn name(&self, cell: Cell) -> String {
        self.coords.write(cell, self.puzzle.board())
    }

    fn json(&self, cell: Cell) -> String {
        format!("[{cell}]")
    }

    fn amount(&self, cost: u64) -> String {
        let scaled = format!("{cost}e-{}", self.decimal_places).parse::<Decimal>();
        scaled.map_or_else(|_| cost.to_string(), |cost| cost.to_string())
    }

    fn counts_moves(&self) -> bool {
        let one = 10u64.pow(self.decimal_places);
        self.puzzle.board().cost_range() == (one, one)
    }

    fn nodes(&self) -> impl Iterator<Item = Cell> {
        self.puzzle.board().cells()
    }

    fn len(&self) -> Option<u64> {
        self.puzzle.board().free_count()
    }

    fn moves(&self, cell: Cell) -> Vec<(Cell, u64)> {
        self.puzzle.successors(&cell)
    }

    fn grid(&self) -> Option<Grid<'_, Cell>> {
        let Self { puzzle, coords, .. } = self;
        Some(Grid { puzzle, board: puzzle.board(), coords: *coords, cell: |c| c, node: |c| c })
    }
}

pub(crate) fn size((width, height): (u32, u32)) -> Phrase {
    let (columns, rows) = (counted(width, "column", "列"), counted(height, "row", "行"));
    phrase!("{columns} × {rows}", "{columns} × {rows}"; columns, rows)
}

pub(super) fn piece_name(name: &str) -> Phrase {
    let chinese = match name {
        "knight" => "马",
        "horse" => "中国象棋马",
        "camel" => "骆驼",
        "zebra" => "斑马",
        "giraffe" => "长颈鹿",
        "antelope" => "羚羊",
        "wazir" => "直行子（上下左右一格）",
        "ferz" => "士",
        "king" => "王",
        "elephant" => "中国象棋象",
        "rook" => "车",
        "bishop" => "国际象棋象",
        "queen" => "后",
        "nightrider" => "连跳马",
        "piece" => "自定义棋子",
        other => {
            return Phrase::translating(name, format!("棋子 {}", other.replace("-leaper", "")));
        }
    };
    Phrase::translating(name, chinese)
}

pub(crate) struct GraphScene {
    pub file: GraphFile,
    pub file_name: String,
}

impl Scene for GraphScene {
    type Node = NodeIndex;
    type Cost = Decimal;

    fn title(&self) -> Phrase {
        let (name, nodes) = (&self.file_name, self.places(self.file.graph.node_count()));
        match self.file.directed {
            true => {
                phrase!("{name}, a directed graph of {nodes}", "{name}，有向图，{nodes}"; nodes)
            }
            false => phrase!("{name}, a graph of {nodes}", "{name}，无向图，{nodes}"; nodes),
        }
    }

    /// A route that is being checked may hold a node that the graph lacks.
    fn name(&self, node: NodeIndex) -> String {
        self.file.graph.node_weight(node).map_or("?", String::as_str).into()
    }

    fn json(&self, node: NodeIndex) -> String {
        json_string(&self.name(node))
    }

    fn amount(&self, cost: Decimal) -> String {
        cost.to_string()
    }

    fn counts_moves(&self) -> bool {
        self.file.graph.edge_weights().all(|&cost| cost == 1.into())
    }

    fn nodes(&self) -> impl Iterator<Item = NodeIndex> {
        self.file.graph.node_indices()
    }

    fn len(&self) -> Option<u64> {
        Some(self.file.graph.node_count() as u64)
    }

    fn moves(&self, node: NodeIndex) -> Vec<(NodeIndex, Decimal)> {
        let moves = self.file.graph.edges(node).map(|edge| (edge.target(), *edge.weight()));
        // Of parallel edges only the cheapest counts.
        moves.sorted().dedup_by(|a, b| a.0 == b.0).collect()
    }

    fn grid(&self) -> Option<Grid<'_, NodeIndex>> {
        None
    }
}
