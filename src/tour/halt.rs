//! The two ways in which a stage ends the whole search without a tour.

use super::compact::Id;
use crate::search::{Reason, Stop, Verdict};

/// Stages return this as their error, so that `?` passes on a proof as well as a spent budget.
#[derive(Debug)]
pub(super) enum Halt {
    Impossible(Reason<Id>),
    Stopped(Stop),
}

impl Halt {
    pub fn into_verdict(self, partial: Vec<Id>) -> Verdict<Id> {
        match self {
            Self::Impossible(reason) => Verdict::Impossible(reason),
            Self::Stopped(stop) => Verdict::undecided(stop, partial),
        }
    }
}

impl From<Reason<Id>> for Halt {
    fn from(reason: Reason<Id>) -> Self {
        Self::Impossible(reason)
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}
