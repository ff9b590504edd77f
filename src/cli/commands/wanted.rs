//! The tour that the arguments ask for, as a question to the library.

use crate::cli::catalog::StrategyName;
use crate::cli::failure::{Failure, refuse};
use crate::cli::format::name_of;
use crate::cli::options::{BacktrackOptions, EndOptions};
use crate::cli::world::{Node, World};
use crate::render::answers;
use crate::render::trace::{Recording, Take};
use crate::search::Budget;
use crate::tour::{TourSearch, Tours};

pub(super) struct Wanted<W: World> {
    pub from: Option<Node<W>>,
    to: Option<Node<W>>,
    closed: bool,
}

impl<W: World> Wanted<W> {
    /// A second cell among the words is the end, as in the classic exercise's `x y m n`.
    pub fn new(world: &mut W, words: &[String], options: &EndOptions) -> Result<Self, Failure> {
        let cells = world.pose(words)?;
        let to = options.to.as_deref().map(|to| world.place(to)).transpose();
        let to = match (&cells[..], to.map_err(|failure| failure.within("--to"))?) {
            ([] | [_], to) => to,
            (&[_, to], None) => Some(to),
            _ => refuse!(
                "a tour has one start and one end; write them as in 0,0 --to 8,8",
                "巡游只有一个起点和一个终点；请写成 0,0 --to 8,8 这样"
            ),
        };
        Ok(Self { from: cells.first().copied(), to, closed: options.closed })
    }

    pub fn one<'a>(&self, world: &'a W) -> TourSearch<'a, Node<W>> {
        let search = self.from.into_iter().fold(world.tour(), TourSearch::from);
        let search = self.to.into_iter().fold(search, TourSearch::to);
        if self.closed { search.closed() } else { search }
    }

    pub fn all<'a>(&self, world: &'a W) -> Tours<'a, Node<W>> {
        let tours = self.from.into_iter().fold(world.tours(), Tours::from);
        let tours = self.to.into_iter().fold(tours, Tours::to);
        if self.closed { tours.closed() } else { tours }
    }

    pub fn under<'a>(
        &self,
        world: &'a W,
        name: StrategyName,
        options: &BacktrackOptions,
    ) -> Result<TourSearch<'a, Node<W>>, Failure> {
        let search = world.strategy(name)?.into_iter().fold(self.one(world), TourSearch::strategy);
        let search = if options.prune { search.prune() } else { search };
        let search = if options.no_backtrack { search.no_backtrack() } else { search };
        Ok(search.seed(options.seed))
    }

    /// Runs one strategy, and keeps its events if it `records`.
    pub fn search<'a>(
        &self,
        world: &W,
        name: StrategyName,
        options: &BacktrackOptions,
        budget: Budget,
        records: bool,
    ) -> Result<Take<'a, Node<W>>, Failure> {
        let mut recording = Recording::new();
        let mut search = self.under(world, name, options)?.budget(budget);
        if records {
            search = search.observe(|event| recording.record(event));
        }
        let report = answers::tour(world.scene(), self.closed, search.run()?);
        Ok(Take { name: name_of(&name), ends: [self.from, self.to], recording, report })
    }
}
