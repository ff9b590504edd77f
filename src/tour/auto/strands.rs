//! Keeps count of the cycles of a cover while its edges are cut and linked.
//!
//! Each path or cycle is a splay tree of its nodes in order, which can be split, joined and turned
//! round in logarithmic amortised time. A cycle is a path that remembers its closing edge.

use super::circuit::walk;
use super::cover::Cover;
use crate::search::{Meter, Stop};
use crate::tour::compact::{Id, NONE};

pub(super) struct Strands {
    knots: Vec<Knot>,
    cycles: usize,
}

#[derive(Clone, Copy)]
struct Knot {
    parent: Id,
    children: [Id; 2],
    /// The nodes in its subtree, or zero before it is in a tree.
    size: u32,
    /// Whether its subtree has yet to be turned round.
    is_reversed: bool,
    /// At the root of a cycle, the edge from its last node to its first.
    closing: [Id; 2],
}

const OPEN: [Id; 2] = [NONE; 2];

impl Strands {
    /// The strands of a complete cover, and one node of each.
    pub fn new(cover: &Cover, meter: &mut Meter) -> Result<(Self, Vec<Id>), Stop> {
        let mut this = Self::unplanted(cover.mates.len());
        let mut firsts = Vec::new();
        for first in 0..cover.mates.len() as Id {
            if this.knot(first).size == 0 {
                let cycle: Vec<_> = walk(&cover.mates, first, NONE).collect();
                let root = this.plant(&cycle, meter)?;
                this.knot(root).closing = [first, cycle[cycle.len() - 1]];
                this.cycles += 1;
                firsts.push(first);
            }
        }
        Ok((this, firsts))
    }

    /// One path through all the nodes.
    pub fn of_path(path: &[Id], meter: &mut Meter) -> Result<Self, Stop> {
        let mut this = Self::unplanted(path.len());
        this.plant(path, meter)?;
        Ok(this)
    }

    fn unplanted(len: usize) -> Self {
        let loose =
            Knot { parent: NONE, children: [NONE; 2], size: 0, is_reversed: false, closing: OPEN };
        Self { knots: vec![loose; len], cycles: 0 }
    }

    /// Builds a balanced tree, so this recurses 32 deep at most.
    fn plant(&mut self, nodes: &[Id], meter: &mut Meter) -> Result<Id, Stop> {
        let (left, rest) = nodes.split_at(nodes.len() / 2);
        let Some((&root, right)) = rest.split_first() else { return Ok(NONE) };
        meter.work(1)?;
        for (side, half) in [left, right].into_iter().enumerate() {
            let child = self.plant(half, meter)?;
            self.attach(root, side, child);
        }
        self.knot(root).size = nodes.len() as u32;
        Ok(root)
    }

    pub fn cycles(&self) -> usize {
        self.cycles
    }

    /// The length of the strand that `node` is on.
    pub fn len(&mut self, node: Id) -> u32 {
        self.splay(node);
        self.knot(node).size
    }

    pub fn are_together(&mut self, a: Id, b: Id) -> bool {
        self.splay(a);
        self.splay(b);
        a == b || self.knot(a).parent != NONE
    }

    /// A name for the strand that `node` is on, which holds until the next call of another method.
    pub fn name(&self, mut node: Id) -> Id {
        while self.knots[node as usize].parent != NONE {
            node = self.knots[node as usize].parent;
        }
        node
    }

    /// A different node of the strand of `node` for each `rank` below its length.
    pub fn pick(&mut self, mut node: Id, mut rank: u32) -> Id {
        self.splay(node);
        while rank > 0 {
            let [left, right] = self.knot(node).children;
            let before = self.size(left);
            (node, rank) =
                if rank <= before { (left, rank - 1) } else { (right, rank - 1 - before) };
        }
        self.splay(node);
        node
    }

    /// Removes the edge between `a` and `b`.
    pub fn cut(&mut self, a: Id, b: Id) {
        self.splay(a);
        self.splay(b);
        let closing = std::mem::replace(&mut self.knot(b).closing, OPEN);
        self.cycles -= usize::from(closing != OPEN);
        if closing == [a, b] || closing == [b, a] {
            return;
        }
        let mut child = a;
        while self.knot(child).parent != b {
            child = self.knot(child).parent;
        }
        let side = self.side(child);
        self.knot(b).children[side] = NONE;
        self.knot(child).parent = NONE;
        self.resize(b);
        if closing != OPEN {
            self.link(closing[0], closing[1]);
        }
    }

    /// Adds an edge between two ends of paths.
    pub fn link(&mut self, a: Id, b: Id) {
        if self.are_together(a, b) {
            self.knot(b).closing = [a, b];
            self.cycles += 1;
            return;
        }
        // Turn the paths so that `a` is last and `b` first.
        for (end, outer) in [(a, 1), (b, 0)] {
            self.knot(end).is_reversed = self.knot(end).children[outer] != NONE;
            self.turn(end);
        }
        self.attach(a, 1, b);
        self.resize(a);
    }

    /// Makes `node` the root of its tree.
    fn splay(&mut self, node: Id) {
        while self.knot(node).parent != NONE {
            let parent = self.knot(node).parent;
            let grandparent = self.knot(parent).parent;
            if grandparent != NONE {
                self.turn(grandparent);
            }
            self.turn(parent);
            self.turn(node);
            if grandparent != NONE {
                self.rotate(if self.side(node) == self.side(parent) { parent } else { node });
            }
            self.rotate(node);
        }
        self.turn(node);
    }

    /// Lifts `node` above its parent.
    #[inline]
    fn rotate(&mut self, node: Id) {
        let (parent, side) = (self.knot(node).parent, self.side(node));
        match self.knot(parent).parent {
            NONE => {
                self.knot(node).parent = NONE;
                self.knot(node).closing = std::mem::replace(&mut self.knot(parent).closing, OPEN);
            }
            grandparent => self.attach(grandparent, self.side(parent), node),
        }
        let inner = self.knot(node).children[1 - side];
        self.attach(parent, side, inner);
        self.attach(node, 1 - side, parent);
        self.knot(node).size = self.knot(parent).size;
        self.resize(parent);
    }

    /// Hands a pending reversal down to the children.
    #[inline]
    fn turn(&mut self, node: Id) {
        if std::mem::take(&mut self.knot(node).is_reversed) {
            self.knot(node).children.reverse();
            for child in self.knot(node).children.into_iter().filter(|&child| child != NONE) {
                self.knot(child).is_reversed ^= true;
            }
        }
    }

    #[inline]
    fn attach(&mut self, parent: Id, side: usize, child: Id) {
        self.knot(parent).children[side] = child;
        if child != NONE {
            self.knot(child).parent = parent;
        }
    }

    #[inline]
    fn resize(&mut self, node: Id) {
        let [left, right] = self.knot(node).children;
        self.knot(node).size = 1 + self.size(left) + self.size(right);
    }

    #[inline]
    fn size(&self, node: Id) -> u32 {
        self.knots.get(node as usize).map_or(0, |knot| knot.size)
    }

    /// Which child of its parent `node` is.
    #[inline]
    fn side(&self, node: Id) -> usize {
        let parent = self.knots[node as usize].parent;
        usize::from(self.knots[parent as usize].children[1] == node)
    }

    #[inline]
    fn knot(&mut self, node: Id) -> &mut Knot {
        &mut self.knots[node as usize]
    }
}
