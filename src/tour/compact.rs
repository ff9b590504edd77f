//! The graph that the tour engines run on: nodes numbered from zero, and neighbours in flat arrays.

use std::ops::Range;

use crate::search::{Meter, Stop};

/// The number of a node.
pub(crate) type Id = u32;

/// Stands for no node, in arrays where an `Option` would double the size.
pub(super) const NONE: Id = Id::MAX;

/// One list of nodes for each node, end to end.
#[derive(Clone, Debug)]
pub(crate) struct Lists {
    /// List `i` is `items[starts[i]..starts[i + 1]]`.
    starts: Vec<u32>,
    items: Vec<Id>,
}

impl Lists {
    /// Builds the lists of `0..len` in order. `fill` appends one list to the vector.
    /// `items` is a guess at their total length.
    pub fn build(
        len: usize,
        items: usize,
        meter: &mut Meter,
        mut fill: impl FnMut(Id, &mut Vec<Id>),
    ) -> Result<Self, Stop> {
        let room = |meter: &Meter, items: usize| match u32::try_from(len.saturating_add(items)) {
            Ok(words) => meter.fits(4 * u64::from(words)),
            Err(_) => Err(Stop::Memory),
        };
        room(meter, items)?;
        let mut lists =
            Self { starts: Vec::with_capacity(len + 1), items: Vec::with_capacity(items) };
        lists.starts.push(0);
        for node in 0..len as Id {
            let before = lists.items.len();
            fill(node, &mut lists.items);
            if lists.items.len() > items {
                room(meter, 2 * lists.items.len())?;
            }
            meter.work((1 + lists.items.len() - before) as u64)?;
            lists.starts.push(lists.items.len() as u32);
        }
        Ok(lists)
    }

    #[inline]
    pub fn of(&self, node: Id) -> &[Id] {
        &self.items[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The length of all the lists together.
    pub fn items(&self) -> usize {
        self.items.len()
    }

    pub fn bytes(&self) -> u64 {
        4 * (self.starts.len() + self.items.len()) as u64
    }

    /// The lists with every arrow turned round, each in ascending order.
    fn reversed(&self, meter: &mut Meter) -> Result<Self, Stop> {
        meter.fits(2 * self.bytes())?;
        let mut starts = vec![0; self.starts.len()];
        for &item in &self.items {
            starts[item as usize] += 1;
        }
        for node in 1..starts.len() {
            starts[node] += starts[node - 1];
        }
        // Each list is filled from its end, which leaves `starts` pointing at its start.
        let mut items = vec![0; self.items.len()];
        for node in (0..self.len() as Id).rev() {
            meter.work(self.of(node).len() as u64)?;
            for &item in self.of(node) {
                starts[item as usize] -= 1;
                items[starts[item as usize] as usize] = node;
            }
        }
        Ok(Self { starts, items })
    }

    /// Whether both have the same nodes in each list, in any order.
    fn same_sets(&self, other: &Self) -> bool {
        let mut listed_by = vec![Id::MAX; self.len()];
        self.starts == other.starts
            && (0..self.len() as Id).all(|node| {
                self.of(node).iter().for_each(|&item| listed_by[item as usize] = node);
                other.of(node).iter().all(|&item| listed_by[item as usize] == node)
            })
    }
}

/// A directed graph without loops or repeated edges. Successors are in move order.
#[derive(Clone, Debug)]
pub(crate) struct Compact {
    successors: Lists,
    /// `None` when every move can be reversed.
    predecessors: Option<Lists>,
}

impl Compact {
    pub fn new(successors: Lists, meter: &mut Meter) -> Result<Self, Stop> {
        let predecessors = successors.reversed(meter)?;
        let one_way = !successors.same_sets(&predecessors);
        Ok(Self { successors, predecessors: one_way.then_some(predecessors) })
    }

    /// A graph of which the caller knows that every move can be reversed.
    pub fn reversible(successors: Lists) -> Self {
        Self { successors, predecessors: None }
    }

    /// The graph in which every move can be made backward too.
    pub fn two_way(&self, meter: &mut Meter) -> Result<Self, Stop> {
        let mut listed_by = vec![NONE; self.len()];
        let neighbours = Lists::build(self.len(), 2 * self.moves(), meter, |node, list| {
            let is_new =
                |&next: &Id| std::mem::replace(&mut listed_by[next as usize], node) != node;
            list.extend(self.neighbours(node).filter(is_new));
        })?;
        Ok(Self::reversible(neighbours))
    }

    pub fn len(&self) -> usize {
        self.successors.len()
    }

    pub fn nodes(&self) -> Range<Id> {
        0..self.len() as Id
    }

    /// The successors of every node.
    pub fn lists(&self) -> &Lists {
        &self.successors
    }

    /// The number of moves, with the two directions counted apart.
    pub fn moves(&self) -> usize {
        self.successors.items.len()
    }

    pub fn bytes(&self) -> u64 {
        self.successors.bytes() + self.predecessors.as_ref().map_or(0, Lists::bytes)
    }

    pub fn is_reversible(&self) -> bool {
        self.predecessors.is_none()
    }

    #[inline]
    pub fn successors(&self, node: Id) -> &[Id] {
        self.successors.of(node)
    }

    #[inline]
    pub fn predecessors(&self, node: Id) -> &[Id] {
        self.predecessors.as_ref().unwrap_or(&self.successors).of(node)
    }

    /// The nodes that a move joins to `node` in either direction. Some may come twice.
    #[inline]
    pub fn neighbours(&self, node: Id) -> impl Iterator<Item = Id> + '_ {
        let one_way = self.predecessors.as_ref().map_or(&[][..], |lists| lists.of(node));
        self.successors(node).iter().chain(one_way).copied()
    }

    #[inline]
    pub fn is_move(&self, from: Id, to: Id) -> bool {
        self.successors(from).contains(&to)
    }
}
